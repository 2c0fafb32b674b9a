#include "cli/command.h"
#include "cli/console.h"
#include "cli/json_object.h"
#include "learn/internal/course.h"
#include "learn/internal/plain_maze.h"
#include "messages/messages.h"

namespace tiltbox::cli {
namespace {

constexpr int kDefaultStates = 1'000'000;

/// What an algorithm makes of one board.
struct Finding {
    const char* status = "invalid";
    QString words;
    std::optional<Path> path;
    std::size_t expanded = 0;
    std::size_t queued = 0;
    bool isComplete = false;
};

QStringList idsOf(std::span<const learn::Algorithm* const> algorithms) {
    QStringList ids;
    for (const learn::Algorithm* algorithm : algorithms)
        ids << algorithm->id;
    return ids;
}

Finding searchBoard(const Level& level, const learn::Algorithm& algorithm, int maxStates) {
    const Board& board = level.board;
    if (level.flaw || !learn::isSearchable(board))
        return {.words = describe(level.flaw ? *level.flaw : puzzleOf(board).lacks(board).front())};
    const learn::Course& course = learn::courseOf(board);
    if (!learn::findAlgorithm(course, algorithm.id))
        return {.words = QStringLiteral("%1 is not for this kind of board, which takes %2")
                             .arg(algorithm.id, idsOf(course.algorithms).join(u", "))};

    learn::RecordedSearch search(board, algorithm.method());
    search.run(maxStates);
    Finding finding{"limit",
                    QStringLiteral("stopped at the limit of %1 states").arg(maxStates),
                    std::nullopt,
                    search.takingSteps().size(),
                    search.entries().size(),
                    search.hasEnded()};
    if (const std::optional<Cost> cost = search.answer()) {
        finding.status = "found";
        finding.words = learn::describeCost(board, *cost);
        finding.path = search.solution();
    } else if (search.hasEnded()) {
        finding.status = "unsolvable";
        finding.words = QStringLiteral("no solution");
    }
    return finding;
}

QByteArray jsonLine(int number, const Level& level, const Finding& finding) {
    JsonObject line;
    line.add("board", QByteArray::number(number));
    line.add("title", jsonText(level.details.title));
    line.add("status", jsonText(finding.status));
    finding.path ? line.addSolution(level.board, *finding.path) : line.add("path", "null");
    if (!finding.isComplete)
        line.add("message", jsonText(finding.words));
    line.add("expanded", QByteArray::number(qulonglong{finding.expanded}));
    line.add("queued", QByteArray::number(qulonglong{finding.queued}));
    return line.text() + '\n';
}

QByteArray plainLine(int number, const Level& level, const Finding& finding) {
    QString line = boardLabel(number, level) + ": " + finding.words;
    if (finding.expanded > 0)
        line += QStringLiteral(" (states taken: %1)").arg(finding.expanded);
    if (finding.path && !finding.path->empty())
        line += ": " + QString::fromStdString(puzzleOf(level.board).lettersOf(*finding.path));
    return line.toUtf8() + '\n';
}

int runSearch(const Arguments& arguments) {
    arguments.requiredText("algorithm");
    const learn::Algorithm& algorithm =
        *learn::allAlgorithms()[arguments.choice("algorithm", idsOf(learn::allAlgorithms()))];
    const auto maxStates =
        static_cast<int>(arguments.wholeNumber("state-limit", 1, 100'000'000).value_or(kDefaultStates));
    const Collection collection = readCollection(inputOf(arguments), std::nullopt);
    int number = 0;
    bool isComplete = true;
    for (const Level& level : collection.levels) {
        const Finding finding = searchBoard(level, algorithm, maxStates);
        ++number;
        print(arguments.has("json") ? jsonLine(number, level, finding) : plainLine(number, level, finding));
        isComplete = isComplete && finding.isComplete;
    }
    return isComplete ? 0 : kIncomplete;
}

} // namespace

Command searchCommand() {
    return {"search",
            "Run a named algorithm on each board, and count the states that it takes.",
            "--algorithm NAME [FILE] [options]",
            {{"algorithm", QStringLiteral("One of %1.").arg(idsOf(learn::allAlgorithms()).join(u", ")), "NAME"},
             {"json", "Print one JSON object a board."},
             {"state-limit", QStringLiteral("The most states to queue for a board (default %1).").arg(kDefaultStates),
              "N"}},
            runSearch};
}

} // namespace tiltbox::cli
