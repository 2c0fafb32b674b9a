#include "gui/model/search/lesson_run.h"

#include "gui/base/words.h"
#include "gui/model/search/lesson_words.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/render/heatmaps.h"
#include "gui/render/route.h"
#include "puzzle/puzzle.h"
#include <set>

namespace tiltbox::gui {
namespace {

using learn::EventKind;
using learn::kNone;
using learn::RecordedSearch;

const RecordedSearch::Event& eventAt(const RecordedSearch& search, int step) {
    return search.events()[std::min(step, search.lastStep())];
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

LessonRun::LessonRun(const LessonSetup& setup, const Judge& judge, const CancelCheck& cancelled)
    : m_mistake(setup.mistake) {
    const auto addSide = [&](const learn::Method& method) {
        const auto search = std::make_shared<RecordedSearch>(setup.board, method);
        if (setup.trace && m_sides.empty())
            search->breakTiesAs(*setup.trace);
        else if (setup.trace)
            search->replay(*setup.trace);
        search->run(RecordedSearch::maxEntriesFor(setup.board), cancelled);
        m_sides.push_back({search, std::make_shared<const learn::StateGraph>(learn::StateGraph::ofEntries(search))});
    };
    const int limit = judge.hasLimit() ? judge.depthLimit : usualJudge(setup.board.kind()).depthLimit;
    learn::Method right = learn::rightMethodFor(m_mistake, limit);
    right.directions = setup.directions;
    right.stepsByPushes = setup.trace && setup.trace->stepsByPushes;
    addSide(right);
    if (m_mistake || setup.trace) {
        learn::Method wrong = m_mistake ? learn::withMistake(right, *m_mistake) : right;
        wrong.rules.misreadOn = setup.misreadOn;
        addSide(wrong);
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

std::vector<LessonRun::QueuedEntry> LessonRun::queueAt(int side, int step) const {
    const std::vector<int> own = search(side).queueAfter(step);
    std::vector<QueuedEntry> queue(own.size());
    std::ranges::transform(own, queue.begin(), [](int entry) { return QueuedEntry{entry}; });
    if (sideCount() < 2)
        return queue;

    const auto keyOf = [this](int ofSide, int entry) {
        return std::pair(std::u16string_view(search(ofSide).entries()[entry].packed),
                         search(ofSide).entries()[entry].cost);
    };
    const std::vector<int> other = search(1 - side).queueAfter(step);
    std::multiset<std::pair<std::u16string_view, Cost>> unmatched;
    for (const int entry : other)
        unmatched.insert(keyOf(1 - side, entry));
    for (QueuedEntry& queued : queue)
        if (!unmatched.extract(keyOf(side, queued.entry)))
            queued.difference = QueueDifference::OnlyHere;
    for (std::size_t place = 0; unmatched.empty() && own.size() == other.size() && place < own.size(); ++place) {
        if (keyOf(side, own[place]) != keyOf(1 - side, other[place])) {
            queue[place].difference = QueueDifference::OtherPlace;
            break;
        }
    }
    return queue;
}

QString LessonRun::codeOf(const char* line) const {
    const learn::Method& method = search(kRight).method();
    QStringList arrows;
    for (const Direction direction : method.directions)
        arrows << QStringLiteral("↑↓←→").at(static_cast<qsizetype>(indexOf(direction)));
    return learn::inUsersLanguage(line)
        .replace("%1", QString::number(method.depthLimit))
        .replace("%2", learn::inUsersLanguage(learn::queueNameOf(learn::QueueOrder::Oldest)))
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
    if (effect == learn::Effect::None && m_mistake)
        lines << Text::tr("It makes no difference to the answer on this board.");
    else if (effect == learn::Effect::Unknown)
        lines << Text::tr("This board has too many states to show whether it matters.");
    return lines.join(u' ');
}

QString LessonRun::captionAt(int step, int origin) const {
    QString place = Text::tr("Step %1 of %2").arg(step).arg(stepCount());
    if (sideCount() < 2)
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
    if (side == kWrong && faultAt(step) && search.method().output == learn::Output::TheAnswer)
        scene.faults = cellsOf(shown);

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
    Pane pane{{sceneAt(side, step)}, graphAt(side, step), {.sentence = stepInWords(search(side), step, origin)}};
    if (sideCount() < 2)
        return pane;
    const learn::Course& course = learn::courseOf(search(side).board());
    const std::vector<learn::CodeLine> code = learn::pseudocodeOf(course, *course.algorithms.front());
    pane.words.isWrong = side == kWrong;
    pane.words.heading =
        m_passesTheLimit ? Text::tr("The correct search, with no limit") : Text::tr("The correct search");
    if (side == kWrong)
        pane.words.heading =
            m_mistake ? Text::tr("Mistake: %1").arg(learn::inUsersLanguage(m_mistake->name)) : Text::tr("Your program");
    pane.words.outcome = outcomeInWords(search(side));
    if (m_mistake)
        pane.words.code =
            codeOf(side == kWrong ? m_mistake->wrongLine
                                  : std::ranges::find(code, m_mistake->line, &learn::CodeLine::line)->text);
    return pane;
}

} // namespace tiltbox::gui
