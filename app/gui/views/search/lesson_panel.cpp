#include "gui/views/search/lesson_panel.h"

#include "gui/base/words.h"
#include "gui/transfer/judged_boards.h"
#include "gui/views/common/legend_view.h"
#include "gui/views/search/pseudocode_view.h"
#include "gui/views/search/queue_view.h"

namespace tiltbox::gui {

LessonPanel::LessonPanel(Workspace& workspace, Importer& importer, const ActionSet& actions)
    : m_workspace(workspace),
      m_mistakes(makeComboBox(tr("Mistake"), "mistake")),
      m_showDifference(makeButton({}, "parting", [&actions] { actions["showParting"]->trigger(); })),
      m_example(makeButton(tr("Open a Small Board That Shows It"), "example", [&workspace, &importer] {
          if (workspace.lesson.offersExample())
              openExampleOf(workspace, importer, workspace.document.board().kind(), *workspace.lesson.mistake());
      })) {
    m_mistakes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_mistakes->setMaxVisibleItems(20);

    QVBoxLayout* column = makeColumn(this, 0, 6);
    for (QWidget* widget : std::initializer_list<QWidget*>{makeLabel(tr("Compare with a mistake"), Tone::Heading),
                                                           m_mistakes, m_about, m_effect, m_showDifference, m_example,
                                                           new PseudocodeView(workspace), m_codeKey})
        column->addWidget(widget);
    for (const int side : {LessonRun::kRight, LessonRun::kWrong})
        column->addWidget(new QueueView(workspace, side), 1);
    // These stay the same from step to step, so they are what a low screen scrolls to.
    column->addWidget(new LegendView(workspace));
    column->addWidget(m_fix);
    column->addStretch();

    connect(m_mistakes, &QComboBox::activated, this, [this](int index) {
        const std::span<const learn::Mistake> mistakes = learn::courseOf(m_workspace.document.board().kind()).mistakes;
        m_workspace.lesson.start(index > 0 && index <= std::ssize(mistakes) ? &mistakes[index - 1] : nullptr);
        // Space and the arrow keys then drive the lesson.
        m_mistakes->clearFocus();
    });
    connect(&workspace, &Workspace::changed, this, &LessonPanel::refresh);
    refresh();
}

void LessonPanel::refresh() {
    if (m_workspace.mode() != Workspace::Mode::Lesson)
        return;
    const PuzzleKind puzzle = m_workspace.document.board().kind();
    const std::span<const learn::Mistake> mistakes = learn::courseOf(puzzle).mistakes;
    if (std::exchange(m_listedPuzzle, puzzle) != puzzle) {
        m_mistakes->clear();
        m_mistakes->addItem(tr("Choose a common mistake…"));
        for (const learn::Mistake& mistake : mistakes)
            m_mistakes->addItem(learn::inUsersLanguage(mistake.name));
    }
    const learn::Mistake* mistake = m_workspace.lesson.mistake();
    m_mistakes->setCurrentIndex(mistake ? static_cast<int>(mistake - mistakes.data()) + 1 : 0);
    const std::shared_ptr<const LessonRun> run = m_workspace.lesson.run();
    showMistake(m_workspace.lesson.isWorking() ? nullptr : run.get());
}

std::pair<QString, Tone> LessonPanel::effectOf(const LessonRun& run) const {
    if (!run.mistake())
        return {tr("It can be shown only on a board with one of each piece."), Tone::Warning};
    const learn::Effect effect = run.comparison().effect;
    const bool doesHarm = effect == learn::Effect::WrongAnswer || effect == learn::Effect::Slow;
    return {run.effectInWords(m_workspace.preferences.origin()), doesHarm ? Tone::Bad : Tone::Warning};
}

void LessonPanel::showMistake(const LessonRun* run) {
    const learn::Mistake* mistake = m_workspace.lesson.mistake();
    showNote(m_about, mistake ? learn::inUsersLanguage(mistake->sentence) : QString(), Tone::Muted);
    showNote(m_codeKey,
             mistake ? tr("The right search is at the blue line, and the wrong one at the pink.") : QString(),
             Tone::Muted);
    showNote(m_fix, mistake ? tr("The fix: %1").arg(learn::inUsersLanguage(mistake->fix)) : QString(), Tone::Muted);
    const auto [effect, tone] =
        run && mistake ? effectOf(*run) : std::pair(run ? QString() : tr("Preparing…"), Tone::Muted);
    showNote(m_effect, effect, tone);
    m_example->setVisible(m_workspace.lesson.offersExample());
    m_showDifference->setVisible(run && run->comparison().firstDifference);
    if (!run || !run->comparison().firstDifference)
        return;
    const learn::Comparison& comparison = run->comparison();
    const bool goesOnToLoss = comparison.loss && comparison.loss->step != comparison.firstDifference->step &&
                              m_workspace.timeline.position() == comparison.firstDifference->step;
    m_showDifference->setText(goesOnToLoss ? tr("Go to Where It Is Lost (W)") : tr("Go to Where They Part (W)"));
}

} // namespace tiltbox::gui
