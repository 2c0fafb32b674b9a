// The standard streams, as plain bytes on every system: lines end in LF, and text is UTF-8.
#pragma once

#include <QByteArray>

#include <cstdio>
#include <optional>

namespace tiltbox::platform {

/// To `stdout` or `stderr`.
void writeTo(std::FILE* stream, QByteArrayView bytes);
/// False for a program that was started from an icon on Windows.
bool hasErrorOutput();

/// All that is typed, if standard input is a terminal that gives no UTF-8 of itself. Otherwise read `stdin`.
std::optional<QByteArray> readTypedInput();

} // namespace tiltbox::platform
