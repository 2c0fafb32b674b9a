#include "gui/window/slide_header.h"

#include "learn/internal/plain_maze.h"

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
    QHBoxLayout* top = makeRow({m_title, m_number, makeTextButton(actions["showAnswer"], true)}, 16);
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(m_notes);
    column->addWidget(m_keys);
    scaleFont(m_title, 2);
    m_notes->setAlignment(Qt::AlignTop);
    connect(&workspace, &Workspace::changed, this, &SlideHeader::refresh);
    refresh();
}

void SlideHeader::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    // Queued, for a height that is set in the middle of a resize leaves the labels laid out for the old one.
    QMetaObject::invokeMethod(this, &SlideHeader::refresh, Qt::QueuedConnection);
}

QString SlideHeader::keysInWords() const {
    return m_workspace.lecture.scene()
               ? tr("Page Down: the answer, then the next scene · Page Up: back · Shift+← →: step · Space: play · Esc: leave")
               : tr("Page Up, Page Down: boards · A: the answer · ← →: step · Space: play · Ctrl+1 to Ctrl+4: the tabs · M, G, F7: the views of the search · Esc: leave");
}

void SlideHeader::refresh() {
    setVisible(m_workspace.isPresenting() && m_tabs.current().isOfOpenBoard());
    if (isHidden())
        return;
    const Document& document = m_workspace.document;
    const QString question = document.current().level.details.notes.trimmed();
    const QString written = document.current().level.details.answer.trimmed();
    const bool isShown = !m_workspace.isAnswerHidden();
    // What the teacher has written takes the place of the solver's answer.
    const Answer* answer =
        isShown && written.isEmpty() && !learn::isPlainMaze(document.board()) ? m_workspace.solver.current() : nullptr;
    const bool hasAnswer = answer && (answer->solution || answer->result.status != Status::Searching);
    m_title->setText(document.current().name().left(60) + (hasAnswer ? " · " + answerInWords(*answer) : QString()));
    m_number->setText(QStringLiteral("%1 / %2").arg(document.currentIndex() + 1).arg(document.count()));
    showNote(m_keys, m_workspace.preferences.showsPresentingKeys() ? keysInWords() : QString(), Tone::Muted);

    // Long notes get smaller letters before they take more of the board's room, and scroll only after that. There is
    // room for the longer of the question and the answer, so that the board stays put.
    const int most = window()->height() * 2 / 5;
    const auto heightOf = [this](const QString& text) {
        return text.isEmpty()
                   ? 0
                   : m_notes->fontMetrics().boundingRect(0, 0, width() - 32, 0, Qt::TextWordWrap, text).height();
    };
    for (const double factor : {1.6, 1.35, 1.1}) {
        scaleFont(m_notes, factor, QFont::Normal);
        m_notes->setMinimumHeight(std::max(heightOf(question), heightOf(written)));
        if (m_notes->minimumHeight() <= most / 3)
            break;
    }
    const bool showsWritten = isShown && !written.isEmpty();
    showNote(m_notes, showsWritten ? written : question, showsWritten ? Tone::Good : Tone::Plain);
    setFixedHeight(std::clamp(widget()->heightForWidth(width()), 0, most));
}

} // namespace tiltbox::gui
