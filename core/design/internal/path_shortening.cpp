#include "design/internal/path_shortening.h"

#include "board/internal/per_puzzle.h"
#include "boxes/internal/finding/shortening/shortener.h"
#include "learn/internal/recorded_search.h"
#include "puzzle/puzzle.h"

namespace tiltbox {
namespace {

void replanPushes(const Board& board, Path& best, SearchRun& run) {
    const boxes::Maze maze(board, &run);
    Incumbent incumbent({.best = Solution{best, puzzleOf(board).costOf(best)}});
    boxes::Shortener shortener(maze, incumbent, run);
    for (int version = incumbent.version(); shortener.step();)
        if (std::exchange(version, incumbent.version()) != incumbent.version())
            best = incumbent.solution().path;
}

/// The path with the best short cut that a small search finds from the state after `from` tilts to a later one.
Path withShortCut(const PlayedPath& path, int from) {
    constexpr int kMaxStates = 3000;
    learn::RecordedSearch search(withState(path.board(), path.stateAfter(from)));
    search.run(kMaxStates);
    std::unordered_map<learn::PackedState, int> tiltsBefore;
    const std::unique_ptr<Game> game = path.gameAfter(from);
    for (int tilts = from + 1; tilts < path.length(); ++tilts) {
        game->play(path.moves()[tilts - 1].direction);
        tiltsBefore[search.packer().pack(game->state())] = tilts;
    }

    Path best = path.moves();
    for (int index = 0; index < std::ssize(search.entries()); ++index) {
        const learn::RecordedSearch::Entry& entry = search.entries()[index];
        const auto later = tiltsBefore.find(entry.packed);
        const int to = entry.isWon ? path.length() : (later == tiltsBefore.end() ? from : later->second);
        if (from + entry.cost.depth + path.length() - to < std::ssize(best)) {
            best.assign(path.moves().begin(), path.moves().begin() + from);
            std::ranges::copy(search.pathTo(index), std::back_inserter(best));
            best.insert(best.end(), path.moves().begin() + to, path.moves().end());
        }
    }
    return best;
}

void cutTiltsShort(const Board& board, Path& best, SearchRun& run) {
    for (int from = 0; from < std::ssize(best); ++from) {
        run.checkLimits();
        best = withShortCut(PlayedPath(board, best), from);
    }
}

} // namespace

Path shortened(const PlayedPath& solution, const SearchOptions& options) {
    const Board& board = solution.board();
    Path best = solution.moves();
    if (!best.empty())
        SearchRun::perform(
            options, [&](SearchRun& run) { PerPuzzle(cutTiltsShort, replanPushes)[board.kind()](board, best, run); });
    return best;
}

} // namespace tiltbox
