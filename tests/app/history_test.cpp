#include "board/transform.h"
#include "gui/model/answers/answer_book.h"
#include "gui/model/difficulty/difficulty_order.h"
#include "gui/model/document/examples.h"
#include "gui/model/editing/editor.h"
#include "support/boards.h"

namespace tiltbox::test {

class HistoryTest : public QObject {
    Q_OBJECT

    static void useATool(Random& random, gui::Document& document, gui::Editor& editor) {
        const Area area = document.board().area();
        editor.setPaletteIndex(random.below(5));
        editor.setTool(*editor.tools()[random.below(5)]);
        for (int gesture = random.between(1, 2); gesture > 0; --gesture) {
            editor.press(random.cellIn(area), random.percent(20));
            for (int move = random.below(4); move > 0; --move)
                editor.drag(random.cellIn(area.grown(2)));
            random.percent(5) ? editor.cancel() : editor.release();
        }
    }

    static void editAtRandom(Random& random, gui::Document& document, gui::Editor& editor) {
        const Board board = document.board();
        const Position at = random.cellIn(board.area());
        const int other = random.below(document.count());
        const QString text = QString::number(random.next()) + " <구슬>\n\"";
        switch (random.below(20)) {
        case 0: document.addLevels({document.level(other)}, "Duplicate"); break;
        case 1: document.removeLevels({other}); break;
        case 2: document.moveLevels({other}, random.below(document.count() + 1)); break;
        case 3: document.editDetails(other, {text, text, text}, "Rename"); break;
        case 4: document.editDocumentDetails({text, {}, text}, "Details"); break;
        case 5: document.setCurrentIndex(other); break;
        case 6:
            document.editBoard(resized(board, {at.row - 2, at.column - 2, 1 + other % 9, random.between(1, 12)}),
                               "Resize");
            break;
        case 7: document.editBoard(random.pick(std::array{withRowInserted, withoutRow})(board, at.row), "Row"); break;
        case 8:
            document.editBoard(random.pick(std::array{withColumnInserted, withoutColumn})(board, at.column), "Column");
            break;
        case 9: document.editBoard(random.pick(std::array{trimmed, bordered})(board), "Border"); break;
        case 10:
            editor.transform(random.pick(std::array{rotatedClockwise, mirroredLeftRight, mirroredTopBottom}), "Turn");
            break;
        case 11: editor.pasteCells(cropped(board, Area::spanning(at, random.cellIn(board.area())))); break;
        case 12: editor.deleteSelection("Delete"); break;
        default: useATool(random, document, editor);
        }
    }

private slots:
    void thousandsOfEditsUndoAndRedoExactly() {
        Random random(1);
        gui::Document document;
        gui::Editor editor(document);
        document.reset(gui::examples());
        QUndoStack& history = document.history();
        std::vector<Collection> states{document.collection()};
        for (int edit = 0; edit < 5000; ++edit) {
            editAtRandom(random, document, editor);
            states.resize(history.index() + 1);
            states.back() = document.collection();
        }
        QVERIFY(history.count() > 2500);
        while (history.canUndo()) {
            history.undo();
            QVERIFY(states[history.index()].levels.empty() || document.collection() == states[history.index()]);
        }
        QCOMPARE(document.collection(), gui::examples());
        history.setIndex(history.count());
        QCOMPARE(document.collection(), states.back());
        QCOMPARE(readBoards(writeDocument(states.back())).collection, states.back());
    }

    void untitledBoardsKeepTheirNamesThroughMovesAndSaving() {
        gui::Document document;
        const auto names = [&document] {
            QStringList list;
            for (const auto& entry : document.entries())
                list << entry->name();
            return list.join(", ");
        };
        document.reset({.levels = {{}, {}, {}}});
        document.addLevels({{}}, "Add");
        QCOMPARE(names(), "Board 1, Board 4, Board 2, Board 3");
        document.removeLevels({0, 2});
        document.editBoard(boxBoard("SBT"), "Edit");
        QCOMPARE(names(), "Board 4, Board 3");
        document.reset(readBoards(writeDocument(document.collection())).collection);
        document.addLevels({{}}, "Add");
        QCOMPARE(names(), "Board 4, Board 5, Board 3");
    }

    void listKeepsToTheUsersMemoryLimit() {
        gui::Document document;
        gui::LiveSolver solver(document);
        const gui::AnswerBook answers(document, solver);
        const auto boundWithin = [](std::size_t bytes) { return solve(endlessBoard(), {{600, bytes}}).lowerBound; };
        QVERIFY(boundWithin(kMebibyte) < boundWithin(4 * kMebibyte));
        document.reset({.levels = {{boxBoard("SBT")}, {endlessBoard()}}});
        for (const std::size_t bytes : {kMebibyte, 4 * kMebibyte}) {
            solver.setLimits({600, bytes});
            const auto summary = [&] { return answers.summaryOf(*document.entries()[1]); };
            QTRY_VERIFY_WITH_TIMEOUT(summary().tried.seconds == 5 && summary().tried.bytes == bytes, 60'000);
            QCOMPARE(summary().lowerBound, boundWithin(bytes));
        }
    }

    void longCorridorSortsBeforeAShortPuzzle() {
        gui::Document document;
        const gui::LiveSolver solver(document);
        document.reset(
            {.levels = {{boxBoard("####T## #.....# #.BB... #.S#### #T#####")}, {boxBoard("SB..................T")}}});
        QCOMPARE(gui::sortingByDifficulty(document, solver)({}).indexes, (std::vector{1, 0}));
    }

    void sortsByDifficultyAsOneUndoStep() {
        gui::Document document;
        gui::LiveSolver solver(document);
        document.reset(
            {.levels = {
                 {boxBoard("BST")}, {boxBoard("SB..T")}, {boxBoard("S")}, {boxBoard("S.BT")}, {boxBoard("SBT")}}});
        const std::vector<int> order = gui::sortingByDifficulty(document, solver)({}).indexes;
        QCOMPARE(order, (std::vector{4, 3, 1, 0, 2}));
        document.reorder(order, "Sort");
        QCOMPARE(document.currentIndex(), 3);
        document.history().undo();
        QCOMPARE(rowsOf(document.level(0).board), "BST");
    }
};

TILTBOX_TEST(HistoryTest);

} // namespace tiltbox::test

#include "history_test.moc"
