#include "gui/model/testing/report_review.h"

#include "learn/internal/imitator.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

bool changesTheAnswer(const Lesson::Example& example, const Judge& judge) {
    learn::Method right = learn::rightMethodFor(example.mistake, judge.depthLimit);
    right.directions = example.directions;
    const learn::Method wrong = learn::withMistake(right, *example.mistake);
    // This runs on the UI thread, and a large board would teach little in any case.
    constexpr int kMaxCells = 100;
    const Board& board = example.board;
    if (wrong.visited == learn::Visited::Nothing || board.cellCount() > kMaxCells || !puzzleOf(board).isClassic(board))
        return false;
    learn::Imitator imitator(board);
    return imitator.answer(wrong) != imitator.answer(right);
}

} // namespace

bool JudgedReport::hasLesson() const {
    return report.failure && std::ranges::any_of(report.diagnosis.mistakes, [](const learn::Mistake* mistake) {
               return isLogicMistake(*mistake);
           });
}

Lesson::Example JudgedReport::lessonExample() const {
    const Diagnosis& diagnosis = report.diagnosis;
    const Board& board = report.failure->boards[report.failure->judgement.boardIndex];
    for (const learn::Mistake* mistake : diagnosis.mistakes)
        for (const std::array<Direction, 4>& directions : {diagnosis.directions, kDirections})
            if (Lesson::Example example{board, mistake, directions}; changesTheAnswer(example, *judge))
                return example;
    return {learn::exampleOf(judge->puzzle, *diagnosis.mistakes.back()), diagnosis.mistakes.back()};
}

ReportReview::ReportReview(const Preferences& preferences) : m_preferences(preferences) {
    connect(&m_job, &Job::failed, this, &ReportReview::failed);
}

void ReportReview::show(std::optional<JudgedReport> report, const QString& author) {
    m_report = std::move(report);
    m_author = author;
    std::optional<Trial> trial;
    if (m_report)
        trial = m_report->singleTrial ? m_report->singleTrial : m_report->report.failure;
    const bool hasBoard = trial && (m_report->singleTrial || m_report->report.blamesTheBoard);
    showBoard(hasBoard ? std::optional(trial->boards[trial->judgement.boardIndex]) : std::nullopt, trial);
}

void ReportReview::showBoard(std::optional<Board> board, std::optional<Trial> trial) {
    m_board = std::move(board);
    m_trial = std::move(trial);
    m_findings = {};
    m_job.drop();
    timeline.load({});
    emit changed();
    if (!m_board)
        return;

    const bool isAboutThisBoard = m_trial && m_trial->boards[m_trial->judgement.boardIndex] == *m_board;
    const auto work = [board = *m_board, path = isAboutThisBoard ? m_trial->judgement.path : std::nullopt,
                       limits = m_preferences.limits()](const JobContext& context) {
        const SearchOptions options{limits, context.cancelCheck()};
        BoardFindings findings{computeAnswer(board, 0, options)};
        if (path && !path->empty()) {
            findings.programsRoute = std::make_shared<const Route>(PlayedPath(board, *path, options.cancelled));
            findings.comparison = compareWithOptimum(findings.programsRoute->path(), options);
        }
        return findings;
    };
    m_job.start(work, [this](BoardFindings findings) {
        m_findings = std::move(findings);
        const PlayedPath* longer = answer()->solution ? &answer()->solution->path() : nullptr;
        if (programsRoute() && (!longer || programsRoute()->path().length() > longer->length()))
            longer = &programsRoute()->path();
        timeline.load(Timeline::Steps::ofMoves(longer));
    });
}

} // namespace tiltbox::gui
