#include "gui/views/design/solution_panel.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

QString effortOf(const Answer& answer) {
    const SearchResult& result = answer.result;
    QString effort = solversStates(answer.board.kind(), result.states);
    if (result.seconds >= 0.1)
        effort +=
            " · " +
            SolutionPanel::tr("%1 s · %2 MiB").arg(result.seconds, 0, 'f', 1).arg(result.peakBytes / kMebibyte + 1);
    return effort;
}

QString solutionCountOf(const Answer& answer) {
    const SearchResult& result = answer.result;
    QString count = sentence(describeCount(answer.board.kind(), result));
    if (!result.solutionCount || result.solutionCount == result.distinctSolutions || result.solutionCount == kCountless)
        return count;
    return SolutionPanel::tr("%1 (%2 paths, counting the walks)").arg(count, groupedDigits(*result.solutionCount));
}

} // namespace

SolutionPanel::SolutionPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_more(makeButton({}, "more", [&workspace] { workspace.solver.solveWithMore(); })),
      m_moves(new MoveStrip(tr("Moves of the solution"), "moves")) {
    scaleFont(m_headline, 1.85, QFont::Bold);
    QVBoxLayout* column = makeColumn(this, 0, 5);
    column->addLayout(makeRow({makeLabel(tr("Solution"), Tone::Heading), nullptr, m_change}));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_headline, m_standing, m_detail, m_judgeNote, m_more, m_moves})
        column->addWidget(widget);
    connect(m_moves, &MoveStrip::positionChosen, this, [&workspace](int moves) {
        if (workspace.mode() != Workspace::Mode::Cursor)
            workspace.setMode(Workspace::Mode::Edit);
        if (workspace.graph.solutionNumber() > 0)
            workspace.timeline.seek(moves);
        else
            workspace.timeline.showSolution(moves);
    });
    connect(&workspace, &Workspace::changed, this, &SolutionPanel::refresh);
    refresh();
}

void SolutionPanel::refresh() {
    const LiveSolver& solver = m_workspace.solver;
    const Answer* answer = solver.latest();
    m_headline->setText(headlineOf(answer));
    showNote(m_standing, standingOf(answer), answer && answer->reason ? Tone::Bad : Tone::Plain);
    const bool isFlagged = answer && answer->result.status == Status::Invalid;
    showNote(m_detail, detailOf(answer), isFlagged ? Tone::Warning : Tone::Muted);
    m_change->setText(changeOf(answer));
    setStyleProperty(m_change, "chip", !m_change->text().isEmpty());
    showJudgeNote(answer);

    const std::optional<Problem> limit =
        solver.current() && answer->result.status == Status::Limit ? answer->result.problem : std::nullopt;
    m_more->setVisible(limit && !solver.isRunning());
    m_more->setText(limit && limit->code == ProblemCode::MemoryLimit ? tr("Go On with More Memory")
                                                                     : tr("Go On with More Time"));

    showMoves(answer);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_headline, m_standing, m_change, m_judgeNote, m_moves})
        widget->setEnabled(!solver.isDimmed());
}

void SolutionPanel::showMoves(const Answer* answer) {
    // A solution that is being stepped through stays, even when there is a better one.
    const Timeline& timeline = m_workspace.timeline;
    const bool isOnTimeline =
        (timeline.track() == Timeline::Track::Solution && timeline.path()) || m_workspace.graph.solutionNumber() > 0;
    const PlayedPath* shown = isOnTimeline ? timeline.path() : (answer ? answer->solution.get() : nullptr);
    const bool isShown = shown && m_workspace.mode() != Workspace::Mode::PlayTest;
    m_moves->setContent(isShown ? MoveStrip::Content{shown->moves(), shown->board().kind()} : MoveStrip::Content());
    const bool keepsStep = isOnTimeline || (isShown && m_workspace.pathCheck.isOnTimeline());
    m_moves->setPosition(keepsStep ? std::min(timeline.position(), shown->length()) : 0);
}

QString SolutionPanel::standingOf(const Answer* answer) const {
    if (answer && answer->reason && m_workspace.mode() != Workspace::Mode::PlayTest)
        return sentence(answer->reason->problem);
    if (!answer || !answer->result.best)
        return {};
    return answer->result.isDepthProved() ? answerInWords(*answer).replace("; ", ";\n") : answerInWords(*answer);
}

QString SolutionPanel::headlineOf(const Answer* answer) const {
    if (!answer)
        return m_workspace.solver.isRunning() ? tr("Searching…") : tr("Not solved yet");
    if (answer->solution)
        return describe(answer->board.kind(), answer->result.bestCost());
    switch (answer->result.status) {
    case Status::Unsolvable: return tr("No solution");
    case Status::Invalid: return m_workspace.document.current().level.flaw ? tr("Not fully read") : tr("Unfinished");
    case Status::Limit: return tr("Limit reached");
    case Status::Cancelled: return tr("Stopped");
    default: return tr("Searching…");
    }
}

QString SolutionPanel::detailOf(const Answer* answer) const {
    if (!answer || m_workspace.solver.isDimmed())
        return m_workspace.solver.isRunning() ? tr("Solving the changed board…")
                                              : tr("Press F5 to solve the board as it is now.");
    const SearchResult& result = answer->result;
    QStringList lines;
    if (result.status == Status::Invalid) {
        if (const std::optional<Problem>& flaw = m_workspace.document.current().level.flaw)
            return sentence(*flaw) + u'\n' +
                   tr("The level's text is in its notes. Mend the board and put the player back.");
        for (const Problem& missing : puzzleOf(answer->board).lacks(answer->board))
            lines << sentence(missing);
        return lines.join(u'\n');
    }
    if (result.isProved())
        lines << (result.isSolved() ? tr("Optimal") : tr("Proved")) + " · " + effortOf(*answer);
    else if (result.problem)
        lines << sentence(*result.problem) << effortOf(*answer);
    else if (result.best)
        lines << (result.status == Status::Searching ? tr("Searching for a better one…") : tr("Stopped"))
              << effortOf(*answer);
    else
        lines << effortOf(*answer);
    if (!answer->isKnown() && result.lowerBound > 0)
        lines << tr("Proved so far: at least %1").arg(describeDepth(answer->board.kind(), result.lowerBound));
    if (result.hasSolution() && result.status != Status::Searching)
        lines << solutionCountOf(*answer);
    return lines.join(u'\n');
}

QString SolutionPanel::changeOf(const Answer* answer) const {
    const std::optional<Cost> before = m_workspace.solver.previousCost();
    if (!answer || !before)
        return {};
    const Cost after = answer->result.bestCost();
    return before->depth == after.depth ? tr("%1 → %2 moves").arg(before->moves).arg(after.moves)
                                        : QStringLiteral("%1 → %2").arg(before->depth).arg(after.depth);
}

void SolutionPanel::showJudgeNote(const Answer* answer) {
    constexpr qsizetype kLongest = 22;
    const Judge& judge = m_workspace.judge();
    const auto hasItsPieces = [&judge](const Board& board) {
        return judge.takesOnlyClassicBoards() ? puzzleOf(judge.puzzle).isClassic(board)
                                              : violationsOf(judge, board).empty();
    };
    const bool isShown = answer && hasItsPieces(answer->board) && m_workspace.mode() != Workspace::Mode::PlayTest;
    const std::optional<std::string> output = isShown ? outputOf(judge, answer->result) : std::nullopt;
    if (!output) {
        showNote(m_judgeNote, {}, Tone::Muted);
        return;
    }
    QString printed =
        QString::fromStdString(*output).section(u'\n', judge.form == AnswerForm::MazePath ? 1 : 0).simplified();
    if (printed.size() > kLongest)
        printed = printed.left(kLongest) + u'…';
    if (answer->result.status != Status::Unsolvable && !countsAsSolved(judge, answer->result))
        showNote(m_judgeNote,
                 tr("Judge %1 prints %2: over its limit of %3")
                     .arg(judgeId(judge), printed, describeDepth(judge.puzzle, judge.depthLimit)),
                 Tone::Warning);
    else
        showNote(m_judgeNote, printed.isEmpty() ? QString() : tr("Judge %1 prints %2").arg(judgeId(judge), printed),
                 Tone::Muted);
}

} // namespace tiltbox::gui
