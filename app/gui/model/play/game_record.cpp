#include "gui/model/play/game_record.h"

#include "formats/path_text.h"
#include "puzzle/internal/played_path.h"
#include "puzzle/puzzle.h"

#include <QJsonArray>

namespace tiltbox::gui {
namespace {

Path pathOrNothing(PuzzleKind kind, QStringView letters) {
    try {
        return readPath(kind, letters);
    } catch (const ProblemError&) {
        return {};
    }
}

} // namespace

GameRecord::Game GameRecord::gameOf(const Board& board, const QJsonObject& json) {
    Game game;
    for (const QString& letters : json[u"moves"].toString().split(u' ')) {
        const std::size_t first = game.moves.size();
        for (const Move move : pathOrNothing(board.kind(), letters)) {
            game.isJoined.push_back(game.moves.size() > first);
            game.moves.push_back(move);
        }
    }
    game.moves = PlayedPath(board, game.moves).moves();
    game.isJoined.resize(game.moves.size());
    game.position = std::clamp(json[u"position"].toInt(), 0, static_cast<int>(game.moves.size()));
    if (json.contains(u"firstAided"))
        game.firstAided = json[u"firstAided"].toInt();
    return game;
}

QJsonObject GameRecord::jsonOf(PuzzleKind kind, const Game& game) {
    QString letters;
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        if (index > 0 && !game.isJoined[index])
            letters += u' ';
        letters += QLatin1Char(puzzleOf(kind).letterOf(game.moves[index]));
    }
    QJsonObject json{{"moves", letters}, {"position", game.position}};
    if (game.firstAided)
        json[u"firstAided"] = *game.firstAided;
    return json;
}

GameRecord GameRecord::fromJson(const Board& board, const QJsonObject& json) {
    GameRecord record;
    record.m_game = gameOf(board, json[u"game"].toObject());
    for (const auto& earlier : json[u"earlier"].toArray())
        record.m_earlier.push_back(gameOf(board, earlier.toObject()));
    if (Path best = pathOrNothing(board.kind(), json[u"best"].toString());
        !best.empty() && PlayedPath(board, best).solves())
        record.m_best = std::move(best);
    return record;
}

QJsonObject GameRecord::toJson(PuzzleKind kind) const {
    QJsonArray earlier;
    for (const Game& game : m_earlier)
        earlier << jsonOf(kind, game);
    return {{"game", jsonOf(kind, m_game)},
            {"earlier", earlier},
            {"best", QString::fromStdString(puzzleOf(kind).lettersOf(m_best.value_or(Path())))}};
}

void GameRecord::setAside(Game game) {
    constexpr std::size_t kMaxEarlier = 10;
    if (game.moves.empty())
        return;
    m_earlier.push_back(std::move(game));
    if (m_earlier.size() > kMaxEarlier)
        m_earlier.erase(std::ranges::min_element(m_earlier.begin(), m_earlier.end() - 1, {},
                                                 [](const Game& each) { return each.moves.size(); }));
}

void GameRecord::dropRedo(int movesWorthKeeping) {
    const int ownMoves = m_game.firstAided.value_or(static_cast<int>(line().size()));
    if (ownMoves - position() >= movesWorthKeeping)
        setAside({m_game.moves, m_game.isJoined, ownMoves, m_game.firstAided});
    m_game.moves.resize(position());
    m_game.isJoined.resize(position());
    if (!isAided())
        m_game.firstAided.reset();
}

void GameRecord::play(const Path& moves) {
    const std::span<const Move> undone = std::span(line()).subspan(position());
    const bool isRedo = !m_game.firstAided && std::ranges::mismatch(moves, undone).in1 == moves.end();
    if (!isRedo) {
        // A few undone moves were a slip. Many, or most of the game, are work that one stray key must not lose.
        dropRedo(std::clamp(position(), 5, 20));
        m_game.moves.insert(m_game.moves.end(), moves.begin(), moves.end());
        m_game.isJoined.resize(line().size());
    }
    for (int index = 0; index < std::ssize(moves); ++index)
        m_game.isJoined[m_game.position++] = index > 0;
}

void GameRecord::appendPushByPush(const Path& moves) {
    const bool hasPushes = std::ranges::any_of(moves, &Move::pushes);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        m_game.isJoined.push_back(hasPushes && index > 0 && !moves[index - 1].pushes);
        m_game.moves.push_back(moves[index]);
    }
}

void GameRecord::addAided(const Path& moves) {
    dropRedo(1);
    m_game.firstAided = m_game.firstAided.value_or(position());
    appendPushByPush(moves);
}

void GameRecord::startWith(const Path& moves, bool areAided) {
    setAside(std::exchange(m_game, {.position = static_cast<int>(moves.size())}));
    appendPushByPush(moves);
    if (areAided)
        m_game.firstAided = 0;
}

void GameRecord::offerWin(PuzzleKind kind, const Path& win) {
    if (!m_best || puzzleOf(kind).costOf(win) < puzzleOf(kind).costOf(*m_best))
        m_best = win;
}

void GameRecord::takeIn(PuzzleKind kind, const GameRecord& other) {
    if (other.best())
        offerWin(kind, *other.best());
    for (const Game& game : other.m_earlier)
        if (std::ranges::count(m_earlier, game.moves, &Game::moves) == 0)
            setAside(game);
    setAside(other.m_game);
}

int GameRecord::positionAfterUndo() const {
    int earlier = std::max(0, position() - 1);
    while (earlier > 0 && m_game.isJoined[earlier])
        --earlier;
    return earlier;
}

int GameRecord::positionAfterRedo() const {
    const auto end = static_cast<int>(line().size());
    int later = std::min(end, position() + 1);
    while (later < end && m_game.isJoined[later])
        ++later;
    return later;
}

void GameRecord::bringBackEarlierGame() {
    if (m_earlier.empty())
        return;
    Game present = std::exchange(m_game, m_earlier.back());
    m_earlier.pop_back();
    if (!present.moves.empty())
        m_earlier.insert(m_earlier.begin(), std::move(present));
}

} // namespace tiltbox::gui
