// The real window at 1280 x 820, drawn off screen.
#include "design/random_board.h"
#include "gui/views/search/graph_view.h"
#include "gui/window/application.h"
#include "puzzle/puzzle.h"

#include <QApplication>
#include <QScrollBar>

#include <benchmark/benchmark.h>

namespace tiltbox::bench {
namespace {

void waitUntilShown(gui::Workspace& workspace) {
    while (workspace.solver.isRunning() || workspace.graph.isWorking() || workspace.heatmaps.isWorking())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // The views hear of the answer in one round of events, and are painted in the next.
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
}

void openMazes(gui::Application& application, int side, int count) {
    Random random(2);
    Collection collection;
    while (std::ssize(collection.levels) < count)
        if (Board board = randomClassicBoard(random, PuzzleKind::Boxes, side, side, 15);
            count > 1 || solve(board).cost.depth > side / 2)
            collection.levels.push_back({std::move(board)});
    application.window().resize(1280, 820);
    application.workspace().document.reset(std::move(collection));
    waitUntilShown(application.workspace());
}

void toggleWall(benchmark::State& state, gui::Workspace& workspace, Position cell) {
    for ([[maybe_unused]] const auto iteration : state) {
        workspace.editor.press(cell, workspace.document.board().at(cell).isWall());
        workspace.editor.release();
        waitUntilShown(workspace);
    }
}

/// From a click until the whole window has been painted with the new answer. The argument is the tab: Design or Search.
void editToAnswer20(benchmark::State& state) {
    gui::Application application;
    openMazes(application, 20, 1);
    gui::Workspace& workspace = application.workspace();
    workspace.openTab(static_cast<gui::TabId>(state.range(0)));
    toggleWall(state, workspace, workspace.document.board().find(Piece::Wall)[20]);
}

/// The same in Search, on the judge's maze with the most states: an open room that is crossed from corner to corner.
void editToHeatmapOfOpenRoom20(benchmark::State& state) {
    gui::Application application;
    gui::Workspace& workspace = application.workspace();
    Board room(PuzzleKind::Boxes, 20, 20);
    room.set({0, 0}, Cell(Piece::Player));
    room.set({1, 1}, Cell(Piece::Box));
    room.set({19, 19}, Cell(Piece::Target));
    application.window().resize(1280, 820);
    workspace.document.reset({.levels = {{room}}});
    workspace.openSearch(gui::SearchView::Heatmap);
    toggleWall(state, workspace, {10, 10});
}

/// Both heatmaps. The argument is the zoom from fitted.
void repaint250WithHeat(benchmark::State& state) {
    gui::Application application;
    openMazes(application, kMaxSide, 1);
    application.workspace().openSearch(gui::SearchView::Heatmap);
    waitUntilShown(application.workspace());
    gui::Tab& tab = application.window().tab();
    tab.timeline().seek(tab.timeline().length());
    waitUntilShown(application.workspace());
    tab.views().front()->zoomBy(static_cast<double>(state.range(0)));
    for ([[maybe_unused]] const auto iteration : state)
        for (gui::ZoomableView* map : tab.views())
            map->repaint();
}

/// A step of the search, until the whole window has been painted with it.
void frontierStep20(benchmark::State& state) {
    gui::Application application;
    openMazes(application, 20, 1);
    application.workspace().openSearch(gui::SearchView::Heatmap);
    waitUntilShown(application.workspace());
    gui::Timeline& timeline = application.workspace().heatmaps.timeline;
    for ([[maybe_unused]] const auto iteration : state) {
        timeline.seek(timeline.position() % timeline.length() + 1);
        waitUntilShown(application.workspace());
    }
    state.counters["steps"] = timeline.length();
}

/// An open room whose whole graph has thousands of states. The argument is the size of a state in pixels, or 0 to fit
/// them all.
void repaintLargeGraph(benchmark::State& state) {
    gui::Application application;
    gui::Workspace& workspace = application.workspace();
    Board room(PuzzleKind::Boxes, 40, 40);
    room.set({0, 0}, Cell(Piece::Player));
    room.set({1, 1}, Cell(Piece::Box));
    room.set({38, 38}, Cell(Piece::Target));
    application.window().resize(1280, 820);
    workspace.document.reset({.levels = {{room}}});
    workspace.graph.setShowsManyStates(true);
    workspace.openSearch(gui::SearchView::Graph);
    waitUntilShown(workspace);
    auto* view = application.window().findChild<gui::GraphView*>("graphView");
    view->fit();
    if (state.range(0) > 0)
        view->zoomBy(static_cast<double>(state.range(0)) / view->viewport()->size());
    for ([[maybe_unused]] const auto iteration : state)
        view->repaint();
    state.counters["states"] = static_cast<double>(workspace.graph.current()->nodes().size());
}

/// Every frame is a page of thumbnails that are not in the cache.
void scroll10000Boards(benchmark::State& state) {
    gui::Application application;
    openMazes(application, 20, 10'000);
    const auto* list = application.window().findChild<gui::BoardList*>();
    QScrollBar* bar = list->verticalScrollBar();
    for ([[maybe_unused]] const auto iteration : state) {
        bar->setValue((bar->value() + bar->pageStep()) % bar->maximum());
        list->viewport()->repaint();
    }
}

BENCHMARK(editToAnswer20)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(editToHeatmapOfOpenRoom20)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(repaint250WithHeat)->Arg(1)->Arg(4)->Arg(11)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(frontierStep20)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(repaintLargeGraph)->Arg(0)->Arg(12)->Arg(23)->Arg(48)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(scroll10000Boards)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace tiltbox::bench
