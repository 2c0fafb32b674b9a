#include "design/internal/tidy.h"
#include "puzzle/internal/facts.h"
#include "support/boards.h"

namespace tiltbox::test {

class TidyTest : public QObject {
    Q_OBJECT

private slots:
    void idleWallsGoAndTheBorderStays() {
        QCOMPARE(rowsOf(withoutIdleWalls(marbleBoard("###### #R..O# #.##.# #B#..# ######"), {}).board),
                 "###### #R..O# #....# #B...# ######");
        QCOMPARE(rowsOf(withoutIdleWalls(boxBoard("S.BT# #.#.#"), {}).board), "S.BT. .....");
    }

    void sealedPocketIsFilledAndTheOutsideIsNot() {
        QCOMPARE(rowsOf(withoutIdleWalls(boxBoard("#####. #SBT#. #####."), {}).board), "#####. #SBT#. #####.");
        QCOMPARE(rowsOf(withoutIdleWalls(marbleBoard("####. #RO#. ####."), {}).board), "##### #RO.# #####");
    }

    void tidyKeepsARoundedOutline() {
        const char* rounded = ".#####. ##...## #.....# #SB..T# #.....# ##...## .#####.";
        QCOMPARE(rowsOf(tidied(boxBoard(rounded), {}).board), rounded);
    }

    void tidyFillsADeadEndAndTakesAwayAnIdlePillar() {
        QCOMPARE(rowsOf(tidied(boxBoard("####### #SB.T## #.....# #..#.## #....## #######"), {}).board),
                 "####### #SB.T## #....## #....## #....## #######");
    }

    void tidyFillsNothingOnABoardWithNoSolution() {
        const char* stuck = "######### #B.S#...# #T......# #########";
        QCOMPARE(tidied(boxBoard(stuck), {}).board.at({1, 6}), Cell());
    }

    void costNeverChangesAndNoSolutionIsAdded() {
        Random random(3);
        int changed = 0;
        for (int round = 0; round < 200; ++round) {
            const PuzzleKind kind = allPuzzles()[round % 2]->kind();
            const std::array counts{random.between(1, 2), random.between(0, 2), 1};
            Board board = randomBoard(random, kind, 6, 7, 30, piecesOf(kind, counts));
            if (const auto makeSolvable = factsOf(kind).makeSolvable; makeSolvable && round % 3 > 0)
                makeSolvable(board, random);
            const auto tidyUp = round % 4 < 2 ? tidied : withoutIdleWalls;
            const Board tidy = tidyUp(board, {}).board;
            const SearchResult before = solve(board, {.countSolutions = true});
            const SearchResult after = solve(tidy, {.countSolutions = true});
            QVERIFY2(after.status == before.status && after.cost == before.cost, qPrintable(rowsOf(board)));
            QVERIFY(after.distinctSolutions <= before.distinctSolutions && stateOf(tidy) == stateOf(board));
            QCOMPARE(rowsOf(tidyUp(tidy, {}).board), rowsOf(tidy));
            changed += tidy != board ? 1 : 0;
        }
        QVERIFY(changed > 150);
    }

    void wallsStayWhereTheAnswerIsNotProved() {
        const TidyResult tidying = tidied(eightBoxes(), {.limits = {.work = 5}});
        QCOMPARE(tidying.board, eightBoxes());
        QVERIFY(tidying.undecided > 0);
    }
};

TILTBOX_TEST(TidyTest);

} // namespace tiltbox::test

#include "tidy_test.moc"
