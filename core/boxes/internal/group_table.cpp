#include "boxes/internal/group_table.h"

namespace tiltbox::boxes {
namespace {

constexpr double kMostLookUps = 100;
constexpr double kMostBits = 8.0 * 24 * kMebibyte;

double binomial(std::size_t total, int chosen) {
    double ways = 1;
    for (int index = 0; index < chosen; ++index)
        ways = ways * (static_cast<double>(total) - index) / (index + 1);
    return ways;
}

} // namespace

double GroupTable::groupCount(const Warehouse& warehouse, int groupSize) {
    std::size_t places = 0;
    for (int cell = 0; cell < warehouse.maze.size(); ++cell)
        places += warehouse.isLiveCell(cell) ? 1 : 0;
    const double groups = binomial(places, groupSize);
    const bool pays = groupSize + 1 < static_cast<int>(warehouse.boxCount()) &&
                      binomial(warehouse.boxCount() - 1, groupSize - 1) <= kMostLookUps &&
                      groups * warehouse.regions.slotCount() <= kMostBits;
    return pays ? groups : std::numeric_limits<double>::infinity();
}

GroupTable::GroupTable(const Warehouse& warehouse, Way way, int groupSize, SearchRun& run)
    : m_regions(warehouse.regions), m_groupSize(groupSize), m_placeOfCell(warehouse.maze.size(), &run), m_bits(&run) {
    for (int cell = 0; cell < warehouse.maze.size(); ++cell)
        if (warehouse.isLiveCell(cell))
            m_placeOfCell[cell] = static_cast<int>(m_placeCount++);
    for (int count = 0; count <= groupSize; ++count)
        for (std::size_t place = 0; place < m_placeCount; ++place)
            m_binomials.push_back(static_cast<std::size_t>(binomial(place, count)));
    m_wordsPerSlot = static_cast<std::size_t>(binomial(m_placeCount, groupSize)) / 64 + 1;
    m_bits.resize(m_wordsPerSlot * m_regions.slotCount());

    const Way otherWay = way == Forward ? Backward : Forward;
    PushSpace space(warehouse, groupSize, run);
    StateTable states(run, space.keyWidth());
    space.forEachOrigin(otherWay, [&states](PushSpace::Key key) { states.insert(key); });
    for (StateTable::Id state = 0; state < states.size(); ++state) {
        space.load(states.key(state));
        std::size_t rank = 0;
        for (int index = 0; index < groupSize; ++index)
            rank += choose(m_placeOfCell[space.boxes()[index]], index + 1);
        for (const int cell : space.reach().cells())
            m_bits[m_regions.slotOf(cell) * m_wordsPerSlot + rank / 64] |= std::uint64_t{1} << (rank % 64);
        for (const PushSpace::Edge& edge : space.edges(otherWay))
            states.insert(edge.key);
    }
}

void GroupTable::setPlaces(std::span<const int> boxes) {
    m_places.resize(boxes.size());
    std::ranges::transform(boxes, m_places.begin(), [this](int cell) { return m_placeOfCell[cell]; });
}

bool GroupTable::allows(std::span<const int> boxes, int player) {
    setPlaces(boxes);
    m_playerBits = &m_bits[m_regions.slotOf(player) * m_wordsPerSlot];
    const int count = static_cast<int>(boxes.size());
    return allowsAll(count, m_groupSize, count, 0);
}

bool GroupTable::allows(std::span<const int> boxes, const PushSpace::Edge& move) {
    setPlaces(boxes);
    m_places.erase(m_places.begin() + move.boxIndex);
    const auto moved =
        m_places.insert(std::ranges::lower_bound(m_places, m_placeOfCell[move.to]), m_placeOfCell[move.to]);
    m_playerBits = &m_bits[m_regions.slotOf(move.player) * m_wordsPerSlot];
    return allowsAll(static_cast<int>(boxes.size()), m_groupSize, static_cast<int>(moved - m_places.begin()), 0);
}

bool GroupTable::allowsAll(int end, int missing, int required, std::size_t rank) const {
    const bool needsRequired = required < end;
    if (missing == 1) {
        std::uint64_t allowed = 1;
        for (int box = needsRequired ? required : 0; box < (needsRequired ? required + 1 : end); ++box)
            allowed &= m_playerBits[(rank + m_places[box]) / 64] >> ((rank + m_places[box]) % 64);
        return allowed != 0;
    }
    for (int box = std::max(missing - 1, needsRequired ? required : 0); box < end; ++box)
        if (!allowsAll(box, missing - 1, required, rank + choose(m_places[box], missing)))
            return false;
    return true;
}

} // namespace tiltbox::boxes
