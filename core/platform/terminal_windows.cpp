// A console is read and written in UTF-16. Changing its code page instead would clear a Korean one, and outlast us.
#include "platform/internal/terminal.h"

#include "platform/platform.h"

#include <array>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace tiltbox::platform {
namespace {

HANDLE standardHandle(DWORD stream) {
    [[maybe_unused]] static const BOOL isPrepared = [] {
        for (std::FILE* each : {stdin, stdout, stderr})
            if (_fileno(each) >= 0)
                _setmode(_fileno(each), _O_BINARY);
        // A program with windows gets no console unless it asks for that of its parent.
        return AttachConsole(ATTACH_PARENT_PROCESS);
    }();
    return GetStdHandle(stream);
}

bool isConsole(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != FALSE;
}

} // namespace

bool isErrorOutputATerminal() {
    return isConsole(GetStdHandle(STD_ERROR_HANDLE));
}

bool hasErrorOutput() {
    return GetFileType(standardHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

void writeTo(std::FILE* stream, QByteArrayView bytes) {
    HANDLE handle = standardHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (isConsole(handle)) {
        const std::wstring text = QString::fromUtf8(bytes).replace("\n", "\r\n").toStdWString();
        DWORD written = 0;
        WriteConsoleW(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
    } else if (!bytes.isEmpty()) {
        std::fwrite(bytes.data(), 1, bytes.size(), stream);
    }
}

std::optional<QByteArray> readTypedInput() {
    constexpr QChar kCtrlZ(0x1a);
    HANDLE handle = standardHandle(STD_INPUT_HANDLE);
    if (!isConsole(handle))
        return std::nullopt;
    QString text;
    std::array<wchar_t, 4096> line{};
    DWORD count = 0;
    while (!text.contains(kCtrlZ) && ReadConsoleW(handle, line.data(), DWORD{line.size()}, &count, nullptr) &&
           count > 0)
        text += QString::fromWCharArray(line.data(), count);
    return text.section(kCtrlZ, 0, 0).remove(u'\r').toUtf8();
}

} // namespace tiltbox::platform
