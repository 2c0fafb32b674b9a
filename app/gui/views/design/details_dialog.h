// The title, author and notes of the open board and of the document.
#pragma once

#include "gui/model/document/document.h"

class QWidget;

namespace tiltbox::gui {

void runDetailsDialog(QWidget* parent, Document& document);

} // namespace tiltbox::gui
