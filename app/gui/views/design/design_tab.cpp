#include "gui/views/design/design_tab.h"

#include "gui/base/words.h"
#include "gui/model/difficulty/difficulty_words.h"
#include "puzzle/puzzle.h"

#include <QMenu>

namespace tiltbox::gui {

DesignTab::DesignTab(const Context& context)
    : Tab(context, "designTab"),
      m_palette(new Palette(context.actions, Qt::Vertical)),
      m_board(new EditorView(m_workspace, "board")) {
    addCommand("whatIf", tr("What If a Wall Changes"), [this] { showWhatIf(!m_workspace.whatIf.isShown()); }).keys("W");
    addCommand("nextLeg", tr("Next Leg"), [this] { goToLeg(true); }).keys("Down");
    addCommand("previousLeg", tr("Previous Leg"), [this] { goToLeg(false); }).keys("Up");
    connect(m_board, &EditorView::blocked, this, [this] {
        m_workspace.playback.rewind();
        emit m_workspace.remarked(tr("Back at the start. Click again to paint."));
    });
    redrawAsItMoves(timeline(), [this] { m_board->setSceneAndFollow(scene()); });

    m_notes->setAlignment(Qt::AlignCenter);
    QVBoxLayout* column = makeColumn(nullptr, 0, 0);
    column->addWidget(m_notes);
    column->addWidget(m_board, 1);
    QHBoxLayout* stage = makeRow({});
    stage->setContentsMargins(12, 12, 12, 0);
    stage->addWidget(m_palette, 0, Qt::AlignTop);
    stage->addLayout(column, 1);
    layOut(stage, makePanel(context),
           {makeMenuButton(m_actions["newBoard"]), makeMenuButton(m_actions["export"]),
            makeTextButton(m_actions["solve"], true)});
}

QWidget* DesignTab::makePanel(const Context& context) {
    m_solution = new SolutionPanel(m_workspace);
    m_judge = new JudgePanel(m_workspace, context.exporter);
    m_path = new PathPanel(m_workspace);
    m_pathFold = new Fold(tr("Check a path of my own"), "pathFold", {m_path});
    m_whatIfFold = new Fold(tr("What if a wall changes?"), "whatIfFold", {m_legend, m_whatIfNote});
    m_detailsFold = new Fold(tr("Details"), "detailsFold", {m_profile, m_caveat, &m_solution->details()});
    connect(m_detailsFold, &Fold::toggled, &m_workspace.profile, &LiveProfile::setShowsAll);
    connect(m_whatIfFold, &Fold::toggled, this, &DesignTab::showWhatIf);
    connect(m_pathFold, &Fold::toggled, this, [this](bool isOpen) {
        isOpen ? m_workspace.playback.showOwnPath() : m_workspace.playback.showSolution();
        if (isOpen)
            m_path->setFocus();
    });

    auto* panel = new QWidget;
    QVBoxLayout* column = m_panelColumn = makeColumn(panel, 16, 0);
    column->addWidget(m_solution);
    column->addSpacing(14);
    column->addWidget(m_judge);
    column->addSpacing(10);
    for (QWidget* fold : {m_detailsFold, m_pathFold, m_whatIfFold})
        column->addWidget(fold);
    column->addStretch(1);
    return panel;
}

void DesignTab::wantModels(bool wanted) {
    m_workspace.whatIf.setWanted(wanted);
    m_workspace.profile.setShowsAll(wanted && m_detailsFold->isOpen());
    m_workspace.profile.setWanted(wanted);
}

void DesignTab::showWhatIf(bool shown) {
    m_workspace.whatIf.setShown(shown);
    if (shown)
        m_workspace.playback.showSolution();
}

int DesignTab::leap(bool isNext) {
    const Route* route = m_workspace.playback.route().get();
    return route ? positionAtOtherPush(route->path(), timeline().position(), isNext) : 0;
}

void DesignTab::goToLeg(bool isNext) {
    const Route* route = m_workspace.playback.route().get();
    if (!route || route->legs().empty())
        return;
    const int position = timeline().position();
    const Leg& leg = route->legs()[route->legAfter(isNext ? position : std::max(0, position - 1))];
    timeline().seek(isNext ? leg.end : leg.begin);
}

bool DesignTab::backOut() {
    const bool wasPlaying = timeline().isPlaying();
    if (!wasPlaying && Tab::backOut())
        return true;
    if (!timeline().isAtStart())
        m_workspace.playback.rewind();
    else if (m_workspace.playback.isOfOwnPath())
        m_workspace.playback.showSolution();
    else if (m_workspace.whatIf.isShown())
        showWhatIf(false);
    else
        return false;
    return true;
}

Scene DesignTab::scene() const {
    const SolutionPlayback& playback = m_workspace.playback;
    const LiveSolver& solver = m_workspace.solver;
    Scene scene = m_workspace.startScene();
    const bool isAtStart = playback.timeline.isAtStart();
    if (m_workspace.isAnswerHidden()) {
        if (playback.route())
            scene.sprites = spritesAt(playback.route()->path(), playback.timeline.time());
        return scene;
    }

    if (solver.current() && solver.current()->reason && isAtStart)
        scene.faults = solver.current()->reason->cells;
    scene.isOutdated = solver.isDimmed() && !playback.isOfOwnPath();
    if (m_workspace.whatIf.isShown() && isAtStart && !playback.isOfOwnPath()) {
        scene.heat = m_workspace.whatIf.heat();
        return scene;
    }
    if (const std::optional<BoardProfile>& profile = m_workspace.profile.profile();
        profile && solver.current() && !m_workspace.profile.isWorking() && isAtStart && !playback.isOfOwnPath()) {
        scene.dots = profile->unusedFloor;
        scene.faults = profile->idlePieces;
    }
    // Until the answer to an edit has come, the last route stays, so that it does not flicker during a drag.
    std::shared_ptr<const Route> route = playback.route();
    if (!route && !playback.isOfOwnPath() && solver.latest() && solver.latest()->board.area() == scene.board.area())
        route = solver.latest()->solution;
    if (!route)
        return scene;
    if (playback.isOfOwnPath())
        scene.title = {tr("Your path"), {}, Tone::Warning};
    return route->sceneAt(std::move(scene), playback.timeline.time());
}

void DesignTab::refresh() {
    const SolutionPlayback& playback = m_workspace.playback;
    const bool isPresenting = m_workspace.isPresenting();
    m_palette->setVisible(!isPresenting);
    showNote(m_notes, isPresenting ? QString() : notesInBrief(m_workspace.document.current().level), Tone::Muted);
    m_board->setEditable(timeline().isAtStart());
    m_board->setRulers(m_workspace.document.board().count(Piece::Box) > 1 ? BoardView::Rulers::Always
                                                                          : BoardView::Rulers::UnderPointer);
    m_board->setTitled(playback.isOfOwnPath());
    m_board->setSceneAndFollow(scene());

    const LiveSolver& solver = m_workspace.solver;
    if (solver.current() || !solver.latest() || solver.isDimmed())
        timelineBar().showRoute(timeline(), playback.route().get(), m_workspace.isAnswerHidden());
    m_solution->refresh();
    m_panelColumn->setStretchFactor(m_solution, m_solution->wantsSpareRoom() ? 100 : 0);
    m_judge->refresh();
    for (Fold* fold : {m_whatIfFold, m_detailsFold})
        fold->setVisible(!solver.latest() || solver.latest()->result.status != Status::Invalid);
    m_pathFold->setOpen(m_pathFold->isOpen() || playback.isOfOwnPath());
    const std::size_t kept = m_workspace.keptPaths.all().size();
    m_pathFold->setTitle(kept == 0 ? tr("Check a path of my own") : tr("My paths (%1)").arg(kept));
    m_path->refresh();
    refreshWhatIf();
    refreshDifficulty();
}

void DesignTab::refreshDifficulty() {
    const LiveProfile& live = m_workspace.profile;
    const Answer* answer = m_workspace.solver.latest();
    const bool isRated = live.rating() && answer && answer->solution;
    m_detailsFold->setTitle(isRated ? tr("Difficulty: %1").arg(ratingInWords(*live.rating())) : tr("Details"));
    showNote(m_profile,
             isRated && live.profile() ? profileInWords(*live.profile(), answer->solution->path()) : QString(),
             Tone::Plain);
    // Until the next is ready it is of the board before the last edit.
    m_profile->setEnabled(m_workspace.solver.current() && !live.isWorking());
    m_caveat->setVisible(isRated);
}

void DesignTab::refreshWhatIf() {
    const WhatIfMap& whatIf = m_workspace.whatIf;
    const Answer* answer = m_workspace.solver.current();
    m_whatIfFold->setOpen(whatIf.isShown());
    if (answer)
        m_legend->showHeat(whatIf.heat().get());
    QString note;
    // A map that is done within a frame or two shows no progress.
    if (whatIf.isFillingIn() && whatIf.heat())
        note = tr("Filling in: %1%").arg(whatIf.percentFilledIn());
    else if (answer && !answer->isKnown())
        note = tr("This map needs the board's own answer first.");
    else if (!timeline().isAtStart())
        note = tr("This map is of the start. Rewind to see it.");
    showNote(m_whatIfNote, note, Tone::Muted);
}

Picture DesignTab::picture() const {
    Picture picture = blankPicture();
    picture.panes = {{{scene()}}};
    const Answer* answer = m_workspace.solver.current();
    if (!answer)
        return without(std::move(picture), {.answer = true, .heat = true});
    const Timeline& steps = m_workspace.playback.timeline;
    if (!m_workspace.isAnswerHidden())
        picture.caption =
            answerInWords(*answer) +
            (steps.isAtStart() ? QString()
                               : " · " + Text::tr("Step %1 of %2").arg(steps.position()).arg(steps.length()));
    return picture;
}

} // namespace tiltbox::gui
