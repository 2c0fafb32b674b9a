#include "gui/model/playback/play_test.h"

#include "puzzle/internal/box_drag.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

/// From the end of `played`: back to where it left `line`, and then along that. It works if the way back is only a
/// walk.
Path wayBackOnto(const Path& line, const Path& played) {
    const auto [lineRest, playedRest] = std::ranges::mismatch(line, played);
    Path way;
    for (auto move = played.end(); move != playedRest;)
        way.push_back({opposite((--move)->direction)});
    way.insert(way.end(), lineRest, line.end());
    return way;
}

} // namespace

PlayTest::PlayTest(Document& document, LiveSolver& solver, KeptPaths& keptPaths)
    : m_document(document), m_solver(solver), m_keptPaths(keptPaths) {
    connect(&document, &Document::boardChanged, this, &PlayTest::followBoard);
    for (const Job* job : {&m_job, &m_pushJob})
        connect(job, &Job::failed, this, &PlayTest::failed);
}

void PlayTest::setWanted(bool wanted) {
    m_isWanted = wanted;
    cancelDrag();
    if (wanted && !m_played)
        followBoard();
}

void PlayTest::followBoard() {
    m_drag.reset();
    m_pushJob.drop();
    m_job.drop();
    m_winningLine.clear();
    m_undoLengths.clear();
    m_played.reset();
    timeline.load({});
    if (const Board& board = m_document.board(); m_isWanted && puzzleOf(board).lacks(board).empty()) {
        if (!m_solver.current())
            m_solver.solve();
        setPath({});
    }
}

void PlayTest::restart() {
    m_undoLengths.clear();
    timeline.load({});
    setPath({});
}

void PlayTest::move(Direction direction) {
    const Step step = puzzleOf(m_document.board()).step(m_document.board(), m_played->end(), direction);
    if (!step.motions.empty())
        play({step.move});
}

void PlayTest::moveTowards(Position cell) {
    const std::size_t lengthBefore = m_path.size();
    const Path moves = puzzleOf(m_document.board()).movesTowards(m_document.board(), m_played->end(), cell);
    if (moves.size() == 1)
        move(moves.front().direction);
    else if (!moves.empty())
        play(moves);
    if (m_path.size() == lengthBefore)
        emit refused(tr("No move leads there."));
}

void PlayTest::press(Position cell) {
    m_drag.reset();
    if (isOver())
        emit refused(tr("The game is over. Undo a move, or restart."));
    else if (std::ranges::count(m_played->end(), Token{Piece::Box, cell}) > 0)
        m_drag = {cell, cell};
    else
        moveTowards(cell);
    emit changed();
}

void PlayTest::dragTo(Position cell) {
    if (m_drag && std::exchange(m_drag->to, cell) != cell)
        emit changed();
}

void PlayTest::release() {
    if (const std::optional<Drag> drag = m_drag) {
        cancelDrag();
        drag->from == drag->to ? moveTowards(drag->to) : pushBox(*drag);
    }
}

void PlayTest::cancelDrag() {
    m_drag.reset();
    emit changed();
}

void PlayTest::pushBox(const Drag& drag) {
    const auto work = [drag, board = m_document.board(), state = m_played->end()](const JobContext& context) {
        return pathThatMovesBox(board, state, drag.from, drag.to, context.cancelCheck());
    };
    m_pushJob.start(work, [this](const Path& moves) {
        if (moves.empty())
            emit refused(tr("That box cannot be pushed there while the others stay where they are."));
        else
            play(moves);
    });
}

void PlayTest::play(const Path& moves) {
    if (isOver())
        return;
    m_undoLengths.push_back(m_path.size());
    Path longer = m_path;
    longer.insert(longer.end(), moves.begin(), moves.end());
    setPath(std::move(longer));
    if (m_played->solves())
        m_keptPaths.keepWin(*m_played);
}

void PlayTest::undo() {
    if (m_undoLengths.empty())
        return;
    Path shorter = m_path;
    shorter.resize(m_undoLengths.back());
    m_undoLengths.pop_back();
    setPath(std::move(shorter));
}

void PlayTest::setPath(Path path) {
    const Board& board = m_document.board();

    m_path = std::move(path);
    m_played = std::make_shared<const PlayedPath>(board, m_path);
    // A move goes on from the end of the game, even if an earlier position was being looked at.
    timeline.load(Timeline::Steps::ofMoves(m_played.get()), timeline.length());
    timeline.animateTo(m_played->length());
    m_wantsHint = false;
    m_drag.reset();
    m_pushJob.drop();
    m_outlook.reset();
    m_job.drop();
    m_followsSolver = m_path.empty() && (m_solver.isRunning() || (m_solver.current() && m_solver.current()->isKnown()));
    if (!m_followsSolver && !isOver())
        lookAhead();
    emit changed();
}

void PlayTest::lookAhead() {
    const Answer* answer = m_solver.current();
    SearchOptions options{m_solver.limits()};
    if (answer)
        options.demand = optionsForVariants(*answer, options.limits).demand;
    options.knownPaths = {wayBackOnto(m_winningLine, m_path)};
    if (answer && answer->solution)
        options.knownPaths.push_back(wayBackOnto(answer->result.bestPath(), m_path));

    const auto take = [this](std::shared_ptr<const Answer> outlook) {
        m_outlook = std::move(outlook);
        if (m_outlook->solution) {
            m_winningLine = m_path;
            std::ranges::copy(m_outlook->result.bestPath(), std::back_inserter(m_winningLine));
        }
        emit changed();
    };
    const auto work = [options, take,
                       position = withState(m_document.board(), m_played->end())](const JobContext& context) {
        SearchOptions cancellable = options;
        cancellable.cancelled = context.cancelCheck();
        return computeAnswer(position, 0, cancellable, [&](const std::shared_ptr<const Answer>& soFar) {
            context.post([take, soFar] { take(soFar); });
        });
    };
    m_job.start(work, take);
}

const Answer* PlayTest::outlook() const {
    return m_followsSolver ? m_solver.current() : m_outlook.get();
}

void PlayTest::askForHint() {
    m_wantsHint = true;
    emit changed();
}

Cost PlayTest::cost() const {
    return puzzleOf(m_document.board()).costOf(m_path);
}

std::optional<Move> PlayTest::hint() const {
    const Answer* ahead = m_wantsHint ? outlook() : nullptr;
    return ahead && !ahead->result.bestPath().empty() ? std::optional(ahead->result.bestPath().front()) : std::nullopt;
}

std::optional<int> PlayTest::nextBoard() const {
    if (!m_played || !m_played->isWon())
        return std::nullopt;
    for (int index = m_document.currentIndex() + 1; index < m_document.count(); ++index)
        if (const Board& board = m_document.level(index).board; puzzleOf(board).lacks(board).empty())
            return index;
    return std::nullopt;
}

} // namespace tiltbox::gui
