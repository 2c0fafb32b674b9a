#include "gui/views/search/pane_view.h"
#include <QtMath>

namespace tiltbox::gui {

PaneView::PaneView(Workspace& workspace, int pane)
    : m_workspace(workspace),
      m_pane(pane),
      m_heading(makeNote({}, Tone::Good, pane == 0 ? "rightHeading" : "wrongHeading")),
      m_outcome(makeNote({}, Tone::Plain, pane == 0 ? "rightOutcome" : "wrongOutcome")),
      m_code(makeNote({}, Tone::Muted, pane == 0 ? "rightCode" : "wrongCode")),
      m_canvas(new Canvas(workspace, pane)),
      m_graph(new GraphView(workspace, pane)),
      m_sentence(makeNote({}, Tone::Plain, pane == 0 ? "lessonSentence" : "wrongSentence")) {
    setProperty("onBackdrop", true);
    m_headerLayout->setContentsMargins(16, 6, 12, 0);
    for (QLabel* label : {m_heading, m_outcome, m_code})
        m_headerLayout->addWidget(label);
    m_splitter->addWidget(m_canvas);
    m_splitter->addWidget(m_graph);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(1);
    m_sentence->setContentsMargins(16, 0, 12, 0);
    QVBoxLayout* column = makeColumn(this, 0, 0);
    column->addWidget(m_header);
    column->addWidget(m_splitter, 1);
    column->addWidget(m_sentence);
    connect(&workspace, &Workspace::changed, this, &PaneView::refresh);
    refresh();
}

void PaneView::refresh() {
    const View view = m_workspace.view();
    const int paneCount = m_workspace.paneCount();
    const bool hadFocus = m_canvas->hasFocus() || m_graph->hasFocus();
    m_canvas->setVisible(view != View::Graph);
    m_graph->setVisible(view != View::Board);
    // Hiding one passes the focus on to some button, which would then take Space.
    if (hadFocus && !m_canvas->hasFocus() && !m_graph->hasFocus())
        view == View::Graph ? m_graph->setFocus() : m_canvas->setFocus();
    if (std::exchange(m_dividedFor, {view, paneCount}) != std::pair(view, paneCount))
        m_splitter->setSizes(paneCount > 1 ? QList{2800, 7200} : QList{4000, 6000});

    const Pane* pane = m_workspace.lesson.pane(m_pane);
    const PaneWords words = pane ? pane->words : PaneWords();
    const double scale = m_workspace.isPresenting() ? 1.35 : 1;
    m_header->setVisible(!words.heading.isEmpty());
    scaleFont(m_heading, 1.15 * scale, QFont::Bold);
    scaleFont(m_outcome, scale, QFont::DemiBold);
    scaleFont(m_code, scale, QFont::Normal);
    scaleFont(m_sentence, (paneCount > 1 ? 1.05 : 1.2) * scale, QFont::Normal);
    showNote(m_heading, words.heading, words.isWrong ? Tone::Bad : Tone::Good);
    m_outcome->setText(words.outcome);
    showNote(m_sentence, words.sentence, Tone::Plain);

    // Stacked panes have little height, so where the words fit on one line they share it.
    const int line = m_outcome->fontMetrics().height();
    const bool isWide = width() > 46 * line;
    const bool isStacked = paneCount > 1 && view != View::Board;
    m_headerLayout->setDirection(isStacked && isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_headerLayout->setSpacing(isStacked && isWide ? 16 : 1);
    m_headerLayout->setStretch(1, isStacked && isWide ? 1 : 0);
    m_heading->setWordWrap(!isStacked);
    showNote(m_code, isStacked ? QString() : words.code, Tone::Muted);
    // The height follows the window and not the sentence, so that the board does not jump from step to step.
    constexpr double kLongestSentenceInLines = 62;
    const int sentenceLine = m_sentence->fontMetrics().lineSpacing();
    m_sentence->setFixedHeight(sentenceLine * std::min(5, qCeil(kLongestSentenceInLines * sentenceLine / width())) +
                               10);
}

} // namespace tiltbox::gui
