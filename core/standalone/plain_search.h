// Dijkstra's search over the states of a board, with nothing pruned.
//
// A path costs its tilts or pushes first, and its moves second. States leave the queue cheapest first and every move
// adds to the cost, so a state's cost is final when it leaves, and the first win to leave is optimal.
#pragma once

#include "standalone/grid.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

namespace standalone {

struct Result {
    /// An optimal path, if there is one within the limit.
    std::optional<std::string> path;
    /// Its tilts or pushes.
    int length = 0;
    std::size_t states = 0;
};

/// It gives up once it has met more than `mostStates`.
template <typename Rules>
Result search(const Grid& grid, int limit, std::size_t mostStates = SIZE_MAX,
              decltype(&Rules::legsFrom) legsFrom = Rules::legsFrom) {
    using Cost = std::pair<int, int>;
    struct Node {
        State state;
        Cost cost;
        int parent;
        std::string letters;
    };
    std::vector<Node> nodes{{Rules::start(grid), {0, 0}, 0, {}}};
    std::unordered_map<State, int> nodeOfState{{nodes[0].state, 0}};
    std::priority_queue<std::pair<Cost, int>, std::vector<std::pair<Cost, int>>, std::greater<>> queue;
    queue.emplace(nodes[0].cost, 0);

    while (!queue.empty() && nodes.size() <= mostStates) {
        const auto [cost, taken] = queue.top();
        queue.pop();
        // It was queued again at a lower cost, and has been taken at that.
        if (cost != nodes[taken].cost)
            continue;
        if (Rules::isWon(grid, nodes[taken].state)) {
            std::string path;
            for (int node = taken; node != 0; node = nodes[node].parent)
                path.insert(0, nodes[node].letters);
            return {path, cost.first, nodes.size()};
        }
        // Only a tilt or a push can win, and there is none left.
        if (cost.first == limit)
            continue;
        for (Leg& leg : legsFrom(grid, nodes[taken].state)) {
            const Cost nextCost{cost.first + (leg.counts ? 1 : 0), cost.second + static_cast<int>(leg.letters.size())};
            Node next{std::move(leg.state), nextCost, taken, std::move(leg.letters)};
            const auto [known, isNew] = nodeOfState.try_emplace(next.state, static_cast<int>(nodes.size()));
            if (isNew)
                nodes.push_back(std::move(next));
            else if (nextCost < nodes[known->second].cost)
                nodes[known->second] = std::move(next);
            else
                continue;
            queue.emplace(nextCost, known->second);
        }
    }
    return {std::nullopt, 0, nodes.size()};
}

} // namespace standalone
