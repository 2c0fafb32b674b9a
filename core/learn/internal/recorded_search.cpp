#include "learn/internal/recorded_search.h"

#include "boxes/box_rules.h"
#include "learn/internal/backward_moves.h"
#include "learn/internal/misread_rules.h"
#include "learn/internal/plain_maze.h"
#include "puzzle/puzzle.h"

#include <algorithm>

namespace tiltbox::learn {
namespace {

State onlyPiece(State state, Piece piece) {
    std::erase_if(state, [piece](const Token& token) { return token.piece != piece; });
    return state;
}

} // namespace

int RecordedSearch::maxEntriesFor(const Board& board, const Method& method) {
    constexpr int kMaxEntries = 200'000;
    constexpr int kMaxTokens = 800'000;
    constexpr int kMaxFloodedCells = 10'000'000;
    return std::min({kMaxEntries, kMaxTokens / std::max(1, static_cast<int>(tiltbox::stateOf(board).size())),
                     method.stepsByPushes ? kMaxFloodedCells / board.cellCount() : kMaxEntries});
}

Method RecordedSearch::methodByDepth(const Board& board) {
    return {.stepsByPushes = puzzleOf(board).hasWalks()};
}

RecordedSearch::RecordedSearch(Board board, const Method& method)
    : m_board(std::move(board)), m_method(method), m_packer(m_board) {
    m_events.push_back({method.readsInput ? EventKind::Started : EventKind::NothingRead});
    if (!method.readsInput)
        return;
    if (method.order == QueueOrder::LeastEstimate)
        m_heuristic.emplace(m_board);
    if (method.keepsOldVisited) {
        Method fresh = method;
        fresh.keepsOldVisited = false;
        RecordedSearch before(m_board, fresh);
        before.run(maxEntriesFor(m_board));
        for (const auto& [key, entry] : before.m_entryOfKey)
            m_entryOfKey[key] = kNone;
    }
    // A visited set of the box alone notes the box's cell at each push. It must note the first cell too, so this is a
    // push.
    Step start{.move = {.pushes = true}, .state = tiltbox::stateOf(m_board)};
    start.outcome = isGoal(m_board, start.state) ? Outcome::Won : Outcome::Moved;
    enqueue(start, kNone, {});
    m_entries.front().move = {};
    m_events.back().made = 0;
    if (method.isBidirectional && start.outcome != Outcome::Won)
        for (State& goal : goalStatesOf(m_board))
            enqueue({.state = std::move(goal)}, kNone, {}, true);
}

void RecordedSearch::breakTiesAs(const TracedSteps& trace) {
    for (const State& state : trace.taken)
        m_ranks.emplace(m_packer.pack(state), m_ranks.size());
}

void RecordedSearch::replay(const TracedSteps& trace) {
    breakTiesAs(trace);
    m_slips = trace.slips;
    m_isReplay = true;
}

Priority RecordedSearch::priorityOf(int entry) const {
    const Entry& own = m_entries[entry];
    Priority priority = m_method.priorityOf(own.cost + own.heuristic, entry, !own.move.pushes);
    priority.second += kRankFactor * own.heuristic.moves;
    if (!m_ranks.empty()) {
        const auto rank = m_ranks.find(own.packed);
        priority.second += kRankFactor * (rank == m_ranks.end() ? std::ssize(m_ranks) : rank->second);
    }
    return m_isReplay ? Priority({}, priority.second) : priority;
}

const Slip* RecordedSearch::slipOf(int entry, Direction direction) const {
    const auto slip = std::ranges::find_if(
        m_slips, [&](const Slip& each) { return each.direction == direction && each.from == stateOf(entry); });
    return slip == m_slips.end() ? nullptr : &*slip;
}

Step RecordedSearch::stepOf(int entry, const State& before, Direction direction) const {
    const Slip* slip = slipOf(entry, direction);
    if (!slip || !slip->to) {
        // A slip may have left the pieces where no rule says what comes next.
        const auto isOutOfPlay = [this](const Token& token) {
            return m_board.at(token.at).isWall() || m_board.at(token.at).has(Piece::Hole);
        };
        if (m_isReplay && (before[0].at == before[1].at || std::ranges::any_of(before, isOutOfPlay)))
            return {.move = {direction}, .state = before};
        return stepByRules(m_method.rules, m_board, before, direction);
    }
    Step step{{direction, puzzleOf(m_board).hasWalks() && (*slip->to)[1] != before[1]}, Outcome::Moved, *slip->to};
    for (std::size_t piece = 0; piece < before.size(); ++piece)
        if (before[piece] != step.state[piece])
            step.motions.push_back({before[piece].piece, before[piece].at, step.state[piece].at});
    return step;
}

bool RecordedSearch::hasEnded() const {
    using enum EventKind;
    const EventKind last = m_events.back().kind;
    return last == Won || last == GivenUp || last == NothingRead || last >= FrontiersMeet;
}

std::optional<Cost> RecordedSearch::answer() const {
    const Event& last = m_events.back();
    if (last.kind == EventKind::FrontiersMeet)
        return m_entries[last.taken].cost + last.cost + m_entries[last.met].cost;
    return winner() == kNone ? std::nullopt : std::optional(m_entries[winner()].cost);
}

Path RecordedSearch::solution() const {
    const Event& last = m_events.back();
    if (last.kind != EventKind::FrontiersMeet)
        return winner() == kNone ? Path() : pathTo(winner());
    Path forward = pathTo(last.taken);
    forward.push_back(stepTriedAt(last).move);
    Path backward = pathTo(last.met);
    if (m_entries[last.taken].isBackward)
        std::swap(forward, backward);
    std::transform(backward.rbegin(), backward.rend(), std::back_inserter(forward), undoing);
    return forward;
}

void RecordedSearch::run(int maxEntries, const CancelCheck& cancelled) {
    while (std::ssize(m_entries) <= maxEntries && !isCancelled(cancelled) && advance()) {
    }
}

bool RecordedSearch::advance() {
    if (hasEnded())
        return false;
    const int taken = frontEntry();
    m_queue.pop();
    EventKind kind = m_entries[taken].cost.depth < m_method.depthLimit ? EventKind::Taken : EventKind::AtLimit;
    if (m_entries[taken].isWon)
        kind = EventKind::Won;
    m_events.push_back({.kind = kind, .taken = taken});
    m_entries[taken].removedAt = lastStep();
    m_takingSteps.push_back(lastStep());

    const State state = stateOf(taken);
    if (m_entries[taken].isBackward) {
        --m_backwardCount;
        tryMovesBackward(taken, state);
    } else if (kind == EventKind::Taken && m_method.stepsByPushes) {
        tryPushes(taken, state);
    } else if (kind == EventKind::Taken) {
        for (const Direction direction : m_method.directions)
            if (!hasEnded())
                tryMove(taken, state, direction);
    }

    while (!m_queue.empty() && m_entries[frontEntry()].replacedBy != kNone)
        m_queue.pop();
    if (hasEnded())
        return true;
    if (m_queue.empty())
        m_events.push_back({EventKind::QueueEmpty});
    else if (m_method.isBidirectional && (m_backwardCount == 0 || m_backwardCount == m_queue.size()))
        m_events.push_back({EventKind::FrontierEmpty});
    else if (m_isReplay && !m_ranks.contains(m_entries[frontEntry()].packed))
        m_events.push_back({EventKind::TraceEnds});
    return true;
}

std::vector<PackedState> RecordedSearch::keysOf(const Step& step) const {
    // Programs look for a win before they look the state up, so a visited set of one piece never hides a win.
    if (m_method.visited == Visited::Nothing ||
        (step.outcome == Outcome::Won && m_method.visited != Visited::WholeState))
        return {};
    const auto keyOf = [&](std::optional<Piece> piece) {
        return piece ? m_packer.pack(onlyPiece(step.state, *piece)) : m_packer.pack(step.state);
    };
    const VisitedKeys keys = m_method.visitedKeysAfter(step.move.pushes);
    return keys.first == keys.second ? std::vector{keyOf(keys.first)}
                                     : std::vector{keyOf(keys.first), keyOf(keys.second)};
}

void RecordedSearch::tryPushes(int from, const State& state) {
    const std::vector<int> walks = walkLengths(m_board, state);
    std::vector<bool> isWalked(walks.size());
    std::transform(walks.begin(), walks.end(), isWalked.begin(), [](int length) { return length != kCannotWalk; });
    m_walkedCells[from] = std::move(isWalked);
    m_takenWithBoxes.emplace(m_packer.pack(onlyPiece(state, Piece::Box)), from);
    const std::vector<Attempt> pushes = pushesFrom(m_board, state, walks);
    for (const Attempt& push : pushes)
        tryMove(from, push.before, push.direction, push.walk);
    for (const Direction direction : kDirections)
        if (slipOf(from, direction) && std::ranges::count(pushes, direction, &Attempt::direction) == 0)
            tryMove(from, state, direction);
}

int RecordedSearch::entryThatWalksTo(const State& state) const {
    // The earliest, so that the result does not depend on the order of the hash table.
    int earliest = kNone;
    const auto [first, last] = m_takenWithBoxes.equal_range(m_packer.pack(onlyPiece(state, Piece::Box)));
    for (auto taken = first; taken != last; ++taken)
        if (hasToken(taken->second, state.front()) && (earliest == kNone || taken->second < earliest))
            earliest = taken->second;
    return earliest;
}

bool RecordedSearch::hasToken(int entry, Token token) const {
    const int wanted = m_board.indexOf(token.at);
    if (token.piece == Piece::Player && m_method.stepsByPushes) {
        const auto walked = m_walkedCells.find(entry);
        return walked == m_walkedCells.end() ? walkLengths(m_board, stateOf(entry))[wanted] != kCannotWalk
                                             : walked->second[wanted];
    }
    bool isThere = false;
    m_packer.forEachToken(m_entries[entry].packed, [&](Piece piece, int cell) {
        isThere = isThere || (piece == token.piece && cell == wanted);
    });
    return isThere;
}

void RecordedSearch::tryMovesBackward(int from, const State& state) {
    for (const Direction direction : m_method.directions) {
        for (const bool pulls : {false, true}) {
            // Only what can be undone counts as a move: nothing is played on from a goal.
            const Step step = stepBackward(m_board, state, {direction, pulls});
            if (hasEnded() || step.outcome == Outcome::Blocked || isGoal(m_board, step.state))
                continue;
            m_events.push_back({.direction = direction, .taken = from});
            arrive(step, 0);
        }
    }
}

void RecordedSearch::tryMove(int from, const State& state, Direction direction, int walk) {
    const Step step = stepOf(from, state, direction);
    Event& event = m_events.emplace_back(Event{EventKind::Blocked, direction, from});
    if (const Slip* slip = slipOf(from, direction); slip && !slip->to) {
        event.kind = EventKind::Missed;
        return;
    }
    if (step.outcome == Outcome::Lost)
        event.kind = m_method.givesUpAtALoss ? EventKind::GivenUp : EventKind::Lost;
    if (step.outcome != Outcome::Blocked && step.outcome != Outcome::Lost &&
        (m_allowed.empty() || m_allowed.contains(m_packer.pack(step.state))))
        arrive(step, walk);
}

void RecordedSearch::arrive(const Step& step, int walk) {
    Event& event = m_events.back();
    const int from = event.taken;
    event.cost = Cost{0, walk} + puzzleOf(m_board).costOf(step.move);
    event.met = m_method.stepsByPushes && m_ranks.empty() ? entryThatWalksTo(step.state) : kNone;
    event.kind = event.met == kNone ? EventKind::New : EventKind::Seen;
    if (event.kind == EventKind::Seen)
        return;
    const Cost cost = m_entries[from].cost + event.cost;
    for (const PackedState& key : keysOf(step)) {
        const auto known = m_entryOfKey.find(key);
        const bool isKnown = known != m_entryOfKey.end();
        event.kind = isKnown ? EventKind::Seen : EventKind::New;
        event.met = isKnown ? known->second : kNone;
        if (isKnown == m_method.visitedKeysAfter(step.move.pushes).eitherIsEnough)
            break;
    }
    if (event.met != kNone && m_entries[event.met].isBackward != m_entries[from].isBackward) {
        event.kind = EventKind::FrontiersMeet;
        return;
    }
    const int next = static_cast<int>(m_entries.size());
    if (event.met != kNone && m_method.replacesEntries &&
        m_method.priorityOf(cost, 0) < m_method.priorityOf(m_entries[event.met].cost, 0)) {
        event.kind = EventKind::Cheaper;
        m_entries[event.met].removedAt = lastStep();
        m_entries[event.met].replacedBy = next;
    }
    if (event.kind != EventKind::Seen) {
        event.made = next;
        enqueue(step, from, cost, m_entries[from].isBackward);
    }
}

void RecordedSearch::enqueue(const Step& step, int parent, Cost cost, bool isBackward) {
    const int entry = static_cast<int>(m_entries.size());
    m_entries.push_back({m_packer.pack(step.state), cost, parent, step.move, step.outcome == Outcome::Won, lastStep()});
    m_entries.back().heuristic = m_heuristic ? m_heuristic->of(step.state) : Cost();
    m_entries.back().isBackward = isBackward;
    m_backwardCount += isBackward ? 1 : 0;
    m_queue.push(priorityOf(entry));
    for (PackedState& key : keysOf(step))
        m_entryOfKey[std::move(key)] = entry;
}

Path RecordedSearch::movesBetween(int from, int to, Move last) const {
    Path moves;
    if (m_method.stepsByPushes)
        moves = boxes::walk(m_board, stateOf(from), stateOf(to).front().at.neighbour(opposite(last.direction)))
                    .value_or(Path());
    moves.push_back(last);
    return moves;
}

Path RecordedSearch::pathTo(int entry) const {
    Path path;
    for (; m_entries[entry].parent != kNone; entry = m_entries[entry].parent)
        std::ranges::reverse_copy(movesBetween(m_entries[entry].parent, entry, m_entries[entry].move),
                                  std::back_inserter(path));
    std::ranges::reverse(path);
    return path;
}

Step RecordedSearch::stepTriedAt(const Event& event) const {
    State before = stateOf(event.taken);
    if (m_entries[event.taken].isBackward)
        return stepBackward(m_board, before, {event.direction, event.cost.depth > 0});
    if (m_method.stepsByPushes)
        before[0].at = before[1].at.neighbour(opposite(event.direction));
    return stepOf(event.taken, before, event.direction);
}

int RecordedSearch::entryCountAfter(int step) const {
    return static_cast<int>(std::ranges::upper_bound(m_entries, step, {}, &Entry::queuedAt) - m_entries.begin());
}

std::vector<int> RecordedSearch::queueAfter(int step) const {
    std::vector<int> queue;
    for (int entry = 0, count = entryCountAfter(step); entry < count; ++entry)
        if (m_entries[entry].removedAt > step)
            queue.push_back(entry);
    std::ranges::sort(queue, {}, [this](int entry) { return priorityOf(entry); });
    return queue;
}

std::vector<int> RecordedSearch::settledEntries() const {
    std::vector<int> settled;
    settled.reserve(m_takingSteps.size());
    for (const int step : m_takingSteps)
        settled.push_back(m_events[step].taken);
    // Every move costs something, so all states of one cost are in the queue before the first of them is taken.
    const Cost last = settled.empty() ? Cost() : m_entries[settled.back()].cost;
    for (const int entry : queueAfter(lastStep()))
        if (m_method.stepsByPushes ? m_entries[entry].cost.depth == last.depth : m_entries[entry].cost == last)
            settled.push_back(entry);
    return settled;
}

} // namespace tiltbox::learn
