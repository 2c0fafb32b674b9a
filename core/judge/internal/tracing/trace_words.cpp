#include "judge/internal/tracing/trace_words.h"

#include "judge/internal/diagnosis/move_words.h"

#include <QCoreApplication>

namespace tiltbox {
namespace {

class Traces {
    Q_DECLARE_TR_FUNCTIONS(Traces)
};

/// Counted as the program counts.
QString placesInWords(const ProgramTrace& trace, const State& state) {
    const QString pattern = trace.board.kind() == PuzzleKind::Boxes
                                ? Traces::tr("the player at row %1, column %2 and the box at row %3, column %4")
                                : Traces::tr("red at row %1, column %2 and blue at row %3, column %4");
    const Position first = state[0].at + Position{trace.origin, trace.origin};
    const Position second = state[1].at + Position{trace.origin, trace.origin};
    return pattern.arg(first.row).arg(first.column).arg(second.row).arg(second.column);
}

QString moveByTheRules(const ProgramTrace& trace, const TraceFault& fault) {
    const MoveKind kind = trace.board.kind() == PuzzleKind::Marbles       ? MoveKind::Tilt
                          : trace.stepsByPushes || fault.step.move.pushes ? MoveKind::Push
                                                                          : MoveKind::Step;
    const QString line = QString::number(trace.lines[fault.from].number);
    const QString move = moveInWords(kind, 1UL << indexOf(fault.step.move.direction));
    switch (fault.step.outcome) {
    case Outcome::Moved:
        return Traces::tr("From line %1, %2 leaves %3.").arg(line, move, placesInWords(trace, fault.step.state));
    case Outcome::Blocked: return Traces::tr("From line %1, %2 is blocked.").arg(line, move);
    case Outcome::Won: return Traces::tr("From line %1, %2 wins.").arg(line, move);
    case Outcome::Lost: return Traces::tr("From line %1, %2 drops blue.").arg(line, move);
    }
    return {};
}

} // namespace

QString traceInWords(const ProgramTrace& trace) {
    if (!trace.fault)
        return Traces::tr(
            "Its trace has no impossible state, and shows none to be missing. Look at the order in which it takes them, at how it counts, and at what it prints.");
    const TraceFault& fault = *trace.fault;
    const int line = trace.lines[fault.line].number;
    QString text;
    switch (fault.kind) {
    case TraceFault::Kind::Impossible:
        text = Traces::tr("No move leads to the state in line %1 of its trace.").arg(line);
        break;
    case TraceFault::Kind::Missing:
        text = fault.step.outcome == Outcome::Won ? Traces::tr("Its trace misses a win.")
                                                  : Traces::tr("A state is missing from its trace.");
        break;
    case TraceFault::Kind::FalseWin:
        text = Traces::tr("It reports a solution after line %1 of its trace, but no move from any of its states wins.")
                   .arg(line);
        break;
    }
    return fault.from < 0 ? text : text + u' ' + moveByTheRules(trace, fault);
}

QString traceErrorInWords(PuzzleKind puzzle, TraceError error) {
    const std::array reasons{
        Traces::tr("Its error output is no trace, for it does not begin with the start."),
        Traces::tr("Its trace cannot be read, for several sets of numbers in a line could be the state."),
        Traces::tr("Its trace cannot be read, for lines that begin alike have different counts of numbers.")};
    return reasons[static_cast<std::size_t>(error)] + u' ' +
           (puzzle == PuzzleKind::Boxes
                ? Traces::tr(
                      "Print one line for each state taken from the queue, with the row and column of the player and of the box.")
                : Traces::tr(
                      "Print one line for each state taken from the queue, with the row and column of red and of blue."));
}

QString traceStatement(PuzzleKind puzzle, Language language) {
    // In the order of `Language`.
    constexpr std::array kPatterns{R"(fprintf(stderr, "pop %d %d %d %d\n", @);)",
                                   R"(fprintf(stderr, "pop %d %d %d %d\n", @);)",
                                   R"(print("pop", @, file=__import__("sys").stderr))",
                                   R"(System.err.println("pop " + java.util.List.of(@));)",
                                   R"(console.error('pop ' + [@]);)",
                                   R"(print("pop", @, file=__import__("sys").stderr))",
                                   R"(System.err.println("pop " + listOf(@)))",
                                   R"(println("pop", @))",
                                   R"(eprintln!("pop {:?}", (@));)"};
    return QString(kPatterns[static_cast<std::size_t>(language)])
        .replace(u'@', puzzle == PuzzleKind::Boxes ? "py, px, by, bx" : "ry, rx, by, bx");
}

} // namespace tiltbox
