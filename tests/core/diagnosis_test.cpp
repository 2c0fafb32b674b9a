#include "judge/internal/diagnosis/clue_words.h"
#include "learn/internal/recorded_search.h"
#include "support/boards.h"
#include "support/reports.h"
#include "support/sample_source.h"
#include <map>

namespace tiltbox::test {

class DiagnosisTest : public QObject {
    Q_OBJECT

    static Report reportOn(const char* judge, const Program& program, double secondsPerRun = 60) {
        return examine(*findJudge(judge), program, {.seconds = 0.1, .secondsPerRun = secondsPerRun});
    }

    static Program boxes(const QString& fault) { return Program::fromCommand({TILTBOX_SAMPLE_BOX_PROGRAM, fault}); }
    static Program marbles(const QString& faults) { return Program::fromCommand({TILTBOX_SAMPLE_PROGRAM, faults}); }

    /// "wrong-answer: eleventh-tilt"
    static QString summaryOf(const Report& report) { return (idOf(report.verdict) + (": " + idsOf(report))).trimmed(); }
    static QString messageOf(const Report& report) { return inWords(*findJudge("15644"), report).message(); }

private slots:
    void imitatorGivesTheAnswersOfTheLessonsSearch() {
        Random random(5);
        for (int round = 0; round < 120; ++round) {
            const Judge& judge = usualJudge(allPuzzles()[round % 2]->kind());
            learn::Imitator board(anyClassicBoard(random, judge.puzzle, round % 2 == 0 ? 8 : 5));
            for (const Hypothesis& hypothesis : singleHypotheses(judge)) {
                const learn::Method& method = hypothesis.variants.front().method;
                learn::RecordedSearch search(board.board(), method);
                search.run(100'000);
                const bool isWon = search.winner() != learn::kNone;
                QVERIFY2(board.answer(method) ==
                             (isWon ? std::optional(search.entries()[search.winner()].cost) : std::nullopt),
                         qPrintable(hypothesis.mistakes.front()->id + (' ' + rowsOf(board.board()))));
            }
        }
    }

    void namesTheMistake_data() {
        QTest::addColumn<QString>("faults");
        QTest::addColumn<QString>("ids");
        // That one shows in the time alone, and has a test of its own.
        QStringList named{"no-visited"};
        for (const auto& [faults, ids] : {std::pair{"", ""},
                                          {"eleven", "eleventh-tilt"},
                                          {"nine", "nine-tilts"},
                                          {"no-limit", "no-tilt-limit"},
                                          {"follows", "blue-follows-red"},
                                          {"red-only", "visited-red-only"},
                                          {"blue-only", "visited-blue-only"},
                                          {"apart", "visited-apart"},
                                          {"stack", "depth-first"},
                                          {"jumps", "rolls-over-hole"},
                                          {"letters", "start-cells-block"},
                                          {"overlap", "marbles-overlap"},
                                          {"swaps", "wrong-marble-backs-up"},
                                          {"red-only follows", "visited-red-only blue-follows-red"},
                                          {"red-only follows dawdles", "visited-red-only blue-follows-red"},
                                          {"red-only eleven", "visited-red-only eleventh-tilt"},
                                          {"gives-up eleven", "eleventh-tilt blue-ends-search"},
                                          {"gives-up red-only", "visited-red-only blue-ends-search"},
                                          {"file chatty eleven", "reads-a-file extra-output eleventh-tilt"},
                                          {"silent", "no-output"},
                                          {"mute", "silent-without-solution"},
                                          {"mute nine", "silent-without-solution nine-tilts"},
                                          {"chatty swaps", "extra-output wrong-marble-backs-up"},
                                          {"box early", "marked-when-queued"},
                                          {"box moves", "fewest-moves"},
                                          {"box pushes", "walks-ignored"},
                                          {"box box-only", "visited-box-only"},
                                          {"box target", "target-blocks"},
                                          {"box stale", "stale-between-mazes"},
                                          {"box no-gap", "layout"},
                                          {"box two-gaps", "layout"},
                                          {"box by-pushes no-stop target", "misspelt-impossible target-blocks"},
                                          {"box right", ""},
                                          {"box by-pushes", ""},
                                          {"box by-pushes early", "marked-when-queued"},
                                          {"box by-pushes first-win", "walks-ignored"},
                                          {"box by-pushes first-win box-only", "walks-ignored visited-box-only"},
                                          {"box by-pushes first-win target", "walks-ignored target-blocks"}}) {
            QTest::addRow("(%s)", faults) << faults << ids;
            named << QString(ids).split(u' ');
        }
        for (const Puzzle* puzzle : allPuzzles())
            for (const learn::Mistake& mistake : learn::courseOf(puzzle->kind()).mistakes)
                QVERIFY2(named.contains(mistake.id), mistake.id);
    }

    void namesTheMistake() {
        QFETCH(QString, faults);
        QFETCH(QString, ids);
        const Report report = faults.startsWith("box") ? unshrunkReportOn("6316", boxes(faults.mid(4)))
                                                       : unshrunkReportOn("15644", marbles(faults));
        QCOMPARE(idsOf(report), ids);
        QCOMPARE(report.verdict == JudgeVerdict::Accepted, ids.isEmpty());
    }

    void mistakeThatIsNotOnTheListGetsAPatternAndNoName() {
        const Report report = examine(*findJudge("15644"), marbles("shy"), {.seconds = 60, .secondsPerRun = 60});
        QCOMPARE(summaryOf(report), "wrong-answer:");
        QVERIFY(messageOf(report).contains("Where it is wrong, it finds no solution"));
    }

    void knownMistakeIsNotNamedWhereOneAnswerContradictsIt() {
        QCOMPARE(summaryOf(reportOn("15644", marbles("eleven three-is-four"))), "wrong-answer:");
    }

    void searchWithNoVisitedSetIsNamedByItsGrowth() {
        const Report report = reportOn("15644", marbles("forgets"), 0.15);
        QCOMPARE(report.verdict, JudgeVerdict::TimeLimit);
        QCOMPARE(idsOf(report), "no-visited");
    }

    void faultThatNoBoardCausesBlamesNone() {
        for (const char* faults : {"file", "chatty", "silent", "exit"}) {
            const Report report = reportOn("15644", marbles(faults));
            QVERIFY2(report.failure && !report.blamesTheBoard, faults);
        }
        QVERIFY(messageOf(reportOn("15644", marbles("file"))).contains("Apart from that, it is right on all"));
    }

    void extraTextIsNamedEvenWhereNoAnswerIsInIt() {
        QCOMPARE(idsOf(reportOn("13460", Program::fromCommand({TILTBOX_SAMPLE_TOOL, "echo", "[0, 0, 0]"}))),
                 "extra-output");
    }

    void oneAnswerToEverythingIsNamedSo() {
        QCOMPARE(idsOf(reportOn("15644", marbles("pessimist"))), "always-the-same");
        QCOMPARE(idsOf(reportOn("15644", marbles("pessimist hangs-on-five-rows"), 0.1)), "");
    }

    void digitZeroIsSuspectedOnlyInSourceThatHasIt() {
        const auto asks = [](const char* source) {
            return cluesInWords(*findJudge("13460"), {Pattern::NeverFinds}, source).front().contains("digit 0");
        };
        QVERIFY(asks("if g[y][x] == '0':") && !asks("if g[y][x] == 'O':"));
    }

    void answerBehindAFloodIsNoSilence() {
        const QByteArray output = QByteArray(1 << 15, '#') + "\n-1\n";
        QVERIFY(!withoutExtraText(*findJudge("13460"), output, AnswerPlace::First).isEmpty());
    }

    void misspeltAnswerIsNoExtraText() {
        for (const char* fault : {"spaced", "from-zero"})
            QCOMPARE(summaryOf(reportOn("6316", boxes(fault))), "wrong-answer:");
        QCOMPARE(summaryOf(reportOn("13460", marbles("decimal"))), "wrong-answer:");
    }

    void writingAFileIsNotReadingOne() { QCOMPARE(idsOf(reportOn("15644", marbles("writes"))), "no-output"); }

    void hangingOnLongBoardsIsNotForgetting() {
        const Report report = reportOn("15644", marbles("hangs-on-ten-tilts"), 0.1);
        QCOMPARE(summaryOf(report), "time-limit:");
    }

    void answerPastTheLimitSaysWhatTheLimitIs() {
        const Report report = reportOn("15644", marbles("eleven"));
        QCOMPARE(idsOf(report), "eleventh-tilt");
        QVERIFY(messageOf(report).startsWith("Wrong answer: yours 11, correct -1; the limit is 10 tilts"));
    }

    void crashComesWithTheWarningsAndTheLastLines() {
        TILTBOX_NEEDS(Language::C);
        const QByteArray source =
            "#include <stdio.h>\nint f(void) {}\nint main() { for (int n = 0; n < 9000; ++n) fprintf(stderr, \"line %d\\n\", n); return 3; }";
        const QString message = messageOf(reportOn("15644", Program::fromSource(source, Language::C)));
        QVERIFY(message.startsWith("Even on the easiest boards: the program exited with code 3"));
        QVERIFY(message.contains("-Wreturn-type") && message.endsWith("line 8999") && !message.contains("line 8000"));
    }

    void programForAnotherProblemIsToldWhich() {
        for (const auto& [judge, program, other] : {std::tuple{"13460", boxes("right"), "6316"},
                                                    {"6316", marbles(""), "15644"},
                                                    {"13459", marbles(""), "15644"}}) {
            const Report report = unshrunkReportOn(judge, program);
            QCOMPARE(idsOf(report), "other-problem");
            QCOMPARE(report.diagnosis.otherJudge, findJudge(other));
        }
    }

    void verdictComesBeforeTheCauseAndFromTheFirstFailedTest() {
        std::optional<Report> early;
        const Report report = examine(*findJudge("15644"), marbles("nine"), {.seconds = 0.1, .secondsPerRun = 60},
                                      [&](const Report& soFar) { early = soFar; });
        QVERIFY(early && early->verdict == report.verdict && early->diagnosis.mistakes.empty());
        QCOMPARE(early->passedCount(), std::ssize(early->tests) - 1);
    }

    void mistakesThatNoBoardTellsApartAreAllGiven() {
        Report report = reportOn("15644", marbles("exit"));
        report.diagnosis = {.boards = 9,
                            .alternatives = {{learn::findMistake(PuzzleKind::Marbles, "depth-first")},
                                             {learn::findMistake(PuzzleKind::Marbles, "nine-tilts")}}};
        QVERIFY(messageOf(report).contains(
            QRegularExpression("no board tells them apart:\n- The newest.*\n- The program stops")));
    }
};

TILTBOX_TEST(DiagnosisTest);

} // namespace tiltbox::test

#include "diagnosis_test.moc"
