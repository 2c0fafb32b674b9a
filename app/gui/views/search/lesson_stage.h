// A lesson's boards or graphs in two columns, with their words. The columns hold two searches; or one search's two
// maps; or its board and its queue.
#pragma once

#include "gui/views/common/editor_view.h"
#include "gui/views/search/graph_view.h"
#include "gui/views/search/queue_view.h"

namespace tiltbox::gui {

class LessonStage : public QWidget {
    Q_OBJECT

public:
    explicit LessonStage(Workspace& workspace);

    void showPanes(const std::vector<Pane>& panes, bool asGraphs);
    /// While an edit is being searched: the board as it is now, under the heat that is there, so nothing flickers.
    void showEdited(const Board& board);
    void setEditable(bool editable);
    EditorView& board(int column) const { return *m_columns[column].board; }

signals:
    /// A board that cannot be painted has been pressed.
    void blocked();
    /// The step at which the clicked state was queued.
    void stateClicked(const tiltbox::learn::RecordedSearch* search, int step);
    void pointerMoved();

private:
    /// The two share the rows of a grid, so that their boards are always of one size.
    struct Column {
        QLabel* heading;
        QLabel* outcome;
        EditorView* board;
        GraphView* graph;
        QLabel* sentence;
        QueueView* queue;
    };

    Column makeColumnOfSide(int side);
    void showWords(const Column& column, const PaneWords& words, bool isAlone);
    void placeFirstQueue(bool isBeside);

    Workspace& m_workspace;
    QGridLayout* m_grid = new QGridLayout(this);
    std::array<Column, 2> m_columns;
    bool m_isQueueBeside = false;
};

} // namespace tiltbox::gui
