#include "gui/puzzles/names.h"

#include "gui/base/words.h"
#include "gui/puzzles/puzzle_look.h"
#include "messages/messages.h"

namespace tiltbox::gui {

QString puzzleName(PuzzleKind kind) {
    return lookOf(kind).name();
}

QString pieceName(Piece piece) {
    return piece == Piece::Wall ? Text::tr("Wall") : lookOf(piece).name();
}

QString subjectName(const Board& board, Piece mover) {
    return lookOf(mover).subject(board.count(mover) > 1);
}

QString cellName(Position at, int origin) {
    // No line may break at its space.
    return QStringLiteral("(%1,\u00a0%2)").arg(at.row + origin).arg(at.column + origin);
}

QString cellContents(Cell cell) {
    const std::optional<Piece> top = cell.top();
    if (!top)
        return Text::tr("Floor");
    return cell == Cell(*top) ? pieceName(*top) : Text::tr("%1 on a target").arg(pieceName(*top));
}

QString stateInWords(const State& state, int origin) {
    constexpr std::size_t kMaxShown = 12;
    QStringList parts;
    if (!state.empty() && state.front().piece == Piece::Blue)
        parts << Text::tr("Red (dropped)");
    for (std::size_t index = 0; index < std::min(state.size(), kMaxShown); ++index) {
        const auto& [piece, at] = state[index];
        if (index == 0 || state[index - 1].piece != piece)
            parts << pieceName(piece);
        parts << cellName(at, origin);
    }
    return parts.isEmpty() ? Text::tr("No marbles left") : parts.join(u' ') + (state.size() > kMaxShown ? " …" : "");
}

QString stateCountInWords(std::uint64_t count) {
    return count == 1 ? Text::tr("1 state") : Text::tr("%1 states").arg(groupedDigits(count));
}

QString afterDepthInWords(PuzzleKind kind, int depth) {
    return depth == 0 ? Text::tr("Start") : Text::tr("After %1").arg(describeDepth(kind, depth));
}

} // namespace tiltbox::gui
