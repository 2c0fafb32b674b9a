// The anytime searches of one board, which take turns by the work that each has done. No clock is involved, so they
// find the same solutions in the same order every time.
#pragma once

#include "search/internal/anytime/anytime_search.h"
#include "search/internal/anytime/incumbent.h"
#include "search/internal/search_run.h"

namespace tiltbox {

class Portfolio {
public:
    /// How long a search is wanted.
    enum class Role : std::uint8_t {
        /// Until there is a solution.
        FirstSolution,
        /// Until the depth is proved.
        LeastDepth,
        /// For each new solution.
        Shortening,
    };
    struct Member {
        Role role;
        std::function<std::unique_ptr<AnytimeSearch>()> make;
        /// Of the portfolio's work, against the other members' shares.
        std::function<double()> share = [] { return 1.0; };
    };

    Portfolio(std::vector<Member> members, Incumbent& incumbent, SearchRun& run);

    /// One short turn of one search. False if none has anything to do, though another solution may change that.
    bool step();

private:
    struct Entry : Member {
        std::unique_ptr<AnytimeSearch> search;
        /// On a clock that each search moves on by its work over its share.
        double nextTurn = 0;
        /// `Incumbent::version` when it finished.
        std::optional<int> finishedAt;
    };

    bool isWanted(const Entry& entry) const;
    /// False if the search has finished.
    bool takeTurn(Entry& entry);

    Incumbent& m_incumbent;
    SearchRun& m_run;
    std::vector<Entry> m_entries;
    double m_clock = 0;
};

} // namespace tiltbox
