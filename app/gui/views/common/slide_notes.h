// What a presentation shows under the board's title: all its notes, and the keys for whoever is new to it.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"

#include <QScrollArea>

namespace tiltbox::gui {

class SlideNotes : public QScrollArea {
    Q_OBJECT

public:
    explicit SlideNotes(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_notes = makeNote({}, Tone::Plain, "slideNotes");
    QLabel* m_keys = makeNote({}, Tone::Muted, "slideKeys");
};

} // namespace tiltbox::gui
