// Questions and messages. All text is shown as plain text.
#pragma once

#include <QStringList>

class QWidget;

namespace tiltbox::gui {

void showError(QWidget* parent, const QString& headline, const QString& cause);
void showReport(QWidget* parent, const QString& headline, const QStringList& lines);
/// The index of the chosen answer. The first is the default; the last is what Esc gives.
int askChoice(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);

// Each gives an empty path if it is cancelled, and starts in the folder that was used last.
QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters);
QStringList askOpenPaths(QWidget* parent, const QString& title);
/// A name typed with no ending gets the one of the chosen filter.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters);
QString askFolder(QWidget* parent, const QString& title);

/// Writes the file, or says why that failed.
bool saveOrExplain(QWidget* parent, const QString& path, const std::function<QByteArray()>& content);

} // namespace tiltbox::gui
