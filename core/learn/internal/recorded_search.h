// The search as it is taught, with everything that it did kept, so that it can be drawn and stepped back.
//
// A state is the exact cell of every piece that moves. The queue gives the cheapest state first, which for marbles is
// plain breadth-first search. A state that is found again more cheaply replaces its old entry, so each is taken once,
// at its least cost, and the first win that is taken is optimal. A `Method` with a mistake in it breaks one of these
// steps.
//
// A bidirectional search has both waves in one plain queue, so they take turns depth by depth. While one wave makes a
// depth, it can meet only the other's last, or the two would have met before. So the first meeting has the fewest
// moves.
//
// By pushes it keeps only the states just after a push. One of those counts as seen if the player could have walked
// to it after fewer pushes, so each depth has the same boxes as it has move by move.
#pragma once

#include "learn/internal/heuristic.h"
#include "learn/internal/method.h"
#include "learn/internal/state_packer.h"
#include "learn/internal/traced_steps.h"
#include "learn/internal/walks.h"
#include "search/options.h"

#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace tiltbox::learn {

inline constexpr int kNone = -1;

/// What happens in one step.
enum class EventKind : std::uint8_t {
    // The first step
    Started,
    NothingRead,
    // A state is taken from the queue
    Taken,
    Won,
    AtLimit,
    // A move is tried from it
    Blocked,
    Lost,
    GivenUp,
    Missed,
    Seen,
    New,
    Cheaper,
    FrontiersMeet,
    // The last step, if nothing wins
    QueueEmpty,
    FrontierEmpty,
    TraceEnds,
};

class RecordedSearch {
public:
    /// One state, as it was put into the queue.
    struct Entry {
        PackedState packed;
        Cost cost;
        int parent = kNone;
        Move move;
        bool isWon = false;
        /// It is in the queue from this step on, and no longer from this one.
        int queuedAt = 0;
        int removedAt = std::numeric_limits<int>::max();
        int replacedBy = kNone;
        /// For A*: the least that is still to come.
        Cost heuristic;
        /// Whether it is of the wave from the goal. Its cost and its move are then those of playing backward.
        bool isBackward = false;
    };
    struct Event {
        EventKind kind = EventKind::Started;
        Direction direction = Direction::Up;
        /// The entry that is being worked on.
        int taken = kNone;
        /// The entry that a move has made.
        int made = kNone;
        /// The entry that the move's state was found to be the same as; none if that was in the board before.
        int met = kNone;
        /// What the move costs, with the walk to it.
        Cost cost;

        bool takes() const { return kind >= EventKind::Taken && kind <= EventKind::AtLimit; }
        bool triesAMove() const { return kind >= EventKind::Blocked && kind <= EventKind::FrontiersMeet; }
    };

    /// Enough for every classic board of 20 × 20 cells. It is fewer where a state takes more memory or more time.
    static int maxEntriesFor(const Board& board, const Method& method = {});
    /// The right search whose every step is one tilt or one push.
    static Method methodByDepth(const Board& board);

    explicit RecordedSearch(Board board, const Method& method = {});

    /// From now on a move to any other state counts as blocked.
    void confineTo(std::unordered_set<PackedState> states) { m_allowed = std::move(states); }
    /// From now on it takes states of equal cost in the order of this trace.
    void breakTiesAs(const TracedSteps& trace);
    /// From now on it takes just the states of this trace, and makes its slips.
    void replay(const TracedSteps& trace);
    bool isReplay() const { return m_isReplay; }

    /// Takes the next state from the queue and tries its moves. False if the search had ended.
    bool advance();
    /// Advances until it has ended, or has more entries than this.
    void run(int maxEntries, const CancelCheck& cancelled = {});

    const Board& board() const { return m_board; }
    const Method& method() const { return m_method; }
    const StatePacker& packer() const { return m_packer; }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// One for each step; the first is step 0.
    const std::vector<Event>& events() const { return m_events; }
    int lastStep() const { return static_cast<int>(m_events.size()) - 1; }
    bool hasEnded() const;
    /// The cost and the moves of the path that it has found, if any.
    std::optional<Cost> answer() const;
    Path solution() const;
    /// The winning entry that it took, or `kNone`. Two waves that meet take none.
    int winner() const { return m_events.back().kind == EventKind::Won ? m_events.back().taken : kNone; }

    State stateOf(int entry) const { return m_packer.unpack(m_entries[entry].packed); }
    /// From the start, or backward from the goal.
    Path pathTo(int entry) const;
    /// The moves of one step: `last`, and by pushes the walk before it.
    Path movesBetween(int from, int to, Move last) const;
    /// The move that an event tries, by the rules as the method understands them. By pushes, for one box only.
    Step stepTriedAt(const Event& event) const;
    /// Whether that entry's state has the piece on that cell. By pushes, the player need only be able to walk there.
    bool hasToken(int entry, Token token) const;
    /// Front first.
    std::vector<int> queueAfter(int step) const;
    int entryCountAfter(int step) const;
    /// The steps at which a state is taken from the queue.
    const std::vector<int>& takingSteps() const { return m_takingSteps; }
    /// The entries that a right search has shown to have their least cost: all that cost no more than the last one
    /// taken, and by pushes the rest of that depth. They are in order of cost, and no state of such a cost is missing.
    std::vector<int> settledEntries() const;

private:
    static constexpr std::int64_t kRankFactor = std::int64_t{1} << 32;

    /// The low bits of a priority hold the number of its entry, or for a stack the negative.
    int frontEntry() const { return static_cast<int>(std::abs(m_queue.top().second) % kRankFactor); }
    Priority priorityOf(int entry) const;
    /// Null if the move from that entry is as the rules say.
    const Slip* slipOf(int entry, Direction direction) const;
    Step stepOf(int entry, const State& before, Direction direction) const;
    /// As `VisitedKeys`, each once.
    std::vector<PackedState> keysOf(const Step& step) const;
    void tryPushes(int from, const State& state);
    void tryMovesBackward(int from, const State& state);
    void tryMove(int from, const State& state, Direction direction, int walk = 0);
    /// Looks the state of the last event's move up, and queues it if it is new or cheaper.
    void arrive(const Step& step, int walk);
    /// An entry that has been taken, from which the player can walk to this state; or `kNone`.
    int entryThatWalksTo(const State& state) const;
    void enqueue(const Step& step, int parent, Cost cost, bool isBackward = false);

    Board m_board;
    Method m_method;
    StatePacker m_packer;
    std::optional<Heuristic> m_heuristic;
    std::unordered_set<PackedState> m_allowed;
    /// The place of each state in a trace.
    std::unordered_map<PackedState, int> m_ranks;
    std::vector<Slip> m_slips;
    bool m_isReplay = false;
    std::vector<Entry> m_entries;
    std::vector<Event> m_events;
    std::vector<int> m_takingSteps;
    /// In the queue: how many entries of the wave from the goal.
    std::size_t m_backwardCount = 0;
    std::unordered_map<PackedState, int> m_entryOfKey;
    /// By pushes: the entries taken with each placing of the boxes, and for each entry taken the cells it can walk to.
    std::unordered_multimap<PackedState, int> m_takenWithBoxes;
    std::unordered_map<int, std::vector<bool>> m_walkedCells;
    /// Replaced entries stay in it until they come to the front.
    std::priority_queue<Priority, std::vector<Priority>, std::greater<>> m_queue;
};

} // namespace tiltbox::learn
