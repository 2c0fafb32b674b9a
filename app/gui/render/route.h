// A path as it is drawn on the board: all of it where that can be read, and else one leg at a time.
#pragma once

#include "gui/render/scene.h"
#include "puzzle/internal/legs.h"

namespace tiltbox::gui {

class Route {
public:
    explicit Route(PlayedPath path);

    const PlayedPath& path() const { return m_path; }
    /// With several boxes a leg follows one box round its corners. With one box it is a straight run of pushes.
    const std::vector<Leg>& legs() const { return m_legs; }
    bool hasSeveralBoxes() const { return m_hasSeveralBoxes; }
    /// The leg that goes on after so many moves; at the end, the last.
    int legAfter(int moves) const;
    bool isDrawnWhole() const { return !m_wholeLines.empty(); }

    /// Adds the lines to a scene of the board, and moves its pieces on by `time` moves.
    Scene sceneAt(Scene start, double time) const;

private:
    /// The lines of all legs, or of them the bold ones alone. None if they would be a tangle.
    std::vector<RouteLine> wholeLines(bool isBoldOnly) const;
    std::vector<RouteLine> linesOfLeg(int leg, int movesMade) const;

    PlayedPath m_path;
    bool m_hasSeveralBoxes;
    std::vector<Leg> m_legs;
    std::vector<RouteLine> m_wholeLines;
    bool m_isBoldOnly = false;
};

/// The lines of one move, or of the moves from `begin` up to `end`; in lanes.
std::vector<RouteLine> linesOfMove(const Board& board, std::span<const Motion> motions);
std::vector<RouteLine> linesOfMoves(const PlayedPath& path, int begin, int end);

} // namespace tiltbox::gui
