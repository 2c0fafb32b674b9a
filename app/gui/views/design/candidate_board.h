// A board that Generate or Make Harder offers. It can be played, or its solution watched, before it is kept.
#pragma once

#include "gui/base/job.h"
#include "gui/base/widgets.h"
#include "gui/model/playback/timeline.h"
#include "gui/render/route.h"
#include "gui/render/viewport.h"

namespace tiltbox::gui {

class CandidateBoard final : public QWidget {
    Q_OBJECT

public:
    CandidateBoard();

    /// Null for none. The board that it has already keeps its game.
    void setBoard(const Board* board);
    void restart();
    void showSolution();
    /// How to play, or how the game stands.
    QString standing() const;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Viewport viewport() const;
    void play(const Path& moves);
    void undo();
    /// Shows the line of moves, standing after `position` of them.
    void load(const Path& moves, int position);

    std::optional<Route> m_line;
    bool m_showsSolution = false;
    Timeline m_timeline;
    Job m_solving;
};

} // namespace tiltbox::gui
