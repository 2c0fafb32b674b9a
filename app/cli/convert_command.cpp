#include "cli/command.h"
#include "cli/console.h"

namespace tiltbox::cli {
namespace {

using Writer = QByteArray (*)(const Collection&);

int runConvert(const Arguments& arguments) {
    constexpr std::array<Writer, 4> kWriters{
        writeJudgeText, writeSokobanText, writeDocument,
        [](const Collection& collection) { return writeArrays(boardsOf(collection)); }};
    arguments.requiredText("to");
    const Writer write = kWriters[arguments.choice("to", {"judge", "sok", "tiltbox", "leetcode"})];
    const Input input = inputOf(arguments);
    Collection collection = readCollection(input, std::nullopt);
    const qint64 chosen = arguments.wholeNumber("board", 1, std::ssize(collection.levels)).value_or(0);

    // A level that was only half read is a guess, and judge text has no notes in which to say so.
    std::vector<Level> kept;
    int number = 0;
    bool leftOut = false;
    for (Level& level : collection.levels) {
        if (++number != chosen && chosen != 0)
            continue;
        const bool isKept = !level.flaw || write == writeSokobanText || write == writeDocument;
        if (level.flaw)
            printMessage(failureIn(input.name, level.flaw->onBoard(number)).message +
                         QLatin1String(isKept ? "; its text is kept in its notes" : "; it is left out"));
        leftOut |= !isKept;
        if (isKept)
            kept.push_back(std::move(level));
    }
    if (kept.empty())
        throw failureIn(input.name, makeProblem(ProblemCode::NoBoard));
    collection.levels = std::move(kept);
    writeResult(arguments, write(collection));
    return leftOut ? 3 : 0;
}

} // namespace

Command convertCommand() {
    return {"convert",
            "Write boards in another format.",
            "[FILE] --to judge|sok|tiltbox|leetcode [options]",
            {{"to", "The format: judge, sok, tiltbox or leetcode.", "FORMAT"},
             {"board", "Only this board, counted from 1.", "N"},
             outputOption("Write to this file instead of standard output.")},
            runConvert};
}

} // namespace tiltbox::cli
