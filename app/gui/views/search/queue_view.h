// The queue of a search line by line, under its name.
#pragma once

#include "gui/base/widgets.h"
#include "gui/render/pane.h"

#include <QListWidget>

namespace tiltbox::gui {

class QueueView : public QWidget {
    Q_OBJECT

public:
    explicit QueueView(const char* name);

    void showQueue(const QueueListing& queue);
    /// With no count of rows, it is as tall as its place.
    void setLook(double fontScale, std::optional<int> rows);

private:
    QLabel* m_title = makeNote({}, Tone::Heading, "queueTitle");
    QListWidget* m_list = new QListWidget;
};

} // namespace tiltbox::gui
