// What a test has found: the verdict, its cause and the fix, and folded away the outputs and the figures.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/testing/report_review.h"
#include "gui/views/code/test_list.h"
#include "gui/views/common/fold.h"

namespace tiltbox::gui {

class ReportView : public QWidget {
    Q_OBJECT

public:
    ReportView();

    /// They go under the one for the lesson.
    void addButtons(std::initializer_list<QPushButton*> buttons);
    /// It goes above the buttons.
    void addTrace(QWidget* trace);
    void openTests() { m_testsFold->setOpen(true); }
    /// `trial` is the run whose input and output are shown.
    void showReport(const JudgedReport& judged, const std::optional<Trial>& trial);
    /// In place of a report.
    void showMessage(const QString& headline, const QString& text, Tone tone = Tone::Heading);

signals:
    void lessonAsked();
    void testChosen(int index);

private:
    void showTexts(const Trial* trial, const QString& log);

    QLabel* m_verdict = makeHeadline("testVerdict");
    QLabel* m_detail = makeNote({}, Tone::Plain, "testDetail");
    QLabel* m_place = makeNote({}, Tone::Plain, "testPlace");
    QLabel* m_code = makeSourceLine("testCode");
    QLabel* m_cause = makeNote({}, Tone::Plain, "testCause");
    QWidget* m_fixSection = new QWidget;
    QLabel* m_fix = makeNote({}, Tone::Plain, "testFix");
    QLabel* m_warnings = makeNote({}, Tone::Warning, "testWarnings");
    QPlainTextEdit* m_log;
    QVBoxLayout* m_buttons = makeColumn(nullptr);
    QPushButton* m_lesson;
    QPlainTextEdit* m_input;
    QPlainTextEdit* m_expected;
    QPlainTextEdit* m_actual;
    QLabel* m_usage = makeNote({}, Tone::Muted, "testUsage");
    Fold* m_textsFold = nullptr;
    TestList* m_tests = new TestList;
    Fold* m_testsFold = nullptr;
};

} // namespace tiltbox::gui
