#include "formats/files.h"
#include "judge/checker.h"
#include "judge/internal/boards/plain_search_cost.h"
#include "judge/internal/package/gaps.h"
#include "judge/internal/package/package.h"
#include "judge/internal/package/package_folder.h"
#include "judge/internal/package/statement.h"
#include "judge/test_set.h"
#include "judge/validator.h"
#include "support/boards.h"
#include "support/problems.h"
#include "support/sample_source.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace tiltbox::test {

class PackageTest : public QObject {
    Q_OBJECT

    static PackageFiles filesIn(const QString& folder) {
        PackageFiles files;
        for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
            const QString path = each.next();
            files[QDir(folder).relativeFilePath(path)] = readFile(path);
        }
        return files;
    }

    static PackageReport makePackage(const Judge& judge, const PackageSpec& spec) {
        return writePackage(judge, draftPackage(judge, spec), spec.folder);
    }

    static PackageReport writeInto(const QTemporaryDir& folder, const char* judge, int count, std::uint64_t seed = 1) {
        return makePackage(*findJudge(judge), {.tests = {count, seed}, .folder = folder.path(), .replaces = true});
    }

    static QString gapsOf(const Judge& judge, std::span<const TrapInput> inputs) {
        QStringList gaps;
        for (const Problem& gap : gapsIn(judge, inputs))
            gaps << describe(gap);
        return gaps.join(u'\n');
    }

private slots:
    void usualTestsLeaveNoGap_data() {
        QTest::addColumn<const Judge*>("judge");
        for (const Judge* judge : {findJudge("13459"), findJudge("6316"), &judgeWith(kLongTilts)})
            QTest::newRow(judge->id) << judge;
        const QString boxes = "'puzzle': 'boxes', 'sides': [4, 8], 'cases': 'one', ";
        QTest::newRow("pushes alone") << &judgeWith(boxes + "'output': 'length'");
        QTest::newRow("yes or no") << &judgeWith(boxes + "'output': 'yes-no', 'limit': 12");
        QTest::newRow("solvable at all") << &judgeWith(boxes + "'output': 'yes-no'");
    }

    void usualTestsLeaveNoGap() {
        QFETCH(const Judge*, judge);
        const TestPlan plan = planTests(*judge, {}, {});
        QCOMPARE(gapsOf(*judge, plan.inputs), "");
        for (const TrapInput& input : plan.inputs)
            QCOMPARE(validateInput(*judge, writeInput(*judge, input.boards)), std::nullopt);
        const Board& sample = plan.inputs.front().boards.front();
        QVERIFY(sample.cellCount() <= 35 && countsAsSolved(*judge, solveFor(*judge, sample)));
    }

    void gapsAreNamed() {
        const Judge& pushesAlone = judgeWith("'puzzle': 'boxes', 'output': 'length'");
        QVERIFY(gapsOf(pushesAlone, std::array{TrapInput{"", {boxBoard("SBT")}}}).contains("Remembers the box alone"));
        const QString gaps =
            gapsOf(judgeWith(kLongTilts), std::array{TrapInput{"", {marbleBoard("##### #R..# #B#O# #####")}}});
        for (const char* gap : {"known mistakes", "15 tilts", "16 tilts", "12 × 12", "red"})
            QVERIFY2(gaps.contains(gap), gap);
    }

    void chosenSamplesGetASolvableOneIfTheyHaveNone() {
        const Judge& judge = *findJudge("13460");
        const Board solvable = marbleBoard("##### #R..# #B#O# #####");
        const Board unsolvable = marbleBoard("##### #ORB# #####");
        TestPlan plan = planTests(judge, {.count = 1, .samples = {unsolvable, solvable}}, {});
        QVERIFY(plan.sampleCount == 2 && plan.inputs[0].boards[0] == unsolvable && plan.inputs.size() == 3);
        plan = planTests(judge, {.count = 1, .samples = {unsolvable}}, {});
        QVERIFY(plan.sampleCount == 2 && solve(plan.inputs[0].boards[0]).isSolved());
    }

    void statementHasTheConstraintsAndItsNameStaysText() {
        const QTemporaryDir folder;
        const Judge& judge = judgeWith(QString(kLongTilts).replace("Long Tilts", "50% \\\\input{x}: @LIMIT@"));
        makePackage(judge, {.tests = {1}, .folder = folder.path()});
        for (const char* name : {"problem_statement/problem.en.tex", "problem_statement/problem.ko.tex"}) {
            const QByteArray statement = readFile(folder.filePath(name));
            for (const char* part : {"\\problemname{50\\% \\textbackslash{}input\\{x\\}: @LIMIT@}", "$15$",
                                     "3 \\le N, M \\le 12", "1 \\le a \\le 2", "{boardRed}{R}"})
                QVERIFY2(statement.contains(part), part);
            QVERIFY(!statement.contains("%<"));
        }
        QVERIFY(readFile(folder.filePath("problem.yaml")).startsWith("name: \"50% \\\\input{x}: @LIMIT@\"\n"));
        QCOMPARE(readFile(folder.filePath(".timelimit")), "2\n");
    }

    void wrongSolutionGetsATestAndARightOneIsLeftOut() {
        TILTBOX_NEEDS(Language::C);
        const QTemporaryDir folder;
        PackageSpec spec{.tests = {1}, .wrongSolutionOptions = {.seconds = 0.1}, .folder = folder.filePath("set")};
        for (const auto& [name, faults] : {std::pair{"right.c", ""}, {"eleven.c", "eleven"}, {"멈춤.c", "exit"}}) {
            spec.wrongSolutions << folder.filePath(name);
            writeFile(folder.filePath(name), sourceWith(faults));
        }
        const PackageReport report = makePackage(*findJudge("15644"), spec);
        QCOMPARE(report.tests, (QStringList{"sample/01-example", "secret/02-breaks-eleven"}));
        using Verdicts = std::vector<std::optional<JudgeVerdict>>;
        QCOMPARE(report.wrongSolutions[0].verdicts, (Verdicts{JudgeVerdict::Accepted, JudgeVerdict::Accepted}));
        QCOMPARE(report.wrongSolutions[1].verdicts, (Verdicts{JudgeVerdict::Accepted, JudgeVerdict::WrongAnswer}));
        QStringList submissions;
        for (const auto& file : filesIn(folder.filePath("set/submissions")))
            submissions << file.first;
        QCOMPARE(submissions.join(u' '), "accepted/solution.cpp run_time_error/wrong.c wrong_answer/eleven.c");
    }

    void replacingRemovesOnlyWhatTiltboxWrote() {
        const QTemporaryDir folder;
        const PackageReport first = writeInto(folder, "15644", 6);
        const QString edited = "data/" + first.tests[3];
        const PackageFiles byHand{{"data/secret/99-long.in", "mine"},
                                  {"data/secret/99-long.ans", "mine"},
                                  {"problem_statement/problem.en.tex", "my story"},
                                  {edited + ".in", readFile(folder.filePath(edited + ".in"))},
                                  {edited + ".ans", "corrected"}};
        for (const auto& [path, bytes] : byHand)
            writeFile(folder.filePath(path), bytes);
        const PackageReport second = writeInto(folder, "13460", 2, 2);
        QCOMPARE(second.keptFiles,
                 (QStringList{edited + ".in", "data/secret/99-long.in", "problem_statement/problem.en.tex"}));

        const QTemporaryDir fresh;
        writeInto(fresh, "13460", 2, 2);
        PackageFiles expected = byHand;
        expected.merge(filesIn(fresh.path()));
        PackageFiles found = filesIn(folder.path());
        found["written-by-tiltbox.txt"] = expected["written-by-tiltbox.txt"];
        QCOMPARE(found, expected);
        QVERIFY(!QFile::exists(folder.filePath("output_validators")));
    }

    void setOfTheFirstReleaseIsReplacedToo() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("data/secret");
        for (const char* name : {"03-ten-tilts.in", "03-ten-tilts.ans", "31-mine.in"})
            writeFile(folder.filePath("data/secret/") + name, "old");
        writeFile(folder.filePath("problem.yaml"), "name: Marble Escape 2\nvalidation: default\n");
        QCOMPARE(writeInto(folder, "15644", 1).keptFiles, QStringList{"data/secret/31-mine.in"});
        QVERIFY(!QFile::exists(folder.filePath("data/secret/03-ten-tilts.in")));
        QVERIFY(readFile(folder.filePath("problem.yaml")).contains("custom"));
    }

    void failedWriteLeavesTheOldSet() {
        const QTemporaryDir folder;
        writeInto(folder, "13460", 3);
        // A file stands where the new package needs a folder.
        writeFile(folder.filePath("output_validators"), "in the way");
        const PackageFiles before = filesIn(folder.path());
        QCOMPARE(problemOf([&] { writeInto(folder, "15644", 3, 2); })->code, ProblemCode::CannotWrite);
        QCOMPARE(filesIn(folder.path()), before);
    }

    void cancelledPackageWritesNothing() {
        const QTemporaryDir folder;
        PackageSpec spec{.folder = folder.filePath("set")};
        spec.wrongSolutionOptions.build.cancelled = [] { return true; };
        QCOMPARE(problemOf([&] { makePackage(*findJudge("6316"), spec); })->code, ProblemCode::Stopped);
        QVERIFY(!QFile::exists(spec.folder));
    }

    void statementAndValidatorAllowAsManyBoardsAndJavaGetsAHeap() {
        const QTemporaryDir folder;
        const PackageReport report = writeInto(folder, "6316", 1);
        QCOMPARE(std::ranges::count(report.warnings, ProblemCode::MemoryRaisedForJava, &Problem::code), 1);
        QVERIFY(readFile(folder.filePath("problem.yaml")).contains("memory: 256\n"));
        QVERIFY(readFile(folder.filePath("problem_statement/problem.en.tex")).contains("more than $10$ boards"));
        QVERIFY(readFile(folder.filePath("input_validators/tiltbox/validator.cpp")).contains("kMostBoards = 10;"));
    }

    void statementForTheWindowHasNoLatexLeft() {
        for (const Judge& judge : allJudges())
            for (const char* language : {"en", "ko"}) {
                const QString html = statementAsHtml(judge, {}, language);
                QVERIFY2(html.count("<h3>") == 2 && !html.contains(QRegularExpression(R"([\\${}@%])")),
                         qPrintable(html));
            }
    }

    void problemWithManyMarblesIsTestedWithThemAndNearItsLimit() {
        const Judge& judge = judgeWith(
            "'puzzle': 'marbles', 'sides': [3, 12], 'limit': 16, 'seconds': 0.05, 'pieces': {'red': [1, 4], 'blue': [0, 2]}");
        const std::vector<TrapInput> tests = planTests(judge, {}, {}).inputs;
        QVERIFY(2 * std::ranges::count_if(
                        tests, [](const TrapInput& test) { return stateOf(test.boards.front()).size() > 2; }) >=
                std::ssize(tests));
        const auto heavy = std::ranges::find(tests, "heavy", &TrapInput::name);
        const std::int64_t states = plainStatesOf(judge, heavy->boards.front());
        QVERIFY(states >= maxStatesOf(judge) / 3 && states <= maxStatesOf(judge));
    }

    void inputTooHeavyForTheAcceptedSolutionIsKnownBeforeWriting() {
        TILTBOX_NEEDS(Language::Cpp);
        if (newestCppStandard() < 201703)
            QSKIP("the compiler is older than C++17");
        const Judge& judge = judgeWith(
            "'puzzle': 'boxes', 'output': 'length', 'cases': 'one', 'seconds': 0.05, 'pieces': {'box': [1, 6]}");
        const QTemporaryDir folder;
        const PackageDraft draft = draftPackage(judge, {.tests = {1}, .folder = folder.path()});
        QVERIFY(draft.objection && QDir(folder.path()).isEmpty());
        QCOMPARE(draft.objection->code, ProblemCode::AcceptedOverTheLimit);
        writePackage(judge, draft, folder.path());
        QCOMPARE(validateInput(judge, readFile(folder.filePath("too-heavy.in"))), std::nullopt);
    }

    void aHeavyInputThatCannotBeTimedIsOnlyAWarning() {
        const Judge& judge = judgeWith(
            "'puzzle': 'boxes', 'output': 'length', 'cases': 'one', 'seconds': 0.05, 'pieces': {'box': [1, 6]}");
        const QTemporaryDir folder;
        PackageSpec spec{.tests = {1}, .folder = folder.path()};
        spec.wrongSolutionOptions.build.tools[Language::Cpp] = folder.filePath("no-compiler");
        const PackageDraft draft = draftPackage(judge, spec);
        QVERIFY(!draft.objection && !draft.heavyInput.empty());
        QCOMPARE(std::ranges::count(draft.warnings, ProblemCode::AcceptedNotTimed, &Problem::code), 1);
    }

    void javaIsShippedAsMainInUtf8() {
        TILTBOX_NEEDS(Language::Java);
        const QTemporaryDir folder;
        writeFile(
            folder.filePath("Greedy.java"),
            "package a; // \xb1\xb8\npublic class Greedy { public static void main(String[] s) { System.out.print(new Greedy() == null); } }");
        const Submittable built = buildForSubmitting(folder.filePath("Greedy.java"), {});
        QCOMPARE(built.source->path, "Greedy/Main.java");
        QVERIFY(built.source->text.isValidUtf8() && !built.source->text.contains("Greedy") &&
                built.program.objections().empty());
    }
};

TILTBOX_TEST(PackageTest);

} // namespace tiltbox::test

#include "package_test.moc"
