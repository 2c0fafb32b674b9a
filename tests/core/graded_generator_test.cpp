#include "board/transform.h"
#include "design/internal/difficulty/graded_generator.h"
#include "design/internal/difficulty/profile.h"
#include "design/internal/difficulty/regrading.h"
#include "puzzle/puzzle.h"
#include "support/boards.h"

namespace tiltbox::test {

class GradedGeneratorTest : public QObject {
    Q_OBJECT

    static constexpr double kAmpleSeconds = 600;

    static PlayedPath solutionOf(const Board& board) { return {board, solve(board, {}).path}; }

private slots:
    void boardsHaveTheirGradeAndNothingIdle() {
        for (const auto& [puzzle, grade] :
             {std::pair{PuzzleKind::Marbles, Difficulty::Medium}, {PuzzleKind::Boxes, Difficulty::Easy}}) {
            const std::vector<Design> designs = generateGraded({puzzle, grade, 3}, {.seconds = kAmpleSeconds});
            QCOMPARE(designs.size(), 3U);
            for (const Design& design : designs) {
                const BoardProfile profile = boardProfileOf(solutionOf(design.board), {});
                QCOMPARE(profile.rating.tenths, design.difficulty);
                QCOMPARE(profile.rating.grade(), grade);
                QVERIFY(profile.idlePieces.empty());
                QVERIFY(puzzle == PuzzleKind::Marbles || profile.unusedFloor.size() <= 2);
            }
        }
    }

    void packRisesAndDoesNotDependOnTheThreads() {
        const GradedOrder order{.count = 3, .seed = 4, .pieces = {Piece::Red, Piece::Red, Piece::Blue, Piece::Hole}};
        const std::vector<Design> pack = generateGraded(order, {.seconds = kAmpleSeconds, .threads = 1});
        QCOMPARE(pack.size(), 3U);
        for (int index = 0; index < 3; ++index)
            QCOMPARE(static_cast<int>(Rating{pack[index].difficulty}.grade()), index);
        QVERIFY(std::ranges::equal(pack, generateGraded(order, {.seconds = kAmpleSeconds, .threads = 3}), {},
                                   &Design::board, &Design::board));
    }

    void wallsAreSymmetricIfAsked() {
        const GradedOrder order{.grade = Difficulty::Easy, .symmetry = RoomSymmetry::Mirror};
        const Board board = generateGraded(order, {.seconds = kAmpleSeconds}).front().board;
        QCOMPARE(mirroredLeftRight(board).find(Piece::Wall), board.find(Piece::Wall));
    }

    void turnedBoardIsAlikeAndAnotherRoomIsNot() {
        const Board board = boxBoard("S..## .B..T #....");
        QVERIFY(areAlike(board, rotatedClockwise(mirroredLeftRight(board))));
        QVERIFY(!areAlike(board, boxBoard("#.T.. .#B#. ..S..")));
    }

    void orderWithNoRoomIsRefused() {
        QCOMPARE(problemOf([] { generateGraded({.rows = 3, .columns = 9}, {}); })->code, ProblemCode::NoRoom);
        QCOMPARE(problemOf([] { generateGraded({.rows = 31, .columns = 9}, {}); })->code, ProblemCode::TooLargeToGrade);
    }

    void regradingGoesOneGradeUpAndKeepsTheRoomShut() {
        const Board board = boxBoard("....###. #####T#. #.....## #.BB...# #.S##### #T##.... ###.....");
        const int wanted = nextGradeAbove(ratingOf(solutionOf(board)));
        QCOMPARE(wanted, Rating::startOf(Difficulty::Medium));
        std::atomic isFound = false;
        Effort effort{.seconds = kAmpleSeconds, .threads = 1, .cancelled = [&isFound] { return isFound.load(); }};
        effort.onBest = [&](const Design& best) { isFound = Rating{best.difficulty}.grade() == Difficulty::Medium; };
        const Board harder = regraded(board, wanted, {board.area().grown(-1)}, 1, effort).board;
        QCOMPARE(ratingOf(solutionOf(harder)).grade(), Difficulty::Medium);
        QVERIFY(puzzleOf(harder).outside(harder).front());
        QVERIFY(changesBetween(board, harder) <= 8);
    }
};

TILTBOX_TEST(GradedGeneratorTest);

} // namespace tiltbox::test

#include "graded_generator_test.moc"
