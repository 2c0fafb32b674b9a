// The manual, and the list of keyboard shortcuts.
#pragma once

#include <QList>
#include <QString>

class QAction;
class QMenuBar;
class QWidget;

namespace tiltbox::gui {

void showManual(QWidget* parent);
/// Commands that are in no menu, under a title.
using CommandGroup = std::pair<QString, QList<QAction*>>;
/// Read from the commands, so the list cannot fall behind them.
void showShortcuts(QWidget* parent, const QMenuBar& menuBar, const QList<CommandGroup>& otherCommands);

} // namespace tiltbox::gui
