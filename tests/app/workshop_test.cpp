#include "app/window_driver.h"
#include "gui/base/widgets.h"
#include "gui/views/common/board_list_model.h"
#include "gui/views/design/candidate_board.h"
#include <QCheckBox>
#include <QListWidget>

namespace tiltbox::test {

class WorkshopTest : public QObject {
    Q_OBJECT

    static void search(QDialog& dialog) {
        auto* start = dialog.findChild<QPushButton*>("start");
        start->click();
        QTRY_COMPARE_WITH_TIMEOUT(start->text(), "Start", 120'000);
    }

private slots:
    void pastedOutputIsJudged() {
        WindowDriver app(boxBoard("S.BT"));
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>("checkOutput")->setPlainText("Maze #1\neweE");
            QTRY_COMPARE(dialog.findChild<QLabel*>("checkVerdict")->text(),
                         "Wrong answer: too many moves (yours 4, correct 2)");
            dialog.findChild<QPushButton*>("showBoard")->click();
        });
        app.press("F8");
        app.settle();
        QVERIFY(app.label("programsPath").startsWith("After move 2"));
        QCOMPARE(app.label("testVerdict"), "Wrong answer");
    }

    void generateGivesMediumBoardsThatCanBeTriedFirst() {
        WindowDriver app(marbleBoard("RO"));
        app.onDialog([](QDialog& dialog) {
            QVERIFY(!dialog.findChild<QSpinBox*>("rows")->isVisible());
            dialog.findChild<QSpinBox*>("gradedCount")->setValue(2);
            dialog.findChild<QSpinBox*>("seed")->setValue(1);
            search(dialog);
            QVERIFY(dialog.findChild<QLabel*>("designCost")->text().contains("medium"));
            const auto* standing = dialog.findChild<QLabel*>("candidateStanding");
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right})
                QTest::keyClick(dialog.findChild<QWidget*>("candidate"), key);
            QVERIFY2(standing->text().endsWith("Backspace takes a move back."), qPrintable(standing->text()));
            dialog.findChild<QPushButton*>("solveCandidate")->click();
            QTRY_VERIFY(standing->text().endsWith(" tilts"));
            dialog.findChild<QPushButton*>("keep")->click();
        });
        app.press("Ctrl+G");
        app.settle();
        QCOMPARE(app.document().count(), 3);
        QVERIFY(app.child<QAbstractButton>("detailsFold").text().startsWith("Difficulty: medium ("));
    }

    void escapeAsksBeforeItThrowsBoardsAway() {
        WindowDriver app(marbleBoard("RO"));
        app.onDialog([&app](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("gradedCount")->setValue(1);
            search(dialog);
            app.answer("Keep");
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        app.press("Ctrl+G");
        QCOMPARE(app.lastMessage, "Keep what was found?");
        QCOMPARE(app.document().count(), 2);
    }

    void difficultyOpensToItsProfile() {
        WindowDriver app(boxBoard("S.. .BT ###"));
        app.settle();
        QCOMPARE(app.child<QAbstractButton>("detailsFold").text(), "Difficulty: easy (1.0)");
        app.clickOn("detailsFold");
        app.settle();
        QCOMPARE(app.label("profile"), "• Positions that play can lead to: 2. Of those, lost for good: 1.\n"
                                       "• Random play wins 50% of its games.\n"
                                       "• A wrong choice can lose the game at push 1.\n"
                                       "• Dots mark floor that is not used.");
    }

    void listShowsTheRatingsThatItWasSortedBy() {
        WindowDriver app;
        app.document().reset({.levels = {{boxBoard("BST")}, {boxBoard("SB.T")}}});
        const QAbstractItemModel& list = *app.child<QListView>("boardList").model();
        const auto ratingAt = [&list](int row) {
            return list.index(row, 0).data(gui::BoardListModel::kRatingRole).toString();
        };
        QCOMPARE(ratingAt(1), "");
        app.trigger("sortBoards");
        QCOMPARE(ratingAt(0), "easy (1.0)");
        QCOMPARE(ratingAt(1), "");
        app.document().setCurrentIndex(0);
        app.document().editBoard(boxBoard("SBT."), "Edit");
        QCOMPARE(ratingAt(0), "");
        QTRY_COMPARE(ratingAt(0), "easy (1.0)");
    }

    void graphMarksLostStates() {
        WindowDriver app(boxBoard("..... S.B.T ....."));
        app.press("Ctrl+2 G");
        app.settle();
        const gui::GraphScene scene = app.workspace().graph.scene();
        for (std::size_t node = 0; node < scene.graph->nodes().size(); ++node) {
            const State state = scene.graph->search().stateOf(scene.graph->nodes()[node].entry);
            const Position box = std::ranges::find(state, Piece::Box, &Token::piece)->at;
            QCOMPARE(scene.isLost.at(node), box.row != 1 || box.column == 0);
        }
    }

    void generateShowsAllItFindsAndRemembersItsSettings() {
        WindowDriver app(marbleBoard("RO"));
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("kind")->setCurrentText("Test boards, by length");
            dialog.findChild<QComboBox*>("goal")->setCurrentText("An exact length");
            dialog.findChild<QSpinBox*>("red")->setValue(2);
            dialog.findChild<QSpinBox*>("count")->setValue(2);
            dialog.findChild<QCheckBox*>("unique")->setChecked(true);
            search(dialog);
            search(dialog);
            auto* list = dialog.findChild<QListWidget*>("designs");
            QCOMPARE(list->count(), 4);
            list->item(1)->setCheckState(Qt::Unchecked);
            dialog.findChild<QPushButton*>("keep")->click();
        });
        app.press("Ctrl+G");
        app.settle();
        QCOMPARE(app.document().count(), 4);
        QCOMPARE(app.document().history().count(), 1);
        QCOMPARE(app.label("headline"), "10 tilts");
        QCOMPARE(app.document().board().count(Piece::Red), 2);
        QCOMPARE(app.label("standing"), "The only optimal solution");
        QTRY_VERIFY(app.workspace().answers.summaryOf(*app.document().entries().back()).solutions == 1U);

        app.onDialog([](QDialog& dialog) {
            QVERIFY(dialog.findChild<QSpinBox*>("red")->value() == 2 &&
                    dialog.findChild<QCheckBox*>("unique")->isChecked());
            dialog.reject();
        });
        app.press("Ctrl+G");
    }

    void makeHarderKeepsItsBestThroughANewStart() {
        WindowDriver app(marbleBoard("######## #R....O# #......# #......# #......# #B.....# ########"));
        app.settle();
        QString best;
        app.onDialog([&best](QDialog& dialog) {
            dialog.findChild<QComboBox*>("aim")->setCurrentText("A longer solution");
            dialog.findChild<QSpinBox*>("seconds")->setValue(1);
            search(dialog);
            best = dialog.findChild<QLabel*>("designCost")->text();
            // A search that is stopped at once finds less.
            dialog.findChild<QPushButton*>("start")->click();
            search(dialog);
            QCOMPARE(dialog.findChild<QLabel*>("designCost")->text(), best);
            dialog.findChild<QSpinBox*>("changes")->setValue(1);
            search(dialog);
            auto* list = dialog.findChild<QListWidget*>("designs");
            QVERIFY(list->currentItem()->text().contains(QRegularExpression("Cells changed: [01]$")));
            QCOMPARE(dialog.findChild<gui::CandidateBoard*>()->scene().highlights.size(),
                     list->currentItem()->text().right(1).toUInt());
            list->setCurrentRow(0);
            dialog.findChild<QPushButton*>("keep")->click();
        });
        app.press("Ctrl+H");
        app.settle();
        QCOMPARE(app.label("headline"), best);
        QCOMPARE(app.document().history().count(), 1);
    }

    void makeHarderSaysWhenItMissesTheGrade() {
        WindowDriver app(boxBoard("SB.T"));
        app.settle();
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("seconds")->setValue(1);
            search(dialog);
            QVERIFY(dialog.findChild<QLabel*>("designStatus")->text().startsWith("Nothing a grade harder"));
            QTest::qWait(20);
            QVERIFY(dialog.findChild<QWidget*>("candidate")->geometry().bottom() <
                    dialog.findChild<QWidget*>("designCost")->y());
            dialog.reject();
        });
        app.press("Ctrl+H");
    }

    void stopAndKeepTakesNoBoardThatMissesTheOrder() {
        WindowDriver app(marbleBoard("RO"));
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("kind")->setCurrentText("Test boards, by length");
            dialog.findChild<QComboBox*>("goal")->setCurrentText("An exact length");
            dialog.findChild<QSpinBox*>("length")->setValue(900);
            dialog.findChild<QPushButton*>("start")->click();
            auto* keep = dialog.findChild<QPushButton*>("keep");
            QTRY_VERIFY(keep->isEnabled());
            keep->click();
            QTRY_VERIFY(dialog.findChild<QLabel*>("designStatus")->text().startsWith("Found 0 of the 1"));
            QVERIFY(dialog.isVisible() && !keep->isEnabled());
            dialog.reject();
        });
        app.press("Ctrl+G");
        QCOMPARE(app.document().count(), 1);
    }

    void tidyIsOneUndoStep() {
        WindowDriver app(boxBoard("S.BT. ..#.. ....."));
        app.settle();
        app.press("Ctrl+Shift+T");
        QCOMPARE(app.rows(), "S.BT. ..... .....");
        app.press("Ctrl+Z");
        QCOMPARE(app.rows(), "S.BT. ..#.. .....");
    }
};

TILTBOX_TEST(WorkshopTest);

} // namespace tiltbox::test

#include "workshop_test.moc"
