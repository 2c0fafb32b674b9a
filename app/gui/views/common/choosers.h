// The combo boxes that ask for a puzzle or a judge.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/document/judge_choice.h"
#include <QDoubleSpinBox>

namespace tiltbox::gui {

/// Lists `allPuzzles` in order.
QComboBox* makePuzzleChooser(PuzzleKind chosen);

/// For the factor on a judge's time limit.
QDoubleSpinBox* makeTimeScaleChooser(double chosen);

/// Its list follows the document's own problem as that comes, changes and goes.
class JudgeChooser final : public QComboBox {
public:
    JudgeChooser(const JudgeChoice& judges, const Judge& chosen, const char* name = "judge");

    const Judge& judge() const { return *m_listed[std::max(0, currentIndex())]; }
    void setJudge(const Judge& judge);

private:
    void fill();

    const JudgeChoice& m_judges;

    std::vector<const Judge*> m_listed;
};

} // namespace tiltbox::gui
