// The program's trace with the present line marked. Until it prints one, a fold offers the line of code that does.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/testing/report_review.h"
#include "gui/views/common/fold.h"

#include <QListWidget>

namespace tiltbox::gui {

class TracePanel : public QWidget {
    Q_OBJECT

public:
    explicit TracePanel(ReportReview& review);

    void refresh();
    /// It goes with the other folds.
    Fold& offer() const { return *m_offer; }

private:
    ReportReview& m_review;
    QListWidget* m_lines = new QListWidget;
    /// What `m_lines` lists.
    std::shared_ptr<const ProgramTrace> m_listed;
    QLabel* m_instruction = makeNote({}, Tone::Plain, "traceInstruction");
    QLabel* m_statement = makeSourceLine("traceStatement");
    Fold* m_offer;
};

} // namespace tiltbox::gui
