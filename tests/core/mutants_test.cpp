#include "judge/internal/tracing/trace_check.h"
#include "learn/internal/comparison.h"
#include "support/boards.h"
#include "support/reports.h"

namespace tiltbox::test {

class MutantsTest : public QObject {
    Q_OBJECT

    struct Mutation {
        const char* judge;
        const char* change;
        /// The one mistake that may be named, if any.
        const char* id;
        bool isByDirection;
    };

    static constexpr std::array kMutations{Mutation{"13460", "compare", "wrong-marble-backs-up", true},
                                           Mutation{"13460", "no-parting", "marbles-overlap", true},
                                           Mutation{"13460", "no-hole", "rolls-over-hole", true},
                                           Mutation{"13460", "red-first", "blue-follows-red", true},
                                           Mutation{"13460", "skip", "direction-missing", true},
                                           Mutation{"13460", "short-roll", "", true},
                                           Mutation{"13460", "blue-stays", "", true},
                                           Mutation{"13460", "red-must-move", "", true},
                                           Mutation{"13460", "count-twice", "", true},
                                           Mutation{"13460", "break", "", false},
                                           Mutation{"13460", "half-key", "", false},
                                           Mutation{"13460", "limit-7", "", false},
                                           Mutation{"6316", "skip", "direction-missing", true},
                                           Mutation{"6316", "no-push", "direction-missing", true},
                                           Mutation{"6316", "through", "walks-through-box", true},
                                           Mutation{"6316", "no-target", "target-blocks", true},
                                           Mutation{"6316", "free-push", "", true},
                                           Mutation{"6316", "row>0", "edge-skipped", false},
                                           Mutation{"6316", "column<last", "edge-skipped", false},
                                           Mutation{"6316", "half-key", "", false},
                                           Mutation{"13460", "aside", "", true},
                                           Mutation{"13460", "goes-on", "blue-drop-ignored", true}};

    /// The tests that show the known mistakes are enough, and the heavy ones would take most of the time.
    static Report reportOn(const char* judge, const QStringList& arguments) {
        return unshrunkReportOn(judge, Program::fromCommand(QStringList{TILTBOX_SAMPLE_MUTANTS} + arguments),
                                std::span(fixedTestsOf(*findJudge(judge)).inputs).first(12));
    }

private slots:
    void noReportedCauseIsFalse_data() {
        QTest::addColumn<int>("mutation");
        QTest::addColumn<QString>("directions");
        Random random(24);
        for (int mutation = 0; mutation < std::ssize(kMutations); ++mutation) {
            const auto& [judge, change, id, isByDirection] = kMutations[mutation];
            const int first = random.below(4);
            const QString directions =
                isByDirection ? learn::lettersOf((1U << first) | (1U << (random.percent(70) ? first : random.below(4))))
                              : "UDLR";
            QTest::addRow("%s %s %s", judge, change, qPrintable(directions)) << mutation << directions;
        }
    }

    void noReportedCauseIsFalse() {
        QFETCH(int, mutation);
        QFETCH(QString, directions);
        const auto& [judge, change, id, isByDirection] = kMutations[mutation];
        const Report report = reportOn(judge, {change, directions, "trace"});
        const QByteArray message = inWords(*findJudge(judge), report).message().toUtf8();
        QVERIFY2(idsOf(report).isEmpty() || idsOf(report) == id, message);
        QVERIFY2(report.diagnosis.directions.none() || learn::lettersOf(report.diagnosis.directions) == directions,
                 message);
        QVERIFY2(!report.diagnosis.clues.ignoredPiece && !report.traceError, message);
        if (!report.trace || !report.trace->fault)
            return;
        // These two only count wrongly, so every state that they take is right.
        QVERIFY2(change != QByteArray("count-twice") &&
                     (change != QByteArray("free-push") || report.trace->fault->kind == TraceFault::Kind::Missing),
                 message);
        const char move = "UDLR"[indexOf(report.trace->fault->step.move.direction)];
        QVERIFY2(report.trace->fault->from < 0 || directions.contains(QLatin1Char(move)), message);
    }

    void slipIsPutIntoWords_data() {
        QTest::addColumn<QString>("judge");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("words");
        for (const auto& [judge, arguments, words] :
             {std::tuple{"13460", "compare R", "they change places. That happens only on a tilt to the right."},
              {"13460", "skip U", "It never tries a tilt upwards."},
              {"13460", "red-must-move UDLR", "only those where every best solution has a tilt that moves only blue."},
              {"13460", "short-roll UDLR", "the search meets a roll of 3 cells or more"},
              {"13460", "goes-on UDLR", "The search goes on after blue has dropped"},
              {"13460", "limit-7 UDLR", "every solution of up to 7 tilts, and none that is longer"},
              {"13460", "count-twice D", "a tilt downwards that drops red"},
              {"13460", "break UDLR", "the search meets a tilt that drops blue"},
              {"6316", "row>0", "It never enters the first row."},
              {"6316", "through UDLR", "takes the player through the box"},
              {"6316", "backwards", "Its paths win if they are read backwards."},
              {"6316", "letters", "the letters do not match its directions"}})
            QTest::addRow("%s %s", judge, arguments) << judge << arguments << words;
    }

    void slipIsPutIntoWords() {
        QFETCH(QString, judge);
        QFETCH(QString, arguments);
        QFETCH(QString, words);
        const QString message =
            inWords(*findJudge(judge.toStdString()), reportOn(qPrintable(judge), arguments.split(u' '))).message();
        QVERIFY2(message.contains(words), qPrintable(message));
    }

    void fixedTestsCatchRareSlips() {
        for (const auto& [judge, change] : {std::pair{"13460", "stop-short"}, {"15653", "limit-30"}})
            QVERIFY2(unshrunkReportOn(judge, Program::fromCommand({TILTBOX_SAMPLE_MUTANTS, change})).failure, change);
    }

    void traceIsReplayedUpToItsFault() {
        for (const auto& [judge, change] : {std::pair{"13460", "compare"}, {"13460", "break"}, {"6316", "through"}}) {
            const Report report = reportOn(judge, {change, "UDLR", "trace"});
            QVERIFY2(report.trace && report.trace->fault && report.trace->origin == 1, change);
            const learn::TracedSteps steps = stepsOf(*report.trace);
            learn::RecordedSearch right(report.trace->board);
            learn::RecordedSearch traced(report.trace->board);
            right.breakTiesAs(steps);
            traced.replay(steps);
            right.run(10'000);
            traced.run(10'000);
            const learn::RecordedSearch::Event& event =
                traced.events()[learn::compare(right, traced).firstDifference->step];
            QVERIFY2(event.triesAMove() &&
                         std::ranges::count(std::span(steps.taken).first(report.trace->fault->from + 1),
                                            traced.stateOf(event.taken)) > 0,
                     change);
        }
    }
};

TILTBOX_TEST(MutantsTest);

} // namespace tiltbox::test

#include "mutants_test.moc"
