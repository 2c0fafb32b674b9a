#include "app/window_driver.h"
#include "gui/render/renderer.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextBrowser>

namespace tiltbox::test {

class LegibilityTest : public QObject {
    Q_OBJECT

    static Board largeRoom() {
        Board board(PuzzleKind::Boxes, 200, 200);
        board.set({100, 2}, Cell(Piece::Player));
        board.set({100, 3}, Cell(Piece::Box));
        board.set({100, 190}, Cell(Piece::Target));
        return board;
    }

    static QImage imageOf(const gui::Scene& scene, int cellSize, const gui::Theme& theme) {
        QImage image(scene.board.columns() * cellSize, scene.board.rows() * cellSize, QImage::Format_RGB32);
        QPainter painter(&image);
        gui::paintScene(painter, scene, {{}, static_cast<double>(cellSize)}, image.rect(), theme);
        return image;
    }

private slots:
    void manualFitsItsPicturesAndOpensAtTheHeadingThatALinkNames() {
        WindowDriver app;
        app.trigger("manual");
        auto& manual = app.child<QTextBrowser>("manual");
        manual.setSource(QUrl("qrc:/docs/search.md#the-graph"));
        QTRY_COMPARE(manual.cursorForPosition({20, 8}).block().text(), "The graph");
        QVERIFY(manual.document()->idealWidth() <= 900);
    }

    void piecesOfALargeBoardAreLargerThanTheirCells() {
        const QImage image = imageOf(gui::sceneOf(largeRoom()), 2, gui::lightTheme());
        QVERIFY(image.pixelColor(7, 205) != gui::lightTheme().floor);
        QCOMPARE(image.pixelColor(7, 220), gui::lightTheme().floor);
    }

    void zoomedPlaybackFollowsThePlayer() {
        WindowDriver app(largeRoom());
        app.settle();
        gui::BoardView& canvas = app.boardView();
        canvas.zoomBy(10);
        app.press("End");
        app.settle();
        QVERIFY(QRectF(canvas.rect()).contains(canvas.viewport().rectOf(Position{100, 189})));
    }

    void whatIfKeepsWallsDarkAndLeavesTheOuterBorder() {
        WindowDriver app(boxBoard("####### #.....# #SB#T.# #.....# #.....# #######"));
        app.press("W");
        app.settle();
        const gui::Scene scene = app.scene();
        for (const Position at : scene.board.area().positions())
            QVERIFY(!scene.board.area().isOnRim(at) ||
                    scene.heat->cells[scene.board.indexOf(at)].kind == gui::HeatCell::Empty);
        QCOMPARE(scene.heat->cells[scene.board.indexOf({2, 3})].kind, gui::HeatCell::Shorter);
        for (const int size : {4, 12, 40}) {
            const QImage wall = imageOf(scene, size, gui::lightTheme()).copy(3 * size, 2 * size, size, size);
            QVERIFY(qGray(wall.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) < 128);
        }
    }

    void whatIfMarksWallsAtTheEdgeOfAnOpenMaze() {
        WindowDriver app(boxBoard("SB#T ...."));
        app.press("W");
        app.settle();
        QVERIFY(app.boardView().describeCell({0, 2}).endsWith("gives a solution of 2 pushes"));
    }

    void wallsAndTheEdgeOfAnOpenBoardStandOutInBothThemes() {
        for (const gui::ThemeChoice choice : {gui::ThemeChoice::Dark, gui::ThemeChoice::Light}) {
            gui::applyTheme(choice);
            const gui::Theme& theme = gui::theme();
            QImage image(100, 60, QImage::Format_RGB32);
            image.fill(theme.backdrop);
            QPainter painter(&image);
            gui::paintScene(painter, gui::sceneOf(boxBoard(".#")), {{10, 10}, 40}, image.rect(), theme);
            for (const QPoint point : {QPoint(70, 30), QPoint(9, 30), QPoint(30, 50)})
                for (const QColor& beside : {theme.backdrop, theme.floor})
                    QVERIFY(std::abs(qGray(image.pixel(point)) - qGray(beside.rgb())) > 60);
        }
    }

    void targetStandsOutFromTheDarkFloor() {
        gui::applyTheme(gui::ThemeChoice::Dark);
        const gui::Theme dark = gui::theme();
        gui::applyTheme(gui::ThemeChoice::Light);
        const QImage image = imageOf(gui::sceneOf(boxBoard("T")), 40, dark);
        QVERIFY(qGray(image.pixel(20, 20)) > qGray(dark.floor.rgb()) + 80);
    }
};

TILTBOX_TEST(LegibilityTest);

} // namespace tiltbox::test

#include "legibility_test.moc"
