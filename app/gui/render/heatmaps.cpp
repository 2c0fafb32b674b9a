#include "gui/render/heatmaps.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

constexpr std::size_t kMaxListed = 16;
constexpr int kNowhere = Trace::kNever;

HeatCell frontierKey() {
    return {.kind = HeatCell::Frontier, .level = 150};
}

HeatCell earlierKey() {
    return {.kind = HeatCell::Earlier, .level = 150};
}

/// Where one piece is, over many states.
struct Tally {
    explicit Tally(const Board& board) : least(board.cellCount(), kNowhere), inFrontier(board.cellCount()) {}

    void add(int cell, int number, bool isInFrontier) {
        least[cell] = least[cell] == kNowhere ? number : std::min(least[cell], number);
        inFrontier[cell] += isInFrontier ? 1 : 0;
    }

    /// `now` is the number of the frontier's cells.
    std::vector<HeatCell> cells(int now, HeatCell::Kind others = HeatCell::Earlier) const {
        const auto most = static_cast<double>(std::max<std::int64_t>(2, std::ranges::max(inFrontier)));
        int lowest = std::ranges::max(least);
        const int highest = lowest;
        for (const int number : least)
            lowest = number == kNowhere ? lowest : std::min(lowest, number);

        std::vector<HeatCell> heat(least.size());
        for (std::size_t cell = 0; cell < heat.size(); ++cell) {
            if (inFrontier[cell] > 0)
                heat[cell] = {HeatCell::Frontier, false,
                              static_cast<std::uint8_t>(255 * std::sqrt(static_cast<double>(inFrontier[cell]) / most)),
                              now};
            else if (least[cell] != kNowhere)
                heat[cell] = {others, false,
                              static_cast<std::uint8_t>(255 * (least[cell] - lowest) / std::max(1, highest - lowest)),
                              least[cell]};
        }
        return heat;
    }

    /// Per cell: the least depth or cost, and how many states of the frontier.
    std::vector<int> least;
    std::vector<std::int64_t> inFrontier;
};

Scene mapOf(const Scene& start, Piece piece, const QString& title, std::vector<HeatCell> cells) {
    Scene map = start;
    std::erase_if(map.sprites, [piece](const Sprite& sprite) { return sprite.piece != piece; });
    map.title = {title, piece};
    Heat heat{.mode = HeatMode::Frontier, .puzzle = start.board.kind(), .cells = std::move(cells)};
    heat.caption = depthCaptionOf(start.board);
    heat.keys = {{frontierKey(), Text::tr("the frontier: the piece is here in a new state; darker has more")},
                 {earlierKey(), Text::tr("it was here earlier, first after that many")}};
    if (std::ranges::count(heat.cells, HeatCell::Walk, &HeatCell::kind) > 0)
        heat.keys.emplace_back(HeatCell{.kind = HeatCell::Walk, .level = 60},
                               Text::tr("where the player can then walk"));
    map.heat = std::make_shared<const Heat>(std::move(heat));
    return map;
}

/// Where the player can walk in some states, in moves from the start.
Scene walkMapOf(const Scene& start, std::span<const ReachedState> states, std::optional<Position> box, int origin) {
    const Board& board = start.board;
    Tally tally(board);
    for (const auto& [state, cost] : states) {
        const std::vector<int> walks = learn::walkLengths(board, state);
        for (int cell = 0; cell < board.cellCount(); ++cell)
            if (walks[cell] != learn::kCannotWalk)
                tally.add(cell, cost.moves + walks[cell], false);
    }
    const QString title = box ? Text::tr("The player, with %1 at %2, in moves")
                                    .arg(subjectName(board, Piece::Box), cellName(*box, origin))
                              : Text::tr("The player in the frontier's states, in moves");
    Scene map = mapOf(start, Piece::Player, title, tally.cells(0, HeatCell::Walk));
    map.sprites = box ? spritesOf({{Piece::Box, *box}}) : std::vector<Sprite>();
    return map;
}

void list(Heatmaps& heatmaps, std::span<const ReachedState> states) {
    heatmaps.hasMoreToList = states.size() > kMaxListed;
    std::ranges::copy(states.first(std::min(states.size(), kMaxListed)), std::back_inserter(heatmaps.listed));
}

void markFocus(Heatmaps& heatmaps, std::optional<Token> focus) {
    for (Scene& map : heatmaps.maps)
        if (focus && map.title.piece == focus->piece)
            map.highlights = {focus->at};
}

Tally tallyOf(const learn::RecordedSearch& search, std::span<const int> entries, Piece piece, int depth) {
    Tally tally(search.board());
    for (const int index : entries) {
        const learn::RecordedSearch::Entry& entry = search.entries()[index];
        search.packer().forEachToken(entry.packed, [&](Piece each, int cell) {
            if (each == piece)
                tally.add(cell, entry.cost.depth, entry.cost.depth == depth);
        });
    }
    return tally;
}

/// The first `most` of the entries that have this depth.
std::vector<ReachedState> statesAt(const learn::RecordedSearch& search, std::span<const int> entries, int depth,
                                   std::size_t most) {
    std::vector<ReachedState> states;
    for (const int entry : entries)
        if (const Cost cost = search.entries()[entry].cost; cost.depth == depth && states.size() < most)
            states.push_back({search.stateOf(entry), cost});
    return states;
}

/// With one box the player's map is always of one of its cells. Unasked, it is the one on the way to the win.
std::optional<Token> usualFocus(const learn::Frontier& frontier, int depth) {
    const learn::RecordedSearch& search = frontier.search();
    if (search.board().count(Piece::Box) != 1)
        return std::nullopt;
    int entry = search.winner() == learn::kNone ? frontier.entriesOfDepths(depth, depth).front() : search.winner();
    while (search.entries()[entry].cost.depth > depth)
        entry = search.entries()[entry].parent;
    return search.stateOf(entry).back();
}

} // namespace

QString heatmapTitleOf(const Board& board, Piece piece, const HeatmapQuery& query) {
    const QString subject = subjectName(board, piece);
    if (query.focus && query.focus->piece != piece)
        return Text::tr("Where %1 can be, with %2 at %3")
            .arg(subject, subjectName(board, query.focus->piece), cellName(query.focus->at, query.origin));
    return (factsOf(board).movesUnit ? Text::tr("Where %1 can be, in pushes") : Text::tr("Where %1 can be"))
        .arg(subject);
}

QString depthCaptionOf(const Board& board) {
    return factsOf(board).movesUnit ? Text::tr("a number counts pushes, or moves, from the start")
                                    : Text::tr("a number counts tilts from the start");
}

Heatmaps heatmapsOf(const Scene& start, const learn::Frontier& frontier, const HeatmapQuery& query) {
    const learn::RecordedSearch& search = frontier.search();
    const Board& board = start.board;
    const std::span<const int> all = frontier.entriesOfDepths(0, query.depth);
    const auto entriesWith = [&](std::optional<Token> focus) {
        std::vector<int> entries;
        std::ranges::copy_if(all, std::back_inserter(entries),
                             [&](int entry) { return !focus || search.hasToken(entry, *focus); });
        return entries;
    };
    const std::vector<int> focused = entriesWith(query.focus);

    Heatmaps heatmaps;
    list(heatmaps, statesAt(search, focused, query.depth, kMaxListed + 1));
    for (std::size_t index = 0; index < heatmaps.maps.size(); ++index) {
        const Piece piece = puzzleOf(board).movers()[index];
        const bool isNarrowed = query.focus && query.focus->piece != piece;
        if (piece != Piece::Player) {
            heatmaps.maps[index] =
                mapOf(start, piece, heatmapTitleOf(board, piece, query),
                      tallyOf(search, isNarrowed ? focused : all, piece, query.depth).cells(query.depth));
            continue;
        }
        // The walks of the states whose depth the box's cell shows.
        const std::optional<Token> box = isNarrowed ? query.focus : usualFocus(frontier, query.depth);
        const HeatCell ofBox = box ? heatmaps.maps[0].heat->cells[board.indexOf(box->at)] : frontierKey();
        const int depth = ofBox.kind == HeatCell::Earlier ? static_cast<int>(ofBox.value) : query.depth;
        heatmaps.maps[index] = walkMapOf(start, statesAt(search, entriesWith(box), depth, all.size()),
                                         box ? std::optional(box->at) : std::nullopt, query.origin);
        markFocus(heatmaps, box);
    }
    markFocus(heatmaps, query.focus);
    return heatmaps;
}

Heatmaps heatmapsOf(const Scene& start, const Trace& trace, const HeatmapQuery& query,
                    std::span<const ReachedState> found) {
    const Board& board = start.board;
    Heatmaps heatmaps;
    list(heatmaps, found);
    for (std::size_t index = 0; index < heatmaps.maps.size(); ++index) {
        const Piece piece = puzzleOf(board).movers()[index];
        const bool isNarrowed = !found.empty() && query.focus->piece != piece;
        if (isNarrowed && piece == Piece::Player) {
            heatmaps.maps[index] = walkMapOf(start, found, query.focus->at, query.origin);
            continue;
        }
        Tally tally(board);
        const std::vector<std::int64_t> counts = trace.frontier(piece, query.depth);
        for (int cell = 0; cell < board.cellCount() && !isNarrowed; ++cell) {
            const int first = trace.distance(piece)[cell];
            tally.least[cell] = first > query.depth ? kNowhere : first;
            // The player can walk nearly everywhere in every state, so only new floor is news.
            tally.inFrontier[cell] = piece == Piece::Player && first != query.depth ? 0 : counts[cell];
        }
        for (const ReachedState& reached : isNarrowed ? found : std::span<const ReachedState>())
            for (const Token& token : reached.state)
                if (token.piece == piece)
                    ++tally.inFrontier[board.indexOf(token.at)];
        heatmaps.maps[index] = mapOf(start, piece, heatmapTitleOf(board, piece, isNarrowed ? query : HeatmapQuery()),
                                     tally.cells(query.depth));
    }
    markFocus(heatmaps, query.focus);
    return heatmaps;
}

Heatmaps heatmapsOfCost(const Scene& start, const learn::Frontier& frontier, Cost cost) {
    const learn::RecordedSearch& search = frontier.search();
    Tally boxes(start.board);
    Tally player(start.board);
    for (const int index : frontier.entriesBetween({}, cost)) {
        const Cost own = search.entries()[index].cost;
        search.packer().forEachToken(search.entries()[index].packed, [&](Piece piece, int cell) {
            if (piece == Piece::Box)
                boxes.add(cell, own.depth, own == cost);
            else if (own.depth == cost.depth)
                player.add(cell, own.moves, own == cost);
        });
    }
    return {
        {mapOf(start, Piece::Box, heatmapTitleOf(start.board, Piece::Box, {}), boxes.cells(cost.depth)),
         mapOf(start, Piece::Player, Text::tr("The player since the last push, in moves"), player.cells(cost.moves))}};
}

std::shared_ptr<const Heat> earlierHeat(const Board& board, std::span<const Position> cells) {
    Heat heat{.mode = HeatMode::Frontier, .puzzle = board.kind(), .cells = std::vector<HeatCell>(board.cellCount())};
    for (const Position at : cells)
        if (!board.at(at).isWall())
            heat.cells[board.indexOf(at)] = {HeatCell::Earlier, false, 150, HeatCell::kNoValue};
    return std::make_shared<const Heat>(std::move(heat));
}

} // namespace tiltbox::gui
