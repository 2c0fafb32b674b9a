#include "gui/views/common/choosers.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

QComboBox* makePuzzleChooser(PuzzleKind chosen) {
    QComboBox* box = makeComboBox(Text::tr("Puzzle"), "puzzle");
    for (const Puzzle* puzzle : allPuzzles())
        box->addItem(puzzleName(puzzle->kind()));
    box->setCurrentIndex(static_cast<int>(chosen));
    return box;
}

QDoubleSpinBox* makeTimeScaleChooser(double chosen) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName("timeScale");
    box->setAccessibleName(Text::tr("Factor on the time limit"));
    box->setToolTip(Text::tr("Allow more time on a computer that is slower than the judge's"));
    box->setPrefix(Text::tr("Time limit × "));
    box->setDecimals(1);
    box->setRange(0.1, 100);
    box->setSingleStep(0.5);
    box->setValue(chosen);
    return box;
}

JudgeChooser::JudgeChooser(const JudgeChoice& judges, const Judge& chosen, const char* name) : m_judges(judges) {
    setUpComboBox(*this, Text::tr("Judge"), name);
    fill();
    setJudge(chosen);
    connect(&judges, &JudgeChoice::changed, this, &JudgeChooser::fill);
}

void JudgeChooser::setJudge(const Judge& judge) {
    if (const auto listed = std::ranges::find(m_listed, &judge); listed != m_listed.end())
        setCurrentIndex(static_cast<int>(listed - m_listed.begin()));
}

void JudgeChooser::fill() {
    std::vector<const Judge*> judges = m_judges.all();
    if (judges == m_listed)
        return;
    // The document's own problem is always last, so the same place is the same choice.
    const int chosen = currentIndex();
    const QSignalBlocker whileFilling(this);
    m_listed = std::move(judges);
    clear();
    for (const Judge* judge : m_listed)
        addItem(judgeName(*judge));
    setCurrentIndex(chosen > 0 && chosen < count() ? chosen : 0);
}

} // namespace tiltbox::gui
