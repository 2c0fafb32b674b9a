// Finds some solution of a crowded board, and then shorter ones. It proves nothing.
//
// It is breadth-first search that keeps only the most promising states of each depth: those whose reds are few and near
// to holes. When a pass wins or gets nowhere, the next is three times as wide.
#pragma once

#include "marbles/internal/hole_distances.h"
#include "search/internal/anytime/anytime_search.h"
#include "search/internal/anytime/incumbent.h"
#include "search/internal/state_table.h"

namespace tiltbox::marbles {

class BeamSearch final : public AnytimeSearch {
public:
    BeamSearch(const Board& board, Incumbent& incumbent, SearchRun& run);

    bool step() override;

private:
    using Hash = std::array<StateTable::Word, 2>;

    struct State {
        int score;
        /// Its place in its layer's marbles, and their number.
        std::uint32_t first;
        std::uint32_t count;
        /// 4 * the parent's place in `Pass::origins` + the direction.
        std::uint32_t origin;
        Tilts usefulTilts;
    };
    struct Layer {
        std::pmr::vector<State> states;
        std::pmr::vector<Marble> marbles;
    };
    struct Pass {
        explicit Pass(SearchRun& run) : seen(run, Hash().size()), origins(&run) {}
        /// Two states could share a hash, which would cost a solution but never make a false one.
        StateTable seen;
        ChunkedArray<std::uint32_t> origins;
        int depth = 0;
        int bestScore = kNeverDrops;
        /// The depths since that score fell, counting only those that left states out.
        int stalledDepths = 0;
        bool hasLeftOut = false;
    };

    void measureScores();
    /// False if a wider pass has nothing to add, or would be too large.
    bool startPass();
    /// False if it has won.
    bool expand(std::size_t parent);
    void dropStatesSeenBefore(std::size_t firstNew);
    /// Makes the best of the next layer the present one. False if the pass ends here.
    bool advance();
    void offerPathFrom(std::uint32_t origin);

    const Board& m_board;
    Incumbent& m_incumbent;
    SearchRun& m_run;
    Tilter m_tilter;
    std::vector<Marble> m_start;
    std::size_t m_blueCount;
    MarbleReach m_reach;
    HoleDistances m_scores;

    int m_passes = 0;
    std::size_t m_width = 0;
    std::optional<Pass> m_pass;
    Layer m_layer;
    Layer m_next;
    std::size_t m_expanded = 0;
    /// Of the states that this step has added to the next layer.
    std::vector<Hash> m_hashes;
};

} // namespace tiltbox::marbles
