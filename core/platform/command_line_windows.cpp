#include "platform/internal/command_line_windows.h"

#include <QDir>
#include <QRegularExpression>

namespace tiltbox::platform {
namespace {

/// Backslashes are ordinary except before a quote, where they are halved.
QString quoted(QString word, const QString& escapedQuote) {
    static const QRegularExpression slashesBeforeAQuote(R"((\\+)(?="|\z))");
    return u'"' + word.replace(slashesBeforeAQuote, R"(\1\1)").replace(u'"', escapedQuote) + u'"';
}

} // namespace

CommandLine commandLineOf(QStringList command, QProcessEnvironment& environment) {
    command.front() = QDir::toNativeSeparators(command.front());
    const QString program = command.front();
    if (!QStringList{"bat", "cmd"}.contains(QFileInfo(program).suffix().toLower())) {
        static const QRegularExpression plainWord(R"(\A[^\s"*?]+\z)");
        for (QString& word : command)
            word = plainWord.match(word).hasMatch() ? word : quoted(word, R"(\")");
        return {program, command.join(u' ')};
    }
    // Inside quotes cmd heeds only a line's end and %NAME%, so a % comes from a variable, whose value is not read
    // again.
    environment.insert("TILTBOX_PERCENT", "%");
    static const QRegularExpression plainWord(R"(\A[\w./:\\+-]+\z)");
    for (QString& word : command)
        if (!plainWord.match(word).hasMatch())
            word = quoted(word, R"("")").replace(u'%', "%TILTBOX_PERCENT%").replace(u'\n', u' ').remove(u'\r');
    const QString shell = qEnvironmentVariable("SystemRoot") + R"(\System32\cmd.exe)";
    return {shell, R"(cmd.exe /d /v:off /s /c ")" + command.join(u' ') + u'"'};
}

} // namespace tiltbox::platform
