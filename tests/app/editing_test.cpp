#include "app/window_driver.h"

#include <QSpinBox>

namespace tiltbox::test {

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void paintsABoardFromNothingToItsAnswer() {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("rows")->setValue(4);
            dialog.findChild<QSpinBox*>("columns")->setValue(5);
            dialog.accept();
        });
        app.press("Ctrl+N");
        app.settle();
        QCOMPARE(app.label("headline"), "Unfinished");
        QCOMPARE(app.label("standing"), "The board needs a red marble\nThe board needs a hole");
        QVERIFY(app.label("rules").startsWith("A tilt up, down, left or right"));
        for (const auto& [key, cell] : {std::pair{"1", Position{2, 2}}, {"2", {1, 1}}, {"3", {2, 1}}, {"4", {2, 3}}}) {
            app.press(key);
            app.click(cell);
        }
        app.settle();
        QCOMPARE(app.rows(), "##### #R..# #B#O# #####");
        QCOMPARE(app.label("headline"), "2 tilts");
        QCOMPARE(app.label("validity"), "✓ Valid input for problem 13460\nIts output is 2");
        QVERIFY(!app.shows("rules"));
        app.click({0, 2}, Qt::RightButton);
        QVERIFY(app.label("validity").contains("The border is open"));
    }

    void fastDragSkipsNoCellAndIsOneUndoStep() {
        WindowDriver app(boxBoard("...S... ......."));
        app.drag({{0, 0}, {0, 6}, {1, 6}});
        QCOMPARE(app.rows(), "###S### ......#");
        app.press("Ctrl+Z");
        QCOMPARE(app.rows(), "...S... .......");
        QVERIFY(!app.document().isModified());
    }

    void draggingMovesAPieceAndErasingTakesOneLayer() {
        WindowDriver app(boxBoard("SB#T*"));
        app.drag({{0, 1}, {0, 2}, {0, 3}});
        QCOMPARE(app.rows(), "S.#**");
        app.drag({{0, 0}, {0, 1}, {0, 0}});
        QCOMPARE(app.document().history().count(), 1);
        app.drag({{0, 3}, {0, 4}, {0, 3}}, Qt::RightButton);
        QCOMPARE(app.rows(), "S.#TT");
    }

    void drawsLinesRectanglesAndFills() {
        WindowDriver app(boxBoard("..... ..... ....."));
        app.press("L");
        app.drag({{0, 2}, {0, 4}, {2, 2}});
        app.press("R 4");
        app.drag({{0, 0}, {1, 1}});
        app.press("F 3");
        app.click({0, 4});
        QCOMPARE(app.rows(), "TT#BB TT#BB ..#BB");
        QCOMPARE(app.document().history().count(), 3);
    }

    void drawsTheOutlineOfARectangle() {
        WindowDriver app(boxBoard("..... ..... ....."));
        app.press("Shift+R");
        app.drag({{2, 4}, {0, 1}});
        QCOMPARE(app.rows(), ".#### .#..# .####");
    }

    void refusedClickSaysWhy() {
        WindowDriver app(boxBoard("SB.T# ...#."));
        app.click({0, 1});
        QVERIFY(app.label("remark").startsWith("A wall cannot cover a piece."));
        app.click({0, 4});
        QVERIFY(app.label("remark").startsWith("That is here already."));
        app.drag({{0, 3}, {0, 4}});
        QVERIFY(app.label("remark").startsWith("The piece cannot go there"));
        app.click({1, 0}, Qt::RightButton);
        QCOMPARE(app.label("remark"), "There is nothing to erase here.");
        app.click({1, 0});
        QCOMPARE(app.label("remark"), "");
        app.press("P");
        app.click({1, 4});
        QCOMPARE(app.label("remark"), "No move leads there.");
    }

    void secondRedIsExplainedBesideItsCell() {
        WindowDriver app(marbleBoard("R... B... ...O"));
        app.press("2");
        app.click({0, 2});
        QVERIFY(app.label("remark").startsWith("That is a second one."));
        const auto& remark = app.child<QWidget>("remark");
        const QRect around = QRect(remark.mapTo(&app.window(), QPoint()), remark.size()).adjusted(0, -70, 0, 70);
        QVERIFY(around.contains(app.pointOf({0, 2})));
        app.click({0, 3});
        QCOMPARE(app.label("remark"), "");
    }

    void movesCutsAndPastesASelection() {
        WindowDriver app(boxBoard("B#... ...T."));
        app.press("S");
        app.drag({{0, 0}, {0, 1}});
        app.drag({{0, 0}, {1, 2}});
        QCOMPARE(app.rows(), "..... ..B#.");
        app.drag({{1, 2}, {0, 3}});
        QCOMPARE(app.rows(), "...B# ...T.");
        app.press("X Ctrl+X Esc");
        QCOMPARE(app.rows(), "..... ...T.");
        app.click({1, 0});
        app.press("Ctrl+V");
        QCOMPARE(app.rows(), "..... #B.T.");
        app.press("Ctrl+A Del");
        QCOMPARE(app.rows(), "..... .....");
    }

    void resizesByDraggingAnEdge() {
        WindowDriver app(marbleBoard("#### #RO# ####"));
        const QPoint edge = (app.pointOf({1, 3}) + app.pointOf({1, 4})) / 2 + QPoint(4, 0);
        app.dragPoints({edge, edge + QPoint(96, 0)});
        QCOMPARE(app.rows(), "###### #RO..# ######");
    }

    void editsFromTheKeyboardAlone() {
        WindowDriver app(boxBoard(".... .... ...."));
        app.press("C Left 2 Space Right 3 Space Right Right 4 Return Down 1 Shift+Left Shift+Left Up");
        QCOMPARE(app.rows(), ".... SB.T .###");
        QTRY_VERIFY(app.boardView().accessibleDescription().startsWith("Row 2, column 2: Box"));
        app.press("Down Del Ctrl+Right Ctrl+B Esc");
        QCOMPARE(app.rows(), "####### #.....# #S.B.T# #...### #######");
        QVERIFY(!app.workspace().editor.showsCursor());
    }
};

TILTBOX_TEST(EditingTest);

} // namespace tiltbox::test

#include "editing_test.moc"
