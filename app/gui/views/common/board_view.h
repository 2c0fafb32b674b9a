// A board on the stage: it draws the scene that it is given, zooms and pans, and turns the mouse into cells.
#pragma once

#include "gui/model/workspace.h"
#include "gui/render/viewport.h"
#include "gui/views/common/zoomable_view.h"

namespace tiltbox::gui {

class BoardView : public ZoomableView {
    Q_OBJECT

public:
    enum class Rulers : std::uint8_t { Never, UnderPointer, Always };

    BoardView(Workspace& workspace, const char* name);

    const Scene& scene() const { return m_scene; }
    void setScene(Scene scene);
    /// For a scene in a playback: on a board that is zoomed in, it keeps the player or red in sight.
    void setSceneAndFollow(Scene scene);
    void setRulers(Rulers rulers) { m_rulers = rulers; }
    /// Keeps room for the scene's title, whether or not it has one now.
    void setTitled(bool isTitled) { m_isTitled = isTitled; }
    /// From now on the two zoom and pan together.
    void pairWith(BoardView& other);

    Viewport viewport() const;
    const Board* board() const override { return &m_scene.board; }
    int zoomPercent() const override { return qRound(100 * viewport().cellSize / kSizeAtFullZoom); }
    void fit() override { setView(std::nullopt); }
    virtual std::optional<Position> pointedCell() const { return m_hovered; }
    QString describePointed() const override;
    /// "Row 4, column 6: Wall", and the heatmap's value there.
    QString describeCell(Position cell) const;
    /// Where the scene's title goes.
    QRect titleRoom() const;

signals:
    void pressed(tiltbox::Position cell, bool isSecondary);
    /// With the button held. The cell may be beyond the board.
    void dragged(tiltbox::Position cell);
    void released();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void zoomAround(QPointF point, double factor) override;
    void panBy(QPointF shift) override;
    void hover(std::optional<QPointF> point) override;

    /// Pans, if that point of the widget is near its edge or beyond it.
    void keepInSight(QPointF point);
    bool isButtonHeld() const { return m_heldButton != Qt::NoButton; }
    Workspace& workspace() const { return m_workspace; }

private:
    void setView(std::optional<Viewport> view);

    Workspace& m_workspace;
    Scene m_scene;
    Rulers m_rulers = Rulers::Never;
    bool m_isTitled = false;
    BoardView* m_partner = nullptr;
    /// Nothing while the view is fitted.
    std::optional<Viewport> m_view;
    quint64 m_boardId = 0;
    std::optional<Position> m_hovered;
    std::optional<QPointF> m_panPoint;
    Qt::MouseButton m_heldButton = Qt::NoButton;
};

} // namespace tiltbox::gui
