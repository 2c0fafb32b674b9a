// What a program would answer for a classic board, if it were written by a given method.
//
// `RecordedSearch` keeps every step for people to look at. This keeps only the answer, so that thousands of methods can
// be tried on a board, and it also knows the details in which real programs differ.
#pragma once

#include "board/state.h"
#include "learn/internal/method.h"

#include <optional>
#include <unordered_map>

namespace tiltbox::learn {

/// Choices that leave a right search's answer as it is, but change what a mistake does. The defaults are the lesson's.
struct CodingChoices {
    /// Whether it looks for a win as it makes a state, and not as it takes one.
    bool winsWhenFound = false;
    /// Whether it marks a state as it takes it, and not as it queues it.
    bool marksWhenTaken = false;
    bool marksStart = true;
    /// With a visited set of single marbles: whether a state in which one has dropped is looked up and marked like any
    /// other.
    bool marksEndings = false;
    /// Whether it goes on after a win, and gives the best. With a stack and marking when taken, that is recursion.
    bool keepsLooking = false;
    /// Whether the first state at the limit ends the whole search, which is harmless only with a queue.
    bool stopsAtTheLimit = false;
    /// With a set for each marble: whether one seen marble is enough to drop a state.
    bool dropsIfEitherIsSeen = false;
    /// Other than 0, it shuffles states of equal rank, as a heap does.
    std::uint64_t tieSeed = 0;
};

class Imitator {
public:
    explicit Imitator(Board board) : m_board(std::move(board)) {}

    const Board& board() const { return m_board; }
    /// Nothing for no solution. The method must have a visited set, and its input and output play no part.
    std::optional<Cost> answer(const Method& method, const CodingChoices& choices = {});

private:
    class Search;

    /// A push with the shortest walk to it.
    struct Push {
        /// -1 if there is no such push.
        int node = -1;
        int moves = 0;
    };

    struct Node {
        /// Red and blue, or the player and the box. A marble that has dropped is on the hole.
        std::array<int, 2> cells{};
        Outcome outcome = Outcome::Moved;
        /// By direction; -1 until they are asked for.
        std::array<int, 4> next{-1, -1, -1, -1};
    };

    /// The states that have been met under one reading of the rules. Every search by those rules adds to it.
    struct Graph {
        Rules rules;
        std::vector<Node> nodes;
        std::unordered_map<std::int64_t, int> nodeOfCells;
        /// By direction.
        std::unordered_map<int, std::array<Push, 4>> pushesOfNode;
    };

    Graph& graphOf(const Rules& rules);
    int nodeOf(Graph& graph, std::array<int, 2> cells, Outcome outcome) const;
    int follow(Graph& graph, int node, Direction direction) const;
    /// The node with the player on the box's own cell, if the rules allow that step; else -1.
    int ontoTheBox(Graph& graph, int node, Direction direction) const;
    const std::array<Push, 4>& pushesFrom(Graph& graph, int node) const;

    Board m_board;
    std::vector<Graph> m_graphs;
};

} // namespace tiltbox::learn
