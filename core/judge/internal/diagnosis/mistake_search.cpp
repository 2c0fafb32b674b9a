#include "judge/internal/diagnosis/mistake_search.h"

#include "judge/internal/boards/shrinker.h"
#include "judge/internal/boards/symmetries.h"

#include <algorithm>

namespace tiltbox {
namespace {

class MistakeSearch {
public:
    MistakeSearch(ObservedProgram& program, std::span<const Board> pool)
        : m_program(program), m_judge(program.judge()), m_pool(pool.begin(), pool.end()) {}

    std::vector<Hypothesis> run() {
        constexpr int kMaxRounds = 8;
        constexpr std::size_t kMaxAlternatives = 3;
        askThePoolIfCheap();
        auto [singles, pairs] = Suspects(m_judge);
        singles = thoseThatFit(std::move(singles));
        if (singles.size() == 1)
            m_program.attemptEach(boardsThatUncover(singles.front(), pairs));
        // A hypothesis is put to the test again when its likeliest variant has other rules.
        std::vector<std::pair<Mistakes, learn::Rules>> questioned;
        const auto keyOf = [](const Hypothesis& hypothesis) {
            return std::pair(hypothesis.mistakes, hypothesis.variants.front().method.rules);
        };
        const auto isNew = [&](const Hypothesis& hypothesis) {
            return std::ranges::count(questioned, keyOf(hypothesis)) == 0;
        };
        const auto isShown = [this](const Hypothesis& hypothesis) { return isWellShown(hypothesis); };

        for (int round = 0; round <= kMaxRounds && !m_program.isCancelled(); ++round) {
            singles = thoseThatFit(std::move(singles));
            if (singles.empty())
                pairs = thoseThatFit(std::move(pairs));
            const std::vector<Hypothesis>& fitting = singles.empty() ? pairs : singles;
            // Ignoring the walks explains any path with the right pushes, so a hypothesis that also predicts the moves
            // beats it.
            std::vector<Hypothesis> exact = fitting;
            std::erase_if(exact, [](const Hypothesis& hypothesis) {
                return std::ranges::all_of(hypothesis.variants, &Variant::ignoresWalks);
            });
            const std::vector<Hypothesis>& best = exact.empty() ? fitting : exact;
            const std::vector<Hypothesis> lookalikes =
                singles.empty() ? std::vector<Hypothesis>() : pairsThatPassFor(singles, pairs);
            if (best.size() == 1 && round < kMaxRounds && narrowDirections(best.front()))
                continue;
            if (best.size() == 1 && !isNew(best.front()) && std::ranges::none_of(lookalikes, isNew) &&
                isShown(best.front()))
                return best;

            std::vector<Hypothesis> asked = fitting;
            asked.insert(asked.end(), lookalikes.begin(), lookalikes.end());
            const std::vector<Board> boards = round < kMaxRounds ? distinguishingBoards(asked) : std::vector<Board>();
            if (boards.empty() && std::ranges::none_of(asked, isNew))
                return best.size() <= kMaxAlternatives && std::ranges::all_of(best, isShown)
                           ? best
                           : std::vector<Hypothesis>();
            std::ranges::transform(asked, std::back_inserter(questioned), keyOf);
            m_program.attemptEach(boards);
        }
        return {};
    }

private:
    using Kind = Observation::Kind;

    /// The hypotheses that explain every answer so far, each with only the variants that do.
    std::vector<Hypothesis> thoseThatFit(std::vector<Hypothesis> hypotheses) const {
        std::vector<Observation*> all = classicEvidenceOf(m_program);
        // Small wrong answers rule out the most for the least.
        std::ranges::stable_sort(all, {}, [](const Observation* seen) {
            return std::pair(seen->kind == Kind::Right, seen->board.board().cellCount());
        });
        for (Observation* seen : all) {
            const auto explains = [&](const Variant& variant) {
                return seen->kind <= Kind::Wrong && variant.explains(m_judge, seen->board, seen->answer);
            };
            // Running out of time is no answer, and contradicts nothing.
            if (seen->kind == Kind::OverALimit)
                continue;
            for (Hypothesis& hypothesis : hypotheses) {
                if (!hypothesis.variesByBoard)
                    std::erase_if(hypothesis.variants, std::not_fn(explains));
                else if (std::ranges::none_of(hypothesis.variants, explains))
                    hypothesis.variants.clear();
            }
            std::erase_if(hypotheses, [](const Hypothesis& hypothesis) { return hypothesis.variants.empty(); });
        }
        return hypotheses;
    }

    /// The hypothesis as it would be without one of its mistakes, for each of them.
    std::vector<Variant> milderThan(const Hypothesis& hypothesis) const {
        std::vector<Variant> milder;
        for (const learn::Mistake* mistake : hypothesis.mistakes) {
            Mistakes others = hypothesis.mistakes;
            std::erase(others, mistake);
            Variant& variant = milder.emplace_back(hypothesisOf(m_judge, others).variants.front());
            variant.method.directions = hypothesis.variants.front().method.directions;
            variant.choices = hypothesis.variants.front().choices;
        }
        return milder;
    }

    /// Boards that are not yet tried, on which a hypothesis answers otherwise than each of its rivals.
    std::vector<Board> distinguishingBoards(const std::vector<Hypothesis>& hypotheses) {
        constexpr std::size_t kMaxHypotheses = 4;
        const int forEachRival = m_program.takesManyAtOnce() ? 20 : 4;
        const auto few = std::span(hypotheses).first(std::min(hypotheses.size(), kMaxHypotheses));
        std::vector<Board> boards;
        for (const Hypothesis& hypothesis : few) {
            std::vector<Variant> rivals = milderThan(hypothesis);
            for (const Hypothesis& other : few)
                if (&other > &hypothesis)
                    rivals.push_back(other.variants.front());
            for (const Variant& rival : rivals) {
                int found = 0;
                std::erase_if(m_pool, [&](learn::Imitator& board) {
                    if (found == forEachRival ||
                        hypothesis.variants.front().answer(m_judge, board) == rival.answer(m_judge, board))
                        return false;
                    if (!isTried(board.board())) {
                        boards.push_back(board.board());
                        ++found;
                    }
                    return true;
                });
            }
        }
        return boards;
    }

    bool isTried(const Board& board) const { return m_program.observationOf(board) != nullptr; }

    /// Where one input takes many boards, the whole pool costs only a few runs.
    void askThePoolIfCheap() {
        if (!m_program.takesManyAtOnce())
            return;
        std::vector<Board> boards;
        boards.reserve(m_pool.size());
        for (const learn::Imitator& board : m_pool)
            boards.push_back(board.board());
        m_program.attemptEach(boards);
    }

    /// Whether each of its mistakes is needed to explain several answers, so that none fits by chance.
    bool isWellShown(const Hypothesis& hypothesis) const {
        const int least = hypothesis.variants.front().sometimesKeepsTheLimit ? 1 : 3;
        return std::ranges::all_of(milderThan(hypothesis), [&](const Variant& milder) {
            return std::ranges::count_if(classicEvidenceOf(m_program), [&](Observation* seen) {
                       return seen->kind <= Kind::Wrong && sizeOf(seen->board.board()).first <= 100 &&
                              !milder.explains(m_judge, seen->board, seen->answer);
                   }) >= least;
        });
    }

    /// On the few boards that a slow program has had, two other mistakes together can look like one.
    std::vector<Hypothesis> pairsThatPassFor(const std::vector<Hypothesis>& singles,
                                             std::vector<Hypothesis> pairs) const {
        for (const Hypothesis& single : singles)
            std::erase_if(pairs, [&](const Hypothesis& pair) {
                return std::ranges::count(pair.mistakes, single.mistakes.front()) > 0;
            });
        return thoseThatFit(std::move(pairs));
    }

    /// One mistake can hide another on most boards. This gives a board for each that could still be hiding.
    std::vector<Board> boardsThatUncover(const Hypothesis& single, std::vector<Hypothesis> pairs) {
        std::erase_if(pairs, [&](const Hypothesis& pair) {
            return std::ranges::count(pair.mistakes, single.mistakes.front()) == 0;
        });
        std::vector<Board> boards;
        for (const Hypothesis& pair : thoseThatFit(std::move(pairs))) {
            const auto revealing = std::ranges::find_if(m_pool, [&](learn::Imitator& board) {
                return !single.variants.front().explains(m_judge, board,
                                                         pair.variants.front().answer(m_judge, board)) &&
                       !isTried(board.board());
            });
            if (revealing != m_pool.end() && std::ranges::count(boards, revealing->board()) == 0)
                boards.push_back(revealing->board());
        }
        return boards;
    }

    /// Finds out on which directions or edges a mistake holds, by turning and mirroring the boards that it was seen on.
    /// False if no board is left that would tell.
    bool narrowDirections(const Hypothesis& hypothesis) {
        std::vector<Variant> rivals;
        const auto directionsOf = [](const Variant& variant) {
            const learn::Rules& rules = variant.method.rules;
            return std::tuple(rules.misreadOn, rules.skippedDirections, rules.skippedEdges);
        };
        for (const Variant& variant : hypothesis.variants)
            if (std::ranges::count(rivals, directionsOf(variant), directionsOf) == 0)
                rivals.push_back(variant);
        if (rivals.size() < 2)
            return false;

        std::vector<learn::Imitator> candidates;
        constexpr std::size_t kMaxCandidates = 160;
        for (const Observation* seen : classicEvidenceOf(m_program))
            if (seen->kind == Kind::Wrong && candidates.size() < kMaxCandidates)
                for (const Board& board : symmetriesOf(seen->board.board()))
                    candidates.emplace_back(board);
        candidates.insert(candidates.end(), m_pool.begin(), m_pool.end());
        std::vector<Board> boards;
        for (const Variant& rival : std::span(rivals).subspan(1)) {
            const auto telling = std::ranges::find_if(candidates, [&](learn::Imitator& board) {
                return rival.answer(m_judge, board) != rivals.front().answer(m_judge, board) && !isTried(board.board());
            });
            if (telling != candidates.end() && std::ranges::count(boards, telling->board()) == 0)
                boards.push_back(telling->board());
        }
        m_program.attemptEach(boards);
        return !boards.empty();
    }

    ObservedProgram& m_program;
    const Judge& m_judge;
    std::vector<learn::Imitator> m_pool;
};

} // namespace

std::vector<Hypothesis> findExplanations(ObservedProgram& program, std::span<const Board> pool) {
    return MistakeSearch(program, pool).run();
}

std::vector<Observation*> classicEvidenceOf(ObservedProgram& program) {
    constexpr int kMaxOpenCells = 150;
    std::vector<Observation*> classic = program.evidence();
    std::erase_if(classic, [](const Observation* seen) {
        return !seen->isClassic || sizeOf(seen->board.board()).first > kMaxOpenCells;
    });
    return classic;
}

} // namespace tiltbox
