// The search line by line, alone or beside one with a mistake. Both are run ahead, off the UI thread, so that the
// timeline can go anywhere in them.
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
    bool isWorking() const { return m_job.isRunning(); }

    /// The example's, or else the open board.
    const Board& board() const { return m_example ? m_example->board : m_document.board(); }
    bool isOfTrace() const { return m_example && m_example->trace; }
    bool isOfExample() const { return m_example.has_value(); }
    /// For a board that is not in the document. It opens at the first difference.
    void showExample(LessonSetup example);
    void returnToOpenBoard();
    /// Whether a mistake is chosen, and the board is not its own example.
    bool offersExample() const;

    /// The one that was chosen, even if it cannot be shown on this board.
    const learn::Mistake* mistake() const { return m_mistake; }
    /// Null, or one of another puzzle, is none. On a board that is not classic the right search runs alone.
    void chooseMistake(const learn::Mistake* mistake);
    bool showsGraph() const { return m_showsGraph; }
    void setShowsGraph(bool shown);

    /// Null until it is ready.
    const std::shared_ptr<const LessonRun>& run() const { return m_run; }
    /// From the first difference it goes on to where the solution is lost, if that is later.
    void goToFirstDifference();

    Timeline timeline;

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void restart(bool goesToDifference);
    void startIfWanted();

    Document& m_document;
    const JudgeChoice& m_judges;
    bool m_isWanted = false;
    bool m_showsGraph = false;
    bool m_goesToDifference = false;
    std::optional<LessonSetup> m_example;
    const learn::Mistake* m_mistake = nullptr;
    const Judge* m_judge = nullptr;
    std::shared_ptr<const LessonRun> m_run;
    Job m_job;
};

} // namespace tiltbox::gui
