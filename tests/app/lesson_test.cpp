#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/model/search/lesson_panes.h"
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
        auto& box = app.child<QComboBox>("comparison");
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
        for (int step = 0; step <= run->length(gui::Pace::ByLine); ++step)
            sentences << gui::panesOf(*run, {.position = step}).front().words.sentence;
        return sentences;
    }

private slots:
    void saysEachStepAndMarksItsLine() {
        WindowDriver app(boxBoard("S.. .BT"));
        startLesson(app);
        QCOMPARE(app.label("firstSentence"), "The heap holds only the start, Player (1, 1) Box (2, 2).");
        app.press("Right");
        QCOMPARE(markedLines(app), "take the fewest pushes, then moves");
        app.press("Right");
        QCOMPARE(app.label("firstSentence"), "Up is blocked: nothing moves.");
        app.press("Right");
        QCOMPARE(app.label("firstSentence"), "Down gives Player (2, 1) Box (2, 2). It is new, so it joins the heap.");
        QCOMPARE(markedLines(app), "add it to seen and to the heap");
        QCOMPARE(queueOf(app, "firstQueue"), {"Player (2, 1) Box (2, 2) · 0 pushes, 1 move"});
        app.press("End");
        QVERIFY(app.label("firstSentence").endsWith("It wins in 1 push, 2 moves, so the search ends."));
    }

    void drawsTheQueueAndTheVisitedOnTheBoardAndInTheGraph() {
        using Standing = gui::GraphScene::Standing;
        WindowDriver app(boxBoard("S.. .BT"));
        startLesson(app);
        app.press("Right Right Right");
        const std::shared_ptr<const gui::Heat> heat = app.scene().heat;
        app.press("Shift+G");
        QVERIFY(app.shows("firstGraph"));
        const gui::GraphScene& graph = app.child<gui::GraphView>("firstGraph").scene();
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
        startLesson(app);
        chooseMistake(app, "visited-red-only");
        QCOMPARE(app.label("firstOutcome"), "Answer: 4 tilts · 5 states taken");
        QCOMPARE(app.label("secondOutcome"), "Answer: no solution · 2 states taken");
        QVERIFY(app.label("lessonMessage").contains(" it skips Red ("));
        QCOMPARE(app.timeline().position(), app.workspace().lesson.run()->comparison().firstDifference->step);
        QVERIFY(app.label("firstSentence").endsWith("It is new, so it joins the queue."));
        QVERIFY(app.label("secondSentence").endsWith(", and skipped."));
        QVERIFY(!app.scene(1).faults.empty());
        QCOMPARE(queueOf(app, "firstQueue").filter("only here").size(), 1);
        QCOMPARE(queueOf(app, "secondQueue").filter("←").size(), 0);

        emit app.child<QComboBox>("comparison").activated(0);
        app.settle();
        QVERIFY(!app.shows("secondBoard"));
    }

    void twoSearchesHaveBoardsOfOneSizeAndQueuesThatShowTheDifference() {
        for (const Puzzle* puzzle : allPuzzles()) {
            WindowDriver app;
            startLesson(app);
            for (const learn::Mistake& mistake : learn::courseOf(puzzle->kind()).mistakes) {
                app.workspace().lesson.showExample(
                    gui::LessonSetup::ofMistake(learn::exampleOf(puzzle->kind(), mistake), mistake));
                app.settle();
                QCOMPARE(app.boardView(0).viewport().cellSize, app.boardView(1).viewport().cellSize);
                const bool isListed = app.child<QComboBox>("comparison").findText(mistake.name) > 0;
                QCOMPARE(isListed, learn::withMistake({}, mistake).hasRightInputAndOutput());
                // A state that was taken in another order, or a search that gave up, leaves its mark a step later.
                qsizetype marked = 0;
                for (int step = 0; step < 6 && marked == 0; ++step) {
                    marked = (queueOf(app, "firstQueue") + queueOf(app, "secondQueue")).filter("←").size();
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
        QVERIFY(app.label("lessonMessage").endsWith("The mistake makes no difference to the answer on this board."));
        QTest::mouseClick(&app.child<QPushButton>("example"), Qt::LeftButton);
        app.settle();
        QCOMPARE(app.document().count(), 1);
        QCOMPARE(app.workspace().lesson.run()->comparison().effect, learn::Effect::WrongAnswer);
        QVERIFY(!app.shows("example"));
        const QList<QLabel*> titles = app.window().findChildren<QLabel*>("queueTitle");
        QCOMPARE(titles[0]->text() + " / " + titles[1]->text(), "Heap, least first / Queue, front first");
        app.clickOn("addExample");
        QCOMPARE(app.document().current().name(), "Uses a plain queue");
    }

    void mistakesNeedOneOfEachPieceAndSaySo() {
        WindowDriver app(boxBoard("SB.T .B.T"));
        startLesson(app);
        chooseMistake(app, "fewest-moves");
        QCOMPARE(app.label("lessonMessage"), "A mistake can be shown only on a board with one of each piece.");
        QVERIFY(app.child<QPushButton>("example").isVisible());
    }

    void everyMistakeCanBeDrawnAtItsFirstPartingAndLastStep() {
        for (const Puzzle* puzzle : allPuzzles()) {
            for (const learn::Mistake& mistake : learn::courseOf(puzzle->kind()).mistakes) {
                const gui::LessonRun run(
                    gui::LessonSetup::ofMistake(learn::exampleOf(puzzle->kind(), mistake), mistake),
                    usualJudge(puzzle->kind()));
                QVERIFY2(run.comparison().firstDifference, mistake.id);
                QSize size;
                for (const int step : {0, run.comparison().firstDifference->step, run.length(gui::Pace::ByLine)}) {
                    gui::Picture picture{.view = gui::View::Both};
                    gui::addLesson(picture, run, {.position = step});
                    QVERIFY2(!picture.panes.back().words.sentence.isEmpty(), mistake.id);
                    const QSize before = std::exchange(size, gui::renderImage(picture, 1).size());
                    QVERIFY2(step == 0 || size == before, mistake.id);
                }
            }
        }
    }

    void leapsToTheNextDepth() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        startLesson(app);
        app.press("N N");
        QVERIFY(app.label("firstSentence").contains("It was reached in 1 push, 2 moves."));
        app.clickOn("nextDepthButton");
        QVERIFY(app.label("firstSentence").contains("in 2 pushes, 3 moves"));
        app.press("Shift+N Shift+N");
        QCOMPARE(app.timeline().position(), 1);
    }

    void eachAlgorithmHasItsOwnQueueAndWords() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        startLesson(app);
        for (const auto& [id, title, third] :
             {std::tuple{"bfs", "Queue, front first", "so it joins the queue."},
              {"dfs", "Stack, top first", "so it joins the stack."},
              {"zero-one", "Deque, front first", "so it joins the front of the deque."},
              {"astar", "Heap, least first", "with g 0 + h 2 = f 2 (in moves, 3)."}}) {
            app.workspace().lesson.choose(id, {});
            app.settle();
            app.press("Right Right Right");
            QCOMPARE(app.label("queueTitle"), title);
            QVERIFY2(app.label("firstSentence").replace(QChar::Nbsp, u' ').endsWith(third), id);
        }
        QVERIFY(app.label("heuristic").contains("h is the rows and columns between each box"));
    }

    void picturesAndAnimationsShowBothSearches() {
        WindowDriver app(marbleBoard("###### #..R.# #.OB## ######"));
        startLesson(app);
        chooseMistake(app, "visited-red-only");
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        app.chooseFile(app.path("both.svg"));
        app.press("Ctrl+P");
        const QString svg = QString::fromUtf8(readFile(app.path("both.svg")));
        QVERIFY(svg.contains(app.label("firstHeading")) && svg.contains(app.label("secondHeading")));
        QVERIFY(svg.contains("if red is in seen: skip") && svg.contains("Queue, front first") &&
                svg.contains("only here"));
        app.exportPicture("The search as a GIF", app.path("both.gif"));
        QCOMPARE(QImageReader(app.path("both.gif")).imageCount(), app.timeline().length() + 1);
    }
};

TILTBOX_TEST(LessonTest);

} // namespace tiltbox::test

#include "lesson_test.moc"
