#include "judge/internal/diagnosis/survey.h"

#include "board/random.h"
#include "judge/internal/diagnosis/mistake_search.h"
#include "puzzle/puzzle.h"

#include <algorithm>
#include <map>

namespace tiltbox {
namespace {

class Survey {
public:
    Survey(ObservedProgram& program, std::span<const Board> pool)
        : m_program(program), m_conditions(program.judge()), m_pool(pool.begin(), pool.end()) {
        // The pool is in order of size, and a sample must have all sizes.
        Random random(1);
        for (int index = 1; index < std::ssize(m_pool); ++index)
            std::swap(m_pool[index], m_pool[random.below(index + 1)]);
        std::erase_if(m_pool, [](const Board& board) { return !puzzleOf(board).isClassic(board); });
        m_shareOfPool.resize(m_conditions.all().size());
        for (const Board& board : m_pool)
            std::ranges::transform(m_shareOfPool, truthsOf(board), m_shareOfPool.begin(), std::plus());
    }

    std::optional<Condition> run() {
        constexpr int kMaxRounds = 14;
        constexpr int kMinRounds = 5;
        constexpr double kMaxSeconds = 8;
        const double start = m_program.runner().totalSeconds();
        for (int round = 0; round < kMaxRounds && !m_program.isCancelled(); ++round) {
            const std::vector<int> suspects = conditionsOfAllFailures();
            const bool mayStop = round >= kMinRounds;
            if (suspects.empty() || (mayStop && isBeyondChance(suspects.front())) ||
                (mayStop && m_program.runner().totalSeconds() > start + kMaxSeconds))
                break;
            if (!tryBoardsFor(suspects.front()))
                break;
        }
        for (const int suspect : conditionsOfAllFailures())
            if (isBeyondChance(suspect))
                return m_conditions.all()[suspect];
        return std::nullopt;
    }

private:
    const std::vector<bool>& truthsOf(const Board& board) {
        const auto [known, isNew] = m_truths.try_emplace(board.toRows());
        if (isNew)
            known->second = m_conditions.of(board);
        return known->second;
    }

    /// The rarest first.
    std::vector<int> conditionsOfAllFailures() {
        std::vector<int> suspects;
        for (int index = 0; index < std::ssize(m_shareOfPool); ++index)
            if (m_shareOfPool[index] < std::ssize(m_pool))
                suspects.push_back(index);
        for (const Observation* seen : classicEvidenceOf(m_program))
            if (seen->kind != Observation::Kind::Right && !suspects.empty())
                std::erase_if(suspects,
                              [&truths = truthsOf(seen->board.board())](int index) { return !truths[index]; });
        std::ranges::stable_sort(suspects, {}, [this](int index) { return m_shareOfPool[index]; });
        return suspects;
    }

    /// Some boards with the condition, some that lack only its special part, and some others. False if none was
    /// answered.
    bool tryBoardsFor(int suspect) {
        const int general = m_conditions.all()[suspect].general;
        std::array wanted{5, 5, 6};
        std::vector<Board> boards;
        for (const Board& board : m_pool) {
            const std::vector<bool>& truths = truthsOf(board);
            int& count = wanted[truths[suspect] ? 0 : general >= 0 && truths[general] ? 1 : 2];
            if (count > 0 && !m_program.observationOf(board)) {
                --count;
                boards.push_back(board);
            }
        }
        m_program.attemptEach(boards);
        return !boards.empty() && m_program.observationOf(boards.back()) != nullptr;
    }

    /// Only the pool counts here, for the boards that were made from one failure are much alike. A special case must
    /// stand out among the boards of its general one.
    bool isBeyondChance(int suspect) {
        // Small enough for the hundred conditions that are looked at.
        constexpr double kMaxChance = 1e-4;
        const int general = m_conditions.all()[suspect].general;
        int tried = 0;
        int holding = 0;
        int failed = 0;
        for (const Board& board : m_pool) {
            const Observation* seen = m_program.observationOf(board);
            if (seen && (general < 0 || truthsOf(board)[general])) {
                ++tried;
                holding += truthsOf(board)[suspect] ? 1 : 0;
                failed += seen->kind == Observation::Kind::Right ? 0 : 1;
            }
        }
        // That of drawing so many boards at random, and all with the condition.
        double chance = 1;
        for (int drawn = 0; drawn < failed; ++drawn)
            chance *= static_cast<double>(holding - drawn) / (tried - drawn);
        return chance < kMaxChance;
    }

    ObservedProgram& m_program;
    Conditions m_conditions;
    std::vector<Board> m_pool;
    /// For each condition, on how many boards of the pool it holds.
    std::vector<int> m_shareOfPool;
    std::map<std::vector<std::string>, std::vector<bool>> m_truths;
};

} // namespace

std::optional<Condition> conditionOfFailures(ObservedProgram& program, std::span<const Board> pool) {
    return Survey(program, pool).run();
}

} // namespace tiltbox
