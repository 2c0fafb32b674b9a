// Any recorded search at one of its steps, as heat: the states of its queue are orange, and those that it has taken
// are cool. A number is the least cost of those states; for A* it is their least f.
#pragma once

#include "gui/render/heatmaps.h"

namespace tiltbox::gui {

/// A map for each kind of piece that moves; the one that has to get somewhere comes first. The query's depth is unused.
std::vector<Scene> queueMapsOf(const learn::RecordedSearch& search, int step, const HeatmapQuery& query);

/// The one map of a search line by line, which is of the piece that moves at every step. For the player, it has the
/// states whose boxes are as `shown` has them.
std::shared_ptr<const Heat> queueHeat(const learn::RecordedSearch& search, int step, const State& shown);

} // namespace tiltbox::gui
