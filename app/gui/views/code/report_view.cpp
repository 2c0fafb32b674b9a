#include "gui/views/code/report_view.h"

#include "gui/base/words.h"
#include "gui/transfer/judged_boards.h"
#include "judge/internal/diagnosis/report_words.h"

namespace tiltbox::gui {
namespace {

/// Setting the same text again would scroll it to the top, and drop the selection.
void showText(QPlainTextEdit* view, const QString& text) {
    if (view->property("shown") != text)
        view->setPlainText(text);
    view->setProperty("shown", text);
}

} // namespace

ReportView::ReportView()
    : m_showMe(makeButton(tr("Show Me"), "showMe", [this] { emit lessonAsked(); })),
      m_expected(makeCodeView(tr("Expected output"), "trialExpected", false)),
      m_actual(makeCodeView(tr("Your output"), "trialActual", false)),
      m_log(makeCodeView(tr("Messages"), "trialLog", false)) {
    m_showMe->setToolTip(tr("Open this mistake beside the right search, at the step where they part"));
    m_outputs->setLayout(makeRow({}, 8));
    for (QPlainTextEdit* pane : {m_expected, m_actual}) {
        pane->setFixedHeight(64);
        static_cast<QHBoxLayout*>(m_outputs->layout())->addLayout(makeTitled(pane->accessibleName(), pane));
    }
    m_log->setFixedHeight(120);
    m_log->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    QVBoxLayout* column = makeColumn(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_verdict, m_cause, m_fix, m_showMe, m_warnings, m_log, m_outputs, m_usage})
        column->addWidget(widget);
}

void ReportView::showMessage(const QString& text) {
    showNote(m_verdict, text, Tone::Muted);
    scaleFont(m_verdict, 1, QFont::Normal);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_cause, m_fix, m_showMe, m_warnings, m_usage})
        widget->hide();
    showTexts(nullptr, {});
}

void ReportView::showReport(const Judge& judge, const Report& report, const std::optional<Trial>& singleTrial) {
    ReportWords words = inWords(judge, report);
    if (singleTrial && !report.failure) {
        words.verdict = tr("Accepted on this board");
        words.causes.clear();
    } else if (const std::vector<Problem> violations =
                   singleTrial ? violationsOf(judge, singleTrial->boards.front()) : std::vector<Problem>();
               !violations.empty()) {
        words.warnings << tr("The judge would never send this board. %1").arg(sentence(violations.front()));
    }
    showNote(m_verdict, words.verdict, report.verdict == JudgeVerdict::Accepted ? Tone::Good : Tone::Bad);
    scaleFont(m_verdict, 1.15);
    showNote(m_cause, words.causes.join(u'\n'), Tone::Plain);
    showNote(m_fix, words.fixes.join(u'\n'), Tone::Good);
    m_showMe->setVisible(hasLesson(report));
    showNote(m_warnings, words.warnings.join(u'\n'), Tone::Warning);
    showNote(m_usage, words.usage, Tone::Muted);
    const std::optional<Trial>& trial = report.failure ? report.failure : singleTrial;
    showTexts(trial && !trial->run.failure ? &*trial : nullptr, words.log);
}

void ReportView::showTexts(const Trial* trial, const QString& log) {
    constexpr qsizetype kMaxShown = 20'000;
    m_outputs->setVisible(trial != nullptr);
    showText(m_expected, trial ? trial->expected.trimmed() : QString());
    showText(m_actual, trial ? trial->run.output.left(kMaxShown).trimmed() : QString());
    showText(m_log, log.isEmpty() && trial ? QString::fromUtf8(trial->run.errors).trimmed() : log);
    m_log->setVisible(!m_log->document()->isEmpty());
}

} // namespace tiltbox::gui
