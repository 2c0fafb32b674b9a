// The chosen tool and piece, the selection and the cell cursor. The mouse and the keyboard both edit through this.
#pragma once

#include "gui/model/document/document.h"
#include "gui/model/editing/tools.h"

namespace tiltbox::gui {

class Editor : public QObject {
    Q_OBJECT

public:
    /// The palette has the puzzle's pieces, and then the eraser.
    static constexpr int kEraser = 4;

    explicit Editor(Document& document);

    const std::vector<std::unique_ptr<Tool>>& tools() const { return m_tools; }
    const Tool& tool() const { return *m_tool; }
    /// One of `tools`.
    void setTool(Tool& tool);
    int paletteIndex() const { return m_paletteIndex; }
    void setPaletteIndex(int index);
    /// Nothing for the eraser.
    std::optional<Piece> piece() const;

    /// The cell that the pointer or the keyboard was last on.
    Position cursor() const { return m_document.board().area().clamped(m_cursor); }
    void setCursor(Position at);
    /// Whether the cursor is drawn, and has the arrow keys.
    bool showsCursor() const { return m_showsCursor; }
    void setShowsCursor(bool shown);

    void press(Position at, bool erases);
    void drag(Position to);
    void release();
    /// Takes back the gesture that is under way.
    void cancel();
    bool isInGesture() const { return m_gesture.has_value(); }

    /// It may reach beyond the board while its cells are being moved.
    const std::optional<Area>& selection() const { return m_selection; }
    void select(std::optional<Area> area);
    std::optional<Board> selectedCells() const;
    void deleteSelection(const QString& action);
    /// At the cursor, selected and ready to be moved.
    void pasteCells(const Board& patch);
    /// Changes the selected cells, or the whole board if none are selected.
    void transform(Board (*change)(const Board&), const QString& action);

signals:
    void changed();
    /// Why a gesture has done nothing, or what it has done that may surprise.
    void remarked(const QString& text);

private:
    Tool& firstToolThat(Tool::Purpose purpose) const;
    void commit();
    void applyOwnEdit(const Board& board, const QString& action, int gesture = 0);
    void place(Floating floating, Position topLeft, const QString& action);
    void followDocument();

    Document& m_document;
    std::vector<std::unique_ptr<Tool>> m_tools = makeTools();
    Tool* m_tool = m_tools.front().get();
    int m_paletteIndex = 0;
    Position m_cursor{1, 1};
    bool m_showsCursor = false;
    std::optional<Area> m_selection;
    std::optional<Floating> m_floating;

    std::optional<Gesture> m_gesture;
    int m_gestureNumber = 0;
    bool m_isEditing = false;
    quint64 m_boardId = 0;
    Area m_boardArea;
};

} // namespace tiltbox::gui
