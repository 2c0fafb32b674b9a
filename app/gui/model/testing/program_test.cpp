#include "gui/model/testing/program_test.h"

#include "judge/internal/diagnosis/failure_search.h"
#include "judge/internal/running/languages.h"
#include "judge/validator.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileInfo>

namespace tiltbox::gui {
namespace {

/// Empty while there is no such file.
QString stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? QStringLiteral("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
                         : QString();
}

void forgetRuns(std::vector<ProgramTest::Case>& cases) {
    for (ProgramTest::Case& earlier : cases)
        earlier.trial.reset();
}

Program build(const ProgramChoice& choice, const BuildOptions& options) {
    return choice.isPasted
               ? Program::buildText(choice.source.toUtf8(), choice.language.value_or(Language::Cpp), options)
               : Program::buildFile(choice.path, choice.language, options);
}

} // namespace

ProgramTest::ProgramTest(Document& document, Preferences& preferences, JudgeChoice& judges, ReportReview& review)
    : m_document(document),
      m_preferences(preferences),
      m_judges(judges),
      m_review(review),
      m_judge(&judges.of(document.board().kind())),
      m_programs{{{.path = preferences.programPath()}}} {
    connect(&m_job, &Job::failed, this, [this](const Problem& problem) { finish({m_judge, reportOf(problem)}); });
    connect(&judges, &JudgeChoice::changed, this, [this] { useJudge(m_judges.of(m_judge->puzzle)); });

    connect(&m_problem, &ProblemText::changed, this, &ProgramTest::changed);
    // Looking is surer than being told: editors save by replacing the file, and shared folders tell nothing.
    constexpr int kMillisecondsBetweenLooks = 250;
    m_watchTimer.setInterval(kMillisecondsBetweenLooks);
    connect(&m_watchTimer, &QTimer::timeout, this, &ProgramTest::watchFile);
}

void ProgramTest::setInSight(bool isInSight) {
    if (isInSight && m_followsOpenBoard && !m_review.report())
        useJudge(m_judges.of(m_document.board().kind()));
    m_isInSight = isInSight;
    if (isInSight)
        m_problem.follow(*m_judge);
    isInSight ? m_watchTimer.start() : m_watchTimer.stop();
}

void ProgramTest::chooseJudge(const Judge& judge) {
    m_followsOpenBoard = false;
    useJudge(judge);
}

void ProgramTest::useJudge(const Judge& judge) {
    if (std::exchange(m_judge, &judge) == &judge)
        return;
    m_job.drop();
    for (History& program : m_programs) {
        program.report.reset();
        std::vector<Case>& cases = program.cases[judge.puzzle];
        forgetRuns(cases);
        // No program is failed on an input that this judge would never send.
        std::erase_if(cases, [&judge](const Case& earlier) {
            return validateInput(judge, writeInput(judge, earlier.boards)).has_value();
        });
    }
    if (m_isInSight)
        m_problem.follow(judge);
    m_judges.choose(judge);
    showReport();
}

void ProgramTest::setChoice(const ProgramChoice& choice) {
    // A failure stays while pasted source is edited, for it is what is being mended. A pass no longer holds.
    if (choice.isSameProgram(present().choice) && choice.language == present().choice.language) {
        const bool isEdited = std::exchange(present().choice, choice).source != choice.source;
        const bool hasPassed = present().report && present().report->report.verdict == JudgeVerdict::Accepted;
        const bool mayStillPass =
            isRunning() && m_earlyVerdict.value_or(JudgeVerdict::Accepted) == JudgeVerdict::Accepted;
        if (isEdited && mayStillPass)
            m_job.drop();
        if (isEdited && hasPassed)
            present().report.reset();
        if (isEdited && (hasPassed || mayStillPass))
            showReport();
        emit changed();
        return;
    }

    m_job.drop();
    History chosen{choice};
    const auto isChosen = [&choice](const History& program) { return program.choice.isSameProgram(choice); };
    if (const auto known = std::ranges::find_if(m_programs, isChosen); known != m_programs.end()) {
        chosen = *known;
        // It is to be run another way, as Python is by PyPy.
        if (std::exchange(chosen.choice.language, choice.language) != choice.language) {
            chosen.report.reset();
            forgetRuns(chosen.cases[m_judge->puzzle]);
        }
    }
    std::erase_if(m_programs, [&](const History& program) { return isChosen(program) || program.choice.isEmpty(); });
    m_programs.insert(m_programs.begin(), std::move(chosen));
    showReport();
}

void ProgramTest::choosePasted(Language language) {
    if (!choice().isPasted || choice().language != language)
        setChoice({.isPasted = true, .language = language, .source = choice().source});
}

void ProgramTest::chooseStarter(const QString& path) {
    m_followsOpenBoard = false;
    setChoice({.path = path});
    present() = {.choice = choice(), .testedStamp = stampOf(path)};
    m_preferences.setProgramPath(path);
    showReport();
}

std::span<const ProgramTest::Case> ProgramTest::cases() const {
    const auto found = m_programs.front().cases.find(m_judge->puzzle);
    return found == m_programs.front().cases.end() ? std::span<const Case>() : found->second;
}

void ProgramTest::showReport() {
    m_review.show(present().report);
    emit changed();
}

void ProgramTest::watchFile() {
    if (!watchesFile())
        return;
    // Only once it has stopped changing.
    const QString stamp = stampOf(choice().path);
    if (std::exchange(m_lastStamp, stamp) == stamp && !stamp.isEmpty() && stamp != present().testedStamp)
        test();
}

void ProgramTest::test() {
    StressOptions settings{.seed = ++m_seed, .seconds = static_cast<double>(m_seconds)};
    for (const Case& earlier : cases())
        settings.firstInputs.push_back(earlier.boards);
    start([this, &judge = *m_judge, settings, scale = m_timeScale](const Program& program, const JobContext& context) {
        StressOptions options = settings;
        options.secondsPerRun = limitsOf(judge, program.language(), scale).seconds;
        options.cancelled = context.cancelCheck();
        // A quick program makes hundreds of runs a second, and each report refreshes the window.
        QElapsedTimer sinceReport;
        options.onProgress = [&](const StressProgress& progress) {
            if (sinceReport.isValid() && sinceReport.elapsed() < 100)
                return;
            sinceReport.start();
            context.post([this, progress] {
                m_progress = progress;
                emit changed();
            });
        };
        const auto tellVerdict = [&](const Report& soFar) {
            context.post([this, verdict = soFar.verdict] {
                m_earlyVerdict = verdict;
                emit changed();
            });
        };
        return JudgedReport{&judge, examine(judge, program, options, tellVerdict)};
    });
}

void ProgramTest::runOnOpenBoard() {
    const Board& board = m_document.board();
    chooseJudge(m_judges.of(board.kind()));
    start([&judge = *m_judge, board, scale = m_timeScale](const Program& program, const JobContext& context) {
        AnswerKey answers(judge, context.cancelCheck());
        TestRunner runner(answers, program, limitsOf(judge, program.language(), scale), context.cancelCheck());
        const std::vector<TestResult> results = runner.runTests(std::array{TrapInput{{}, {board}}});
        return JudgedReport{&judge, reportOf(runner, results), results.front().trial};
    });
}

bool ProgramTest::lacksATool() const {
    const std::optional<JudgedReport>& last = m_programs.front().report;
    const std::optional<Problem> error = last && !isRunning() ? last->report.startError : std::nullopt;
    return error && (error->code == ProblemCode::MissingTool || error->code == ProblemCode::ChosenToolIsNone);
}

void ProgramTest::stop() {
    m_wasStopped = true;
    m_job.stop();
}

void ProgramTest::start(Work work) {
    if (choice().isEmpty())
        return;
    m_followsOpenBoard = m_wasStopped = false;
    m_progress.reset();
    m_earlyVerdict.reset();
    present().testedStamp = stampOf(choice().path);
    if (!choice().isPasted)
        m_preferences.setProgramPath(choice().path);
    m_job.start(
        [work = std::move(work), choice = choice(), tools = m_preferences.tools(), input = m_judge->input](
            const JobContext& context) { return work(build(choice, {tools, context.cancelCheck(), input}), context); },
        [this](JudgedReport outcome) { finish(std::move(outcome)); });
    emit changed();
}

void ProgramTest::finish(JudgedReport outcome) {
    const Report& report = outcome.report;
    // Runs of the program as it was before say nothing of it now.
    if (outcome.singleTrial)
        remember(*outcome.singleTrial);
    else
        forgetRuns(present().cases[m_judge->puzzle]);
    for (const Trial& trial : report.firstTrials)
        remember(trial);
    if (report.failure && report.blamesTheBoard)
        remember(*report.failure);

    // Tests that were cut short have given no verdict.
    const bool hasVerdict = report.failure || m_earlyVerdict;
    present().report = m_wasStopped && !hasVerdict ? std::nullopt : std::optional(std::move(outcome));
    showReport();
}

void ProgramTest::remember(const Trial& trial) {
    std::vector<Case>& cases = present().cases[m_judge->puzzle];
    if (trial.run.cancelled)
        return;
    if (const auto known = std::ranges::find(cases, trial.boards, &Case::boards); known != cases.end())
        known->trial = trial;
    else if (trial.failed() && violationsOf(*m_judge, trial.boards.front()).empty())
        cases.insert(cases.begin(), {trial.boards, trial.judgement.boardIndex, trial});
}

} // namespace tiltbox::gui
