#include "marbles/internal/beam_search.h"

namespace tiltbox::marbles {
namespace {

// A state's score is the sum of its reds' costs to a hole. Stopping behind other marbles takes luck, so it costs extra.
// Halving or doubling any of these changes the solutions' lengths by about 1%.
constexpr int kEachRed = 2;
constexpr TiltCost kTiltCost{.eachTilt = 2, .stoppingShort = 2, .eachMarbleAhead = 3};

} // namespace

BeamSearch::BeamSearch(const Board& board, Incumbent& incumbent, SearchRun& run)
    : m_board(board),
      m_incumbent(incumbent),
      m_run(run),
      m_tilter(board, &run),
      m_start(marblesOf(board)),
      m_blueCount(board.count(Piece::Blue)),
      m_reach(board, m_tilter.slides(), run),
      m_scores(&run),
      m_layer{std::pmr::vector<State>(&run), std::pmr::vector<Marble>(&run)},
      m_next{std::pmr::vector<State>(&run), std::pmr::vector<Marble>(&run)} {
    startPass();
}

void BeamSearch::measureScores() {
    // A pass fails if it leaves for last a red that needs other marbles, so each failure makes such reds more urgent.
    constexpr int kMostFailures = 4;
    TiltCost costs = kTiltCost;
    costs.stoppingShort <<= 2 * std::min(m_passes, kMostFailures);
    m_scores =
        measureHoleDistances(m_board, m_tilter.slides(), m_reach, static_cast<int>(m_start.size()), costs, m_run);
    for (int cell = 0; cell < m_board.cellCount(); ++cell)
        m_scores[redAt(cell)] += kEachRed;
}

bool BeamSearch::startPass() {
    constexpr std::size_t kFirstWidth = 16;
    constexpr std::size_t kMaxWidth = 1 << 20;
    if (m_passes == 0 || !m_incumbent.hasSolution())
        measureScores();
    m_width = ++m_passes == 1 ? kFirstWidth : 3 * m_width;
    if (m_pass && (!m_pass->hasLeftOut || m_width > kMaxWidth))
        return false;
    m_pass.emplace(m_run);
    m_pass->origins.append(0);
    m_layer.states = {{0, 0, static_cast<std::uint32_t>(m_start.size()), 0, kAllTilts}};
    m_layer.marbles.assign(m_start.begin(), m_start.end());
    m_next.states.clear();
    m_next.marbles.clear();
    m_expanded = 0;
    return true;
}

bool BeamSearch::step() {
    // The look-ups of so many states' successors wait for memory together.
    constexpr std::size_t kStatesAtOnce = 16;
    const int tiltsAfterThis = m_pass->depth + 1;
    if (tiltsAfterThis >= m_incumbent.bestDepth() || tiltsAfterThis > m_run.options().limits.depth)
        return startPass();

    const std::size_t firstNew = m_next.states.size();
    m_hashes.clear();
    for (const std::size_t end = std::min(m_layer.states.size(), m_expanded + kStatesAtOnce); m_expanded < end;)
        if (!expand(m_expanded++))
            return startPass();
    dropStatesSeenBefore(firstNew);
    return m_expanded < m_layer.states.size() || advance() || startPass();
}

bool BeamSearch::expand(std::size_t parent) {
    const State& from = m_layer.states[parent];
    const std::size_t parentsPlace = m_pass->origins.size() - m_layer.states.size() + parent;
    for (const Direction direction : kDirections) {
        if ((from.usefulTilts & bitOf(direction)) == 0)
            continue;
        const std::size_t first = m_next.marbles.size();
        m_next.marbles.resize(first + from.count);
        const std::optional<std::size_t> count =
            m_tilter.tilt({&m_layer.marbles[from.first], from.count}, direction, &m_next.marbles[first]);
        m_next.marbles.resize(first + count.value_or(0));
        const auto origin = static_cast<std::uint32_t>(4 * parentsPlace + indexOf(direction));
        if (count == m_blueCount) {
            offerPathFrom(origin);
            return false;
        }

        std::int64_t score = 0;
        std::uint64_t hash = 0;
        for (const Marble marble : std::span(m_next.marbles).subspan(first)) {
            score += m_scores[marble];
            hash = (std::rotl(hash, 23) + marble + 1) * 0x9E3779B97F4A7C15U;
        }
        if (!count || score >= kNeverDrops)
            continue;
        m_next.states.push_back({static_cast<int>(score), static_cast<std::uint32_t>(first),
                                 static_cast<std::uint32_t>(*count), origin,
                                 usefulTiltsAfter(direction, *count < from.count)});
        m_pass->seen.prefetchSlot(m_hashes.emplace_back(std::bit_cast<Hash>(hash)).data());
    }
    m_run.spend(from.count / 2 + 4);
    return true;
}

void BeamSearch::dropStatesSeenBefore(std::size_t firstNew) {
    std::size_t kept = firstNew;
    for (std::size_t index = 0; index < m_hashes.size(); ++index)
        if (m_pass->seen.insert(m_hashes[index].data()).isNew)
            m_next.states[kept++] = m_next.states[firstNew + index];
    m_next.states.resize(kept);
}

bool BeamSearch::advance() {
    Pass& pass = *m_pass;
    std::pmr::vector<State>& states = m_next.states;
    if (states.empty())
        return false;
    if (states.size() > m_width) {
        // The origin settles ties, so that every standard library keeps the same states.
        const auto rankOf = [](const State& state) { return std::int64_t{state.score} << 32 | state.origin; };
        std::pmr::vector<std::int64_t> ranks(states.size(), &m_run);
        std::ranges::transform(states, ranks.begin(), rankOf);
        std::ranges::nth_element(ranks, ranks.begin() + static_cast<std::ptrdiff_t>(m_width));
        std::erase_if(states, [&](const State& state) { return rankOf(state) >= ranks[m_width]; });
        pass.hasLeftOut = true;
        ++pass.stalledDepths;
        m_run.spend(2 * m_width);
    }
    for (const State& state : states) {
        pass.origins.append(state.origin);
        if (state.score < pass.bestScore) {
            pass.bestScore = state.score;
            pass.stalledDepths = 0;
        }
    }
    ++pass.depth;
    std::swap(m_layer, m_next);
    m_next.states.clear();
    m_next.marbles.clear();
    m_expanded = 0;
    // The last red may have to wait long for a marble to stop behind, so each pass has more patience.
    return pass.stalledDepths < 16 + 8 * m_passes;
}

void BeamSearch::offerPathFrom(std::uint32_t origin) {
    Path path(m_pass->depth + 1);
    for (auto move = path.rbegin(); move != path.rend(); ++move, origin = m_pass->origins[origin / 4])
        *move = {kDirections[origin % 4]};
    const auto tilts = static_cast<int>(path.size());
    m_incumbent.offer({std::move(path), {tilts, tilts}});
}

} // namespace tiltbox::marbles
