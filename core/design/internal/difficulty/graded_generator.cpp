// Each board is found by simulated annealing from a random room, until its energy is 0. The energy adds penalties for
// all that keeps a board from being handed out: distance from the wanted rating, unused floor, idle pieces, ugly walls.
#include "design/internal/difficulty/graded_generator.h"

#include "board/painting.h"
#include "board/transform.h"
#include "design/internal/difficulty/aim.h"
#include "design/internal/difficulty/idle_parts.h"
#include "design/internal/difficulty/rating.h"
#include "design/internal/generation_context.h"
#include "design/internal/metropolis.h"
#include "design/random_board.h"
#include "puzzle/internal/facts.h"
#include "puzzle/internal/legs.h"
#include "puzzle/puzzle.h"

#include <map>

namespace tiltbox {
namespace {

/// Boxes that the solution hardly moves, and reds that begin beside a hole.
int shortTripsOf(const PlayedPath& solution) {
    const Board& board = solution.board();
    const auto isBeside = [&board](Position at, Piece goal) {
        return std::ranges::any_of(kDirections, [&](Direction side) { return board.at(at.neighbour(side)).has(goal); });
    };
    auto trips = std::ranges::count_if(board.find(Piece::Red), [&](Position at) { return isBeside(at, Piece::Hole); });
    // By a box's present cell: the pushes that it still owes. One beside a target must be worth more than going there.
    std::map<Position, int> owed;
    for (const Position box : board.find(Piece::Box))
        owed[box] = isBeside(box, Piece::Target) ? 3 : 2;
    for (const Leg& leg : owed.empty() ? std::vector<Leg>() : legsOf(solution))
        owed[leg.to] = owed.extract(leg.from).mapped() - leg.depth;
    trips += std::ranges::count_if(owed, [](const auto& box) { return box.second > 0; });
    return static_cast<int>(trips);
}

class BoardMaker {
public:
    BoardMaker(const GradedOrder& order, int index, std::size_t attempt, const GenerationContext& context)
        : m_order(order),
          m_random(order.seed + attempt * 0x9E3779B97F4A7C15U, index),
          m_aim(aimOf(order, index, m_random)),
          m_leniency(static_cast<int>(attempt) / 2),
          m_context(context) {}

    /// Nothing if it gets stuck, or the time runs out.
    std::optional<Design> make() {
        constexpr int kSteps = 6000;
        constexpr int kTemperature = 2;
        Board board = firstBoard();
        int energy = kUnplayable;
        for (int step = 0; step < kSteps && !m_context.isOver(); ++step) {
            Board trial = energy == kUnplayable ? firstBoard() : board;
            if (energy != kUnplayable && !change(trial))
                continue;
            const int mostEnergy = std::min(kUnplayable - 1, energy + allowedRise(m_random, kTemperature));
            if (const int found = energyOf(trial, mostEnergy); found <= mostEnergy) {
                board = std::move(trial);
                energy = found;
            }
            if (energy == 0)
                return Design{.board = finished(board), .cost = m_cost, .difficulty = m_rating.tenths};
        }
        return std::nullopt;
    }

private:
    static constexpr int kUnplayable = 1'000'000;

    Board firstBoard() {
        Board board =
            carvedRoom(m_random, m_order.puzzle, m_aim.rows, m_aim.columns, m_aim.floorCells, m_order.symmetry);
        for (const Piece piece : m_aim.pieces)
            board.set(anyFloorOf(board), Cell(piece));
        if (const auto makeSolvable = factsOf(board).makeSolvable)
            makeSolvable(board, m_random);
        return board;
    }

    Position anyFloorOf(const Board& board) {
        for (;;)
            if (const Position at = m_random.cellIn(board.area()); board.at(at).isFloor())
                return at;
    }

    bool change(Board& board) {
        if (std::ranges::none_of(board.cells(), &Cell::isFloor))
            return false;
        if (m_random.percent(50)) {
            // On or beside the floor, which may be a small part of the board.
            const Position at = m_random.cellIn(Area::around(anyFloorOf(board)).grown(1));
            return !board.area().isOnRim(at) && toggleWallAndTwin(board, at, m_order.symmetry);
        }
        const Position from = m_random.pick(board.find(m_random.pick(m_aim.pieces)));
        const Position to = m_random.percent(50) ? from.neighbour(m_random.pick(kDirections)) : anyFloorOf(board);
        return board.at(to).isFloor() && movePiece(board, from, to);
    }

    int penaltyForLook(const Board& board) const {
        // No judge's input has a piece on a target.
        const auto stacked =
            std::ranges::count_if(board.cells(), [](Cell cell) { return cell.top() && cell != Cell(*cell.top()); });
        const int floor = board.openCellCount();
        const int ofWalls = m_aim.isRoom ? 3 * std::max(0, blemishesOf(board) - m_leniency) +
                                               std::max(0, floor - 3 * m_aim.floorCells / 2 - 4)
                                         : 2 * std::max(0, m_aim.floorCells - 2 - floor);
        return 6 * static_cast<int>(stacked) + ofWalls;
    }

    int penaltyForSolution(const PlayedPath& solution) const {
        const Board& board = solution.board();
        const int floor = board.openCellCount();
        const int unused = static_cast<int>(unusedFloorOf(solution).size()) - floor * m_aim.spareFloorPercent / 100;
        const int tooLong = solution.costAfter(solution.length()).depth - m_aim.longestDepth;
        return 2 * std::max(0, unused) + std::max(0, tooLong) + 5 * shortTripsOf(solution);
    }

    int distanceFromAim(int tenths) const {
        const int tolerance = 2 + 2 * m_leniency;
        const Difficulty grade = Rating{m_aim.tenths}.grade();
        const int least = std::max(m_aim.tenths - tolerance, grade == Difficulty::Easy ? 0 : Rating::startOf(grade));
        const int most = std::min(m_aim.tenths + tolerance, Rating::startOf(grade) + Rating::kGradeWidth - 1);
        return std::abs(tenths - std::clamp(tenths, least, most));
    }

    /// The cheap tests come first, and it gives up once it is above `most`.
    int energyOf(const Board& board, int most) {
        int energy = hasFloorInOnePiece(board) ? penaltyForLook(board) : kUnplayable;
        if (energy > most)
            return energy;
        SearchOptions options = m_context.searchOptions();
        options.limits.work = 1'000'000;
        options.countSolutions = m_order.hasOneSolution;
        const SearchResult result = solve(board, options);
        if (!result.isSolved() || result.path.empty())
            return kUnplayable;
        const PlayedPath solution(board, result.path);
        energy += penaltyForSolution(solution) + (m_order.hasOneSolution && result.distinctSolutions != 1U ? 4 : 0);
        if (energy > most)
            return energy;
        const std::optional<PositionGraph> graph = graphAround(solution, options);
        if (!graph)
            return kUnplayable;
        m_cost = result.cost;
        m_rating = ratingFrom(solution, graph);
        return energy + distanceFromAim(m_rating.tenths) + 5 * static_cast<int>(idlePiecesOf(solution, options).size());
    }

    Board finished(const Board& board) const {
        const Board cut = m_order.rows > 0 ? board : trimmed(board);
        return m_aim.isRoom ? withThinOutline(cut) : cut;
    }

    const GradedOrder& m_order;
    Random m_random;
    Aim m_aim;
    /// Grows as tries fail: the blemishes that may stay, and how much further the rating may stray within its grade.
    int m_leniency;
    const GenerationContext& m_context;
    /// Of the board that was last rated.
    Cost m_cost;
    Rating m_rating;
};

/// One board of the order, with the count of the tries that have gone into it.
struct Slot {
    std::optional<Design> design;
    std::size_t attempts = 0;
};

void checkRoomFor(const GradedOrder& order) {
    Random random(0);
    const Aim aim = aimOf(order, order.count - 1, random);
    // A larger room takes too long even to carve.
    constexpr int kLargestSide = 30;
    if (std::max(aim.rows, aim.columns) > kLargestSide)
        throw ProblemError(makeProblem(ProblemCode::TooLargeToGrade, kLargestSide));
    if (std::min(aim.rows, aim.columns) < 4 || (aim.rows - 2) * (aim.columns - 2) < 2 * std::ssize(aim.pieces))
        throw ProblemError(makeProblem(ProblemCode::NoRoom, aim.rows, aim.columns));
    const Board sample = randomBoard(random, order.puzzle, aim.rows, aim.columns, 0, aim.pieces);
    if (const std::vector<Problem> lacks = puzzleOf(sample).lacks(sample); !lacks.empty())
        throw ProblemError(lacks.front());
}

} // namespace

std::vector<Design> generateGraded(const GradedOrder& order, const Effort& effort) {
    checkRoomFor(order);
    const GenerationContext context(effort, std::nullopt);
    const auto fill = [&](Slot& slot, int index) {
        for (slot.design.reset(); !slot.design && !context.isOver();)
            slot.design = BoardMaker(order, index, slot.attempts++, context).make();
    };
    // Boards are made side by side but accepted in order, so the number of threads changes nothing.
    std::vector<Design> designs;
    const auto isLikeAnother = [&designs](const Design& made) {
        return std::ranges::any_of(designs, [&made](const Design& other) { return areAlike(other.board, made.board); });
    };
    for (int first = 0; first < order.count && !context.isOver(); first += 2 * context.threads()) {
        std::vector<Slot> batch(std::min(2 * context.threads(), order.count - first));
        forEachInParallel(batch.size(), context.threads(), [&](std::size_t place) {
            fill(batch[place], first + static_cast<int>(place));
            return true;
        });
        for (int place = 0; place < std::ssize(batch); ++place) {
            Slot& slot = batch[place];
            while (slot.design && isLikeAnother(*slot.design))
                fill(slot, first + place);
            if (!slot.design)
                continue;
            designs.push_back(std::move(*slot.design));
            if (effort.onFound)
                effort.onFound(designs.back());
        }
    }
    std::ranges::stable_sort(designs, {}, &Design::difficulty);
    return designs;
}

} // namespace tiltbox
