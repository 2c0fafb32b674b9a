#include "gui/views/design/solution_panel.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"
#include "learn/internal/plain_maze.h"
#include "messages/messages.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

/// What is proved of a solution.
QString proofOf(const Answer& answer) {
    const SearchResult& result = answer.result;
    const PuzzleKind kind = answer.board.kind();
    const int count = result.bestCost().moves;
    const QString moves =
        count == 1 ? SolutionPanel::tr("1 move.") : SolutionPanel::tr("%1 moves, with the walks.").arg(count);
    const QString walks = factsOf(kind).movesUnit ? moves + u' ' : QString();
    if (result.isSolved())
        return walks.isEmpty() && result.distinctSolutions ? sentence(describeCount(kind, result))
                                                           : walks + SolutionPanel::tr("Optimal.");
    if (result.isDepthProved() && walks.isEmpty())
        return SolutionPanel::tr("Optimal.");
    if (result.isDepthProved())
        return walks + SolutionPanel::tr("No solution has fewer pushes, but one may have fewer moves.");
    return walks + SolutionPanel::tr("Not proved optimal: at least %1.").arg(describeDepth(kind, result.lowerBound));
}

QString detailsOf(const Answer& answer) {
    const SearchResult& result = answer.result;
    QStringList lines;
    if (result.hasSolution() && result.status != Status::Searching) {
        lines << sentence(describeCount(answer.board.kind(), result));
        if (result.solutionCount && result.solutionCount != result.distinctSolutions &&
            result.solutionCount != kCountless)
            lines.last() +=
                u' ' + SolutionPanel::tr("(%1 paths, counting the walks)").arg(groupedDigits(*result.solutionCount));
    }
    lines << SolutionPanel::tr("The solver kept %1, in %2 s and %3 MiB. A state is %4.")
                 .arg(stateCountInWords(result.states))
                 .arg(result.seconds, 0, 'f', result.seconds < 1 ? 3 : 1)
                 .arg(result.peakBytes / kMebibyte + 1)
                 .arg(lookOf(answer.board.kind()).solversState(puzzleOf(answer.board).isClassic(answer.board)));
    return lines.join(u'\n');
}

} // namespace

SolutionPanel::SolutionPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_offerButton(makeButton({}, "offerButton",
                               [this] {
                                   if (const std::function<void()> action = offer().action)
                                       action();
                               })),
      m_moves(new MoveStrip(tr("Moves of the solution"), "moves")),
      m_playOn(makeButton(tr("Play On from Here"), "playOn", [&workspace] { workspace.playOnFromStep(); })) {
    QVBoxLayout* help = makeColumn(m_help, 0, 4);
    help->addSpacing(8);
    help->addWidget(makeLabel(tr("The rules"), Tone::Heading));
    help->addWidget(m_rules);
    help->addSpacing(8);
    help->addWidget(makeLabel(tr("Painting"), Tone::Heading));
    help->addWidget(
        makeNote(tr("Pick a piece at the left, and click to paint. Drag a piece to move it. Right-click to erase."),
                 Tone::Plain));

    QVBoxLayout* column = makeColumn(this, 0, 5);
    QHBoxLayout* top = makeRow({m_headline});
    top->setStretch(0, 1);
    top->addWidget(m_change, 0, Qt::AlignVCenter);
    column->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_standing, m_offer})
        column->addWidget(widget);
    column->addWidget(m_offerButton, 0, Qt::AlignLeft);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_moves, m_legs, m_help})
        column->addWidget(widget);
    column->addWidget(m_playOn, 0, Qt::AlignLeft);

    column->setStretchFactor(m_legs, 1);

    const auto go = [&playback = workspace.playback](int moves) {
        if (playback.isOfOwnPath())
            playback.showSolution();
        playback.timeline.seek(moves);
    };
    connect(m_moves, &MoveStrip::positionChosen, this, go);
    connect(m_legs, &LegList::positionChosen, this, go);
}

void SolutionPanel::refresh() {
    const LiveSolver& solver = m_workspace.solver;
    const Answer* answer = solver.latest();
    const bool isUnfinished = answer && answer->result.status == Status::Invalid;
    m_headline->setText(headlineOf(answer));
    showNote(m_change, changeOf(answer), Tone::Plain);
    showNote(m_standing, standingOf(answer),
             answer && answer->reason ? Tone::Bad : (isUnfinished ? Tone::Warning : Tone::Muted));
    const Offer now = offer();
    showNote(m_offer, now.text, Tone::Plain);
    m_offerButton->setText(now.button);
    m_offerButton->setVisible(!now.button.isEmpty());
    m_help->setVisible(isUnfinished);
    m_rules->setText(lookOf(m_workspace.document.board().kind()).rules());
    m_details->setText(answer ? detailsOf(*answer) : tr("Nothing has been searched yet."));
    showSteps(answer);
    const Timeline& steps = m_workspace.playback.timeline;
    m_playOn->setVisible(steps.position() > 0 && steps.position() < steps.length() && !steps.isPlaying());
    for (QWidget* widget : std::initializer_list<QWidget*>{m_headline, m_standing, m_change, m_moves, m_legs})
        widget->setEnabled(!solver.isDimmed());
}

void SolutionPanel::showSteps(const Answer* answer) {
    // A solution that is being stepped through stays, even when there is a better one.
    const SolutionPlayback& playback = m_workspace.playback;
    const bool isOnTimeline = playback.route() && !playback.isOfOwnPath();
    const std::shared_ptr<const Route> route = isOnTimeline ? playback.route() : (answer ? answer->solution : nullptr);
    const int position = isOnTimeline ? playback.timeline.position() : 0;
    m_moves->setContent({.route = route && !route->hasSeveralBoxes() ? route : nullptr,
                         .puzzle = answer ? answer->board.kind() : PuzzleKind()});
    m_moves->setPosition(position);
    m_legs->showRoute(route, m_workspace.preferences.origin());
    m_legs->setPosition(position);
}

QString SolutionPanel::headlineOf(const Answer* answer) const {
    if (!answer)
        return m_workspace.solver.isRunning() ? tr("Searching…") : tr("Not solved yet");
    if (answer->solution)
        return describeDepth(answer->board.kind(), answer->result.bestCost().depth);
    switch (answer->result.status) {
    case Status::Unsolvable: return tr("No solution");
    case Status::Invalid: return m_workspace.document.current().level.flaw ? tr("Not fully read") : tr("Unfinished");
    case Status::Limit: return tr("Limit reached");
    case Status::Cancelled: return tr("Stopped");
    default: return tr("Searching…");
    }
}

QString SolutionPanel::standingOf(const Answer* answer) const {
    if (!answer)
        return {};
    const SearchResult& result = answer->result;
    const KeptPaths& kept = m_workspace.keptPaths;
    if (const int index = answer->solution && !result.isSolved() ? kept.indexOf(result.bestPath()) : -1; index >= 0)
        return proofOf(*answer) + u' ' + tr("It is the path “%1”.").arg(kept.titleAt(index));
    if (answer->solution)
        return proofOf(*answer);
    if (result.status == Status::Unsolvable)
        return answer->reason ? sentence(answer->reason->problem) : tr("Every state was tried, and none wins.");
    if (result.status != Status::Invalid)
        return result.lowerBound > 0
                   ? tr("Proved so far: at least %1").arg(describeDepth(answer->board.kind(), result.lowerBound))
                   : QString();
    if (const std::optional<Problem>& flaw = m_workspace.document.current().level.flaw)
        return sentence(*flaw) + u'\n' +
               tr("The level's text is in its notes. Mend the board and put the player back.");
    QStringList lines;
    for (const Problem& missing : puzzleOf(answer->board).lacks(answer->board))
        lines << sentence(missing);
    if (learn::isPlainMaze(answer->board))
        lines << tr("As it is, it is a plain maze, which the Search tab can search.");
    return lines.join(u'\n');
}

SolutionPanel::Offer SolutionPanel::offer() const {
    LiveSolver& solver = m_workspace.solver;
    SolutionPlayback& playback = m_workspace.playback;
    const Answer* answer = solver.current();
    if (playback.missesBetterSolution())
        return {tr("This solution is better than the one on the board."), tr("Show It"),
                [&playback] { playback.showSolution(); }};
    // A search that ends within a frame or two offers nothing, or the panel would flicker.
    if (solver.isRunning() && (answer || solver.isDimmed()))
        return {answer && answer->solution ? tr("Searching for a better one…") : QString(), tr("Stop"),
                [&solver] { solver.stop(); }};
    if (!answer)
        return {solver.isRunning() ? QString() : tr("Press Solve to solve the board as it is now.")};
    const std::optional<Problem>& limit = answer->result.problem;
    if (answer->result.status != Status::Limit || !limit)
        return {};
    return {sentence(*limit),
            limit->code == ProblemCode::MemoryLimit ? tr("Go On with More Memory") : tr("Go On with More Time"),
            [&solver] { solver.solveWithMore(); }};
}

QString SolutionPanel::changeOf(const Answer* answer) const {
    const std::optional<Cost> before = m_workspace.solver.previousCost();
    if (!answer || !before)
        return {};
    return before->depth == answer->result.bestCost().depth ? tr("was %1 moves").arg(before->moves)
                                                            : tr("was %1").arg(before->depth);
}

} // namespace tiltbox::gui
