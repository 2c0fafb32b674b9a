#include "judge/internal/tracing/trace_check.h"

#include "board/internal/distance.h"
#include "judge/internal/diagnosis/conditions.h"
#include "learn/internal/walks.h"
#include "puzzle/puzzle.h"

#include <algorithm>
#include <map>
#include <set>

namespace tiltbox {
namespace {

class TraceChecker {
public:
    TraceChecker(ProgramTrace& trace, const Judge& judge, const std::optional<ParsedAnswer>& answer)
        : m_trace(trace),
          m_lines(trace.lines),
          m_board(trace.board),
          m_puzzle(puzzleOf(m_board)),
          m_judge(judge),
          m_answer(answer) {}

    void check() {
        for (int line = 0; line < std::ssize(m_lines); ++line)
            take(line);
        const auto stray = std::ranges::find(m_lines, false, &TraceLine::isPossible);
        const int impossible = static_cast<int>(stray - m_lines.begin());
        // One wrong move both makes a state up and loses one. The first shows more, so only an earlier loss comes
        // before it.
        const int end = stray != m_lines.end() && stray->parent >= 0 ? stray->parent : impossible;
        for (const Successor& next : missing()) {
            m_trace.missedMoves.emplace_back(next.from, next.step.move.direction);
            if (!m_trace.fault && next.from < end && wouldHelp(next))
                m_trace.fault = {TraceFault::Kind::Missing, next.from, next.from, next.step};
        }
        if (!m_trace.fault && stray != m_lines.end())
            m_trace.fault = stray->parent < 0 ? TraceFault{TraceFault::Kind::Impossible, impossible}
                                              : TraceFault{TraceFault::Kind::Impossible, impossible, stray->parent,
                                                           moveOf(stray->parent, stray->move).step};
        if (!m_trace.fault)
            m_trace.fault = falseWin();
    }

private:
    /// A move from the state of a line, with what it costs from the start.
    struct Successor {
        int from;
        Step step;
        Cost cost;
    };

    bool isPlayable(const State& state) const {
        return state[0].at != state[1].at && !m_puzzle.isWon(m_board, state) &&
               std::ranges::none_of(state, [this](const Token& token) {
                   return m_board.at(token.at).isWall() || m_board.at(token.at).has(Piece::Hole);
               });
    }

    /// Equal for states that a search may take for the same. By pushes, it does not matter where the player has walked
    /// to.
    State keyOf(State state) const {
        std::erase_if(state, [this](const Token& token) { return m_board.at(token.at).has(Piece::Hole); });
        if (m_trace.stepsByPushes && state[0].at != state[1].at && !m_board.at(state[0].at).isWall() &&
            !m_board.at(state[1].at).isWall()) {
            const std::vector<int> walks = learn::walkLengths(m_board, state);
            state[0].at = m_board.positionOf(static_cast<int>(
                std::ranges::find_if(walks, [](int walk) { return walk != learn::kCannotWalk; }) - walks.begin()));
        }
        return state;
    }

    Successor moveOf(int line, Direction direction) const {
        State state = m_lines[line].state;
        int walk = 0;
        if (m_trace.stepsByPushes) {
            const Position behind = state[1].at.neighbour(opposite(direction));
            walk = m_board.contains(behind) ? learn::walkLengths(m_board, state)[m_board.indexOf(behind)]
                                            : learn::kCannotWalk;
            if (walk == learn::kCannotWalk)
                return {line, {.move = {direction}, .state = state}, m_lines[line].cost};
            state[0].at = behind;
        }
        Step step = m_puzzle.step(m_board, state, direction);
        const Cost cost = m_lines[line].cost + Cost{0, walk} + m_puzzle.costOf(step.move);
        return {line, std::move(step), cost};
    }

    void take(int index) {
        TraceLine& line = m_lines[index];
        const State key = keyOf(line.state);
        m_taken.insert(key);
        if (const auto way = m_cheapestWay.find(key); way != m_cheapestWay.end() && key != keyOf(m_lines[0].state)) {
            line.parent = way->second.from;
            line.move = way->second.step.move.direction;
            line.cost = way->second.cost;
        } else if (key != keyOf(m_lines[0].state) && !mayStandForADrop(line.state)) {
            line.isPossible = false;
            guessParent(index);
        }
        if (!isPlayable(line.state))
            return;
        for (const Direction direction : kDirections) {
            const Successor next = m_successors.emplace_back(moveOf(index, direction));
            const auto [way, isNew] = m_cheapestWay.try_emplace(keyOf(next.step.state), next);
            if (next.cost < way->second.cost)
                way->second = next;
        }
    }

    /// Programs put a marble that has dropped on the hole, or off the board, and may stop the other one short.
    bool mayStandForADrop(const State& state) const {
        const auto isGone = [this](const Token& token) {
            return m_board.at(token.at).has(Piece::Hole) || token.at.row + token.at.column <= 0;
        };
        return std::ranges::any_of(state, isGone) &&
               std::ranges::any_of(m_successors, [](const Successor& next) { return next.step.state.size() < 2; });
    }

    /// A move that a program may have got wrong, so as to arrive at an impossible state.
    struct Guess {
        const Successor* move;
        /// The lower the likelier: whether a queue would have given that state out before, and how far off it is.
        std::pair<bool, int> rank;
        /// Whether the pieces have gone in the direction of the move.
        bool isStraight;
    };

    std::optional<Guess> guessOf(const Successor& next, int index) const {
        const State& before = m_lines[next.from].state;
        const State& after = m_lines[index].state;
        const Position forward = Position().neighbour(next.step.move.direction);
        bool isStraight = true;
        bool isOneInPlace = false;
        int progress = 0;
        int error = 0;
        // Of a search by pushes, only the box shows the direction.
        for (std::size_t piece = m_trace.stepsByPushes ? 1 : 0; piece < 2; ++piece) {
            const Position shift = after[piece].at - before[piece].at;
            const int along = shift.row * forward.row + shift.column * forward.column;
            const auto motion = std::ranges::find(next.step.motions, before[piece].piece, &Motion::piece);
            isStraight = isStraight && std::abs(along) == manhattanDistance({}, shift) && along >= -1 &&
                         (along <= 1 || !m_puzzle.hasWalks());
            progress += along;
            const Position byTheRules = motion == next.step.motions.end() ? before[piece].at : motion->to;
            error += manhattanDistance(byTheRules, after[piece].at);
            isOneInPlace = isOneInPlace || byTheRules == after[piece].at;
        }
        isStraight = isStraight && progress >= 0;
        // Of two marbles that meet, one may have been moved back in any direction.
        if (!isStraight && (m_puzzle.hasWalks() || !marblesMeet(next.step) || !isOneInPlace || error > 2))
            return std::nullopt;
        return Guess{&next, {next.from < m_lines[index - 1].parent, error}, isStraight};
    }

    /// It gets none if two directions fit.
    void guessParent(int index) {
        std::vector<Guess> guesses;
        for (const Successor& next : m_successors)
            if (const std::optional<Guess> guess = guessOf(next, index))
                guesses.push_back(*guess);
        if (guesses.empty())
            return;
        const Guess& best = *std::ranges::min_element(guesses, {}, &Guess::rank);
        const Direction direction = best.move->step.move.direction;
        if (std::ranges::any_of(guesses, [&](const Guess& other) {
                return other.move->step.move.direction != direction &&
                       (other.rank == best.rank || (other.isStraight && !best.isStraight));
            }))
            return;
        m_lines[index].parent = best.move->from;
        m_lines[index].move = direction;
        m_lines[index].cost = best.move->cost;
    }

    /// The lines that take a state for the first time, and that a move has led to.
    std::vector<const TraceLine*> firstTakes() const {
        std::set<State> seen;
        std::vector<const TraceLine*> takes;
        for (const TraceLine& line : m_lines)
            if (seen.insert(line.state).second && line.parent >= 0 && line.isPossible)
                takes.push_back(&line);
        return takes;
    }

    /// Whether the program would have had a better answer by way of that state.
    bool wouldHelp(const Successor& next) const {
        Cost cost = next.cost;
        if (next.step.outcome == Outcome::Moved) {
            const SearchResult rest = solveFor(m_judge, withState(m_board, next.step.state));
            if (!countsAsSolved(m_judge, rest))
                return false;
            cost = cost + rest.cost;
        }
        if (cost.depth > m_judge.depthLimit || !m_answer || !m_answer->cost)
            return cost.depth <= m_judge.depthLimit;
        return m_trace.stepsByPushes ? cost.depth < m_answer->cost->depth
                                     : answerWithCost(m_judge, cost).cost < m_answer->cost;
    }

    std::vector<Successor> missing() const {
        const std::vector<const TraceLine*> takes = firstTakes();
        const bool isFirstInFirstOut = std::ranges::is_sorted(takes, {}, &TraceLine::parent);
        const bool isByDepth =
            std::ranges::is_sorted(takes, {}, [](const TraceLine* line) { return line->cost.depth; });
        const auto hasHadItsTurn = [&](const Successor& next) {
            return !takes.empty() && ((isFirstInFirstOut && takes.back()->parent > next.from) ||
                                      (isByDepth && takes.back()->cost.depth > next.cost.depth));
        };
        // A program that says there is no solution has run out of states, unless it has stopped at a win.
        const bool findsNone = m_answer && !m_answer->cost;
        const bool endsAtAWin = std::ranges::any_of(m_successors, [this](const Successor& next) {
            return next.step.outcome == Outcome::Won && next.from + 1 == std::ssize(m_lines);
        });
        std::vector<Successor> missed;
        for (const Successor& next : m_successors) {
            const bool wins = next.step.outcome == Outcome::Won;
            if ((wins || next.step.outcome == Outcome::Moved) &&
                next.cost.depth - (wins ? 1 : 0) < m_judge.depthLimit && !m_taken.contains(keyOf(next.step.state)) &&
                (hasHadItsTurn(next) || (findsNone && (wins || !endsAtAWin))))
                missed.push_back(next);
        }
        return missed;
    }

    std::optional<TraceFault> falseWin() const {
        const auto wins = [](const Successor& next) { return next.step.outcome == Outcome::Won; };
        if (!m_answer || !m_answer->cost || std::ranges::any_of(m_successors, wins))
            return std::nullopt;
        const int last = static_cast<int>(m_lines.size()) - 1;
        for (auto next = m_successors.rbegin(); next != m_successors.rend() && next->from == last; ++next)
            if (next->step.state.empty())
                return TraceFault{TraceFault::Kind::FalseWin, last, last, next->step};
        return TraceFault{TraceFault::Kind::FalseWin, last};
    }

    ProgramTrace& m_trace;
    std::vector<TraceLine>& m_lines;
    const Board& m_board;
    const Puzzle& m_puzzle;
    const Judge& m_judge;
    const std::optional<ParsedAnswer>& m_answer;
    /// Of every line so far, in their order.
    std::vector<Successor> m_successors;
    /// These two hold keys.
    std::map<State, Successor> m_cheapestWay;
    std::set<State> m_taken;
};

} // namespace

void checkTrace(ProgramTrace& trace, const Judge& judge, const std::optional<ParsedAnswer>& answer) {
    TraceChecker(trace, judge, answer).check();
}

learn::TracedSteps stepsOf(const ProgramTrace& trace) {
    const auto isOnTheBoard = [&trace](const Token& token) { return trace.board.contains(token.at); };
    learn::TracedSteps steps{.stepsByPushes = trace.stepsByPushes};
    std::vector<State> states;
    for (const TraceLine& line : trace.lines) {
        State& state = states.emplace_back(line.state);
        // The recorded search has the player where the push has left them.
        if (trace.stepsByPushes && line.parent >= 0 && line.isPossible)
            state[0].at = state[1].at.neighbour(opposite(line.move));
        if (!std::ranges::all_of(state, isOnTheBoard))
            continue;
        steps.taken.push_back(state);
        if (!line.isPossible && line.parent >= 0)
            steps.slips.push_back({states[line.parent], line.move, state});
    }
    for (const auto& [line, move] : trace.missedMoves)
        steps.slips.push_back({states[line], move});
    return steps;
}

} // namespace tiltbox
