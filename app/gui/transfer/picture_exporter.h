// The view as a picture or an animation, to a file or the clipboard.
#pragma once

#include "gui/model/workspace.h"
#include "gui/transfer/film.h"

namespace tiltbox::gui {

/// What the window shows now.
Picture currentPicture(const Workspace& workspace);
/// An answer with the window's view, heatmap and theme.
Film currentFilm(const Workspace& workspace, const Answer& answer);

void copyPicture(Workspace& workspace, bool asSvg);
/// The solution or the growing search, in the chosen view and with the chosen heatmap. In a lesson the search is the
/// lesson.
void exportAnimation(QWidget* parent, Workspace& workspace, bool ofSearch);

} // namespace tiltbox::gui
