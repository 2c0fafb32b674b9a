#include "learn/internal/imitator.h"

#include "board/random.h"
#include "learn/internal/misread_rules.h"
#include "puzzle/puzzle.h"

#include <queue>

namespace tiltbox::learn {

class Imitator::Search {
public:
    Search(Imitator& imitator, const Method& method, const CodingChoices& choices)
        : m_imitator(imitator),
          m_graph(imitator.graphOf(method.rules)),
          m_method(method),
          m_choices(choices),
          m_countsMoves(imitator.m_board.kind() == PuzzleKind::Boxes),
          // Replacing a dearer entry gives the same answers as leaving it in the queue, and passing over it later.
          m_marksWhenTaken(choices.marksWhenTaken || (m_countsMoves && method.replacesEntries)),
          m_cellCount(imitator.m_board.cellCount()),
          m_ties(choices.tieSeed) {}

    std::optional<Cost> run() {
        if (m_choices.marksStart && !m_marksWhenTaken)
            markIfNew(0, true);
        enqueue(0, {});
        while (!m_queue.empty() && !m_hasEnded) {
            const Entry entry = m_queue.top();
            m_queue.pop();
            const Outcome outcome = m_graph.nodes[entry.node].outcome;
            if (m_marksWhenTaken && isLookedUp(outcome) && !markIfNew(entry.node, m_method.stepsByPushes))
                continue;
            if (outcome == Outcome::Won)
                win(entry.cost);
            else if (outcome == Outcome::Moved && m_choices.stopsAtTheLimit && entry.cost.depth >= m_method.depthLimit)
                break;
            for (const Direction direction : m_method.directions)
                if (outcome == Outcome::Moved && entry.cost.depth < m_method.depthLimit && !m_hasEnded)
                    tryMove(entry, direction);
        }
        return m_best;
    }

private:
    struct Entry {
        Priority priority;
        int node;
        Cost cost;
        bool operator>(const Entry& other) const { return priority > other.priority; }
    };

    bool isLookedUp(Outcome outcome) const {
        return outcome == Outcome::Moved || m_method.visited == Visited::WholeState || m_choices.marksEndings;
    }

    void win(Cost cost) {
        m_best = std::min(m_best.value_or(cost), cost);
        m_hasEnded = !m_choices.keepsLooking;
    }

    void tryMove(const Entry& from, Direction direction) {
        if (m_method.stepsByPushes) {
            const Push push = m_imitator.pushesFrom(m_graph, from.node)[indexOf(direction)];
            arrive(from, push.node, push.moves);
            return;
        }
        arrive(from, m_imitator.ontoTheBox(m_graph, from.node, direction), 1);
        arrive(from, m_imitator.follow(m_graph, from.node, direction), 1);
    }

    void arrive(const Entry& from, int node, int moves) {
        if (node < 0)
            return;
        const Outcome outcome = m_graph.nodes[node].outcome;
        const bool pushes = m_countsMoves && m_graph.nodes[node].cells[1] != m_graph.nodes[from.node].cells[1];
        const Cost cost = from.cost + Cost{m_countsMoves && !pushes ? 0 : 1, moves};
        if (outcome == Outcome::Won && m_choices.winsWhenFound) {
            win(cost);
        } else if (outcome == Outcome::Lost && m_method.givesUpAtALoss) {
            m_hasEnded = true;
        } else if (m_marksWhenTaken || !isLookedUp(outcome) || markIfNew(node, pushes)) {
            enqueue(node, cost);
        }
    }

    void enqueue(int node, Cost cost) {
        Priority priority = m_method.priorityOf(cost, ++m_count);
        // A plain queue of single moves is in the order of their number, which shuffling the ties must keep.
        if (m_countsMoves && m_method.order == QueueOrder::Oldest)
            priority.first = {cost.moves};
        if (m_choices.tieSeed != 0)
            priority.second = static_cast<std::int64_t>(m_ties.next() >> 1);
        m_queue.push({priority, node, cost});
    }

    /// The marks are one for each cell of each of the two pieces, and then one for each state.
    bool markIfNew(int node, bool isPush) {
        if (2 * m_cellCount + node >= std::ssize(m_marks))
            m_marks.resize(2 * (m_cellCount + m_graph.nodes.size()));
        const auto markOf = [&, cells = m_graph.nodes[node].cells](std::optional<Piece> piece) {
            return !piece ? 2 * m_cellCount + node : piece == Piece::Red ? cells[0] : m_cellCount + cells[1];
        };
        const VisitedKeys parts = m_method.visitedKeysAfter(isPush);
        const std::array keys{markOf(parts.first), markOf(parts.second)};
        const bool eitherIsEnough = parts.eitherIsEnough || m_choices.dropsIfEitherIsSeen;
        if (eitherIsEnough ? m_marks[keys[0]] || m_marks[keys[1]] : m_marks[keys[0]] && m_marks[keys[1]])
            return false;
        m_marks[keys[0]] = true;
        m_marks[keys[1]] = true;
        return true;
    }

    Imitator& m_imitator;
    Graph& m_graph;
    const Method& m_method;
    const CodingChoices& m_choices;
    bool m_countsMoves;
    bool m_marksWhenTaken;
    int m_cellCount;
    Random m_ties;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    std::vector<char> m_marks;
    std::int64_t m_count = 0;
    std::optional<Cost> m_best;
    bool m_hasEnded = false;
};

std::optional<Cost> Imitator::answer(const Method& method, const CodingChoices& choices) {
    return Search(*this, method, choices).run();
}

Imitator::Graph& Imitator::graphOf(const Rules& rules) {
    if (const auto known = std::ranges::find(m_graphs, rules, &Graph::rules); known != m_graphs.end())
        return *known;
    Graph& graph = m_graphs.emplace_back(Graph{rules});
    const State start = stateOf(m_board);
    nodeOf(graph, {m_board.indexOf(start.front().at), m_board.indexOf(start.back().at)}, Outcome::Moved);
    return graph;
}

int Imitator::nodeOf(Graph& graph, std::array<int, 2> cells, Outcome outcome) const {
    // With both marbles on the hole, the cells do not tell a win from a loss.
    const std::int64_t key =
        (std::int64_t{cells[0]} * m_board.cellCount() + cells[1]) * 2 + (outcome == Outcome::Won ? 1 : 0);
    const auto [found, isNew] = graph.nodeOfCells.try_emplace(key, static_cast<int>(graph.nodes.size()));
    if (isNew)
        graph.nodes.push_back({cells, outcome});
    return found->second;
}

int Imitator::follow(Graph& graph, int node, Direction direction) const {
    if (const int known = graph.nodes[node].next[indexOf(direction)]; known >= 0)
        return known;
    std::array<int, 2> cells = graph.nodes[node].cells;
    const std::array pieces = m_board.kind() == PuzzleKind::Boxes ? std::array{Piece::Player, Piece::Box}
                                                                  : std::array{Piece::Red, Piece::Blue};
    const State state{{pieces[0], m_board.positionOf(cells[0])}, {pieces[1], m_board.positionOf(cells[1])}};
    const Step step = stepByRules(graph.rules, m_board, state, direction);
    for (const Motion& motion : step.motions)
        cells[motion.piece == pieces[0] ? 0 : 1] = m_board.indexOf(motion.to);
    const int next = step.outcome == Outcome::Blocked ? node : nodeOf(graph, cells, step.outcome);
    return graph.nodes[node].next[indexOf(direction)] = next;
}

int Imitator::ontoTheBox(Graph& graph, int node, Direction direction) const {
    if (!graph.rules.walksThroughBox || !graph.rules.misreadOn[indexOf(direction)])
        return -1;
    const auto [player, box] = graph.nodes[node].cells;
    const bool isNext = m_board.positionOf(player).neighbour(direction) == m_board.positionOf(box);
    return isNext ? nodeOf(graph, {box, box}, Outcome::Moved) : -1;
}

const std::array<Imitator::Push, 4>& Imitator::pushesFrom(Graph& graph, int node) const {
    const auto [known, isNew] = graph.pushesOfNode.try_emplace(node);
    std::array<Push, 4>& pushes = known->second;
    if (!isNew)
        return pushes;
    const auto [player, box] = graph.nodes[node].cells;
    std::vector<bool> isReached(m_board.cellCount());
    isReached[player] = true;
    std::vector<std::pair<int, int>> walks{{node, 0}};
    for (std::size_t index = 0; index < walks.size(); ++index) {
        const auto [from, moves] = walks[index];
        for (const Direction direction : kDirections) {
            for (const int next : {follow(graph, from, direction), ontoTheBox(graph, from, direction)}) {
                if (next < 0)
                    continue;
                const std::array<int, 2> cells = graph.nodes[next].cells;
                if (cells[1] != box) {
                    pushes[indexOf(direction)] = {next, moves + 1};
                } else if (!isReached[cells[0]]) {
                    isReached[cells[0]] = true;
                    walks.emplace_back(next, moves + 1);
                }
            }
        }
    }
    return pushes;
}

} // namespace tiltbox::learn
