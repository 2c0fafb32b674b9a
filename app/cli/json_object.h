// A JSON object whose keys keep their order. QJsonObject would sort them.
#pragma once

#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tiltbox::cli {

inline QByteArray jsonText(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

class JsonObject {
public:
    void add(const char* key, const QByteArray& json) { m_members << '"' + QByteArray(key) + "\":" + json; }
    /// Its length in the puzzle's units, and its letters.
    void addSolution(const Board& board, const Path& path) {
        const PuzzleFacts& facts = factsOf(board);
        const Cost cost = puzzleOf(board).costOf(path);
        add(facts.depthUnit.key, QByteArray::number(cost.depth));
        if (facts.movesUnit)
            add(facts.movesUnit->key, QByteArray::number(cost.moves));
        add("path", jsonText(QString::fromStdString(puzzleOf(board).lettersOf(path))));
    }
    QByteArray text() const { return '{' + m_members.join(',') + '}'; }

private:
    QByteArrayList m_members;
};

} // namespace tiltbox::cli
