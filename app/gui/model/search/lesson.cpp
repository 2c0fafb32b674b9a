#include "gui/model/search/lesson.h"

#include "puzzle/puzzle.h"

namespace tiltbox::gui {

Lesson::Lesson(Document& document, const JudgeChoice& judges) : m_document(document), m_judges(judges) {
    connect(&m_job, &Job::failed, this, &Lesson::failed);
    // A mistake about the limit is measured against the judge's.
    connect(&judges, &JudgeChoice::changed, this, [this] {
        if (m_mistake && m_judge != &m_judges.of(board().kind()))
            restart(true);
    });
    connect(&document, &Document::boardChanged, this, &Lesson::returnToOpenBoard);
}

void Lesson::setWanted(bool wanted) {
    m_isWanted = wanted;
    startIfWanted();
}

void Lesson::showExample(LessonSetup example) {
    m_mistake = example.mistake;
    m_example = std::move(example);
    restart(true);
}

void Lesson::returnToOpenBoard() {
    m_example.reset();

    restart(false);
}

bool Lesson::offersExample() const {
    return m_mistake && board() != learn::exampleOf(board().kind(), *m_mistake);
}

void Lesson::chooseMistake(const learn::Mistake* mistake) {
    m_mistake = mistake;
    if (m_example)
        m_example = {m_example->board};
    restart(true);
}

void Lesson::setShowsGraph(bool shown) {
    m_showsGraph = shown;
    emit changed();
}

void Lesson::restart(bool goesToDifference) {
    if (m_mistake && learn::findMistake(board().kind(), m_mistake->id) != m_mistake)
        m_mistake = nullptr;
    m_goesToDifference = goesToDifference;
    m_job.drop();
    m_run.reset();
    timeline.load({});
    startIfWanted();
}

void Lesson::startIfWanted() {
    if (!m_isWanted || m_run || isWorking() || !LessonRun::suits(board()))
        return;
    m_judge = &m_judges.of(board().kind());
    LessonSetup setup = m_example.value_or(LessonSetup{board()});
    setup.mistake = puzzleOf(board()).isClassic(board()) ? m_mistake : nullptr;
    const auto work = [setup, judge = *m_judge](const JobContext& context) {
        return std::make_shared<const LessonRun>(setup, judge, context.cancelCheck());
    };
    m_job.start(work, [this](std::shared_ptr<const LessonRun> run) {
        m_run = std::move(run);
        timeline.load(Timeline::Steps::ofSentences(m_run->stepCount()));
        if (m_goesToDifference)
            goToFirstDifference();
    });
    emit changed();
}

void Lesson::goToFirstDifference() {
    if (!m_run || !m_run->comparison().firstDifference)
        return;
    const auto& [effect, firstDifference, loss] = m_run->comparison();
    timeline.seek(loss && timeline.position() == firstDifference->step ? loss->step : firstDifference->step);
}

} // namespace tiltbox::gui
