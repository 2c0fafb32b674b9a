// The view as a picture or a film, and on the clipboard.
#pragma once

#include "gui/model/workspace.h"
#include "gui/transfer/film.h"

namespace tiltbox::gui {

/// What the window shows now.
Picture currentPicture(const Workspace& workspace);
/// An answer with the window's view, heatmap and theme.
Film currentFilm(const Workspace& workspace, const Answer& answer);

void copyPicture(Workspace& workspace, bool asSvg);

} // namespace tiltbox::gui
