#include "gui/views/code/report_view.h"

#include "gui/base/words.h"
#include "judge/internal/diagnosis/report_words.h"
#include "judge/validator.h"

namespace tiltbox::gui {
namespace {

/// Setting the same text again would scroll it to the top, and drop the selection.
void showText(QPlainTextEdit* view, const QString& text) {
    if (view->property("shown") != text)
        view->setPlainText(text);
    view->setProperty("shown", text);
}

/// The verdict in a word or two, and the line under it. Neither says what the other does.
std::pair<QString, QString> verdictOf(const JudgedReport& judged, const ReportWords& words) {
    const Report& report = judged.report;
    if (report.startError)
        return report.startError->code == ProblemCode::CompileError ? std::pair(nameOf(report.verdict), QString())
                                                                    : std::pair(nameOf(report.verdict), words.verdict);
    if (!report.failure)
        return judged.singleTrial
                   ? std::pair(ReportView::tr("No failure"), ReportView::tr("It is right on this board."))
                   : std::pair(nameOf(report.verdict),
                               ReportView::tr("It passes all %1 tests.").arg(report.tests.size()));
    const Trial& failure = *report.failure;
    const bool isPlain = words.verdict == verdictInWords(*judged.judge, failure.judgement, failure.boards.size());
    // The line and its error say more than an exit code.
    if (isPlain && verdictOf(failure) == JudgeVerdict::RuntimeError && report.sourceFault &&
        !report.sourceFault->isOnOtherInput)
        return {nameOf(report.verdict), {}};
    if (isPlain && failure.judgement.problem && failure.judgement.problem->code == ProblemCode::MissedSolution)
        return {nameOf(report.verdict), ReportView::tr("It prints “Impossible.”, but there is a solution.")};
    return {nameOf(report.verdict),
            isPlain ? sentence(describe(*judged.judge, failure.judgement, failure.boards.size())) : words.verdict};
}

} // namespace

ReportView::ReportView()
    : m_log(makeCodeView(tr("Messages"), "trialLog", false)),
      m_lesson(makeButton(tr("Show It in Search"), "showInSearch", [this] { emit lessonAsked(); })),
      m_input(makeCodeView(tr("Input"), "trialInput", false)),
      m_expected(makeCodeView(tr("Expected"), "trialExpected", false)),
      m_actual(makeCodeView(tr("Printed"), "trialActual", false)) {
    m_lesson->setToolTip(tr("Step through it beside the correct search, from their first difference"));
    m_log->setFixedHeight(150);
    m_log->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    addSection(*makeColumn(m_fixSection, 0, 4), tr("The fix"), m_fix);
    addButtons({m_lesson});

    auto* texts = new QWidget;
    QVBoxLayout* both = makeColumn(texts);
    QHBoxLayout* outputs = makeRow({}, 8);
    for (QPlainTextEdit* pane : {m_input, m_expected, m_actual}) {
        pane->setFixedHeight(pane == m_input ? 110 : 64);
        (pane == m_input ? static_cast<QBoxLayout*>(both) : outputs)
            ->addLayout(makeTitled(pane->accessibleName(), pane));
    }
    both->addLayout(outputs);
    m_textsFold = new Fold(tr("Input and output"), "textsFold", {texts});
    m_testsFold = new Fold({}, "testsFold", {m_tests, m_usage});
    connect(m_tests, &TestList::chosen, this, &ReportView::testChosen);

    QVBoxLayout* column = makeColumn(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_verdict, m_detail, m_place, m_code, m_cause, m_fixSection,
                                                           m_warnings, m_log})
        column->addWidget(widget);
    column->addSpacing(4);
    column->addLayout(m_buttons);
    QVBoxLayout* folds = makeColumn(nullptr, 0, 0);
    folds->addWidget(m_textsFold);
    folds->addWidget(m_testsFold);
    column->addLayout(folds);
}

void ReportView::addButtons(std::initializer_list<QPushButton*> buttons) {
    for (QPushButton* button : buttons)
        m_buttons->addWidget(button, 0, Qt::AlignLeft);
}

void ReportView::addTrace(QWidget* trace) {
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_log), trace);
}

void ReportView::showMessage(const QString& headline, const QString& text, Tone tone) {
    showNote(m_verdict, headline, tone);
    showNote(m_detail, text, Tone::Muted);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_place, m_code, m_cause, m_fixSection, m_lesson, m_warnings, m_testsFold})
        widget->hide();
    showTexts(nullptr, {});
}

void ReportView::showReport(const JudgedReport& judged, const std::optional<Trial>& trial) {
    const auto& [judge, report, singleTrial] = judged;
    ReportWords words = inWords(*judge, report);
    if (singleTrial && !report.failure)
        words.causes.clear();
    if (const std::vector<Problem> violations =
            singleTrial ? violationsOf(*judge, singleTrial->boards.front()) : std::vector<Problem>();
        !violations.empty())
        words.warnings << tr("The judge would never send this board. %1").arg(sentence(violations.front()));
    // A wrong step says more than clues can.
    if (report.trace && report.trace->fault &&
        std::ranges::none_of(report.diagnosis.mistakes, [](const learn::Mistake* mistake) {
            return isFormMistake(*mistake) || isLogicMistake(*mistake);
        }))
        words.causes.clear();
    if (!words.trace.isEmpty())
        words.causes << words.trace;
    const auto [verdict, detail] = verdictOf(judged, words);
    showNote(m_verdict, verdict, report.verdict == JudgeVerdict::Accepted ? Tone::Good : Tone::Bad);
    showNote(m_detail, detail, Tone::Plain);
    showNote(m_cause, words.causes.join(u'\n'), report.failure ? Tone::Plain : Tone::Muted);
    showNote(m_place, words.place, report.failure ? Tone::Plain : Tone::Warning);
    showNote(m_code, words.code, Tone::Plain);
    m_fix->setText(words.fixes.join(u'\n'));
    m_fixSection->setVisible(!words.fixes.isEmpty());
    m_lesson->setVisible(judged.hasLesson());
    showNote(m_warnings, words.warnings.join(u'\n'), Tone::Warning);
    m_usage->setText(words.usage);
    m_tests->showTests(report.tests);
    m_testsFold->setTitle(tr("All tests: %1 of %2 passed").arg(report.passedCount()).arg(report.tests.size()));
    m_testsFold->setVisible(!report.tests.empty());
    // Its error output, unless the report has read that already.
    const bool showsErrors = trial && words.log.isEmpty() && !report.trace && !report.sourceFault;
    showTexts(trial ? &*trial : nullptr, showsErrors ? QString::fromUtf8(trial->run.errors).trimmed() : words.log);
}

void ReportView::showTexts(const Trial* trial, const QString& log) {
    constexpr qsizetype kMaxShown = 20'000;
    m_textsFold->setVisible(trial != nullptr);
    showText(m_input, trial ? trial->input.left(kMaxShown).trimmed() : QString());
    showText(m_expected, trial ? trial->expected.trimmed() : QString());
    showText(m_actual, trial ? trial->run.output.left(kMaxShown).trimmed() : QString());
    showText(m_log, log);
    m_log->setVisible(!m_log->document()->isEmpty());
}

} // namespace tiltbox::gui
