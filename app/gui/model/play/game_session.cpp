#include "gui/model/play/game_session.h"

#include "puzzle/internal/box_drag.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

GameSession::GameSession(Document& document, LiveSolver& solver, SavedGames& saved)
    : m_document(document), m_solver(solver), m_saved(saved), m_outlook(solver) {
    connect(&document, &Document::boardChanged, this, [this] {
        m_isAnswerAsked = false;
        followBoard();
    });
    connect(&timeline, &Timeline::changed, this, &GameSession::followTimeline);
    connect(&m_outlook, &Outlook::changed, this, &GameSession::followOutlook);
    connect(&m_outlook, &Outlook::failed, this, &GameSession::failed);
    connect(&selection, &BoxSelection::changed, this, &GameSession::changed);
    connect(&selection, &BoxSelection::dropped, this, &GameSession::pushSelectedBox);
    connect(&selection, &BoxSelection::failed, this, &GameSession::failed);
    connect(&m_pushJob, &Job::failed, this, &GameSession::failed);
}

void GameSession::setWanted(bool wanted) {
    if (std::exchange(m_isWanted, wanted) != wanted)
        followBoard();
}

void GameSession::followBoard() {
    const Board& board = m_document.board();
    m_played.reset();
    m_record = {};
    m_outlook.clear();
    letGoOfBox();
    timeline.load({});
    if (!m_isWanted || !puzzleOf(board).lacks(board).empty())
        return;
    if (!m_solver.current())
        m_solver.solve();
    m_record = m_saved.load(board);
    if (const std::optional<Path>& best = m_record.best())
        m_solver.takeUpSolution({*best, puzzleOf(board).costOf(*best)});
    showLine(m_record.position());
}

void GameSession::showLine(int from) {
    m_played = std::make_shared<const PlayedPath>(m_document.board(), m_record.line());
    {
        const QSignalBlocker isNoUndo(timeline);
        timeline.load(Timeline::Steps::ofMoves(m_played.get()), from);
    }
    timeline.animateTo(m_record.position());
    showPosition();
}

void GameSession::showPosition() {
    m_state = m_played->stateAfter(m_record.position());
    m_help = Help::None;
    m_outlook.clear();
    m_isOutlookDue = !isOver();
    letGoOfBox();
    followTimeline();
}

void GameSession::followTimeline() {
    if (!m_played)
        return;
    if (timeline.position() != m_record.position()) {
        m_record.seek(timeline.position());
        m_saved.save(m_document.board(), m_record);
        showPosition();
    } else if (!timeline.isPlaying() && std::exchange(m_isOutlookDue, false)) {
        m_outlook.lookFrom(m_document.board(), m_state, {m_record.movesMade().begin(), m_record.movesMade().end()});
    }
}

Cost GameSession::cost() const {
    return puzzleOf(m_document.board()).costOf(m_record.movesMade());
}

std::optional<int> GameSession::nextBoard() const {
    if (!m_played || !isWon())
        return std::nullopt;
    for (int index = m_document.currentIndex() + 1; index < m_document.count(); ++index)
        if (const Board& board = m_document.level(index).board; puzzleOf(board).lacks(board).empty())
            return index;
    return std::nullopt;
}

void GameSession::play(const Path& moves) {
    const Board& board = m_document.board();
    const int from = m_record.position();
    m_record.play(moves);
    showLine(from);
    if (isWon() && !m_record.isAided()) {
        m_record.offerWin(board.kind(), m_record.line());
        m_solver.takeUpSolution({m_record.line(), cost()});
    }
    m_saved.save(board, m_record);
}

void GameSession::move(Direction direction) {
    const Step step = puzzleOf(m_document.board()).step(m_document.board(), m_state, direction);
    if (!isOver() && !step.motions.empty())
        play({step.move});
}

void GameSession::moveTowards(Position cell) {
    const int before = m_record.position();
    const Path moves = puzzleOf(m_document.board()).movesTowards(m_document.board(), m_state, cell);
    if (moves.size() == 1)
        move(moves.front().direction);
    else if (!moves.empty())
        play(moves);
    if (m_record.position() == before)
        emit remarked(tr("No move leads there."));
}

void GameSession::press(Position cell) {
    timeline.standStill();
    if (isOver())
        emit remarked(tr("The game is over. Undo a move, or restart."));
    else if (std::ranges::count(m_state, Token{Piece::Box, cell}) > 0)
        selection.press(m_document.board(), m_state, cell);
    else if (selection.box())
        pushSelectedBox(cell);
    else if (hint() && hint()->to == cell && m_document.board().count(Piece::Box) > 0)
        askForHint();
    else
        moveTowards(cell);
}

void GameSession::letGoOfBox() {
    m_pushJob.drop();
    selection.clear();
}

void GameSession::pushSelectedBox(Position to) {
    const Position from = selection.box()->at;
    letGoOfBox();
    // The hint's own way leaves the player on the side that the rest of its solution needs.
    if (const std::optional<Leg> hinted = hint(); hinted && hinted->from == from && hinted->to == to) {
        askForHint();
        return;
    }
    const auto work = [from, to, board = m_document.board(), state = m_state](const JobContext& context) {
        return pathThatMovesBox(board, state, from, to, context.cancelCheck());
    };
    m_pushJob.start(work, [this](const Path& moves) {
        if (moves.empty())
            emit remarked(tr("That box cannot be pushed there while the others stay where they are."));
        else
            play(moves);
    });
}

void GameSession::undo() {
    if (m_record.position() == 0)
        bringBackEarlierGame();
    else
        timeline.seek(m_record.positionAfterUndo());
}

void GameSession::redo() {
    timeline.animateTo(m_record.positionAfterRedo());
}

void GameSession::bringBackEarlierGame() {
    if (!m_record.hasEarlierGame())
        return;
    m_record.bringBackEarlierGame();
    showLine(m_record.position());
    m_saved.save(m_document.board(), m_record);
    emit remarked(tr("Your earlier game is back."));
}

void GameSession::startWith(const Path& moves, bool areAided) {
    m_record.startWith(moves, areAided);
    showLine(m_record.position());
    m_saved.save(m_document.board(), m_record);
}

void GameSession::askForHint() {
    timeline.standStill();
    if (const std::optional<Leg> hinted = hint()) {
        const Path& solution = outlook()->result.bestPath();
        play({solution.begin(), solution.begin() + hinted->end});
    } else {
        m_help = Help::Hint;
        emit changed();
    }
}

std::optional<Leg> GameSession::hint() const {
    const Answer* ahead = m_help == Help::Hint ? outlook() : nullptr;
    return ahead && ahead->solution && !ahead->solution->legs().empty() ? std::optional(ahead->solution->legs().front())
                                                                        : std::nullopt;
}

void GameSession::solveFromHere() {
    timeline.standStill();
    m_help = Help::Solution;
    followOutlook();
}

void GameSession::undoToWinnable() {
    timeline.standStill();
    m_help = Help::WayBack;
    followOutlook();
}

void GameSession::followWayBack() {
    const Answer* ahead = outlook();
    if (!ahead || (!ahead->solution && ahead->result.status == Status::Searching))
        return;
    if (ahead->solution) {
        m_help = Help::None;
        emit remarked(tr("From here it can still be won."));
    } else if (ahead->result.status == Status::Unsolvable && m_record.position() > 0) {
        timeline.seek(positionAtOtherPush(*m_played, m_record.position(), false));
        undoToWinnable();
    }
}

void GameSession::followOutlook() {
    if (m_help == Help::WayBack)
        followWayBack();
    // A first solution can be a long way round, so the search gets a moment to shorten it.
    constexpr double kSecondsToImprove = 1;
    const Answer* ahead = m_help == Help::Solution ? outlook() : nullptr;
    if (ahead && ahead->solution &&
        (ahead->result.status != Status::Searching || ahead->result.seconds > kSecondsToImprove)) {
        m_record.addAided(ahead->result.bestPath());
        showLine(m_record.position());
        timeline.setPlaying(true);
    }
    emit changed();
}

void GameSession::showAnswer() {
    m_isAnswerAsked = true;
    emit changed();
}

} // namespace tiltbox::gui
