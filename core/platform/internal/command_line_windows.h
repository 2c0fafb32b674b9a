// Windows hands a program one line, which the program itself splits into arguments.
#pragma once

#include <QProcessEnvironment>

namespace tiltbox::platform {

struct CommandLine {
    /// For a batch file this is cmd.exe.
    QString program;
    QString line;
};

/// Every word arrives as it is, even at a batch file such as Kotlin's compiler. That needs a variable, which is added.
CommandLine commandLineOf(QStringList command, QProcessEnvironment& environment);

} // namespace tiltbox::platform
