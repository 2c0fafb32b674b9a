#include "messages/messages.h"

#include "messages/internal/ordinal.h"
#include "messages/internal/wording.h"
#include "puzzle/internal/facts.h"

#include <QCoreApplication>

namespace tiltbox {
namespace {

class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    static QString pattern(ProblemCode code);
    static QString place(const Problem& problem, const QString& text);
    static QString counted(const Unit& unit, int count);
    static QString depth(PuzzleKind kind, int count);
    static QString cost(PuzzleKind kind, Cost cost);
    static QString best(PuzzleKind kind, Cost cost, int lowerBound);
    static QString count(PuzzleKind kind, const SearchResult& result);
    static QString result(PuzzleKind kind, const SearchResult& result);
};

// NOLINTNEXTLINE(readability-function-size): a table, in a switch so that the compiler finds a missing code.
QString Messages::pattern(ProblemCode code) {
    using enum ProblemCode;
    switch (code) {
    case NoRed: return tr("the board needs a red marble");
    case NoHole: return tr("the board needs a hole");
    case NoPlayer: return tr("the board needs a player");
    case SeveralPlayers: return tr("the board has %1 players; expected one");
    case NoBox: return tr("the board needs a box");
    case NoTarget: return tr("the board needs a target");
    case BoxesAndTargetsDiffer: return tr("the board needs as many boxes as targets (boxes: %1, targets: %2)");

    case TimeLimit: return tr("the search reached its time limit of %1 s");
    case MemoryLimit: return tr("the search reached its memory limit");
    case DepthLimit: return tr("the search reached its depth limit of %1");
    case Stopped: return tr("the search was stopped");
    case WorkLimit: return tr("the search reached its limit on work");

    case NoBoard: return tr("no board found; expected judge text, Sokoban text, a .slc file or a .tiltbox document");
    case CannotRead: return tr("cannot be read: %1");
    case CannotWrite: return tr("cannot be written: %1");
    case FileTooLarge: return tr("larger than the limit of %1 MiB");
    case TooManyBoards: return tr("more boards than the limit of %1");
    case TooManyCells: return tr("the boards have more cells in all than the limit of %1");
    case TooManyValues: return tr("more JSON values than the limit of %1");
    case NestedTooDeep: return tr("nested deeper than the limit of %1");
    case SizeOutOfRange: return tr("a size of %1 × %2 is out of range; expected 1 to %3 cells a side");
    case RowLength: return tr("this row's length is %1; expected %2");
    case UnknownSymbol: return tr("unknown symbol '%1' in column %2; expected one of %3");
    case MissingRows: return tr("the board ends after %1 of the %2 rows that its size gives");
    case ExtraRow: return tr("one row more than the %1 that the board's size gives");
    case MixedPuzzles: return tr("'%1' mixes the puzzles; expected R, B and O for marbles, or S, B and T for boxes");
    case UnknownPuzzle: return tr("the board needs R and O to be a marble board, or S and T to be a box board");
    case NotUtf8: return tr("the titles are not UTF-8 and may look wrong; the boards are whole");
    case BadJson: return tr("the JSON is broken or cut short (%1)");
    case NotADocument: return tr("not a Tiltbox document; expected \"format\": \"tiltbox\"");
    case LaterVersion: return tr("format version %1 needs a later Tiltbox; this one reads up to version %2");
    case ExpectedText: return tr("expected text in \"%1\"");
    case ExpectedList: return tr("expected a list in \"%1\"");
    case ExpectedPuzzleName: return tr("expected \"marbles\" or \"boxes\" in \"puzzle\"");
    case ExpectedVersion: return tr("expected a whole number from 1 up in \"version\"");
    case BadXml: return tr("the XML is broken or cut short (%1)");
    case NotSlc: return tr("not a Sokoban collection; expected <SokobanLevels>");
    case BadRunLength:
        return tr("a run length is malformed or goes past the limit of %1; expected a form such as 3# or 2(#-)");
    case NotBoxes: return tr("a marble board cannot be written as Sokoban text");
    case NumberedRows: return tr("the rows are numbered; remove the numbers, and any heading of the columns");
    case UnknownAlphabet:
        return tr("'%1' is no symbol of a board; expected # for a wall, with R B O, with S B T or with @ $ .");
    case OtherGame: return tr("this is a level of %1, whose grid or rules are not those of Sokoban");
    case DocumentTooLarge:
        return tr(
            "these boards are too much for one document, which holds %1 MiB, %2 rows and other values, and %3 boards; divide them between several");

    case JudgeWantsMarbles: return tr("judge %1 takes marble boards, and this is a box board");
    case JudgeWantsBoxes: return tr("judge %1 takes box boards, and this is a marble board");
    case JudgeSize: return tr("the board is %1 × %2; the judge takes %3 to %4 cells a side");
    case OpenBorder: return tr("the border is open; the judge takes wall all round");
    case NotClassicMarbles: return tr("the judge takes one red, one blue and one hole (here: %1, %2 and %3)");
    case NotClassicBoxes: return tr("the judge takes one player, one box and one target (here: %1, %2 and %3)");
    case SharedCell: return tr("the judge has no symbol for a box or the player on a target");
    case CarriageReturn: return tr("the line ends with a carriage return; expected LF alone");
    case NoLastNewline: return tr("the last line has no newline");
    case ExpectedSize: return tr("expected the rows and the columns: two plain numbers with one space between them");
    case NoTerminator: return tr("the input ends without the line \"0 0\"");
    case TextAfterEnd: return tr("expected the end of the input");
    case JudgeReds: return tr("the number of red marbles is %1; the judge takes %2");
    case JudgeBlues: return tr("the number of blue marbles is %1; the judge takes %2");
    case JudgeHoles: return tr("the number of holes is %1; the judge takes %2");
    case JudgeBoxes: return tr("the number of boxes is %1; the judge takes %2");
    case ExpectedCount: return tr("expected the number of boards: one plain number from 1 to %1");
    case CountDiffers: return tr("the first line gives the number of boards as %1, but the input has %2");
    case ExpectedArray: return tr("expected one line with no spaces, such as [[\"S\",\"B\",\"T\"]]");

    case UnknownMove: return tr("move %1 is '%2'; expected one of %3");
    case PathTooLong: return tr("the path is longer than the limit of %1 moves");
    case MoveBlocked: return tr("move %1 (%2) is blocked");
    case MoveIsPush: return tr("move %1 (%2) pushes a box, so it must be upper case");
    case MoveIsWalk: return tr("move %1 (%2) pushes nothing, so it must be lower case");
    case BlueDrops: return tr("move %1 (%2) drops a blue marble");
    case MoveAfterEnd: return tr("move %1 (%2) comes after the board is won");
    case PathEndsEarly: return tr("the path ends before the board is won");
    case MoveThroughBox: return tr("move %1 (%2) takes the player through the box");
    case MovePushesNothing: return tr("move %1 (%2) is a push, but no box is there");
    case LeavesTheBoard: return tr("the player would leave the board");
    case WalksIntoWall: return tr("the player would walk into a wall");
    case BoxCannotMove: return tr("there is no room behind the box");

    case OutputEnds: return tr("the output ends too soon; expected \"%1\"");
    case UnexpectedOutput: return tr("the output has \"%1\"; expected \"%2\"");
    case ExtraOutput: return tr("the output goes on with \"%1\" after the last answer");
    case WrongNumber: return tr("yours %1, correct %2");
    case WrongPathLength: return tr("the path's length is %1, but the number above it is %2");
    case MissedSolution: return tr("yours Impossible., correct %1");
    case NoSolutionExists: return tr("yours has a path, but the maze is impossible");
    case TooManyPushes: return tr("too many pushes (yours %1, correct %2)");
    case TooManyMoves: return tr("too many moves (yours %1, correct %2)");
    case AnswerOnOtherLine: return tr("expected the line \"Maze #%1\", and the answer on the next line");
    case EmptyLinesBetweenMazes: return tr("expected one empty line before the next maze; the output has %1");

    case MissingTool: return tr("this program needs %1, which is not on the PATH");
    case CompileError: return tr("the program does not compile:\n%1");
    case CannotStart: return tr("%1 cannot be started: %2");
    case Crashed: return tr("the program crashed (%1)");
    case ExitCode: return tr("the program exited with code %1");
    case TimedOut: return tr("the program was still running after %1 s");
    case OutputFlood: return tr("the program printed more than %1 MiB");
    case BuildStopped: return tr("the build was stopped");
    case TooMuchMemory: return tr("the program needed more than %1 MiB of memory");
    case UnknownLanguage:
        return tr(
            "%1 is neither a program that can be started nor source that Tiltbox knows; source must end in one of %2");
    case ProgramIsFolder: return tr("this is a folder; choose the source file in it, or grade the folder as a class");
    case SourceNotUtf8: return tr("it is not saved as UTF-8, which matters outside its comments");
    case JavaClassName: return tr("the judge starts a class named Main, in no package; yours is %1");
    case OtherStandard: return tr("it builds as %1 but not as %2, so choose that on the judge");
    case NeedsOtherFile: return tr("it uses %1, which the judge does not have");
    case OnlyOnWindows: return tr("it uses %1, which Visual Studio has but the judge does not; write %2");
    case BuildTrouble: return tr("the build failed for a cause outside the program: %1");
    case NoLeetCodeClass:
        return tr("LeetCode calls minPushBox(grid) of a class Solution, and the source has no such function");
    case NoMainForLanguage:
        return tr("Tiltbox runs LeetCode's class in C++, Python, Java and JavaScript, but not in %1");
    case OnlyForLeetCode: return tr("it looks like a class for LeetCode, whose judge is leetcode-1263");
    case CppNamedAsC: return tr("it is C++, but was built as C; give the file the ending .cpp");
    case InstallTool: return tr("install %1, or say where it is");
    case ChosenToolIsNone: return tr("%1 was chosen for %2, but there is no such program");
    case NoSubmissions: return tr("no submission found; source must end in one of %1");
    case SeveralSources: return tr("it has several programs and none is named main: %1");

    case NoRoom: return tr("no board of %1 × %2 can meet this order");
    case OrderNotMet:
        return tr(
            "found %1 of the %2 boards ordered in the time given; try more time, or another size, length or number of pieces");
    case TooLargeToGrade: return tr("easy, medium and hard boards have at most %1 rows and %1 columns");
    case FolderNotEmpty: return tr("the folder is not empty");

    case OutOfMemory: return tr("the system has run out of memory");
    case Unexpected: return tr("an unexpected error occurred (%1)");

    case BoxOutOfReach: return tr("the player cannot get to the marked box");
    case BoxOnDeadSquare: return tr("the marked box is on a dead square: no pushes take it to a target");
    case BoxesFrozen: return tr("the marked boxes hold each other in place for ever");
    case TargetOutOfReach: return tr("no box can be pushed to the marked target");
    case TooFewTargetsInReach: return tr("the %1 marked boxes can get only to the marked targets, which are too few");
    case PlayerShutIn: return tr("the player cannot push any box from here");
    case RedWalledOff: return tr("walls part the marked red marble from every hole");
    case RedNeverInLine: return tr("no tilts bring a red marble into line with a marked hole");
    case BlueAlwaysDrops: return tr("every tilt that would drop the red marble drops a blue one too");
    case RedNeverDrops: return tr("the marked red marble can never stop in line with a hole");
    case RedNeedsLosingTilt: return tr("the marked red marble needs a tilt that always drops a marked blue one");

    case NotAProblemFile:
        return tr(
            "not a problem; expected \"format\": \"tiltbox-problem\", or a document that has a problem of its own");
    case UnknownKey: return tr("unknown key \"%1\"; expected one of %2");
    case ExpectedChoice: return tr("expected one of %2 in \"%1\"");
    case ExpectedRange:
        return tr("expected [least, most] in \"%1\": two whole numbers from %2 to %3, the smaller first");
    case ExpectedWholeNumber: return tr("expected a whole number from %2 to %3 in \"%1\"");
    case ExpectedSeconds: return tr("expected a number from %1 to %2 in \"seconds\"");
    case ExpectedPieces: return tr("expected a range for each piece in \"pieces\", as in {\"%1\": [1, 2]}");
    case ProblemNotUtf8: return tr("it is not saved as UTF-8, so its \"name\" cannot be read");
    case IsAProblemFile:
        return tr(
            "this is a problem file, which has no boards; load it in Judge > Your Own Problem, or give it to --judge");
    case NoRoomForPieces:
        return tr("the largest board of \"sides\" has no room for the %1 pieces that \"pieces\" needs");

    case NoSampleFound:
        return tr("no small board with a solution was found within these limits; choose one as a sample");
    case InFile: return QStringLiteral("%1: %2");
    case MistakesPass: return tr("no test fails these known mistakes: %1");
    case MistakesUnknown:
        return tr("the known mistakes need boards with one of each piece, so the tests were not tried against them");
    case NoTestOfLength: return tr("no test has a board that needs exactly %1");
    case NoTestOfSize: return tr("no test has a board of the largest size, %1 × %1");
    case NoTestOfPieces: return tr("no test has a board with the most of \"%2\", which is %1");
    case TestOutOfReach: return tr("test %1 may be too hard for the package's accepted solution, which prunes nothing");
    case AcceptedOverTheLimit:
        return tr(
            "the validator accepts inputs such as %1, on which the accepted solution cannot be trusted to keep the limits");
    case NearTheTimeLimit: return tr("it took %1 s of the %2 s");
    case TightenTheProblem: return tr("allow smaller boards, fewer pieces or shorter solutions, or more time");
    case AcceptedNotTimed:
        return tr("the validator accepts heavy inputs such as %1, and the accepted solution could not be timed on it");
    case MemoryRaisedForJava:
        return tr("the package allows %1 MiB and not the problem's %2, which would leave Java too little on DOMjudge");
    }
    return {};
}

QString Messages::place(const Problem& problem, const QString& text) {
    QString placed = text;
    if (problem.cell && problem.line == 0)
        placed = tr("row %1: %2").arg(QString::number(problem.cell->row + 1), placed);
    if (problem.board != 0)
        placed = tr("board %1: %2").arg(QString::number(problem.board), placed);
    if (problem.line != 0)
        placed = tr("line %1: %2").arg(ordinal(problem.line), placed);
    return placed;
}

QString Messages::counted(const Unit& unit, int count) {
    return count == 1 ? tr(unit.one) : tr(unit.many).arg(count);
}

QString Messages::depth(PuzzleKind kind, int count) {
    return counted(factsOf(kind).depthUnit, count);
}

QString Messages::cost(PuzzleKind kind, Cost cost) {
    const std::optional<Unit>& moves = factsOf(kind).movesUnit;
    return depth(kind, cost.depth) + (moves ? ", " + counted(*moves, cost.moves) : QString());
}

QString Messages::best(PuzzleKind kind, Cost cost, int lowerBound) {
    const std::optional<Unit>& moves = factsOf(kind).movesUnit;
    const QString known = depth(kind, cost.depth);
    if (lowerBound >= cost.depth && moves)
        return tr("%1, the fewest; %2, the best so far").arg(known, counted(*moves, cost.moves));
    if (lowerBound >= cost.depth)
        return tr("%1, the fewest").arg(known);
    return lowerBound < 2 ? tr("%1, the best so far").arg(known)
                          : tr("%1; at least %2 are needed").arg(known).arg(lowerBound);
}

QString Messages::count(PuzzleKind kind, const SearchResult& result) {
    if (!result.isSolved())
        return result.best ? tr("solutions can be counted only once the optimum is proved") : QString();
    if (!result.distinctSolutions)
        return tr("the solutions could not be counted within the limits");
    if (result.distinctSolutions == kCountless)
        return tr("more optimal solutions than can be counted");
    const bool hasWalks = factsOf(kind).movesUnit.has_value();
    if (result.distinctSolutions == 1U)
        return hasWalks ? tr("the only optimal push sequence") : tr("the only optimal solution");
    return (hasWalks ? tr("one of %1 optimal push sequences") : tr("one of %1 optimal solutions"))
        .arg(groupedDigits(*result.distinctSolutions));
}

QString Messages::result(PuzzleKind kind, const SearchResult& result) {
    if (result.isSolved())
        return cost(kind, result.cost);
    if (result.status == Status::Unsolvable)
        return tr("no solution");
    if (result.best && (result.status == Status::Found || result.status == Status::Searching))
        return best(kind, result.best->cost, result.lowerBound);
    QString cause = describe(result.problem.value_or(makeProblem(ProblemCode::Stopped)));
    if (result.best)
        return cause + ": " + best(kind, result.best->cost, result.lowerBound);
    if (result.lowerBound == 0)
        return cause;
    return tr("%1; a solution needs at least %2").arg(cause, depth(kind, result.lowerBound));
}

/// In one pass, so that "%1" inside an argument stays as it is.
QString withArguments(const QString& pattern, const std::vector<std::string>& arguments) {
    QString text;
    for (qsizetype index = 0; index < pattern.size(); ++index) {
        const int number = pattern[index] == u'%' && index + 1 < pattern.size() ? pattern[index + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(arguments)) {
            text += QString::fromStdString(arguments[number - 1]);
            ++index;
        } else {
            text += pattern[index];
        }
    }
    return text;
}

bool beginsWithNumberOfMove(ProblemCode code) {
    using enum ProblemCode;
    return std::ranges::count(std::array{UnknownMove, MoveBlocked, MoveIsPush, MoveIsWalk, BlueDrops, MoveAfterEnd,
                                         MoveThroughBox, MovePushesNothing},
                              code) > 0;
}

} // namespace

QString describe(const Problem& problem) {
    std::vector<std::string> arguments = problem.arguments;
    if (beginsWithNumberOfMove(problem.code) && !arguments.empty())
        arguments.front() = ordinal(QByteArrayView(arguments.front()).toLongLong()).toStdString();
    // Advice goes before the lines of a compiler's log.
    const QString pattern = Messages::pattern(problem.code);
    const qsizetype endOfHead = pattern.section(":\n", 0, 0).size();
    QString text = withArguments(pattern.first(endOfHead), arguments);
    for (const Problem& advice : problem.advice)
        text += "; " + describe(advice);
    return Messages::place(problem, text + withArguments(pattern.sliced(endOfHead), arguments));
}

QString describe(PuzzleKind kind, Cost cost) {
    return Messages::cost(kind, cost);
}

QString describeCount(PuzzleKind kind, const SearchResult& result) {
    return Messages::count(kind, result);
}

QString describeMoves(int moves) {
    return Messages::counted(*factsOf(PuzzleKind::Boxes).movesUnit, moves);
}

QString describeDepth(PuzzleKind kind, int depth) {
    return Messages::depth(kind, depth);
}

QString describeBest(PuzzleKind kind, Cost cost, int lowerBound) {
    return Messages::best(kind, cost, lowerBound);
}

QString describe(PuzzleKind kind, const SearchResult& result) {
    return Messages::result(kind, result);
}

} // namespace tiltbox
