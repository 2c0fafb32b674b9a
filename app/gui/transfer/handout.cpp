#include "gui/transfer/handout.h"

#include "gui/base/words.h"
#include "learn/internal/plain_maze.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"
#include "search/parallel.h"

namespace tiltbox::gui {

namespace {

std::vector<Handout::Frontier> frontiersOf(const Answer& answer) {
    constexpr std::size_t kMaxCells = 20'000;
    const SearchResult& result = answer.result;
    if (!result.isProved() || !result.breadthFirst || result.prunedFrom || !result.trace)
        return {};
    std::vector<Handout::Frontier> frontiers(result.layers.size());
    std::size_t cellCount = 0;
    for (int depth = 0; depth < std::ssize(frontiers); ++depth) {
        for (const int mover : {0, 1}) {
            const Piece piece = puzzleOf(answer.board).movers()[mover];
            // The player of a state may be nearly anywhere, which would hide the boxes.
            if (piece == Piece::Player)
                continue;
            const auto counts = result.trace->frontier(piece, depth);
            for (int cell = 0; cell < std::ssize(counts); ++cell)
                if (counts[cell])
                    frontiers[depth][mover].push_back(cell);
            cellCount += frontiers[depth][mover].size();
            if (cellCount > kMaxCells)
                return {};
        }
    }
    return frontiers;
}

} // namespace

QString Handout::Item::name() const {
    return levelName(level, number);
}

QString Handout::Item::numberedTitle() const {
    QString title = oneLine(level.details.title).trimmed();
    if (title.isEmpty() || title.toInt() > 0)
        return {};
    return title.front().isDigit() || title.back().isDigit() ? title : QString::number(number) + ". " + title;
}

Handout Handout::unsolved(const Collection& collection, Use use) {
    Handout handout{collection.details};
    std::optional<Problem> firstLack;
    int number = 0;
    for (const Level& level : collection.levels) {
        const QString name = levelName(level, ++number);
        const std::vector<Problem> lacks =
            level.flaw ? std::vector{*level.flaw} : puzzleOf(level.board).lacks(level.board);
        if (lacks.empty() || (use == Use::Teach && !level.details.scene.isEmpty() && learn::isPlainMaze(level.board))) {
            handout.items.push_back({level, level.details.title.toInt() > 0 ? level.details.title.toInt() : number});
        } else {
            firstLack = firstLack.value_or(lacks.front());
            handout.leftOut << name.left(40) + ": " + describe(lacks.front());
        }
    }
    if (handout.items.empty())
        throw ProblemError(firstLack.value_or(makeProblem(ProblemCode::NoBoard)));

    return handout;
}

Answer Handout::solve(const Level& level, Limits limits, const CancelCheck& cancelled) {
    constexpr double kMaxSeconds = 10;
    limits.seconds = std::min(limits.seconds, kMaxSeconds);
    return *computeAnswer(level.board, 0, {.limits = limits, .cancelled = cancelled, .knownPaths = pathsOf(level)});
}

Handout Handout::of(const Collection& collection, Use use, const Limits& limits, const CancelCheck& cancelled) {
    Handout handout = unsolved(collection, use);
    std::atomic<std::size_t> sharedBytes = 0;
    Limits shared = limits;
    shared.sharedBytes = &sharedBytes;
    forEachInParallel(handout.items.size(), coreCount(), [&](std::size_t index) {
        Item& item = handout.items[index];
        item.answer = solve(item.level, shared, cancelled);
        item.frontiers = frontiersOf(item.answer);
        item.answer.result.trace.reset();
        return !isCancelled(cancelled);
    });
    return handout;
}

} // namespace tiltbox::gui
