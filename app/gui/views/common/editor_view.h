// A board that can be painted: with the tools, by its edges, and from the keyboard with the cell cursor.
#pragma once

#include "gui/views/common/board_view.h"
#include "gui/views/common/edge_drag.h"

namespace tiltbox::gui {

class EditorView : public BoardView {
    Q_OBJECT

public:
    EditorView(Workspace& workspace, const char* name);

    /// It is not while its scene shows anything but the open board's start. A press then only signals `blocked`.
    void setEditable(bool editable) { m_isEditable = editable; }
    /// The cell under the pointer, or under the cell cursor while that is in use.
    std::optional<Position> pointedCell() const override;

    /// The cell cursor's keys: Space is a click and Delete a right click, and an arrow with Shift drags.
    bool takesKey(const QKeyEvent& key) const;
    void pressKey(const QKeyEvent& key);

signals:
    void blocked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hover(std::optional<QPointF> point) override;

private:
    bool isEditable() const { return m_isEditable && !workspace().isPresenting(); }
    Qt::Edges edgesNear(QPointF point) const;
    void press(Position cell, bool erases);
    void followCursor();

    Editor& m_editor;
    bool m_isEditable = true;
    Position m_lastCursor;
    std::optional<EdgeDrag> m_edgeDrag;
};

/// The direction of an arrow key.
std::optional<Direction> arrowOf(const QKeyEvent& key);

} // namespace tiltbox::gui
