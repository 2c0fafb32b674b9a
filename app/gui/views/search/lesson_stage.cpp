#include "gui/views/search/lesson_stage.h"

namespace tiltbox::gui {
namespace {

enum StageRow : std::uint8_t { HeadingRow, OutcomeRow, BoardRow, SentenceRow, QueueRow };

} // namespace

LessonStage::LessonStage(Workspace& workspace)
    : m_workspace(workspace), m_columns{makeColumnOfSide(0), makeColumnOfSide(1)} {
    m_columns[0].board->pairWith(*m_columns[1].board);
    m_columns[0].graph->pairWith(*m_columns[1].graph);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(20);
    m_grid->setVerticalSpacing(2);
    m_grid->setRowStretch(BoardRow, 1);
}

LessonStage::Column LessonStage::makeColumnOfSide(int side) {
    const auto name = [side](const char* ofFirst, const char* ofSecond) { return side == 0 ? ofFirst : ofSecond; };
    const Column parts{makeNote({}, Tone::Plain, name("firstHeading", "secondHeading")),
                       makeNote({}, Tone::Plain, name("firstOutcome", "secondOutcome")),
                       new EditorView(m_workspace, name("firstBoard", "secondBoard")),
                       new GraphView(m_workspace, name("firstGraph", "secondGraph")),
                       makeNote({}, Tone::Plain, name("firstSentence", "secondSentence")),
                       new QueueView(name("firstQueue", "secondQueue"))};
    parts.sentence->setAlignment(Qt::AlignVCenter);
    m_grid->addWidget(parts.heading, HeadingRow, side);
    m_grid->addWidget(parts.outcome, OutcomeRow, side);
    m_grid->addWidget(parts.board, BoardRow, side);
    m_grid->addWidget(parts.graph, BoardRow, side);
    m_grid->addWidget(parts.sentence, SentenceRow, side);
    m_grid->addWidget(parts.queue, QueueRow, side);
    // Words must not make one column wider than the other.
    for (QWidget* widget : std::initializer_list<QWidget*>{parts.heading, parts.outcome, parts.sentence, parts.queue}) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        widget->setSizePolicy(policy);
    }

    connect(parts.board, &EditorView::blocked, this, &LessonStage::blocked);
    connect(parts.board, &ZoomableView::viewChanged, this, &LessonStage::pointerMoved);
    connect(parts.graph, &GraphView::stateClicked, this, [this](const learn::StateGraph* graph, int node) {
        emit stateClicked(&graph->search(), graph->entryOf(node).queuedAt);
    });
    return parts;
}

void LessonStage::placeFirstQueue(bool isBeside) {
    if (std::exchange(m_isQueueBeside, isBeside) == isBeside)
        return;
    const Column& first = m_columns.front();
    m_grid->removeWidget(first.queue);
    m_grid->removeWidget(first.sentence);
    m_grid->addWidget(first.queue, isBeside ? BoardRow : QueueRow, isBeside ? 1 : 0);
    m_grid->addWidget(first.sentence, SentenceRow, 0, 1, isBeside ? 2 : 1);
}

void LessonStage::showPanes(const std::vector<Pane>& panes, bool asGraphs) {
    const bool isAlone = panes.size() == 1;
    const bool isByLine = !panes.front().words.sentence.isEmpty();
    std::vector<Scene> boards;
    for (const Pane& pane : panes)
        boards.insert(boards.end(), pane.boards.begin(), pane.boards.end());

    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        const Column& column = m_columns[index];
        const bool hasPane = index < panes.size();
        column.board->setVisible(!asGraphs && index < boards.size());
        column.graph->setVisible(asGraphs && hasPane);
        column.queue->setVisible(!asGraphs && hasPane && isByLine);
        column.board->setRulers(isByLine ? BoardView::Rulers::Always : BoardView::Rulers::Never);
        column.board->setTitled(!boards.front().title.text.isEmpty());
        column.board->setScene(boards[std::min(index, boards.size() - 1)]);
        column.graph->setScene(hasPane && asGraphs ? panes[index].graph : GraphScene());
        showWords(column, hasPane ? panes[index].words : PaneWords(), isAlone);
    }
    placeFirstQueue(isAlone && isByLine && !asGraphs);
    const bool hasTwoViews = (asGraphs ? panes.size() : boards.size()) > 1;
    m_grid->setColumnStretch(0, 3);
    m_grid->setColumnStretch(1, hasTwoViews ? 3 : (m_isQueueBeside ? 2 : 0));
}

void LessonStage::showWords(const Column& column, const PaneWords& words, bool isAlone) {
    const double scale = m_workspace.isPresenting() ? 1.25 : 1;
    scaleFont(column.heading, 1.15 * scale, QFont::Bold);
    scaleFont(column.outcome, scale, QFont::Normal);
    scaleFont(column.sentence, (isAlone ? 1.15 : 1) * scale, QFont::Normal);
    // A search that is alone has its name and its count in the panel.
    showNote(column.heading, isAlone ? QString() : words.heading, words.tone);
    showNote(column.outcome, isAlone ? QString() : words.outcome, Tone::Plain);
    showNote(column.sentence, words.sentence, Tone::Plain);
    // The height does not follow the sentence, so that the board does not jump from step to step.
    const int lines = isAlone ? 2 : (width() < 700 ? 4 : 3);
    column.sentence->setFixedHeight(lines * column.sentence->fontMetrics().lineSpacing() + 4);
    column.queue->setLook(isAlone ? scale : 1, isAlone ? std::nullopt : std::optional(4));
    column.queue->showQueue(words.queue);
}

void LessonStage::showEdited(const Board& board) {
    for (const Column& column : m_columns) {
        const Scene& before = column.board->scene();
        Scene edited = sceneOf(board);
        edited.title = before.title;
        if (const std::optional<Piece> piece = before.title.piece; piece && column.heading->isHidden())
            std::erase_if(edited.sprites, [piece](const Sprite& sprite) { return sprite.piece != piece; });
        if (before.board.area() == board.area() && before.board.kind() == board.kind())
            edited.heat = before.heat;
        column.board->setScene(std::move(edited));
    }
}

void LessonStage::setEditable(bool editable) {
    for (const Column& column : m_columns)
        column.board->setEditable(editable);
}

} // namespace tiltbox::gui
