// The algorithms and mistakes that the user has chosen, run on the open board or on an example. They are run ahead, off
// the UI thread, so that the timeline can go anywhere in them.
#pragma once

#include "gui/base/job.h"
#include "gui/model/document/judge_choice.h"
#include "gui/model/playback/timeline.h"
#include "gui/model/search/lesson_run.h"

namespace tiltbox::gui {

class Lesson : public QObject {
    Q_OBJECT

public:
    Lesson(Document& document, const JudgeChoice& judges);

    /// Nothing is searched while it is out of sight.
    void setWanted(bool wanted);
    /// Whether it opens at its start, and not where it has most to show.
    void setOpensAtStart(bool opensAtStart) { m_opensAtStart = opensAtStart; }
    bool isWorking() const { return m_job.isRunning(); }

    /// The example's, or else the open board.
    const Board& board() const { return m_example ? m_example->board : m_document.board(); }
    bool isOfExample() const { return m_example.has_value(); }
    /// For a board that is not in the document.
    void showExample(LessonSetup example);
    void returnToOpenBoard();
    /// Whether a mistake is chosen, and the board is not its own example.
    bool offersExample() const;

    /// What is chosen, as far as this board has it.
    LessonSetup setup() const;
    bool isUsual() const { return !m_example && setup().isUsual(); }
    /// By ID, as `LessonSetup::ofIds` takes them. A choice outlasts a board that it does not suit.
    void choose(const QString& first, const QString& second);
    Pace pace() const { return m_pace; }
    void setPace(Pace pace);
    /// Line by line.
    bool showsGraph() const { return m_showsGraph; }
    void setShowsGraph(bool shown);

    /// Null until it is ready.
    const std::shared_ptr<const LessonRun>& run() const { return m_run; }
    /// Line by line. From the first difference it goes on to where the solution is lost, if that is later.
    void goToFirstDifference();
    /// The next or the previous position at which a state is taken, or one of a new depth; else the end or the start.
    int otherState(bool isNext) const;
    int otherDepth(bool isNext) const;

    Timeline timeline;

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void followBoard();
    void restart();
    void startIfWanted();
    /// With no position, it goes where there is most to see: the first difference, or state by state the end.
    void loadTimeline(std::optional<int> position);
    int neighbourAmong(const std::vector<int>& positions, bool isNext) const;

    Document& m_document;
    const JudgeChoice& m_judges;
    bool m_isWanted = false;
    bool m_opensAtStart = false;
    bool m_showsGraph = false;
    Pace m_pace = Pace::ByState;
    QString m_firstId;
    QString m_secondId;
    std::optional<LessonSetup> m_example;
    quint64 m_boardId = 0;
    /// Where the run that is being made will open.
    std::optional<int> m_opening;
    const Judge* m_judge = nullptr;
    std::shared_ptr<const LessonRun> m_run;
    Job m_job;
};

} // namespace tiltbox::gui
