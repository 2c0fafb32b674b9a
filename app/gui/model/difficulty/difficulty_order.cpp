#include "gui/model/difficulty/difficulty_order.h"

#include "puzzle/puzzle.h"
#include "search/parallel.h"

namespace tiltbox::gui {
namespace {

struct Place {
    enum Group : std::uint8_t { Rated, Unknown, Unsolvable, Unfinished };

    Group group = Unfinished;
    Rating rating;
    Cost cost;

    auto sortKey() const { return std::tuple(group, rating.tenths, cost); }
};

Place placeOf(const Level& level, const SearchOptions& options) {
    const SearchResult result = level.flaw ? SearchResult{.status = Status::Invalid} : solve(level.board, options);
    if (result.hasSolution()) {
        Rating rating = ratingOf(PlayedPath(level.board, result.bestPath()), options.cancelled);
        rating.isRough = rating.isRough || !result.isSolved();
        return {Place::Rated, rating, result.bestCost()};
    }
    if (result.status == Status::Invalid)
        return {Place::Unfinished};
    return {result.status == Status::Unsolvable ? Place::Unsolvable : Place::Unknown};
}

} // namespace

std::function<DifficultyOrder(const CancelCheck&)> sortingByDifficulty(const Document& document,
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
        DifficultyOrder order;
        for (int index = 0; index < std::ssize(places); ++index) {
            order.indexes.push_back(index);
            if (places[index].group == Place::Rated)
                order.ratings.insert(entries[index]->revision, places[index].rating);
        }
        std::ranges::stable_sort(order.indexes, {}, [&places](int index) { return places[index].sortKey(); });
        return order;
    };
}

} // namespace tiltbox::gui
