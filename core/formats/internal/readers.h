// One reader a format, and what they share.
#pragma once

#include "formats/formats.h"

#include <QStringDecoder>

namespace tiltbox {

Collection readJudgeText(QStringView text, std::optional<PuzzleKind> likelyPuzzle);
Collection readDocument(const QByteArray& json);
Collection readSlc(const QByteArray& xml);
bool isSokobanText(QStringView text);
Collection readSokobanText(QStringView text);

/// What documents and problem files have in common. `latest` is the last version that can be read.
QJsonObject readJsonObject(const QByteArray& json);
qint64 checkedVersion(const QJsonObject& root, int latest);
PuzzleKind puzzleNamed(const QString& name);

/// For UTF-8, or what the byte-order mark says.
inline QStringDecoder decoderFor(QByteArrayView bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
}

/// Of JSON, XML and run-length brackets.
inline constexpr int kMaxNesting = 32;

/// Counts what a file has asked for. Run lengths and ragged rows let a small file ask for a great deal.
class Quota {
public:
    void addBoard(int line) {
        if (++m_boards > kMaxBoards)
            throw ProblemError(makeProblem(ProblemCode::TooManyBoards, kMaxBoards).onLine(line));
    }
    void addCells(qsizetype cells, int line) {
        m_cells += cells;
        if (m_cells > kMaxFileBytes)
            throw ProblemError(makeProblem(ProblemCode::TooManyCells, kMaxFileBytes).onLine(line));
    }

private:
    int m_boards = 0;
    qsizetype m_cells = 0;
};

/// Walks the lines of a text, whichever way they end, without copying or splitting it. Copies walk on their own.
class Lines {
public:
    explicit Lines(QStringView text) : m_rest(text) { advance(); }

    bool atEnd() const { return m_atEnd; }
    QStringView text() const { return m_line; }
    int number() const { return m_number; }

    void advance() {
        m_atEnd = m_rest.isEmpty();
        qsizetype end = 0;
        while (end < m_rest.size() && m_rest[end] != u'\n' && m_rest[end] != u'\r')
            ++end;
        m_line = m_rest.first(end);
        const bool isCrLf = end + 1 < m_rest.size() && m_rest[end] == u'\r' && m_rest[end + 1] == u'\n';
        m_rest = m_rest.sliced(std::min(m_rest.size(), end + (isCrLf ? 2 : 1)));
        m_number += m_atEnd ? 0 : 1;
    }

private:
    QStringView m_rest;
    QStringView m_line;
    int m_number = 0;
    bool m_atEnd = false;
};

/// White space, and the invisible characters that come with text copied from a web page or joined from files.
inline bool isBlank(QChar character) {
    return character.isSpace() || character == u'\u200B' || character == u'\uFEFF';
}

inline bool isBlank(QStringView line) {
    return std::ranges::all_of(line, [](QChar character) { return isBlank(character); });
}

inline void appendLine(QString& text, QStringView line) {
    if (!text.isEmpty() && !line.isEmpty())
        text += u'\n';
    text += line;
}

/// "U D L R", for a message.
std::string spacedOut(std::string_view letters);
/// `column` counts from 1. Control characters are shown by number.
Problem unknownSymbol(QChar symbol, qsizetype column, std::string_view expected);
Problem sizeOutOfRange(qint64 rows, qint64 columns);

} // namespace tiltbox
