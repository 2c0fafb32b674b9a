// Design: what is the solution of what I paint?
#pragma once

#include "gui/views/common/fold.h"
#include "gui/views/common/legend_view.h"
#include "gui/views/common/palette.h"
#include "gui/views/common/tab.h"
#include "gui/views/design/judge_panel.h"
#include "gui/views/design/path_panel.h"
#include "gui/views/design/solution_panel.h"

namespace tiltbox::gui {

class DesignTab final : public Tab {
    Q_OBJECT

public:
    explicit DesignTab(const Context& context);

    Timeline& timeline() override { return m_workspace.playback.timeline; }
    int leap(bool isNext) override;
    EditorView* editorView() const override { return m_board; }
    bool backOut() override;
    Picture picture() const override;

private:
    void refresh() override;
    void wantModels(bool wanted) override;
    PanelUse panelUse() const override { return PanelUse::ForEditing; }
    QWidget* makePanel(const Context& context);
    void refreshWhatIf();
    void refreshDifficulty();
    Scene scene() const;
    void showWhatIf(bool shown);
    void goToLeg(bool isNext);

    Palette* m_palette;
    QLabel* m_notes = makeNote({}, Tone::Muted, "notes");
    EditorView* m_board;
    SolutionPanel* m_solution = nullptr;
    JudgePanel* m_judge = nullptr;
    PathPanel* m_path = nullptr;
    Fold* m_pathFold = nullptr;
    Fold* m_whatIfFold = nullptr;
    Fold* m_detailsFold = nullptr;
    QVBoxLayout* m_panelColumn = nullptr;
    LegendView* m_legend = new LegendView;
    QLabel* m_profile = makeNote({}, Tone::Plain, "profile");
    QLabel* m_caveat = makeNote(tr("Medium begins at 4, and hard at 6. This is an estimate, not measured on people."));
    QLabel* m_whatIfNote = makeNote({}, Tone::Muted, "whatIfNote");
};

} // namespace tiltbox::gui
