#include "gui/render/heat.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "messages/messages.h"

#include "puzzle/puzzle.h"
#include <cmath>

namespace tiltbox::gui {
namespace {

using Ramp = std::array<QColor, 256>;

Ramp rampThrough(const std::array<QColor, 4>& stops) {
    Ramp colours;
    for (int index = 0; index < std::ssize(colours); ++index)
        colours[index] = mixed(stops[index * 3 / 256], stops[index * 3 / 256 + 1], index * 3 % 256 / 256.0);
    return colours;
}

QColor countColour(int level) {
    static const Ramp ramp = rampThrough({0xffe48f, 0xfecb60, 0xfca54a, 0xf37a3d});
    return ramp[level];
}

QColor depthColour(int level) {
    static const Ramp ramp = rampThrough({0xe2f6e4, 0xa9e2d3, 0x72c6d0, 0x54a2d2});
    return ramp[level];
}

QString captionOf(HeatMode mode, const SearchResult& result, Piece piece, int depth) {
    const QString name = pieceName(piece);
    if (mode == HeatMode::Distance)
        return (result.breadthFirst ? Text::tr("depth at which %1 first got here")
                                    : Text::tr("pushes at which %1 was first explored here"))
            .arg(name);
    return (result.breadthFirst ? Text::tr("states up to depth %1 with %2 here")
                                : Text::tr("states explored up to %1 pushes with %2 here"))
        .arg(depth)
        .arg(name);
}

/// The walls that go round the whole board, if it has such.
std::vector<bool> outerBorderOf(const Board& board) {
    const std::vector<bool> outside = puzzleOf(board).outside(board);
    const auto isBeyond = [&](Position at) {
        return !board.contains(at) || (!outside.empty() && outside[board.indexOf(at)]);
    };
    std::vector<bool> border(board.cellCount());
    for (const Position at : board.area().positions()) {
        if (isBeyond(at) || std::ranges::none_of(Area{at.row, at.column, 1, 1}.grown(1).positions(), isBeyond))
            continue;
        if (board.at(at).isWall())
            border[board.indexOf(at)] = true;
        else if (board.area().isOnRim(at))
            return std::vector<bool>(board.cellCount());
    }
    return border;
}

HeatCell whatIfCell(const SearchResult& result, const WhatIf& changed, bool isWall) {
    if (changed.status == Status::Searching || changed.status == Status::Invalid)
        return {};
    if (changed.status == Status::Limit && !changed.best)
        return {.kind = HeatCell::Undecided};
    const HeatCell same{.kind = isWall ? HeatCell::Irrelevant : HeatCell::Empty};
    if (changed.status == Status::Unsolvable)
        return result.hasSolution() ? HeatCell{.kind = HeatCell::Unsolvable} : same;
    const Cost after = changed.best.value_or(changed.cost);
    const bool isAfterProved = !changed.best || changed.lowerBound == after.depth;
    if (!result.hasSolution())
        return {.kind = HeatCell::Solvable, .value = after.depth, .isUnproved = !isAfterProved};

    // Moves are compared only where both are proved: the best known would differ by chance.
    const Cost before = result.bestCost();
    const bool inMoves = after.depth == before.depth;
    if (inMoves && (changed.best || !result.isSolved() || after == before))
        return same;
    const int change = inMoves ? after.moves - before.moves : after.depth - before.depth;
    const auto level = static_cast<std::uint8_t>(inMoves ? 0 : std::min(255, 90 + 20 * std::abs(change)));
    return {change > 0 ? HeatCell::Longer : HeatCell::Shorter, inMoves, level, std::abs(change),
            !isAfterProved || !result.isDepthProved()};
}

} // namespace

std::shared_ptr<const Heat> searchHeat(const Board& board, const SearchResult& result, HeatMode mode, Piece piece,
                                       int depth) {
    if (!result.trace || mode == HeatMode::Off)
        return nullptr;
    Heat heat{.mode = mode, .puzzle = board.kind(), .caption = captionOf(mode, result, piece, depth)};
    const std::vector<int>& distances = result.trace->distance(piece);
    std::vector<std::int64_t> values(distances.begin(), distances.end());
    if (mode != HeatMode::Distance) {
        values = result.trace->visits(piece, depth);
        heat.least = std::max<std::int64_t>(1, std::ranges::max(values));
        for (const std::int64_t value : values)
            heat.least = value > 0 ? std::min(heat.least, value) : heat.least;
    }
    // The distance ramp spans the whole search, so that a cell keeps its colour from step to step.
    heat.most = std::max(heat.least, std::ranges::max(values));
    const HeatCell::Kind kind = mode == HeatMode::Distance ? HeatCell::Depth : HeatCell::Count;
    heat.cells.resize(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (distances[index] == Trace::kNever || distances[index] > depth)
            continue;
        const auto level =
            heat.most == heat.least ? Heat::kFlatLevel : 255 * (values[index] - heat.least) / (heat.most - heat.least);
        heat.cells[index] = {kind, false, static_cast<std::uint8_t>(level), values[index]};
    }
    return std::make_shared<const Heat>(std::move(heat));
}

std::shared_ptr<const Heat> whatIfHeat(const Board& board, const SearchResult& result,
                                       const std::vector<WhatIf>& values) {
    Heat heat{
        .mode = HeatMode::WhatIf, .puzzle = board.kind(), .caption = Text::tr("if a wall is added or removed here")};
    if (result.best || std::ranges::any_of(values, [](const WhatIf& value) { return value.status == Status::Found; }))
        heat.caption =
            puzzleOf(board).hasWalks()
                ? Text::tr("if a wall is added or removed here, by the best solutions known and without their walks")
                : Text::tr("if a wall is added or removed here, by the best solutions known");
    const std::vector<bool> border = outerBorderOf(board);
    for (std::size_t index = 0; index < values.size(); ++index)
        heat.cells.push_back(border[index] ? HeatCell()
                                           : whatIfCell(result, values[index], board.cells()[index].isWall()));

    const std::initializer_list<std::pair<HeatCell, QString>> keys{
        {{HeatCell::Longer, false, 150, 2}, Text::tr("longer")},
        {{HeatCell::Shorter, false, 150, 2}, Text::tr("shorter")},
        {{HeatCell::Longer, true, 0, 2}, Text::tr("the same pushes, more moves")},
        {{HeatCell::Shorter, true, 0, 2}, Text::tr("the same pushes, fewer moves")},
        {{HeatCell::Longer, false, 150, 2, true}, Text::tr("longer, but not proved")},
        {{HeatCell::Shorter, false, 150, 2, true}, Text::tr("shorter, but not proved")},
        {{HeatCell::Unsolvable}, Text::tr("unsolvable")},
        {{HeatCell::Solvable, false, 0, 5}, Text::tr("solvable, at this length")},
        {{HeatCell::Irrelevant}, Text::tr("wall does not matter")},
        {{HeatCell::Undecided}, Text::tr("reached a limit")}};
    for (const auto& key : keys) {
        const auto isLikeKey = [&key](const HeatCell& cell) {
            return cell.kind == key.first.kind && cell.inMoves == key.first.inMoves &&
                   (cell.isUnproved == key.first.isUnproved || cell.kind == HeatCell::Solvable);
        };
        if (std::ranges::any_of(heat.cells, isLikeKey))
            heat.keys.push_back(key);
    }
    return std::make_shared<const Heat>(std::move(heat));
}

QString describeHeat(const Heat& heat, int index) {
    const HeatCell& cell = heat.cells[index];
    if (cell.value == HeatCell::kNoValue && cell.kind < HeatCell::Longer)
        return {};
    QString amount = cell.inMoves || cell.kind == HeatCell::Walk
                         ? Text::tr("%1 moves").arg(cell.value)
                         : describeDepth(heat.puzzle, static_cast<int>(cell.value));
    if (cell.isUnproved)
        amount = Text::tr("%1, as far as is known").arg(amount);
    if (cell.heuristic)
        return estimateAsSum(cell.value - *cell.heuristic, *cell.heuristic);
    switch (cell.kind) {
    case HeatCell::Count:
    case HeatCell::Depth: return sentence(heat.caption) + ": " + groupedDigits(cell.value);
    case HeatCell::Frontier: return Text::tr("In the frontier, after %1").arg(amount);
    case HeatCell::Earlier:
    case HeatCell::Walk: return Text::tr("First reached after %1").arg(amount);
    case HeatCell::FrontierFromGoal:
    case HeatCell::FromGoal: return Text::tr("%1 from the goal").arg(amount);
    case HeatCell::Longer: return Text::tr("Changing this cell adds %1").arg(amount);
    case HeatCell::Shorter: return Text::tr("Changing this cell saves %1").arg(amount);
    case HeatCell::Unsolvable: return Text::tr("Changing this cell leaves no solution");
    case HeatCell::Solvable: return Text::tr("Changing this cell gives a solution of %1").arg(amount);
    case HeatCell::Irrelevant: return Text::tr("Removing this wall leaves the answer as it is");
    case HeatCell::Undecided: return Text::tr("The search of the changed board reached a limit");
    case HeatCell::Empty: break;
    }
    return {};
}

QColor fillOf(const HeatCell& cell, const Theme& theme) {
    const double share = cell.level / 255.0;
    switch (cell.kind) {
    case HeatCell::Count:
    case HeatCell::Longer: return countColour(cell.level);
    case HeatCell::Depth: return depthColour(cell.level);
    case HeatCell::Frontier: return mixed(0xffe3b8, 0xfa8623, share);
    case HeatCell::FrontierFromGoal: return mixed(0x9fe3b4, 0x3dbb72, share);
    case HeatCell::Earlier: return theme.isDark() ? mixed(0x1c3d4e, 0x1c5873, share) : mixed(0xd9e8ef, 0xb0d0e0, share);
    case HeatCell::Walk: return theme.isDark() ? mixed(0x513a8c, 0x312b50, share) : mixed(0xcbb8f3, 0xf0eafc, share);
    case HeatCell::FromGoal:
        return theme.isDark() ? mixed(0x1d4634, 0x21674a, share) : mixed(0xe2f2e4, 0xc4e3ca, share);
    case HeatCell::Shorter: return mixed(0xd5eeff, 0x62b8ee, share);
    case HeatCell::Solvable: return 0x8fdcae;
    case HeatCell::Unsolvable: return 0xd9a8dc;
    case HeatCell::Undecided: return 0xd3d6dc;
    case HeatCell::Empty:
    case HeatCell::Irrelevant: break;
    }
    return {};
}

QString labelOf(const HeatCell& cell) {
    QString number = QString::number(cell.value);
    if (cell.value >= 10'000)
        number = cell.value < 10'000'000 ? QString::number(cell.value / 1000) + u'k'
                                         : QString::number(cell.value / 1'000'000) + u'M';
    if (cell.isUnproved)
        number += u'?';
    if (cell.kind == HeatCell::Longer || cell.kind == HeatCell::Shorter) {
        const QString change = (cell.kind == HeatCell::Longer ? u'+' : u'−') + number;
        return cell.inMoves ? u'(' + change + u')' : change;
    }
    if (cell.kind == HeatCell::Undecided)
        return QStringLiteral("?");
    return cell.value == HeatCell::kNoValue ? QString() : number;
}

} // namespace tiltbox::gui
