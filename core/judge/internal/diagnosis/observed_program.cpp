#include "judge/internal/diagnosis/observed_program.h"

#include "judge/internal/problem/answer_check.h"
#include "puzzle/puzzle.h"

namespace tiltbox {

QByteArray ObservedProgram::mendedOutput(const Trial& trial, std::optional<AnswerPlace> place) const {
    return place ? withoutExtraText(judge(), trial.run.output, *place) : withSpellingMended(judge(), trial.run.output);
}

Trial ObservedProgram::rejudged(Trial trial, std::optional<AnswerPlace> place) const {
    if (const QByteArray output = mendedOutput(trial, place); output != trial.run.output)
        m_runner.judgeOutput(trial, output);
    if (isAboutLayout(trial.judgement))
        trial.judgement = {};
    return trial;
}

bool ObservedProgram::hasAnswer(const Trial& trial) const {
    return !rejudged(trial, std::nullopt).failed() || !rejudged(trial, AnswerPlace::Last).failed() ||
           !rejudged(trial, AnswerPlace::First).failed();
}

void ObservedProgram::findAnswerPlace(std::span<const Trial> trials) {
    const auto wordsIn = [](const QByteArray& text) { return text.left(1 << 16).simplified().count(' '); };
    int most = 0;
    for (const AnswerPlace place : {AnswerPlace::Last, AnswerPlace::First}) {
        int withText = 0;
        int mended = 0;
        std::set<QByteArray> answers;
        for (const Trial& trial : trials) {
            if (trial.run.failure || !rejudged(trial, std::nullopt).failed())
                continue;
            const bool isMended = !rejudged(trial, place).failed();
            withText += isMended || wordsIn(trial.run.output) > wordsIn(trial.expected) + 1 ? 1 : 0;
            mended += isMended ? 1 : 0;
            if (isMended)
                answers.insert(trial.expected);
        }
        // The last number of some text may be the answer by chance, but hardly two different answers.
        const bool isShown = mended == withText || (answers.size() >= 2 && 4 * mended >= withText);
        if (isShown && mended > most) {
            most = mended;
            m_answerPlace = place;
        }
    }
}

std::vector<Trial> ObservedProgram::runSmokeTests(std::span<const TrapInput> smokeTests,
                                                  std::span<const TestResult> tests) {
    const auto answersIn = [this](const std::vector<Trial>& trials) {
        return std::ranges::count_if(trials, [this](const Trial& trial) { return hasAnswer(trial); });
    };
    bool hasHung =
        std::ranges::any_of(tests, [](const TestResult& test) { return test.trial && isOverALimit(*test.trial); });
    std::optional<Trial> firstHang;
    const auto runAll = [&](bool withFiles) {
        std::vector<Trial> trials;
        for (const TrapInput& input : smokeTests) {
            trials.push_back(m_runner.run(input.boards, {hasHung ? std::optional(1.0) : std::nullopt, withFiles}));
            if (isOverALimit(trials.back()) && !std::exchange(hasHung, true))
                firstHang = trials.back();
        }
        return trials;
    };

    std::vector<Trial> trials = runAll(false);
    std::vector<Trial> plain = trials;
    if (answersIn(plain) < 2 && !isCancelled()) {
        // With no input to read, a program that reads no file would print the same every time.
        std::vector<Trial> withFiles = runAll(true);
        m_readsAFile = answersIn(withFiles) > answersIn(plain) && !isCancelled() &&
                       std::ranges::any_of(withFiles, [&](const Trial& trial) {
                           return trial.run.output != withFiles.front().run.output;
                       });
        if (m_readsAFile)
            trials = std::move(withFiles);
    }
    for (const TestResult& test : tests)
        if (test.trial && !test.isOutputCut)
            plain.push_back(*test.trial);
    findAnswerPlace(m_readsAFile ? trials : plain);
    if (m_readsAFile || m_answerPlace)
        m_plainFailure = *std::ranges::find_if(plain, &Trial::failed);

    for (Trial& trial : trials)
        trial = observe(std::move(trial));
    // Only a run that was given all of its time is a failure to report.
    std::erase_if(trials, isOverALimit);
    if (firstHang && !m_readsAFile)
        trials.push_back(*firstHang);
    return trials;
}

std::vector<Trial> ObservedProgram::observe(std::span<const TestResult> results) {
    std::vector<Trial> trials;
    for (const TestResult& result : results) {
        if (result.trial && !result.isOutputCut && !m_readsAFile)
            trials.push_back(observe(*result.trial));
        // The test was run without the file.
        if (result.trial && m_readsAFile && !isCancelled() && std::ranges::none_of(trials, isOverALimit))
            trials.push_back(attempt(result.trial->boards));
    }
    return trials;
}

Trial ObservedProgram::attempt(std::vector<Board> boards, std::optional<double> seconds) {
    Trial trial = m_runner.run(std::move(boards), {seconds, m_readsAFile});
    return seconds && isOverALimit(trial) ? trial : observe(std::move(trial));
}

void ObservedProgram::attemptEach(std::span<const Board> boards) {
    constexpr std::ptrdiff_t kBoardsAnInput = 40;
    const std::ptrdiff_t atOnce = takesManyAtOnce() ? kBoardsAnInput : 1;
    int slow = 0;
    for (std::ptrdiff_t first = 0; first < std::ssize(boards) && slow < 2 && !isCancelled(); first += atOnce) {
        const auto end = boards.begin() + std::min(first + atOnce, std::ssize(boards));
        // No small board needs many times as long as the slowest run that ended.
        slow +=
            isOverALimit(attempt({boards.begin() + first, end}, std::max(1.0, 3 * m_runner.slowestFinish()))) ? 1 : 0;
    }
}

Trial ObservedProgram::attemptWithErrors(const Board& board, std::size_t errorBytes, double seconds) const {
    return rejudged(m_runner.run({board}, {seconds, m_readsAFile, errorBytes}), m_answerPlace);
}

void ObservedProgram::checkForKeptState() {
    constexpr std::size_t kMaxTried = 5;
    std::vector<std::pair<Board, std::optional<Cost>>> later;
    for (const Observation& seen : m_observations)
        if (!seen.isFirst && seen.kind == Observation::Kind::Wrong && later.size() < kMaxTried)
            later.emplace_back(seen.board.board(), seen.answer.cost);
    const auto changed = std::ranges::count_if(later, [this](const auto& wrong) {
        attempt({wrong.first});
        return std::ranges::any_of(m_observations, [&wrong](const Observation& seen) {
            return seen.isFirst && seen.board.board() == wrong.first && seen.answer.cost != wrong.second &&
                   seen.kind <= Observation::Kind::Wrong;
        });
    });
    m_keepsState = changed > 0 && changed >= std::min<std::ptrdiff_t>(2, std::ssize(later));
}

std::vector<Observation*> ObservedProgram::evidence() {
    std::vector<Observation*> all;
    for (Observation& seen : m_observations)
        if (seen.isFirst || !m_keepsState)
            all.push_back(&seen);
    return all;
}

int ObservedProgram::count(std::optional<Observation::Kind> kind) {
    return static_cast<int>(
        std::ranges::count_if(evidence(), [kind](const Observation* seen) { return !kind || seen->kind == kind; }));
}

const Observation* ObservedProgram::observationOf(const Board& board) {
    const auto found = std::ranges::find_if(m_observations, [&](const Observation& seen) {
        return (seen.isFirst || !m_keepsState) && seen.board.board() == board;
    });
    return found == m_observations.end() ? nullptr : &*found;
}

Trial ObservedProgram::observe(Trial plain) {
    using enum Observation::Kind;
    if (plain.run.cancelled)
        return plain;
    const QByteArray output = mendedOutput(plain, m_answerPlace);
    if (!m_answerPlace && !plain.run.failure) {
        m_hasWrongLayout = m_hasWrongLayout || isAboutLayout(plain.judgement);
        m_misspells = m_misspells || output != plain.run.output;
        if (!m_plainFailure && (m_hasWrongLayout || m_misspells))
            m_plainFailure = plain;
    }
    Trial trial = rejudged(std::move(plain), m_answerPlace);
    if (trial.boards.size() == 1)
        m_ranAlone.insert(trial.boards.front().toRows());
    const QByteArray filledIn = trial.run.failure ? output : withSilenceFilledIn(judge(), output);
    const bool hasSilence = filledIn.size() > output.size();
    std::vector<ParsedAnswer> answers;
    if (!trial.run.failure)
        answers = readAnswers(judge(), trial.boards, filledIn);
    // Text after the last answer makes that one unreadable.
    if (answers.size() == trial.boards.size() && trial.judgement.verdict == Verdict::Unreadable && !hasSilence)
        answers.pop_back();
    for (std::size_t index = 0; index < std::min(answers.size() + 1, trial.boards.size()); ++index) {
        const Board& board = trial.boards[index];
        const RightAnswer right = m_runner.answers().answerTo(board);
        // Nobody can say which of several boards a run has failed on.
        Observation seen{learn::Imitator(board),
                         right ? std::optional(right->cost) : std::nullopt,
                         Unreadable,
                         {},
                         index == 0 && (!trial.run.failure || trial.boards.size() == 1),
                         puzzleOf(board).isClassic(board)};
        if (index < answers.size()) {
            seen.answer = answers[index];
            seen.isSilent = hasSilence && !seen.answer.cost;
            seen.kind = seen.answer == answerWithCost(judge(), seen.best) ? Right : Wrong;
        } else if (trial.run.failure) {
            seen.kind = isOverALimit(trial) ? OverALimit : Crashed;
        }
        if (m_observed.emplace(board.toRows(), seen.kind, seen.answer.cost, seen.isFirst).second)
            m_observations.push_back(std::move(seen));
    }
    return trial;
}

} // namespace tiltbox
