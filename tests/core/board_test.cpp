#include "board/painting.h"
#include "board/transform.h"
#include "support/boards.h"

namespace tiltbox::test {

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void refusesSizesOutOfRange() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Board(PuzzleKind::Boxes, 0, 3));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Board(PuzzleKind::Boxes, 3, 251));
        QCOMPARE(bordered(Board(PuzzleKind::Boxes, 249, 3)).rows(), 249);
        QCOMPARE(rowsOf(withoutRow(boxBoard("SBT"), 0)), "SBT");
    }

    void wallPassesOverPiecesAndPlayerMoves() {
        Board board = boxBoard("SB.T");
        for (const Position at : board.area().positions())
            paint(board, at, Piece::Wall);
        QCOMPARE(rowsOf(board), "SB#T");
        paint(board, {0, 3}, Piece::Player);
        QCOMPARE(rowsOf(board), ".B#+");
    }

    void erasingTakesTheBoxBeforeItsTarget() {
        Board board = boxBoard("*");
        erase(board, {0, 0});
        QCOMPARE(rowsOf(board), "T");
        erase(board, {0, 0});
        QCOMPARE(rowsOf(board), ".");
    }

    void movingAPieceDestroysNothing() {
        Board board = boxBoard("B#ST");
        QVERIFY(!movePiece(board, {0, 0}, {0, 1}));
        QVERIFY(!movePiece(board, {0, 0}, {0, 2}));
        QVERIFY(movePiece(board, {0, 0}, {0, 3}));
        QCOMPARE(rowsOf(board), ".#S*");
        Board twins = boxBoard("BB");
        QVERIFY(!movePiece(twins, {0, 0}, {0, 1}));
    }

    void borderFollowsAResize() {
        const Board board = marbleBoard("#### #RO# ####");
        QCOMPARE(rowsOf(resized(board, {0, 0, 4, 5})), "##### #RO.# #...# #####");
        QCOMPARE(rowsOf(resized(board, {0, 0, 3, 3})), "### #RO ###");
        QCOMPARE(rowsOf(withColumnInserted(board, 2)), "##### #R.O# #####");
        QCOMPARE(rowsOf(resized(boxBoard("SB"), {-1, 0, 2, 2})), ".. SB");
    }

    void turnsMirrorsAndTrims() {
        const Board board = boxBoard("SB# ..T");
        QCOMPARE(rowsOf(rotatedClockwise(board)), ".S .B T#");
        QCOMPARE(rotatedAnticlockwise(rotatedClockwise(board)), board);
        QCOMPARE(rowsOf(mirroredLeftRight(board)), "#BS T..");
        QCOMPARE(rowsOf(mirroredTopBottom(board)), "..T SB#");
        QCOMPARE(trimmed(bordered(bordered(board))), bordered(board));
    }

    void lineSkipsNoCell() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Position from = random.cellIn({-9, -9, 30, 30});
            const Position to = random.cellIn({-9, -9, 30, 30});
            const std::vector<Position> line = lineBetween(from, to);
            QVERIFY(line.front() == from && line.back() == to);
            for (std::size_t index = 1; index < line.size(); ++index)
                QVERIFY((Area{-1, -1, 3, 3}.contains(line[index] - line[index - 1])));
        }
    }
};

TILTBOX_TEST(BoardTest);

} // namespace tiltbox::test

#include "board_test.moc"
