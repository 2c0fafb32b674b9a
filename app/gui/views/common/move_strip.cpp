#include "gui/views/common/move_strip.h"

#include "gui/base/words.h"
#include "gui/render/pieces.h"
#include "messages/internal/ordinal.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tiltbox::gui {

class MoveModel final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0
                                : static_cast<int>(content.route ? content.route->legs().size() : content.path.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        const Leg leg = legAt(index.row());
        const QString direction = directionName(leg.direction).toLower();
        if (isRunOfPushes())
            return describeDepth(content.puzzle, leg.depth) + ": " + direction;
        const bool pushes = leg.depth > 0 && puzzleOf(content.puzzle).hasWalks();
        return (pushes ? MoveStrip::tr("Move %1: push %2") : MoveStrip::tr("Move %1: %2"))
            .arg(ordinal(leg.end), direction);
    }

    Leg legAt(int row) const {
        if (content.route)
            return content.route->legs()[row];
        return {row, row + 1, puzzleOf(content.puzzle).costOf(content.path[row]).depth, content.path[row].direction};
    }

    bool isRunOfPushes() const { return content.route && puzzleOf(content.puzzle).hasWalks(); }

    void replace(MoveStrip::Content newContent) {
        beginResetModel();
        content = std::move(newContent);
        endResetModel();
    }

    MoveStrip::Content content;
    int position = 0;
};

namespace {

constexpr QSize kChipSize(37, 41);
constexpr int kMaxRows = 3;

class MoveDelegate final : public QStyledItemDelegate {
public:
    explicit MoveDelegate(MoveModel* model) : QStyledItemDelegate(model), m_model(*model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return kChipSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const MoveStrip::Content& content = m_model.content;
        const int row = index.row();
        const Leg leg = m_model.legAt(row);
        // The one that the board shows as coming next. At the start of a whole route none stands out.
        const bool isCurrent = leg.begin <= m_model.position && m_model.position < leg.end &&
                               (m_model.position > 0 || (content.route && !content.route->isDrawnWhole()));
        const QRectF chip = QRectF(option.rect).adjusted(1, 1, -3, -3);

        QColor fill = leg.end <= m_model.position ? theme().accentWash : mixed(theme().field, theme().line, 0.35);
        if (leg.depth == 0)
            fill = withAlpha(fill, leg.end <= m_model.position ? 0.45 : 0);
        QPen edge(Qt::NoPen);
        if (row == content.fault || row == content.waste)
            edge = row == content.fault ? QPen(theme().bad, 2) : QPen(theme().warning, 2, Qt::DotLine);
        else if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            edge = QPen(theme().accent);

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(
            !option.state.testFlag(QStyle::State_Enabled) || (content.fault && row > *content.fault) ? 0.35 : 1);
        painter->setPen(edge);
        painter->setBrush(isCurrent ? theme().accent : fill);
        painter->drawRoundedRect(chip, 7, 7);
        const QColor ink = leg.depth == 0 ? theme().muted : theme().text;
        paintArrow(*painter, leg.direction, QRectF(chip.center().x() - 6, chip.top() + 6, 12, 12),
                   isCurrent ? QColor(Qt::white) : ink, leg.depth == 0 ? 1.2 : 1.9);
        const QString number = m_model.isRunOfPushes() ? u'×' + QString::number(leg.depth) : QString::number(leg.end);
        painter->setFont(fontOfSize(std::min(11.0, 48.0 / static_cast<double>(number.size()))));
        painter->setPen(isCurrent ? QColor(Qt::white) : theme().muted);
        painter->drawText(chip.adjusted(0, 19, 0, -1), Qt::AlignCenter, number);
        painter->restore();
    }

private:
    const MoveModel& m_model;
};

} // namespace

MoveStrip::MoveStrip(const QString& accessibleName, const char* name) : m_model(new MoveModel(this)) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setProperty("bare", true);
    setModel(m_model);
    setItemDelegate(new MoveDelegate(m_model));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always there, because a scroll bar that comes and goes would change how the moves wrap.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_Hover);
    const auto choose = [this](const QModelIndex& index) { emit positionChosen(m_model->legAt(index.row()).begin); };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
    hide();
}

void MoveStrip::setContent(Content content) {
    if (content == m_model->content)
        return;
    m_model->replace(std::move(content));
    setVisible(m_model->rowCount({}) > 0);
    fitHeight();
}

void MoveStrip::setPosition(int moves) {
    if (std::exchange(m_model->position, moves) == moves)
        return;
    scrollTo(m_model->index(m_model->content.route ? m_model->content.route->legAfter(moves)
                                                   : std::min(moves, m_model->rowCount({}) - 1)));
    viewport()->update();
}

void MoveStrip::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    fitHeight();
}

void MoveStrip::fitHeight() {
    const int perRow = std::max(1, (viewport()->width() - 1) / kChipSize.width());
    const int rows = (m_model->rowCount({}) + perRow - 1) / perRow;
    setFixedHeight(std::clamp(rows, 1, kMaxRows) * kChipSize.height() + 2);
    verticalScrollBar()->setEnabled(rows > kMaxRows);
}

} // namespace tiltbox::gui
