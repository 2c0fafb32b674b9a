#include "gui/model/search/lesson.h"

#include "puzzle/puzzle.h"

namespace tiltbox::gui {

Lesson::Lesson(Document& document, Preferences& preferences, const JudgeChoice& judges, Timeline& timeline)
    : m_document(document), m_preferences(preferences), m_judges(judges), m_timeline(timeline) {
    connect(&m_job, &Job::failed, this, &Lesson::failed);
}

void Lesson::start(const learn::Mistake* mistake) {
    launch(mistake, kDirections, false);
}

void Lesson::startAtParting(const learn::Mistake& mistake, const std::array<Direction, 4>& directions) {
    launch(&mistake, directions, true);
}

void Lesson::launch(const learn::Mistake* mistake, const std::array<Direction, 4>& directions, bool goesToParting) {
    const Board& board = m_document.board();
    m_mistake = mistake;
    const auto work = [board, directions, judge = m_judges.of(board.kind()),
                       shown = puzzleOf(board).isClassic(board) ? mistake : nullptr](const JobContext& context) {
        return std::make_shared<const LessonRun>(board, shown, judge, directions, context.cancelCheck());
    };
    m_job.start(work, [this, goesToParting](std::shared_ptr<const LessonRun> run) {
        m_run = std::move(run);
        m_panes.clear();
        m_timeline.showLesson(m_run->stepCount());
        if (goesToParting)
            showParting();
    });
    emit changed();
}

void Lesson::end() {
    m_job.drop();
    m_mistake = nullptr;
    m_run.reset();
    m_panes.clear();
}

const Pane* Lesson::pane(int side) const {
    if (!run() || side >= m_run->sideCount())
        return nullptr;
    const std::pair key{m_timeline.position(), m_preferences.origin()};
    if (std::exchange(m_panesKey, key) != key || m_panes.empty()) {
        m_panes.clear();
        for (int each = 0; each < m_run->sideCount(); ++each)
            m_panes.push_back(m_run->paneAt(each, m_timeline.position(), m_preferences.origin()));
    }
    return &m_panes[side];
}

bool Lesson::offersExample() const {
    const Board& board = m_document.board();
    return run() && m_mistake && !isWorking() && board != learn::exampleOf(board.kind(), *m_mistake);
}

void Lesson::showParting() {
    if (!run() || !m_run->comparison().firstDifference)
        return;
    const auto& [effect, firstDifference, loss] = m_run->comparison();
    m_timeline.seek(loss && m_timeline.position() == firstDifference->step ? loss->step : firstDifference->step);
}

} // namespace tiltbox::gui
