// Whatever the core has to report, as a code with arguments. `messages/messages.h` puts it into words.
#pragma once

#include "board/geometry.h"

#include <exception>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace tiltbox {

enum class ProblemCode : std::uint16_t {
    // What a board lacks
    NoRed = 100,
    NoHole,
    NoPlayer,
    SeveralPlayers,
    NoBox,
    NoTarget,
    BoxesAndTargetsDiffer,
    // Why a search ended early
    TimeLimit = 200,
    MemoryLimit,
    DepthLimit,
    Stopped,
    WorkLimit,
    // Reading and writing
    NoBoard = 300,
    CannotRead,
    CannotWrite,
    FileTooLarge,
    TooManyBoards,
    TooManyCells,
    TooManyValues,
    NestedTooDeep,
    SizeOutOfRange,
    RowLength,
    UnknownSymbol,
    MissingRows,
    ExtraRow,
    MixedPuzzles,
    UnknownPuzzle,
    NotUtf8,
    BadJson,
    NotADocument,
    LaterVersion,
    ExpectedText,
    ExpectedList,
    ExpectedPuzzleName,
    ExpectedVersion,
    BadXml,
    NotSlc,
    BadRunLength,
    NotBoxes,
    DocumentTooLarge,
    NumberedRows,
    UnknownAlphabet,
    OtherGame,
    // A judge's constraints
    JudgeWantsMarbles = 400,
    JudgeWantsBoxes,
    JudgeSize,
    OpenBorder,
    NotClassicMarbles,
    NotClassicBoxes,
    SharedCell,
    CarriageReturn,
    NoLastNewline,
    ExpectedSize,
    NoTerminator,
    TextAfterEnd,
    JudgeReds,
    JudgeBlues,
    JudgeHoles,
    JudgeBoxes,
    ExpectedCount,
    CountDiffers,
    ExpectedArray,
    // Paths
    UnknownMove = 500,
    PathTooLong,
    MoveBlocked,
    MoveIsPush,
    MoveIsWalk,
    BlueDrops,
    MoveAfterEnd,
    PathEndsEarly,
    MoveThroughBox,
    MovePushesNothing,
    LeavesTheBoard,
    WalksIntoWall,
    BoxCannotMove,
    // A program's output
    OutputEnds = 600,
    UnexpectedOutput,
    ExtraOutput,
    WrongNumber,
    WrongPathLength,
    MissedSolution,
    NoSolutionExists,
    TooManyPushes,
    TooManyMoves,
    AnswerOnOtherLine,
    EmptyLinesBetweenMazes,
    // Running a program
    MissingTool = 700,
    CompileError,
    CannotStart,
    Crashed,
    ExitCode,
    TimedOut,
    OutputFlood,
    BuildStopped,
    TooMuchMemory,
    UnknownLanguage,
    ProgramIsFolder,
    SourceNotUtf8,
    JavaClassName,
    OtherStandard,
    NeedsOtherFile,
    NoSubmissions,
    SeveralSources,
    InstallTool,
    ChosenToolIsNone,
    OnlyOnWindows,
    BuildTrouble,
    NoLeetCodeClass,
    NoMainForLanguage,
    OnlyForLeetCode,
    CppNamedAsC,
    // Boards to order
    NoRoom = 800,
    OrderNotMet,
    FolderNotEmpty,
    TooLargeToGrade,
    // Failures of the system, or of Tiltbox
    OutOfMemory = 900,
    Unexpected,
    // Why a board has no solution
    BoxOutOfReach = 1000,
    BoxOnDeadSquare,
    BoxesFrozen,
    TargetOutOfReach,
    TooFewTargetsInReach,
    PlayerShutIn,
    RedWalledOff,
    RedNeverInLine,
    BlueAlwaysDrops,
    RedNeverDrops,
    RedNeedsLosingTilt,
    // Problem files
    NotAProblemFile = 1100,
    UnknownKey,
    ExpectedChoice,
    ExpectedRange,
    ExpectedWholeNumber,
    ExpectedSeconds,
    ExpectedPieces,
    NoRoomForPieces,
    ProblemNotUtf8,
    IsAProblemFile,
    // Packages
    NoSampleFound = 1200,
    InFile,
    MistakesPass,
    MistakesUnknown,
    NoTestOfLength,
    NoTestOfSize,
    NoTestOfPieces,
    TestOutOfReach,
    AcceptedOverTheLimit,
    NearTheTimeLimit,
    TightenTheProblem,
    AcceptedNotTimed,
    MemoryRaisedForJava,
};

struct Problem {
    ProblemCode code = ProblemCode::NoBoard;
    std::vector<std::string> arguments; ///< UTF-8.
    int line = 0;                       ///< Counted from 1; 0 if it has none.
    int board = 0;                      ///< Counted from 1; 0 if it has none.
    std::optional<Position> cell;
    /// What may be behind it, or what to do about it.
    std::vector<Problem> advice;

    Problem onLine(int number) const {
        Problem placed = *this;
        placed.line = number;
        return placed;
    }
    Problem onBoard(int number) const {
        Problem placed = *this;
        placed.board = number;
        return placed;
    }
    bool operator==(const Problem&) const = default;
};

/// Arguments are whole numbers or text.
template <typename... Arguments>
Problem makeProblem(ProblemCode code, const Arguments&... arguments) {
    [[maybe_unused]] const auto text = []<typename Argument>(const Argument& argument) {
        if constexpr (std::is_integral_v<Argument>)
            return std::to_string(argument);
        else
            return std::string(argument);
    };
    return {.code = code, .arguments = {text(arguments)...}};
}

/// Thrown by functions that cannot give a result, such as the readers.
class ProblemError : public std::exception {
public:
    explicit ProblemError(Problem problem) : m_problem(std::move(problem)) {}
    const Problem& problem() const { return m_problem; }
    const char* what() const noexcept override { return "tiltbox::ProblemError"; }

private:
    Problem m_problem;
};

} // namespace tiltbox
