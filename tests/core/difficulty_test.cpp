#include "design/internal/difficulty/profile.h"
#include "puzzle/puzzle.h"
#include "support/boards.h"

#include <set>

namespace tiltbox::test {

class DifficultyTest : public QObject {
    Q_OBJECT

    static BoardProfile profileOf(const Board& board, const SearchOptions& options = {}) {
        return boardProfileOf(PlayedPath(board, solve(board, {}).path), options);
    }

    /// By the rules alone, and with the solver to say which are lost.
    static std::pair<int, int> marblePositionsPlainly(const Board& start) {
        const Puzzle& puzzle = puzzleOf(start);
        std::set seen{start.toRows()};
        std::vector open{start};
        int lost = 0;
        while (!open.empty()) {
            const Board board = std::move(open.back());
            open.pop_back();
            lost += solve(board, {}).isSolved() ? 0 : 1;
            for (const Direction direction : kDirections) {
                const PlayedPath tilt(board, Path{Move{direction}});
                const Board next = withState(board, tilt.stateAfter(tilt.length()));
                if (!tilt.fault() && !puzzle.isWon(next, stateOf(next)) && seen.insert(next.toRows()).second)
                    open.push_back(next);
            }
        }
        return {static_cast<int>(seen.size()), lost};
    }

private slots:
    void boxThatCanBePushedTheWrongWay() {
        const BoardProfile twoWays = profileOf(boxBoard("S.. .BT ###"));
        QCOMPARE(twoWays.positions->reachable, 2);
        QCOMPARE(twoWays.positions->lost, 1);
        QCOMPARE(twoWays.odds->luck, 0.5);
        QCOMPARE(twoWays.odds->criticalSteps, std::vector{1});
    }

    void droppedBlueEndsARandomGame() {
        QCOMPARE(profileOf(marbleBoard("#B OR")).odds->luck, 1.0);
        QCOMPARE(profileOf(marbleBoard("B# OR")).odds->luck, 0.5);
    }

    void marblePositionsAreThoseOfAPlainCount() {
        Random random(27);
        int withLosses = 0;
        for (int round = 0; round < 150; ++round) {
            const Board board = randomBoard(random, PuzzleKind::Marbles, 6, 7, 20,
                                            piecesOf(PuzzleKind::Marbles, std::array{1 + round % 2, 1, 1}));
            if (!solve(board, {}).isSolved())
                continue;
            const auto [reachable, lost] = *profileOf(board).positions;
            QVERIFY2(std::pair(reachable, lost) == marblePositionsPlainly(board), qPrintable(rowsOf(board)));
            withLosses += lost > 0 ? 1 : 0;
        }
        QVERIFY(withLosses > 5);
    }

    void namesWhatTheSolutionDoesNotNeed() {
        const BoardProfile marbles = profileOf(marbleBoard("R.O ### B.#"));
        QCOMPARE(marbles.idlePieces, (std::vector<Position>{{2, 0}}));
        const BoardProfile boxes = profileOf(boxBoard("SBT ##."));
        QCOMPARE(boxes.unusedFloor, (std::vector<Position>{{1, 2}}));
        QVERIFY(boxes.idlePieces.empty());
    }

    void tellsWonAndLostStatesApart() {
        const Board board = boxBoard("S.. .BT ###");
        const std::array states{stateOf(board), stateOf(boxBoard("... BST ###")),
                                PlayedPath(board, solve(board, {}).path).stateAfter(2)};
        QCOMPARE(whichAreLost(board, states), (std::vector{false, true, false}));
    }

    void lengthAloneDoesNotMakeABoardHard() {
        const Rating corridor = profileOf(boxBoard("SB" + QString(60, u'.') + 'T')).rating;
        QCOMPARE(corridor.grade(), Difficulty::Easy);
        QVERIFY(profileOf(boxBoard("####T## #.....# #.BB... #.S#### #T#####")).rating.tenths > corridor.tenths);
    }

    void openRoomIsEasyHoweverLarge() {
        Board room = boxBoard(QString("............ ").repeated(12).trimmed());
        room.set({0, 0}, Cell(Piece::Player));
        for (const int row : {2, 4, 6, 8}) {
            room.set({row, 3}, Cell(Piece::Box));
            room.set({row + 1, 7}, Cell(Piece::Target));
        }
        const Rating rating = ratingOf(PlayedPath(room, solve(room, {}).path));
        QVERIFY(rating.isRough);
        QCOMPARE(rating.grade(), Difficulty::Easy);
    }

    void boardWithTooManyPositionsHasNoCounts() {
        const BoardProfile profile =
            profileOf(boxBoard("S......... ..BT...... ..BT...... ..BT...... ..BT...... ..BT...... .........."),
                      {.limits = {.work = 10}});
        QVERIFY(!profile.positions && !profile.odds && profile.rating.tenths >= Rating::kLeast);
    }
};

TILTBOX_TEST(DifficultyTest);

} // namespace tiltbox::test

#include "difficulty_test.moc"
