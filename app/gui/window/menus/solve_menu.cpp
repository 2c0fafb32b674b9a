#include "gui/views/common/form_dialog.h"
#include "gui/window/menus/menus.h"
#include "puzzle/puzzle.h"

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

/// To the next or the previous push, or in the lesson to where a state is taken from the queue.
void addLeapAction(const Shell& shell, QMenu* menu, bool isNext) {
    Workspace& workspace = shell.workspace;
    Timeline& timeline = workspace.timeline;
    const char* id = isNext ? "nextPush" : "previousPush";
    const auto leap = [&, isNext] {
        const std::shared_ptr<const LessonRun> lesson = workspace.lesson.run();
        timeline.seek(lesson ? lesson->takingStep(timeline.position(), isNext) : timeline.positionOfPush(isNext));
    };
    const auto followMode = [&, isNext](QAction& action) {
        const bool isLesson = workspace.mode() == Workspace::Mode::Lesson;
        if (isLesson)
            action.setText(isNext ? Text::tr("Next State from the Queue") : Text::tr("Previous State from the Queue"));
        else
            action.setText(isNext ? Text::tr("Next Push") : Text::tr("Previous Push"));
        updateToolTip(action);
        action.setEnabled(workspace.hasLeaps() && timeline.length() > 0);
    };
    shell.actions.add(menu, id, {}, leap)
        .keys(isNext ? "Shift+Right" : "Shift+Left")
        .icon(icon(id))
        .updatedBy(followMode);
}

void addTransportActions(const Shell& shell, QMenu* menu) {
    ActionSet& actions = shell.actions;
    Timeline& timeline = shell.workspace.timeline;
    const auto hasSteps = [&timeline] { return timeline.length() > 0; };
    const auto showPlayState = [&timeline](QAction& action) {
        const QString text = timeline.isPlaying() ? Text::tr("Pause") : Text::tr("Play");
        if (action.text() != text) {
            action.setText(text);
            action.setIcon(icon(timeline.isPlaying() ? "pause" : "play", true));
            updateToolTip(action);
        }
    };
    actions.add(menu, "first", Text::tr("First Step"), [&] { timeline.seek(0); })
        .keys("Home")
        .icon(icon("first"))
        .enabledWhen(hasSteps);
    addLeapAction(shell, menu, false);
    actions.add(menu, "back", Text::tr("Step Back"), [&] { timeline.seek(timeline.position() - 1); })
        .keys("Left")
        .icon(icon("back"))
        .enabledWhen(hasSteps);
    actions.add(menu, "play", {}, [&] { timeline.setPlaying(!timeline.isPlaying()); })
        .keys("Space")
        .enabledWhen(hasSteps)
        .updatedBy(showPlayState);
    actions.add(menu, "forward", Text::tr("Step Forward"), [&] { timeline.seek(timeline.position() + 1); })
        .keys("Right")
        .icon(icon("forward"))
        .enabledWhen(hasSteps);
    addLeapAction(shell, menu, true);
    actions.add(menu, "last", Text::tr("Last Step"), [&] { timeline.seek(timeline.length()); })
        .keys("End")
        .icon(icon("last"))
        .enabledWhen(hasSteps);
    actions.add(menu, "slower", Text::tr("Slower"), [&] { timeline.setSpeed(timeline.speed() / 2); }).keys(",");
    actions.add(menu, "faster", Text::tr("Faster"), [&] { timeline.setSpeed(timeline.speed() * 2); }).keys(".");
}

void addPlayActions(const Shell& shell, QMenu* menu) {
    Workspace& workspace = shell.workspace;
    const auto isPlaying = [&workspace] { return workspace.mode() == Workspace::Mode::PlayTest; };
    const auto add = [&](const char* id, const QString& name, const char* key, const char* iconName,
                         void (PlayTest::*perform)()) {
        shell.actions.add(menu, id, name, [&workspace, perform] { (workspace.playTest.*perform)(); })
            .keys(key)
            .icon(icon(iconName))
            .enabledWhen(isPlaying);
    };
    addModeAction(shell, menu, "playTest", Text::tr("Play-test"), Workspace::Mode::PlayTest)
        .keys("F6; P")
        .icon(icon("gamepad"));
    add("takeBack", Text::tr("Take Back"), "Backspace", "undo", &PlayTest::undo);
    add("restart", Text::tr("Restart"), "N", "restart", &PlayTest::restart);
    add("hint", Text::tr("Hint"), "H", "hint", &PlayTest::askForHint);
    shell.actions.add(menu, "playNext", Text::tr("Play the Next Board"), [&workspace] { workspace.playNext(); })
        .keys("Return; Enter")
        .enabledWhen([&workspace] { return workspace.nextToPlay().has_value(); });
}

} // namespace

ActionSet::Builder addModeAction(const Shell& shell, QMenu* menu, const char* id, const QString& text,
                                 Workspace::Mode mode) {
    Workspace& workspace = shell.workspace;
    const auto toggle = [&shell, &workspace, mode] {
        if (!workspace.allows(mode))
            emit workspace.refused(mode == Workspace::Mode::Lesson
                                       ? Text::tr("The lesson needs a finished board of at most 20 × 20 cells.")
                                       : Text::tr("The board is not finished yet."));
        workspace.setMode(workspace.mode() == mode ? Workspace::Mode::Edit : mode);
        shell.stage.setFocus();
    };
    return shell.actions.add(menu, id, text, toggle).checkedWhen([&workspace, mode] {
        return workspace.mode() == mode;
    });
}

void addSolveMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Text::tr("&Solve"));
    ActionSet& actions = shell.actions;
    Workspace& workspace = shell.workspace;
    Preferences& preferences = workspace.preferences;
    actions
        .add(menu, "solve", Text::tr("&Solve"),
             [&] {
                 workspace.setMode(Workspace::Mode::Edit);
                 workspace.setAnswerRevealed(true);
                 workspace.solver.solve();
                 workspace.timeline.replaySearch();
             })
        .keys("F5")
        .icon(icon("solve", true))
        .label(Text::tr("Solve"));
    actions
        .add(menu, "stop", Text::tr("S&top"),
             [&] {
                 workspace.solver.stop();
                 workspace.heatView.stopFillingIn();
             })
        .keys("Shift+F5")
        .icon(icon("stop"))
        .enabledWhen([&] { return workspace.solver.isRunning() || workspace.heatView.isFillingIn(); });
    actions
        .add(menu, "solveLive", Text::tr("Solve After Every &Edit"),
             [&] { preferences.setSolvesLive(!preferences.solvesLive()); })
        .checkedWhen([&] { return preferences.solvesLive(); });
    actions.add(menu, "limits", Text::tr("&Limits…"), [&] { askForLimits(&shell.window, preferences); });
    addTransportActions(shell, menu->addMenu(Text::tr("&Playback")));
    menu->addSeparator();
    addPlayActions(shell, menu);
    menu->addSeparator();
    addModeAction(shell, menu, "lesson", Text::tr("Lesson: the Textbook Search"), Workspace::Mode::Lesson)
        .keys("F7")
        .icon(icon("lesson"))
        .label(Text::tr("Lesson"));
    actions.add(menu, "showParting", Text::tr("Go to Where They Part"), [&] { workspace.lesson.showParting(); })
        .keys("W")
        .enabledWhen([&] { return workspace.lesson.run() && workspace.lesson.run()->comparison().firstDifference; });
}

} // namespace tiltbox::gui
