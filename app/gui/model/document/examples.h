// The board of a first start and those of the Examples menu, in the app's language.
#pragma once

#include "formats/collection.h"

namespace tiltbox::gui {

Collection firstDocument();
Collection examples();
/// The rows are separated by spaces.
Level example(PuzzleKind kind, const QString& title, const QString& question, const QString& answer, const char* rows);

} // namespace tiltbox::gui
