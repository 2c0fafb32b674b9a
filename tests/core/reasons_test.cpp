#include "puzzle/internal/facts.h"
#include "support/boards.h"

namespace tiltbox::test {

class ReasonsTest : public QObject {
    Q_OBJECT

    static std::optional<Reason> reasonFor(const Board& board) {
        return factsOf(board).whyUnsolvable(board, solve(board, {.trace = true}), {});
    }

    /// The board's rows with an x on each marked cell.
    static void check(const Board& board, ProblemCode code, const QString& marked) {
        QCOMPARE(solve(board).status, Status::Unsolvable);
        const std::optional<Reason> reason = reasonFor(board);
        QVERIFY2(reason, qPrintable(rowsOf(board)));
        QString rows = rowsOf(board);
        for (const Position at : reason->cells)
            rows[at.row * (board.columns() + 1) + at.column] = u'x';
        QCOMPARE(rows, marked);
        QCOMPARE(reason->problem.code, code);
    }

private slots:
    void boxBoardsPointAtWhatIsWrong() {
        using enum ProblemCode;
        check(boxBoard("B.. .ST"), BoxOnDeadSquare, "x.. .ST");
        check(boxBoard("BS.T"), BoxOnDeadSquare, "xS.T");
        check(boxBoard("ST#B"), BoxOutOfReach, "ST#x");
        check(boxBoard("SB.#T"), TargetOutOfReach, "SB.#x");
        check(boxBoard(".BB.TT .....S *....."), BoxesFrozen, ".xx.TT .....S *.....");
        check(boxBoard("....#T .B.B.. .S.T.# ......"), TargetOutOfReach, "....#x .B.B.. .S.T.# ......");
        check(boxBoard(".B.B.T ...... .BT.T. S....."), TooFewTargetsInReach, ".x.x.x ...... .BT.T. S.....");
    }

    void marbleBoardsPointAtWhatIsWrong() {
        using enum ProblemCode;
        check(marbleBoard("R#O"), RedWalledOff, "x#O");
        check(marbleBoard("R.. .O. ..."), RedNeverInLine, "R.. .x. ...");
        check(marbleBoard("BRO"), BlueAlwaysDrops, "xRO");

        check(marbleBoard("R..#RO .O.### ...###"), RedNeverDrops, "x..#RO .O.### ...###");
        check(marbleBoard("R#BO .### .O#R ###O"), RedNeedsLosingTilt, "x#xO .### .O#R ###O");
    }

    void noSolvableBoxBoardIsGivenAReason() {
        Random random(1);
        using enum Piece;
        int explained = 0;
        int unsolvable = 0;
        for (int round = 0; round < 1500; ++round) {
            const Board board =
                randomBoard(random, PuzzleKind::Boxes, 5, 6, round % 25, std::array{Player, Box, Box, Target, Target});
            const bool hasReason = reasonFor(board).has_value();
            const bool isSolved = solve(board).isSolved();
            QVERIFY2(!hasReason || !isSolved, qPrintable(rowsOf(board)));
            explained += hasReason ? 1 : 0;
            unsolvable += isSolved ? 0 : 1;
        }
        QVERIFY(explained > unsolvable * 9 / 10);
    }
};

TILTBOX_TEST(ReasonsTest);

} // namespace tiltbox::test

#include "reasons_test.moc"
