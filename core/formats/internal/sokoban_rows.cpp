#include "formats/internal/sokoban_rows.h"

#include "board/internal/players.h"
#include "formats/internal/run_length.h"

#include <algorithm>

namespace tiltbox {
namespace {

constexpr qsizetype kLongestLine = qsizetype{kMaxSide} * (kMaxSide + 1);

Cell sokobanCell(char symbol) {
    switch (symbol) {
    case '#': return Cell(Piece::Wall);
    case 'p':
    case '@': return Cell(Piece::Player);
    case 'b':
    case '$': return Cell(Piece::Box);
    case '.': return Cell(Piece::Target);
    case 'B':
    case '*': return Cell(Piece::Target).with(Piece::Box);
    case 'P':
    case '+': return Cell(Piece::Target).with(Piece::Player);
    default: return {};
    }
}

} // namespace

char sokobanSymbolOf(Cell cell) {
    const auto symbol = std::ranges::find(kSokobanSymbols, cell, sokobanCell);
    return cell.isFloor() ? ' ' : *symbol;
}

QStringView withoutTrailingComment(QStringView row) {
    const qsizetype mark = row.indexOf(u';');
    return mark < 0 ? row : row.first(mark);
}

SokobanRows::SokobanRows(Quota& quota, int line) : m_quota(quota), m_level{.line = line} {
    quota.addBoard(line);
}

void SokobanRows::flag(const Problem& problem, int line) {
    if (!m_level.flaw)
        m_level.flaw = problem.onLine(line);
}

// A row's number would be read as a run length. Rows that are numbered have no other digit, and count one by one.
void SokobanRows::watchForRowNumbers(QStringView text, int line) {
    const auto isDigit = [](QChar at) { return at.isDigit(); };
    const qsizetype digits = std::ranges::find_if_not(text, isDigit) - text.begin();
    const bool isNumbered = digits > 0 && digits < 7 && std::ranges::none_of(text.sliced(digits), isDigit);
    const int number = isNumbered ? text.first(digits).toInt() : 0;
    const bool countsOn = m_numberedRows > 0 && std::abs(number - m_lastRowNumber) == 1 &&
                          (m_numberedRows == 1 || number - m_lastRowNumber == m_rowNumberStep);
    m_rowNumberStep = number - m_lastRowNumber;
    m_numberedRows = isNumbered ? (countsOn ? m_numberedRows : 0) + 1 : 0;
    m_lastRowNumber = number;
    // No run is of 0 or 1, and three in step at the top of a level, or under a heading, are no accident.
    const bool isFromTheTop = line - m_level.line <= 3;
    if ((m_numberedRows == 2 && number <= 2 && m_rowNumberStep == 1) || (m_numberedRows == 3 && isFromTheTop))
        m_level.flaw = makeProblem(ProblemCode::NumberedRows).onLine(line - m_numberedRows + 1);
}

void SokobanRows::add(QStringView text, int line) {
    appendLine(m_source, text);
    if (m_rows.size() > kMaxSide)
        return;
    text = withoutTrailingComment(text);
    watchForRowNumbers(text.trimmed(), line);
    // The side of a frame or of a table, for which an empty row would be read.
    if (text.trimmed().startsWith(u'|'))
        flag(unknownSymbol(u'|', text.indexOf(u'|') + 1, kSokobanSymbols), line);
    QString expanded;
    if (std::ranges::any_of(text, [](QChar character) { return character.isDigit() || character == u'('; })) {
        try {
            expanded = expandRuns(text, kLongestLine);
        } catch (const ProblemError& error) {
            flag(error.problem(), line);
            // The work done before the failure counts too, or a file of such lines could take minutes.
            m_quota.addCells(kLongestLine, line);
        }
        text = expanded;
    }
    while (!text.isEmpty() && (isBlank(text.back()) || text.back() == u'|'))
        text.chop(1);
    for (const QStringView row : text.tokenize(u'|')) {
        addRow(row, line);
        if (m_rows.size() > kMaxSide)
            break;
    }
}

void SokobanRows::addRow(QStringView row, int line) {
    while (!row.isEmpty() && isBlank(row.back()))
        row.chop(1);
    // A tab has no width that could be trusted, unless it indents every row alike.
    const qsizetype tabs = std::ranges::find_if(row, [](QChar at) { return at != u'\t'; }) - row.begin();
    if (std::exchange(m_tabIndent, tabs).value_or(tabs) != tabs)
        flag(unknownSymbol(u'\t', 1, kSokobanSymbols), line);
    row = row.sliced(tabs);
    m_quota.addCells(row.size(), line);
    std::string& symbols = m_rows.emplace_back(row.size(), ' ');
    for (qsizetype column = 0; column < row.size(); ++column) {
        const char symbol = row[column].toLatin1();
        if (kSokobanSymbols.find(symbol) != std::string_view::npos) {
            symbols[column] = symbol;
        } else if (symbol == '\t' || !isBlank(row[column])) {
            if (!m_level.flaw)
                flag(unknownSymbol(row[column], column + 1, kSokobanSymbols), line);
            symbols[column] = '#';
        }
    }
}

Level SokobanRows::finish() {
    std::size_t indent = std::string::npos;
    std::size_t width = 0;
    std::size_t counted = 0;
    for (const std::string& row : m_rows) {
        indent = std::min(indent, row.find_first_not_of(' '));
        width = std::max(width, row.size());
        counted += row.size();
    }
    const int rows = static_cast<int>(m_rows.size());
    const int columns = width == 0 ? 0 : static_cast<int>(width - indent);
    if (Board::isValidSize(rows, columns)) {
        m_quota.addCells(static_cast<qsizetype>(std::max(counted, m_rows.size() * columns) - counted), m_level.line);
        m_level.board = Board(PuzzleKind::Boxes, rows, columns);
        for (int row = 0; row < rows; ++row)
            for (std::size_t column = indent; column < m_rows[row].size(); ++column)
                m_level.board.set({row, static_cast<int>(column - indent)}, sokobanCell(m_rows[row][column]));
    } else {
        flag(sizeOutOfRange(rows, columns), m_level.line);
        m_level.board = Board(PuzzleKind::Boxes, 1, 1);
    }
    if (m_level.flaw) {
        m_level.details.notes = m_source;
        // So that a guess is never solved.
        removePlayers(m_level.board);
    }
    return std::move(m_level);
}

void requireOneSoundLevel(const Collection& collection) {
    const std::vector<Level>& levels = collection.levels;
    if (std::ranges::any_of(levels, [](const Level& level) { return !level.flaw; }))
        return;
    for (const Level& level : levels)
        if (level.flaw)
            throw ProblemError(*level.flaw);
}

} // namespace tiltbox
