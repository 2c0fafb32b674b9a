// Sokoban rows to a level and back, shared by Sokoban text and `.slc`.
#pragma once

#include "formats/internal/readers.h"

namespace tiltbox {

inline constexpr std::string_view kSokobanSymbols = "#@$.*+-_pPbB";

char sokobanSymbolOf(Cell cell);

/// Without a comment that follows it on the line.
QStringView withoutTrailingComment(QStringView row);

/// Gathers one level's rows. What cannot be read becomes the level's flaw, so that its neighbours still open.
class SokobanRows {
public:
    SokobanRows(Quota& quota, int line);

    /// One line of the file: a row, or several, perhaps run-length encoded.
    void add(QStringView text, int line);
    /// Only the `flaw` and, for a flawed level, the `notes` are set besides the board.
    Level finish();

private:
    void addRow(QStringView row, int line);
    void watchForRowNumbers(QStringView text, int line);
    void flag(const Problem& problem, int line);

    Quota& m_quota;
    Level m_level;
    /// Blanks are ' ', floor that was spelled out is '-'.
    std::vector<std::string> m_rows;
    QString m_source;
    std::optional<qsizetype> m_tabIndent;
    int m_numberedRows = 0;
    int m_lastRowNumber = 0;
    int m_rowNumberStep = 0;
};

/// Throws the first flaw if no level at all could be read.
void requireOneSoundLevel(const Collection& collection);

} // namespace tiltbox
