// Fits the scores of `move_scores.h` to the feature search's own solutions of some levels, and writes them there.
#include "boxes/internal/finding/fess/feature_search.h"
#include "fit/logistic_fit.h"
#include "formats/files.h"
#include "formats/formats.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"
#include "search/parallel.h"

#include <QRegularExpression>

#include <cmath>
#include <cstdio>

namespace tiltbox::fit {
namespace {

using namespace boxes;

/// The choices along the level's solution; none if it is not solved within about five seconds' work.
std::vector<Choice> choicesOf(const Board& board) {
    std::vector<Choice> choices;
    SearchRun::perform({.limits = {.seconds = 600, .work = 5000 * SearchRun::kWorkOfMillisecond}}, [&](SearchRun& run) {
        const Maze maze(board, &run);
        const Regions regions(maze, &run);
        const auto isOnFloor = [&regions](int cell) { return regions.isFloor(cell); };
        if (!std::ranges::all_of(maze.boxes(), isOnFloor) || !std::ranges::all_of(maze.targets(), isOnFloor))
            return;
        const Warehouse warehouse(maze, regions, maze.boxes(), maze.targets(), run);
        Incumbent incumbent({});
        FeatureSearch search(warehouse, incumbent, run);
        while (search.step())
            run.spend(1);
        // Any scores solve the easy levels, so one that took longer counts for more.
        const double weight = std::log2(2 + static_cast<double>(run.workDone()) / (10 * SearchRun::kWorkOfMillisecond));
        search.reviewSolution([&](std::span<const MoveRanking::Candidate> candidates, MacroMove made) {
            Choice& choice = choices.emplace_back(Choice{.weight = weight});
            for (const MoveRanking::Candidate& candidate : candidates) {
                if (candidate.move == made)
                    choice.chosen = choice.options.size();
                choice.options.push_back(candidate.signs);
            }
        });
    });
    return choices;
}

/// The header with each `.name = number,` in turn given its new number.
QString withScores(QString header, const Scores& scores) {
    const QRegularExpression number(R"(^    \.\w+ = \K-?\d+(?=,$))", QRegularExpression::MultilineOption);
    qsizetype from = 0;
    for (const double score : scores) {
        const QRegularExpressionMatch match = number.match(header, from);
        const QString text = QString::number(std::lround(100 * score));
        header.replace(match.capturedStart(), match.capturedLength(), text);
        from = match.capturedStart() + text.size();
    }
    return header;
}

void refit(const QString& header, const QStringList& files) {
    std::vector<Board> boards;
    for (const QString& file : files)
        for (const Level& level : readBoards(readFile(file)).collection.levels)
            if (!level.flaw && level.board.kind() == PuzzleKind::Boxes &&
                puzzleOf(level.board).lacks(level.board).empty())
                boards.push_back(level.board);
    std::vector<std::vector<Choice>> ofBoard(boards.size());
    forEachInParallel(boards.size(), coreCount(), [&](std::size_t index) {
        ofBoard[index] = choicesOf(boards[index]);
        return true;
    });
    std::vector<Choice> choices;
    int solved = 0;
    for (std::vector<Choice>& each : ofBoard) {
        solved += each.empty() ? 0 : 1;
        std::ranges::move(each, std::back_inserter(choices));
    }
    std::printf("Solved %d of %zu levels, in %zu moves.\n", solved, boards.size(), choices.size());
    if (choices.empty())
        return;

    Scores before{};
    std::ranges::transform(kMoveScores.values(), before.begin(), [](int score) { return score / 100.0; });
    const Scores after = fitScores(choices, before);
    std::printf("Mean log loss: %.3f before, %.3f after.\n", logLoss(choices, before), logLoss(choices, after));
    writeFile(header, withScores(QString::fromUtf8(readFile(header)), after).toUtf8());
}

} // namespace
} // namespace tiltbox::fit

int main(int argc, char** argv) {
    if (argc < 3) {
        std::fputs("Usage: tiltbox-fit move_scores.h LEVELS...\n", stderr);
        return 2;
    }
    QStringList files;
    for (int index = 2; index < argc; ++index)
        files << QString::fromLocal8Bit(argv[index]);
    try {
        tiltbox::fit::refit(QString::fromLocal8Bit(argv[1]), files);
    } catch (const tiltbox::ProblemError& error) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(describe(error.problem())));
        return 2;
    }
}
