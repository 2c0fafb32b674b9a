#include "gui/views/search/heatmap_panel.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/render/icons.h"
#include "gui/views/common/legend_view.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

HeatmapPanel::HeatmapPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_mode(makeComboBox(tr("Heatmap"), "heatMode")),
      m_piece(makeComboBox(tr("Piece of the heatmap"), "heatPiece", {QString(), QString()})),
      m_cancel(makeButton(tr("Cancel"), "cancelWhatIf", [&workspace] { workspace.heatView.stopFillingIn(); })) {
    for (std::size_t mode = 0; mode < kHeatModeIds.size(); ++mode)
        m_mode->addItem(heatModeName(static_cast<HeatMode>(mode)));
    m_states->setObjectName("states");
    m_states->setAccessibleName(tr("States"));
    m_states->setFixedHeight(112);
    m_states->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("Heatmap"), Tone::Heading));
    column->addLayout(makeRow({m_mode, m_piece}));
    column->addWidget(new LegendView(workspace));
    QHBoxLayout* noteRow = makeRow({m_note, m_cancel});
    noteRow->setStretch(0, 1);
    column->addLayout(noteRow);
    column->addWidget(m_statesTitle);
    column->addWidget(m_states);

    HeatView& heatView = workspace.heatView;
    connect(m_mode, &QComboBox::activated, this,
            [&heatView](int mode) { heatView.setMode(static_cast<HeatMode>(mode)); });
    connect(m_piece, &QComboBox::activated, &heatView, &HeatView::setMoverIndex);
    connect(m_states, &QListWidget::currentRowChanged, &workspace.inspector, &StateInspector::show);
    connect(&workspace.inspector, &StateInspector::changed, this, &HeatmapPanel::refreshStates);
    connect(&workspace.preferences, &Preferences::changed, this, &HeatmapPanel::refreshStates);
    connect(&workspace, &Workspace::changed, this, &HeatmapPanel::refresh);
    refresh();
    refreshStates();
}

void HeatmapPanel::refresh() {
    const HeatView& heatView = m_workspace.heatView;
    m_mode->setCurrentIndex(static_cast<int>(heatView.mode()));
    for (int index = 0; index < m_piece->count(); ++index) {
        const Piece piece = puzzleOf(m_workspace.document.board()).movers()[index];
        if (m_piece->itemText(index) != pieceName(piece)) {
            m_piece->setItemText(index, pieceName(piece));
            m_piece->setItemIcon(index, pieceIcon(piece));
        }
    }
    m_piece->setCurrentIndex(heatView.moverIndex());
    m_piece->setVisible(heatView.mode() != HeatMode::Off && heatView.mode() != HeatMode::WhatIf &&
                        !heatView.showsWholeStates());

    const LiveFrontier::Standing frontier = m_workspace.frontier.standing();
    const Answer* answer = m_workspace.solver.current();
    // A map that is done within a frame or two shows no progress.
    const bool showsProgress = heatView.isFillingIn() && heatView.heat();
    QString note;
    if (showsProgress)
        note = tr("Filling in: %1%").arg(heatView.percentFilledIn());
    else if (heatView.mode() == HeatMode::WhatIf && answer && !answer->isKnown())
        note = tr("This map needs the board's own answer first.");
    else if (heatView.mode() == HeatMode::WhatIf && !m_workspace.timeline.isAtRest())
        note = tr("This map is of the start. Rewind to see it.");
    else if (frontier == LiveFrontier::Standing::SeveralBoxes)
        note = tr("With several boxes this map counts the solver's states by pushes, one piece at a time.");
    else if (frontier == LiveFrontier::Standing::TooLarge)
        note = tr("This board has too many states to draw them all, so this map counts them, one piece at a time.");
    else if (heatView.showsWholeStates() && m_workspace.timeline.isAtRest() && m_workspace.timeline.length() > 0)
        note = tr("F5 plays the search, and → steps along the answer.");
    else if (frontier == LiveFrontier::Standing::Ready && !heatView.heat())
        note = tr("The search had won before it got this far.");
    else if (heatView.showsWholeStates() && !m_workspace.timeline.isAtRest() && heatView.heat())
        note = tr("Point at a piece to join it to the rest of its state.");
    showNote(m_note, note, Tone::Muted);
    m_cancel->setVisible(showsProgress);
}

void HeatmapPanel::refreshStates() {
    const StateInspector& inspector = m_workspace.inspector;
    const int origin = m_workspace.preferences.origin();
    QString title;
    if (const std::optional<Probe>& probe = inspector.probe()) {
        const PuzzleKind kind = m_workspace.document.board().kind();
        const QString place = placeName(probe->cell, origin);
        if (const std::optional<Cost>& cost = inspector.crowdCost())
            title = sentence(place) + u'\n' +
                    Text::tr("%1 after %2").arg(textbookStates(kind, inspector.stateCount()), describe(kind, *cost));
        else
            title = pieceName(probe->piece) + " · " + place + u'\n' +
                    (probe->includesEarlier ? tr("%1 up to depth %2") : Text::tr("%1 at depth %2"))
                        .arg(solversStates(kind, inspector.stateCount()))
                        .arg(probe->depth);
        if (inspector.isSearching())
            title += u'\n' + tr("Finding them…");
        else if (std::ssize(inspector.paths()) < inspector.stateCount())
            title += u'\n' + tr("The first %1 are listed.").arg(inspector.paths().size());
    }
    showNote(m_statesTitle, title, Tone::Plain);
    m_states->clear();
    for (const auto& path : inspector.paths())
        m_states->addItem(stateInWords(path->end(), origin));
    m_states->setVisible(m_states->count() > 0);
}

} // namespace tiltbox::gui
