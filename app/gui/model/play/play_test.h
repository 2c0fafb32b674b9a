// Playing the open board by hand. It never changes the board, and a win is kept with it.
#pragma once

#include "gui/model/playback/timeline.h"

#include "gui/model/answers/kept_paths.h"

namespace tiltbox::gui {

class PlayTest : public QObject {
    Q_OBJECT

public:
    struct Drag {
        Position from;
        Position to;
    };

    PlayTest(Document& document, LiveSolver& solver, KeptPaths& keptPaths);

    /// A game begins when it is first wanted, and lasts until the board changes.
    void setWanted(bool wanted);
    void restart();
    void move(Direction direction);
    /// On a box it begins a drag, whose drop pushes the box there. Elsewhere it moves towards the cell.
    void press(Position cell);
    void dragTo(Position cell);
    void release();
    void cancelDrag();
    bool canUndo() const { return !m_undoLengths.empty(); }
    void undo();
    void askForHint();

    /// Null while the board is unfinished. Then there is no game, and the rest must not be asked.
    const PlayedPath* played() const { return m_played.get(); }
    Cost cost() const;
    bool isOver() const { return m_played->isWon() || m_played->fault(); }
    const std::optional<Drag>& drag() const { return m_drag; }
    /// What is known so far of the position that has been reached. Null at first, and once the game is over.
    const Answer* outlook() const;
    /// Once asked for and known.
    std::optional<Move> hint() const;
    /// After a win: the index of the next board that can be played, if there is one.
    std::optional<int> nextBoard() const;

    Timeline timeline;

signals:
    void changed();
    void refused(const QString& reason);
    void failed(const tiltbox::Problem& problem);

private:
    void followBoard();
    void moveTowards(Position cell);
    void pushBox(const Drag& drag);
    void play(const Path& moves);
    void setPath(Path path);
    void lookAhead();

    Document& m_document;
    LiveSolver& m_solver;
    KeptPaths& m_keptPaths;
    bool m_isWanted = false;
    Path m_path;
    /// How long the path was before each key press or click.
    std::vector<std::size_t> m_undoLengths;
    std::shared_ptr<const PlayedPath> m_played;
    /// At the start the board's own answer is the outlook, unless its search has ended without one.
    bool m_followsSolver = false;
    std::shared_ptr<const Answer> m_outlook;
    /// The last way to win that was known, from the start.
    Path m_winningLine;
    bool m_wantsHint = false;
    std::optional<Drag> m_drag;
    Job m_job;
    Job m_pushJob;
};

} // namespace tiltbox::gui
