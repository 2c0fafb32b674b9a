#include "cli/command.h"
#include "cli/console.h"
#include "design/generator.h"
#include "messages/messages.h"

#include <QRegularExpression>

namespace tiltbox::cli {
namespace {

constexpr int kOrderNotMet = 3;

Order orderOf(const Arguments& arguments, const Judge& judge) {
    Order order{.puzzle = judge.puzzle, .rows = judge.maxSide, .columns = judge.maxSide, .seed = arguments.seed()};
    order.count = static_cast<int>(arguments.wholeNumber("count", 1, 1, kMaxBoards));
    order.length = static_cast<int>(arguments.wholeNumber("length", 0, 0, std::numeric_limits<int>::max()));
    for (const auto& [option, goal] :
         {std::pair{"length", Goal::Length}, {"hardest", Goal::Hardest}, {"unsolvable", Goal::Unsolvable}}) {
        if (arguments.has(option) && std::exchange(order.goal, goal) != Goal::AnySolvable)
            throw Failure(QStringLiteral("choose one of --length, --hardest and --unsolvable"));
    }
    if (arguments.has("size")) {
        const auto size = QRegularExpression(QStringLiteral("^([0-9]+)[xX×]([0-9]+)$")).match(arguments.text("size"));
        order.rows = size.captured(1).toInt();
        order.columns = size.captured(2).toInt();
        if (std::min(order.rows, order.columns) < judge.minSide || std::max(order.rows, order.columns) > judge.maxSide)
            throw Failure(QStringLiteral("--size is '%1'; expected ROWSxCOLUMNS, each from %2 to %3 for judge %4")
                              .arg(arguments.text("size"), QString::number(judge.minSide),
                                   QString::number(judge.maxSide), judge.id));
    }
    return order;
}

int runGenerate(const Arguments& arguments) {
    arguments.positionals(0, 0);
    const Order order = orderOf(arguments, arguments.judge());
    Effort effort{.seconds = arguments.seconds("seconds", 10)};
    if (showsProgress())
        effort.onBest = [&order](const Design& best) {
            showProgress("Best so far: " + describe(order.puzzle, best.cost.value_or(Cost())));
        };

    std::vector<Board> boards;
    try {
        for (Design& design : generate(order, effort))
            boards.push_back(std::move(design.board));
    } catch (const ProblemError& error) {
        throw Failure(describe(error.problem()), kOrderNotMet);
    }
    if (std::ssize(boards) < order.count)
        throw Failure(describe(makeProblem(ProblemCode::OrderNotMet, boards.size(), order.count)), kOrderNotMet);
    arguments.writeResult(writeJudgeText(boards));
    return 0;
}

} // namespace

Command generateCommand() {
    return {"generate",
            "Make boards to order, as judge text (exit 3 if the order cannot be met).",
            "--judge ID [options]",
            {judgeOption(),
             {"size", "Rows and columns (default: the judge's largest).", "RxC"},
             {"length", "Exactly this many tilts or pushes.", "N"},
             {"hardest", "The longest solution that can be found in the time."},
             {"unsolvable", "No solution."},
             {"count", "How many different boards (default 1).", "N"},
             seedOption(),
             {"seconds", "How long to search (default 10).", "N"},
             outputOption("Write to this file instead of standard output.")},
            runGenerate};
}

} // namespace tiltbox::cli
