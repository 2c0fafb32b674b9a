#include "gui/views/design/judge_panel.h"

#include "gui/base/words.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

#include <QScrollBar>

namespace tiltbox::gui {

JudgePanel::JudgePanel(Workspace& workspace, const ActionSet& actions)
    : m_workspace(workspace),
      m_judge(new JudgeChooser(workspace.judges, workspace.judge(), "judgeChoice")),
      m_text(makeCodeView(tr("Judge input"), "judgeText", false)) {
    QToolButton* fold = makeToolButton(actions["showJudgeText"], Qt::ToolButtonTextBesideIcon);
    fold->setIconSize({12, 12});
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({fold, nullptr, makeToolButton(actions["copyInput"]),
                               makeToolButton(actions["exportInput"]), makeToolButton(actions["testProgram"])},
                              0));
    column->addWidget(m_fault);
    column->addWidget(m_validity);
    column->addWidget(m_judge);
    column->addWidget(makeFiller(m_text, 90), 1);
    column->addStretch();

    connect(m_judge, &QComboBox::activated, this, [this] { m_workspace.judges.choose(m_judge->judge()); });
    m_textTimer.setSingleShot(true);
    connect(&m_textTimer, &QTimer::timeout, this, &JudgePanel::showText);
    connect(&workspace, &Workspace::changed, this, &JudgePanel::refresh);
    refresh();
}

void JudgePanel::refresh() {
    const Judge& judge = m_workspace.judge();
    const Entry& entry = m_workspace.document.current();
    for (QWidget* folded : std::initializer_list<QWidget*>{m_judge, m_text->parentWidget()})
        folded->setVisible(m_workspace.preferences.showsJudgeText());
    const std::optional<Problem>& fault = m_workspace.judges.fault();
    showNote(m_fault, fault ? tr("The document's own problem cannot be used: %1").arg(describe(*fault)) : QString(),
             Tone::Warning);
    const int origin = m_workspace.preferences.origin();
    if (std::exchange(m_shownOrigin, origin) == origin && m_shownJudge == &judge && m_shownRevision == entry.revision)
        return;
    m_shownRevision = entry.revision;
    m_shownJudge = &judge;
    m_judge->keepTo(judge.puzzle);
    m_judge->setJudge(judge);

    showValidity(judge, entry.level.board);
    // Laying out the text of a very large board takes longer than a frame, so that waits for a pause in the edits.
    if (entry.level.board.cellCount() > 2500)
        m_textTimer.start(150);
    else
        showText();
}

void JudgePanel::showValidity(const Judge& judge, const Board& board) {
    // A board with other pieces is no fault; it is only not for a judge.
    if (judge.takesOnlyClassicBoards() && !puzzleOf(board).isClassic(board)) {
        showNote(m_validity, tr("Judge %1 takes boards with one of each piece.").arg(judgeId(judge)), Tone::Muted);
        return;
    }
    QStringList broken;
    for (Problem violation : violationsOf(judge, board)) {
        const std::optional<Position> cell = std::exchange(violation.cell, std::nullopt);
        broken << "✕ " + sentence(violation) + (cell ? " (" + placeName(*cell, m_shownOrigin) + ")" : QString());
    }
    showNote(m_validity,
             broken.isEmpty() ? "✓ " + tr("Valid input for judge %1").arg(judgeId(judge)) : broken.join(u'\n'),
             broken.isEmpty() ? Tone::Good : Tone::Warning);
}

void JudgePanel::showText() {
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setPlainText(
        QString::fromUtf8(writeInput(m_workspace.judge(), std::span(&m_workspace.document.board(), 1)).trimmed()));
    m_text->verticalScrollBar()->setValue(scrolled);
}

} // namespace tiltbox::gui
