// What a presentation shows above the stage: the board's title, its notes, in their place its answer once that is
// asked for, and the keys for whoever is new to it.
#pragma once

#include "gui/window/tab_stack.h"

#include <QScrollArea>

namespace tiltbox::gui {

class SlideHeader : public QScrollArea {
    Q_OBJECT

public:
    SlideHeader(Workspace& workspace, const TabStack& tabs, const ActionSet& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString keysInWords() const;
    void refresh();

    Workspace& m_workspace;
    const TabStack& m_tabs;
    QLabel* m_title = makeNote({}, Tone::Plain, "slideTitle");
    QLabel* m_number = makeLabel({}, Tone::Muted, "slideNumber");
    QLabel* m_notes = makeNote({}, Tone::Plain, "slideNotes");
    QLabel* m_keys = makeNote({}, Tone::Muted, "slideKeys");
};

} // namespace tiltbox::gui
