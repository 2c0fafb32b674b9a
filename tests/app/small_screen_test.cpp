#include "app/clipping.h"
#include "app/window_driver.h"
#include "gui/model/document/examples.h"
#include "learn/internal/course.h"
#include "support/test_main.h"

namespace tiltbox::test {

/// Every tab with every example, in both languages.
class SmallScreenTest : public QObject {
    Q_OBJECT

    /// What the Code tab has to show for a program with the puzzle's first mistake, which printed a path.
    static gui::JudgedReport reportOn(const Board& board) {
        const learn::Mistake& mistake = learn::courseOf(board.kind()).mistakes.front();
        const Trial trial{
            .boards = {board},
            .judgement = {Verdict::WrongAnswer, makeProblem(ProblemCode::PathEndsEarly), 0, Path{{Direction::Up}}}};
        return {&usualJudge(board.kind()),
                {.verdict = JudgeVerdict::WrongAnswer,
                 .failure = trial,
                 .blamesTheBoard = true,
                 .diagnosis = {.mistakes = {&mistake}, .boards = 1000},
                 .worst = {1, 1},
                 .allowed = {2, 1}}};
    }

    static Board staircase() {
        Board board(PuzzleKind::Boxes, 20, 20);
        for (int step = 3; step < 20; ++step) {
            board.set({step - 3, step}, Cell(Piece::Wall));
            board.set({step, step - 3}, Cell(Piece::Wall));
        }
        board.set({0, 0}, Cell(Piece::Player));
        board.set({1, 1}, Cell(Piece::Box));
        board.set({18, 18}, Cell(Piece::Target));
        return board;
    }

private slots:
    void nothingIsClippedAndNoPanelScrolls_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("mayScroll");
        for (const char* language : {"language-en", "language-ko"}) {
            QTest::addRow("%s, 1366 x 768 less a title bar and a task bar", language)
                << language << QSize(1366, 690) << false;
            QTest::addRow("%s, smallest", language) << language << QSize(940, 560) << true;
        }
    }

    void nothingIsClippedAndNoPanelScrolls() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(bool, mayScroll);
        WindowDriver app;
        app.trigger(qPrintable(language));
        QTest::qWait(20);
        Collection boards = gui::examples();
        boards.levels.push_back({puzzleOf(PuzzleKind::Boxes).blankBoard(8, 8)});
        // A board as large as the judge's, with many runs of pushes; and one with many legs.
        boards.levels.push_back({staircase()});
        boards.levels.push_back({boxBoard("S......... .BBBBBBBB. .TTTTTTTT.")});
        app.document().reset(boards);
        app.window().resize(size);

        QStringList faults;
        const auto check = [&](const char* place) {
            app.settle();
            // Each round of events lays out one more level of widgets.
            for (int round = 0; round < 6; ++round)
                QCoreApplication::processEvents();
            if (app.window().size() != size)
                faults << QString("the window grew in ") + place;
            for (const QString& clipped : clippedIn(app.window(), mayScroll))
                faults << QString("board %1, %2: %3").arg(app.document().currentIndex() + 1).arg(place, clipped);
        };
        for (int board = 0; board < app.document().count(); board += mayScroll ? 5 : 1) {
            app.document().setCurrentIndex(board);
            for (const char* keys :
                 {"Ctrl+1", "End", "M", "End", "G", "F7", "Right Right Right", "Ctrl+3 Down Right"}) {
                app.press(keys);
                check(keys);
            }
            app.press("F7");
            app.workspace().lesson.choose({}, learn::courseOf(app.document().board()).mistakes.front().id);
            check("a mistake");
            app.workspace().lesson.choose("bfs", "astar");
            app.press("M");
            check("a comparison");
            app.workspace().lesson.choose({}, {});

            app.press("Ctrl+4");
            if (puzzleOf(app.document().board()).lacks(app.document().board()).empty())
                app.workspace().review.show(reportOn(app.document().board()));
            else
                app.workspace().review.show(std::nullopt);
            check("Code");
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 12).join(u'\n')));
    }

    void shortenIsInSightAboveALongPath() {
        WindowDriver app(boxBoard("S....... ........ .B....T. ........ ........ ........ ........"));
        app.window().resize(1366, 690);
        app.workspace().pathCheck.setText(QString("ew").repeated(20) + "ssEEEEE");
        app.workspace().playback.showOwnPath();
        app.settle();
        const auto& shorten = app.child<QPushButton>("shortenPath");
        QTRY_COMPARE(shorten.visibleRegion().boundingRect(), shorten.rect());
    }

    void firstQuestionOfAPresentationIsClearOfTheKeys() {
        WindowDriver app;
        app.trigger("lecture");
        app.press("F11");
        app.window().showNormal();
        for (const QSize size : {QSize(1920, 1080), QSize(1024, 768)}) {
            app.window().resize(size);
            app.settle();
            QTRY_COMPARE(clippedIn(app.window()).join(u'\n'), "");
        }
    }

    void clippedTextIsFound() {
        QWidget window;
        window.resize(100, 100);
        QLabel cut("These words are much too long for their label", &window);
        cut.setGeometry(0, 0, 100, 20);
        QLabel below("Below", &window);
        below.setGeometry(0, 90, 100, 20);
        QLabel whole("Whole", &window);
        whole.setGeometry(0, 40, 100, 20);
        window.show();
        QCOMPARE(clippedIn(window).size(), 2);
    }
};

TILTBOX_TEST(SmallScreenTest);

} // namespace tiltbox::test

#include "small_screen_test.moc"
