#include "gui/views/design/judge_panel.h"

#include "gui/base/words.h"
#include "judge/internal/problem/constraints.h"
#include "judge/validator.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

#include <QScrollBar>

namespace tiltbox::gui {
namespace {

/// What the judge prints, on one line; empty if that is not known.
QString printedBy(const Judge& judge, const SearchResult& result) {
    return QString::fromStdString(outputOf(judge, result).value_or(""))
        .section(u'\n', judge.form == AnswerForm::MazePath ? 1 : 0)
        .simplified();
}

} // namespace

JudgePanel::JudgePanel(Workspace& workspace, Exporter& exporter)
    : m_workspace(workspace), m_text(makeCodeView(tr("Judge input"), "judgeText", false)) {
    m_text->setFocusPolicy(Qt::ClickFocus);
    m_text->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setMinimumHeight(52);
    const auto input = [&workspace] { return TextExport(workspace, TextExport::JudgeInput, false); };
    QVBoxLayout* column = makeColumn(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeLabel(tr("Judge input"), Tone::Heading), m_text, m_fault, m_validity})
        column->addWidget(widget);
    column->addLayout(makeRow(
        {makeButton(tr("Copy"), "copyJudgeInput", [&exporter, input] { exporter.copy(input()); }),
         makeButton(tr("Export…"), "exportJudgeInput", [&exporter, input] { exporter.save(input()); }), nullptr}));
    m_textTimer.setSingleShot(true);
    connect(&m_textTimer, &QTimer::timeout, this, &JudgePanel::showText);
}

void JudgePanel::refresh() {
    const Judge& judge = m_workspace.judge();
    const Entry& entry = m_workspace.document.current();
    const std::optional<Problem>& fault = m_workspace.judges.fault();
    showNote(m_fault, fault ? tr("The document's own problem cannot be used: %1").arg(describe(*fault)) : QString(),
             Tone::Warning);
    // A Sokoban level is for no judge, and its list of legs needs the room.
    setVisible(fault || !judge.takesOnlyClassicBoards() || entry.level.board.count(Piece::Box) <= 1);
    if (const std::pair shown(&judge, entry.revision); std::exchange(m_shown, shown) != shown) {
        m_violations = violationsOf(judge, entry.level.board);
        // Laying out the text of a very large board takes longer than a frame, so that waits for a pause in the edits.
        if (entry.level.board.cellCount() > 2500)
            m_textTimer.start(150);
        else
            showText();
    }
    const auto [text, tone] = validity();
    showNote(m_validity, text, tone);
}

std::pair<QString, Tone> JudgePanel::validity() const {
    const Judge& judge = m_workspace.judge();
    const Board& board = m_workspace.document.board();
    // A board with other pieces is no fault; it is only not for a judge.
    if (judge.takesOnlyClassicBoards() && !puzzleOf(board).isClassic(board))
        return {tr("Not an input for problem %1, which has one of each piece.").arg(judgeId(judge)), Tone::Muted};
    QStringList broken;
    for (Problem violation : m_violations) {
        const std::optional<Position> cell = std::exchange(violation.cell, std::nullopt);
        broken << "✕ " + sentence(violation) +
                      (cell ? " (" + placeName(*cell, m_workspace.preferences.origin()) + ")" : QString());
    }
    if (!broken.isEmpty())
        return {broken.join(u'\n'), Tone::Warning};

    const Answer* answer = m_workspace.solver.isDimmed() ? nullptr : m_workspace.solver.latest();
    const QString printed =
        answer && answer->board.kind() == judge.puzzle ? printedBy(judge, answer->result) : QString();
    const QString valid = "✓ " + tr("Valid input for problem %1").arg(judgeId(judge));
    if (printed.isEmpty())
        return {valid, Tone::Good};
    if (answer->result.status != Status::Unsolvable && !countsAsSolved(judge, answer->result))
        return {valid + u'\n' +
                    tr("Its output is %1, for it allows only %2")
                        .arg(printed, describeDepth(judge.puzzle, judge.depthLimit)),
                Tone::Warning};
    constexpr qsizetype kLongestShown = 16;
    return {valid + u'\n' +
                (printed.size() > kLongestShown ? tr("Its output spells this solution in letters")
                                                : tr("Its output is %1").arg(printed)),
            Tone::Good};
}

void JudgePanel::showText() {
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setPlainText(
        QString::fromUtf8(writeInput(m_workspace.judge(), std::span(&m_workspace.document.board(), 1)).trimmed()));
    m_text->verticalScrollBar()->setValue(scrolled);
    // No taller than its text. With several boxes the list of legs needs the room more.
    const int lines = std::min(m_text->blockCount(), m_workspace.document.board().count(Piece::Box) > 1 ? 4 : 10);
    m_text->setMaximumHeight(std::max(m_text->minimumHeight(), lines * m_text->fontMetrics().lineSpacing() + 22));
}

} // namespace tiltbox::gui
