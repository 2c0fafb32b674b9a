// The boards that the present program has ever failed, and how it does on each now. A click shows one.
#pragma once

#include "gui/model/testing/program_test.h"

#include <QListWidget>

namespace tiltbox::gui {

class CaseList : public QListWidget {
    Q_OBJECT

public:
    CaseList(const ProgramTest& test, ReportReview& review);

    void refresh();

private:
    const ProgramTest& m_test;
    ReportReview& m_review;
};

} // namespace tiltbox::gui
