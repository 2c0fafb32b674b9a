// Changes to the process's surroundings that end with the test, however that ends.
#pragma once

#include "formats/files.h"
#include "platform/platform.h"

#include <QDir>
#include <QScopeGuard>

namespace tiltbox::test {

[[nodiscard]] inline auto withVariable(const char* name, const QString& value) {
    const QByteArray before = qgetenv(name);
    qputenv(name, value.toLocal8Bit());
    return qScopeGuard([=] { before.isNull() ? qunsetenv(name) : qputenv(name, before); });
}

[[nodiscard]] inline auto inFolder(const QString& folder) {
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder);
    return qScopeGuard([before] { QDir::setCurrent(before); });
}

/// Makes a program that prints `says` and then its arguments, and exits with `code`. Gives its path.
inline QString makeStandIn(const QString& pathWithoutEnding, int code, const QString& says = {}) {
    QDir().mkpath(QFileInfo(pathWithoutEnding).path());
    writeFile(pathWithoutEnding + ".says", QByteArray::number(code) + '\n' + says.toUtf8());
    QString path = platform::executableName(pathWithoutEnding);
    QFile::copy(TILTBOX_SAMPLE_TOOL, path);
    return path;
}

} // namespace tiltbox::test
