// A search as two maps, one for each kind of piece that moves. The frontier is orange and earlier depths are cool; a
// number is the frontier's depth, or that at which the piece first came there; on the player's map it counts moves.
#pragma once

#include "gui/render/scene.h"
#include "learn/internal/frontier.h"
#include "search/result.h"

namespace tiltbox::gui {

struct ReachedState {
    State state;
    Cost cost;
};

struct Heatmaps {
    /// The piece that has to get somewhere comes first.
    std::array<Scene, 2> maps;
    /// The first few states of the frontier, or those of them that have the focus; and whether there are more.
    std::vector<ReachedState> listed;
    bool hasMoreToList = false;
};

/// What the maps are asked to show.
struct HeatmapQuery {
    int depth = 0;
    /// A piece on a cell. The other piece's map is narrowed to the states that have it there.
    std::optional<Token> focus;
    /// The number of the first row and column.
    int origin = 1;
};

/// "Where blue can be, with red at (3, 4)"
QString heatmapTitleOf(const Board& board, Piece piece, const HeatmapQuery& query);
/// What a number on a map is.
QString depthCaptionOf(const Board& board);

/// `start` is the board's own scene. The frontier is of a search by depth.
Heatmaps heatmapsOf(const Scene& start, const learn::Frontier& frontier, const HeatmapQuery& query);
/// A trace only counts states. So a focus needs `found`: some of the states of this depth that have it, or all.
Heatmaps heatmapsOf(const Scene& start, const Trace& trace, const HeatmapQuery& query,
                    std::span<const ReachedState> found = {});
/// The states of exactly this cost, in a search move by move: the player's walk spreads by a cell at each step.
Heatmaps heatmapsOfCost(const Scene& start, const learn::Frontier& frontier, Cost cost);

/// These cells in the colour of earlier depths.
std::shared_ptr<const Heat> earlierHeat(const Board& board, std::span<const Position> cells);

} // namespace tiltbox::gui
