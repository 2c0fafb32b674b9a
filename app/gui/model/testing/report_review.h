// The report that is being looked at, the user's own or a student's, and the board that it is about. That board is not
// in the document.
#pragma once

#include "design/internal/path_comparison.h"
#include "gui/base/job.h"
#include "gui/base/preferences.h"
#include "gui/model/answers/answer.h"
#include "gui/model/playback/timeline.h"
#include "gui/model/search/lesson.h"
#include "judge/internal/diagnosis/report.h"

namespace tiltbox::gui {

struct JudgedReport {
    const Judge* judge = nullptr;
    Report report;
    /// If the report is of one run: that run.
    std::optional<Trial> singleTrial;

    /// Whether it has a trace that goes wrong, or names a mistake, that can be shown line by line.
    bool hasLesson() const;
    /// The trace; or the failing board if the lesson's way of writing the mistake shows there, and else the mistake's
    /// own.
    LessonSetup lessonExample() const;
};

class ReportReview : public QObject {
    Q_OBJECT

public:
    explicit ReportReview(const Preferences& preferences);

    /// `author` says whose it is, unless it is of the user's own program.
    void show(std::optional<JudgedReport> report, const QString& author = {});
    const std::optional<JudgedReport>& report() const { return m_report; }
    const QString& author() const { return m_author; }

    /// Another board in place of the report's own, with the run that it was in if that is known.
    void showBoard(std::optional<Board> board, std::optional<Trial> trial);
    /// Nothing if no board is to blame.
    const std::optional<Board>& board() const { return m_board; }
    const std::optional<Trial>& trial() const { return m_trial; }
    /// These are null until the board has been solved, and the second also if the program printed no path.
    const Answer* answer() const { return m_findings.answer.get(); }
    const Route* programsRoute() const { return m_findings.programsRoute.get(); }
    const PathComparison& comparison() const { return m_findings.comparison; }
    /// Null unless the program has printed one on this board.
    const ProgramTrace* trace() const;
    bool isWorking() const { return m_job.isRunning(); }

    /// It steps through the trace, or else moves the solution and the program's path together.
    Timeline timeline;

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    struct BoardFindings {
        std::shared_ptr<const Answer> answer;
        std::shared_ptr<const Route> programsRoute;
        PathComparison comparison;
    };

    const Preferences& m_preferences;
    std::optional<JudgedReport> m_report;
    QString m_author;
    std::optional<Board> m_board;
    std::optional<Trial> m_trial;
    BoardFindings m_findings;
    Job m_job;
};

} // namespace tiltbox::gui
