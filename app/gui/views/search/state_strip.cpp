#include "gui/views/search/state_strip.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/render/small_board.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tiltbox::gui {
namespace {

constexpr double kStripMargin = 12;
constexpr double kStateGap = 10;
/// For the words that say that there are more.
constexpr double kRoomForMore = 80;

} // namespace

StateStrip::StateStrip(const Workspace& workspace) : m_workspace(workspace) {
    setObjectName("stateStrip");
    setFixedHeight(104);
}

void StateStrip::showStates(const Board& board, std::vector<ReachedState> states, bool hasMore) {
    m_board = board;
    m_states = std::move(states);
    m_hasMore = hasMore;
    update();
}

QRectF StateStrip::rectOf(std::size_t index) const {
    constexpr double kLeastHeight = 60;
    const double aspect = 1.0 * m_board.columns() / m_board.rows();
    const double share = (width() - 2 * kStripMargin) / static_cast<double>(m_states.size()) - kStateGap;
    const double tallest = std::min(height() - kStripMargin, 170 / aspect);
    const double tall = m_hasMore || share / aspect < kLeastHeight ? tallest : std::min(tallest, share / aspect);
    return {kStripMargin + static_cast<double>(index) * (tall * aspect + kStateGap), kStripMargin - 2, tall * aspect,
            tall};
}

std::size_t StateStrip::shownCount() const {
    std::size_t count = m_states.size();
    if (count == 0 || (!m_hasMore && rectOf(count - 1).right() <= width()))
        return count;
    while (count > 1 && rectOf(count - 1).right() > width() - kRoomForMore)
        --count;
    return count;
}

void StateStrip::paintEvent(QPaintEvent* /*event*/) {
    const std::size_t count = shownCount();
    if (count == 0)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    SmallBoard small(painter, m_board, rectOf(0).size(), theme());
    for (std::size_t index = 0; index < count; ++index) {
        small.paint(m_states[index].state, rectOf(index).topLeft());
        if (puzzleOf(m_board).isWon(m_board, m_states[index].state))
            paintWinMark(painter, rectOf(index).topRight(), theme());
    }
    painter.setPen(theme().muted);
    if (m_hasMore || count < m_states.size())
        painter.drawText(rectOf(count), Qt::AlignVCenter | Qt::TextDontClip, tr("and more"));
}

bool StateStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (std::size_t index = 0; index < shownCount(); ++index)
        if (const auto& [state, cost] = m_states[index]; rectOf(index).contains(help->pos()))
            QToolTip::showText(help->globalPos(),
                               stateInWords(state, m_workspace.preferences.origin()) + u'\n' +
                                   describe(m_board.kind(), cost),
                               this, rectOf(index).toRect());
    return true;
}

} // namespace tiltbox::gui
