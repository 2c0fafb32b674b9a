#include "judge/internal/problem/answer_check.h"

#include "formats/internal/readers.h"
#include "judge/internal/problem/output_reader.h"
#include "puzzle/internal/facts.h"
#include "puzzle/internal/played_path.h"
#include "puzzle/puzzle.h"
#include <QRegularExpression>

namespace tiltbox {
namespace {

std::string excerpt(QStringView word) {
    constexpr qsizetype kLongest = 40;
    QString shown = word.left(kLongest).toString();
    for (QChar& character : shown)
        character = character.isPrint() ? character : QChar(u'?');
    return shown.toStdString() + (word.size() > kLongest ? "…" : "");
}

/// The same directions, with a push wherever the rules make one.
Path withTruePushes(const Board& board, Path path) {
    const std::unique_ptr<Game> game = factsOf(board.kind()).startGame(board, stateOf(board));
    for (Move& move : path)
        move.pushes = game->play(move.direction).move.pushes;
    return path;
}

/// What a move of the player does on the board, where the rule that it breaks would not say.
Problem explained(Problem fault, const PlayedPath& played, const Path& path) {
    const Board& board = played.board();
    if (fault.code == ProblemCode::MoveIsPush || fault.code == ProblemCode::MoveIsWalk) {
        if (!PlayedPath(board, withTruePushes(board, path)).solves())
            fault.code =
                fault.code == ProblemCode::MoveIsPush ? ProblemCode::MoveThroughBox : ProblemCode::MovePushesNothing;
    } else if (fault.code == ProblemCode::MoveBlocked) {
        const Move move = path[played.faultIndex()];
        const Position next = played.end().front().at.neighbour(move.direction);
        if (!board.at(next).isWall() && !move.pushes)
            fault.code = ProblemCode::MoveThroughBox;
        else
            fault.advice.push_back(makeProblem(!board.contains(next)     ? ProblemCode::LeavesTheBoard
                                               : board.at(next).isWall() ? ProblemCode::WalksIntoWall
                                                                         : ProblemCode::BoxCannotMove));
    }
    return fault;
}

std::optional<Problem> faultOfPath(const Board& board, const Path& path, Cost best) {
    const PlayedPath played(board, path);
    if (!played.solves())
        return played.fault() ? explained(*played.fault(), played, path) : makeProblem(ProblemCode::PathEndsEarly);
    const Cost cost = puzzleOf(board).costOf(path);
    if (puzzleOf(board).hasWalks() && cost.depth != best.depth)
        return makeProblem(ProblemCode::TooManyPushes, cost.depth, best.depth);
    return cost == best ? std::nullopt : std::optional(makeProblem(ProblemCode::TooManyMoves, cost.moves, best.moves));
}

/// Only the verdict and the problem are filled in.
Judgement checkAnswer(const Judge& judge, const Board& board, int number, const RightAnswer& best,
                      const AnswerTokens& given) {
    const bool won = best.has_value();
    const int correct = judge.form == AnswerForm::YesOrNo ? static_cast<int>(won) : (won ? best->cost.depth : -1);
    const std::string bestPath =
        won ? excerpt(QString::fromStdString(puzzleOf(board).lettersOf(best->path))) : "Impossible.";
    if (given.number && given.number != correct)
        return {Verdict::WrongAnswer, makeProblem(ProblemCode::WrongNumber, *given.number, correct)};
    if (given.unreadable) {
        const std::string expected = given.unreadable == AnswerTokens::Part::Heading ? "Maze #" + std::to_string(number)
                                     : given.unreadable == AnswerTokens::Part::Number ? std::to_string(correct)
                                                                                      : bestPath;
        return {Verdict::Unreadable, given.word.isEmpty()
                                         ? makeProblem(ProblemCode::OutputEnds, expected)
                                         : makeProblem(ProblemCode::UnexpectedOutput, excerpt(given.word), expected)};
    }
    std::optional<Problem> fault;
    if (!given.path && !given.number && won && !best->path.empty())
        fault = makeProblem(ProblemCode::MissedSolution, bestPath);
    else if (given.path && !won)
        fault = makeProblem(ProblemCode::NoSolutionExists);
    else if (given.path && given.number && !puzzleOf(board).hasWalks() && std::ssize(*given.path) != correct)
        fault = makeProblem(ProblemCode::WrongPathLength, given.path->size(), correct);
    else if (given.path)
        fault = faultOfPath(board, *given.path, best->cost);
    return {fault ? Verdict::WrongAnswer : Verdict::Accepted, fault};
}

} // namespace

Judgement checkAnswers(const Judge& judge, std::span<const Board> boards, const QByteArray& output,
                       const AnswerSource& answerTo) {
    OutputReader reader(judge, output);
    Judgement judgement;
    for (int index = 0; index < std::ssize(boards) && !judgement.problem; ++index) {
        const RightAnswer best = answerTo(boards[index], index + 1);
        AnswerTokens given = reader.read(boards[index], index + 1);
        judgement = checkAnswer(judge, boards[index], index + 1, best, given);
        judgement.boardIndex = index;
        judgement.path = std::move(given.path);
    }
    if (const QStringView extra = reader.nextWord(); !judgement.problem && !extra.isEmpty()) {
        judgement.verdict = Verdict::Unreadable;
        judgement.problem = makeProblem(ProblemCode::ExtraOutput, excerpt(extra));
    }
    if (judgement.problem && judge.takesManyBoards())
        judgement.problem->board = judgement.boardIndex + 1;
    return judgement.problem ? judgement : checkLayout(judge, output).value_or(judgement);
}

std::optional<Judgement> checkLayout(const Judge& judge, const QByteArray& output) {
    if (judge.form != AnswerForm::MazePath)
        return std::nullopt;
    static const QRegularExpression maze(R"(Maze(\s+)#\d+(\s*)(?:(?!Maze)(\S+)(\s*))?)");
    const QString text = QString(decoderFor(output)(output)).trimmed();
    int index = 0;
    for (const QRegularExpressionMatch& match : maze.globalMatch(text)) {
        const auto lineEndsIn = [&match](int group) { return match.captured(group).count(u'\n'); };
        // A board that is won already has an empty line for its path.
        const bool hasPath = match.hasCaptured(3);
        const qsizetype emptyLines = hasPath ? lineEndsIn(4) - 1 : lineEndsIn(2) - 2;
        ++index;
        if (lineEndsIn(1) > 0 || (hasPath && lineEndsIn(2) != 1))
            return Judgement{Verdict::Unreadable, makeProblem(ProblemCode::AnswerOnOtherLine, index).onBoard(index),
                             index - 1};
        if (match.capturedEnd() < text.size() && emptyLines != 1)
            return Judgement{
                Verdict::Unreadable,
                makeProblem(ProblemCode::EmptyLinesBetweenMazes, std::max<qsizetype>(0, emptyLines)).onBoard(index),
                index - 1};
    }
    return std::nullopt;
}

bool isAboutLayout(const Judgement& judgement) {
    return judgement.problem && (judgement.problem->code == ProblemCode::AnswerOnOtherLine ||
                                 judgement.problem->code == ProblemCode::EmptyLinesBetweenMazes);
}

} // namespace tiltbox
