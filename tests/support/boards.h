// Boards drawn as text, and small helpers that most tests use.
#pragma once

#include "design/random_board.h"
#include "formats/formats.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"
#include "reference/crowded_boards.h"
#include "support/test_main.h"

#include <QTest>

namespace tiltbox::test {

/// Rows are separated by spaces.
inline Board boardOf(PuzzleKind kind, const QString& rows) {
    std::vector<std::string> list;
    for (const QString& row : rows.split(u' '))
        list.push_back(row.toStdString());
    return Board::fromRows(kind, list);
}

inline Board marbleBoard(const QString& rows) {
    return boardOf(PuzzleKind::Marbles, rows);
}

inline Board boxBoard(const QString& rows) {
    return boardOf(PuzzleKind::Boxes, rows);
}

inline QString rowsOf(const Board& board) {
    QStringList rows;
    for (const std::string& row : board.toRows())
        rows << QString::fromStdString(row);
    return rows.join(u' ');
}

/// "none" if it is not solved.
inline QString pathOf(const Board& board, const SearchResult& result) {
    return result.isSolved() ? QString::fromStdString(puzzleOf(board).lettersOf(result.path)) : "none";
}

inline Board anyClassicBoard(Random& random, PuzzleKind kind, int largestSide) {
    const int rows = random.between(4, largestSide);
    const int columns = random.between(4, largestSide);
    return randomClassicBoard(random, kind, rows, columns, random.between(0, 30));
}

/// A marble board whose search would take far longer than any test, and finds no solution.
inline Board endlessBoard() {
    Random random(7);
    Board board = randomBoard(random, PuzzleKind::Marbles, 30, 30, 20, std::vector(9, Piece::Blue));
    // No bound sees that this red never drops: it would have to stop behind the blue, in a column that they never
    // share.
    const Board corner = marbleBoard("RB.# #.## O.## #.## ####");
    for (const Position at : corner.area().positions())
        board.set(at, corner.at(at));
    return board;
}

/// A marble board that has a solution at once, and no proof in any time that a test has.
inline Board thirtyMarbles() {
    Random random(1);
    return reference::crowdedBoard(random, 20, 18, 12);
}

/// A room whose 53 pushes are proved at once, and whose moves are not proved in any time that a test has.
inline Board eightBoxes() {
    return boxBoard(
        "########## #S..#....# #.B.B.B..# #..B.B...# ###....### #..B..B..# #.B.#....# #....TTTT# #....TTTT# ##########");
}

/// 360 boxes, all but one on their targets, and room for the player to walk east and west.
inline Board crowdedBoard() {
    return boxBoard("S..BT" + QString(15, u'.') + ' ' + QString(20, u'.') + (' ' + QString(20, u'*')).repeated(18));
}

inline QByteArray documentOf(const QString& boxRows) {
    return writeDocument({.levels = {{boxBoard(boxRows)}}});
}

/// The boards of a text, separated by " / ", or why it cannot be read.
inline QString boardsIn(const QByteArray& text) {
    QStringList boards;
    try {
        for (const Level& level : readBoards(text).collection.levels)
            boards << rowsOf(level.board);
    } catch (const ProblemError& error) {
        return describe(error.problem());
    }
    return boards.join(" / ");
}

template <typename Work>
std::optional<Problem> problemOf(Work work) {
    try {
        work();
        return std::nullopt;
    } catch (const ProblemError& error) {
        return error.problem();
    }
}

} // namespace tiltbox::test
