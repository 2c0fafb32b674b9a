// The search line by line, alone or beside one with a mistake: for each its board or graph, its step and its queue.
#pragma once

#include "gui/transfer/importer.h"
#include "gui/views/search/graph_view.h"
#include "gui/views/search/lesson_panel.h"
#include "gui/views/search/queue_view.h"
#include "gui/views/search/search_page.h"

namespace tiltbox::gui {

class LessonPage final : public SearchPage {
    Q_OBJECT

public:
    LessonPage(Workspace& workspace, const ActionSet& actions, Importer& importer);

    Timeline& timeline() const override { return m_lesson.timeline; }
    void setWanted(bool wanted) override { m_lesson.setWanted(wanted); }
    void refresh(TimelineBar& timelineBar) override;
    EditorView* editorView() const override;
    int leap(bool isNext) const override;
    void fill(Picture& picture) const override;
    void fill(Film& film) const override;

private:
    /// One search. The two share the rows of a grid, so that their boards are always of one size.
    struct Side {
        QLabel* heading;
        QLabel* outcome;
        EditorView* board;
        GraphView* graph;
        QLabel* sentence;
        QueueView* queue;
    };

    Side makeSide(int side);
    void refreshSide(int side);
    bool showsGraph() const { return m_lesson.showsGraph() && m_lesson.run(); }

    Lesson& m_lesson;
    QGridLayout* m_grid = new QGridLayout;
    std::array<Side, 2> m_sides;
    QWidget* m_exampleBar = new QFrame;
    LessonPanel* m_lessonPanel;
};

} // namespace tiltbox::gui
