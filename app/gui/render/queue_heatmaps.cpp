#include "gui/render/queue_heatmaps.h"

#include "gui/base/words.h"
#include "learn/internal/plain_maze.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

using learn::RecordedSearch;

HeatCell cellOf(const RecordedSearch::Entry& entry, int step, bool inMoves, bool isGuided) {
    const auto counted = [inMoves](Cost cost) { return inMoves ? cost.moves : cost.depth; };
    const HeatCell::Kind taken = entry.isBackward ? HeatCell::FromGoal : HeatCell::Earlier;
    const HeatCell::Kind waiting = entry.isBackward ? HeatCell::FrontierFromGoal : HeatCell::Frontier;
    return {.kind = entry.removedAt > step ? waiting : taken,
            .inMoves = inMoves,
            .value = counted(entry.cost + entry.heuristic),
            .heuristic = isGuided ? std::optional(counted(entry.heuristic)) : std::nullopt};
}

/// Of several states on one cell, the least of these is shown. While the search runs its frontier is on top, and once
/// it has ended the work that it has done.
auto precedenceOf(const HeatCell& cell, bool hasEnded) {
    return std::tuple(cell.kind == HeatCell::Empty, cell.isFrontier() == hasEnded, cell.value);
}

/// Of the entries so far that `counts` holds for.
template <typename Counts>
std::shared_ptr<const Heat> heatOf(const RecordedSearch& search, int step, Piece piece, Counts counts) {
    const Board& board = search.board();
    const bool isGuided = search.method().order == learn::QueueOrder::LeastEstimate;
    const bool hasEnded = step >= search.lastStep();
    Heat heat{.mode = HeatMode::Frontier, .puzzle = board.kind(), .cells = std::vector<HeatCell>(board.cellCount())};
    std::vector<int> queued(board.cellCount());
    for (int index = 0, count = search.entryCountAfter(step); index < count; ++index) {
        const RecordedSearch::Entry& entry = search.entries()[index];
        if ((entry.replacedBy != learn::kNone && entry.removedAt <= step) || !counts(index))
            continue;
        const HeatCell own = cellOf(entry, step, piece == Piece::Player, isGuided);
        search.packer().forEachToken(entry.packed, [&](Piece each, int cell) {
            if (each == piece && precedenceOf(own, hasEnded) < precedenceOf(heat.cells[cell], hasEnded))
                heat.cells[cell] = own;
            queued[cell] += each == piece && own.isFrontier() ? 1 : 0;
        });
    }

    const double mostQueued = std::max(2, std::ranges::max(queued));
    const auto highest = std::max<std::int64_t>(1, std::ranges::max(heat.cells, {}, &HeatCell::value).value);
    for (int index = 0; index < board.cellCount(); ++index) {
        HeatCell& cell = heat.cells[index];
        const double share = cell.isFrontier() ? std::sqrt(queued[index] / mostQueued)
                                               : static_cast<double>(cell.value) / static_cast<double>(highest);
        cell.level = static_cast<std::uint8_t>(255 * std::max(0.0, share));
    }
    return std::make_shared<const Heat>(std::move(heat));
}

Scene queueMapOf(const RecordedSearch& search, int step, Piece piece, const HeatmapQuery& query) {
    const bool isNarrowed = query.focus && query.focus->piece != piece;
    Scene map = sceneOf(search.board());
    std::erase_if(map.sprites, [piece](const Sprite& sprite) { return sprite.piece != piece; });
    map.heat =
        heatOf(search, step, piece, [&](int entry) { return !isNarrowed || search.hasToken(entry, *query.focus); });
    map.title = {heatmapTitleOf(search.board(), piece, query), piece};
    if (piece == Piece::Player && !isNarrowed)
        map.title.text = Text::tr("Where the player can be, in moves");
    if (query.focus && !isNarrowed)
        map.highlights = {query.focus->at};
    if (const RecordedSearch::Event& last = search.events()[step]; last.kind == learn::EventKind::FrontiersMeet)
        for (const Token& token : search.stateOf(last.met))
            if (token.piece == piece)
                map.highlights.push_back(token.at);
    return map;
}

} // namespace

std::vector<Scene> queueMapsOf(const RecordedSearch& search, int step, const HeatmapQuery& query) {
    if (learn::isPlainMaze(search.board())) {
        Scene map = queueMapOf(search, step, Piece::Player, {});
        map.title = {};
        return {map};
    }
    const std::array<Piece, 2> movers = puzzleOf(search.board()).movers();
    return {queueMapOf(search, step, movers[0], query), queueMapOf(search, step, movers[1], query)};
}

std::shared_ptr<const Heat> queueHeat(const RecordedSearch& search, int step, const State& shown) {
    const Piece piece = stateOf(search.board()).front().piece;
    const learn::PackedState packed = search.packer().pack(shown);
    return heatOf(search, step, piece, [&](int entry) {
        return piece != Piece::Player || search.entries()[entry].packed.compare(1, packed.size(), packed, 1) == 0;
    });
}

} // namespace tiltbox::gui
