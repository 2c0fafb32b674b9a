// Playing the open board by hand. It changes neither the board nor the document: games are saved apart.
#pragma once

#include "gui/model/play/box_selection.h"
#include "gui/model/play/outlook.h"
#include "gui/model/play/saved_games.h"
#include "gui/model/playback/timeline.h"

namespace tiltbox::gui {

class GameSession : public QObject {
    Q_OBJECT

public:
    GameSession(Document& document, LiveSolver& solver, SavedGames& saved);

    /// The open board's game is loaded when it is wanted.
    void setWanted(bool wanted);
    bool isWanted() const { return m_isWanted; }
    bool isWorking() const { return m_pushJob.isRunning() || selection.isWorking(); }

    /// The game's whole line, with the moves that can be redone. Null while the board is unfinished. Then there is no
    /// game, and the rest must not be asked.
    const PlayedPath* played() const { return m_played.get(); }
    const GameRecord& record() const { return m_record; }
    /// Where the pieces are now.
    const State& state() const { return m_state; }
    Cost cost() const;
    bool isWon() const { return !m_record.canRedo() && m_played->isWon(); }
    bool isLost() const { return !m_record.canRedo() && m_played->fault(); }
    bool isOver() const { return isWon() || isLost(); }
    /// After a win: the index of the next board that can be played, if there is one.
    std::optional<int> nextBoard() const;

    void move(Direction direction);
    /// A click selects a box, pushes the selected one to that cell, or moves towards the cell.
    void press(Position cell);

    void undo();
    void redo();
    void restart() { startWith({}, false); }
    void bringBackEarlierGame();
    /// A new game from the end of these moves. If they are the solver's, a win does not count as the user's best.
    void startWith(const Path& moves, bool areAided);

    /// What is known so far of the present position. Null at first, and once the game is over.
    const Answer* outlook() const { return m_outlook.current(); }
    /// Asked again, it makes the hinted moves.
    void askForHint();
    /// Once asked for and known: the first leg of the outlook's solution.
    std::optional<Leg> hint() const;
    /// Plays the outlook's solution, as soon as there is one.
    void solveFromHere();
    /// Undoes push by push, or tilt by tilt, for as long as the search proves the position lost.
    void undoToWinnable();
    bool isHelpAwaited() const { return m_help != Help::None && !hint(); }
    /// The board's answer is a secret until it has been won or asked for.
    bool isAnswerShown() const { return m_isAnswerAsked || m_record.best(); }
    void showAnswer();

    /// Its position is the game's, so stepping back and on is undo and redo.
    Timeline timeline;
    BoxSelection selection;

signals:
    void changed();
    void remarked(const QString& text);
    void failed(const tiltbox::Problem& problem);

private:
    enum class Help : std::uint8_t { None, Hint, Solution, WayBack };

    void followBoard();
    void followTimeline();
    void followOutlook();
    void followWayBack();
    void letGoOfBox();
    void pushSelectedBox(Position to);
    void moveTowards(Position cell);
    void play(const Path& moves);
    /// Each takes up a change of the record: of its line, or of its position alone.
    void showLine(int from);
    void showPosition();

    Document& m_document;
    LiveSolver& m_solver;
    SavedGames& m_saved;
    bool m_isWanted = false;
    bool m_isAnswerAsked = false;
    GameRecord m_record;
    std::shared_ptr<const PlayedPath> m_played;
    State m_state;
    Outlook m_outlook;
    bool m_isOutlookDue = false;
    Help m_help = Help::None;
    Job m_pushJob;
};

} // namespace tiltbox::gui
