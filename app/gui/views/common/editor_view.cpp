#include "gui/views/common/editor_view.h"

#include "board/transform.h"
#include "gui/views/common/editor_overlay.h"

#include <QPainter>

namespace tiltbox::gui {

std::optional<Direction> arrowOf(const QKeyEvent& key) {
    constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const auto arrow = std::ranges::find(kArrows, key.key());
    return arrow == kArrows.end() ? std::nullopt : std::optional(kDirections[arrow - kArrows.begin()]);
}

EditorView::EditorView(Workspace& workspace, const char* name)
    : BoardView(workspace, name), m_editor(workspace.editor) {
    connect(this, &BoardView::pressed, this, &EditorView::press);
    connect(this, &BoardView::dragged, &m_editor, &Editor::drag);
    connect(this, &BoardView::released, &m_editor, &Editor::release);
    connect(&workspace.document, &Document::boardChanged, this, [this] { m_edgeDrag.reset(); });
    // Queued, so that the scene is that of the change.
    connect(&workspace, &Workspace::changed, this, &EditorView::followCursor, Qt::QueuedConnection);
}

void EditorView::press(Position cell, bool erases) {
    m_editor.setCursor(cell);
    if (workspace().isPresenting())
        emit workspace().remarked(tr("Press Esc to edit the board."));
    else if (m_isEditable)
        m_editor.press(cell, erases);
    else
        emit blocked();
}

std::optional<Position> EditorView::pointedCell() const {
    return m_editor.showsCursor() ? m_editor.cursor() : BoardView::pointedCell();
}

void EditorView::followCursor() {
    if (!m_editor.showsCursor() || !isVisible())
        return;
    const Position cursor = m_editor.cursor();
    if (std::exchange(m_lastCursor, cursor) != cursor)
        keepInSight(viewport().rectOf(cursor).center());
    // Setting it tells screen readers.
    if (const QString words = describeCell(cursor); words != accessibleDescription())
        setAccessibleDescription(words);
    emit viewChanged();
}

bool EditorView::takesKey(const QKeyEvent& key) const {
    const bool erases = key.key() == Qt::Key_Backspace || (key.key() == Qt::Key_Delete && !m_editor.selection());
    const bool clicks = key.key() == Qt::Key_Space || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    return m_editor.showsCursor() && (arrowOf(key) || erases || clicks);
}

void EditorView::pressKey(const QKeyEvent& key) {
    setFocus();
    const std::optional<Direction> direction = arrowOf(key);
    const bool drags = direction && key.modifiers().testFlag(Qt::ShiftModifier);
    if (!drags)
        m_editor.release();
    if (!direction || (drags && !m_editor.isInGesture()))
        press(m_editor.cursor(), key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace);
    if (!direction) {
        m_editor.release();
        return;
    }
    m_editor.setCursor(m_editor.cursor().neighbour(*direction));
    m_editor.drag(m_editor.cursor());
}

void EditorView::paintEvent(QPaintEvent* event) {
    BoardView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Viewport view = viewport();
    if (isEditable()) {
        // On a heatmap the pointer is for reading, and a piece under it would hide the number.
        const bool previews = !m_edgeDrag && !scene().heat;
        paintEditorOverlay(painter, m_editor, scene().board, view, previews ? pointedCell() : std::nullopt);
        if (underMouse() && !scene().heat)
            paintEdgeHandles(painter, view.rectOf(scene().board.area()));
    }
    if (m_editor.showsCursor())
        paintCellCursor(painter, view.rectOf(m_editor.cursor()));
    if (m_edgeDrag)
        paintNewSize(painter, m_edgeDrag->area(), view);
}

Qt::Edges EditorView::edgesNear(QPointF point) const {
    return isEditable() ? EdgeDrag::edgesNear(point, viewport().rectOf(scene().board.area())) : Qt::Edges();
}

void EditorView::hover(std::optional<QPointF> point) {
    BoardView::hover(point);
    if (isButtonHeld() || m_edgeDrag || !point)
        return;
    const bool canGrab =
        isEditable() && m_editor.tool().movesPieces() && scene().board.at(viewport().cellAt(*point)).isOccupied();
    setCursor(canGrab ? Qt::OpenHandCursor : EdgeDrag::cursorFor(edgesNear(*point)));
}

void EditorView::mousePressEvent(QMouseEvent* event) {
    const Qt::Edges edges = edgesNear(event->position());
    if (edges && event->buttons() == Qt::LeftButton)
        m_edgeDrag.emplace(scene().board.area(), edges, event->position());
    else if (!m_edgeDrag)
        BoardView::mousePressEvent(event);
}

void EditorView::mouseMoveEvent(QMouseEvent* event) {
    if (m_edgeDrag)
        m_edgeDrag->moveTo(event->position(), viewport().cellSize);
    BoardView::mouseMoveEvent(event);
}

void EditorView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_edgeDrag || event->button() != Qt::LeftButton) {
        BoardView::mouseReleaseEvent(event);
        return;
    }
    mouseMoveEvent(event);
    const Area area = std::exchange(m_edgeDrag, std::nullopt)->area();
    workspace().document.editBoard(resized(workspace().document.board(), area), tr("Resize"));
    update();
}

} // namespace tiltbox::gui
