#include "gui/views/search/lesson_panel.h"

namespace tiltbox::gui {

LessonPanel::LessonPanel(Workspace& workspace, const ActionSet& actions)
    : m_workspace(workspace),
      m_lesson(workspace.lesson),
      m_difference(makeButton({}, "difference", [&actions] { actions["firstDifference"]->trigger(); })),
      m_example(makeButton(tr("Show a Board Where It Matters"), "example",
                           [this] {
                               if (const learn::Mistake* mistake = m_lesson.mistake())
                                   m_lesson.showExample({learn::exampleOf(m_lesson.board().kind(), *mistake), mistake});
                           })),
      m_graph(new QCheckBox(tr("Draw it as a graph"))) {
    m_graph->setObjectName("asGraph");
    m_graph->setFocusPolicy(Qt::TabFocus);
    connect(m_graph, &QCheckBox::clicked, &m_lesson, &Lesson::setShowsGraph);
    QVBoxLayout* column = makeColumn(this, 0, 6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_effect, m_difference, m_example, m_code, m_fix, m_legend,
                                                           m_graphKey, m_graph})
        column->addWidget(widget);
    column->addStretch();
}

std::pair<QString, Tone> LessonPanel::effect() const {
    const LessonRun* run = m_lesson.run().get();
    if (!run)
        return {m_lesson.isWorking() ? tr("Searching…")
                                     : tr("Line by line needs a finished board of at most 20 × 20 cells."),
                Tone::Warning};
    if (m_lesson.isOfTrace())
        return {run->effectInWords(m_workspace.preferences.origin()), Tone::Bad};
    if (!m_lesson.mistake())
        return {tr("Press → for the next step, or ▶ to play. The marked line is the one that runs."), Tone::Muted};
    if (!run->mistake())
        return {tr("It can be shown only on a board with one of each piece."), Tone::Warning};
    const learn::Effect effect = run->comparison().effect;
    const bool doesHarm = effect == learn::Effect::WrongAnswer || effect == learn::Effect::Slow;
    return {run->effectInWords(m_workspace.preferences.origin()), doesHarm ? Tone::Bad : Tone::Warning};
}

void LessonPanel::refresh() {
    const LessonRun* run = m_lesson.run().get();
    // An edit is searched within a few frames, and the panel must not flicker during a drag.
    if (!run && m_lesson.isWorking() && m_code->isVisible())
        return;
    const learn::Mistake* mistake = m_lesson.mistake();
    const int step = m_lesson.timeline.position();
    const auto [text, tone] = effect();
    showNote(m_effect, text, tone);
    m_example->setVisible(m_lesson.offersExample() && tone != Tone::Bad);
    showNote(m_fix, mistake ? tr("The fix: %1").arg(learn::inUsersLanguage(mistake->fix)) : QString(), Tone::Plain);
    m_graphKey->setVisible(run && m_lesson.showsGraph());
    m_graph->setChecked(m_lesson.showsGraph());
    for (QWidget* widget : std::initializer_list<QWidget*>{m_code, m_graph})
        widget->setVisible(run != nullptr);
    m_difference->setVisible(run && run->comparison().firstDifference);
    m_legend->showHeat(run && !m_lesson.showsGraph() ? run->sceneAt(LessonRun::kRight, 0).heat.get() : nullptr);
    if (!run)
        return;

    m_code->showStep(*run, step);
    const auto& [effect, firstDifference, loss] = run->comparison();
    const bool goesOnToLoss =
        firstDifference && loss && loss->step != firstDifference->step && step == firstDifference->step;
    m_difference->setText(goesOnToLoss ? tr("Go to Where It Loses the Solution") : tr("Go to the First Difference"));
}

} // namespace tiltbox::gui
