// Exporting boards for other people: as a web page, or as a worksheet and its key.
#pragma once

#include "gui/model/workspace.h"

class QWidget;

namespace tiltbox::gui {

/// The boards at these indices, each with the best solution found so far among its
/// paths.
Collection collectionToHandOut(const Workspace& workspace, const std::vector<int>& indices);
std::vector<int> allBoardsOf(const Document& document);

/// `selected` are the boards that are selected in the list.
void runWebPageDialog(QWidget* parent, Workspace& workspace, const std::vector<int>& selected);
void runWorksheetDialog(QWidget* parent, Workspace& workspace, const std::vector<int>& selected);

} // namespace tiltbox::gui
