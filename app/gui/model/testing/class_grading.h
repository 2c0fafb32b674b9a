// A folder of submissions being graded, and the grades so far.
#pragma once

#include "gui/base/job.h"
#include "gui/base/preferences.h"
#include "judge/internal/grading/grading.h"

namespace tiltbox::gui {

class ClassGrading : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString folder;
        const Judge* judge = nullptr;
        /// With none, the judge's fixed tests are used.
        std::optional<std::vector<Board>> boards;
        /// How many of the boards that were offered the judge would not send.
        int boardsLeftOut = 0;
        double timeScale = 1;
    };

    explicit ClassGrading(const Preferences& preferences);

    /// Whether its table is on screen.
    bool isShown() const { return m_isShown; }
    void setShown(bool shown) { m_isShown = shown; }

    void start(Request request);
    void stop() { m_job.stop(); }
    bool isRunning() const { return m_job.isRunning(); }

    /// The last one; its judge is null before the first.
    const Request& request() const { return m_request; }
    /// In the order in which they were finished.
    const std::vector<Grade>& grades() const { return m_grades; }
    int submissionCount() const { return m_submissionCount; }
    /// The files of the folder that are no submissions.
    const QStringList& passedOver() const { return m_passedOver; }
    /// Why the class could not be graded.
    const std::optional<Problem>& failure() const { return m_failure; }

signals:
    void changed();

private:
    const Preferences& m_preferences;
    bool m_isShown = false;
    Request m_request;
    std::vector<Grade> m_grades;
    int m_submissionCount = 0;
    QStringList m_passedOver;
    std::optional<Problem> m_failure;
    Job m_job;
};

} // namespace tiltbox::gui
