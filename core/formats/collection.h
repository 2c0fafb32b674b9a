// What a file holds: boards, with the words that go with them.
#pragma once

#include "board/problem.h"
#include "board/state.h"

#include <QJsonObject>
#include <QString>
#include <QStringList>

namespace tiltbox {

struct Details {
    QString title;
    QString author;
    QString notes;
    /// The keys of a document or a board that Tiltbox does not know. They are written back as they were.
    QJsonObject otherKeys;
    /// Of a document: a problem of the user's own, as a problem file has it. Empty if there is none.
    QJsonObject problem;
    /// Of a document: the paths of the wrong solutions for its problem package, from the document's own folder.
    QStringList wrongSolutions;
    /// Of a board: whether a problem package's statement shows it.
    bool isSample = false;
    /// Of a board: the answer to the question in its notes.
    QString answer;
    /// Of a board: how the window shows it in a lecture, as the document has it. Empty if it has no scene.
    QJsonObject scene;

    bool operator==(const Details&) const = default;
};

/// A path that is saved with a board. It need not win, or even keep to the rules: play it before believing it.
struct KeptPath {
    QString title;
    Path moves;
    /// As in `Details`.
    QJsonObject otherKeys;
    bool operator==(const KeptPath&) const = default;
};

struct Level {
    Board board;
    Details details;
    /// Set if part of the level could not be read. The notes then hold its text, and the board is a guess with no
    /// player, so that it stays unfinished in whatever format it is saved.
    std::optional<Problem> flaw;
    /// Where it begins in its file; 0 if unknown.
    int line = 0;
    std::vector<KeptPath> paths;

    bool operator==(const Level& other) const {
        return board == other.board && details == other.details && paths == other.paths;
    }
};

struct Collection {
    Details details;
    std::vector<Level> levels;
    bool operator==(const Collection&) const = default;
};

/// As `SearchOptions::knownPaths` takes them.
inline std::vector<Path> pathsOf(const Level& level) {
    std::vector<Path> paths;
    paths.reserve(level.paths.size());
    for (const KeptPath& path : level.paths)
        paths.push_back(path.moves);
    return paths;
}

inline std::vector<Board> boardsOf(const Collection& collection) {
    std::vector<Board> boards;
    boards.reserve(collection.levels.size());
    for (const Level& level : collection.levels)
        boards.push_back(level.board);
    return boards;
}

} // namespace tiltbox
