// Each test of a report with its verdict. A click asks for its board.
#pragma once

#include "judge/internal/testing/test_runner.h"

#include <QListWidget>

namespace tiltbox::gui {

class TestList : public QListWidget {
    Q_OBJECT

public:
    TestList();

    void showTests(std::span<const TestResult> tests);

signals:
    void chosen(int index);
};

} // namespace tiltbox::gui
