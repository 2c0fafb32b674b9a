#include "cli/console.h"

#include "platform/internal/terminal.h"
#include "platform/platform.h"

#include <cstdio>
#include <mutex>

namespace tiltbox::cli {
namespace {

std::mutex progressLock;
qsizetype progressWidth = 0;

/// Spaces clear the line, for a Windows console knows no escape codes unless it is told to.
void replaceProgress(const QString& text) {
    const std::scoped_lock lock(progressLock);
    if (const qsizetype width = std::exchange(progressWidth, text.size()); width > 0)
        platform::writeTo(stderr, '\r' + QByteArray(width, ' ') + '\r');
    platform::writeTo(stderr, text.toUtf8());
}

} // namespace

void print(QByteArrayView bytes) {
    replaceProgress({});
    platform::writeTo(stdout, bytes);
}

void printMessage(const QString& message) {
    replaceProgress({});
    std::fflush(stdout);
    platform::writeTo(stderr, message.toUtf8() + '\n');
}

bool showsProgress() {
    static const bool isTerminal = platform::isErrorOutputATerminal();
    return isTerminal;
}

void showProgress(const QString& text) {
    if (showsProgress())
        replaceProgress(text);
}

QString printable(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    return text;
}

void flushOutput() {
    std::fflush(stdout);
}

bool finishOutput() {
    replaceProgress({});
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

} // namespace tiltbox::cli
