#include "gui/views/search/lesson_panel.h"

#include "gui/model/search/comparison_words.h"
#include "gui/model/search/lesson_listings.h"
#include "gui/model/search/lesson_words.h"
#include "gui/render/renderer.h"
#include "learn/internal/algorithms.h"

#include <QPainter>

namespace tiltbox::gui {

LessonPanel::LessonPanel(Workspace& workspace, const ActionSet& actions)
    : m_workspace(workspace),
      m_lesson(workspace.lesson),
      m_difference(makeButton({}, "difference", [&actions] { actions["firstDifference"]->trigger(); })),
      m_example(makeButton(tr("Show a Board Where It Matters"), "example",
                           [this] {
                               if (const learn::Mistake* mistake = m_lesson.setup().mistake())
                                   m_lesson.showExample(LessonSetup::ofMistake(
                                       learn::exampleOf(m_lesson.board().kind(), *mistake), *mistake));
                           })),
      m_paths(new Preview([this](QPainter& painter, const QRect& room) { paintPaths(painter, room); })),
      m_nextDepth(makeTextButton(actions["nextDepth"])),
      m_graph(new QCheckBox(tr("Draw it as a graph"))) {
    m_paths->setObjectName("foundPaths");
    m_paths->setAccessibleName(tr("The paths that were found"));
    m_paths->setFixedHeight(170);
    m_graph->setObjectName("asGraph");
    m_graph->setFocusPolicy(Qt::TabFocus);
    connect(m_graph, &QCheckBox::clicked, &m_lesson, &Lesson::setShowsGraph);
    QVBoxLayout* column = makeColumn(this, 0, 6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_count, m_message, m_difference, m_example, m_paths, m_code,
                                                           m_fix, m_bound, m_state, m_legend, m_graphKey})
        column->addWidget(widget);
    column->addLayout(makeRow({m_nextDepth, m_graph, nullptr}));
    column->addStretch();
}

std::pair<QString, Tone> LessonPanel::message() const {
    const LessonRun* run = m_lesson.run().get();
    if (!run)
        return {m_lesson.isWorking() ? tr("Searching…") : tr("Paint the missing pieces, and the search shows here."),
                Tone::Muted};
    if (m_lesson.setup().mistake() && !run->setup().mistake())
        return {tr("A mistake can be shown only on a board with one of each piece."), Tone::Warning};
    if (m_workspace.isAnswerHidden())
        return {};

    const int position = m_lesson.timeline.position();
    if (run->sideCount() > 1) {
        const QString conclusion = conclusionAt(*run, m_lesson.pace(), position, m_workspace.preferences.origin());
        if (conclusion.isEmpty())
            return {tr("Each takes one state a step. Go to the end to see why they differ."), Tone::Muted};
        return {conclusion,
                run->setup().trace || isHarmful(run->effect(0)) || isHarmful(run->effect(1)) ? Tone::Bad : Tone::Plain};
    }
    if (m_lesson.pace() == Pace::ByLine)
        return {m_workspace.isPresenting()
                    ? QString()
                    : tr("Press → for the next step, or ▶ to play. The marked line is the one that runs."),
                Tone::Muted};
    const QString about = searchInWords(run->setup().searches.front(), run->setup().board);
    const bool isAtEnd = position == m_lesson.timeline.length();
    return {isAtEnd ? tr("Answer: %1.").arg(answerInWords(run->search(0))) + u'\n' + about : about, Tone::Plain};
}

void LessonPanel::refresh(bool isOfGraphs) {
    const LessonRun* run = m_lesson.run().get();
    // An edit is searched within a few frames, and the panel must not flicker during a drag.
    if (!run && m_lesson.isWorking() && (m_code->isVisible() || m_state->isVisible()))
        return;
    const Pace pace = m_lesson.pace();
    const int position = m_lesson.timeline.position();
    const bool isByLine = run && pace == Pace::ByLine;
    const bool isByState = run && pace == Pace::ByState;
    const auto [text, tone] = message();
    showNote(m_message, text, tone);
    m_count->setText(takenInWords(position));
    m_count->setVisible(isByState && run->sideCount() == 1);
    refreshMistake(tone == Tone::Bad);
    refreshPaths(isByState && position == run->length(pace) && !m_workspace.isAnswerHidden());

    m_code->setVisible(isByLine);
    if (isByLine)
        m_code->showLines(pseudocodeAt(*run, position));
    const bool hasBound = run && run->setup().has(learn::kAStar);
    showNote(m_bound, hasBound ? heuristicInWords(run->setup().board) : QString(), Tone::Plain);
    showNote(m_state, isByState ? tr("A state is %1.").arg(stateMeaningOf(run->setup().board)) : QString(),
             Tone::Plain);
    m_legend->showHeat(run && !isOfGraphs ? legendOf(*run, pace).get() : nullptr);
    m_graphKey->setVisible(run && isOfGraphs);
    m_graph->setChecked(m_lesson.showsGraph());
    m_graph->setVisible(isByLine && !m_workspace.isPresenting());
    // Beside a mistake, its own buttons need the room.
    m_nextDepth->setVisible(isByLine && !m_workspace.isPresenting() && !run->setup().isRightBesideWrong());
}

void LessonPanel::refreshMistake(bool doesHarm) {
    const LessonRun* run = m_lesson.run().get();
    const bool isTold = run && !m_workspace.isAnswerHidden();
    const learn::Mistake* mistake = isTold ? m_lesson.setup().mistake() : nullptr;
    const bool isByLine = m_lesson.pace() == Pace::ByLine;
    const bool isConcluded = isByLine || m_lesson.timeline.position() == m_lesson.timeline.length();
    m_example->setVisible(mistake && isConcluded && !doesHarm && m_lesson.offersExample() &&
                          (run->sideCount() > 1 || !run->setup().mistake()));
    showNote(m_fix,
             mistake && m_example->isHidden() && isConcluded
                 ? tr("The fix: %1").arg(learn::inUsersLanguage(mistake->fix))
                 : QString(),
             Tone::Plain);
    m_difference->setVisible(isTold && !m_workspace.isPresenting() && run->comparison().firstDifference);
    if (!run)
        return;
    const auto& [effect, firstDifference, loss] = run->comparison();
    const bool goesOnToLoss = isByLine && firstDifference && loss && loss->step != firstDifference->step &&
                              m_lesson.timeline.position() == firstDifference->step;
    m_difference->setText(goesOnToLoss ? tr("Go to Where It Loses the Solution") : tr("Go to the First Difference"));
}

void LessonPanel::refreshPaths(bool areShown) {
    if (areShown && m_runOfPaths != m_lesson.run()) {
        m_runOfPaths = m_lesson.run();
        m_pathScenes.clear();
        for (int side = 0; side < m_runOfPaths->sideCount(); ++side)
            m_pathScenes.push_back(pathSceneOf(m_runOfPaths->search(side)));
        m_paths->update();
    }
    m_paths->setVisible(areShown && std::ranges::any_of(m_pathScenes, &std::optional<Scene>::has_value));
}

void LessonPanel::paintPaths(QPainter& painter, const QRect& room) const {
    const double width = room.width() / static_cast<double>(m_pathScenes.size());
    QRectF place(room.topLeft(), QSizeF(width, room.height()));
    for (const std::optional<Scene>& path : m_pathScenes) {
        const Scene scene = path.value_or(sceneOf(m_runOfPaths->setup().board));
        paintScene(painter, scene,
                   Viewport::fitting(scene.board.area(), place.adjusted(3, 0, -3, 0), devicePixelRatioF()), place,
                   theme());
        place.translate(width, 0);
    }
}

} // namespace tiltbox::gui
