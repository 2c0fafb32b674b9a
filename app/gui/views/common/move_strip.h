// A path as a row of arrows that wraps. Pushes are filled, walks are not, and a click goes to that move.
#pragma once

#include "board/state.h"

#include <QListView>

namespace tiltbox::gui {

class MoveModel;

class MoveStrip : public QListView {
    Q_OBJECT

public:
    struct Content {
        Path path;
        PuzzleKind puzzle{};
        /// The indices of the first move that breaks the rules, and of the first that gives the optimum away.
        std::optional<int> fault;
        std::optional<int> waste;
        bool operator==(const Content&) const = default;
    };

    MoveStrip(const QString& accessibleName, const char* name);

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
