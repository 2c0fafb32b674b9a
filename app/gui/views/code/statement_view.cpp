#include "gui/views/code/statement_view.h"

#include "gui/base/theme.h"
#include "gui/base/widgets.h"
#include "gui/base/words.h"
#include "judge/internal/problem/judge_names.h"

namespace tiltbox::gui {
namespace {

QString samplesAsHtml(const ProblemText& problem) {
    const auto cell = [](const QString& heading, const QByteArray& text) {
        // An array is one long line, which may break after each row.
        const QString lines = QString::fromUtf8(text).trimmed().replace("],", "],\n ").toHtmlEscaped();
        return QStringLiteral("<td><b>%1</b><pre>%2</pre></td>").arg(heading, lines);
    };
    QString html;
    int number = 0;
    for (const auto& [input, output] : problem.samples()) {
        ++number;
        html += "<tr>" + cell(StatementView::tr("Sample input %1").arg(number), input) +
                cell(StatementView::tr("Output"), output) + "</tr>";
    }
    return "<table cellspacing='4' cellpadding='8' class='samples'>" + html + "</table>";
}

} // namespace

StatementView::StatementView() {
    setObjectName("statement");
    setAccessibleName(tr("The problem"));
    setFrameShape(NoFrame);
    scaleFont(this, 1.15, QFont::Normal);
    document()->setDocumentMargin(20);
}

void StatementView::showProblem(const Judge& judge, const ProblemText& problem) {
    const QString head = QStringLiteral("<h2>%1</h2><p style='color:%2'>%3</p>")
                             .arg(nameOf(judge).toHtmlEscaped(), theme().muted.name(),
                                  tr("%1 s and %2 MiB in C or C++, and more in slower languages")
                                      .arg(judge.seconds)
                                      .arg(judge.mebibytes));
    //: The code of this language, which chooses the statement.
    QString text = problem.statementHtml(tr("en"));
    if (text.isEmpty())
        text = "<p>" + (problem.failure() ? sentence(*problem.failure()) : tr("Making the samples…")).toHtmlEscaped();
    m_text = head + text;
    m_samples = samplesAsHtml(problem);
    arrange();
}

void StatementView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    arrange();
}

void StatementView::arrange() {
    // Where there is room, the samples stand beside the text, so that all is in sight.
    constexpr int kWidthForTwoColumns = 760;
    const QString style =
        QStringLiteral(
            "<style>pre, code { font-family: '%1' } .samples td { background: %2; white-space: nowrap }</style>")
            .arg(codeFont().family(), theme().backdrop.name());
    const QString html =
        style + (width() < kWidthForTwoColumns ? m_text + m_samples
                                               : "<table width='100%'><tr><td style='padding-right:20px'>" + m_text +
                                                     "</td><td>" + m_samples + "</td></tr></table>");
    // Setting the same text again would scroll it to the top.
    if (std::exchange(m_html, html) != html)
        setHtml(html);
}

} // namespace tiltbox::gui
