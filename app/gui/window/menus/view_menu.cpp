#include "gui/window/menus/menus.h"
#include "puzzle/internal/facts.h"

namespace tiltbox::gui {
namespace {

void addHeatActions(const Shell& shell, QMenu* menu) {
    HeatView& heatView = shell.workspace.heatView;
    Preferences& preferences = shell.workspace.preferences;
    for (std::size_t index = 0; index < kHeatModeIds.size(); ++index) {
        const auto mode = static_cast<HeatMode>(index);
        shell.actions.add(menu, kHeatModeIds[index], heatModeName(mode), [&heatView, mode] { heatView.setMode(mode); })
            .keys(qPrintable(QStringLiteral("Ctrl+%1").arg(index + 1)))
            .checkedWhen([&heatView, mode] { return heatView.mode() == mode; });
    }
    shell.actions
        .add(menu, "otherPiece", Text::tr("Heat of the Other Piece"),
             [&] { heatView.setMoverIndex(1 - heatView.moverIndex()); })
        .keys("O");
    shell.actions
        .add(menu, "deadSquares", Text::tr("Dead Squares"),
             [&] { preferences.setShowsDeadSquares(!preferences.showsDeadSquares()); })
        .keys("D")
        .checkedWhen([&] { return preferences.showsDeadSquares(); })
        .enabledWhen([&shell] { return factsOf(shell.workspace.document.board()).hasDeadSquares; });
}

void addViewActions(const Shell& shell, QMenu* menu) {
    Workspace& workspace = shell.workspace;
    const auto addView = [&](const char* id, const QString& name, const QString& label, const char* key, View view) {
        // Its key leads back to the board when it is pressed again.
        shell.actions
            .add(menu, id, name,
                 [&workspace, view] {
                     if (workspace.allowsGraph())
                         workspace.setView(workspace.view() == view ? View::Board : view);
                     else
                         emit workspace.refused(Text::tr("The graph would give the answer away."));
                 })
            .keys(key)
            .icon(icon(id))
            .label(label)
            .checkedWhen([&workspace, view] { return workspace.view() == view; });
    };
    addView("view-board", Text::tr("The Board"), Text::tr("Board"), "", View::Board);
    addView("view-both", Text::tr("The Board and the State Graph"), Text::tr("Both"), "G", View::Both);
    addView("view-graph", Text::tr("The State Graph"), Text::tr("Graph"), "Shift+G", View::Graph);

    const auto hasOthers = [&workspace] {
        return workspace.view() != View::Board && workspace.graph.current() &&
               workspace.graph.current()->solutionCount() > 1;
    };
    shell.actions
        .add(menu, "nextSolution", Text::tr("Next Solution in the Graph"),
             [&] { workspace.graph.showOtherSolution(true); })
        .keys("J")
        .icon(icon("forward"))
        .enabledWhen(hasOthers);
    shell.actions
        .add(menu, "previousSolution", Text::tr("Previous Solution in the Graph"),
             [&] { workspace.graph.showOtherSolution(false); })
        .keys("Shift+J")
        .icon(icon("back"))
        .enabledWhen(hasOthers);
}

void addPanelActions(const Shell& shell, QMenu* menu) {
    Workspace& workspace = shell.workspace;
    Preferences& preferences = workspace.preferences;
    shell.actions
        .add(menu, "showBoardList", Text::tr("List of Boards"),
             [&] { workspace.setShowsBoardList(!workspace.showsBoardList()); })
        .keys("F3")
        .icon(icon("panel-left"))
        .checkedWhen([&] { return workspace.showsBoardList(); });
    shell.actions
        .add(menu, "showSidebar", Text::tr("Side Panel"),
             [&] { preferences.setShowsSidebar(!preferences.showsSidebar()); })
        .keys("F4")
        .icon(icon("panel-right"))
        .checkedWhen([&] { return preferences.showsSidebar(); });
    const auto turnChevron = [&preferences, closed = icon("folded"), open = icon("unfolded")](QAction& action) {
        action.setIcon(preferences.showsJudgeText() ? open : closed);
    };
    shell.actions
        .add(menu, "showJudgeText", Text::tr("Judge Input as Text"),
             [&] { preferences.setShowsJudgeText(!preferences.showsJudgeText()); })
        .label(Text::tr("Judge input"))
        .checkedWhen([&] { return preferences.showsJudgeText(); })
        .updatedBy(turnChevron);
}

void addLookMenus(const Shell& shell, QMenu* parent) {
    Preferences& preferences = shell.workspace.preferences;
    QMenu* themes = parent->addMenu(Text::tr("&Theme"));
    const auto addTheme = [&](const char* id, const QString& name, ThemeChoice choice) {
        shell.actions.add(themes, id, name, [&preferences, choice] { preferences.setThemeChoice(choice); })
            .checkedWhen([&preferences, choice] { return preferences.themeChoice() == choice; });
    };
    addTheme("systemTheme", Text::tr("As the System"), ThemeChoice::System);
    addTheme("lightTheme", Text::tr("Light"), ThemeChoice::Light);
    addTheme("darkTheme", Text::tr("Dark"), ThemeChoice::Dark);

    QMenu* languages = parent->addMenu(Text::tr("&Language"));
    const auto addLanguage = [&](const QString& code, const QString& name) {
        shell.actions.add(languages, "language-" + code, name, [&preferences, code] { preferences.setLanguage(code); })
            .checkedWhen([&preferences, code] { return preferences.language() == code; });
    };
    addLanguage({}, Text::tr("As the System"));
    // Each in its own language, so that it can be found from the other.
    addLanguage("en", QStringLiteral("English"));
    addLanguage("ko", QStringLiteral("한국어"));
}

} // namespace

void addViewMenu(const Shell& shell) {
    constexpr double kZoomStep = 1.25;
    QMenu* menu = shell.addMenu(Text::tr("&View"));
    ActionSet& actions = shell.actions;
    Workspace& workspace = shell.workspace;
    Preferences& preferences = workspace.preferences;
    addViewActions(shell, menu);
    menu->addSeparator();
    addPanelActions(shell, menu);
    addHeatActions(shell, menu->addMenu(Text::tr("&Heatmap")));
    menu->addSeparator();
    actions.add(menu, "zoomIn", Text::tr("Zoom In"), [&shell] { shell.stage.zoomBy(kZoomStep); })
        .keys(QKeySequence::ZoomIn, "Ctrl+=")
        .icon(icon("add"));
    actions.add(menu, "zoomOut", Text::tr("Zoom Out"), [&shell] { shell.stage.zoomBy(1 / kZoomStep); })
        .keys(QKeySequence::ZoomOut)
        .icon(icon("minus"));
    actions.add(menu, "fit", Text::tr("Fit to Window"), [&shell] { shell.stage.fit(); })
        .keys("Ctrl+0")
        .icon(icon("fit"));
    actions
        .add(menu, "countFromZero", Text::tr("Count from 0"), [&] { preferences.setOrigin(1 - preferences.origin()); })
        .checkedWhen([&] { return preferences.origin() == 0; });
    menu->addSeparator();
    actions.add(menu, "present", Text::tr("&Present"), [&] { workspace.setPresenting(!workspace.isPresenting()); })
        .keys("F11")
        .checkedWhen([&] { return workspace.isPresenting(); });
    actions
        .add(menu, "showAnswer", Text::tr("Show or Hide the Answer"),
             [&] { workspace.setAnswerRevealed(workspace.isAnswerHidden()); })
        .keys("A")
        .enabledWhen([&] { return workspace.isPresenting(); });
    actions
        .add(menu, "backOut", Text::tr("Back to Editing"),
             [&shell] {
                 shell.workspace.backOut();
                 shell.stage.setFocus();
             })
        .keys("Esc");
    menu->addSeparator();
    addLookMenus(shell, menu);
}

} // namespace tiltbox::gui
