#include "gui/model/workspace.h"

#include "gui/base/words.h"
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
               std::tie(preferences, document, judges, editor, solver, keptPaths, pathCheck, playback, whatIf, profile,
                        heatmaps, graph, graph.timeline, lesson, lesson.timeline, game, game.timeline, review,
                        review.timeline, programTest));

    const auto announceFailures = [this]<typename Part>(Part& part) {
        connect(&part, &Part::failed, this, [this](const Problem& problem) {
            emit notice(sentence(problem));
            m_burstTimer.start();
        });
    };
    std::apply(
        [&](auto&... parts) { (announceFailures(parts), ...); },
        std::tie(answers, keptPaths, pathCheck, whatIf, profile, heatmaps, graph, lesson, savedGames, game, review));

    connect(&document, &Document::boardChanged, this, [this] { setAnswerRevealed(false); });
    connect(&document, &Document::replaced, this, [this] { m_showsBoardList.reset(); });
    connect(&profile, &LiveProfile::rated, &answers, &AnswerBook::keepRatingUpToDate);
    connect(&editor, &Editor::remarked, this, &Workspace::remarked);
    connect(&game, &GameSession::remarked, this, &Workspace::remarked);
    connect(&preferences, &Preferences::changed, this, &Workspace::applyPreferences);
    applyPreferences();
}

void Workspace::applyPreferences() {
    solver.setLimits(preferences.limits());
    if (solver.isLive() != preferences.solvesLive())
        solver.setLive(preferences.solvesLive());
}

void Workspace::openTab(TabId tab) {
    editor.release();
    m_tab = tab;
    emit tabOpened();
    m_burstTimer.start();
}

void Workspace::openSearch(SearchView view) {
    setSearchView(view);
    openTab(TabId::Search);
}

void Workspace::setSearchView(SearchView view) {
    m_searchView = view;
    lesson.setPace(view == SearchView::LineByLine ? Pace::ByLine : Pace::ByState);
    m_burstTimer.start();
}

void Workspace::playCollection() {
    const Entries& entries = document.entries();
    const auto open = std::ranges::find_if(entries, [this](const auto& entry) {
        const Board& board = entry->level.board;
        return puzzleOf(board).lacks(board).empty() && !savedGames.summaryOf(*entry).best;
    });
    document.setCurrentIndex(static_cast<int>(open - entries.begin()));
    openTab(TabId::Play);
}

void Workspace::playOnFromStep() {
    const std::shared_ptr<const Route> route = playback.route();
    if (!route)
        return;
    const Path moves(route->path().moves().begin(), route->path().moves().begin() + playback.timeline.position());
    const bool isAided = !playback.isOfOwnPath();
    openTab(TabId::Play);
    game.startWith(moves, isAided);
}

void Workspace::solveAndPlay() {
    openTab(TabId::Design);
    setAnswerRevealed(true);
    if (const std::vector<Problem> lacks = puzzleOf(document.board()).lacks(document.board()); !lacks.empty())
        emit remarked(sentence(lacks.front()));
    solver.solve();
    playback.showSolution();
    playback.play();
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
    heatmaps.setOpensAtStart(presenting);
    lesson.setOpensAtStart(presenting);
    if (presenting) {
        playback.rewind();
        heatmaps.timeline.seek(0);
        lesson.timeline.seek(0);
        lecture.openScene();
    }
}

void Workspace::setAnswerRevealed(bool revealed) {
    m_isRevealed = revealed;
    m_burstTimer.start();
}

void Workspace::forgetWords() {
    whatIf.invalidate();
    heatmaps.invalidate();
}

Scene Workspace::startScene() const {
    const Board& board = document.board();
    if (std::exchange(m_startSceneRevision, document.current().revision) != document.current().revision)
        m_startScene = sceneOf(board);
    if (!preferences.showsDeadSquares())
        m_startScene.deadSquares.clear();
    else if (m_startScene.deadSquares.empty())
        m_startScene.deadSquares = puzzleOf(board).deadSquares(board);
    return m_startScene;
}

} // namespace tiltbox::gui
