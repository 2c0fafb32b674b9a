#include "gui/model/testing/report_review.h"

#include "judge/internal/tracing/trace_check.h"
#include "learn/internal/imitator.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

bool changesTheAnswer(const LessonSetup& example, const Judge& judge) {
    const learn::Method right = example.methodOf(example.searches.front(), judge);
    const learn::Method wrong = example.methodOf(example.searches.back(), judge);
    // This runs on the UI thread, and a large board would teach little in any case.
    constexpr int kMaxCells = 100;
    const Board& board = example.board;
    if (wrong.visited == learn::Visited::Nothing || board.cellCount() > kMaxCells || !puzzleOf(board).isClassic(board))
        return false;
    learn::Imitator imitator(board);
    return imitator.answer(wrong) != imitator.answer(right);
}

/// The named mistakes of the search that a course teaches.
Mistakes lessonsIn(const JudgedReport& judged) {
    Mistakes mistakes = judged.report.diagnosis.mistakes;
    std::erase_if(mistakes, [&judged](const learn::Mistake* mistake) {
        return !isLogicMistake(*mistake) || !learn::findMistake(judged.judge->puzzle, mistake->id);
    });
    return mistakes;
}

bool hasWrongStep(const ProgramTrace* trace) {
    return trace && trace->fault && trace->fault->kind != TraceFault::Kind::FalseWin && trace->fault->from >= 0;
}

} // namespace

bool JudgedReport::hasLesson() const {
    return report.failure && (hasWrongStep(report.trace.get()) || !lessonsIn(*this).empty());
}

LessonSetup JudgedReport::lessonExample() const {
    if (hasWrongStep(report.trace.get()))
        return LessonSetup::ofTrace(report.trace->board, stepsOf(*report.trace));
    const learn::Method& method = report.diagnosis.method;
    const Board& board = report.failure->boards[report.failure->judgement.boardIndex];
    const Mistakes mistakes = lessonsIn(*this);
    for (const learn::Mistake* mistake : mistakes) {
        LessonSetup example = LessonSetup::ofMistake(board, *mistake);
        example.misreadOn = method.rules.misreadOn;
        for (const std::array<Direction, 4>& directions : {method.directions, kDirections}) {
            example.directions = directions;
            if (changesTheAnswer(example, *judge))
                return example;
        }
    }
    return LessonSetup::ofMistake(learn::exampleOf(judge->puzzle, *mistakes.back()), *mistakes.back());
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

const ProgramTrace* ReportReview::trace() const {
    const ProgramTrace* trace = m_report ? m_report->report.trace.get() : nullptr;
    return trace && trace->board == m_board ? trace : nullptr;
}

void ReportReview::showBoard(std::optional<Board> board, std::optional<Trial> trial) {
    m_board = std::move(board);
    m_trial = std::move(trial);
    m_findings = {};
    m_job.drop();
    if (const ProgramTrace* traced = trace())
        timeline.load(Timeline::Steps::ofSentences(static_cast<int>(traced->lines.size()) - 1),
                      traced->fault ? traced->fault->line : 0);
    else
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
        if (!trace())
            timeline.load(Timeline::Steps::ofMoves(longer));
        emit changed();
    });
}

} // namespace tiltbox::gui
