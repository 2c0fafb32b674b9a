// A path as a row of arrows that wraps. A click goes to just before that move.
#pragma once

#include "gui/render/route.h"

#include <QListView>

namespace tiltbox::gui {

class MoveModel;

class MoveStrip : public QListView {
    Q_OBJECT

public:
    struct Content {
        /// If there is one, an arrow stands for each of its legs.
        std::shared_ptr<const Route> route;
        /// Else for each of these moves: pushes are filled, and walks are not.
        Path path;
        PuzzleKind puzzle{};
        /// The indices of the first move that breaks the rules, and of the first that gives the optimum away.
        std::optional<int> fault;
        std::optional<int> waste;

        bool operator==(const Content&) const = default;
    };

    MoveStrip(const QString& accessibleName, const char* name);

    /// It is hidden while it has no arrow.
    void setContent(Content content);
    /// How many of the moves have been made.
    void setPosition(int moves);

signals:
    void positionChosen(int moves);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    MoveModel* m_model;
};

} // namespace tiltbox::gui
