// An answer as a series of pictures: its solution move by move, its search step by step, or a lesson.
#pragma once

#include "gui/model/answers/answer.h"
#include "gui/model/lecture/lecture_scene.h"
#include "gui/model/search/lesson_run.h"
#include "gui/render/heatmaps.h"
#include "gui/render/picture.h"

namespace tiltbox::gui {

struct Film {
    Answer answer;
    /// The title, theme and view of every frame.
    Picture style;

    HeatMode mode = HeatMode::Off;
    bool showsRoute = true;
    /// Whose heat. With none, the frontier has a map for each piece, and the other modes are of the first.
    std::optional<Piece> piece;
    /// A board with no solution shows its search in any case, if there is anything to show it with.
    bool showsSearch = false;
    /// Whether the frontier of one box goes move by move, and not push by push.
    bool showsEveryWalk = false;
    bool showsDeadSquares = false;
    int maxGraphStates = learn::StateGraph::kMaxStates;
    Omissions omissions;
    /// For `HeatMode::WhatIf`.
    std::shared_ptr<const Heat> whatIf;
    /// If there is one, the pictures are of it.
    std::shared_ptr<const LessonRun> lesson;
    Pace pace = Pace::ByLine;
    /// For a still picture that is asked for at no time.
    std::optional<int> sceneStep;
    // `prepare` makes these, where they are needed. There is no frontier if the plain search is too large.
    std::shared_ptr<const learn::Frontier> frontier;
    std::shared_ptr<const learn::StateGraph> graph;
    std::vector<bool> lostStates;

    /// Makes it a film of that scene of the answer's board.
    void stage(const LectureScene& scene, const CancelCheck& cancelled = {});
    /// Makes the searches that the pictures need beside the answer.
    void prepare(const CancelCheck& cancelled = {});
    bool isOfSearch() const { return showsSearch || (!answer.solution && !showsRoute); }
    int stepCount() const;
    double stepsPerSecond() const;
    /// That time of playback. With none: the start, with the whole search; of a lesson, its first difference or its
    /// end.
    Picture pictureAt(std::optional<double> time) const;
    /// The whole solution as a strip of steps; or the board at its start, if it has no solution.
    Picture strip() const;
    /// The moments that an animation shows. Every step is one of them, unless there are very many.
    std::vector<double> frameMoments() const;

private:
    bool stepsByCost() const;
    /// What the search has spent by that step.
    Cost costAt(std::optional<int> step) const;
    std::vector<Scene> boardsAt(std::optional<double> time) const;
    QString captionAt(std::optional<int> step) const;
};

/// An animation that loops. Gives nothing useful if it is cancelled.
QByteArray renderGif(const Film& film, const CancelCheck& cancelled = {});

} // namespace tiltbox::gui
