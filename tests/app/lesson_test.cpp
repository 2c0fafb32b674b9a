#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/render/picture.h"
#include "gui/views/search/graph_view.h"

#include <QComboBox>
#include <QImageReader>
#include <QListWidget>
#include <QPushButton>

namespace tiltbox::test {

class LessonTest : public QObject {
    Q_OBJECT

    static void startLesson(WindowDriver& app) {
        app.press("F7");
        app.settle();
    }

    static void chooseMistake(WindowDriver& app, std::string_view id) {
        auto& box = app.child<QComboBox>("mistake");
        emit box.activated(box.findText(learn::findMistake(app.document().board().kind(), id)->name));
        app.settle();
    }

    static QStringList queueOf(WindowDriver& app, const char* name) {
        QTest::qWait(1);
        QStringList rows;
        for (const QListWidgetItem* item : app.child<QListWidget>(name).findItems("*", Qt::MatchWildcard))
            rows << item->text().replace(QChar::Nbsp, u' ');
        return rows;
    }

    static QString markedLines(WindowDriver& app) {
        QTest::qWait(1);
        QStringList lines;
        for (const QLabel* line : app.window().findChildren<QLabel*>("codeLine"))
            if (!line->property("marked").toString().isEmpty())
                lines << line->text();
        return lines.join(" | ");
    }

    static QStringList allSentences(WindowDriver& app) {
        const std::shared_ptr<const gui::LessonRun> run = app.workspace().lesson.run();
        QStringList sentences;
        for (int step = 0; step <= run->stepCount(); ++step)
            sentences << run->paneAt(gui::LessonRun::kRight, step, 1).words.sentence;
        return sentences;
    }

private slots:
    void saysEachStepAndMarksItsLine() {
        WindowDriver app(boxBoard("S.. .BT"));
        startLesson(app);
        QCOMPARE(app.label("rightSentence"), "The queue holds only the start, Player (1, 1) Box (2, 2).");
        app.press("Right");
        QCOMPARE(markedLines(app), "take the fewest pushes, then moves");
        app.press("Right");
        QCOMPARE(app.label("rightSentence"), "Up is blocked: nothing moves.");
        app.press("Right");
        QCOMPARE(app.label("rightSentence"), "Down gives Player (2, 1) Box (2, 2). It is new, so it joins the queue.");
        QCOMPARE(markedLines(app), "add it to seen and to the queue");
        QCOMPARE(queueOf(app, "rightQueue"), {"Player (2, 1) Box (2, 2) · 0 pushes, 1 move"});
        app.press("End");
        QVERIFY(app.label("rightSentence").endsWith("It wins in 1 push, 2 moves, so the search ends."));
    }

    void drawsTheQueueAndTheVisitedOnTheBoardAndInTheGraph() {
        using Standing = gui::GraphScene::Standing;
        WindowDriver app(boxBoard("S.. .BT"));
        startLesson(app);
        app.press("Right Right Right");
        const std::shared_ptr<const gui::Heat> heat = app.scene().heat;
        app.press("Shift+G");
        QVERIFY(app.shows("rightGraph"));
        const gui::GraphScene& graph = app.child<gui::GraphView>("rightGraph").scene();
        QCOMPARE(graph.standingOf(0), Standing::Behind);
        QCOMPARE(graph.standingOf(1), Standing::InFrontier);
        QCOMPARE(graph.standingOf(2), Standing::Hidden);
        QCOMPARE(heat->cells[0].kind, gui::HeatCell::Earlier);
        QCOMPARE(heat->cells[3].kind, gui::HeatCell::Frontier);
    }

    void saysWhenACheaperWayReplacesAnEntry() {
        WindowDriver app(boxBoard("...# #.BS T..."));
        startLesson(app);
        QVERIFY(allSentences(app).join(u' ').contains(
            QRegularExpression(R"(found again with \d+ moves instead of \d+, so it replaces the old entry)")));
    }

    void mistakeOpensBesideTheRightSearchAtTheFirstDifference() {
        WindowDriver app(marbleBoard("###### #..R.# #.OB## ######"));
        app.press("Ctrl+2");
        chooseMistake(app, "visited-red-only");
        QCOMPARE(app.label("rightOutcome"), "Answer: 4 tilts · 5 states queued in all");
        QCOMPARE(app.label("wrongOutcome"), "Answer: no solution · 2 states queued in all");
        QVERIFY(app.label("mistakeEffect").contains(" it skips Red ("));
        QCOMPARE(app.timeline().position(), app.workspace().lesson.run()->comparison().firstDifference->step);
        QVERIFY(app.label("rightSentence").endsWith("It is new, so it joins the queue."));
        QVERIFY(app.label("wrongSentence").endsWith(", and skipped."));
        QVERIFY(!app.scene(1).faults.empty());
        QCOMPARE(queueOf(app, "rightQueue").filter("only here").size(), 1);
        QCOMPARE(queueOf(app, "wrongQueue").filter("←").size(), 0);

        emit app.child<QComboBox>("mistake").activated(0);
        app.settle();
        QVERIFY(!app.shows("wrongBoard"));
    }

    void twoSearchesHaveBoardsOfOneSizeAndQueuesThatShowTheDifference() {
        for (const Puzzle* puzzle : allPuzzles()) {
            WindowDriver app;
            startLesson(app);
            for (const learn::Mistake& mistake : learn::courseOf(puzzle->kind()).mistakes) {
                app.workspace().lesson.showExample({learn::exampleOf(puzzle->kind(), mistake), &mistake});
                app.settle();
                QCOMPARE(app.boardView(0).viewport().cellSize, app.boardView(1).viewport().cellSize);
                const bool isListed = app.child<QComboBox>("mistake").findText(mistake.name) > 0;
                QCOMPARE(isListed, learn::withMistake({}, mistake).hasRightInputAndOutput());
                // A state that was taken in another order, or a search that gave up, leaves its mark a step later.
                qsizetype marked = 0;
                for (int step = 0; step < 6 && marked == 0; ++step) {
                    marked = (queueOf(app, "rightQueue") + queueOf(app, "wrongQueue")).filter("←").size();
                    app.press("Right");
                }
                QVERIFY2(marked > 0 || !isListed, mistake.id);
            }
        }
    }

    void offersABoardOnWhichAHarmlessMistakeMatters() {
        WindowDriver app(boxBoard("SB.T"));
        startLesson(app);
        chooseMistake(app, "fewest-moves");
        QVERIFY(app.label("mistakeEffect").endsWith("It makes no difference to the answer on this board."));
        QTest::mouseClick(&app.child<QPushButton>("example"), Qt::LeftButton);
        app.settle();
        QCOMPARE(app.document().count(), 1);
        QCOMPARE(app.workspace().lesson.run()->comparison().effect, learn::Effect::WrongAnswer);
        QVERIFY(!app.shows("example"));
        const QList<QLabel*> titles = app.window().findChildren<QLabel*>("queueTitle");
        QCOMPARE(titles[0]->text() + " / " + titles[1]->text(), "Priority queue, front first / Queue, front first");
        app.clickOn("addExample");
        QCOMPARE(app.document().current().name(), "Uses a plain queue");
    }

    void mistakesNeedOneOfEachPieceAndSaySo() {
        WindowDriver app(boxBoard("SB.T .B.T"));
        startLesson(app);
        chooseMistake(app, "fewest-moves");
        QCOMPARE(app.label("mistakeEffect"), "It can be shown only on a board with one of each piece.");
        QVERIFY(app.child<QPushButton>("example").isVisible());
    }

    void everyMistakeCanBeDrawnAtItsFirstPartingAndLastStep() {
        for (const Puzzle* puzzle : allPuzzles()) {
            for (const learn::Mistake& mistake : learn::courseOf(puzzle->kind()).mistakes) {
                const gui::LessonRun run({learn::exampleOf(puzzle->kind(), mistake), &mistake},
                                         usualJudge(puzzle->kind()));
                QVERIFY2(run.comparison().firstDifference, mistake.id);
                QSize size;
                for (const int step : {0, run.comparison().firstDifference->step, run.stepCount()}) {
                    const gui::Picture picture{.panes = {run.paneAt(0, step, 1), run.paneAt(1, step, 1)},
                                               .view = gui::View::Both};
                    QVERIFY2(!picture.panes.back().words.sentence.isEmpty(), mistake.id);
                    const QSize before = std::exchange(size, gui::renderImage(picture, 1).size());
                    QVERIFY2(step == 0 || size == before, mistake.id);
                }
            }
        }
    }

    void picturesAndAnimationsShowBothSearches() {
        WindowDriver app(marbleBoard("###### #..R.# #.OB## ######"));
        startLesson(app);
        chooseMistake(app, "visited-red-only");
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        app.chooseFile(app.path("both.svg"));
        app.press("Ctrl+P");
        const QString svg = QString::fromUtf8(readFile(app.path("both.svg")));
        QVERIFY(svg.contains(app.label("rightHeading")) && svg.contains(app.label("wrongHeading")));
        app.exportPicture("The search as a GIF", app.path("both.gif"));
        QCOMPARE(QImageReader(app.path("both.gif")).imageCount(), app.timeline().length() + 1);
    }
};

TILTBOX_TEST(LessonTest);

} // namespace tiltbox::test

#include "lesson_test.moc"
