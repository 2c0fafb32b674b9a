#include "gui/views/common/move_strip.h"

#include "gui/base/words.h"
#include "gui/render/pieces.h"
#include "puzzle/puzzle.h"

#include "messages/internal/ordinal.h"
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tiltbox::gui {

class MoveModel final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(content.path.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        const Move move = content.path[index.row()];
        return (move.pushes ? MoveStrip::tr("Move %1: push %2") : MoveStrip::tr("Move %1: %2"))
            .arg(ordinal(index.row() + 1))
            .arg(directionName(move.direction).toLower());
    }

    void replace(MoveStrip::Content newContent) {
        beginResetModel();
        content = std::move(newContent);
        endResetModel();
    }

    MoveStrip::Content content;
    int position = 0;
};

namespace {

constexpr int kChipSide = 28;
constexpr int kMaxRows = 4;

class MoveDelegate final : public QStyledItemDelegate {
public:
    explicit MoveDelegate(MoveModel* model) : QStyledItemDelegate(model), m_model(*model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {kChipSide, kChipSide};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const MoveStrip::Content& content = m_model.content;
        const int row = index.row();
        const bool isWalk = puzzleOf(content.puzzle).costOf(content.path[row]).depth == 0;
        const bool isCurrent = row + 1 == m_model.position;
        const QRectF chip = QRectF(option.rect).adjusted(1, 1, -2, -2);
        QColor fill = row < m_model.position ? theme().accentWash : mixed(theme().field, theme().line, 0.5);
        if (isWalk)
            fill = withAlpha(fill, row < m_model.position ? 0.45 : 0);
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
        painter->drawRoundedRect(chip, 6, 6);
        const QColor ink = isWalk ? theme().muted : theme().text;
        paintArrow(*painter, content.path[row].direction, shrunkBy(chip, isWalk ? 0.33 : 0.29),
                   isCurrent ? QColor(Qt::white) : ink, isWalk ? 1.2 : 1.9);
        painter->restore();
    }

private:
    const MoveModel& m_model;
};

} // namespace

MoveStrip::MoveStrip(const QString& accessibleName, const char* name) : m_model(new MoveModel(this)) {
    setObjectName(name);
    setAccessibleName(accessibleName);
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
    const auto choose = [this](const QModelIndex& index) { emit positionChosen(index.row() + 1); };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
    hide();
}

void MoveStrip::setContent(Content content) {
    if (content == m_model->content)
        return;
    setVisible(!content.path.empty());
    m_model->replace(std::move(content));
    fitHeight();
}

void MoveStrip::setPosition(int moves) {
    if (std::exchange(m_model->position, moves) == moves)
        return;
    scrollTo(m_model->index(std::max(0, moves - 1)));
    viewport()->update();
}

void MoveStrip::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    fitHeight();
}

void MoveStrip::fitHeight() {
    const int perRow = std::max(1, (viewport()->width() - 1) / kChipSide);
    const int rows = (m_model->rowCount({}) + perRow - 1) / perRow;
    setFixedHeight(std::clamp(rows, 1, kMaxRows) * kChipSide + 2);
    verticalScrollBar()->setEnabled(rows > kMaxRows);
}

} // namespace tiltbox::gui
