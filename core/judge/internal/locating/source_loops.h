// Where the loops of a source file are. It reads braces or indentation, and understands nothing else.
#pragma once

#include "judge/program.h"

namespace tiltbox {

struct SourceLoop {
    /// From 1.
    int firstLine = 0;
    int lastLine = 0;
    /// Whether only its condition ends it, as with `while`; and not a count, or the end of a list.
    bool isOpenEnded = false;

    bool contains(int line) const { return firstLine <= line && line <= lastLine; }
    bool operator==(const SourceLoop&) const = default;
};

/// In the order of the source, so an outer loop comes before those inside it.
std::vector<SourceLoop> loopsIn(const QString& source, Language language);

} // namespace tiltbox
