#include "gui/views/search/heatmap_page.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

HeatmapPage::HeatmapPage(Workspace& workspace)
    : SearchPage(workspace),
      m_heatmaps(workspace.heatmaps),
      m_maps{new EditorView(workspace, "firstMap"), new EditorView(workspace, "secondMap")},
      m_strip(new StateStrip(workspace)) {
    m_maps[0]->pairWith(*m_maps[1]);
    QHBoxLayout* maps = makeRow({}, 10);
    for (EditorView* map : m_maps) {
        map->setTitled(true);
        maps->addWidget(map, 1);
        // Queued, for a refresh can resize a map, and a new focus would free the heatmaps that it is reading.
        connect(map, &ZoomableView::viewChanged, this, &HeatmapPage::followPointer, Qt::QueuedConnection);
    }
    m_stripTitle->setIndent(12);
    QVBoxLayout* column = makeColumn(this, 0, 0);
    column->addLayout(maps, 1);
    column->addWidget(m_stripTitle);
    column->addWidget(m_strip);

    QVBoxLayout* explanation = makeColumn(m_explanation, 0, 5);
    addSection(*explanation, tr("A state is"), m_state);
    addSection(*explanation, tr("Colours"), m_legend);
    explanation->addWidget(makeNote(tr("The bars at the bottom count the new states of each step.")));
    addSection(
        *makeColumn(m_advice, 0, 5), tr("Try this"),
        makeNote(
            tr("Point at a cell of one map, and the other map shows only those states. Paint with the pieces below, and both maps follow."),
            Tone::Plain));
    explanation->addWidget(m_advice);
    QVBoxLayout* side = makeColumn(&panel(), 0, 4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_count, m_about, m_explanation})
        side->addWidget(widget);
    side->addStretch();
}

void HeatmapPage::followPointer() {
    std::optional<Token> focus;
    const Editor& editor = m_workspace.editor;
    // The cell cursor is on both maps, and counts for the first.
    for (const int index : {1, 0})
        if (const std::optional<Position> cell = m_maps[index]->pointedCell();
            cell && isVisible() && !editor.isInGesture())
            focus = Token{puzzleOf(m_workspace.document.board()).movers()[index], *cell};
    m_heatmaps.setFocus(focus);
}

void HeatmapPage::refresh(TimelineBar& timelineBar) {
    const Heatmaps* heatmaps = m_heatmaps.current();
    const Scene start = m_workspace.startScene();
    for (std::size_t index = 0; index < m_maps.size(); ++index) {
        Scene map = heatmaps ? heatmaps->maps[index] : start;
        map.deadSquares = start.deadSquares;
        map.isOutdated = m_heatmaps.isOutdated();
        m_maps[index]->setScene(std::move(map));
    }
    // An unfinished board is shown once, to be painted. One that is being searched keeps its place.
    const bool isFinished = heatmaps || m_heatmaps.isWorking();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_maps[1], m_stripTitle, m_strip})
        widget->setVisible(isFinished);
    m_stripTitle->setText(heatmaps ? stripTitle(*heatmaps) : QString());
    m_strip->showStates(start.board, heatmaps ? heatmaps->listed : std::vector<ReachedState>(),
                        heatmaps && heatmaps->hasMoreToList);

    std::span<const std::uint64_t> layers = m_heatmaps.layers();
    if (m_workspace.isAnswerHidden())
        layers = layers.first(std::min<std::size_t>(layers.size(), timeline().position() + 1));
    timelineBar.showDepths(timeline(), start.board.kind(), layers);
    refreshPanel(heatmaps);
}

QString HeatmapPage::title() const {
    const Answer* traced = m_heatmaps.tracedAnswer();
    return traced && !traced->result.breadthFirst ? tr("The solver's guided search") : QString();
}

QString HeatmapPage::stripTitle(const Heatmaps& heatmaps) const {
    if (!m_heatmaps.hasFocus())
        return heatmaps.listed.empty() ? tr("Point at an orange cell to see its states")
                                       : tr("The frontier, state by state");
    if (heatmaps.listed.empty())
        return m_heatmaps.isWorking() ? tr("Looking for the states on that cell…")
                                      : tr("No state of the frontier is listed for that cell");
    return m_heatmaps.isFocusPartial() ? tr("Some of the frontier's states on that cell")
                                       : tr("The frontier's states on that cell");
}

std::pair<QString, QString> HeatmapPage::frontierInWords() const {
    const int depth = timeline().position();
    const std::uint64_t count = m_heatmaps.layers()[depth];
    const QString after = describeDepth(m_workspace.document.board().kind(), depth);
    const Answer* traced = m_heatmaps.tracedAnswer();
    QString about = (count == 1 ? tr("is first reached after %1.") : tr("are first reached after %1.")).arg(after);
    if (traced && !traced->result.breadthFirst)
        about =
            tr("explored after %1. This board has too many states to try them all, so the solver picks the most promising.")
                .arg(after);
    const std::optional<int> prunedFrom = traced ? traced->result.prunedFrom : std::nullopt;
    if (prunedFrom && depth >= *prunedFrom)
        about = tr("kept after %1. The solver leaves out those that cannot be on an optimal path.").arg(after);
    if (depth == 0)
        return {stateCountInWords(count), tr("at the start. Press ▶ to watch the search spread.")};

    const learn::Frontier* frontier = m_heatmaps.frontier();
    const bool hasEnded =
        frontier ? frontier->search().hasEnded() : traced->result.breadthFirst && traced->result.isProved();
    const bool hasWon = frontier ? frontier->search().winner() != learn::kNone : traced->result.isSolved();
    if (depth == timeline().length() && hasEnded && !hasWon && prunedFrom)
        about += u' ' + tr("From there on some red can never drop, so there is no solution.");
    else if (depth == timeline().length() && hasEnded)
        about += u' ' + (hasWon ? tr("There is a win among them, so the search stops here.")
                                : tr("They lead to nothing new, so there is no solution."));
    else if (depth == timeline().length() && !traced)
        about += u' ' + tr("The later depths have too many states to draw.");

    return {count == 1 ? tr("1 new state") : tr("%1 new states").arg(groupedDigits(count)), about};
}

void HeatmapPage::refreshPanel(const Heatmaps* heatmaps) {
    m_explanation->setVisible(heatmaps != nullptr);
    if (!heatmaps) {
        m_count->setText(m_heatmaps.isWorking() ? tr("Searching…") : tr("Unfinished"));
        showNote(m_about,
                 m_heatmaps.isWorking() ? QString() : tr("Paint the missing pieces, and the search shows here."),
                 Tone::Muted);
        return;
    }
    const auto [count, about] = frontierInWords();
    m_count->setText(count);
    showNote(m_about, about, Tone::Muted);
    // The explanation below must not jump from depth to depth.
    m_about->setMinimumHeight(3 * m_about->fontMetrics().lineSpacing());
    m_about->setAlignment(Qt::AlignTop);

    const Board& board = m_workspace.document.board();
    const PuzzleLook& look = lookOf(board.kind());
    m_state->setText((m_heatmaps.tracedAnswer() ? look.solversState : look.state)(puzzleOf(board).isClassic(board)));
    m_legend->showHeat(heatmaps->maps.back().heat.get());
    m_advice->setVisible(!m_workspace.isPresenting());
}

void HeatmapPage::fill(Picture& picture) const {
    if (const Heatmaps* heatmaps = m_heatmaps.current()) {
        picture.panes = {{{heatmaps->maps.begin(), heatmaps->maps.end()}}};
        picture.caption = afterDepthInWords(m_workspace.document.board().kind(), timeline().position()) + " · " +
                          frontierInWords().first;
    }
}

} // namespace tiltbox::gui
