#include "gui/views/code/check_dialog.h"

#include "formats/formats.h"
#include "gui/base/words.h"
#include "gui/transfer/exporter.h"
#include "judge/internal/diagnosis/report_words.h"
#include "judge/validator.h"

namespace tiltbox::gui {

CheckDialog::CheckDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent),
      m_limits(workspace.solver.limits()),
      m_judge(new JudgeChooser(workspace.judges, workspace.judge())),
      m_input(makeCodeView(tr("Input"), "checkInput", true)),
      m_output(makeCodeView(tr("Your output"), "checkOutput", true)) {
    setWindowTitle(tr("Check an Input and Output"));
    resize(680, 480);
    m_output->setPlaceholderText(tr("Paste what your program printed."));
    m_input->setPlainText(writeInput(workspace.judge(), std::span(&workspace.document.board(), 1)));
    m_show = makeButton(tr("Show on the Board"), "showBoard", [this, &workspace] {
        if (m_result.judgement) {
            workspace.review.show(report(), tr("The output that you pasted"));
            workspace.openTab(TabId::Code);
        }
        accept();
    });
    QPushButton* useAll = makeButton(tr("Use All Open Boards"), "useAll", [this, &workspace] {
        m_input->setPlainText(
            writeInput(m_judge->judge(), JudgeSelection(workspace.document, m_judge->judge()).boards));
    });
    scaleFont(m_verdict, 1.15);

    auto* panes = new QHBoxLayout;
    panes->addLayout(makeTitled(tr("Input"), m_input));
    panes->addLayout(makeTitled(tr("Your output"), m_output));
    QVBoxLayout* column = makeColumn(this, 18, 10);
    column->addLayout(makeRow({m_judge, useAll, nullptr}));
    column->addLayout(panes, 1);
    column->addWidget(m_validity);
    column->addWidget(m_verdict);
    column->addLayout(makeRow({nullptr, m_show, makeButton(tr("Close"), "close", [this] { reject(); })}));

    for (const QPlainTextEdit* pane : {m_input, m_output})
        connect(pane, &QPlainTextEdit::textChanged, this, &CheckDialog::check);
    connect(m_judge, &QComboBox::currentIndexChanged, this, &CheckDialog::check);
    connect(&m_job, &Job::failed, this, [this](const Problem& problem) { showResult({problem, problem}); });
    m_output->setFocus();
    check();
}

JudgedReport CheckDialog::report() const {
    Trial trial{.boards = m_result.boards,
                .input = m_input->toPlainText().toUtf8(),
                .expected = m_result.expected,
                .judgement = *m_result.judgement};
    trial.run.output = m_output->toPlainText().toUtf8();
    return {&m_judge->judge(), {.verdict = verdictOf(trial), .failure = trial, .blamesTheBoard = true}};
}

void CheckDialog::check() {
    m_show->setEnabled(false);
    m_verdict->setEnabled(false);
    const auto work = [&judge = m_judge->judge(), limits = m_limits, input = m_input->toPlainText().toUtf8(),
                       output = m_output->toPlainText().toUtf8()](const JobContext& context) {
        // Nobody can see whether a pasted text has its last newline.
        CheckResult result{validateInput(judge, input.isEmpty() || input.endsWith('\n') ? input : input + '\n')};
        try {
            result.boards = boardsOf(readBoards(input, judge.puzzle).collection);
            if (!output.trimmed().isEmpty()) {
                result.judgement = checkOutput(judge, result.boards, output, {limits, context.cancelCheck()});
                if (result.judgement->problem)
                    result.expected =
                        QByteArray::fromStdString(outputOf(judge, result.boards, {limits, context.cancelCheck()}));
            }
        } catch (const ProblemError& error) {
            result.obstacle = error.problem();
        }
        return result;
    };
    m_job.start(work, [this](CheckResult result) { showResult(std::move(result)); });
}

void CheckDialog::showResult(CheckResult result) {
    m_result = std::move(result);
    const auto& [invalidity, obstacle, boards, judgement, expected] = m_result;
    showNote(m_validity, invalidity ? "✕ " + sentence(*invalidity) : "✓ " + tr("Valid input for this judge"),
             invalidity ? Tone::Warning : Tone::Good);
    m_verdict->setEnabled(true);
    if (judgement)
        showNote(m_verdict, verdictInWords(m_judge->judge(), *judgement, boards.size()),
                 judgement->problem ? Tone::Bad : Tone::Good);
    else
        showNote(m_verdict,
                 obstacle ? tr("The output cannot be judged. %1").arg(sentence(*obstacle)) : tr("No output yet"),
                 Tone::Muted);
    m_show->setEnabled(judgement && judgement->problem);
}

} // namespace tiltbox::gui
