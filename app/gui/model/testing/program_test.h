// The user's programs under test: which one is chosen, and for each what its last test found and the boards that it
// has ever failed.
#pragma once

#include "gui/model/document/judge_choice.h"
#include "gui/model/testing/problem_text.h"
#include "gui/model/testing/report_review.h"

#include <QTimer>

#include <map>

namespace tiltbox::gui {

struct ProgramChoice {
    bool isPasted = false;
    /// Pasted source has one. For a file, its ending decides if there is none.
    std::optional<Language> language;
    QString path;
    QString source;

    bool isEmpty() const { return (isPasted ? source : path).trimmed().isEmpty(); }
    /// Whether it is the same file, or pasted source of the same language, however it has been edited.
    bool isSameProgram(const ProgramChoice& other) const {
        return isPasted == other.isPasted && (isPasted ? language == other.language : path == other.path);
    }
};

class ProgramTest : public QObject {
    Q_OBJECT

public:
    /// An input that a program has failed at some time.
    struct Case {
        std::vector<Board> boards;
        /// The one that it went wrong on.
        int boardIndex = 0;
        /// Its last run, unless the judge or the program has been changed since.
        std::optional<Trial> trial;
    };
    struct History {
        ProgramChoice choice;
        std::optional<JudgedReport> report;
        /// Newest first.
        std::map<PuzzleKind, std::vector<Case>> cases;
        /// The source file's size and time when it was last tested.
        QString testedStamp;
    };

    ProgramTest(Document& document, Preferences& preferences, JudgeChoice& judges, ReportReview& review);

    /// Only while it is in sight does saving the source file start a test.
    void setInSight(bool isInSight);
    const Judge& judge() const { return *m_judge; }
    void chooseJudge(const Judge& judge);
    /// Every program that has been chosen, the present one first.
    const std::vector<History>& programs() const { return m_programs; }
    const ProgramChoice& choice() const { return m_programs.front().choice; }
    /// One that was chosen before gets its history back.
    void setChoice(const ProgramChoice& choice);
    /// With the source that was pasted in this language before, or else with the present one.
    void choosePasted(Language language);
    /// Chooses a file that is yet to be filled in. It is tested when it is saved.
    void chooseStarter(const QString& path);
    /// Whether saving the file starts a test.
    bool watchesFile() const { return !choice().isPasted && !m_programs.front().testedStamp.isEmpty(); }
    ProblemText& problem() { return m_problem; }
    int seconds() const { return m_seconds; }
    void setSeconds(int seconds) { m_seconds = seconds; }
    double timeScale() const { return m_timeScale; }
    void setTimeScale(double scale) { m_timeScale = scale; }

    /// Builds it, gives the verdict of the fixed tests, and then looks for a cause, or for a failure that they miss.
    void test();
    void runOnOpenBoard();
    void stop();
    bool isRunning() const { return m_job.isRunning(); }
    /// Nothing while it is being built.
    const std::optional<StressProgress>& progress() const { return m_progress; }
    /// Of the test that is running, as soon as that is known.
    std::optional<JudgeVerdict> earlyVerdict() const { return m_earlyVerdict; }
    /// Whether the last test got no further than looking for a compiler.
    bool lacksATool() const;
    /// Of the present program and the judge's puzzle.
    std::span<const Case> cases() const;
    /// Puts its last report up for review.
    void showReport();

signals:
    void changed();

private:
    using Work = std::function<JudgedReport(const Program&, const JobContext&)>;

    History& present() { return m_programs.front(); }
    void useJudge(const Judge& judge);
    void start(Work work);
    void finish(JudgedReport outcome);
    void remember(const Trial& trial);
    void watchFile();

    Document& m_document;
    Preferences& m_preferences;
    JudgeChoice& m_judges;
    ReportReview& m_review;
    const Judge* m_judge;
    /// The judge is of the open board's puzzle until the user has chosen one, or has run a test.
    bool m_followsOpenBoard = true;
    /// Never empty.
    std::vector<History> m_programs;
    int m_seconds = 10;
    double m_timeScale = 1;
    std::uint64_t m_seed = 0;
    bool m_wasStopped = false;
    std::optional<StressProgress> m_progress;
    std::optional<JudgeVerdict> m_earlyVerdict;
    bool m_isInSight = false;
    ProblemText m_problem;
    /// The source file's size and time when it was last looked at.
    QString m_lastStamp;
    QTimer m_watchTimer;
    Job m_job;
};

} // namespace tiltbox::gui
