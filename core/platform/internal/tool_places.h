// Where compilers are, and what they and the programs that they make need of this system.
#pragma once

#include <QFileInfo>
#include <QProcessEnvironment>

namespace tiltbox::platform {

/// A tool such as "g++" where its installer puts it without adding it to the PATH. Empty if it is not there.
QString findInstalledTool(const QString& name);
inline bool isVisualStudio(const QString& path) {
    return QFileInfo(path).baseName().toLower() == u"cl";
}
/// Adds what the tool at this path needs in order to run.
void prepareForTool(const QString& path, QProcessEnvironment& environment);

/// On Windows, MinGW and others can be trusted only with ASCII.
bool everyToolOpens(const QString& path);
/// Such a name for what exists at a path, if the system has one.
QString narrowPath(const QString& path);
/// The system's temporary folder, or else one that every tool opens.
QString folderForScratch();
/// What the tool at this path has printed.
QString messagesOf(const QString& path, const QByteArray& printed);
/// False where an ordinary user cannot make a symbolic link.
bool makeLink(const QString& target, const QString& link);
/// What a program has printed, as it would be on the judge's Linux.
QByteArray withJudgesLineEnds(QByteArray printed);

} // namespace tiltbox::platform
