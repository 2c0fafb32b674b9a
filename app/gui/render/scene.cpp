#include "gui/render/scene.h"

#include "gui/puzzles/puzzle_look.h"
#include "puzzle/puzzle.h"

#include <QEasingCurve>

#include <QLineF>
#include <cmath>
#include <set>

namespace tiltbox::gui {
namespace {

int lengthOf(const Motion& motion) {
    return (pointOf(motion.to) - pointOf(motion.from)).toPoint().manhattanLength();
}

/// All pieces of a move go at one speed, so that none overtakes another; a marble then takes a cell's time to sink.
double cellsCovered(const Turn& turn, double share, bool rolls) {
    int longest = 1;
    for (const Motion& motion : turn.motions)
        longest = std::max(longest, lengthOf(motion) + (motion.drops ? 1 : 0));
    return longest * (rolls ? QEasingCurve(QEasingCurve::InOutSine).valueForProgress(share) : share);
}

Sprite spriteDuring(const Motion& motion, double covered, bool rolls) {
    const double progress = std::min(1.0, covered / lengthOf(motion));
    Sprite sprite{motion.piece, QLineF(pointOf(motion.from), pointOf(motion.to)).pointAt(progress)};
    if (rolls)
        sprite.turn = 360 * progress * (motion.to < motion.from ? -1 : 1);
    if (motion.drops) {
        const double sunk = std::clamp(covered - lengthOf(motion), 0.0, 1.0);
        sprite.scale = 1 - 0.6 * sunk;
        sprite.opacity = 1 - 0.4 * sunk;
    }
    return sprite;
}

} // namespace

Scene sceneOf(const Board& board) {
    return {.board = board, .outside = puzzleOf(board).outside(board), .sprites = spritesOf(stateOf(board))};
}

std::vector<Sprite> spritesOf(const State& state) {
    std::vector<Sprite> sprites;
    for (const Token& token : state)
        sprites.push_back({token.piece, pointOf(token.at)});
    return sprites;
}

std::vector<Sprite> spritesAt(const PlayedPath& path, double time) {
    const int current = std::min(static_cast<int>(std::ceil(time)), path.length()) - 1;
    if (current < 0)
        return spritesOf(path.start());

    const std::unique_ptr<Game> game = path.gameAfter(current);
    State standing = game->state();
    const Turn& turn = game->play(path.moves()[current].direction);
    std::set<Position> moving;
    for (const Motion& motion : turn.motions)
        moving.insert(motion.from);
    std::erase_if(standing, [&moving](const Token& token) { return moving.contains(token.at); });

    std::vector<Sprite> sprites = spritesOf(standing);
    const bool rolls = lookOf(path.board().kind()).timing.rolls;
    const double covered = cellsCovered(turn, std::min(1.0, time - current), rolls);
    for (const Motion& motion : turn.motions)
        sprites.push_back(spriteDuring(motion, covered, rolls));
    return sprites;
}

} // namespace tiltbox::gui
