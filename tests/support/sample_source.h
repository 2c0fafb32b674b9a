#pragma once

#include "judge/internal/tools.h"

#include <QTest>

namespace tiltbox::test {

/// C that becomes the sample program with these faults, which is quicker than building that again.
inline QByteArray sourceWith(const QByteArray& faults) {
#ifdef Q_OS_WIN
    const QByteArray start = "#include <process.h>\nint main() { return _spawnl(_P_WAIT, ";
#else
    const QByteArray start = "#include <unistd.h>\nint main() { return execl(";
#endif
    return start + "\"" TILTBOX_SAMPLE_PROGRAM "\", \"sample\", \"" + faults + "\", (char*)0); }";
}

inline bool isInstalled(Language language) {
    try {
        return !builderOf(language, {}).isEmpty();
    } catch (const ProblemError&) {
        return false;
    }
}

} // namespace tiltbox::test

#define TILTBOX_NEEDS(language)                                                                                        \
    if (!isInstalled(language))                                                                                        \
    QSKIP("its compiler is not installed")
