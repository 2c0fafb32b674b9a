#include "gui/views/design/leg_list.h"

#include "gui/puzzles/names.h"

#include <QHeaderView>

namespace tiltbox::gui {

LegList::LegList() {
    setObjectName("legs");
    setProperty("bare", true);
    setAccessibleName(tr("Box by box"));
    setHeaderLabels({tr("Box by box"), tr("pushes")});
    headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(80);
    const auto choose = [this](QTreeWidgetItem* item) {
        emit positionChosen(m_route->legs()[indexOfTopLevelItem(item)].begin);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
    hide();
}

void LegList::showRoute(const std::shared_ptr<const Route>& route, int origin) {
    if (route == m_route && origin == m_origin)
        return;
    m_route = route;
    m_origin = origin;
    clear();
    setVisible(route && route->hasSeveralBoxes() && !route->legs().empty());
    if (isHidden())
        return;
    QList<QTreeWidgetItem*> rows;
    for (const Leg& leg : route->legs()) {
        const QString to =
            route->path().board().at(leg.to).has(Piece::Target) ? tr("target") : cellName(leg.to, origin);
        rows << new QTreeWidgetItem({cellName(leg.from, origin) + " → " + to, QString::number(leg.depth)});
        rows.last()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    addTopLevelItems(rows);
    updateGeometry();
}

void LegList::setPosition(int moves) {
    if (topLevelItemCount() > 0 && currentItem() != topLevelItem(m_route->legAfter(moves)))
        setCurrentItem(topLevelItem(m_route->legAfter(moves)));
}

QSize LegList::sizeHint() const {

    return {100, header()->sizeHint().height() + std::min(kRowsAskedFor, topLevelItemCount()) * sizeHintForRow(0) + 2};
}

} // namespace tiltbox::gui
