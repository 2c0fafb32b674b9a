#include "board/transform.h"
#include "formats/internal/sokoban_captions.h"
#include "formats/internal/sokoban_rows.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QStringList>

#include "formats/internal/sokoban_paths.h"
#include <algorithm>

namespace tiltbox {
namespace {

/// Sokoban programs expect the player to be shut in, where Tiltbox takes the grid's edge for a wall.
bool needsWallRing(const Board& board) {
    return std::ranges::any_of(
        board.region(board.find(Piece::Player).front(), [](Cell cell) { return !cell.isWall(); }),
        [&board](Position at) { return board.area().isOnRim(at); });
}

QString usualRows(const Board& board) {
    QString text;
    for (int row = 0; row < board.rows(); ++row) {
        QString line;
        for (int column = 0; column < board.columns(); ++column)
            line += QLatin1Char(sokobanSymbolOf(board.at({row, column})));
        while (line.endsWith(u' '))
            line.chop(1);
        // A blank line would end the board.
        text += (line.isEmpty() ? QStringLiteral("-") : line) + u'\n';
    }
    return text;
}

/// Every floor cell is written out and every row closed by '|', so that the rows are a board whatever they hold.
QString spelledOutRows(const Board& board) {
    QString text;
    for (const Position at : board.area().positions()) {
        text += QLatin1Char(board.at(at).isFloor() ? '-' : sokobanSymbolOf(board.at(at)));
        if (at.column == board.columns() - 1)
            text += u"|\n";
    }
    return text;
}

QString sokobanRows(const Board& board, int number) {
    if (!puzzleOf(board).lacks(board).empty()) {
        // A reader knows a board by its walls and its player, and takes its size from them.
        const bool isPlainToSee = hasBorder(board) && board.count(Piece::Player) == 1 &&
                                  !board.at(board.find(Piece::Player).front()).has(Piece::Target);
        return isPlainToSee ? usualRows(board) : spelledOutRows(board);
    }
    if (!needsWallRing(board))
        return usualRows(board);
    if (!Board::isValidSize(board.rows() + 2, board.columns() + 2))
        throw ProblemError(sizeOutOfRange(board.rows() + 2, board.columns() + 2).onBoard(number));
    return usualRows(bordered(board));
}

QString field(const char* key, const QString& value) {
    return QLatin1String(key) + (value.isEmpty() ? ":" : ": ") +
           QString(value).replace(u'\r', u' ').replace(u'\n', u' ') + u'\n';
}

/// By the .sok specification a line that stands alone is the title of the board after it, so there are always two.
QString captionOf(const char* titleKey, const Details& details) {
    if ((details.title + details.author + details.notes).isEmpty())
        return {};
    QString text = field(titleKey, details.title) + field("Author", details.author);
    if (details.notes.isEmpty())
        return text;
    text += "Comment:\n";
    for (Lines lines(details.notes); !lines.atEnd(); lines.advance()) {
        const bool isMark = opensComment(lines.text()) || closesComment(lines.text());
        text += QLatin1String(isMark ? "; " : "") + lines.text().toString() + u'\n';
    }
    return text + "Comment-End:\n";
}

} // namespace

QByteArray writeSokobanText(const Collection& collection) {
    QStringList paragraphs;
    if (const QString header = captionOf("Collection", collection.details); !header.isEmpty())
        paragraphs << header;
    int number = 0;
    for (const Level& level : collection.levels) {
        const Board& board = level.board;

        ++number;
        if (!factsOf(board).hasSokobanText)
            throw ProblemError(makeProblem(ProblemCode::NotBoxes).onBoard(number));
        paragraphs << sokobanRows(board, number) + captionOf("Title", level.details);
        for (const KeptPath& path : level.paths)
            if (!path.moves.empty())
                paragraphs << writePath(board, path);
    }
    return paragraphs.join(u'\n').toUtf8();
}

} // namespace tiltbox
