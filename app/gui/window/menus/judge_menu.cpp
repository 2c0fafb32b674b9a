#include "gui/views/code/check_dialog.h"
#include "gui/views/code/grade_dialog.h"
#include "gui/views/code/problem_dialog.h"
#include "gui/views/code/tools_dialog.h"
#include "gui/views/export/package_dialog.h"
#include "gui/window/menus/menus.h"

namespace tiltbox::gui {
namespace {

void addSettersActions(const Shell& shell, QMenu* menu) {
    shell.actions.add(menu, "ownProblem", Text::tr("Your &Own Problem…"),
                      [&shell] { ProblemDialog(&shell.window, shell.workspace).exec(); });
    shell.actions.add(menu, "exportPackage", Text::tr("&Export a Problem Package…"), [&shell] {
        auto* dialog = shell.window.findChild<PackageDialog*>();
        (dialog ? dialog : new PackageDialog(&shell.window, shell.workspace))->run();
    });
}

void addJudges(const Shell& shell, QMenu* menu) {
    Workspace& workspace = shell.workspace;
    JudgeChoice& judges = workspace.judges;
    for (const Judge& judge : allJudges())
        shell.actions.add(menu, QStringLiteral("judge") + judge.id, judgeName(judge), [&] { judges.choose(judge); })
            .checkedWhen([&] { return &workspace.judge() == &judge; })
            .enabledWhen([&] { return workspace.document.board().kind() == judge.puzzle; });
    shell.actions.add(menu, "judgeOwn", Text::tr("Your Own Problem"), [&] { judges.choose(*judges.own()); })
        .checkedWhen([&] { return &workspace.judge() == judges.own(); })
        .enabledWhen([&] { return judges.own() && workspace.document.board().kind() == judges.own()->puzzle; })
        .updatedBy([&](QAction& action) {
            action.setVisible(judges.own() != nullptr);
            if (judges.own())
                action.setText(judgeName(*judges.own()).replace("&", "&&"));
        });
}

} // namespace

void addJudgeMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Text::tr("&Judge"));
    addJudges(shell, menu->addMenu(Text::tr("&Which Judge")));
    shell.actions.add(menu, "grade", Text::tr("&Grade a Class…"), [&shell] {
        // It is kept when closed, with its order of rows.
        auto* dialog = shell.window.findChild<GradeDialog*>();
        if (!dialog)
            dialog = new GradeDialog(&shell.window, shell.workspace);
        shell.workspace.grading.setShown(true);
        dialog->show();
        dialog->raise();
        dialog->activateWindow();
    });
    shell.actions
        .add(menu, "checkOutput", Text::tr("&Check an Input and Output…"),
             [&shell] { CheckDialog(&shell.window, shell.workspace).exec(); })
        .keys("F8");
    shell.actions.add(menu, "compilers", Text::tr("Com&pilers…"), [&shell] {
        ProgramTest& test = shell.workspace.programTest;
        if (askForTools(&shell.window, shell.workspace.preferences) && test.lacksATool())
            test.test();
    });
    menu->addSeparator();
    addSettersActions(shell, menu);
}

} // namespace tiltbox::gui
