#include "cli/command.h"
#include "cli/console.h"
#include "design/generator.h"
#include "design/internal/difficulty/graded_generator.h"
#include "judge/internal/problem/constraints.h"
#include "judge/internal/problem/problem_file.h"
#include "messages/messages.h"
#include "platform/platform.h"
#include "puzzle/internal/facts.h"

#include <QRegularExpression>

namespace tiltbox::cli {
namespace {

constexpr int kOrderNotMet = 3;

/// From "red=2,blue=0".
std::vector<Piece> piecesOf(const Arguments& arguments, const Judge& judge) {
    const std::span<const CountedPiece> countedPieces = factsOf(judge.puzzle).countedPieces;
    QStringList names;
    for (const CountedPiece& counted : countedPieces)
        names << counted.id;
    std::vector<int> counts = plainCountsOf(judge);
    for (const QString& item : arguments.texts("pieces").join(u',').split(u',', Qt::SkipEmptyParts)) {
        const qsizetype index = names.indexOf(item.section(u'=', 0, 0).trimmed());
        bool isNumber = false;
        const int count = item.section(u'=', 1).toInt(&isNumber);
        if (index < 0 || !isNumber || count < countedPieces[index].least || count > kMaxSide * kMaxSide)
            throw arguments.badValue(
                "pieces", QStringLiteral("numbers that a board can have, such as %1=2").arg(names.join(u"=2,")));
        // The built-in judges stand for their puzzles here, so that a designer may order any pieces.
        if (const auto [least, most] = judge.pieces[index]; isOwn(judge) && !judge.pieces[index].contains(count))
            throw arguments.badValue(
                "pieces",
                QStringLiteral("from %1 to %2 of %3, as the problem has it").arg(least).arg(most).arg(names[index]));
        counts[index] = count;
    }
    return tiltbox::piecesOf(judge.puzzle, counts);
}

Order orderOf(const Arguments& arguments, const Judge& judge) {
    Order order{.puzzle = judge.puzzle, .rows = judge.maxSide, .columns = judge.maxSide, .seed = seedOf(arguments)};
    order.count = static_cast<int>(arguments.wholeNumber("count", 1, kMaxBoards).value_or(1));
    order.length = static_cast<int>(arguments.wholeNumber("length", 0, std::numeric_limits<int>::max()).value_or(0));
    for (const auto& [option, goal] :
         {std::pair{"length", Goal::Length}, {"hardest", Goal::Hardest}, {"unsolvable", Goal::Unsolvable}}) {
        if (arguments.has(option) && std::exchange(order.goal, goal) != Goal::AnySolvable)
            throw Failure(QStringLiteral("choose one of --length, --hardest and --unsolvable"));
    }
    order.pieces = piecesOf(arguments, judge);
    order.hasOneSolution = arguments.has("unique");
    order.isTidy = arguments.has("tidy");
    if (order.hasOneSolution && order.goal == Goal::Unsolvable)
        throw Failure(QStringLiteral("--unique and --unsolvable cannot be given together"));
    if (arguments.has("size")) {
        const auto size = QRegularExpression(QStringLiteral("^([0-9]+)[xX×]([0-9]+)$")).match(arguments.text("size"));
        order.rows = size.captured(1).toInt();
        order.columns = size.captured(2).toInt();
        if (std::min(order.rows, order.columns) < judge.minSide || std::max(order.rows, order.columns) > judge.maxSide)
            throw arguments.badValue(
                "size", QStringLiteral("ROWSxCOLUMNS, each from %1 to %2 for judge %3")
                            .arg(QString::number(judge.minSide), QString::number(judge.maxSide), judge.id));
    }
    return order;
}

GradedOrder gradedOrderOf(const Arguments& arguments, const Judge& judge, const Order& order) {
    for (const char* option : {"length", "hardest", "unsolvable", "tidy"})
        if (arguments.has(option))
            throw Failure(QStringLiteral("--difficulty and --%1 cannot be given together").arg(option));
    constexpr int kPackSize = 8;
    const int level = arguments.choice("difficulty", {"easy", "medium", "hard", "rising"});
    const bool isRising = arguments.text("difficulty") == u"rising";
    GradedOrder graded{order.puzzle, isRising ? std::nullopt : std::optional(static_cast<Difficulty>(level)),
                       isRising && !arguments.has("count") ? kPackSize : order.count, order.seed,
                       static_cast<RoomSymmetry>(arguments.choice("symmetry", {"none", "mirror", "turn"}))};
    // A problem of the user's own gets its own size and pieces.
    if (arguments.has("size") || isOwn(judge)) {
        graded.rows = order.rows;
        graded.columns = order.columns;
    }
    if (arguments.has("pieces") || isOwn(judge))
        graded.pieces = order.pieces;
    graded.hasOneSolution = order.hasOneSolution;
    return graded;
}

int runGenerate(const Arguments& arguments) {
    arguments.positionals(0, 0);
    const Judge& judge = judgeOf(arguments);
    Order order = orderOf(arguments, judge);
    if (arguments.has("symmetry") && !arguments.has("difficulty"))
        throw Failure(QStringLiteral("--symmetry needs --difficulty"));
    std::optional<GradedOrder> graded;
    if (arguments.has("difficulty")) {
        graded = gradedOrderOf(arguments, judge, order);
        order.count = graded->count;
    }
    Effort effort{.seconds = arguments.seconds("seconds", graded ? 60 : 10), .cancelled = platform::wasInterrupted};
    if (showsProgress())
        effort.onBest = [&order](const Design& best) {
            showProgress("Best so far: " + describe(order.puzzle, best.cost.value_or(Cost())));
        };

    platform::catchInterrupts();
    std::vector<Board> boards;
    try {
        for (Design& design : graded ? generateGraded(*graded, effort) : generate(order, effort))
            boards.push_back(std::move(design.board));
    } catch (const ProblemError& error) {
        throw Failure(describe(error.problem()), kOrderNotMet);
    }
    if (!boards.empty())
        writeResult(arguments, writeInput(judge, boards));
    if (std::ssize(boards) < order.count && platform::wasInterrupted())
        throw Failure(QStringLiteral("interrupted with %1 of the %2 boards").arg(boards.size()).arg(order.count),
                      kInterrupted);
    if (std::ssize(boards) < order.count)
        throw Failure(describe(makeProblem(ProblemCode::OrderNotMet, boards.size(), order.count)), kOrderNotMet);
    return 0;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        "Make boards to order, as judge text (exit 3 if the order cannot be met).",
        "--judge ID [options]",
        {judgeOption(),
         {"size", "Rows and columns (default: the judge's largest).", "RxC"},
         {"difficulty",
          "Boards to play, which need not keep the judge's limits: easy, medium, hard, or rising for a pack (of 8 by default).",
          "GRADE"},
         {"symmetry", "With --difficulty: none (the default), mirror or turn.", "KIND"},
         {"length", "Exactly this many tilts or pushes.", "N"},
         {"hardest", "The longest solution that can be found in the time."},
         {"unsolvable", "No solution."},
         {"pieces", "How many of each, as in red=2,blue=1,hole=2 or box=3 (default: one, if the judge allows that).",
          "LIST"},
         {"unique", "Only boards with one optimal solution."},
         {"tidy", "With no wall that does not matter."},
         {"count", "How many different boards (default 1).", "N"},
         seedOption(),
         {"seconds", "How long to search (default 10, or 60 with --difficulty).", "N"},
         outputOption("Write to this file instead of standard output.")},
        runGenerate};
}

} // namespace tiltbox::cli
