// The lesson on the open board: the chosen mistake, and the searches, run off the UI thread so that the timeline can go
// anywhere in them.
#pragma once

#include "gui/model/document/judge_choice.h"
#include "gui/model/playback/timeline.h"
#include "gui/model/search/lesson_run.h"

namespace tiltbox::gui {

class Lesson : public QObject {
    Q_OBJECT

public:
    Lesson(Document& document, Preferences& preferences, const JudgeChoice& judges, Timeline& timeline);

    /// With a mistake of the board's puzzle, or with none. On a board that is not classic the right search runs alone.
    void start(const learn::Mistake* mistake = nullptr);
    /// And goes to where the searches part, with the directions tried in this order.
    void startAtParting(const learn::Mistake& mistake, const std::array<Direction, 4>& directions = kDirections);
    void end();
    bool isWorking() const { return m_job.isRunning(); }

    /// The one that was chosen, even if it cannot be shown on this board.
    const learn::Mistake* mistake() const { return m_mistake; }
    /// Null until it is ready.
    std::shared_ptr<const LessonRun> run() const {
        return m_timeline.track() == Timeline::Track::Lesson ? m_run : nullptr;
    }
    /// At the timeline's step. Null if there is no such side.
    const Pane* pane(int side) const;
    /// For when the language has changed.
    void invalidate() { m_panes.clear(); }

    /// Whether a mistake is chosen, and the open board is not its own example.
    bool offersExample() const;
    /// Goes to the step where the searches part. From there it goes on to where the solution is lost, if that is later.
    void showParting();

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void launch(const learn::Mistake* mistake, const std::array<Direction, 4>& directions, bool goesToParting);

    Document& m_document;
    Preferences& m_preferences;
    const JudgeChoice& m_judges;
    Timeline& m_timeline;
    const learn::Mistake* m_mistake = nullptr;
    std::shared_ptr<const LessonRun> m_run;
    /// Several views ask for them at every step.
    mutable std::vector<Pane> m_panes;
    /// The step and the origin that they were made for.
    mutable std::pair<int, int> m_panesKey;
    Job m_job;
};

} // namespace tiltbox::gui
