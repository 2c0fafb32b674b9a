#include "judge/internal/diagnosis/diagnosis.h"

#include "judge/internal/boards/shrinker.h"
#include "judge/internal/diagnosis/general_mistakes.h"
#include "judge/internal/diagnosis/other_problem.h"
#include "puzzle/puzzle.h"

#include <algorithm>
#include <map>

namespace tiltbox {
namespace {

using Kind = Observation::Kind;

/// What all the explanations have in common is named, and the rest are alternatives.
void addExplanations(Diagnosis& diagnosis, const std::vector<Hypothesis>& explanations) {
    if (explanations.empty())
        return;
    const auto isInAll = [&explanations](const learn::Mistake* mistake) {
        return std::ranges::all_of(
            explanations, [mistake](const Hypothesis& each) { return std::ranges::count(each.mistakes, mistake) > 0; });
    };
    std::ranges::copy_if(explanations.front().mistakes, std::back_inserter(diagnosis.mistakes), isInAll);
    diagnosis.directions = explanations.front().variants.front().method.directions;
    if (explanations.size() > 1)
        for (const Hypothesis& explanation : explanations)
            std::erase_if(diagnosis.alternatives.emplace_back(explanation.mistakes), isInAll);
}

class Diagnoser {
public:
    Diagnoser(ObservedProgram& program, const DiagnosticTests& diagnosticTests)
        : m_program(program),
          m_judge(program.judge()),
          m_pool(diagnosticTests.pool.begin(), diagnosticTests.pool.end()) {}

    Diagnosis diagnose(const Trial& failure) {
        Diagnosis diagnosis;
        const auto name = [&](const char* id) {
            if (const learn::Mistake* mistake = learn::findMistake(m_judge.puzzle, id))
                diagnosis.mistakes.push_back(mistake);
        };
        if (m_program.readsAFile() || (count(Kind::Crashed) == count() && missesAFile(failure)))
            name("reads-a-file");
        if (m_program.printsExtraText() ||
            (count(Kind::Right) + count(Kind::Wrong) == 0 && !failure.run.failure && isLongerThanAnyAnswer(failure)))
            name("extra-output");
        if (count(Kind::Unreadable) == count() && failure.run.output.trimmed().isEmpty())
            name("no-output");

        if (m_program.hasWrongLayout())
            diagnosis.mistakes.push_back(&kLayoutMistake);
        m_isStale = keepsStateBetweenMazes();
        const std::vector<Hypothesis> explanations =
            count(Kind::Wrong) > 0 ? findExplanations() : std::vector<Hypothesis>();
        const bool isExplained = !explanations.empty();
        if (const Judge* other = isExplained ? nullptr : findOtherProblem(m_program, failure))
            return {.mistakes = {&kOtherProblemMistake}, .otherJudge = other};
        addExplanations(diagnosis, explanations);
        if (m_isStale && (isExplained || count(Kind::Right) == count()))
            name("stale-between-mazes");
        if (remembersNothing())
            name("no-visited");

        for (const Observation* seen : isExplained ? classicEvidence() : evidence()) {
            const bool counts = !isExplained || seen->kind != Kind::OverALimit;
            diagnosis.boards += counts ? 1 : 0;
            diagnosis.failedBoards += counts && seen->kind != Kind::Right ? 1 : 0;
        }
        if (std::ranges::none_of(diagnosis.mistakes,
                                 [](const learn::Mistake* mistake) { return isLogicMistake(*mistake); }))
            diagnosis.pattern = m_isStale ? Pattern::KeepsState : patternOf(m_judge, m_program.observations());
        return diagnosis;
    }

private:
    /// Where state is kept between mazes, only the first of an input says anything of the search.
    std::vector<Observation*> evidence() const {
        std::vector<Observation*> all;
        for (Observation& seen : m_program.observations())
            if (seen.isFirst || !m_isStale)
                all.push_back(&seen);
        return all;
    }

    /// What a mistake does is known only for boards with one of each piece, and takes too long to work out on large
    /// ones.
    std::vector<Observation*> classicEvidence() const {
        std::vector<Observation*> classic = evidence();
        constexpr int kMaxOpenCells = 150;
        std::erase_if(classic, [](const Observation* seen) {
            return !seen->isClassic || sizeOf(seen->board.board()).first > kMaxOpenCells;
        });
        return classic;
    }

    int count(std::optional<Kind> kind = std::nullopt) const {
        return static_cast<int>(
            std::ranges::count_if(evidence(), [kind](const Observation* seen) { return !kind || seen->kind == kind; }));
    }

    bool isLongerThanAnyAnswer(const Trial& failure) const {
        const auto wordCount = [](const QByteArray& text) { return text.left(1 << 16).simplified().count(' ') + 1; };
        // One more word may be no more than a stray space, as in "Maze # 1".
        return wordCount(failure.run.output) >
               1 + std::max<qsizetype>(wordCount(failure.expected), m_judge.printsPath() ? 2 : 1);
    }

    /// For a file that could not be put where the program looks.
    static bool missesAFile(const Trial& failure) {
        return failure.run.errors.contains("FileNotFound") || failure.run.errors.contains("ENOENT");
    }

    /// Whether mazes that it got wrong after others get another answer when they come alone.
    bool keepsStateBetweenMazes() {
        constexpr std::size_t kMaxTried = 5;
        std::vector<std::pair<Board, ParsedAnswer>> later;
        for (const Observation& seen : m_program.observations())
            if (!seen.isFirst && seen.kind == Kind::Wrong && later.size() < kMaxTried)
                later.emplace_back(seen.board.board(), seen.answer);
        std::size_t changed = 0;
        for (const auto& [board, answer] : later) {
            m_program.attempt({board});
            changed += std::ranges::any_of(m_program.observations(),
                                           [&board, &answer](const Observation& seen) {
                                               return seen.isFirst && seen.board.board() == board &&
                                                      seen.answer.cost != answer.cost && seen.kind <= Kind::Wrong;
                                           })
                           ? 1
                           : 0;
        }
        return changed > 0 && changed >= std::min<std::size_t>(2, later.size());
    }

    /// It is right wherever it ends, and ends on every short board, but its time grows with the length of the solution.
    bool remembersNothing() {
        constexpr int kShort = 5;
        const auto isShortButOver = [](const Observation* seen) {
            return seen->kind == Kind::OverALimit && seen->best && seen->best->depth <= kShort;
        };
        if (!learn::findMistake(m_judge.puzzle, "no-visited") || count(Kind::OverALimit) == 0 ||
            count(Kind::Right) == 0 || count(Kind::Right) + count(Kind::OverALimit) < count() ||
            std::ranges::any_of(evidence(), isShortButOver))
            return false;

        // A loop that never ends would also run out of time, but would be as quick as ever where it did end.
        const Board easy = std::ranges::find(m_program.observations(), Kind::Right, &Observation::kind)->board.board();
        const double slow = 3 * m_program.attempt({easy}).run.seconds + 0.02;
        std::map<int, Board> largestOfLength;
        for (const learn::Imitator& board : m_pool)
            largestOfLength[solveFor(m_judge, board.board()).cost.depth] = board.board();
        for (const auto& [length, board] : largestOfLength)
            if (length > kShort && m_program.runner().slowestFinish() <= slow && m_program.attempt({board}).failed())
                break;
        return m_program.runner().slowestFinish() > slow && count(Kind::Right) + count(Kind::OverALimit) == count();
    }

    /// The hypotheses that explain every answer so far, each with only the variants that do.
    std::vector<Hypothesis> thoseThatFit(std::vector<Hypothesis> hypotheses) const {
        std::vector<Observation*> all = classicEvidence();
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
        const int forEachRival = m_judge.takesManyBoards() && !m_isStale ? 20 : 4;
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

    bool isTried(const Board& board) const {
        return std::ranges::any_of(evidence(),
                                   [&board](const Observation* seen) { return seen->board.board() == board; });
    }

    void ask(const std::vector<Board>& boards) {
        constexpr std::ptrdiff_t kBoardsAnInput = 40;
        const std::ptrdiff_t atOnce = m_judge.takesManyBoards() && !m_isStale ? kBoardsAnInput : 1;
        // A program that is too slow for two of them is not run on more.
        int slow = 0;
        for (std::ptrdiff_t first = 0; first < std::ssize(boards) && slow < 2 && !m_program.isCancelled();
             first += atOnce) {
            const auto end = boards.begin() + std::min(first + atOnce, std::ssize(boards));
            slow += isOverALimit(m_program.attempt({boards.begin() + first, end})) ? 1 : 0;
        }
    }

    /// Where one input takes many boards, the whole pool costs only a few runs.
    void askThePoolIfCheap() {
        if (!m_judge.takesManyBoards() || m_isStale)
            return;
        std::vector<Board> boards;
        for (const learn::Imitator& board : m_pool)
            boards.push_back(board.board());
        ask(boards);
    }

    /// Whether each of its mistakes is needed to explain several answers, so that none fits by chance.
    bool isWellShown(const Hypothesis& hypothesis) const {
        const int least = hypothesis.variants.front().sometimesKeepsTheLimit ? 1 : 3;
        return std::ranges::all_of(milderThan(hypothesis), [&](const Variant& milder) {
            return std::ranges::count_if(classicEvidence(), [&](Observation* seen) {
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

    /// One, or a few that no board of the pool tells apart, or none.
    std::vector<Hypothesis> findExplanations() {
        constexpr int kMaxRounds = 5;
        constexpr std::size_t kMaxAlternatives = 3;
        askThePoolIfCheap();
        std::vector<Hypothesis> singles = singleHypotheses(m_judge);
        std::vector<Hypothesis> pairs = pairedHypotheses(m_judge);
        std::vector<Mistakes> questioned;
        singles = thoseThatFit(std::move(singles));
        if (singles.size() == 1)
            ask(boardsThatUncover(singles.front(), pairs));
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
            const auto isNew = [&](const Hypothesis& hypothesis) {
                return std::ranges::count(questioned, hypothesis.mistakes) == 0;
            };
            const std::vector<Hypothesis> lookalikes =
                singles.empty() ? std::vector<Hypothesis>() : pairsThatPassFor(singles, pairs);
            if (best.size() == 1 && !isNew(best.front()) && std::ranges::none_of(lookalikes, isNew) &&
                isWellShown(best.front()))
                return best;
            std::vector<Hypothesis> asked = fitting;
            asked.insert(asked.end(), lookalikes.begin(), lookalikes.end());
            const std::vector<Board> boards = round < kMaxRounds ? distinguishingBoards(asked) : std::vector<Board>();
            if (boards.empty() && std::ranges::none_of(asked, isNew)) {
                const bool areShown =
                    std::ranges::all_of(best, [this](const Hypothesis& each) { return isWellShown(each); });
                return best.size() <= kMaxAlternatives && areShown ? best : std::vector<Hypothesis>();
            }
            for (const Hypothesis& hypothesis : asked)
                questioned.push_back(hypothesis.mistakes);
            ask(boards);
        }
        return {};
    }

    ObservedProgram& m_program;
    const Judge& m_judge;
    std::vector<learn::Imitator> m_pool;
    bool m_isStale = false;
};

} // namespace

Diagnosis diagnose(ObservedProgram& program, const DiagnosticTests& diagnosticTests, const Trial& failure) {
    return Diagnoser(program, diagnosticTests).diagnose(failure);
}

bool isLogicMistake(const learn::Mistake& mistake) {
    return mistake.change && learn::withMistake({}, mistake).hasRightInputAndOutput();
}

} // namespace tiltbox
