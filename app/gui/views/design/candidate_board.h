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
    /// The cells that differ from this board are outlined, until a move is made.
    void compareWith(const Board& original) { m_original = original; }
    /// Only while it has a board.
    Scene scene() const;
    void restart();
    void showSolution();
    /// How to play, or how the game stands.
    QString standing() const;
    QSize sizeHint() const override { return {360, 360}; }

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

    std::optional<Board> m_original;
    std::optional<Route> m_line;
    bool m_showsSolution = false;
    Timeline m_timeline;
    Job m_solving;
};

} // namespace tiltbox::gui
