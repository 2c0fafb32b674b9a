#include "judge/internal/diagnosis/observed_program.h"

#include "judge/internal/problem/answer_check.h"
#include "puzzle/puzzle.h"

namespace tiltbox {

Trial ObservedProgram::rejudged(Trial trial, std::optional<AnswerPlace> place) const {
    if (place)
        m_runner.judgeOutput(trial, withoutExtraText(judge(), trial.run.output, *place));
    if (isAboutLayout(trial.judgement))
        trial.judgement = {};
    return trial;
}

bool ObservedProgram::hasAnswer(const Trial& trial) const {
    return !rejudged(trial, std::nullopt).failed() || !rejudged(trial, AnswerPlace::Last).failed() ||
           !rejudged(trial, AnswerPlace::First).failed();
}

std::vector<Trial> ObservedProgram::runSmokeTests(std::span<const TrapInput> smokeTests, bool hasHung) {
    // One could be right by chance.
    constexpr int kEnough = 2;
    const auto answersIn = [this](const std::vector<Trial>& trials) {
        return std::ranges::count_if(trials, [this](const Trial& trial) { return hasAnswer(trial); });
    };
    std::optional<Trial> firstHang;
    const auto runAll = [&](bool withFiles) {
        std::vector<Trial> trials;
        for (const TrapInput& input : smokeTests) {
            trials.push_back(m_runner.run(input.boards, {hasHung ? std::optional(1.0) : std::nullopt, withFiles}));
            if (isOverALimit(trials.back()) && !std::exchange(hasHung, true))
                firstHang = trials.back();
            if (withFiles && std::ssize(trials) - answersIn(trials) == kEnough)
                break;
        }
        return trials;
    };

    std::vector<Trial> trials = runAll(false);
    const std::vector<Trial> plain = trials;
    if (answersIn(plain) < kEnough && !isCancelled()) {
        std::vector<Trial> withFiles = runAll(true);
        m_readsAFile = answersIn(withFiles) >= kEnough && !isCancelled();
        if (m_readsAFile)
            trials = std::move(withFiles);
    }
    for (const AnswerPlace place : {AnswerPlace::Last, AnswerPlace::First}) {
        const auto isMended = [&](const Trial& trial) {
            return rejudged(trial, std::nullopt).failed() && !rejudged(trial, place).failed();
        };
        if (!m_answerPlace && std::ranges::count_if(trials, isMended) >= kEnough)
            m_answerPlace = place;
    }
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
    for (const TestResult& result : results)
        if (result.trial && !result.isOutputCut && !m_readsAFile)
            trials.push_back(observe(*result.trial));
    return trials;
}

Trial ObservedProgram::attempt(std::vector<Board> boards, std::optional<double> seconds) {
    Trial trial = m_runner.run(std::move(boards), {seconds, m_readsAFile});
    return seconds && isOverALimit(trial) ? trial : observe(std::move(trial));
}

Trial ObservedProgram::observe(Trial plain) {
    using enum Observation::Kind;
    if (plain.run.cancelled)
        return plain;
    if (isAboutLayout(plain.judgement) && !m_answerPlace) {
        m_hasWrongLayout = true;
        m_plainFailure = m_plainFailure.value_or(plain);
    }
    Trial trial = rejudged(std::move(plain), m_answerPlace);
    if (trial.boards.size() == 1)
        m_ranAlone.insert(trial.boards.front().toRows());
    const QByteArray& output = trial.run.output;
    std::vector<ParsedAnswer> answers;
    if (!trial.run.failure)
        answers = readAnswers(judge(), trial.boards,
                              m_answerPlace ? withoutExtraText(judge(), output, *m_answerPlace) : output);
    // Text after the last answer makes that one unreadable.
    if (answers.size() == trial.boards.size() && trial.judgement.verdict == Verdict::Unreadable)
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
