#include "judge/internal/tracing/trace_check.h"
#include "judge/internal/tracing/trace_format.h"
#include "judge/internal/tracing/trace_words.h"
#include "support/boards.h"
#include "support/reports.h"

namespace tiltbox::test {

class ProgramTraceTest : public QObject {
    Q_OBJECT

    /// `answer` is the number that the program printed; 0 if it did not end.
    static QString findingOf(const Board& board, QByteArray lines, int answer, bool byPushes = false) {
        const Judge& judge = *findJudge(board.kind() == PuzzleKind::Boxes ? "leetcode-1263" : "13460");
        ProgramTrace trace{board, *readTrace(lines.replace('|', '\n'), board, {"", 4, {0, 1, 2, 3}}), byPushes};
        const ParsedAnswer parsed = answerWithCost(judge, answer > 0 ? std::optional(Cost{answer}) : std::nullopt);
        checkTrace(trace, judge, answer == 0 ? std::nullopt : std::optional(parsed));
        return trace.fault ? traceInWords(trace) : "none";
    }

private slots:
    void formatIsFoundFromTheStart() {
        const Board board = marbleBoard("####### #..R..# #.....# #.....# #.B..O# #######");
        const auto formatOf = [&](const char* errors) { return formatsOf(errors, board); };
        QCOMPARE(formatOf("pop 1 3 4 2 0"), (std::vector<TraceFormat>{{"pop", 5, {0, 1, 2, 3}, 0}}));
        QCOMPARE(formatOf("size 6 7\nLR ((3, 5), (4, 2))"), (std::vector<TraceFormat>{{"((", 4, {3, 2, 1, 0}, 1}}));
        QCOMPARE(formatOf("1-3 4-2\r\n").size(), 1);
        QVERIFY(formatOf("pop 1 5 4 4\npop 1 3 4 2").empty());
    }

    void linesThatMayBelongToTheTraceAreNotPassedOver() {
        const Board board = marbleBoard("##### #RB.# #O### #####");
        const TraceFormat format{"pop", 4, {0, 1, 2, 3}};
        QCOMPARE(readTrace("pop 1 1 1 2\npush 1 2 1 3\n\npop 1 2 1 3", board, format)->back().number, 4);
        QVERIFY(!readTrace("pop 1 1 1 2\npop 1 2 1 3 1 1 1 2", board, format));
    }

    void firstWrongStepIsFound() {
        const Board board = marbleBoard("###### #RB..# ####.# #O...# ######");
        QCOMPARE(
            findingOf(board, "1 1 1 2|1 4 1 3", 0),
            "No move leads to the state in line 2 of its trace. From line 1, a tilt to the right leaves red at row 1, column 3 and blue at row 1, column 4.");
        const Board twoTilts = marbleBoard("##### #R..# #B#O# #####");
        QCOMPARE(
            findingOf(twoTilts, "1 1 2 1", -1),
            "A state is missing from its trace. From line 1, a tilt to the right leaves red at row 1, column 3 and blue at row 2, column 1.");
        QCOMPARE(findingOf(twoTilts, "1 1 2 1|1 3 2 1", -1),
                 "Its trace misses a win. From line 2, a tilt downwards wins.");
        QVERIFY(findingOf(marbleBoard("##### #BRO# #####"), "1 2 1 1", 1).endsWith("a tilt to the right drops blue."));
    }

    void noMoveIsBlamedWhereTwoFitEqually() {
        QCOMPARE(findingOf(marbleBoard("#### ##O# #RB# ####"), "2 1 2 2|2 2 2 1", 0),
                 "No move leads to the state in line 2 of its trace.");
    }

    void stateIsNotMissingBeforeItsTurn() {
        const Board board = marbleBoard("##### #R..# #B#O# #####");
        QCOMPARE(findingOf(board, "1 1 2 1", 0), "none");
        // It has searched rightly, and counts wrongly.
        QCOMPARE(findingOf(board, "1 1 2 1|1 3 2 1|1 1 2 1|2 3 2 1", 3), "none");
    }

    void searchByPushesMayLeaveThePlayerAnywhere() {
        const Board board = boxBoard("S.... .B... ...T.");
        QCOMPARE(findingOf(board, "0 0 1 1|1 1 1 2|0 2 1 2|1 2 1 3", 3, true), "none");
        QVERIFY(findingOf(board, "0 0 1 1|1 2 1 3", 0, true).startsWith("No move leads to the state in line 2"));
    }

    void errorOutputThatIsNoTraceIsToldWhatWasExpected() {
        const Report report =
            unshrunkReportOn("15644", Program::fromCommand({TILTBOX_SAMPLE_PROGRAM, "swaps numbers"}));
        QVERIFY(!report.trace && report.traceError == TraceError::NoStart);
        QVERIFY(inWords(*findJudge("15644"), report).trace.endsWith("the row and column of red and of blue."));
    }
};

TILTBOX_TEST(ProgramTraceTest);

} // namespace tiltbox::test

#include "program_trace_test.moc"
