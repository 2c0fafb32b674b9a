// How the core and the window alike set numbers and sentences.
#pragma once

#include <QLocale>

namespace tiltbox {

inline QString groupedDigits(std::uint64_t number) {
    return QLocale(QLocale::English).toString(qulonglong{number});
}

/// "5 moves", with no word of pushes.
QString describeMoves(int moves);

/// The core's messages begin in lower case.
inline QString sentence(QString text) {
    if (!text.isEmpty())
        text.front() = text.front().toUpper();
    return text;
}

} // namespace tiltbox
