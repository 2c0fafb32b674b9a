// The problem's statement, with its samples beside it.
#pragma once

#include "gui/model/testing/problem_text.h"

#include <QTextBrowser>

namespace tiltbox::gui {

class StatementView : public QTextBrowser {
    Q_OBJECT

public:
    StatementView();

    void showProblem(const Judge& judge, const ProblemText& problem);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QString m_text;
    QString m_samples;
    QString m_html;
};

} // namespace tiltbox::gui
