#include "gui/model/lecture/lecture.h"

#include "gui/model/workspace.h"

namespace tiltbox::gui {
namespace {

constexpr int kEndOfTimeline = std::numeric_limits<int>::max();

} // namespace

Lecture::Lecture(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document, &Document::boardChanged, this, &Lecture::followBoard);
    connect(&workspace, &Workspace::changed, this, &Lecture::catchUp);
}

std::optional<LectureScene> Lecture::scene() const {
    return LectureScene::of(m_workspace.document.current().level.details);
}

void Lecture::followBoard() {
    m_stepToSeek.reset();
    m_stepToPlayTo.reset();
    const bool isAnother =
        std::exchange(m_boardId, m_workspace.document.current().id) != m_workspace.document.current().id;
    // Whoever plays goes from board to board in Play.
    if (isAnother && (m_workspace.isPresenting() || m_workspace.tab() != TabId::Play))
        openScene();
}

void Lecture::openScene() {
    const std::optional<LectureScene> saved = scene();
    if (!saved)
        return;
    if (saved->tab == TabId::Search) {
        m_workspace.lesson.returnToOpenBoard();
        m_workspace.lesson.choose(saved->algorithm, saved->comparison);
        m_workspace.lesson.setShowsGraph(saved->showsGraph);
        m_workspace.setSearchView(saved->view);
    }
    // Opening a tab takes the focus, which should stay in the list of boards if it can.
    if (m_workspace.tab() != saved->tab)
        m_workspace.openTab(saved->tab);
    m_stepToSeek = saved->step;
    m_stepToPlayTo.reset();
}

Timeline* Lecture::readyTimeline() const {
    Workspace& all = m_workspace;
    if (all.tab() == TabId::Design)
        return all.playback.route() ? &all.playback.timeline : nullptr;
    if (all.tab() != TabId::Search)
        return nullptr;
    if (all.searchView() == SearchView::LineByLine || !all.lesson.isUsual())
        return all.lesson.run() ? &all.lesson.timeline : nullptr;
    if (all.searchView() == SearchView::Graph)
        return all.graph.current() ? &all.graph.timeline : nullptr;
    return all.heatmaps.isOfOpenBoard() ? &all.heatmaps.timeline : nullptr;
}

void Lecture::catchUp() {
    // A step that waits is for the scene's own tab. Play never takes one, for a game is the player's.
    if ((m_stepToSeek || m_stepToPlayTo) && (!scene() || scene()->tab != m_workspace.tab())) {
        m_stepToSeek.reset();
        m_stepToPlayTo.reset();
    }
    Timeline* timeline = m_stepToSeek || m_stepToPlayTo ? readyTimeline() : nullptr;
    if (!timeline)
        return;
    if (const std::optional<int> step = std::exchange(m_stepToSeek, std::nullopt)) {
        timeline->seek(*step);
        timeline->standStill();
    }
    if (const std::optional<int> step = std::exchange(m_stepToPlayTo, std::nullopt))
        timeline->playTo(*step);
}

LectureScene Lecture::sceneInSight() const {
    if (m_workspace.tab() != TabId::Search)
        return {m_workspace.tab()};
    const std::vector<SearchChoice> searches = m_workspace.lesson.setup().searches;
    return {.view = m_workspace.searchView(),
            .algorithm = searches.front().id(),
            .comparison = searches.size() > 1 ? searches.back().id() : QString(),
            .showsGraph = m_workspace.searchView() == SearchView::LineByLine && m_workspace.lesson.showsGraph()};
}

void Lecture::setScene(const QJsonObject& json, const QString& action) {
    Document& document = m_workspace.document;
    Details details = document.current().level.details;
    details.scene = json;
    document.editDetails(document.currentIndex(), details, action);
}

void Lecture::rememberScene() {
    LectureScene now = sceneInSight();
    now.step = readyTimeline() ? readyTimeline()->position() : 0;
    if (canRememberAnswerStep())
        now.answerStep = scene()->answerStep;
    setScene(now.toJson(), tr("Remember Scene"));
    emit m_workspace.remarked(tr("This board will open in this view, at this step."));
}

bool Lecture::canRememberAnswerStep() const {
    std::optional<LectureScene> saved = scene();
    if (!saved || !readyTimeline())
        return false;
    saved->step = 0;
    saved->answerStep.reset();
    return saved == sceneInSight();
}

void Lecture::rememberAnswerStep() {
    if (!canRememberAnswerStep())
        return;
    LectureScene saved = *scene();
    // The end stays the end when an edit makes the search longer.
    const Timeline& timeline = *readyTimeline();
    saved.answerStep = timeline.position() < timeline.length() ? std::optional(timeline.position()) : std::nullopt;
    setScene(saved.toJson(), tr("Remember Scene"));
    emit m_workspace.remarked(tr("In a presentation, the answer will play on to this step."));
}

void Lecture::forgetScene() {
    setScene({}, tr("Forget Scene"));
}

void Lecture::setAnswerShown(bool shown) {
    m_workspace.setAnswerRevealed(shown);
    const std::optional<LectureScene> saved = scene();
    if (saved && shown)
        m_stepToPlayTo = saved->answerStep.value_or(kEndOfTimeline);
    else
        openScene();
}

void Lecture::goOn() {
    Document& document = m_workspace.document;
    if (m_workspace.isAnswerHidden() && (scene() || !document.current().level.details.answer.isEmpty()))
        setAnswerShown(true);
    else
        document.setCurrentIndex(document.currentIndex() + 1);
}

void Lecture::goBack() {
    if (!m_workspace.isAnswerHidden() && scene())
        setAnswerShown(false);
    else
        m_workspace.document.setCurrentIndex(m_workspace.document.currentIndex() - 1);
}

void Lecture::stepOn() {
    Timeline* lines = sceneInSight().view == SearchView::LineByLine ? readyTimeline() : nullptr;
    if (lines && lines->position() < std::min(lines->length(), scene()->answerStep.value_or(kEndOfTimeline)))
        lines->seek(lines->position() + 1);
    else
        goOn();
}

void Lecture::stepBack() {
    Timeline* lines = sceneInSight().view == SearchView::LineByLine ? readyTimeline() : nullptr;
    if (lines && lines->position() > scene()->step)
        lines->seek(lines->position() - 1);
    else
        goBack();
}

} // namespace tiltbox::gui
