#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/base/widgets.h"
#include "gui/views/code/program_button.h"
#include "support/sample_source.h"
#include "support/surroundings.h"

#include <QDir>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>
#include <QTreeWidget>

namespace tiltbox::test {

class TestingTest : public QObject {
    Q_OBJECT

    static void openPanel(WindowDriver& app) {
        app.trigger("judge15644");
        app.press("F9");
        app.child<QSpinBox>("testSeconds").setValue(1);
    }

    static void waitForTheTest(WindowDriver& app) {
        QTRY_VERIFY_WITH_TIMEOUT(!app.workspace().programTest.isRunning(), 120'000);
        app.settle();
    }

    static void click(WindowDriver& app, const char* button) {
        app.settle();
        app.child<QAbstractButton>(button).click();
        waitForTheTest(app);
    }

    static void chooseProgram(WindowDriver& app, const QString& path) {
        app.chooseFile(path);
        app.child<gui::ProgramButton>("program").chooseFile();
    }

    static void choosePasted(WindowDriver& app, const QString& language) {
        for (QAction* action : app.child<gui::ProgramButton>("program").pasteMenu().actions())
            if (action->text() == language)
                action->trigger();
        QVERIFY(app.shows("programSource"));
    }

    static QString firstCase(WindowDriver& app) { return app.child<QListWidget>("cases").item(0)->text(); }

private slots:
    void pastedProgramsPathShowsBesideTheRightOne() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        openPanel(app);
        choosePasted(app, "C");
        auto& source = app.child<QPlainTextEdit>("programSource");
        source.setFocus();
        QTest::keyClicks(&source, "int main() {\roops }");
        QCOMPARE(source.blockCount(), 2);
        QVERIFY(app.child<QWidget>("lineNumbers").isVisible());
        click(app, "testButton");
        QVERIFY(app.child<QPlainTextEdit>("trialLog").toPlainText().contains("oops"));
        QCOMPARE(app.label("testVerdict") + app.label("testDetail"), "Compile error");

        source.setPlainText("int puts(const char*); int main() { puts(\"3 LRD\"); }");
        click(app, "runOnOpenBoardButton");
        QCOMPARE(app.label("testVerdict") + " / " + app.label("testDetail"), "Wrong answer / Yours 3, correct 2");
        QCOMPARE(app.scene(0).title.text, "The right answer: 2 tilts");
        QCOMPARE(app.workspace().review.programsRoute()->path().length(), 3);
        QVERIFY(app.shows("programsBoard") && app.timeline().length() == 3);
    }

    void wrongProgramGoesFromVerdictToLessonToFix() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        openPanel(app);
        writeFile(app.path("main.c"), sourceWith("red-only"));
        chooseProgram(app, app.path("main.c"));
        click(app, "testButton");
        QCOMPARE(app.label("testVerdict"), "Wrong answer");
        QVERIFY(app.label("testCause").contains("The visited set ignores blue") && firstCase(app).startsWith("✕"));
        QVERIFY(app.shows("failingBoard") && app.scene().board != app.document().board());
        QCOMPARE(std::ranges::count_if(
                     app.window().findChildren<QLabel*>(),
                     [](const QLabel* label) { return label->isVisible() && label->text().contains("Wrong answer"); }),
                 1);
        app.clickOn("testsFold");
        QVERIFY(app.label("testUsage").endsWith("the limits are 2 s and 512 MiB."));
        QCOMPARE(app.child<QListWidget>("tests").count(), 30);
        app.clickOn("problemFold");
        QVERIFY(app.shows("statement") && !app.shows("failingBoard"));

        click(app, "showInSearch");
        const gui::Lesson& lesson = app.workspace().lesson;
        QCOMPARE(lesson.setup().mistake()->id, "visited-red-only");
        QCOMPARE(lesson.run()->comparison().effect, learn::Effect::WrongAnswer);
        QCOMPARE(app.timeline().position(), lesson.run()->comparison().firstDifference->step);
        QVERIFY(app.document().count() == 1 && !app.document().isModified());

        app.press("F9");
        click(app, "addFailingBoard");
        QCOMPARE(app.document().current().name(), "Failing board");

        // Saving the file is enough.
        app.press("F9");
        writeFile(app.path("main.c"), sourceWith(""));
        QTRY_COMPARE_WITH_TIMEOUT(app.label("testVerdict"), "Accepted", 120'000);
        QVERIFY(!app.label("boardCaption").contains("gets this board wrong"));
        waitForTheTest(app);
        QVERIFY(firstCase(app).startsWith("✓") && !app.shows("failingBoard"));

        app.trigger("judge13460");
        QCOMPARE(app.label("testVerdict"), "Not tested yet");
        QVERIFY(firstCase(app).startsWith("?"));
    }

    void eachProgramHasItsOwnHistory() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        openPanel(app);
        writeFile(app.path("a.c"), "int puts(const char*); int main() { puts(\"3 LRD\"); }");
        writeFile(app.path("b.c"), sourceWith(""));
        chooseProgram(app, app.path("a.c"));
        click(app, "runOnOpenBoardButton");
        QVERIFY(app.shows("casesFold"));

        chooseProgram(app, app.path("b.c"));
        QCOMPARE(app.label("testVerdict"), "Not tested yet");
        QVERIFY(!app.shows("casesFold") && !app.shows("failingBoard"));
        chooseProgram(app, app.path("a.c"));
        QCOMPARE(app.label("testVerdict"), "Wrong answer");
        QVERIFY(firstCase(app).startsWith("✕") && app.shows("failingBoard"));
    }

    void faultThatNoBoardCausesOpensNone() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        openPanel(app);
        writeFile(app.path("main.c"), sourceWith("silent"));
        chooseProgram(app, app.path("main.c"));
        click(app, "testButton");
        QCOMPARE(app.label("testDetail"), "The program prints nothing.");
        QVERIFY(!app.shows("failingBoard"));
    }

    void missingToolIsPointedToAndRemembered() {
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        const auto noTools = withVariable("PATH", app.path(""));
        openPanel(app);
        choosePasted(app, "Rust");
        app.child<QPlainTextEdit>("programSource").setPlainText("fn main() {}");
        click(app, "testButton");
        QVERIFY(app.label("testDetail").contains("install Rust (rust-lang.org)"));

        const QString tool = makeStandIn(app.path("my tools/compiler"), 1, "my own compiler");
        app.onDialog([&tool](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>("tool-rust");
            QTRY_VERIFY(field->placeholderText().startsWith("Not found"));
            field->setText(tool + ".gone");
            QTRY_VERIFY(dialog.findChild<QLabel*>("toolFaults")->text().contains("there is no such program"));
            field->setText(u'"' + tool + u'"');
            dialog.accept();
        });
        click(app, "findTool");
        QVERIFY(app.child<QPlainTextEdit>("trialLog").toPlainText().startsWith("my own compiler"));
        QVERIFY(!app.child<QPushButton>("findTool").isVisible());
        QCOMPARE(gui::Preferences().tools(), (ToolPaths{{Language::Rust, tool}}));
    }

    void verdictShowsWhileFurtherBoardsAreTriedAndOutlastsAStop() {
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        openPanel(app);
        app.child<QSpinBox>("testSeconds").setValue(3600);
        chooseProgram(app, TILTBOX_SAMPLE_PROGRAM);
        app.workspace().programTest.test();
        QTRY_COMPARE_WITH_TIMEOUT(app.label("testVerdict"), "Accepted", 120'000);
        QVERIFY(app.workspace().programTest.isRunning());
        click(app, "testButton");
        QCOMPARE(app.label("testVerdict"), "Accepted");
    }

    void editingPastedSourceEndsATestThatMightPassIt() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        openPanel(app);
        gui::ProgramTest& test = app.workspace().programTest;
        test.setChoice({.isPasted = true, .language = Language::C, .source = "int main() {}"});
        test.test();
        test.setChoice({.isPasted = true, .language = Language::C, .source = "int main() { oops"});
        QVERIFY(!test.isRunning());
        QTRY_COMPARE(app.label("testVerdict"), "Not tested yet");
    }

    void stoppedTestPassesNothing() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        openPanel(app);
        app.child<QDoubleSpinBox>("timeScale").setValue(100);
        const QByteArray marker = app.path("started").toUtf8();
        writeFile(app.path("main.c"),
                  "#include <stdio.h>\nint main() { fopen(\"" + marker + "\", \"w\"); for (;;) {} }");
        chooseProgram(app, app.path("main.c"));
        app.workspace().programTest.test();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(marker), 120'000);
        click(app, "testButton");
        QCOMPARE(app.label("testVerdict"), "Not tested yet");
    }

    void statementLeadsToAStarterThatIsTestedWhenSaved() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        openPanel(app);
        QTRY_VERIFY_WITH_TIMEOUT(app.child<QTextBrowser>("statement").toPlainText().contains("Sample input 2"),
                                 120'000);
        QVERIFY(app.child<QTextBrowser>("statement").toPlainText().contains("at most 10 times"));
        app.chooseFile(app.path("main.c"));
        app.child<gui::ProgramButton>("program").starterMenu().actions().front()->trigger();
        QVERIFY(readFile(app.path("main.c")).contains("Write your search here"));
        QVERIFY(app.label("testDetail").startsWith("Open this file in your editor"));
        writeFile(app.path("main.c"), sourceWith(""));
        QTRY_COMPARE_WITH_TIMEOUT(app.label("testVerdict"), "Accepted", 120'000);
        app.trigger("language-ko");
        QTRY_VERIFY(app.window().findChild<QTextBrowser*>("statement") &&
                    app.window().findChild<QTextBrowser*>("statement")->toPlainText().contains("빨간 구슬"));
    }

    void classIsGradedIntoATableThatSortsOpensAndExports() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        app.trigger("judge15644");
        QDir().mkdir(app.path("class"));
        writeFile(app.path("class/&amp;a.c"), sourceWith(""));
        writeFile(app.path("class/김.c"), sourceWith("eleven"));
        writeFile(app.path("class/z.c"), sourceWith("silent"));
        app.trigger("grade");
        app.child<QLineEdit>("gradeFolder").setText(app.path("class"));
        app.child<QPushButton>("gradeStart").click();
        QTRY_COMPARE_WITH_TIMEOUT(app.child<QPushButton>("gradeStart").text(), "Grade", 120'000);
        QCOMPARE(app.label("gradeSummary"), "Accepted: 1 of 3 · Allows one tilt too many: 1 · Prints nothing: 1");

        auto& table = app.child<QTreeWidget>("grades");
        table.sortByColumn(2, Qt::AscendingOrder);
        QCOMPARE(table.topLevelItem(0)->text(0) + table.topLevelItem(2)->text(0), "z.c&amp;a.c");
        table.setCurrentItem(table.topLevelItem(1));
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(table.topLevelItemCount(), 3);
        app.settle();
        QCOMPARE(app.scene().title.text, "It needs 11 tilts, and the problem allows only 10 tilts");
        QCOMPARE(app.label("author") + app.label("testVerdict"), "김.cWrong answer");
        QVERIFY(!table.window()->windowHandle()->transientParent());

        app.chooseFile(app.path("grades"));
        app.child<QPushButton>("gradeExport").click();
        QVERIFY(readFile(app.path("grades.csv")).split('\n').value(2).startsWith("김.c,Wrong answer,"));

        app.trigger("language-ko");
        QTRY_VERIFY(app.window().findChild<QLabel*>("gradeSummary") &&
                    app.window().findChild<QLabel*>("gradeSummary")->text().contains(QRegularExpression("[가-힣]")));
        QCOMPARE(app.child<QTreeWidget>("grades").topLevelItemCount(), 3);
    }

    void traceGoesFromTheOfferedLineToTheWrongStepAndToSearch() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        app.press("F9");
        app.child<QSpinBox>("testSeconds").setValue(1);
        const auto mutant = [](const QByteArray& arguments) {
            return sourceWith("compare\", \"R" + arguments).replace(TILTBOX_SAMPLE_PROGRAM, TILTBOX_SAMPLE_MUTANTS);
        };
        writeFile(app.path("main.c"), mutant(""));
        chooseProgram(app, app.path("main.c"));
        click(app, "testButton");
        app.clickOn("traceFold");
        app.clickOn("copyTraceStatement");
        QVERIFY(QApplication::clipboard()->text().startsWith("fprintf(stderr, "));

        writeFile(app.path("main.c"), mutant("\", \"trace"));
        click(app, "testButton");
        QVERIFY(app.shows("traceLines") && !app.shows("traceFold"));
        QVERIFY(app.scene(0).title.text.endsWith("go →") && app.scene(2).title.text == u"Your program gives");
        app.press("Home");
        QCOMPARE(app.label("step"), "Line 1 of your trace");
        QVERIFY(!app.shows("programsState"));

        click(app, "showInSearch");
        QCOMPARE(app.label("secondHeading"), "Your program");
        QVERIFY(app.label("lessonMessage").contains("in place of"));
    }
};

TILTBOX_TEST(TestingTest);

} // namespace tiltbox::test

#include "testing_test.moc"
