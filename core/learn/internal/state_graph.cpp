#include "learn/internal/state_graph.h"

#include "learn/internal/backward_moves.h"
#include "puzzle/puzzle.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace tiltbox::learn {
namespace {

std::vector<Attempt> attemptsFrom(const Board& board, const State& state, const Method& method) {
    if (method.stepsByPushes)
        return pushesFrom(board, state, walkLengths(board, state));
    std::vector<Attempt> moves(kDirections.size());
    std::ranges::transform(kDirections, moves.begin(),
                           [&state](Direction direction) { return Attempt{state, direction}; });
    return moves;
}

/// The states along a path, and those a few steps from them: as many whole rings as fit.
std::unordered_set<PackedState> statesAround(const Board& board, const Path& path, const Method& method, int maxRings,
                                             int room, const CancelCheck& cancelled) {
    const Puzzle& puzzle = puzzleOf(board);
    const StatePacker packer(board);
    State state = stateOf(board);
    std::vector<State> ring{state};
    for (auto move = path.begin(); move != path.end() && std::ssize(ring) < room; ++move) {
        state = puzzle.step(board, state, move->direction).state;
        if (move->pushes || !method.stepsByPushes)
            ring.push_back(state);
    }

    std::unordered_set<PackedState> states;
    for (const State& onPath : ring)
        states.insert(packer.pack(onPath));
    for (int rings = 0; rings < maxRings; ++rings) {
        std::unordered_set<PackedState> grown = states;
        std::vector<State> next;
        for (const State& inner : ring) {
            for (const Attempt& attempt : attemptsFrom(board, inner, method))
                if (Step step = puzzle.step(board, attempt.before, attempt.direction);
                    step.outcome != Outcome::Lost && step.outcome != Outcome::Blocked &&
                    grown.insert(packer.pack(step.state)).second)
                    next.push_back(std::move(step.state));
            if (std::ssize(grown) > room || isCancelled(cancelled))
                return states;
        }
        states = std::move(grown);
        ring = std::move(next);
    }
    return states;
}

/// The rows nearest to those wished for that keep their order and are 1 apart. Rows that would collide are pooled into
/// a block, which sits at the mean of their wishes.
std::vector<double> spreadOut(const std::vector<double>& wishes) {
    struct Block {
        double sum;
        int count;
        double mean() const { return sum / count; }
    };
    std::vector<Block> blocks;
    for (int index = 0; index < std::ssize(wishes); ++index) {
        Block block{wishes[index] - index, 1};
        for (; !blocks.empty() && blocks.back().mean() > block.mean(); blocks.pop_back())
            block = {block.sum + blocks.back().sum, block.count + blocks.back().count};
        blocks.push_back(block);
    }
    std::vector<double> rows;
    for (const Block& block : blocks)
        for (int member = 0; member < block.count; ++member)
            rows.push_back(block.mean() + static_cast<double>(rows.size()));
    return rows;
}

} // namespace

StateGraph StateGraph::of(const Board& board, const Path& solution, const Method& method, int maxWhole,
                          const CancelCheck& cancelled) {
    const int room = std::min(kMaxStates, RecordedSearch::maxEntriesFor(board, method));
    const int maxRings = maxWhole < kMaxStates ? 1 : 3;
    maxWhole = std::min(maxWhole, room);

    // The queue holds states beyond the solution too, which the graph leaves out.
    RecordedSearch search(board, method);
    search.run(4 * maxWhole, cancelled);
    const bool fits = search.hasEnded() && std::ssize(search.settledEntries()) <= maxWhole;
    if (fits || solution.empty())
        return ofSettled(std::move(search), fits ? Extent::Whole : Extent::Beginning, maxWhole);

    RecordedSearch near(board, method);
    near.confineTo(statesAround(board, solution, method, maxRings, room, cancelled));
    near.run(4 * room, cancelled);
    return ofSettled(std::move(near), Extent::AroundSolution, room);
}

StateGraph StateGraph::ofSettled(RecordedSearch search, Extent extent, int maxStates) {
    std::vector<int> entries = search.settledEntries();
    entries.resize(std::min<std::size_t>(entries.size(), maxStates));
    return {std::make_shared<const RecordedSearch>(std::move(search)), entries, extent, true};
}

StateGraph StateGraph::ofEntries(std::shared_ptr<const RecordedSearch> search) {
    std::vector<int> entries(std::min<std::size_t>(search->entries().size(), kMaxStates));
    std::iota(entries.begin(), entries.end(), 0);
    const Extent extent = entries.size() == search->entries().size() ? Extent::Whole : Extent::Beginning;
    return {std::move(search), entries, extent, false};
}

StateGraph::StateGraph(std::shared_ptr<const RecordedSearch> search, const std::vector<int>& entries, Extent extent,
                       bool isSettled)
    : m_search(std::move(search)), m_extent(extent) {
    const std::vector<RecordedSearch::Entry>& all = m_search->entries();
    std::vector<int> nodeOfEntry(all.size(), kNone);
    for (const int entry : entries) {
        nodeOfEntry[entry] = static_cast<int>(m_nodes.size());
        const int parent = all[entry].parent;
        const int column = m_search->method().stepsByPushes ? all[entry].cost.depth : all[entry].cost.moves;
        m_nodes.push_back({entry, column, 0, parent == kNone ? kNone : nodeOfEntry[parent]});
    }

    const int winner = m_search->winner();
    const bool hasPushes = puzzleOf(m_search->board()).hasWalks();
    for (int step = 0; step <= m_search->lastStep(); ++step) {
        const RecordedSearch::Event& event = m_search->events()[step];
        int to = event.made != kNone ? event.made : event.met;
        if (!event.triesAMove() || to == kNone || nodeOfEntry[event.taken] == kNone)
            continue;
        // Only ties decide which states of the solution's own cost were taken before it, so none of them gets edges.
        if (isSettled && winner != kNone && all[event.taken].cost == all[winner].cost)
            continue;
        while (isSettled && all[to].replacedBy != kNone)
            to = all[to].replacedBy;
        if (nodeOfEntry[to] == kNone)
            continue;
        const Move move{event.direction, hasPushes && event.cost.depth > 0};
        Edge& edge = m_edges.emplace_back(
            Edge{nodeOfEntry[event.taken], nodeOfEntry[to], move, event.cost, step, to == event.made});
        if (all[event.taken].isBackward) {
            std::swap(edge.from, edge.to);
            edge.move = undoing(move);
        }
    }
    countColumnsOfBackwardWaveFromTheRight();
    std::ranges::stable_sort(m_edges, {}, &Edge::from);
    if (isSettled)
        countWaysToWin();
    layOut();
}

std::span<const StateGraph::Edge> StateGraph::edgesFrom(int node) const {
    const auto found = std::ranges::equal_range(m_edges, node, {}, &Edge::from);
    return {found.begin(), found.end()};
}

void StateGraph::countWaysToWin() {
    // Nodes are in order of cost. By pushes, a win of the last depth may have a longer walk than the best.
    const int winner = m_search->winner();
    for (int node = 0; node < std::ssize(m_nodes) && winner != kNone; ++node)
        m_nodes[node].waysToWin = entryOf(node).isWon && entryOf(node).cost == m_search->entries()[winner].cost ? 1 : 0;
    for (Edge& edge : std::views::reverse(m_edges)) {
        const std::uint64_t onward = m_nodes[edge.to].waysToWin;
        edge.isOnSolution = onward > 0 && entryOf(edge.from).cost + edge.cost == entryOf(edge.to).cost;
        std::uint64_t& ways = m_nodes[edge.from].waysToWin;
        if (edge.isOnSolution)
            ways += std::min(onward, kCountless - ways);
    }
}

void StateGraph::countColumnsOfBackwardWaveFromTheRight() {
    std::array<int, 2> deepestOfWave{};
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        int& deepest = deepestOfWave[entryOf(node).isBackward ? 1 : 0];
        deepest = std::max(deepest, m_nodes[node].column);
    }
    const int last =
        std::min(deepestOfWave[0] + deepestOfWave[1] + 1, m_search->answer().value_or(Cost{0, kNoLimit}).moves);
    for (int node = 0; node < std::ssize(m_nodes); ++node)
        if (entryOf(node).isBackward)
            m_nodes[node].column = last - m_nodes[node].column;
}

void StateGraph::layOut() {
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        m_columns.resize(std::max<std::size_t>(m_columns.size(), m_nodes[node].column + 1));
        m_columns[m_nodes[node].column].push_back(node);
    }
    // In the order of their parents, so that no two first edges cross.
    const auto parentRow = [this](int node) {
        return m_nodes[node].parent == kNone ? 0 : m_nodes[m_nodes[node].parent].row;
    };
    // Parents first, so the wave from the goal is laid out from the right.
    std::vector<std::reference_wrapper<std::vector<int>>> inOrder(m_columns.begin(), m_columns.end());
    std::ranges::stable_sort(inOrder, {},
                             [this](const std::vector<int>& column) { return m_nodes[column.front()].entry; });
    for (std::vector<int>& column : inOrder) {
        std::ranges::stable_sort(column, {}, parentRow);
        std::vector<double> wishes(column.size());
        // Drawn a little to the middle, or the graph would drift apart and grow taller than its tallest column.
        std::ranges::transform(column, wishes.begin(), [&](int node) { return 0.7 * parentRow(node); });
        const std::vector<double> rows = spreadOut(wishes);
        for (std::size_t index = 0; index < column.size(); ++index)
            m_nodes[column[index]].row = rows[index];
    }
}

std::vector<int> StateGraph::edgesAlong(std::span<const Move> path) const {
    const bool isByPushes = m_search->method().stepsByPushes;
    // Several boxes may be pushed one way, and the player's cell tells which it was.
    const auto playerOf = [this](int node) { return m_search->stateOf(m_nodes[node].entry).front().at; };
    Position player = isByPushes ? playerOf(0) : Position();
    std::vector<int> taken;
    int node = 0;
    for (const Move move : path) {
        player = player.neighbour(move.direction);
        if (isByPushes && !move.pushes)
            continue;
        const std::span<const Edge> choices = edgesFrom(node);
        const auto edge = std::ranges::find_if(choices, [&](const Edge& choice) {
            return choice.move == move && (!isByPushes || playerOf(choice.to) == player);
        });
        if (edge == choices.end())
            break;
        taken.push_back(static_cast<int>(&*edge - m_edges.data()));
        node = edge->to;
    }
    return taken;
}

std::optional<std::uint64_t> StateGraph::numberOf(const Path& path) const {
    const std::vector<int> taken = edgesAlong(path);
    if (const RecordedSearch::Entry& end = entryOf(taken.empty() ? 0 : m_edges[taken.back()].to);
        !end.isWon || end.cost != puzzleOf(m_search->board()).costOf(path))
        return std::nullopt;
    std::uint64_t number = 0;
    for (const int index : taken) {
        if (!m_edges[index].isOnSolution)
            return std::nullopt;
        for (const Edge& earlier : edgesFrom(m_edges[index].from))
            if (&earlier < &m_edges[index] && earlier.isOnSolution)
                number += std::min(m_nodes[earlier.to].waysToWin, kCountless - 1 - number);
    }
    return number;
}

Path StateGraph::solution(std::uint64_t number) const {
    Path path;
    for (int node = 0; number < solutionCount() && !entryOf(node).isWon;) {
        for (const Edge& edge : edgesFrom(node)) {
            const std::uint64_t ways = edge.isOnSolution ? m_nodes[edge.to].waysToWin : 0;
            if (number < ways) {
                std::ranges::copy(m_search->movesBetween(m_nodes[node].entry, m_nodes[edge.to].entry, edge.move),
                                  std::back_inserter(path));
                node = edge.to;
                break;
            }
            number -= ways;
        }
    }
    return path;
}

} // namespace tiltbox::learn
