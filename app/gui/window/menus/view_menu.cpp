#include "gui/window/menus/menus.h"
#include "puzzle/internal/facts.h"

namespace tiltbox::gui {
namespace {

void addTabActions(const Shell& shell, QMenu* menu) {
    for (const TabStack::Card& card : TabStack::cards())
        shell.actions.add(menu, card.action, card.name, [&shell, id = card.id] { shell.workspace.openTab(id); })
            .keys(card.keys)
            .checkedWhen([&shell, id = card.id] { return &shell.tab() == &shell.tabs.tab(id); });
}

void addZoomMenu(const Shell& shell, QMenu* parent) {
    constexpr double kZoomStep = 1.25;
    QMenu* menu = parent->addMenu(Text::tr("&Zoom"));
    // A second view follows the first.
    const auto add = [&](const char* id, const QString& name, void (*perform)(ZoomableView&)) {
        return shell.actions.add(menu, id, name, [&shell, perform] {
            if (ZoomableView* view = shell.tab().views().value(0))
                perform(*view);
        });
    };
    add("zoomIn", Text::tr("Zoom In"), [](ZoomableView& view) { view.zoomBy(kZoomStep); })
        .keys(QKeySequence::ZoomIn, "Ctrl+=")
        .icon(icon("add"));
    add("zoomOut", Text::tr("Zoom Out"), [](ZoomableView& view) { view.zoomBy(1 / kZoomStep); })
        .keys(QKeySequence::ZoomOut)
        .icon(icon("minus"));
    add("fit", Text::tr("Fit to Window"), [](ZoomableView& view) { view.fit(); }).keys("Ctrl+0").label(Text::tr("Fit"));
}

void addPanelActions(const Shell& shell, QMenu* menu) {
    Workspace& workspace = shell.workspace;
    Preferences& preferences = workspace.preferences;
    shell.actions
        .add(menu, "showBoardList", Text::tr("List of Boards"),
             [&] { workspace.setShowsBoardList(!workspace.showsBoardList()); })
        .keys("F3")
        .checkedWhen([&] { return workspace.showsBoardList(); });
    shell.actions
        .add(menu, "showSidebar", Text::tr("Side Panel"),
             [&] { preferences.setShowsSidebar(!preferences.showsSidebar()); })
        .keys("F4")
        .checkedWhen([&] { return preferences.showsSidebar(); });
}

void addBoardLookMenu(const Shell& shell, QMenu* parent) {
    Workspace& workspace = shell.workspace;
    Preferences& preferences = workspace.preferences;
    QMenu* menu = parent->addMenu(Text::tr("On the &Board"));
    shell.actions
        .add(menu, "deadSquares", Text::tr("Dead Squares"),
             [&] { preferences.setShowsDeadSquares(!preferences.showsDeadSquares()); })
        .keys("D")
        .checkedWhen([&] { return preferences.showsDeadSquares(); })
        .enabledWhen([&] { return factsOf(workspace.document.board()).hasDeadSquares; });
    shell.actions
        .add(menu, "countFromZero", Text::tr("Count from 0"), [&] { preferences.setOrigin(1 - preferences.origin()); })
        .checkedWhen([&] { return preferences.origin() == 0; });
}

void addPresentationMenu(const Shell& shell, QMenu* parent) {
    QMenu* menu = parent->addMenu(Text::tr("&Presentation"));
    Workspace& workspace = shell.workspace;
    Lecture& lecture = workspace.lecture;
    shell.actions
        .add(menu, "present", Text::tr("&Present"), [&] { workspace.setPresenting(!workspace.isPresenting()); })
        .keys("F11")
        .checkedWhen([&] { return workspace.isPresenting(); });
    menu->addSeparator();
    shell.actions.add(menu, "rememberScene", Text::tr("Remember This Scene"), [&] { lecture.rememberScene(); })
        .keys("Ctrl+K")
        .enabledWhen([&shell] { return shell.tab().isOfOpenBoard(); });
    shell.actions
        .add(menu, "rememberAnswerStep", Text::tr("Answer at This Step"), [&] { lecture.rememberAnswerStep(); })
        .keys("Ctrl+Shift+K")
        .enabledWhen([&] { return lecture.canRememberAnswerStep(); });
    shell.actions.add(menu, "forgetScene", Text::tr("Forget the Scene"), [&] { lecture.forgetScene(); })
        .enabledWhen([&] { return lecture.scene().has_value(); });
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
    QMenu* menu = shell.addMenu(Text::tr("&View"));
    ActionSet& actions = shell.actions;
    Workspace& workspace = shell.workspace;
    addTabActions(shell, menu);
    menu->addSeparator();
    addPanelActions(shell, menu);
    addZoomMenu(shell, menu);
    addBoardLookMenu(shell, menu);
    addPresentationMenu(shell, menu);
    actions.add(nullptr, "showAnswer", {}, [&] { workspace.lecture.setAnswerShown(workspace.isAnswerHidden()); })
        .keys("A")
        .updatedBy([&](QAction& action) {
            action.setEnabled(workspace.isPresenting());
            action.setText(workspace.isAnswerHidden() || !action.isEnabled() ? Text::tr("Show the Answer")
                                                                             : Text::tr("Hide the Answer"));
        });
    actions
        .add(nullptr, "backOut", Text::tr("Cancel, Rewind, or End the Presentation"),
             [&] {
                 if (!shell.tab().backOut())
                     workspace.setPresenting(false);
                 shell.tab().setFocus();
             })
        .keys("Esc");
    menu->addSeparator();
    addLookMenus(shell, menu);
}

} // namespace tiltbox::gui
