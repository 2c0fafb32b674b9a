#include "formats/formats.h"
#include "puzzle/internal/facts.h"
#include <QByteArrayList>

namespace tiltbox {

QByteArray writeJudgeText(std::span<const Board> boards) {
    std::string text;
    for (const Board& board : boards) {
        text += std::to_string(board.rows()) + ' ' + std::to_string(board.columns()) + '\n';
        for (const std::string& row : board.toRows())
            text += row + '\n';
        const bool endsRun = &board == &boards.back() || std::next(&board)->kind() != board.kind();
        if (endsRun)
            text += factsOf(board).terminator;
    }
    return QByteArray::fromStdString(text);
}

QByteArray writeJudgeText(const Collection& collection) {
    return writeJudgeText(boardsOf(collection));
}

QByteArray writeArrays(std::span<const Board> boards) {
    QByteArray text;
    for (const Board& board : boards) {
        QByteArrayList rows;
        for (const std::string& row : board.toRows()) {
            QByteArrayList cells;
            for (const char symbol : row)
                cells << '"' + QByteArray(1, symbol) + '"';
            rows << '[' + cells.join(',') + ']';
        }
        text += '[' + rows.join(',') + "]\n";
    }
    return text;
}

} // namespace tiltbox
