#include "gui/model/editing/editor.h"

#include "board/painting.h"
#include "board/transform.h"
#include "gui/base/words.h"
#include "puzzle/puzzle.h"

#include <QScopedValueRollback>

namespace tiltbox::gui {

namespace {

/// People who paint a second red often meant to move the first.
QString remarkOnSecondPiece(const Gesture& gesture) {
    const Board& before = gesture.before;
    if (!gesture.piece || gesture.piece == Piece::Wall || before.count(*gesture.piece) != 1 ||
        gesture.board.count(*gesture.piece) < 2 || !puzzleOf(before).isClassic(before))
        return {};
    return Text::tr(
        "That is a second one. Tiltbox can solve with several, but the judges take one of each piece. To move a piece, drag it.");
}

} // namespace

Editor::Editor(Document& document) : m_document(document) {
    connect(&document, &Document::boardChanged, this, &Editor::followDocument);
}

void Editor::followDocument() {
    const quint64 previousId = std::exchange(m_boardId, m_document.current().id);
    const Area previousArea = std::exchange(m_boardArea, m_document.board().area());
    if (m_isEditing)
        return;
    // An undo or another command came in between, so what the gesture remembers is no longer true.
    m_gesture.reset();
    m_floating.reset();
    if (previousId != m_boardId || previousArea != m_boardArea)
        m_selection.reset();
    emit changed();
}

Tool& Editor::firstToolThat(Tool::Purpose purpose) const {
    return **std::ranges::find(m_tools, purpose, &Tool::purpose);
}

void Editor::setTool(Tool& tool) {
    release();
    m_tool = &tool;
    select(tool.purpose() == Tool::Purpose::Selects ? m_selection : std::nullopt);
}

void Editor::setPaletteIndex(int index) {
    m_paletteIndex = index;
    setTool(m_tool->purpose() == Tool::Purpose::Paints ? *m_tool : firstToolThat(Tool::Purpose::Paints));
}

std::optional<Piece> Editor::piece() const {
    return m_paletteIndex == kEraser ? std::nullopt
                                     : std::optional(puzzleOf(m_document.board()).pieces()[m_paletteIndex]);
}

void Editor::setCursor(Position at) {
    m_cursor = m_document.board().area().clamped(at);
    emit changed();
}

void Editor::setShowsCursor(bool shown) {
    release();
    m_showsCursor = shown;
    emit changed();
}

void Editor::press(Position at, bool erases) {
    release();
    const Board& board = m_document.board();
    const std::optional<Piece> chosen = m_tool->purpose() == Tool::Purpose::Selects ? Piece::Wall : piece();
    m_gesture = {board, board, erases ? std::nullopt : chosen, at, at, m_selection, m_floating};
    ++m_gestureNumber;
    m_tool->press(*m_gesture);
    commit();
}

void Editor::drag(Position to) {
    if (!m_gesture || to == m_gesture->last)
        return;
    m_tool->drag(*m_gesture, to);
    m_gesture->last = to;
    commit();
}

void Editor::release() {
    if (!m_gesture)
        return;
    m_tool->release(*m_gesture);
    const QString remark = m_gesture->refusal.isEmpty() ? remarkOnSecondPiece(*m_gesture) : m_gesture->refusal;
    commit();
    m_gesture.reset();
    if (!remark.isEmpty())
        emit remarked(remark);
}

void Editor::cancel() {
    if (!m_gesture)
        return;
    applyOwnEdit(m_gesture->before, m_gesture->action, m_gestureNumber);
    m_gesture.reset();
    select(std::nullopt);
}

void Editor::commit() {
    if (!m_gesture)
        return;
    m_selection = m_gesture->selection;
    m_floating = m_gesture->floating;
    applyOwnEdit(m_gesture->board, m_gesture->action, m_gestureNumber);
}

void Editor::applyOwnEdit(const Board& board, const QString& action, int gesture) {
    const QScopedValueRollback editing(m_isEditing, true);
    m_document.editBoard(board, action, gesture);
    emit changed();
}

void Editor::select(std::optional<Area> area) {
    if (area) {
        // A gesture must end with the tool that began it.
        release();
        m_tool = &firstToolThat(Tool::Purpose::Selects);
    }
    m_selection = area;
    m_floating.reset();
    emit changed();
}

std::optional<Board> Editor::selectedCells() const {
    return m_selection ? std::optional(cropped(m_document.board(), *m_selection)) : std::nullopt;
}

void Editor::deleteSelection(const QString& action) {
    release();
    if (!m_selection)
        return;
    Board board = m_floating ? m_floating->beneath : m_document.board();
    if (!m_floating)
        clear(board, *m_selection);
    m_floating.reset();
    applyOwnEdit(board, action);
}

void Editor::place(Floating floating, Position topLeft, const QString& action) {
    Board board = floating.beneath;
    stamp(board, floating.patch, topLeft);
    select(Area{topLeft.row, topLeft.column, floating.patch.rows(), floating.patch.columns()});
    m_floating = std::move(floating);
    applyOwnEdit(board, action);
}

void Editor::pasteCells(const Board& patch) {
    release();
    const Board& board = m_document.board();
    const Area corners{0, 0, std::max(1, board.rows() - patch.rows() + 1),
                       std::max(1, board.columns() - patch.columns() + 1)};
    place({patch, board}, corners.clamped(cursor()), tr("Paste Cells"));
}

void Editor::transform(Board (*change)(const Board&), const QString& action) {
    release();
    if (!m_selection || *m_selection == m_document.board().area()) {
        m_document.turnBoard(change, action);
        return;
    }
    Floating floating = m_floating.value_or(Floating{cropped(m_document.board(), *m_selection), m_document.board()});
    if (!m_floating)
        clear(floating.beneath, *m_selection);
    floating.patch = change(floating.patch);
    place(std::move(floating), m_selection->topLeft(), action);
}

} // namespace tiltbox::gui
