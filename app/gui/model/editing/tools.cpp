#include "gui/model/editing/tools.h"

#include "board/painting.h"
#include "board/transform.h"
#include "gui/base/words.h"

namespace tiltbox::gui {
namespace {

QString whyNothingChanges(const Gesture& gesture) {
    if (!gesture.piece)
        return Text::tr("There is nothing to erase here.");
    if (gesture.before.at(gesture.start).has(*gesture.piece))
        return Text::tr("That is here already. A right click erases it.");
    return Text::tr("A wall cannot cover a piece. Erase the piece first, with a right click.");
}

/// There is one player, so it goes to the one cell that is pointed at.
void applyTo(Gesture& gesture, std::vector<Position> cells, Position pointed) {
    if (gesture.piece == Piece::Player)
        cells = {gesture.before.area().clamped(pointed)};
    gesture.action = gesture.piece ? Text::tr("Paint") : Text::tr("Erase");
    for (const Position at : cells) {
        if (gesture.piece)
            paint(gesture.board, at, *gesture.piece);
        else if (gesture.board.at(at) == gesture.before.at(at)) // One layer a gesture, however often it passes.
            erase(gesture.board, at);
    }
    gesture.refusal = gesture.board == gesture.before ? whyNothingChanges(gesture) : QString();
}

class BrushTool final : public Tool {
public:
    Card card() const override {
        return {"brush", "B", Text::tr("Brush"),
                Text::tr("Click to paint, drag a piece to move it, right-click to erase.")};
    }
    bool movesPieces() const override { return true; }

    void press(Gesture& gesture) override {
        m_hasMoved = false;
        m_holdsPiece = gesture.piece && gesture.before.at(gesture.start).isOccupied();
        if (!m_holdsPiece)
            applyTo(gesture, {gesture.start}, gesture.start);
    }

    void drag(Gesture& gesture, Position to) override {
        m_hasMoved = true;
        if (!m_holdsPiece) {
            // The player replaces what it lands on, which must come back as it moves on.
            if (gesture.piece == Piece::Player)
                gesture.board = gesture.before;
            applyTo(gesture, lineBetween(gesture.last, to), to);
        } else if (Board moved = gesture.before; movePiece(moved, gesture.start, to)) {
            gesture.board = std::move(moved);
            gesture.action = Text::tr("Move Piece");
            gesture.refusal.clear();
        } else if (gesture.before.contains(to)) {
            gesture.refusal = Text::tr("The piece cannot go there: the cell is taken.");
        }
    }

    void release(Gesture& gesture) override {
        if (m_holdsPiece && !m_hasMoved)
            applyTo(gesture, {gesture.start}, gesture.start);
    }

private:
    bool m_holdsPiece = false;
    bool m_hasMoved = false;
};

class LineTool final : public Tool {
public:
    Card card() const override {
        return {"line", "L", Text::tr("Line"), Text::tr("Drag to draw a line. The right button erases one.")};
    }

    void drag(Gesture& gesture, Position to) override {
        gesture.board = gesture.before;
        applyTo(gesture, lineBetween(gesture.start, gesture.before.area().clamped(to)), to);
    }
};

class RectangleTool final : public Tool {
public:
    Card card() const override {
        return {"rectangle", "R", Text::tr("Rectangle"),
                Text::tr("Drag to fill a rectangle. The right button erases one.")};
    }

    void drag(Gesture& gesture, Position to) override {
        gesture.board = gesture.before;
        applyTo(gesture, Area::spanning(gesture.start, to).intersected(gesture.before.area()).positions(), to);
    }
};

class OutlineTool final : public Tool {
public:
    Card card() const override {
        return {"outline", "Shift+R", Text::tr("Outline"),
                Text::tr("Drag to draw the outline of a rectangle. The right button erases one.")};
    }

    void drag(Gesture& gesture, Position to) override {
        const Area area = Area::spanning(gesture.start, to).intersected(gesture.before.area());
        std::vector<Position> cells = area.positions();
        std::erase_if(cells, [&area](Position at) { return !area.isOnRim(at); });
        gesture.board = gesture.before;
        applyTo(gesture, cells, to);
    }
};

class FillTool final : public Tool {
public:
    Card card() const override {
        return {"fill", "F", Text::tr("Fill"), Text::tr("Click to fill an area. The right button erases one.")};
    }

    void press(Gesture& gesture) override {
        const Cell like = gesture.before.at(gesture.start);
        applyTo(gesture, gesture.before.region(gesture.start, [like](Cell cell) { return cell == like; }),
                gesture.start);
    }
};

class SelectTool final : public Tool {
public:
    Card card() const override {
        return {"select", "S", Text::tr("Select"),
                Text::tr("Drag to select cells, then drag them, or cut, copy, rotate or delete them.")};
    }
    Purpose purpose() const override { return Purpose::Selects; }

    void press(Gesture& gesture) override {
        if (gesture.selection && gesture.selection->contains(gesture.start) && gesture.piece) {
            m_moved = gesture.selection;
            return;
        }
        m_moved.reset();
        gesture.floating.reset();
        drag(gesture, gesture.start);
    }

    void drag(Gesture& gesture, Position to) override {
        if (!m_moved) {
            const Area area = Area::spanning(gesture.start, to).intersected(gesture.before.area());
            gesture.selection = area.isEmpty() ? std::nullopt : std::optional(area);
            return;
        }
        if (!gesture.floating) {
            gesture.floating = {cropped(gesture.before, *m_moved), gesture.before};
            clear(gesture.floating->beneath, *m_moved);
        }
        const Position topLeft = m_moved->topLeft() + gesture.before.area().clamped(to) - gesture.start;
        gesture.selection = {topLeft.row, topLeft.column, m_moved->rows, m_moved->columns};
        gesture.board = gesture.floating->beneath;
        stamp(gesture.board, gesture.floating->patch, topLeft);
        gesture.action = Text::tr("Move Selection");
    }

private:
    std::optional<Area> m_moved;
};

template <typename... Tools>
std::vector<std::unique_ptr<Tool>> oneOfEach() {
    std::vector<std::unique_ptr<Tool>> tools;
    (tools.push_back(std::make_unique<Tools>()), ...);
    return tools;
}

} // namespace

std::vector<std::unique_ptr<Tool>> makeTools() {
    return oneOfEach<BrushTool, LineTool, RectangleTool, OutlineTool, FillTool, SelectTool>();
}

} // namespace tiltbox::gui
