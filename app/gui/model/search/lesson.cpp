#include "gui/model/search/lesson.h"

#include "learn/internal/plain_maze.h"

namespace tiltbox::gui {

Lesson::Lesson(Document& document, const JudgeChoice& judges) : m_document(document), m_judges(judges) {
    connect(&m_job, &Job::failed, this, &Lesson::failed);
    // A mistake about the limit is measured against the judge's.
    connect(&judges, &JudgeChoice::changed, this, [this] {
        if (setup().mistake() && m_judge != &m_judges.of(board().kind()))
            restart();
    });
    connect(&document, &Document::boardChanged, this, &Lesson::followBoard);
}

void Lesson::setWanted(bool wanted) {
    m_isWanted = wanted;
    startIfWanted();
}

void Lesson::showExample(LessonSetup example) {
    m_firstId.clear();
    m_secondId = example.mistake() ? example.mistake()->id : "";
    m_example = std::move(example);
    m_opening.reset();
    restart();
}

void Lesson::returnToOpenBoard() {
    m_boardId = 0;
    followBoard();
}

void Lesson::followBoard() {
    // Line by line, a board is painted at step 0. State by state an edit keeps the place, and the end stays the end.
    const bool isAnother = std::exchange(m_boardId, m_document.current().id) != m_document.current().id;
    if (m_pace == Pace::ByLine)
        m_opening = 0;
    else if (isAnother || m_example)
        m_opening.reset();
    else if (m_run)
        m_opening = timeline.position() < timeline.length() ? std::optional(timeline.position()) : std::nullopt;
    m_example.reset();
    restart();
}

bool Lesson::offersExample() const {
    const learn::Mistake* mistake = setup().mistake();
    return mistake && board() != learn::exampleOf(board().kind(), *mistake);
}

LessonSetup Lesson::setup() const {
    return m_example ? *m_example : LessonSetup::ofIds(board(), m_firstId, m_secondId);
}

void Lesson::choose(const QString& first, const QString& second) {
    // The usual search stays the usual one on a board of the other puzzle.
    m_firstId = first == usualSearchFor(board()).id() && second.isEmpty() ? QString() : first;
    m_secondId = second;
    if (m_example)
        m_example = LessonSetup::ofIds(board(), first, second);
    m_opening.reset();
    restart();
}

void Lesson::setPace(Pace pace) {
    const Pace before = std::exchange(m_pace, pace);
    if (before == pace)
        return;
    m_opening.reset();
    const bool isAtAnEnd = timeline.position() == 0 || timeline.position() == timeline.length();
    if (m_run)
        loadTimeline(isAtAnEnd ? std::nullopt : std::optional(m_run->converted(before, timeline.position())));
}

void Lesson::setShowsGraph(bool shown) {
    m_showsGraph = shown;
    emit changed();
}

void Lesson::restart() {
    m_job.drop();
    m_run.reset();
    timeline.load({});
    startIfWanted();
    emit changed();
}

void Lesson::startIfWanted() {
    if (!m_isWanted || m_run || isWorking() || !learn::isSearchable(board()))
        return;
    m_judge = &m_judges.of(board().kind());
    const auto work = [setup = setup(), judge = *m_judge](const JobContext& context) {
        return std::make_shared<const LessonRun>(setup, judge, context.cancelCheck());
    };
    m_job.start(work, [this](std::shared_ptr<const LessonRun> run) {
        m_run = std::move(run);
        loadTimeline(m_opening);
    });
    emit changed();
}

void Lesson::loadTimeline(std::optional<int> position) {
    const int length = m_run->length(m_pace);
    const int striking =
        m_pace == Pace::ByState ? length : m_run->comparison().firstDifference.value_or(learn::Difference()).step;
    timeline.load(m_run->steps(m_pace), position.value_or(m_opensAtStart ? 0 : striking));
}

void Lesson::goToFirstDifference() {
    if (!m_run || !m_run->comparison().firstDifference)
        return;
    const auto& [effect, firstDifference, loss] = m_run->comparison();
    timeline.seek(loss && timeline.position() == firstDifference->step ? loss->step : firstDifference->step);
}

int Lesson::neighbourAmong(const std::vector<int>& positions, bool isNext) const {
    if (isNext) {
        const auto next = std::ranges::upper_bound(positions, timeline.position());
        return next == positions.end() ? timeline.length() : *next;
    }
    const auto here = std::ranges::lower_bound(positions, timeline.position());
    return here == positions.begin() ? 0 : *std::prev(here);
}

int Lesson::otherState(bool isNext) const {
    return m_run ? neighbourAmong(m_run->stateStarts(), isNext) : 0;
}

int Lesson::otherDepth(bool isNext) const {
    return m_run ? neighbourAmong(m_run->depthStarts(m_pace), isNext) : 0;
}

} // namespace tiltbox::gui
