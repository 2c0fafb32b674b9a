#include "gui/model/difficulty/difficulty_order.h"

#include "design/internal/difficulty/rating.h"
#include "puzzle/puzzle.h"
#include "search/parallel.h"

#include <numeric>

namespace tiltbox::gui {
namespace {

struct Place {
    enum Group : std::uint8_t { Rated, Unknown, Unsolvable, Unfinished };

    Group group = Unfinished;
    int tenths = 0;
    Cost cost;

    auto operator<=>(const Place&) const = default;
};

Place placeOf(const Level& level, const SearchOptions& options) {
    const SearchResult result = level.flaw ? SearchResult{.status = Status::Invalid} : solve(level.board, options);
    if (result.hasSolution())
        return {Place::Rated, ratingOf(PlayedPath(level.board, result.bestPath()), options.cancelled).tenths,
                result.bestCost()};
    if (result.status == Status::Invalid)
        return {Place::Unfinished};
    return {result.status == Status::Unsolvable ? Place::Unsolvable : Place::Unknown};
}

} // namespace

std::function<std::vector<int>(const CancelCheck&)> sortingByDifficulty(const Document& document,
                                                                        const LiveSolver& solver) {
    std::vector<SearchOptions> options;
    for (const auto& entry : document.entries())
        options.push_back(solver.optionsFor(*entry, {1, solver.limits().bytes / coreCount()}));
    return [entries = document.entries(), options](const CancelCheck& cancelled) {
        std::vector<Place> places(entries.size());
        forEachInParallel(entries.size(), coreCount(), [&](std::size_t index) {
            SearchOptions cancellable = options[index];
            cancellable.cancelled = cancelled;
            places[index] = placeOf(entries[index]->level, cancellable);
            return !isCancelled(cancelled);
        });
        std::vector<int> order(places.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&places](int index) { return places[index]; });
        return order;
    };
}

} // namespace tiltbox::gui
