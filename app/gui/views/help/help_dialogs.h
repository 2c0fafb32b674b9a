// The manual, and the list of keyboard shortcuts.
#pragma once

class QMenuBar;
class QWidget;

namespace tiltbox::gui {

void showManual(QWidget* parent);
/// Read from the menus, so the list cannot fall behind them.
void showShortcuts(QWidget* parent, const QMenuBar& menuBar);

} // namespace tiltbox::gui
