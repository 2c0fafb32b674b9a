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

    PlayTest(Document& document, LiveSolver& solver, KeptPaths& keptPaths, Timeline& timeline);

    void restart();
    void end();
    void move(Direction direction);
    /// False if nothing moves.
    bool moveTowards(Position cell);
    /// False unless there is a box on the cell. Dropping it elsewhere pushes it there.
    bool grab(Position cell);
    void dragTo(Position cell);
    /// Ends the drag, and gives it.
    std::optional<Drag> release();
    void pushBox(const Drag& drag);
    void undo();
    void askForHint();

    /// Only while a play-test is on.
    const PlayedPath& played() const { return *m_played; }
    Cost cost() const;
    bool isOver() const { return m_played->isWon() || m_played->fault(); }
    const std::optional<Drag>& drag() const { return m_drag; }
    /// What is known so far of the position that has been reached. Null at first, and once the game is over.
    const Answer* outlook() const;
    /// Once asked for and known.
    std::optional<Move> hint() const;

signals:
    void changed();
    void refused(const QString& reason);
    void failed(const tiltbox::Problem& problem);

private:
    void play(const Path& moves);
    void setPath(Path path);
    void lookAhead();

    Document& m_document;
    LiveSolver& m_solver;
    KeptPaths& m_keptPaths;
    Timeline& m_timeline;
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
