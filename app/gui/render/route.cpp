#include "gui/render/route.h"

#include "gui/render/lanes.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

/// More moves than this are never drawn at once.
constexpr int kMaxDrawnMoves = 1500;

RouteLine::Style styleOf(Piece piece, const Puzzle& puzzle) {
    if (piece == puzzle.movers().front())
        return RouteLine::Bold;
    return puzzle.hasWalks() ? RouteLine::Dotted : RouteLine::Thin;
}

/// Where there are walks, a piece's steps join up into one line. The player has none while pushing.
void addLines(std::vector<RouteLine>& lines, const Puzzle& puzzle, std::span<const Motion> motions, int end) {
    for (const Motion& motion : motions) {
        const RouteLine::Style style = styleOf(motion.piece, puzzle);
        if (style == RouteLine::Dotted && motions.size() > 1)
            continue;
        const QPointF from = pointOf(motion.from);
        const QPointF to = pointOf(motion.to);
        const auto last = std::ranges::find(lines.rbegin(), lines.rend(), style, &RouteLine::style);
        const bool goesOn = puzzle.hasWalks() && last != lines.rend() && last->corners.back() == from &&
                            (style == RouteLine::Bold || last->end == end - 1);
        if (!goesOn) {
            lines.push_back({motion.piece, style, {{from, to}}, end});
            continue;
        }
        QPolygonF& corners = last->corners;
        if (QPointF::dotProduct(from - corners[corners.size() - 2], to - from) > 0)
            corners.removeLast();
        corners << to;
        last->end = end;
    }
}

std::vector<RouteLine> linesOnCells(const PlayedPath& path, int begin, int end) {
    std::vector<RouteLine> lines;
    begin = std::max(begin, end - kMaxDrawnMoves);
    const std::unique_ptr<Game> game = path.gameAfter(begin);
    for (int move = begin; move < end; ++move)
        addLines(lines, puzzleOf(path.board()), game->play(path.moves()[move].direction).motions, move + 1);
    return lines;
}

} // namespace

std::vector<RouteLine> linesOfMove(const Board& board, std::span<const Motion> motions) {
    std::vector<RouteLine> lines;
    addLines(lines, puzzleOf(board), motions, 1);
    putInLanes(lines);
    return lines;
}

std::vector<RouteLine> linesOfMoves(const PlayedPath& path, int begin, int end) {
    std::vector<RouteLine> lines = linesOnCells(path, begin, end);
    putInLanes(lines);
    return lines;
}

Route::Route(PlayedPath path)
    : m_path(std::move(path)),
      m_hasSeveralBoxes(m_path.board().count(Piece::Box) > 1),
      m_legs(m_hasSeveralBoxes ? legsOf(m_path) : straightLegsOf(m_path)),
      m_wholeLines(wholeLines(false)) {
    m_isBoldOnly = m_wholeLines.empty();
    if (m_isBoldOnly)
        m_wholeLines = wholeLines(true);
}

int Route::legAfter(int moves) const {
    const auto leg = std::ranges::upper_bound(m_legs, moves, {}, &Leg::end);
    return static_cast<int>(std::min(leg - m_legs.begin(), std::ssize(m_legs) - 1));
}

std::vector<RouteLine> Route::linesOfLeg(int leg, int movesMade) const {
    // Only a very long walk is cut, and then to the part that comes next.
    const int end = std::min(m_legs[leg].end, std::max(m_legs[leg].begin, movesMade) + kMaxDrawnMoves / 2);
    std::vector<RouteLine> lines = linesOnCells(m_path, m_legs[leg].begin, end);
    if (puzzleOf(m_path.board()).hasWalks())
        return lines;
    // A tilt that leaves red where it is has its number on blue's line.
    const bool hasBold = std::ranges::count(lines, RouteLine::Bold, &RouteLine::style) > 0;
    for (RouteLine& line : lines)
        line.number = line.style == RouteLine::Bold || (!hasBold && &line == &lines.front()) ? leg + 1 : 0;
    return lines;
}

std::vector<RouteLine> Route::wholeLines(bool isBoldOnly) const {
    constexpr int kMaxLegsOfBoxes = 5;
    constexpr int kMaxNumbers = 40;
    const Board& board = m_path.board();
    if (m_path.length() > kMaxDrawnMoves || (m_hasSeveralBoxes && std::ssize(m_legs) > kMaxLegsOfBoxes))
        return {};
    std::vector<RouteLine> lines;
    for (int leg = 0; leg < std::ssize(m_legs); ++leg)
        for (RouteLine& line : linesOfLeg(leg, m_legs[leg].end))
            if (!isBoldOnly || line.style == RouteLine::Bold || line.number > 0)
                lines.push_back(std::move(line));

    // Where one box goes back the way that it came, numbers tell the order.
    std::vector<RouteLine> bold;
    std::ranges::copy_if(lines, std::back_inserter(bold),
                         [](const RouteLine& line) { return line.style == RouteLine::Bold; });
    if (puzzleOf(board).hasWalks() && !m_hasSeveralBoxes && putInLanes(bold) > 1)
        for (RouteLine& line : lines)
            line.number = line.style == RouteLine::Bold ? legAfter(line.end - 1) + 1 : 0;

    const int floor = board.openCellCount();
    const auto numbers = std::ranges::count_if(lines, [](const RouteLine& line) { return line.number > 0; });
    const bool isCrowded = numbers > std::clamp(floor / 3, 12, kMaxNumbers) ||
                           std::ssize(lines) > std::max(isBoldOnly ? 16 : 12, floor / 3) ||
                           (numbers > 0 && numbers > 2 * std::ssize(m_legs));
    if (isCrowded || putInLanes(lines) > (isBoldOnly ? 4 : 3))
        return {};
    placeNumbers(lines, board);
    return lines;
}

Scene Route::sceneAt(Scene start, double time) const {
    Scene scene = std::move(start);
    if (m_legs.empty())
        return scene;
    if (time > 0)
        scene.sprites = spritesAt(m_path, time);

    const auto made = static_cast<int>(time);
    const int leg = legAfter(made);
    if (m_isBoldOnly) {
        scene.route = linesOfLeg(leg, made);
        // What the whole route has already is not drawn twice, and many arrows of one tilt need no number.
        std::erase_if(scene.route, [this](const RouteLine& line) {
            return isDrawnWhole() && (line.style == RouteLine::Bold || line.number > 0);
        });
        for (RouteLine& line : scene.route)
            line.number = scene.route.size() > 4 ? 0 : line.number;
        putInLanes(scene.route);
        for (RouteLine& line : scene.route)
            keepClearOf(line, m_wholeLines);
        placeNumbers(scene.route, scene.board);
    }
    if (m_hasSeveralBoxes && std::ranges::count(scene.sprites, pointOf(m_legs[leg].from), &Sprite::at) > 0 &&
        m_legs[leg].depth > 0 && made < m_path.length())
        scene.highlights = {m_legs[leg].from};
    scene.route.insert(scene.route.end(), m_wholeLines.begin(), m_wholeLines.end());
    for (RouteLine& line : scene.route)
        line.isPast = line.end <= made;
    return scene;
}

} // namespace tiltbox::gui
