#include "gui/window/slide_header.h"

namespace tiltbox::gui {

SlideHeader::SlideHeader(Workspace& workspace, const TabStack& tabs, const ActionSet& actions)
    : m_workspace(workspace), m_tabs(tabs) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = makeColumn(widget());
    column->setContentsMargins(16, 4, 16, 8);
    QHBoxLayout* top = makeRow({m_title, makeTextButton(actions["showAnswer"], true)});
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(m_notes);
    column->addWidget(m_keys);
    scaleFont(m_title, 2.2);
    scaleFont(m_keys, 1.15, QFont::Normal);
    connect(&workspace, &Workspace::changed, this, &SlideHeader::refresh);
    refresh();
}

void SlideHeader::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    refresh();
}

void SlideHeader::refresh() {
    setVisible(m_workspace.isPresenting() && m_tabs.current().isOfOpenBoard());
    if (isHidden())
        return;
    const Answer* answer = m_workspace.isAnswerHidden() ? nullptr : m_workspace.solver.current();
    const bool hasAnswer = answer && (answer->solution || answer->result.status != Status::Searching);
    m_title->setText(m_workspace.document.current().name().left(60) +
                     (hasAnswer ? " · " + answerInWords(*answer) : QString()));
    showNote(m_notes, m_workspace.document.current().level.details.notes.trimmed(), Tone::Plain);
    showNote(
        m_keys,
        m_workspace.preferences.showsPresentingKeys()
            ? tr("Page Up, Page Down: boards · A: the answer · ← →: step · Space: play · Ctrl+1 to Ctrl+4: the tabs · M, G, F7: the views of the search · Esc: leave")
            : QString(),
        Tone::Muted);

    // Long notes get smaller letters before they take more of the board's room, and scroll only after that.
    const int most = window()->height() * 2 / 5;
    for (const double factor : {1.7, 1.4, 1.1}) {
        scaleFont(m_notes, factor, QFont::Normal);
        if (m_notes->heightForWidth(width() - 32) <= most / 2)
            break;
    }
    setFixedHeight(std::clamp(widget()->heightForWidth(width()), 0, most));
}

} // namespace tiltbox::gui
