#include "gui/transfer/film.h"

#include "gui/base/words.h"
#include "gui/model/playback/timeline.h"
#include "gui/model/search/lesson_panes.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/render/gif_writer.h"
#include "learn/internal/plain_maze.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

constexpr int kMaxFrames = 1000;
constexpr int kPauseCentiseconds = 120;

} // namespace

void Film::stage(const LectureScene& scene, const CancelCheck& cancelled) {
    const Board& board = answer.board;
    const bool isByLine = scene.view == SearchView::LineByLine;
    showsSearch = scene.tab == TabId::Search;
    showsRoute = scene.tab == TabId::Design;
    showsEveryWalk = false;
    mode = showsSearch ? HeatMode::Frontier : HeatMode::Off;
    style.view =
        showsSearch && (isByLine ? scene.showsGraph : scene.view == SearchView::Graph) ? View::Graph : View::Board;
    pace = isByLine ? Pace::ByLine : Pace::ByState;
    sceneStep = scene.step;
    const LessonSetup setup = LessonSetup::ofIds(board, scene.algorithm, scene.comparison);
    const bool isLesson = showsSearch && learn::isSearchable(board) && (isByLine || !setup.isUsual());
    lesson = isLesson ? std::make_shared<const LessonRun>(setup, usualJudge(board.kind()), cancelled) : nullptr;
}

void Film::prepare(const CancelCheck& cancelled) {
    const Board& board = answer.board;
    if (lesson || answer.result.status == Status::Invalid)
        return;
    const learn::Method byDepth = learn::RecordedSearch::methodByDepth(board);
    if (style.view != View::Board) {
        graph = std::make_shared<const learn::StateGraph>(
            learn::StateGraph::of(board, answer.result.bestPath(), byDepth, maxGraphStates, cancelled));
        lostStates = lostStatesOf(*graph, cancelled);
    }
    if (mode == HeatMode::Frontier) {
        frontier = learn::Frontier::of(
            board, showsEveryWalk && board.count(Piece::Box) == 1 ? learn::Method() : byDepth, cancelled);
        if (!frontier->search().hasEnded())
            frontier.reset();
    }
}

bool Film::stepsByCost() const {
    return frontier && puzzleOf(answer.board).hasWalks() && !frontier->search().method().stepsByPushes;
}

int Film::stepCount() const {
    if (lesson)
        return lesson->length(pace);
    if (!isOfSearch())
        return answer.solution ? answer.solution->path().length() : 0;
    std::size_t steps = answer.result.layers.size();
    if (frontier)
        steps = stepsByCost() ? frontier->costs().size() : frontier->layers().size();
    else if (graph && mode == HeatMode::Off)
        steps = std::max(steps, graph->columns().size());
    return std::max(0, static_cast<int>(steps) - 1);
}

double Film::stepsPerSecond() const {
    // A walk spreads by one cell a step, which the eye follows more easily than a whole new depth.
    constexpr double kCostsPerSecond = 4;
    if (lesson)
        return lesson->steps(pace).perSecond;
    if (isOfSearch())
        return std::max(stepsByCost() ? kCostsPerSecond : 0, Timeline::Steps::ofDepths(stepCount()).perSecond);
    return 100.0 / lookOf(answer.board.kind()).timing.centisecondsPerMove;
}

Cost Film::costAt(std::optional<int> step) const {
    if (!step)
        return frontier ? frontier->costs().back()
                        : Cost{std::max(0, static_cast<int>(answer.result.layers.size()) - 1)};
    if (!isOfSearch())
        return answer.solution ? answer.solution->path().costAfter(*step) : Cost();
    return stepsByCost() ? frontier->costs()[*step] : Cost{*step, *step};
}

std::vector<Scene> Film::boardsAt(std::optional<double> time) const {
    const std::optional<int> step = time ? std::optional(qCeil(*time)) : std::nullopt;
    const Cost cost = costAt(step);
    Scene start = sceneOf(answer.board);
    if (showsDeadSquares)
        start.deadSquares = puzzleOf(answer.board).deadSquares(answer.board);
    if (answer.reason && !time)
        start.faults = answer.reason->cells;
    if (showsRoute && answer.solution)
        return {answer.solution->sceneAt(std::move(start), time.value_or(0))};
    if (time > 0 && !isOfSearch()) {
        const Route& route = *answer.solution;
        start.sprites = spritesAt(route.path(), *time);
        start.route = linesOfMoves(route.path(), route.legs()[route.legAfter(*step - 1)].begin, *step);
    }

    if (omissions.heat)
        return {start};
    if (mode != HeatMode::Frontier || (!frontier && !answer.result.trace)) {
        start.heat = mode == HeatMode::WhatIf
                         ? whatIf
                         : searchHeat(answer.board, answer.result, mode,
                                      piece.value_or(puzzleOf(answer.board).movers().front()), cost.depth);
        return {start};
    }
    Heatmaps heatmaps;
    if (stepsByCost())
        heatmaps = heatmapsOfCost(start, *frontier, cost);
    else if (frontier)
        heatmaps =
            heatmapsOf(start, *frontier, {std::min(cost.depth, frontier->costs().back().depth), {}, style.origin});
    else
        heatmaps = heatmapsOf(start, *answer.result.trace, {cost.depth});
    std::vector<Scene> maps(heatmaps.maps.begin(), heatmaps.maps.end());
    std::erase_if(maps, [this](const Scene& map) { return piece && map.title.piece != piece; });
    // A solution cannot be followed with some of its pieces missing.
    for (Scene& map : maps)
        if (!isOfSearch() && (time || piece))
            map.sprites = start.sprites;
    return maps;
}

QString Film::captionAt(std::optional<int> step) const {
    const PuzzleKind kind = answer.board.kind();
    QStringList parts{answerInWords(answer)};
    if (step && !isOfSearch())
        parts << Text::tr("Step %1 of %2").arg(*step).arg(stepCount());
    else if (step)
        parts << (stepsByCost() ? Text::tr("After %1").arg(describe(kind, costAt(step)))
                                : afterDepthInWords(kind, *step));
    if (graph)
        parts << stateCountInWords(graph->nodes().size()) + u' ' + describeExtent(*graph);
    return parts.join(" · ");
}

Picture Film::pictureAt(std::optional<double> time) const {
    Picture picture = style;
    if (!time && sceneStep)
        time = std::min(*sceneStep, stepCount());
    const std::optional<int> step = time ? std::optional(qCeil(*time)) : std::nullopt;
    if (lesson) {
        const std::optional<learn::Difference>& difference = lesson->comparison().firstDifference;
        const int striking = pace == Pace::ByLine && difference ? difference->step : stepCount();
        addLesson(picture, *lesson, {pace, step.value_or(striking), style.origin});
        return without(std::move(picture), omissions);
    }

    picture.caption = captionAt(step);
    Pane& pane = picture.panes.emplace_back(Pane{boardsAt(time), {graph}});
    if (graph) {
        pane.graph.route = graph->edgesAlong(answer.result.bestPath());
        pane.graph.isLost = lostStates;
        pane.graph.column = step ? std::optional(costAt(step).depth) : std::nullopt;
        pane.graph.current = pane.graph.nodeOnRoute(pane.graph.column.value_or(0));
    }
    return without(std::move(picture), omissions);
}

Picture Film::strip() const {
    Picture picture = pictureAt(std::nullopt);
    picture.strip = answer.solution;
    return picture;
}

std::vector<double> Film::frameMoments() const {
    const int steps = stepCount();
    const Timing& timing = lookOf(answer.board.kind()).timing;
    const bool piecesMove = !lesson && style.view != View::Graph && !isOfSearch();
    const int smoothest = piecesMove ? timing.framesPerMove : 1;
    const int framesPerStep = std::clamp(kMaxFrames / 3 / std::max(1, steps), 1, smoothest);
    // Frames with two panes or a graph are several times as large.
    const int stride = steps / (lesson || graph ? kMaxFrames / 5 : kMaxFrames) + 1;
    std::vector<double> moments;
    for (int frame = 0; frame < steps * framesPerStep; frame += stride)
        moments.push_back(static_cast<double>(frame) / framesPerStep);
    moments.push_back(steps);
    return moments;
}

QByteArray renderGif(const Film& film, const CancelCheck& cancelled) {
    const std::vector<double> moments = film.frameMoments();
    const double centisecondsPerStep = 100 / film.stepsPerSecond();
    GifWriter gif;
    for (std::size_t frame = 0; frame < moments.size() && !isCancelled(cancelled); ++frame) {
        const bool isAtAnEnd = frame == 0 || frame + 1 == moments.size();
        const int delay = isAtAnEnd
                              ? kPauseCentiseconds
                              : std::clamp(qRound(centisecondsPerStep * (moments[frame] - moments[frame - 1])), 3, 100);
        gif.addFrame(renderImage(film.pictureAt(moments[frame]), 1), delay);
    }
    return gif.finish();
}

} // namespace tiltbox::gui
