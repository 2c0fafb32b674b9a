#include "gui/model/search/lesson_panes.h"

#include "gui/base/words.h"
#include "gui/model/search/comparison_words.h"
#include "gui/model/search/lesson_listings.h"
#include "gui/model/search/lesson_words.h"
#include "gui/puzzles/names.h"
#include "gui/render/queue_heatmaps.h"
#include "learn/internal/algorithms.h"
#include "learn/internal/plain_maze.h"

namespace tiltbox::gui {
namespace {

using learn::EventKind;
using learn::kNone;
using learn::RecordedSearch;

/// Whether the wrong search first differs at this step, or loses the solution.
bool goesWrongAt(const LessonRun& run, int side, const LessonQuery& query) {
    const auto isNow = [&](const std::optional<learn::Difference>& fault) {
        return fault && fault->step == query.position;
    };
    return side == 1 && query.pace == Pace::ByLine && !query.hidesAnswers &&
           (isNow(run.comparison().firstDifference) || isNow(run.comparison().loss));
}

/// The state that is being worked on, after the move that is being tried.
Scene sceneOfStep(const RecordedSearch& search, int step, bool isWrong) {
    const RecordedSearch::Event& event = search.events()[step];
    Scene scene = sceneOf(search.board());
    State shown = event.taken == kNone ? stateOf(scene.board) : search.stateOf(event.taken);
    if (event.kind == EventKind::Blocked) {
        scene.hint = {shown.front().at, event.direction};
    } else if (event.triesAMove()) {
        Step tried = search.stepTriedAt(event);
        scene.route = linesOfMove(scene.board, tried.motions);
        shown = std::move(tried.state);
    }
    scene.sprites = spritesOf(shown);
    scene.heat = queueHeat(search, step, shown);
    if (isWrong && search.method().output == learn::Output::TheAnswer)
        std::ranges::transform(shown, std::back_inserter(scene.faults), &Token::at);
    return scene;
}

GraphScene graphOfStep(const std::shared_ptr<const learn::StateGraph>& graph, int step, bool isWrong) {
    const RecordedSearch& search = graph->search();
    const RecordedSearch::Event& event = search.events()[step];
    GraphScene scene{.graph = graph, .step = step, .isStepWrong = isWrong};
    const int entry = event.kind == EventKind::Started ? 0 : event.taken;
    if (entry == kNone || entry >= std::ssize(graph->nodes()))
        return scene;
    scene.current = entry;
    if (event.kind == EventKind::FrontiersMeet)
        scene.route = graph->edgesAlong(search.solution());
    else if (!search.entries()[entry].isBackward)
        scene.route = graph->edgesAlong(search.pathTo(entry));
    return scene;
}

QString headingOf(const LessonRun& run, int side) {
    const SearchChoice& choice = run.setup().searches[side];
    if (choice.mistake)
        return Text::tr("Mistake: %1").arg(choice.name());
    if (run.search(side).isReplay())
        return Text::tr("Your program");
    return run.passesTheLimit() ? Text::tr("%1, with no limit").arg(choice.name()) : choice.name();
}

/// Line by line it is the end's, for that is far off. State by state it counts up, and the answer comes last.
QString outcomeOf(const LessonRun& run, int side, const LessonQuery& query) {
    const RecordedSearch& search = run.search(side);
    if (search.isReplay())
        return Text::tr("Its queue is worked out from its trace.");
    const int taken = run.statesTakenAt(side, query.pace, query.position);
    if (query.hidesAnswers || (query.pace == Pace::ByState && taken < std::ssize(search.takingSteps())))
        return takenInWords(taken);
    return Text::tr("Answer: %1").arg(answerInWords(search)) + " · " + takenInWords(search.takingSteps().size());
}

Pane paneOf(const LessonRun& run, int side, const LessonQuery& query) {
    const RecordedSearch& search = run.search(side);
    const int step = run.stepAt(side, query.pace, query.position);
    const bool isWrong = goesWrongAt(run, side, query);
    Pane pane{.graph = graphOfStep(run.graph(side), step, isWrong),
              .words = {headingOf(run, side), outcomeOf(run, side, query)}};
    if (run.setup().searches[side].mistake || search.isReplay())
        pane.words.tone = Tone::Bad;
    else if (run.setup().isRightBesideWrong())
        pane.words.tone = Tone::Good;

    if (query.pace == Pace::ByLine) {
        pane.boards = {sceneOfStep(search, step, isWrong)};
        pane.words.sentence = search.hasEnded() && run.hasEndedBefore(side, query.position)
                                  ? endInWords(search)
                                  : stepInWords(search, step, query.origin);
        pane.words.queue = queueAt(run, side, query.position, query.origin, query.maxQueueRows);
    } else {
        pane.boards = queueMapsOf(search, step, {.focus = query.focus, .origin = query.origin});
        // Side by side there is room for one map each, so that has all the pieces.
        if (run.sideCount() > 1) {
            pane.boards.resize(1);
            pane.boards.front().sprites = spritesOf(stateOf(search.board()));
        }
    }
    return pane;
}

QString numbersInWords(const LessonRun& run, Pace pace) {
    const Board& board = run.setup().board;
    QString ofAStar = Text::tr("for A*, a number is f, with its g + h under it");
    if (run.sideCount() == 1 && run.setup().has(learn::kAStar))
        return ofAStar;
    const bool isOfPlayer = learn::isPlainMaze(board) || (pace == Pace::ByLine && board.count(Piece::Player) > 0);
    QString plain = isOfPlayer ? Text::tr("a number counts moves from the start") : depthCaptionOf(board);
    if (run.setup().has(learn::kBidirectional))
        plain = Text::tr("%1, or from the goal").arg(plain);
    return run.setup().has(learn::kAStar) ? plain + "; " + ofAStar : plain;
}

} // namespace

std::vector<Pane> panesOf(const LessonRun& run, const LessonQuery& query) {
    std::vector<Pane> panes;
    panes.reserve(run.sideCount());
    for (int side = 0; side < run.sideCount(); ++side)
        panes.push_back(paneOf(run, side, query));
    return panes;
}

std::shared_ptr<const Heat> legendOf(const LessonRun& run, Pace pace) {
    const Board& board = run.setup().board;
    QString waiting = Text::tr("the frontier: waits to be taken");
    QString taken = Text::tr("has been taken");
    if (!learn::isPlainMaze(board)) {
        // Line by line the board has no title that names the piece.
        const QString subject =
            pace == Pace::ByLine ? subjectName(board, stateOf(board).front().piece) : Text::tr("the piece");
        waiting = Text::tr("%1, in a state that waits").arg(subject);
        taken = Text::tr("%1, in a state that was taken").arg(subject);
    }
    Heat legend{.mode = HeatMode::Frontier, .puzzle = board.kind(), .caption = numbersInWords(run, pace)};
    legend.keys = {{{.kind = HeatCell::Frontier, .level = 150}, waiting},
                   {{.kind = HeatCell::Earlier, .level = 150}, taken}};
    if (run.setup().has(learn::kBidirectional))
        legend.keys.insert(
            legend.keys.end(),
            {{{.kind = HeatCell::FrontierFromGoal, .level = 150}, Text::tr("the frontier of the wave from the goal")},
             {{.kind = HeatCell::FromGoal, .level = 150}, Text::tr("taken by that wave")}});
    return std::make_shared<const Heat>(std::move(legend));
}

QString positionInWords(const LessonRun& run, const LessonQuery& query) {
    const QString position = QString::number(query.position);
    const QString length = QString::number(run.length(query.pace));
    if (query.pace == Pace::ByLine)
        return query.hidesAnswers ? Text::tr("Step %1").arg(position) : Text::tr("Step %1 of %2").arg(position, length);
    return query.hidesAnswers ? Text::tr("State %1").arg(position) : Text::tr("State %1 of %2").arg(position, length);
}

void addLesson(Picture& picture, const LessonRun& run, const LessonQuery& query) {
    picture.panes = panesOf(run, query);
    picture.caption = positionInWords(run, query);
    picture.legend = legendOf(run, query.pace);
    if (query.pace == Pace::ByLine)
        picture.pseudocode = pseudocodeAt(run, query.position);
    if (run.sideCount() > 1 && !query.hidesAnswers)
        picture.conclusion = conclusionAt(run, query.pace, query.position, query.origin);
    if (run.setup().has(learn::kAStar))
        picture.footnote = heuristicInWords(run.setup().board);
}

std::optional<Scene> pathSceneOf(const RecordedSearch& search) {
    const Path path = search.solution();
    if (path.empty() || search.method().rules.allowFalsePaths() || search.isReplay())
        return std::nullopt;
    const Board& board = search.board();
    Scene scene = sceneOf(board);
    if (!learn::isPlainMaze(board)) {
        const PlayedPath played(board, path);
        scene.route = linesOfMoves(played, 0, played.length());
        return scene;
    }
    Position at = stateOf(board).front().at;
    RouteLine& line = scene.route.emplace_back(RouteLine{Piece::Player, RouteLine::Bold, {{pointOf(at)}}});
    for (const Move move : path) {
        at = at.neighbour(move.direction);
        line.corners << pointOf(at);
    }
    return scene;
}

} // namespace tiltbox::gui
