#include "gui/transfer/film.h"

#include "gui/base/words.h"
#include "gui/model/playback/pace.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/render/crowd.h"
#include "gui/render/gif_writer.h"

namespace tiltbox::gui {
namespace {

constexpr int kMaxFrames = 1000;
constexpr int kPauseCentiseconds = 120;

} // namespace

QString captionOf(const Answer& answer, const std::optional<Moment>& moment, int stepCount,
                  const learn::StateGraph* graph) {
    QStringList parts{answerInWords(answer)};
    if (moment)
        parts << (moment->path ? Text::tr("Step %1 of %2").arg(moment->step).arg(stepCount)
                               : searchStepInWords(moment->step, stepCount, moment->frontier));
    if (graph)
        parts << describeGraph(*graph);
    return parts.join(" · ");
}

void Film::prepare(const CancelCheck& cancelled) {
    if (lesson)
        return;
    if (style.view != View::Board && answer.result.status != Status::Invalid)
        graph = std::make_shared<const learn::StateGraph>(learn::StateGraph::of(
            answer.board, answer.result.bestPath(), {}, learn::StateGraph::kMaxStates, cancelled));
    if (mode == HeatMode::Frontier && answer.result.isProved())
        frontier = learn::Frontier::of(answer.board, cancelled);
}

double Film::stepsPerSecond() const {
    if (lesson)
        return kLessonStepsPerSecond;
    return isOfSearch() ? searchStepsPerSecond(stepCount(), frontier.get())
                        : 100.0 / lookOf(answer.board.kind()).timing.centisecondsPerMove;
}

int Film::stepCount() const {
    if (lesson)
        return lesson->stepCount();
    return isOfSearch() ? searchStepCount(answer.result, frontier.get()) : answer.solution->length();
}

Picture Film::pictureAt(std::optional<double> time) const {
    Picture picture = style;
    picture.panes.clear();
    if (lesson) {
        const auto step = static_cast<int>(time.value_or(0));
        picture.caption = lesson->captionAt(step, style.origin);
        for (int side = 0; side < lesson->sideCount(); ++side)
            picture.panes.push_back(lesson->paneAt(side, step, style.origin));
        return without(std::move(picture), omissions);
    }

    const Moment moment{.path = isOfSearch() ? nullptr : answer.solution.get(),
                        .step = static_cast<int>(std::ceil(time.value_or(0))),
                        .time = time.value_or(0),
                        .frontier = frontier.get()};
    Scene scene = sceneOf(answer.board);
    scene.deadSquares = deadSquares;
    if (answer.reason && !time)
        scene.faults = answer.reason->cells;
    if (frontier)
        scene.heat = frontierHeat(frontier, time ? moment.cost() : frontier->costs().back());
    else if (mode == HeatMode::WhatIf)
        scene.heat = whatIf;
    else
        scene.heat =
            searchHeat(answer.board, answer.result, mode, piece, time ? std::optional(moment.depth()) : std::nullopt);
    const std::optional<Moment> unlessAtRest = time ? std::optional(moment) : std::nullopt;
    picture.caption = captionOf(answer, unlessAtRest, stepCount(), graph.get());
    picture.panes.push_back({sceneAt(std::move(scene), moment),
                             graph ? graphSceneAt(graph, answer.solution.get(), unlessAtRest) : GraphScene()});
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
    const bool piecesMove = !lesson && style.view != View::Graph && (!isOfSearch() || (frontier && timing.rolls));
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
