// The editing tools. A tool turns the cells that a gesture passes into a board; the editor does the rest.
#pragma once

#include "board/board.h"

#include <QString>

#include <memory>

namespace tiltbox::gui {

/// Cells that were pasted or moved, and the board under them, which moving them on uncovers.
struct Floating {
    Board patch;
    Board beneath;
};

/// One press, drag and release.
struct Gesture {
    Board before;
    Board board;
    /// The piece to paint. With none, the gesture erases.
    std::optional<Piece> piece;
    Position start;
    Position last;
    std::optional<Area> selection;
    std::optional<Floating> floating;
    /// The undo step's name.
    QString action;
    /// Why the gesture, if it ends here, has not done what was asked. Else empty.
    QString refusal;
};

class Tool {
public:
    /// What a click on a cell is for.
    enum class Purpose : std::uint8_t { Paints, Selects };

    /// How the tool appears in the menu and the palette.
    struct Card {
        /// Names its action and its icon.
        const char* id;
        const char* key;
        QString name;
        QString hint;
    };

    virtual ~Tool() = default;
    virtual Card card() const = 0;
    virtual Purpose purpose() const { return Purpose::Paints; }
    /// Whether pressing on a piece picks it up.
    virtual bool movesPieces() const { return false; }

    virtual void press(Gesture& gesture) { drag(gesture, gesture.start); }
    /// `gesture.last` is still the cell before.
    virtual void drag(Gesture& /*gesture*/, Position /*to*/) {}
    virtual void release(Gesture& /*gesture*/) {}
};

/// Every tool, in the order of the menu.
std::vector<std::unique_ptr<Tool>> makeTools();

} // namespace tiltbox::gui
