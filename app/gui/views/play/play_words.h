// How a game stands, in a sentence that gives away no more than has been asked for.
#pragma once

#include "gui/model/workspace.h"

namespace tiltbox::gui {

/// There must be a game.
std::pair<QString, Tone> standingOfGame(const Workspace& workspace);
/// Why the position is lost, if that is to be shown. With the answer hidden, only what can be seen on the board is.
const Reason* evidentLossOf(const Workspace& workspace);
/// Whether the player has been told that the moves so far have lost the game.
bool isKnownToBeStuck(const Workspace& workspace);

} // namespace tiltbox::gui
