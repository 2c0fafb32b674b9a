#include "formats/path_text.h"

#include "formats/internal/readers.h"
#include "formats/internal/run_length.h"
#include "puzzle/puzzle.h"

namespace tiltbox {

Path readPath(PuzzleKind kind, QStringView text) {
    if (text.size() > qsizetype{4} * kMaxPathLength)
        throw ProblemError(makeProblem(ProblemCode::PathTooLong, kMaxPathLength));
    QString compact = text.toString();
    compact.removeIf([](QChar character) { return isBlank(character) || QStringView(u",\"'").contains(character); });

    const bool hasWalks = puzzleOf(kind).hasWalks();
    const QStringView letters = hasWalks ? QStringView(u"udlrnswe") : QStringView(u"udlr↑↓←→");
    Path path;
    for (const QChar letter : expandRuns(compact, kMaxPathLength)) {
        const qsizetype index = letters.indexOf(letter.toLower());
        if (index < 0)
            throw ProblemError(makeProblem(ProblemCode::UnknownMove, path.size() + 1, QString(letter).toStdString(),
                                           hasWalks ? "n s w e N S W E" : "U D L R"));
        path.push_back({kDirections[index % 4], hasWalks && letter.isUpper()});
    }
    return path;
}

QString writeLurd(std::span<const Move> path) {
    QString text;
    for (const Move move : path)
        text += QLatin1Char((move.pushes ? "UDLR" : "udlr")[indexOf(move.direction)]);
    return text;
}

} // namespace tiltbox
