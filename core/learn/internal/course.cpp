#include "learn/internal/course.h"

#include "board/internal/per_puzzle.h"
#include "learn/internal/algorithms.h"
#include "learn/internal/plain_maze.h"

#include <QCoreApplication>

#include <algorithm>

namespace tiltbox::learn {

const Course& courseOf(PuzzleKind kind) {
    return PerPuzzle(marbleCourse, boxCourse)[kind]();
}

const Course& courseOf(const Board& board) {
    return isPlainMaze(board) ? mazeCourse() : courseOf(board.kind());
}

std::span<const Algorithm* const> allAlgorithms() {
    static constexpr std::array all{&kBreadthFirst, &kDepthFirst, &kAStar, &kDijkstra, &kZeroOne, &kBidirectional};
    return all;
}

const Algorithm* findAlgorithm(const Course& course, std::string_view id) {
    const auto found = std::ranges::find(course.algorithms, id, &Algorithm::id);
    return found == course.algorithms.end() ? nullptr : *found;
}

std::vector<CodeLine> pseudocodeOf(const Course& course, const Algorithm& algorithm) {
    std::vector<CodeLine> lines;
    for (CodeLine line : course.code) {
        if (const auto own = std::ranges::find(algorithm.code, line.line, &CodeLine::line); own != algorithm.code.end())
            line.text = own->text;
        else if (line.line == Line::Seen && algorithm.findsCheaperWays())
            line.text = course.seenAsCheaply;
        if (line.text)
            lines.push_back(line);
    }
    return lines;
}

const char* queueNameOf(QueueOrder order) {
    switch (order) {
    case QueueOrder::Oldest: return QT_TRANSLATE_NOOP("Learn", "queue");
    case QueueOrder::Newest: return QT_TRANSLATE_NOOP("Learn", "stack");
    case QueueOrder::WalksFirst: return QT_TRANSLATE_NOOP("Learn", "deque");
    default: return QT_TRANSLATE_NOOP("Learn", "heap");
    }
}

Line lineOf(EventKind kind) {
    switch (kind) {
    case EventKind::Started: return Line::Start;
    case EventKind::NothingRead: return Line::Read;
    case EventKind::Taken: return Line::Take;
    case EventKind::Won: return Line::Win;
    case EventKind::AtLimit: return Line::Limit;
    case EventKind::Missed:
    case EventKind::Blocked: return Line::Move;
    case EventKind::Lost:
    case EventKind::GivenUp: return Line::Lose;
    case EventKind::Seen: return Line::Seen;
    case EventKind::New: return Line::Queue;
    case EventKind::Cheaper: return Line::Replace;
    case EventKind::FrontiersMeet: return Line::Meet;
    case EventKind::TraceEnds: return Line::Loop;
    case EventKind::FrontierEmpty:
    case EventKind::QueueEmpty: break;
    }
    return Line::Fail;
}

Method rightMethodFor(const Mistake* mistake, int judgesLimit) {
    return {.depthLimit = mistake && mistake->line == Line::Limit ? judgesLimit : kNoLimit};
}

Method withMistake(Method method, const Mistake& mistake) {
    mistake.change(method);
    return method;
}

const Mistake* findMistake(PuzzleKind kind, std::string_view id) {
    const std::span<const Mistake> mistakes = courseOf(kind).mistakes;
    const auto found = std::ranges::find(mistakes, id, &Mistake::id);
    return found == mistakes.end() ? nullptr : &*found;
}

Board exampleOf(PuzzleKind kind, const Mistake& mistake) {
    std::vector<std::string> rows;
    for (const QByteArray& row : QByteArray(mistake.example).split(' '))
        rows.push_back(row.toStdString());
    return Board::fromRows(kind, rows);
}

QString inUsersLanguage(const char* text) {
    return QCoreApplication::translate("Learn", text);
}

} // namespace tiltbox::learn
