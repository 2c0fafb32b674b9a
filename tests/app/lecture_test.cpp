#include "app/cli_driver.h"
#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/model/lecture/example_lecture.h"
#include "gui/model/search/lesson_words.h"
#include "gui/transfer/handout.h"

#include <QJsonDocument>

namespace tiltbox::test {

class LectureTest : public QObject {
    Q_OBJECT

    static void present(WindowDriver& app, int board) {
        app.trigger("lecture");
        app.document().setCurrentIndex(board);
        app.press("F11");
        app.settle();
    }

    static QString wordsInSight(WindowDriver& app) {
        QTest::qWait(1);
        QString words;
        for (const QLabel* label : app.window().findChildren<QLabel*>())
            if (label->isVisible())
                words += label->text() + u'\n';
        return words;
    }

private slots:
    void boardOpensAsItWasLeftIfAsked() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.press("Ctrl+D G");
        app.workspace().lesson.choose("astar", "bfs");
        app.settle();
        app.timeline().seek(3);
        app.press("Ctrl+K Right Right Ctrl+Shift+K");
        const Collection saved = readBoards(writeDocument(app.document().collection())).collection;
        QVERIFY(saved.levels.front().details.scene.isEmpty());
        QCOMPARE(QJsonDocument(saved.levels.back().details.scene).toJson(QJsonDocument::Compact),
                 R"({"algorithm":"astar","answerStep":5,"compare":"bfs","step":3,"tab":"search","view":"graph"})");

        app.workspace().lesson.choose({}, {});
        app.press("M Ctrl+1 PgUp PgDown");
        app.settle();
        QVERIFY(app.shows("secondGraph"));
        QCOMPARE(app.label("firstHeading"), "A* search");
        QCOMPARE(app.timeline().position(), 3);
        app.press("Ctrl+Z Ctrl+Z");
        QVERIFY(!app.workspace().lecture.scene());
    }

    void answerAtTheLastStepIsRememberedAsTheEnd() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.press("M");
        app.settle();
        app.press("Home Ctrl+K Right Ctrl+Shift+K");
        QCOMPARE(app.workspace().lecture.scene()->answerStep, 1);
        app.press("End Ctrl+Shift+K");
        QCOMPARE(app.workspace().lecture.scene()->answerStep, std::nullopt);
    }

    void designSetsTheAnswerApartFromTheQuestion() {
        WindowDriver app;
        app.document().reset({.levels = {{boxBoard("SB.T"), {.notes = "How far?", .answer = "Two."}}}});
        QTRY_COMPARE(app.label("notes"), "How far?\nAnswer: Two.");
    }

    void sceneOfUnknownValuesOpensTheUsualSearch() {
        WindowDriver app;
        const QJsonObject scene{{"tab", "garden"}, {"view", 7}, {"algorithm", "magic"}, {"step", 1e12}};
        app.document().reset({.levels = {{boxBoard("SB.T"), {.scene = scene}}}});
        app.settle();
        QVERIFY(app.shows("firstMap"));
    }

    void solvePlaysAfterASceneInPlay() {
        WindowDriver app(boxBoard("SB..........T"));
        app.press("Ctrl+3 Ctrl+K Ctrl+1 Ctrl+D PgUp");
        app.settle();
        QVERIFY(app.shows("playBoard"));
        app.press("F5");
        QTRY_VERIFY(app.timeline().position() > 1);
    }

    void pageDownAloneGivesTheWholeLecture() {
        WindowDriver app;
        present(app, 0);
        for (const Level& level : gui::exampleLecture().levels) {
            const gui::LectureScene scene = *gui::LectureScene::of(level.details);
            QCOMPARE(app.label("slideNotes"), level.details.notes);
            QCOMPARE(app.timeline().position(), scene.step);
            QVERIFY2(!wordsInSight(app).contains(QRegularExpression(R"(Answer:|The fix|finds|\d of \d)")),
                     qPrintable(wordsInSight(app)));
            app.press("PgDown");
            QCOMPARE(app.label("slideNotes"), level.details.answer);
            QVERIFY(app.timeline().isPlaying() || scene.answerStep == app.timeline().position());
            app.press("PgDown");
            app.settle();
        }
    }

    void answerPlaysOnToItsStepAndPageUpTakesItBack() {
        WindowDriver app;
        present(app, 5);
        app.press("Down");
        QTRY_VERIFY(!app.timeline().isPlaying() && app.label("frontierCount") == "4 new states");
        app.press("Up");
        QCOMPARE(app.label("frontierCount"), "3 new states");
        app.press("Down F5");
        QVERIFY(app.workspace().isAnswerHidden());
        app.press("PgUp");
        QCOMPARE(app.document().currentIndex(), 4);
    }

    void clickerThatSendsArrowsGoesThroughTheLinesFirst() {
        WindowDriver app;
        present(app, 9);
        app.press("Right Right Right Right Right");
        QVERIFY(app.timeline().position() == 5 && app.workspace().isAnswerHidden());
        app.press("Right");
        QVERIFY(!app.workspace().isAnswerHidden());
        app.press("Right");
        QCOMPARE(app.document().currentIndex(), 10);
    }

    void boardsOfAComparisonGetTheRoom() {
        WindowDriver app;
        present(app, 6);
        app.window().showNormal();
        app.window().resize(1366, 768);
        app.settle();
        QVERIFY(app.boardView(1).viewport().rectOf(app.document().board().area()).width() > 380);
    }

    void writtenAnswersHaveTheFiguresOfTheirSearches() {
        int compared = 0;
        for (const Level& level : gui::exampleLecture().levels) {
            const gui::LectureScene scene = *gui::LectureScene::of(level.details);
            const QString& written = level.details.answer;
            QVERIFY(level.details.notes.endsWith(u'?'));
            if (scene.answerStep && scene.tab == gui::TabId::Search)
                continue;
            const gui::LessonRun run(gui::LessonSetup::ofIds(level.board, scene.algorithm, scene.comparison),
                                     usualJudge(level.board.kind()));
            for (int side = 0; side < run.sideCount(); ++side, ++compared) {
                QVERIFY2(written.contains(gui::answerInWords(run.search(side))), qPrintable(written));
                QVERIFY2(!written.contains("states") ||
                             written.contains(groupedDigits(run.search(side).takingSteps().size())),
                         qPrintable(written));
            }
        }
        QCOMPARE(compared, 12);
    }

    void mazesOfALectureAreOnItsWorksheetButNotOnItsWebPage() {
        const Collection lecture = gui::exampleLecture();
        QCOMPARE(gui::Handout::unsolved(lecture, gui::Handout::Use::Teach).items.size(), lecture.levels.size());
        QCOMPARE(gui::Handout::unsolved(lecture, gui::Handout::Use::Play).leftOut.size(), 6);
    }

    void pictureOfASceneHasItsPseudocodeAndItsQueue() {
        CliDriver cli;
        writeFile(cli.path("lecture.tiltbox"), writeDocument(gui::exampleLecture()));
        QCOMPARE(cli.run("lecture.tiltbox --export a.svg --board 10 --view scene", {}, TILTBOX_APP), "0 ");
        const QString svg = QString::fromUtf8(readFile(cli.path("a.svg")));
        QVERIFY(svg.contains("take the least f = g + h") && svg.contains("Heap, least first"));
    }
};

TILTBOX_TEST(LectureTest);

} // namespace tiltbox::test

#include "lecture_test.moc"
