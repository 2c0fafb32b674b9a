#include "judge/internal/diagnosis/conditions.h"

#include "board/internal/distance.h"
#include "puzzle/puzzle.h"

#include <algorithm>
#include <map>
#include <set>

namespace tiltbox {
namespace {

constexpr std::size_t kMaxConditions = 192;
using ConditionSet = std::bitset<kMaxConditions>;

bool happens(MoveEvent event, const Board& board, Cost before, const Step& step) {
    const auto moves = [&step](Piece piece) { return std::ranges::count(step.motions, piece, &Motion::piece) > 0; };
    const auto anyMotion = [&step](auto holds) { return std::ranges::any_of(step.motions, holds); };
    const auto endsAtTheEdge = [&](Piece piece) {
        return anyMotion(
            [&](const Motion& motion) { return motion.piece == piece && board.area().isOnRim(motion.to); });
    };
    const auto entersAStartCell = [&board](const Motion& motion) {
        return std::ranges::any_of(lineBetween(motion.from, motion.to), [&](Position at) {
            return at != motion.from && isMover(board.at(at).top().value_or(Piece::Wall));
        });
    };
    switch (event) {
    case MoveEvent::AnyMove: return !step.motions.empty();
    case MoveEvent::OntoAStartCell: return anyMotion(entersAStartCell);
    case MoveEvent::MarblesMeet: return marblesMeet(step);
    case MoveEvent::OnlyRedMoves: return moves(Piece::Red) && !moves(Piece::Blue);
    case MoveEvent::OnlyBlueMoves: return moves(Piece::Blue) && !moves(Piece::Red);
    case MoveEvent::RedDrops: return step.outcome == Outcome::Won;
    case MoveEvent::BlueDrops: return step.outcome == Outcome::Lost;
    case MoveEvent::BothDrop: return step.state.empty();
    case MoveEvent::Push: return moves(Piece::Box);
    case MoveEvent::Walk: return moves(Piece::Player) && !moves(Piece::Box);
    case MoveEvent::WalkAfterAPush: return moves(Piece::Player) && !moves(Piece::Box) && before.depth > 0;
    case MoveEvent::PlayerOnTarget: return moves(Piece::Player) && board.at(step.state.front().at).has(Piece::Target);
    case MoveEvent::PlayerAtTheEdge: return endsAtTheEdge(Piece::Player);
    case MoveEvent::BoxAtTheEdge: return endsAtTheEdge(Piece::Box);
    }
    return false;
}

ConditionSet conditionsMetBy(std::span<const Condition> conditions, const Board& board, Cost before, const Step& step) {
    int longestRoll = 0;
    for (const Motion& motion : step.motions)
        longestRoll = std::max(longestRoll, manhattanDistance(motion.from, motion.to));
    ConditionSet met;
    for (std::size_t index = 0; index < conditions.size(); ++index) {
        const Condition& condition = conditions[index];
        if (condition.kind == Condition::Kind::NeedsLongRoll || condition.kind == Condition::Kind::MeetsLongRoll)
            met[index] = longestRoll >= condition.least;
        else if (condition.kind <= Condition::Kind::Meets && condition.directions[indexOf(step.move.direction)])
            met[index] = happens(condition.event, board, before, step);
    }
    return met;
}

struct MovesOfBoard {
    /// With no limit.
    std::optional<Cost> best;
    ConditionSet inEveryBestSolution;
    ConditionSet inTheSearch;
};

/// Dijkstra's algorithm, in which each state also has what is common to all the cheapest ways to it.
MovesOfBoard movesOf(std::span<const Condition> conditions, const Board& board, int depthLimit) {
    struct Way {
        Cost cost;
        ConditionSet common;
    };
    const Puzzle& puzzle = puzzleOf(board);
    std::map<State, Way> ways{{stateOf(board), {}}};
    std::set<std::pair<Cost, State>> queue{{{}, stateOf(board)}};
    MovesOfBoard moves;
    while (!queue.empty() && (!moves.best || queue.begin()->first <= moves.best)) {
        const auto [cost, state] = std::move(queue.extract(queue.begin()).value());
        const ConditionSet common = ways[state].common;
        if (puzzle.isWon(board, state)) {
            moves.inEveryBestSolution = moves.best ? moves.inEveryBestSolution & common : common;
            moves.best = cost;
            continue;
        }
        for (const Direction direction : kDirections) {
            const Step step = puzzle.step(board, state, direction);
            const ConditionSet met = conditionsMetBy(conditions, board, cost, step);
            if (cost.depth < depthLimit)
                moves.inTheSearch |= met;
            if (step.outcome == Outcome::Blocked || step.outcome == Outcome::Lost)
                continue;
            const Way way{cost + puzzle.costOf(step.move), common | met};
            const auto [known, isNew] = ways.try_emplace(step.state, way);
            if (isNew || way.cost < known->second.cost) {
                queue.erase({known->second.cost, step.state});
                queue.emplace(way.cost, step.state);
                known->second = way;
            } else if (way.cost == known->second.cost) {
                known->second.common &= way.common;
            }
        }
    }
    return moves;
}

} // namespace

bool marblesMeet(const Step& step) {
    const State& state = step.state;
    return state.size() == 2 && (state[0].at.neighbour(step.move.direction) == state[1].at ||
                                 state[1].at.neighbour(step.move.direction) == state[0].at);
}

void Conditions::addByDirection(Condition::Kind kind, MoveEvent event) {
    const int general = static_cast<int>(m_conditions.size());
    m_conditions.push_back({kind, event});
    for (const unsigned long axis : {0b0011UL, 0b1100UL}) {
        m_conditions.push_back({kind, event, axis, 0, general});
        // Marbles that meet one way meet the other way too, in the next tilt, so the two cannot be told apart.
        if (kind == Condition::Kind::Meets && event == MoveEvent::MarblesMeet)
            continue;
        for (const unsigned long oneWay : {0b0101UL, 0b1010UL})
            m_conditions.push_back({kind, event, axis & oneWay, 0, general});
    }
}

Conditions::Conditions(const Judge& judge) : m_judge(judge) {
    using enum Condition::Kind;
    using enum MoveEvent;
    constexpr int kMost = 10;
    if (puzzleOf(judge.puzzle).hasWalks()) {
        for (const MoveEvent event : {AnyMove, Push, Walk})
            addByDirection(Needs, event);
        for (const MoveEvent event : {WalkAfterAPush, PlayerOnTarget, PlayerAtTheEdge, BoxAtTheEdge})
            m_conditions.push_back({Needs, event});
    } else {
        for (const MoveEvent event : {AnyMove, MarblesMeet, OnlyRedMoves, OnlyBlueMoves, RedDrops})
            addByDirection(Needs, event);
        for (const MoveEvent event : {MarblesMeet, BothDrop})
            addByDirection(Meets, event);
        m_conditions.push_back({Meets, BlueDrops});
        for (int least = 2; least < kMost; ++least)
            for (const Condition::Kind kind : {NeedsLongRoll, MeetsLongRoll})
                m_conditions.push_back({.kind = kind, .least = least});
    }
    m_conditions.push_back({Needs, OntoAStartCell});

    const int notSquare = static_cast<int>(m_conditions.size());
    m_conditions.insert(m_conditions.end(), {{NotSquare},
                                             {.kind = Taller, .general = notSquare},
                                             {.kind = Wider, .general = notSquare},
                                             {OneMoveWins},
                                             {OverTheLimit}});
    for (int least = 2; least <= kMost; ++least)
        for (const Condition::Kind kind : {ManyRows, ManyColumns, LongSolution})
            m_conditions.push_back({.kind = kind, .least = least});
}

std::vector<bool> Conditions::of(const Board& board) const {
    const MovesOfBoard moves = movesOf(m_conditions, board, m_judge.depthLimit);
    const int length = moves.best.value_or(Cost()).depth;
    const auto holds = [&](const Condition& condition, std::size_t index) {
        switch (condition.kind) {
        case Condition::Kind::Needs:
        case Condition::Kind::NeedsLongRoll: return moves.inEveryBestSolution[index];
        case Condition::Kind::Meets:
        case Condition::Kind::MeetsLongRoll: return moves.inTheSearch[index];
        case Condition::Kind::NotSquare: return board.rows() != board.columns();
        case Condition::Kind::Taller: return board.rows() > board.columns();
        case Condition::Kind::Wider: return board.rows() < board.columns();
        case Condition::Kind::ManyRows: return board.rows() >= condition.least;
        case Condition::Kind::ManyColumns: return board.columns() >= condition.least;
        case Condition::Kind::LongSolution: return length >= condition.least;
        case Condition::Kind::OneMoveWins: return length == 1;
        case Condition::Kind::OverTheLimit: return length > m_judge.depthLimit;
        }
        return false;
    };
    std::vector<bool> truths(m_conditions.size());
    for (std::size_t index = 0; index < truths.size(); ++index)
        truths[index] = holds(m_conditions[index], index);
    return truths;
}

} // namespace tiltbox
