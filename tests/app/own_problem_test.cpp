// A problem of the user's own, and its package, in the window and on the command line.
#include "app/cli_driver.h"
#include "app/window_driver.h"
#include "formats/files.h"
#include "support/problems.h"
#include "support/sample_source.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTreeWidget>

namespace tiltbox::test {

class OwnProblemTest : public QObject, CliDriver {
    Q_OBJECT

    static Board elevenTilts() { return marbleBoard("####### #.OB.## ##..#.# ##.#.## #R...## #.#..## #######"); }

    static void allowFifteenTilts(WindowDriver& app) {
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("<b>Long</b> & Hard");
            dialog.findChild<QSpinBox*>("limit")->setValue(15);
            dialog.findChild<QComboBox*>("input")->setCurrentIndex(static_cast<int>(Cases::Count));
            dialog.accept();
        });
        app.trigger("ownProblem");
        app.settle();
    }

private slots:
    void formMakesAProblemThatDrivesThePanelAndIsSaved() {
        WindowDriver app(elevenTilts());

        allowFifteenTilts(app);
        QCOMPARE(app.label("validity"), "✓ Valid input for problem “<b>Long</b> & Hard”\nIts output is 11");
        QTRY_VERIFY(app.child<QPlainTextEdit>("judgeText").toPlainText().startsWith("1\n7 7\n"));
        app.chooseFile(app.path("mine.tiltbox"));
        app.press("Ctrl+S");
        QCOMPARE(run("solve --judge \"" + app.path("mine.tiltbox") + "\" \"" + app.path("mine.tiltbox") + '"'),
                 "0 11\n");

        app.press("Ctrl+Z");
        QCOMPARE(&app.workspace().judge(), findJudge("13460"));
        app.document().reset(readBoards(readFile(app.path("mine.tiltbox"))).collection);
        QCOMPARE(app.workspace().judge().depthLimit, 15);
        app.trigger("judge15653");
        QCOMPARE(&app.workspace().judge(), findJudge("15653"));
        app.trigger("judgeOwn");
        QCOMPARE(app.workspace().judge().depthLimit, 15);
    }

    void documentWithAFaultyProblemOpensAndKeepsIt() {
        WindowDriver app;
        Collection collection{.levels = {{elevenTilts()}}};
        collection.details.problem = problemObjectOf(judgeWith(kLongTilts));
        collection.details.problem["limit"] = -4;
        app.document().reset(collection);
        app.settle();
        QCOMPARE(&app.workspace().judge(), findJudge("13460"));
        QVERIFY(app.label("problemFault").contains("limit"));
        QCOMPARE(app.document().details().problem, collection.details.problem);
    }

    void packageQuestionNamesTheFolder() {
        WindowDriver app(boxBoard("S.BT"));
        writeFile(app.path("problem.yaml"), "mine");
        const auto exportHere = [&app](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("count")->setValue(1);
            dialog.findChild<QListWidget*>("samples")->item(0)->setCheckState(Qt::Checked);
            dialog.findChild<QLineEdit*>("folder")->setText(app.path(""));
            QTimer::singleShot(0, &dialog, [&dialog] {
                dialog.accept();
                dialog.reject();
            });
        };
        app.onDialog(exportHere);
        app.answer("Cancel");
        app.trigger("exportPackage");
        QVERIFY(app.lastMessage.contains(QDir::toNativeSeparators(QDir::cleanPath(app.path("")))));
        QVERIFY(!QFile::exists(app.path("data")));

        app.onDialog(exportHere);
        app.answer("Replace");
        app.onDialog([](QDialog& report) {
            QVERIFY(report.findChild<QPlainTextEdit*>("remarks")->toPlainText().contains("problem.yaml"));
            report.reject();
        });
        app.trigger("exportPackage");
        QCOMPARE(readFile(app.path("data/sample/01-example.ans")), "Maze #1\neE\n\n");
        QCOMPARE(readFile(app.path("problem.yaml")), "mine");
        QVERIFY(std::ranges::any_of(app.document().collection().levels,
                                    [](const Level& level) { return level.details.isSample; }));
    }

    void reportShowsWhichTestFailsWhichSolution() {
        TILTBOX_NEEDS(Language::C);
        WindowDriver app(elevenTilts());
        app.trigger("judge15644");
        writeFile(app.path("eleven.c"), sourceWith("eleven"));
        app.onDialog([&app](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("count")->setValue(1);
            dialog.findChild<QListWidget*>("wrongSolutions")->addItem(app.path("eleven.c"));
            dialog.findChild<QLineEdit*>("folder")->setText(app.path("set"));
            QTimer::singleShot(0, &dialog, &QDialog::accept);
        });
        app.onDialog([](QDialog& report) {
            const auto* table = report.findChild<QTreeWidget*>("failures");
            QCOMPARE(table->topLevelItemCount(), 1);
            QCOMPARE(table->topLevelItem(0)->text(0) + table->topLevelItem(0)->text(1), "secret/02✕ Wrong answer");
            report.reject();
        });
        app.trigger("exportPackage");
        QVERIFY(QFile::exists(app.path("set/submissions/wrong_answer/eleven.c")));
        QCOMPARE(readBoards(writeDocument(app.document().collection())).collection.details.wrongSolutions,
                 QStringList{app.path("eleven.c")});
    }

    void problemFileWorksWhereAJudgesIdDoes() {
        writeFile(path("long.json"), problemFileOf(kLongTilts));
        QVERIFY(run("generate --judge long.json --length 15 --size 8x8 --count 2 -o in").startsWith("0 "));
        QCOMPARE(run("validate --judge long.json in"), "0 valid\n");
        QCOMPARE(run("solve --judge long.json in"), "0 15\n15\n");
        QCOMPARE(run("check --judge long.json in -", "15 -1"), "1 ");
        QCOMPARE(run("solve --judge long.json", readFile(path("in")).replace(0, 1, "3")), "2 ");
        QVERIFY(errors.contains("as 3, but the input has 2"));

        writeFile(path("bad.json"), problemFileOf("'puzzle': 'marbles', 'sides': [9, 3]"));
        QCOMPARE(run("solve --judge bad.json in"), "2 ");
        QVERIFY(errors.contains("bad.json") && errors.contains("sides"));
    }

    void stressAimsAtTheProblemsOwnLimit() {
        const auto stressWith = [this](int limit, const QString& faults) {
            writeFile(
                path("own.json"),
                problemFileOf(QString("'puzzle': 'marbles', 'output': 'length-and-path', 'limit': %1").arg(limit)));
            return run("stress --judge own.json --json --seconds 0.1 -- " TILTBOX_SAMPLE_PROGRAM " " + faults);
        };
        QVERIFY(stressWith(11, "eleven").startsWith("0 "));
        const QString report = stressWith(12, "eleven");
        QVERIFY2(report.startsWith("1 ") && report.contains("expected\":\"12\\n"), qPrintable(report));
    }
};

TILTBOX_TEST(OwnProblemTest);

} // namespace tiltbox::test

#include "own_problem_test.moc"
