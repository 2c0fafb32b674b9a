#include "cli/command.h"
#include "cli/console.h"
#include "cli/json_object.h"
#include "design/internal/difficulty/profile.h"
#include "judge/internal/problem/right_answer.h"
#include "messages/messages.h"
#include "platform/platform.h"
#include "puzzle/puzzle.h"
#include "search/parallel.h"

#include <map>
#include <mutex>

namespace tiltbox::cli {
namespace {

const char* statusName(Status status) {
    switch (status) {
    case Status::Solved: return "solved";
    case Status::Unsolvable: return "unsolvable";
    case Status::Found: return "found";
    case Status::Invalid: return "invalid";
    default: return "limit";
    }
}

QByteArray profileJsonOf(const BoardProfile& profile) {
    const auto listOf = [](const auto& items, auto textOf) {
        QByteArrayList texts;
        for (const auto& item : items)
            texts << textOf(item);
        return QByteArray('[' + texts.join(',') + ']');
    };
    const auto cellText = [](Position at) {
        return QStringLiteral("[%1,%2]").arg(at.row + 1).arg(at.column + 1).toUtf8();
    };
    JsonObject object;
    object.add("positions", QByteArray::number(profile.positions->reachable));
    object.add("lost", QByteArray::number(profile.positions->lost));
    object.add("luck", QByteArray::number(profile.odds->luck));
    object.add("criticalSteps", listOf(profile.odds->criticalSteps, [](int step) { return QByteArray::number(step); }));
    object.add("unusedFloor", listOf(profile.unusedFloor, cellText));
    object.add("idlePieces", listOf(profile.idlePieces, cellText));
    object.add("difficulty", profile.rating.points().toUtf8());
    object.add("grade", jsonText(kDifficultyIds[static_cast<std::size_t>(profile.rating.grade())]));
    return object.text();
}

QByteArray jsonLine(int number, const Level& level, const SearchResult& result,
                    const std::optional<BoardProfile>& profile) {
    JsonObject line;
    line.add("board", QByteArray::number(number));
    line.add("title", jsonText(level.details.title));
    line.add("puzzle", jsonText(puzzleOf(level.board).id()));
    line.add("status", jsonText(statusName(result.status)));
    if (result.isSolved())
        line.addSolution(level.board, result.bestPath());
    for (const auto& [key, count] : {std::pair{"solutions", result.distinctSolutions}, {"paths", result.solutionCount}})
        if (count)
            line.add(key, QByteArray::number(qulonglong{*count}));
    if (!result.isProved() && result.status != Status::Invalid)
        line.add("atLeast", QByteArray::number(result.lowerBound));
    if (result.best) {
        JsonObject best;
        best.addSolution(level.board, result.bestPath());
        line.add("best", best.text());
    }
    if (!result.isProved())
        line.add("message", jsonText(describe(level.board.kind(), result)));
    QByteArrayList layers;
    for (const qulonglong states : result.layers)
        layers << QByteArray::number(states);
    line.add("layers", '[' + layers.join(',') + ']');
    if (result.prunedFrom)
        line.add("prunedFrom", QByteArray::number(*result.prunedFrom));
    if (profile && profile->positions)
        line.add("profile", profileJsonOf(*profile));
    line.add("states", QByteArray::number(qulonglong{result.states}));
    line.add("seconds", QByteArray::number(result.seconds, 'f', 6));
    return line.text() + '\n';
}

QByteArray plainLine(int number, const Level& level, const SearchResult& result, bool counts,
                     const std::optional<BoardProfile>& profile) {
    QString line = boardLabel(number, level) + ": " + describe(level.board.kind(), result);
    if (counts && result.hasSolution())
        line += " (" + describeCount(level.board.kind(), result) + u')';
    if (profile)
        line += QStringLiteral(" (%1, %2%3)")
                    .arg(kDifficultyIds[static_cast<std::size_t>(profile->rating.grade())],
                         profile->rating.isRough ? "about " : "", profile->rating.points());
    if (!result.bestPath().empty())
        line += ": " + QString::fromStdString(puzzleOf(level.board).lettersOf(result.bestPath()));
    return line.toUtf8() + '\n';
}

QString progressOf(int number, PuzzleKind kind, const SearchResult& soFar) {
    const QString known = soFar.best ? describeBest(kind, soFar.best->cost, soFar.lowerBound)
                                     : "at least " + describeDepth(kind, soFar.lowerBound);
    return QStringLiteral("Board %1: %2 states, %3").arg(number).arg(soFar.states).arg(known);
}

/// Prints in input order, whichever board finishes first.
class OrderedOutput {
public:
    struct Item {
        QByteArray output;
        QString message;
    };

    void add(std::size_t index, Item item) {
        const std::scoped_lock lock(m_mutex);
        m_waiting.emplace(index, std::move(item));
        for (; !m_waiting.empty() && m_waiting.begin()->first == m_next; m_waiting.erase(m_next++)) {
            const auto& [output, message] = m_waiting.begin()->second;
            print(output);
            if (!message.isEmpty())
                printMessage(message);
        }
    }

    void flush() {
        const std::scoped_lock lock(m_mutex);
        flushOutput();
    }

private:
    std::mutex m_mutex;
    std::map<std::size_t, Item> m_waiting;
    std::size_t m_next = 0;
};

void refuseUnjudgeable(const Judge& judge, const Collection& collection, const QString& fileName) {
    int number = 0;
    for (const Level& level : collection.levels) {
        ++number;
        if (const std::optional<Problem> cause = level.flaw ? level.flaw : refusalOf(judge, level.board)) {
            const Problem placed = cause->onBoard(number).onLine(cause->line != 0 ? cause->line : level.line);
            throw Failure(failureIn(fileName, placed).message + ", so judge " + judge.id + " has no answer");
        }
    }
}

/// The limit is for the whole process, so what the program and the boards take is not the searches'.
std::size_t memoryForSearches(std::size_t limit, const Collection& collection, int jobs) {
    std::size_t taken = 16 * kMebibyte;
    // What one thread has freed is of no use to another until it has gone back to the system.
    if (jobs > 1 && collection.levels.size() > 1)
        taken += std::min(limit / 8, 32 * kMebibyte);
    for (const Level& level : collection.levels) {
        taken += sizeof(Level) + level.board.cellCount();
        for (const KeptPath& path : level.paths)
            taken += path.moves.size() * sizeof(Move);
    }
    return limit - std::min(limit, taken);
}

int runSolve(const Arguments& arguments) {
    const bool json = arguments.has("json");
    const Judge* judge = arguments.has("judge") ? &judgeOf(arguments) : nullptr;
    if (judge && json)
        throw Failure(QStringLiteral("--judge and --json cannot be used together"));
    if (judge && arguments.has("any"))
        throw Failure(QStringLiteral("--judge and --any cannot be used together: a judge takes only optimal answers"));
    const auto jobs = static_cast<int>(arguments.wholeNumber("jobs", 1, 1024).value_or(coreCount()));
    const auto mebibytes = static_cast<std::size_t>(arguments.wholeNumber("memory-limit", 1, 1 << 24).value_or(2048));
    std::atomic<std::size_t> sharedBytes = 0;
    Limits limits{.seconds = arguments.seconds("time-limit", 60), .sharedBytes = &sharedBytes};

    Input input = inputOf(arguments);
    const Collection collection = judge ? readInputOf(*judge, input) : readCollection(input, std::nullopt);
    input.bytes = {};
    if (judge)
        refuseUnjudgeable(*judge, collection, input.name);
    limits.bytes = memoryForSearches(mebibytes * kMebibyte, collection, jobs);

    // After Ctrl+C the boards under way end as at a limit, so every finished answer behind them is printed.
    platform::catchInterrupts();
    OrderedOutput output;
    std::atomic<int> exitCode = 0;
    const auto answerBoard = [&](std::size_t index) {
        const Level& level = collection.levels[index];
        const int number = static_cast<int>(index) + 1;
        SearchOptions options{.limits = limits,
                              .cancelled = platform::wasInterrupted,
                              .countSolutions = arguments.has("count") && !judge,
                              .demand = arguments.has("any") ? Demand::AnySolution : Demand::Optimal};
        if (judge)
            options.demand = demandOf(*judge, level.board);
        options.knownPaths = pathsOf(level);
        options.onProgress = [&](const SearchResult& soFar) {
            // The quick boards before a slow one do not wait for it.
            output.flush();
            showProgress(progressOf(number, level.board.kind(), soFar));
        };
        SearchResult result{.status = Status::Invalid, .problem = level.flaw};
        if (!level.flaw)
            result = judge ? solveFor(*judge, level.board, options) : solve(level.board, options);

        std::optional<BoardProfile> profile;
        if (arguments.has("profile") && !judge && result.isSolved()) {
            // Most of a profile's memory is outside the shared count, so each job has its own share.
            const Limits share{limits.seconds, limits.bytes / std::min<std::size_t>(jobs, collection.levels.size())};
            profile = boardProfileOf(PlayedPath(level.board, result.path), {share, platform::wasInterrupted});
        }
        if (result.peakBytes > 8 * kMebibyte)
            platform::releaseFreedMemory();

        OrderedOutput::Item item;
        if (!judge)
            item.output = json ? jsonLine(number, level, result, profile)
                               : plainLine(number, level, result, options.countSolutions, profile);
        else if (const std::optional<std::string> answer = outputOf(*judge, result, number))
            item.output = QByteArray::fromStdString(*answer);
        else
            item.message = input.name + QStringLiteral(": board %1: ").arg(number) + describe(judge->puzzle, result);
        if (judge ? item.output.isEmpty() : !result.isProved() && result.status != Status::Found)
            exitCode = kIncomplete;
        output.add(index, std::move(item));
        // Flushing after every quick board would take longer than solving it.
        if (result.seconds > 0.01)
            output.flush();
        return !platform::wasInterrupted();
    };
    forEachInParallel(collection.levels.size(), std::min(jobs, platform::affordableThreadCount()), answerBoard);
    if (platform::wasInterrupted())
        throw Failure(QStringLiteral("interrupted"), kInterrupted);
    return exitCode;
}

} // namespace

Command solveCommand() {
    return {"solve",
            "Print each board's optimal solution.",
            "[FILE] [options]",
            {judgeOption(),
             {"json", "Print one JSON object a board."},
             {"any", "Stop at the first solution, proved optimal or not."},
             {"count", "Count the optimal solutions too."},
             {"profile", "Say how hard each solved board is, and with --json why."},
             {"time-limit", "The time for each board (default 60).", "SECONDS"},
             {"memory-limit", "The memory for the whole process (default 2048).", "MIB"},
             {"jobs", "How many boards to solve side by side (default: all cores).", "N"}},
            runSolve};
}

} // namespace tiltbox::cli
