#include "gui/views/play/position_menu.h"

#include "formats/formats.h"
#include "formats/path_text.h"
#include "gui/base/words.h"
#include "messages/messages.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace tiltbox::gui {
namespace {

Board positionOfGame(const Workspace& workspace) {
    return withState(workspace.document.board(), workspace.game.state());
}

Path movesOfGame(const Workspace& workspace) {
    const std::span<const Move> moves = workspace.game.record().movesMade();
    return {moves.begin(), moves.end()};
}

// Boxes go in the forms that other Sokoban programs read.
void copyPosition(Workspace& workspace) {
    const Collection position{.levels = {{positionOfGame(workspace)}}};
    const bool hasSokobanText = factsOf(workspace.document.board()).hasSokobanText;
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(hasSokobanText ? writeSokobanText(position) : writeJudgeText(position)));
    emit workspace.remarked(Text::tr("Copied the position"));
}

void copyMoves(Workspace& workspace) {
    const Board& board = workspace.document.board();
    const Path moves = movesOfGame(workspace);
    QGuiApplication::clipboard()->setText(
        factsOf(board).hasSokobanText ? writeLurd(moves) : QString::fromStdString(puzzleOf(board).lettersOf(moves)));
    emit workspace.remarked(Text::tr("Copied your moves"));
}

void showInDesign(Workspace& workspace, const Path& moves) {
    workspace.keptPaths.keep({Text::tr("My game"), moves});
    workspace.pathCheck.takeKept(workspace.keptPaths.indexOf(moves));
    workspace.openTab(TabId::Design);
    workspace.playback.showOwnPath();
}

} // namespace

void addPositionMenu(const Tab::Context& context) {
    Workspace& workspace = context.workspace;
    GameSession& game = workspace.game;
    ActionSet& actions = context.actions;
    const auto hasGame = [&game] { return game.played() != nullptr; };
    const auto hasMoved = [&game] { return game.record().position() > 0; };
    QMenu* menu = actions.addMenu(nullptr, "position", Text::tr("More"));
    actions.add(menu, "copyPosition", Text::tr("Copy the Position"), [&workspace] { copyPosition(workspace); })
        .enabledWhen(hasGame);
    actions.add(menu, "copyMoves", Text::tr("Copy My Moves"), [&workspace] { copyMoves(workspace); })
        .enabledWhen(hasMoved);
    const auto addAsBoard = [&workspace, &importer = context.importer] {
        const QString title = Text::tr("%1, after %2")
                                  .arg(workspace.document.current().name(),
                                       describe(workspace.document.board().kind(), workspace.game.cost()));
        importer.addLevels({{positionOfGame(workspace), {title}}}, Text::tr("Add Board"));
    };
    actions.add(menu, "positionAsBoard", Text::tr("Make the Position a New Board"), addAsBoard)
        .enabledWhen([&game, hasMoved] { return hasMoved() && !game.isOver(); });
    menu->addSeparator();
    actions
        .add(menu, "keepMoves", Text::tr("Keep My Moves with the Board"),
             [&workspace] { showInDesign(workspace, movesOfGame(workspace)); })
        .enabledWhen(hasMoved);
    actions
        .add(menu, "replayBest", Text::tr("Go Back to My Best Game"),
             [&game] { game.startWith(Path(game.record().best().value_or(Path())), false); })
        .enabledWhen([&game] { return game.record().best().has_value(); });
    actions.add(menu, "earlierGame", Text::tr("Bring Back an Earlier Game"), [&game] { game.bringBackEarlierGame(); })
        .enabledWhen([&game] { return game.record().hasEarlierGame(); });
}

} // namespace tiltbox::gui
