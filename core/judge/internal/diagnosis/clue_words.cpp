#include "judge/internal/diagnosis/clue_words.h"

#include "judge/internal/diagnosis/general_mistakes.h"
#include "judge/internal/diagnosis/move_words.h"
#include "messages/messages.h"

#include <QCoreApplication>

namespace tiltbox {
namespace {

class Clue {
    Q_DECLARE_TR_FUNCTIONS(Clue)
};

QString patternInWords(const Judge& judge, Pattern pattern, const QString& source) {
    const bool isOfBoxes = judge.puzzle == PuzzleKind::Boxes;
    switch (pattern) {
    case Pattern::NeverFinds:
    case Pattern::NeverFindsOrFails:
        return isOfBoxes || (!source.contains(u"'0'") && !source.contains(u"\"0\""))
                   ? Clue::tr("It never finds a solution.")
                   : Clue::tr(
                         "It never finds a solution. Does it look for the digit 0, where the hole is the letter O?");
    case Pattern::AlwaysFinds: return Clue::tr("It never answers that there is no solution.");
    case Pattern::OnlyThePath: return Clue::tr("The length is always right, but the path does not win.");
    case Pattern::OnlyWithNoSolution:
        return Clue::tr("It fails only where the right answer is that there is no solution.");
    case Pattern::OnlyMissesSolutions:
        return Clue::tr("Where it is wrong, it finds no solution although there is one.");
    case Pattern::OneTooMany:
        return Clue::tr("Where it is wrong, it counts %1 too many.").arg(describeDepth(judge.puzzle, 1));
    case Pattern::OneTooFew:
        return Clue::tr("Where it is wrong, it counts %1 too few.").arg(describeDepth(judge.puzzle, 1));
    case Pattern::NeverTooFew:
        return isOfBoxes ? Clue::tr("Its paths are never too short, so it misses some ways.")
                         : Clue::tr("It never counts too few tilts, so it misses some ways.");
    case Pattern::NeverTooMany:
        return isOfBoxes ? Clue::tr("Its paths are never too long, so it makes some move that the rules forbid.")
                         : Clue::tr("It never counts too many tilts, so it makes some move that the rules forbid.");
    case Pattern::PathBackwards: return Clue::tr("Its paths win if they are read backwards.");
    case Pattern::PathLacksLastMove: return Clue::tr("Its paths lack their last move.");
    case Pattern::PathLacksFirstMove: return Clue::tr("Its paths lack their first move.");
    case Pattern::PathLettersMixed:
        return Clue::tr("Its paths win if some letters are exchanged, so the letters do not match its directions.");
    case Pattern::OnlyOtherPieces: return Clue::tr("It fails only on boards that do not have one of each piece.");
    case Pattern::KeepsState:
        return Clue::tr(
            "It answers a board differently after other boards, so it keeps something from the one before.");
    case Pattern::AlwaysTheSame:
    case Pattern::None: break;
    }
    return {};
}

MoveKind moveKindOf(const Judge& judge) {
    return judge.puzzle == PuzzleKind::Boxes ? MoveKind::Step : MoveKind::Tilt;
}

/// "a tilt to the right in which the marbles meet"
QString eventInWords(const Judge& judge, const Condition& condition) {
    QString move = moveInWords(moveKindOf(judge), condition.directions);
    switch (condition.event) {
    case MoveEvent::AnyMove: break;
    case MoveEvent::OntoAStartCell: return Clue::tr("%1 onto a cell where a piece has started").arg(move);
    case MoveEvent::MarblesMeet: return Clue::tr("%1 in which one marble stops against the other").arg(move);
    case MoveEvent::OnlyRedMoves: return Clue::tr("%1 that moves only red").arg(move);
    case MoveEvent::OnlyBlueMoves: return Clue::tr("%1 that moves only blue").arg(move);
    case MoveEvent::RedDrops: return Clue::tr("%1 that drops red").arg(move);
    case MoveEvent::BlueDrops: return Clue::tr("%1 that drops blue").arg(move);
    case MoveEvent::BothDrop: return Clue::tr("%1 that drops both marbles").arg(move);
    case MoveEvent::Push: return moveInWords(MoveKind::Push, condition.directions);
    case MoveEvent::Walk: return Clue::tr("%1 that is no push").arg(move);
    case MoveEvent::WalkAfterAPush: return Clue::tr("a walk between two pushes");
    case MoveEvent::PlayerOnTarget: return Clue::tr("a step onto the target");
    case MoveEvent::PlayerAtTheEdge: return Clue::tr("a step onto a cell at the edge");
    case MoveEvent::BoxAtTheEdge: return Clue::tr("a push onto a cell at the edge");
    }
    return move;
}

/// What follows "only where".
QString conditionInWords(const Judge& judge, const Condition& condition) {
    switch (condition.kind) {
    case Condition::Kind::Needs: return Clue::tr("every best solution has %1").arg(eventInWords(judge, condition));
    case Condition::Kind::Meets: return Clue::tr("the search meets %1").arg(eventInWords(judge, condition));
    case Condition::Kind::NeedsLongRoll: return Clue::tr("a marble must roll %1 cells or more").arg(condition.least);
    case Condition::Kind::MeetsLongRoll:
        return Clue::tr("the search meets a roll of %1 cells or more").arg(condition.least);
    case Condition::Kind::NotSquare: return Clue::tr("the numbers of rows and columns differ");
    case Condition::Kind::Taller: return Clue::tr("there are more rows than columns");
    case Condition::Kind::Wider: return Clue::tr("there are more columns than rows");
    case Condition::Kind::ManyRows: return Clue::tr("there are %1 rows or more").arg(condition.least);
    case Condition::Kind::ManyColumns: return Clue::tr("there are %1 columns or more").arg(condition.least);
    case Condition::Kind::LongSolution:
        return Clue::tr("the solution takes %1 or more").arg(describeDepth(judge.puzzle, condition.least));
    case Condition::Kind::OneMoveWins: return Clue::tr("the solution takes %1").arg(describeDepth(judge.puzzle, 1));
    case Condition::Kind::OverTheLimit:
        return Clue::tr("the solution takes more than %1").arg(describeDepth(judge.puzzle, judge.depthLimit));
    }
    return {};
}

QString pieceInWords(Piece piece) {
    switch (piece) {
    case Piece::Red: return Clue::tr("red");
    case Piece::Blue: return Clue::tr("blue");
    case Piece::Player: return Clue::tr("the player");
    case Piece::Box: return Clue::tr("the box");
    case Piece::Hole: return Clue::tr("the hole");
    default: return Clue::tr("the target");
    }
}

QString symmetryInWords(Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::LeftRight: return Clue::tr("It is right on this board if left and right are swapped.");
    case Symmetry::TopBottom: return Clue::tr("It is right on this board if top and bottom are swapped.");
    case Symmetry::Transposed: return Clue::tr("It is right on this board if rows and columns are swapped.");
    default: return Clue::tr("It is right on this board if that is turned another way.");
    }
}

QString edgesInWords(const Judge& judge, learn::DirectionSet edges) {
    const std::array names{Clue::tr("the first row"), Clue::tr("the last row"), Clue::tr("the first column"),
                           Clue::tr("the last column")};
    QString text;
    for (std::size_t side = 0; side < names.size(); ++side)
        if (edges[side])
            text = text.isEmpty() ? names[side] : Clue::tr("%1 or %2").arg(text, names[side]);
    return judge.needsBorder() ? Clue::tr("%1 inside the border").arg(text) : text;
}

} // namespace

QStringList cluesInWords(const Judge& judge, const Clues& clues, const QString& source) {
    if (clues.longestFound)
        return {Clue::tr("It has found every solution of up to %1, and none that is longer. Has it a limit of its own?")
                    .arg(describeDepth(judge.puzzle, *clues.longestFound))};
    QStringList sentences;
    if (clues.ignoredPiece)
        sentences << Clue::tr("On the boards tried, it makes no difference to its answer where %1 is.")
                         .arg(pieceInWords(*clues.ignoredPiece));
    if (clues.condition)
        sentences << Clue::tr("Of the small boards, it fails only those where %1.")
                         .arg(conditionInWords(judge, *clues.condition));
    if (const QString pattern = patternInWords(judge, clues.pattern, source); !pattern.isEmpty())
        sentences << pattern;
    if (clues.passingSymmetry)
        sentences << symmetryInWords(*clues.passingSymmetry);
    return sentences;
}

QString mistakeInWords(const Judge& judge, const Diagnosis& diagnosis, const learn::Mistake& mistake) {
    const learn::Rules& fitting = diagnosis.method.rules;
    const MoveKind skipped = fitting.skipsWalks ? moveKindOf(judge) : MoveKind::Push;
    if (&mistake == &kDirectionMissingMistake && diagnosis.directions.any())
        return Clue::tr("It never tries %1.").arg(moveInWords(skipped, diagnosis.directions));
    if (&mistake == &kEdgeSkippedMistake && diagnosis.edges.any())
        return (!fitting.skipsPushes  ? Clue::tr("The player never walks into %1.")
                : !fitting.skipsWalks ? Clue::tr("The box never enters %1.")
                                      : Clue::tr("It never enters %1."))
            .arg(edgesInWords(judge, diagnosis.edges));
    const bool isOfRules = mistake.change && learn::withMistake({}, mistake).rules != learn::Rules();
    const QString sentence = learn::inUsersLanguage(mistake.sentence);
    return isOfRules && diagnosis.directions.any() && fitting.skippedDirections.none()
               ? sentence + u' ' +
                     Clue::tr("That happens only on %1.").arg(moveInWords(moveKindOf(judge), diagnosis.directions))
               : sentence;
}

} // namespace tiltbox
