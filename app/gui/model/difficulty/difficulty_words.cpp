#include "gui/model/difficulty/difficulty_words.h"

#include "gui/base/words.h"
#include "gui/puzzles/puzzle_look.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

QString luckInWords(double luck) {
    constexpr double kRarest = 1e-9;
    if (luck < kRarest)
        return Text::tr("Random play hardly ever wins, if at all.");
    if (luck < 0.01)
        return Text::tr("Random play wins 1 game in %1.").arg(groupedDigits(std::llround(1 / luck)));
    return Text::tr("Random play wins %1% of its games.").arg(100 * luck, 0, 'f', luck < 0.1 ? 1 : 0);
}

/// "1–4, 7"
QString runsOf(const std::vector<int>& rising) {
    constexpr int kMostRuns = 8;
    QStringList runs;
    for (auto first = rising.begin(); first != rising.end();) {
        auto last = std::adjacent_find(first, rising.end(), [](int step, int next) { return next > step + 1; });
        last = std::min(last, rising.end() - 1);
        runs << (first == last ? QString::number(*first) : QStringLiteral("%1–%2").arg(*first).arg(*last));
        first = last + 1;
    }
    return runs.mid(0, kMostRuns).join(", ") + (runs.size() > kMostRuns ? ", …" : "");
}

QString criticalStepsInWords(const std::vector<int>& steps, const Board& board) {
    if (steps.empty())
        return Text::tr("At no step of the solution does one wrong move lose.");
    return lookOf(board.kind()).criticalSteps().arg(runsOf(steps));
}

} // namespace

QString ratingInWords(Rating rating) {
    const std::array names{Text::tr("easy"), Text::tr("medium"), Text::tr("hard"), Text::tr("very hard")};
    return (rating.isRough ? Text::tr("%1 (about %2)") : QStringLiteral("%1 (%2)"))
        .arg(names[static_cast<std::size_t>(rating.grade())], rating.points());
}

QString profileInWords(const BoardProfile& profile, const PlayedPath& solution) {
    if (solution.length() == 0)
        return {};
    QStringList lines;
    if (profile.positions)
        lines << Text::tr("Positions that play can lead to: %1. Of those, lost for good: %2.")
                     .arg(groupedDigits(profile.positions->reachable), groupedDigits(profile.positions->lost));
    else
        lines << Text::tr("There are too many positions to count.");
    if (profile.odds)
        lines << luckInWords(profile.odds->luck) << criticalStepsInWords(profile.odds->criticalSteps, solution.board());
    if (!profile.unusedFloor.empty())
        lines << Text::tr("Dots mark floor that is not used.");
    if (!profile.idlePieces.empty())
        lines << Text::tr("Red frames mark idle pieces.");
    return "• " + lines.join("\n• ");
}

} // namespace tiltbox::gui
