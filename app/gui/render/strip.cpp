#include "gui/render/strip.h"

#include "gui/base/words.h"
#include "gui/render/pieces.h"
#include "gui/render/renderer.h"

#include <QPainter>

namespace tiltbox::gui {
namespace {

constexpr int kLabelHeight = 22;
constexpr int kFrameGap = 12;

/// The board after a leg, with the lines of that leg alone.
Scene sceneAfter(const PlayedPath& path, const Leg& leg) {
    Scene scene = sceneOf(path.board());
    scene.sprites = spritesAt(path, leg.end);
    scene.route = linesOfMoves(path, leg.begin, leg.end);
    return scene;
}

} // namespace

Strip::Strip(std::shared_ptr<const Route> solution, int width, int height, int side)
    : m_solution(std::move(solution)), m_legs(straightLegsOf(m_solution->path())) {
    const Board& board = m_solution->path().board();
    m_legs.insert(m_legs.begin(), Leg());

    // A large board gets larger frames, so that its pieces can still be told apart.
    constexpr double kMinCell = 11;
    const int longest = std::max(board.rows(), board.columns());
    m_cellSize = std::min(std::clamp<double>(std::floor(1.0 * side / longest), kMinCell, 26),
                          (width / 2.0 - kFrameGap) / longest);
    m_frameSize = QSize(std::max(84, qCeil(board.columns() * m_cellSize)) + kFrameGap,
                        qCeil(board.rows() * m_cellSize) + kLabelHeight + kFrameGap);
    m_framesInARow = std::max(1, (width + kFrameGap) / m_frameSize.width());
    m_frameCount = std::min(static_cast<int>(m_legs.size()), height / rowHeight() * m_framesInARow);
}

int Strip::rowHeight() const {
    return m_frameSize.height();
}

QSize Strip::size() const {
    return {std::min(m_frameCount, m_framesInARow) * m_frameSize.width() - kFrameGap, rowCount() * rowHeight()};
}

void Strip::paintLabel(QPainter& painter, int frame, QPoint corner, const Theme& theme) const {
    painter.setFont(fontOfSize(13, QFont::Bold));
    painter.setPen(theme.text);
    const QString number = frame == 0 ? Text::tr("Start") : QString::number(frame);
    painter.drawText(corner + QPoint(0, 15), number);
    if (frame == 0)
        return;
    const int left = corner.x() + painter.fontMetrics().horizontalAdvance(number) + 7;
    paintArrow(painter, m_legs[frame].direction, QRectF(left, corner.y() + 4, 12, 12), theme.text, 1.8);
    const int pushes = m_legs[frame].depth;
    QString rest = pushes > 1 ? QStringLiteral("×%1").arg(pushes) : QString();
    if (const auto more = std::ssize(m_legs) - m_frameCount; frame + 1 == m_frameCount && more > 0)
        rest += QStringLiteral(" …+%1").arg(more);
    painter.setFont(fontOfSize(13));
    painter.drawText(left + 17, corner.y() + 15, rest);
}

void Strip::paintRow(QPainter& painter, int row, QPoint corner, double pixelRatio, const Theme& theme) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (int frame = row * m_framesInARow; frame < std::min(m_frameCount, (row + 1) * m_framesInARow); ++frame) {
        const Viewport view{corner + QPoint(0, kLabelHeight), m_cellSize, pixelRatio};
        paintScene(painter, sceneAfter(m_solution->path(), m_legs[frame]), view, QRect(corner, m_frameSize), theme);
        paintLabel(painter, frame, corner, theme);
        corner.rx() += m_frameSize.width();
    }
}

} // namespace tiltbox::gui
