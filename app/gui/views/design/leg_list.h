// A solution with several boxes, box by box. A click goes to the start of that leg.
#pragma once

#include "gui/render/route.h"

#include <QTreeWidget>

namespace tiltbox::gui {

class LegList : public QTreeWidget {
    Q_OBJECT

public:
    /// A longer list takes whatever room is left.
    static constexpr int kRowsAskedFor = 6;

    LegList();

    /// It is hidden unless the route has several boxes. Coordinates count from `origin`.
    void showRoute(const std::shared_ptr<const Route>& route, int origin);
    /// Marks the leg that goes on after so many moves.
    void setPosition(int moves);

    QSize sizeHint() const override;

signals:
    void positionChosen(int moves);

private:
    std::shared_ptr<const Route> m_route;
    int m_origin = 1;
};

} // namespace tiltbox::gui
