// What a test has found: the verdict, the mistake with its fix, and the outputs side by side.
#pragma once

#include "gui/base/widgets.h"
#include "judge/internal/diagnosis/report.h"

namespace tiltbox::gui {

class ReportView : public QWidget {
    Q_OBJECT

public:
    ReportView();

    /// `singleTrial` is given if the report is of one run.
    void showReport(const Judge& judge, const Report& report, const std::optional<Trial>& singleTrial = std::nullopt);
    /// In place of a report.
    void showMessage(const QString& text);

signals:
    void lessonAsked();

private:
    void showTexts(const Trial* trial, const QString& log);

    QLabel* m_verdict = makeNote({}, Tone::Muted, "testVerdict");
    QLabel* m_cause = makeNote({}, Tone::Plain, "testCause");
    QLabel* m_fix = makeNote({}, Tone::Good, "testFix");
    QPushButton* m_showMe;
    QLabel* m_warnings = makeNote({}, Tone::Warning, "testWarnings");
    QLabel* m_usage = makeNote({}, Tone::Muted, "testUsage");
    QWidget* m_outputs = new QWidget;
    QPlainTextEdit* m_expected;
    QPlainTextEdit* m_actual;
    QPlainTextEdit* m_log;
};

} // namespace tiltbox::gui
