#include "gui/views/common/slide_notes.h"

namespace tiltbox::gui {

SlideNotes::SlideNotes(Workspace& workspace) : m_workspace(workspace) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = makeColumn(widget());
    column->setContentsMargins(16, 4, 16, 8);
    column->addWidget(m_notes);
    column->addWidget(m_keys);
    scaleFont(m_keys, 1.15, QFont::Normal);
    connect(&workspace, &Workspace::changed, this, &SlideNotes::refresh);
    refresh();
}

void SlideNotes::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    refresh();
}

void SlideNotes::refresh() {
    if (!m_workspace.isPresenting()) {
        hide();
        return;
    }
    showNote(m_notes, m_workspace.document.current().level.details.notes.trimmed(), Tone::Plain);
    showNote(
        m_keys,
        m_workspace.preferences.showsPresentingKeys()
            ? tr("Page Up, Page Down: boards · A: the answer · ← →: step · Space: play · F5: the search · P: play it yourself · F7: the lesson · Esc: leave")
            : QString(),
        Tone::Muted);
    setVisible(!m_notes->isHidden() || !m_keys->isHidden());

    // Long notes get smaller letters before they take more of the board's room, and scroll only after that.
    const int most = window()->height() / 3;
    for (const double factor : {1.7, 1.4, 1.1}) {
        scaleFont(m_notes, factor, QFont::Normal);
        if (m_notes->heightForWidth(width() - 32) <= most * 3 / 4)
            break;
    }
    setFixedHeight(std::clamp(widget()->heightForWidth(width()), 0, most));
}

} // namespace tiltbox::gui
