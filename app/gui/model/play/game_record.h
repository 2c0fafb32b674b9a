// All that is remembered of playing one board: the game with its undo history, earlier games, and the best win.
#pragma once

#include "board/state.h"

#include <QJsonObject>

#include <optional>
#include <span>

namespace tiltbox::gui {

class GameRecord {
public:
    /// Whatever is missing, cannot be read or breaks the rules counts as not played.
    static GameRecord fromJson(const Board& board, const QJsonObject& json);
    QJsonObject toJson(PuzzleKind kind) const;

    /// The moves that have been made, and after them those that can be redone.
    const Path& line() const { return m_game.moves; }
    int position() const { return m_game.position; }
    std::span<const Move> movesMade() const { return std::span(line()).first(position()); }
    /// Whether any move so far came from Solve from Here or Play On from Here. Hints do not count.
    bool isAided() const { return m_game.firstAided && *m_game.firstAided < position(); }
    const std::optional<Path>& best() const { return m_best; }

    /// One key press or click, which Undo takes back as one.
    void play(const Path& moves);
    /// Puts the solver's moves after the position, to be redone.
    void addAided(const Path& moves);
    void seek(int position) { m_game.position = position; }
    /// Sets the game aside, and begins one that has these moves.
    void startWith(const Path& moves, bool areAided);
    /// Keeps it if it is the best yet.
    void offerWin(PuzzleKind kind, const Path& win);
    /// Keeps the best win and the games of another window, as earlier games.
    void takeIn(PuzzleKind kind, const GameRecord& other);

    /// At the start of a game, Undo brings back the one that was set aside.
    bool canUndo() const { return position() > 0 || hasEarlierGame(); }
    bool canRedo() const { return position() < std::ssize(line()); }
    /// One key press or click back, and forward. Neither passes an end of the line.
    int positionAfterUndo() const;
    int positionAfterRedo() const;
    bool hasEarlierGame() const { return !m_earlier.empty(); }
    /// The present one goes behind the other earlier ones.
    void bringBackEarlierGame();

private:
    struct Game {
        Path moves;
        /// For each move: whether it came with the one before, by one click.
        std::vector<bool> isJoined;
        int position = 0;
        std::optional<int> firstAided;
    };

    static Game gameOf(const Board& board, const QJsonObject& json);
    static QJsonObject jsonOf(PuzzleKind kind, const Game& game);
    void setAside(Game game);
    /// Drops the moves that could be redone. If `movesWorthKeeping` of them are the user's own, it first keeps the game
    /// as an earlier one.
    void dropRedo(int movesWorthKeeping);
    /// A push is joined to the walk before it.
    void appendPushByPush(const Path& moves);

    Game m_game;
    /// Oldest first.
    std::vector<Game> m_earlier;
    std::optional<Path> m_best;
};

} // namespace tiltbox::gui
