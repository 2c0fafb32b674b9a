// A lesson at one moment, as the window and a picture both show it.
#pragma once

#include "gui/model/search/lesson_run.h"
#include "gui/render/picture.h"

namespace tiltbox::gui {

struct LessonQuery {
    Pace pace = Pace::ByLine;
    int position = 0;
    /// The number of the first row and column.
    int origin = 1;
    bool hidesAnswers = false;
    /// Of a search that is alone, state by state: the other piece's map is narrowed to the states that have this.
    std::optional<Token> focus;
    std::size_t maxQueueRows = Picture::kQueueRows;
};

/// One for each search.
std::vector<Pane> panesOf(const LessonRun& run, const LessonQuery& query);
/// The colours and the numbers of all their boards, as a heat with no cells.
std::shared_ptr<const Heat> legendOf(const LessonRun& run, Pace pace);
/// "Step 3 of 40" or "State 12 of 80"
QString positionInWords(const LessonRun& run, const LessonQuery& query);
/// Adds the panes, the caption, the pseudocode and the conclusion.
void addLesson(Picture& picture, const LessonRun& run, const LessonQuery& query);
/// The path that a search has found. Nothing if there is none, or if its rules were not the real ones.
std::optional<Scene> pathSceneOf(const learn::RecordedSearch& search);

} // namespace tiltbox::gui
