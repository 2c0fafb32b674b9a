// How a teacher has left a board: its tab, view, algorithms and step. It is saved as the board's `scene`.
#pragma once

#include "formats/collection.h"
#include "gui/model/tab_id.h"

namespace tiltbox::gui {

struct LectureScene {
    TabId tab = TabId::Search;
    SearchView view = SearchView::Heatmap;
    /// By ID, as `LessonSetup::ofIds` takes them.
    QString algorithm;
    QString comparison;
    /// Where the timeline stands for the question, and where it plays to for the answer: by default, to its end.
    int step = 0;
    std::optional<int> answerStep;
    /// Line by line.
    bool showsGraph = false;

    bool operator==(const LectureScene&) const = default;
    /// Nothing if the board has none. A value that is missing or unknown gets its default.
    static std::optional<LectureScene> of(const Details& details);
    QJsonObject toJson() const;
};

} // namespace tiltbox::gui
