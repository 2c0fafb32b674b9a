#include "gui/model/workspace.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

Workspace::Workspace(Preferences& sharedPreferences) : preferences(sharedPreferences) {
    m_burstTimer.setSingleShot(true);
    connect(&m_burstTimer, &QTimer::timeout, this, &Workspace::changed);
    const auto follow = [this]<typename Part>(Part& part) {
        connect(&part, &Part::changed, &m_burstTimer, [this] {
            if (!m_burstTimer.isActive())
                m_burstTimer.start();
        });
    };
    std::apply([&](auto&... parts) { (follow(parts), ...); },
               std::tie(preferences, document, judges, editor, solver, keptPaths, timeline, heatView, playTest,
                        pathCheck, inspector, graph, lesson, programTest));
    const auto announceFailures = [this]<typename Part>(Part& part) {
        connect(&part, &Part::failed, this, [this](const Problem& problem) {
            emit notice(sentence(problem));
            m_burstTimer.start();
        });
    };
    std::apply([&](auto&... parts) { (announceFailures(parts), ...); },
               std::tie(answers, keptPaths, heatView, playTest, pathCheck, inspector, graph, lesson));

    connect(&document, &Document::boardChanged, this, [this] {
        m_isRevealed = false;
        if (m_mode != Mode::Cursor)
            setMode(Mode::Edit);
    });
    connect(&document, &Document::replaced, this, [this] { m_showsBoardList.reset(); });
    connect(&editor, &Editor::refused, this, &Workspace::refused);
    connect(&playTest, &PlayTest::refused, this, &Workspace::refused);
    connect(&preferences, &Preferences::changed, this, &Workspace::applyPreferences);
    applyPreferences();
}

void Workspace::applyPreferences() {
    solver.setLimits(preferences.limits());
    if (solver.isLive() != preferences.solvesLive())
        solver.setLive(preferences.solvesLive());
}

bool Workspace::allows(Mode mode) const {
    const Board& board = document.board();
    if (mode == Mode::PlayTest)
        return puzzleOf(board).lacks(board).empty();
    return mode != Mode::Lesson || LessonRun::suits(board);
}

void Workspace::setMode(Mode mode) {
    if (!allows(mode) || std::exchange(m_mode, mode) == mode)
        return;
    editor.release();
    playTest.end();
    lesson.end();
    inspector.close();
    timeline.rest();
    if (mode == Mode::PlayTest) {
        if (!solver.current())
            solver.solve();
        playTest.restart();
    } else if (mode == Mode::Lesson) {
        lesson.start();
        preferences.setShowsSidebar(true);
    }
    setView(m_view);
}

View Workspace::view() const {
    if (!allowsGraph())
        return View::Board;
    return m_mode == Mode::Cursor && m_view == View::Graph ? View::Both : m_view;
}

void Workspace::setView(View view) {
    m_view = view;
    // A lesson has graphs of its own.
    graph.setWanted(view != View::Board && m_mode != Mode::Lesson);
    m_burstTimer.start();
}

bool Workspace::showsBoardList() const {
    return m_showsBoardList.value_or(document.count() > 1 && m_mode != Mode::Lesson && view() == View::Board);
}

void Workspace::setShowsBoardList(bool shown) {
    m_showsBoardList = shown;
    m_burstTimer.start();
}

void Workspace::setPresenting(bool presenting) {
    // The keys are shown for the whole of the first presentation.
    if (std::exchange(m_isPresenting, presenting) && !presenting)
        preferences.setShowsPresentingKeys(false);
    setAnswerRevealed(false);
    if (m_mode == Mode::Edit)
        timeline.rest();
}

void Workspace::setAnswerRevealed(bool revealed) {
    m_isRevealed = revealed;
    m_burstTimer.start();
}

void Workspace::backOut() {
    if (editor.isInGesture())
        editor.cancel();
    else if (playTest.drag())
        playTest.release();
    else if (editor.selection())
        editor.select(std::nullopt);
    else if (inspector.probe())
        inspector.close();
    else if (m_mode != Mode::Edit)
        setMode(Mode::Edit);
    else if (!timeline.isAtRest())
        timeline.rest();
    else
        setPresenting(false);
}

void Workspace::press(Position cell, bool isSecondary, bool inspects) {
    if (m_mode == Mode::PlayTest) {
        isSecondary ? playTest.undo() : pressInPlayTest(cell);
    } else if (m_mode == Mode::Lesson) {
        emit refused(tr("The board cannot be edited in the lesson. Esc leaves it."));
    } else if (!isSecondary && (inspects || editor.tool().purpose() == Tool::Purpose::Inspects)) {
        inspector.inspect(cell);
        if (!inspector.probe())
            emit refused(tr("There are no states to list until the board has been searched."));
    } else if (!timeline.isAtRest()) {
        timeline.rest();
    } else if (m_isPresenting) {
        emit refused(tr("Press Esc to edit the board."));
    } else {
        editor.press(cell, isSecondary);
    }
}

void Workspace::pressInPlayTest(Position cell) {
    if (playTest.isOver())
        emit refused(tr("The game is over. Backspace takes a move back, and N restarts."));
    else if (!playTest.grab(cell))
        clickInPlayTest(cell);
}

void Workspace::clickInPlayTest(Position cell) {
    if (!playTest.moveTowards(cell))
        emit refused(tr("No move leads there."));
}

void Workspace::drag(Position cell) {
    editor.drag(cell);
    playTest.dragTo(cell);
}

void Workspace::release() {
    editor.release();
    if (const std::optional<PlayTest::Drag> drag = playTest.release())
        drag->from == drag->to ? clickInPlayTest(drag->to) : playTest.pushBox(*drag);
}

std::optional<int> Workspace::nextToPlay() const {
    if (m_mode != Mode::PlayTest || !playTest.played().isWon())
        return std::nullopt;
    for (int index = document.currentIndex() + 1; index < document.count(); ++index)
        if (const Board& board = document.level(index).board; puzzleOf(board).lacks(board).empty())
            return index;
    return std::nullopt;
}

void Workspace::playNext() {
    if (const std::optional<int> next = nextToPlay()) {
        document.setCurrentIndex(*next);
        setMode(Mode::PlayTest);
    }
}

std::shared_ptr<const Heat> Workspace::visibleHeat() const {
    if (const Pane* pane = lesson.pane(LessonRun::kRight))
        return pane->scene.heat;
    return showsSearch() ? heatView.heat() : nullptr;
}

std::span<const std::uint64_t> Workspace::layers() const {
    if (!showsSearch() || !solver.latest())
        return {};
    return frontier.latest() ? frontier.latest()->layers() : solver.latest()->result.layers;
}

bool Workspace::hasLeaps() const {
    return m_mode == Mode::Lesson || factsOf(document.board()).movesUnit;
}

GraphScene Workspace::graphScene(int pane) const {
    if (m_mode != Mode::Lesson)
        return pane == 0 ? graph.scene() : GraphScene();
    return lesson.pane(pane) ? lesson.pane(pane)->graph : GraphScene();
}

void Workspace::pressState(int pane, int node) {
    if (m_mode != Mode::Lesson)
        graph.showState(node);
    else if (const Pane* shown = lesson.pane(pane))
        timeline.seek(shown->graph.graph->entryOf(node).queuedAt);
}

Scene Workspace::scene(int pane) const {
    if (const Pane* ofLesson = lesson.pane(pane))
        return ofLesson->scene;
    const Board& board = document.board();
    if (std::exchange(m_startSceneRevision, document.current().revision) != document.current().revision)
        m_startScene = sceneOf(board);
    if (preferences.showsDeadSquares() && m_startScene.deadSquares.empty())
        m_startScene.deadSquares = puzzleOf(board).deadSquares(board);

    Moment moment = timeline.moment();
    moment.rival = pathCheck.rival();
    Scene scene = m_startScene;
    scene.heat = visibleHeat();
    scene = sceneAt(std::move(scene), moment);
    if (!preferences.showsDeadSquares())
        scene.deadSquares.clear();
    scene.isHeatDimmed = solver.isDimmed();
    if (const Answer* answer = m_mode == Mode::PlayTest ? playTest.outlook() : solver.current();
        answer && answer->reason && !isAnswerHidden() && (timeline.isAtRest() || m_mode == Mode::PlayTest))
        scene.faults = answer->reason->cells;
    if (const std::optional<Probe>& probe = inspector.probe())
        scene.highlights.push_back(probe->cell);
    if (const std::optional<PlayTest::Drag>& drag = playTest.drag(); drag && board.contains(drag->to)) {
        scene.highlights.push_back(drag->to);
        scene.sprites.push_back({Piece::Box, pointOf(drag->to), 2 * kGhostOpacity});
    }
    if (const std::optional<Move> hint = m_mode == Mode::PlayTest ? playTest.hint() : std::nullopt)
        scene.hint = {playTest.played().end().front().at, hint->direction};
    return scene;
}

QString Workspace::describeCell(Position cell, int pane) const {
    const Board& board = document.board();
    if (!board.contains(cell))
        return {};
    const QString place = sentence(placeName(cell, preferences.origin())) + ": " + cellContents(board.at(cell));
    std::shared_ptr<const Heat> heat = solver.current() ? visibleHeat() : nullptr;
    if (const Pane* ofLesson = lesson.pane(pane))
        heat = ofLesson->scene.heat;
    const QString value = heat ? describeHeat(*heat, board.indexOf(cell)) : QString();
    return value.isEmpty() ? place : place + " · " + value;
}

} // namespace tiltbox::gui
