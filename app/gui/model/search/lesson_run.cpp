#include "gui/model/search/lesson_run.h"

#include "gui/base/words.h"
#include "gui/model/search/lesson_words.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/render/crowd.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

using learn::EventKind;
using learn::kNone;
using learn::RecordedSearch;

const RecordedSearch::Event& eventAt(const RecordedSearch& search, int step) {
    return search.events()[std::min(step, search.lastStep())];
}

/// The last moves that led to an entry, as the search understood the rules.
std::vector<Trail> trailsTo(const RecordedSearch& search, int entry) {
    constexpr int kMaxMoves = 100;
    const int fadeLength = lookOf(search.board().kind()).timing.fadeLength;
    std::vector<Trail> trails;
    for (int age = 1; age <= kMaxMoves && search.entries()[entry].parent != kNone; ++age) {
        const RecordedSearch::Entry& reached = search.entries()[entry];
        for (const Motion& motion : search.stepFrom(reached.parent, reached.move.direction).motions)
            trails.push_back({motion.piece,
                              {pointOf(motion.from), pointOf(motion.to)},
                              std::max(0.0, 1 - static_cast<double>(age) / fadeLength)});
        entry = reached.parent;
    }
    std::ranges::reverse(trails);
    return trails;
}

std::vector<Position> cellsOf(const State& state) {
    std::vector<Position> cells(state.size());
    std::ranges::transform(state, cells.begin(), &Token::at);
    return cells;
}

} // namespace

bool LessonRun::suits(const Board& board) {
    const int largest = std::ranges::max(allJudges(), {}, &Judge::maxSide).maxSide;
    return std::max(board.rows(), board.columns()) <= largest && puzzleOf(board).lacks(board).empty();
}

LessonRun::LessonRun(const Board& board, const learn::Mistake* mistake, const Judge& judge,
                     const std::array<Direction, 4>& directions, const CancelCheck& cancelled)
    : m_mistake(mistake) {
    const auto addSide = [&](const learn::Method& method) {
        const auto search = std::make_shared<RecordedSearch>(board, method);
        search->run(RecordedSearch::maxEntriesFor(board), cancelled);
        m_sides.push_back({search, std::make_shared<const learn::StateGraph>(learn::StateGraph::ofEntries(search))});
    };
    const int limit = judge.hasLimit() ? judge.depthLimit : usualJudge(board.kind()).depthLimit;
    learn::Method right = learn::rightMethodFor(mistake, limit);
    right.directions = directions;
    addSide(right);
    if (mistake) {
        addSide(learn::withMistake(right, *mistake));
        m_comparison = learn::compare(search(kRight), search(kWrong));
        const int winner = search(kRight).winner();
        m_passesTheLimit = winner != kNone && search(kRight).entries()[winner].cost.depth > judge.depthLimit;
    }
}

int LessonRun::stepCount() const {
    return std::max(m_sides.front().search->lastStep(), m_sides.back().search->lastStep());
}

int LessonRun::takingStep(int from, bool isNext) const {
    const auto takes = [this](int step) {
        return std::ranges::any_of(m_sides, [step](const Side& side) {
            return step <= side.search->lastStep() && side.search->events()[step].takes();
        });
    };
    int step = from + (isNext ? 1 : -1);
    while (step > 0 && step < stepCount() && !takes(step))
        step += isNext ? 1 : -1;
    return std::clamp(step, 0, stepCount());
}

QString LessonRun::codeOf(const char* line) const {
    const learn::Method& method = search(kRight).method();
    QStringList arrows;
    for (const Direction direction : method.directions)
        arrows << QStringLiteral("↑↓←→").at(static_cast<qsizetype>(indexOf(direction)));
    return learn::inUsersLanguage(line)
        .replace("%1", QString::number(method.depthLimit))
        .replace("↑ ↓ ← →", arrows.join(u' '));
}

QString LessonRun::effectInWords(int origin) const {
    const auto& [effect, firstDifference, loss] = m_comparison;
    QStringList lines;
    if (firstDifference)
        lines << differenceInWords(*firstDifference, search(kWrong), origin);
    if (firstDifference && loss && loss->step != firstDifference->step)
        lines << Text::tr("At step %1 it loses the solution's %2.")
                     .arg(loss->step)
                     .arg(stateInWords(*loss->dropped, origin));
    if (effect == learn::Effect::None)
        lines << Text::tr("It makes no difference to the answer on this board.");
    else if (effect == learn::Effect::Unknown)
        lines << Text::tr("This board has too many states to show whether it matters.");
    return lines.join(u' ');
}

QString LessonRun::captionAt(int step, int origin) const {
    QString place = Text::tr("Step %1 of %2").arg(step).arg(stepCount());
    if (!m_mistake)
        return place;
    if (m_comparison.effect == learn::Effect::None)
        return place + " · " + Text::tr("It makes no difference to the answer on this board.");
    return m_comparison.firstDifference
               ? place + " · " + differenceInWords(*m_comparison.firstDifference, search(kWrong), origin)
               : place;
}

const learn::Difference* LessonRun::faultAt(int step) const {
    for (const std::optional<learn::Difference>* fault : {&m_comparison.firstDifference, &m_comparison.loss})
        if (*fault && (*fault)->step == step)
            return &**fault;
    return nullptr;
}

Scene LessonRun::sceneAt(int side, int step) const {
    const RecordedSearch& search = this->search(side);
    const RecordedSearch::Event& event = eventAt(search, step);
    Scene scene = sceneOf(search.board());
    scene.heat = queueHeat(m_sides[side].search, step);
    if (event.taken == kNone) {
        if (event.kind != EventKind::Started)
            scene.sprites = spritesOf(stateOf(scene.board), kGhostOpacity);
        return scene;
    }
    State shown = search.stateOf(event.taken);
    scene.trails = trailsTo(search, event.taken);
    scene.sprites.clear();
    if (event.kind == EventKind::Blocked) {
        scene.hint = {shown.front().at, event.direction};
    } else if (event.triesAMove()) {
        scene.sprites = spritesOf(shown, kGhostOpacity);
        const Step tried = search.stepFrom(event.taken, event.direction);
        for (const Motion& motion : tried.motions)
            scene.trails.push_back({motion.piece, {pointOf(motion.from), pointOf(motion.to)}, 1});
        shown = tried.state;
    }
    std::ranges::copy(spritesOf(shown), std::back_inserter(scene.sprites));
    if (side == kWrong && faultAt(step) && search.method().output == learn::Output::TheAnswer)
        scene.faults = cellsOf(shown);
    else if (event.made != kNone)
        scene.highlights = cellsOf(shown);
    return scene;
}

GraphScene LessonRun::graphAt(int side, int step) const {
    const learn::StateGraph& graph = *m_sides[side].graph;
    const RecordedSearch::Event& event = eventAt(search(side), step);
    GraphScene scene{.graph = m_sides[side].graph, .step = step, .isStepWrong = side == kWrong && faultAt(step)};
    const int entry = event.kind == EventKind::Started ? 0 : event.taken;
    if (entry == kNone || entry >= std::ssize(graph.nodes()))
        return scene;
    scene.current = entry;
    scene.route = graph.edgesAlong(search(side).pathTo(entry));
    return scene;
}

Pane LessonRun::paneAt(int side, int step, int origin) const {
    Pane pane{sceneAt(side, step), graphAt(side, step), {.sentence = stepInWords(search(side), step, origin)}};
    if (!m_mistake)
        return pane;
    const std::span<const learn::CodeLine> code = learn::courseOf(pane.scene.board.kind()).code;
    pane.words.isWrong = side == kWrong;
    pane.words.heading = m_passesTheLimit ? Text::tr("The right search, with no limit") : Text::tr("The right search");
    if (side == kWrong)
        pane.words.heading = learn::inUsersLanguage(m_mistake->name);
    pane.words.outcome = outcomeInWords(search(side));
    pane.words.code = codeOf(side == kWrong ? m_mistake->wrongLine
                                            : std::ranges::find(code, m_mistake->line, &learn::CodeLine::line)->text);
    return pane;
}

} // namespace tiltbox::gui
