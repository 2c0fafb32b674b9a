// An answer as a series of pictures: its solution move by move, its search step by step, or a lesson.
#pragma once

#include "gui/model/answers/answer.h"
#include "gui/model/search/lesson_run.h"
#include "gui/render/picture.h"

namespace tiltbox::gui {

struct Film {
    Answer answer;
    /// The title, theme and view of every frame.
    Picture style;
    HeatMode mode = HeatMode::Distance;
    Piece piece = Piece::Red;
    /// A board with no solution shows its search in any case.
    bool showsSearch = false;
    /// For `HeatMode::WhatIf`.
    std::shared_ptr<const Heat> whatIf;
    /// For `HeatMode::Frontier`, if the board has one; `prepare` finds it.
    std::shared_ptr<const learn::Frontier> frontier;
    /// For a view with a graph; `prepare` makes it.
    std::shared_ptr<const learn::StateGraph> graph;
    /// If there is one, the pictures are of it.
    std::shared_ptr<const LessonRun> lesson;
    std::vector<bool> deadSquares;
    Omissions omissions;

    /// Makes the searches that the pictures need beside the answer.
    void prepare(const CancelCheck& cancelled = {});
    bool isOfSearch() const { return showsSearch || !answer.solution; }
    int stepCount() const;
    double stepsPerSecond() const;
    /// As the window shows that time of playback, or the board at rest if there is none.
    Picture pictureAt(std::optional<double> time) const;
    /// The whole solution as a strip of steps; or the board at rest, if it has no solution.
    Picture strip() const;
    /// The moments that an animation shows. Every step is one of them, unless there are very many.
    std::vector<double> frameMoments() const;
};

/// "16 tilts", then the step if there is one, and what the graph holds if one is shown.
QString captionOf(const Answer& answer, const std::optional<Moment>& moment, int stepCount,
                  const learn::StateGraph* graph = nullptr);

/// An animation that loops. Gives nothing useful if it is cancelled.
QByteArray renderGif(const Film& film, const CancelCheck& cancelled = {});

} // namespace tiltbox::gui
