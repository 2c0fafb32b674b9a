#include "gui/views/design/candidate_board.h"

#include "gui/render/renderer.h"
#include "gui/views/common/editor_view.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

#include <QKeyEvent>
#include <QPainter>

namespace tiltbox::gui {

CandidateBoard::CandidateBoard() {
    setObjectName("candidate");
    setAccessibleName(tr("The board that was found"));
    setFocusPolicy(Qt::StrongFocus);
    // Less than it asks for, so that it gives way where the notes under it wrap.
    setMinimumSize(320, 200);
    connect(&m_timeline, &Timeline::moved, this, qOverload<>(&QWidget::update));
    connect(&m_timeline, &Timeline::changed, this, &CandidateBoard::changed);
    connect(&m_solving, &Job::failed, this, &CandidateBoard::restart);
    connect(this, &CandidateBoard::changed, this, qOverload<>(&QWidget::update));
}

void CandidateBoard::setBoard(const Board* board) {
    if (board && m_line && *board == m_line->path().board())
        return;
    m_line = board ? std::optional(Route(PlayedPath(*board, {}))) : std::nullopt;
    restart();
}

void CandidateBoard::restart() {
    m_solving.drop();
    m_showsSolution = false;
    if (m_line)
        load({}, 0);
    emit changed();
}

void CandidateBoard::load(const Path& moves, int position) {
    m_line = Route(PlayedPath(m_line->path().board(), moves));
    m_timeline.load(Timeline::Steps::ofMoves(&m_line->path()), position);
}

void CandidateBoard::showSolution() {
    constexpr double kSeconds = 5;
    restart();
    m_showsSolution = true;
    const auto work = [board = m_line->path().board()](const JobContext& context) {
        return solve(board, {.limits = {.seconds = kSeconds}, .cancelled = context.cancelCheck()}).bestPath();
    };
    m_solving.start(work, [this](const Path& solution) {
        load(solution, 0);
        m_timeline.setPlaying(true);
    });
    emit changed();
}

QString CandidateBoard::standing() const {
    if (!m_line)
        return {};
    const PlayedPath& line = m_line->path();
    QString cost = describe(line.board().kind(), line.costAfter(m_timeline.position()));
    if (m_showsSolution && line.length() == 0)
        return m_solving.isRunning() ? tr("Searching…") : tr("No solution was found.");
    if (line.length() == 0)
        return (m_original && m_original != line.board() ? tr("The outlined cells have changed.") + u' ' : QString()) +
               tr("Click the board, or use the arrow keys, to try it.");
    if (m_showsSolution)
        return cost;
    if (line.isWon())
        return tr("Won in %1.").arg(cost);
    return (line.fault() ? tr("Lost after %1. Backspace takes a move back.") : tr("%1. Backspace takes a move back."))
        .arg(cost);
}

Viewport CandidateBoard::viewport() const {
    return Viewport::fitting(m_line->path().board().area(), rect().adjusted(2, 2, -2, -2), devicePixelRatioF());
}

Scene CandidateBoard::scene() const {
    Scene scene = sceneOf(m_line->path().board());
    if (m_showsSolution)
        return m_line->sceneAt(std::move(scene), m_timeline.time());
    scene.sprites = spritesAt(m_line->path(), m_timeline.time());
    if (m_original && m_line->path().length() == 0)
        for (const Position at : scene.board.area().positions())
            if (scene.board.at(at) != m_original->at(at))
                scene.highlights.push_back(at);
    return scene;
}

void CandidateBoard::paintEvent(QPaintEvent* /*event*/) {
    if (!m_line)
        return;
    QPainter painter(this);
    paintScene(painter, scene(), viewport(), rect(), theme());
}

void CandidateBoard::play(const Path& moves) {
    const PlayedPath& line = m_line->path();
    const int from = line.length();
    if (moves.empty() || line.isWon() || line.fault() ||
        puzzleOf(line.board()).step(line.board(), line.stateAfter(from), moves.front().direction).motions.empty())
        return;
    Path longer = line.moves();
    longer.insert(longer.end(), moves.begin(), moves.end());
    load(longer, from);
    m_timeline.animateTo(m_timeline.length());
}

void CandidateBoard::undo() {
    Path shorter = m_line->path().moves();
    if (!shorter.empty())
        shorter.pop_back();
    load(shorter, static_cast<int>(shorter.size()));
}

void CandidateBoard::keyPressEvent(QKeyEvent* event) {
    const std::optional<Direction> direction = arrowOf(*event);
    if (!m_line || (!direction && event->key() != Qt::Key_Backspace)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (m_showsSolution)
        restart();
    const PlayedPath& line = m_line->path();
    direction ? play({puzzleOf(line.board()).step(line.board(), line.stateAfter(line.length()), *direction).move})
              : undo();
}

void CandidateBoard::mousePressEvent(QMouseEvent* event) {
    if (!m_line || m_showsSolution) {
        restart();
        return;
    }
    const PlayedPath& line = m_line->path();
    const Position cell = viewport().cellAt(event->position());
    if (event->button() == Qt::RightButton)
        undo();
    else if (line.board().contains(cell))
        play(puzzleOf(line.board()).movesTowards(line.board(), line.stateAfter(line.length()), cell));
}

} // namespace tiltbox::gui
