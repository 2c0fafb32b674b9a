#include "judge/internal/testing/test_plan.h"

#include "judge/internal/boards/heavy_boards.h"
#include "judge/internal/boards/trap_board.h"
#include "judge/internal/testing/known_mistakes.h"
#include "puzzle/puzzle.h"

#include <algorithm>
#include <set>

namespace tiltbox {
namespace {

class Planner {
public:
    Planner(const Judge& judge, const TestSpec& spec, const CancelCheck& cancelled)
        : m_judge(judge), m_spec(spec), m_cancelled(cancelled), m_count(spec.count.value_or(kUsualTestCount)) {}

    TestPlan plan() {
        addSamples();
        m_plan.sampleCount = m_plan.inputs.size();
        // A few tests are better spent on the mistakes.
        constexpr int kLeastCountWithHeavyTests = 20;
        const std::vector<TrapInput> heavy = m_count >= kLeastCountWithHeavyTests
                                                 ? heavyTestsOf(m_judge, m_spec.seed, m_cancelled)
                                                 : std::vector<TrapInput>();
        for (const TrapInput& input : heavy)
            m_made += add(input) ? 1 : 0;
        const auto heavyEnd = std::ssize(m_plan.inputs);
        if (wantsMore())
            for (TrapInput& input : together("known-mistakes", testsOfKnownMistakes(m_judge, m_spec.seed, m_cancelled)))
                if (!m_spec.count || (wantsMore() && !isOneClassicTooMany(input)))
                    m_made += add(std::move(input)) ? 1 : 0;
        addTraps();
        // The heavy tests come last, so that a program that is both wrong and slow is told first that it is wrong.
        std::rotate(m_plan.inputs.begin() + static_cast<std::ptrdiff_t>(m_plan.sampleCount),
                    m_plan.inputs.begin() + heavyEnd, m_plan.inputs.end());
        for (const TrapInput& input : m_spec.ownTests)
            add(input);
        return std::move(m_plan);
    }

private:
    bool wantsMore() const { return m_made < m_count && !isCancelled(m_cancelled); }

    /// Where a problem allows more pieces that move, half of its tests should have them.
    bool isClassic(const TrapInput& input) const {
        const bool allowsMore = m_judge.pieces[0].most > 1 || m_judge.pieces[1].most > 1;
        return allowsMore &&
               std::ranges::all_of(input.boards, [](const Board& board) { return stateOf(board).size() <= 2; });
    }

    std::ptrdiff_t classicCount() const {
        return std::ranges::count_if(m_plan.inputs, [this](const TrapInput& input) { return isClassic(input); });
    }

    bool isOneClassicTooMany(const TrapInput& input) const {
        return isClassic(input) && 2 * (classicCount() + 1) > m_count;
    }

    bool isAtTheLimit(const TrapInput& input) const {
        return std::ranges::any_of(input.boards, [this](const Board& board) {
            const int length = solve(board).cost.depth;
            return length == m_judge.depthLimit || length - 1 == m_judge.depthLimit;
        });
    }

    /// False if it is there already.
    bool add(TrapInput input) {
        const bool isNew = !input.boards.empty() && m_seen.insert(writeInput(m_judge, input.boards)).second;
        if (isNew)
            m_plan.inputs.push_back(std::move(input));
        return isNew;
    }

    /// As one input, if the judge takes many boards.
    std::vector<TrapInput> together(const char* name, std::vector<TrapInput> inputs) const {
        if (!m_judge.takesManyBoards())
            return inputs;
        TrapInput whole{name, {}};
        for (const TrapInput& input : inputs)
            std::ranges::copy(input.boards, std::back_inserter(whole.boards));
        return {whole};
    }

    void addSamples() {
        const SampleKinds kinds = sampleKindsOf(m_judge);
        Random random(m_spec.seed, 3);
        std::vector<TrapInput> samples;
        const auto make = [&](const TrapKind& kind) {
            const std::optional<Board> board = trapBoard(m_judge, kind, random, true, m_cancelled);
            if (board)
                samples.push_back({kind.name, {*board}});
            return board.has_value();
        };
        const auto isSolved = [this](const Board& board) {
            return countsAsSolved(m_judge, solveFor(m_judge, board, {.cancelled = m_cancelled}));
        };
        if (std::ranges::none_of(m_spec.samples, isSolved) && !make(kinds.example) && !make(kinds.anySolvable) &&
            !isCancelled(m_cancelled))
            throw ProblemError(makeProblem(ProblemCode::NoSampleFound));
        if (m_spec.samples.empty() && (m_judge.takesManyBoards() || usualSampleCount(m_judge, m_count) > 1))
            make(kinds.unsolvable);
        m_made = static_cast<int>(std::min<std::size_t>(samples.size(), m_judge.takesManyBoards() ? 1 : 2));
        for (const Board& board : m_spec.samples)
            samples.push_back({"example", {board}});
        for (TrapInput& input : together("example", std::move(samples)))
            add(std::move(input));
    }

    void addTraps() {
        TrapSeries traps(m_judge, m_spec.seed, m_cancelled);
        // A judge with tiny sides has only so many boards.
        constexpr int kMaxRepeatsInARow = 200;
        int firstRound = m_spec.count ? 0 : traps.kindCount();
        const auto lacksTests = [&] {
            const bool lacksPieces = !m_spec.count && 2 * classicCount() > std::ssize(m_plan.inputs);
            return wantsMore() || ((firstRound > 0 || lacksPieces) && !isCancelled(m_cancelled));
        };
        for (int repeats = 0; lacksTests() && repeats < kMaxRepeatsInARow; --firstRound) {
            TrapInput trap = traps.next();
            // After a whole round with no use, there are no more boards with many pieces to be had.
            const bool isWanted = !isOneClassicTooMany(trap) || (firstRound > 0 && isAtTheLimit(trap)) ||
                                  (repeats > traps.kindCount() && wantsMore());
            if (!isWanted && repeats > traps.kindCount())
                break;
            repeats = isWanted && add(std::move(trap)) ? 0 : repeats + 1;
            m_made += repeats == 0 ? 1 : 0;
        }
    }

    const Judge& m_judge;
    const TestSpec& m_spec;
    const CancelCheck& m_cancelled;
    int m_count;
    int m_made = 0;
    std::set<QByteArray> m_seen;
    TestPlan m_plan;
};

} // namespace

int TestPlan::maxBoards() const {
    std::size_t most = 0;
    for (const TrapInput& input : inputs)
        most = std::max(most, input.boards.size());
    return static_cast<int>((most + 9) / 10 * 10);
}

std::size_t usualSampleCount(const Judge& judge, std::size_t inputCount) {
    return inputCount >= 10 && !judge.takesManyBoards() ? 2 : 1;
}

TestPlan planTests(const Judge& judge, const TestSpec& spec, const CancelCheck& cancelled) {
    return Planner(judge, spec, cancelled).plan();
}

} // namespace tiltbox
