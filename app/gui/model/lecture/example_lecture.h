// The lecture of the Examples menu, in the app's language.
#pragma once

#include "formats/collection.h"

namespace tiltbox::gui {

/// Each board's notes are a question that can also be answered on paper.
Collection exampleLecture();

} // namespace tiltbox::gui
