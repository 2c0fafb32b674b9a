// The queue of a search line by line, front first. Beside another search it marks the entries that differ.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/search/lesson_run.h"

#include <QListWidget>

namespace tiltbox::gui {

class QueueView : public QWidget {
    Q_OBJECT

public:
    QueueView(int side, const char* name);

    /// Coordinates count from `origin`.
    void showQueue(const LessonRun& run, int step, int origin);

private:
    static QString titleOf(const learn::RecordedSearch& search);

    int m_side;
    QLabel* m_title = makeNote({}, Tone::Heading, "queueTitle");
    QListWidget* m_list = new QListWidget;
};

} // namespace tiltbox::gui
