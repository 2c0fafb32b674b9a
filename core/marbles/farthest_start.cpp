// One breadth-first search backward from all winning tilts gives every start its fewest tilts at once.
//
// A lane is a run of open cells across or down, between walls and holes. Where a tilt takes the marbles depends only on
// their lanes along it, and on their order if they share one. A second tilt along the same axis never helps, for it
// gives what it would have given at once. So the search is over an axis with two of its lanes: a few hundred nodes with
// two successors each, where pairs of cells are thousands.
#include "marbles/farthest_start.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace tiltbox::marbles {
namespace {

using Cells = std::uint64_t;
using Node = std::uint16_t;
constexpr int kMaxCells = 64;
/// For each red lane: a node for each blue lane, and one more for a shared lane in which red comes later.
constexpr int kMaxNodes = 2 * kMaxCells * (kMaxCells + 1) + 1;
/// A tilt is 2 * the node that it is made from + its side. From here on, a number is the head of a node's list.
constexpr unsigned kHeads = 2 * kMaxNodes;
constexpr std::uint16_t kNever = 0xFFFF;

constexpr Cells only(int cell) {
    return Cells{1} << cell;
}

template <typename Visit>
void forEach(Cells cells, Visit visit) {
    for (; cells != 0; cells &= cells - 1)
        visit(std::countr_zero(cells));
}

int pickOne(Cells cells, std::uint64_t choice) {
    for (std::uint64_t skipped = choice % std::popcount(cells); skipped > 0; --skipped)
        cells &= cells - 1;
    return std::countr_zero(cells);
}

/// Open cells are numbered row by row, so the numbers rise along a lane.
struct Lane {
    Cells cells;
    /// Towards its first cell and towards its last: whether a marble drops.
    std::array<bool, 2> drops;

    static int endOf(Cells cells, int side) {
        return side == 0 ? std::countr_zero(cells) : 63 - std::countl_zero(cells);
    }
};

// The arrays below are filled only as far as they are used, for clearing them would take longer than the search.
struct Axis {
    std::array<Lane, kMaxCells> lanes;
    std::array<std::uint8_t, kMaxCells> laneOf;
    int laneCount = 0;
    int firstNode = 0;

    int nodeCount() const { return laneCount * (laneCount + 1); }
    int nodeOf(int redLane, int blueLane) const { return firstNode + redLane * (laneCount + 1) + blueLane; }
    int nodeWith(int red, int blue) const {
        const int isRedLater = static_cast<int>(laneOf[red] == laneOf[blue]) & static_cast<int>(red > blue);
        return nodeOf(laneOf[red], laneOf[blue] + isRedLater * (laneCount - laneOf[blue]));
    }
};

class BackwardSearch {
public:
    explicit BackwardSearch(const Board& board) {
        const Cell* cells = board.cells().data();
        const int columns = board.columns();
        // The number of the open cell above, for each column.
        std::array<std::uint8_t, kMaxSide> above;
        const auto isOpen = [cells](int index) { return !cells[index].isWall() && !cells[index].has(Piece::Hole); };
        for (int row = 0, index = 0, cell = 0; row < board.rows(); ++row) {
            for (int column = 0; column < columns; ++column, ++index) {
                if (!isOpen(index))
                    continue;
                const auto join = [&](Axis& axis, bool hasBefore, bool hasAfter, int stride, int before) {
                    if (hasBefore && isOpen(index - stride)) {
                        axis.laneOf[cell] = axis.laneOf[before];
                    } else {
                        axis.laneOf[cell] = static_cast<std::uint8_t>(axis.laneCount);
                        axis.lanes[axis.laneCount++] = {0, {hasBefore && cells[index - stride].has(Piece::Hole)}};
                    }
                    Lane& lane = axis.lanes[axis.laneOf[cell]];
                    lane.cells |= only(cell);
                    lane.drops[1] = hasAfter && cells[index + stride].has(Piece::Hole);
                };
                join(m_axes[0], column > 0, column + 1 < columns, 1, cell - 1);
                join(m_axes[1], row > 0, row + 1 < board.rows(), columns,
                     row > 0 && isOpen(index - columns) ? above[column] : 0);
                above[column] = static_cast<std::uint8_t>(cell);
                m_positions[cell++] = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column)};
            }
        }
        m_axes[1].firstNode = m_axes[0].nodeCount();
    }

    Start run(int maxTilts, std::uint64_t choice) {
        const int nodeCount = m_axes[1].firstNode + m_axes[1].nodeCount();
        std::fill_n(m_tilts.begin(), nodeCount, kNever);
        std::fill_n(m_nextTilt.begin() + kHeads, nodeCount + 1, Node{0});
        std::iota(m_lastTiltInto.begin(), m_lastTiltInto.begin() + nodeCount + 1, Node{kHeads});
        for (const int side : {0, 1}) {
            linkTilts(m_axes[0], m_axes[1], side, nodeCount);
            linkTilts(m_axes[1], m_axes[0], side, nodeCount);
        }
        spreadFrom(nodeCount);
        while (m_reached > 0 && m_tilts[m_queue[m_reached - 1]] > maxTilts)
            --m_reached;

        // A start may begin along either axis, so the farthest nodes need not hold the farthest start.
        std::array<Cells, kMaxCells> bluesOfRed{};
        Cells reds = 0;
        int tilts = 0;
        for (int index = m_reached - 1; index >= 0 && (reds == 0 || m_tilts[m_queue[index]] == tilts); --index) {
            tilts = m_tilts[m_queue[index]];
            forEachStart(m_queue[index], [&](int red, int blue) {
                reds |= only(red);
                bluesOfRed[red] |= only(blue);
            });
        }
        if (reds == 0)
            return {};
        const int red = pickOne(reds, choice);
        return {{{Piece::Red, positionOf(red)}, {Piece::Blue, positionOf(pickOne(bluesOfRed[red], choice >> 32))}},
                tilts};
    }

private:
    Position positionOf(int cell) const { return {m_positions[cell][0], m_positions[cell][1]}; }

    /// The queue is one list of tilts, to which a node that is reached adds its own list whole. That needs no branch,
    /// where a loop over each node's few tilts would be mispredicted every time.
    void spreadFrom(int won) {
        m_tilts[won] = 0;
        int reached = 0;
        unsigned last = m_lastTiltInto[won];
        for (unsigned tilt = kHeads + won; tilt != last;) {
            tilt = m_nextTilt[tilt];
            const unsigned node = tilt / 2;
            const unsigned isNew = m_tilts[node] == kNever ? 1 : 0;
            m_tilts[node] = std::min<std::uint16_t>(m_tilts[node], m_tilts[m_nodeAfter[tilt]] + 1);
            m_queue[reached] = static_cast<Node>(node);
            reached += static_cast<int>(isNew);
            m_nextTilt[last] = m_nextTilt[kHeads + node];
            const unsigned adds = isNew & (m_lastTiltInto[node] < kHeads ? 1 : 0);
            last += adds * (m_lastTiltInto[node] - last);
        }
        m_reached = reached;
    }

    /// Files each tilt along `axis` under the node that it leads to, which is `won` if it wins.
    void linkTilts(const Axis& axis, const Axis& across, int side, int won) {
        const auto link = [&](int from, int to) {
            const auto tilt = static_cast<Node>(2 * from + side);
            m_nodeAfter[tilt] = static_cast<Node>(to);
            m_nextTilt[std::exchange(m_lastTiltInto[to], tilt)] = tilt;
        };
        std::array<std::uint8_t, kMaxCells> stops;
        Cells keeping = 0;
        for (int lane = 0; lane < axis.laneCount; ++lane) {
            stops[lane] = static_cast<std::uint8_t>(Lane::endOf(axis.lanes[lane].cells, side));
            keeping |= axis.lanes[lane].drops[side] ? 0 : only(lane);
        }
        for (int red = 0; red < axis.laneCount; ++red) {
            if (axis.lanes[red].drops[side]) {
                forEach(keeping, [&](int blue) { link(axis.nodeOf(red, blue), won); });
                continue;
            }
            forEach(keeping & ~only(red),
                    [&](int blue) { link(axis.nodeOf(red, blue), across.nodeWith(stops[red], stops[blue])); });
            if (const Cells behind = axis.lanes[red].cells & ~only(stops[red]); behind != 0) {
                const auto [first, second] = std::minmax<int>({stops[red], Lane::endOf(behind, side)});
                link(axis.nodeOf(red, red), across.nodeWith(first, second));
                link(axis.nodeOf(red, axis.laneCount), across.nodeWith(second, first));
            }
        }
    }

    /// The pairs of cells in a node for which beginning along the other axis is no quicker.
    template <typename Visit>
    void forEachStart(int node, Visit visit) const {
        const int which = node < m_axes[1].firstNode ? 0 : 1;
        const Axis& axis = m_axes[which];
        const int redLane = (node - axis.firstNode) / (axis.laneCount + 1);
        const int blueLane = node - axis.nodeOf(redLane, 0);
        const Cells blues = axis.lanes[blueLane == axis.laneCount ? redLane : blueLane].cells;
        forEach(axis.lanes[redLane].cells, [&](int red) {
            forEach(blues & ~only(red), [&](int blue) {
                if (axis.nodeWith(red, blue) == node && m_tilts[m_axes[1 - which].nodeWith(red, blue)] >= m_tilts[node])
                    visit(red, blue);
            });
        });
    }

    /// Across, and down.
    std::array<Axis, 2> m_axes;
    std::array<std::array<std::uint8_t, 2>, kMaxCells> m_positions;
    std::array<std::uint16_t, kMaxNodes> m_tilts;
    /// The tilts that lead to each node, as linked lists.
    std::array<Node, kHeads + kMaxNodes> m_nextTilt;
    std::array<Node, kMaxNodes> m_lastTiltInto;
    std::array<Node, kHeads> m_nodeAfter;
    std::array<Node, kMaxNodes> m_queue;
    int m_reached = 0;
};

} // namespace

std::optional<Start> farthestStart(const Board& board, int maxTilts, std::uint64_t choice) {
    if (board.openCellCount() > kMaxCells)
        return std::nullopt;
    return maxTilts > 0 ? BackwardSearch(board).run(maxTilts, choice) : Start();
}

} // namespace tiltbox::marbles
