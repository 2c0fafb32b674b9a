// The bar chart of states at each depth. A click goes to that depth.
#pragma once

#include "gui/model/workspace.h"

#include <QWidget>

namespace tiltbox::gui {

class DepthChart : public QWidget {
    Q_OBJECT

public:
    explicit DepthChart(Workspace& workspace);

    /// What one bar counts.
    static QString describeLayer(const Workspace& workspace, int depth);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    std::span<const std::uint64_t> layers() const { return m_workspace.layers(); }
    int depthAt(double x) const;

    Workspace& m_workspace;
};

} // namespace tiltbox::gui
