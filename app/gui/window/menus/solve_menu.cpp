#include "gui/views/common/form_dialog.h"
#include "gui/window/menus/menus.h"

namespace tiltbox::gui {
namespace {

void askForLimits(QWidget* parent, Preferences& preferences) {
    const Limits limits = preferences.limits();
    FormDialog dialog(parent, Text::tr("Search Limits"));
    const QSpinBox* seconds = dialog.addNumber(Text::tr("Seconds"), "seconds", 1, 86'400, qRound(limits.seconds));
    const QSpinBox* memory =
        dialog.addNumber(Text::tr("Memory (MiB)"), "memory", 16, 1 << 20, static_cast<int>(limits.bytes / kMebibyte));
    if (dialog.exec() == QDialog::Accepted)
        preferences.setLimits(seconds->value(), memory->value());
}

/// They drive the open tab's timeline.
void addTransportActions(const Shell& shell, QMenu* menu) {
    const auto timeline = [&shell]() -> Timeline& { return shell.tab().timeline(); };
    const auto add = [&](const char* id, const QString& name, const char* key,
                         const std::function<void(Timeline&)>& perform) {
        return shell.actions.add(menu, id, name, [timeline, perform] { perform(timeline()); }).keys(key);
    };
    const auto showPlayState = [timeline](QAction& action) {
        //: The command that starts an animation.
        const QString text = timeline().isPlaying() ? Text::tr("Pause") : Text::tr("Play", "animation");
        if (action.text() != text) {
            action.setText(text);
            action.setIcon(icon(timeline().isPlaying() ? "pause" : "play", true));
            updateToolTip(action);
        }
    };

    add("play", {}, "Space", [](Timeline& steps) { steps.setPlaying(!steps.isPlaying()); }).updatedBy(showPlayState);
    add("forward", Text::tr("Step Forward"), "Right", [](Timeline& steps) {
        steps.seek(steps.position() + 1);
    }).icon(icon("forward"));
    add("back", Text::tr("Step Back"), "Left", [](Timeline& steps) {
        steps.seek(steps.position() - 1);
    }).icon(icon("back"));
    add("leapForward", Text::tr("Next Push, or Next State from the Queue"), "Shift+Right",
        [&shell](Timeline& steps) { steps.seek(shell.tab().leap(true)); });
    add("leapBack", Text::tr("Previous Push, or Previous State from the Queue"), "Shift+Left",
        [&shell](Timeline& steps) { steps.seek(shell.tab().leap(false)); });
    add("first", Text::tr("First Step"), "Home", [](Timeline& steps) { steps.seek(0); }).icon(icon("first"));
    add("last", Text::tr("Last Step"), "End", [](Timeline& steps) { steps.seek(steps.length()); }).icon(icon("last"));
    add("slower", Text::tr("Slower"), ",", [](Timeline& steps) { steps.setSpeed(steps.speed() / 2); });
    add("faster", Text::tr("Faster"), ".", [](Timeline& steps) { steps.setSpeed(steps.speed() * 2); });
}

} // namespace

void addSolveMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Text::tr("&Solve"));
    ActionSet& actions = shell.actions;
    Workspace& workspace = shell.workspace;
    Preferences& preferences = workspace.preferences;
    actions.add(menu, "solve", Text::tr("&Solve"), [&] { workspace.solveAndPlay(); })
        .keys("F5")
        .label(Text::tr("Solve"));
    actions
        .add(menu, "stop", Text::tr("S&top"),
             [&] {
                 workspace.solver.stop();
                 workspace.whatIf.stop();
             })
        .keys("Shift+F5")
        .enabledWhen([&] { return workspace.solver.isRunning() || workspace.whatIf.isFillingIn(); });
    addTransportActions(shell, menu->addMenu(Text::tr("&Playback")));
    menu->addSeparator();
    actions
        .add(menu, "solveLive", Text::tr("Solve After Every &Edit"),
             [&] { preferences.setSolvesLive(!preferences.solvesLive()); })
        .checkedWhen([&] { return preferences.solvesLive(); });
    actions.add(menu, "limits", Text::tr("&Limits…"), [&] { askForLimits(&shell.window, preferences); });
}

} // namespace tiltbox::gui
