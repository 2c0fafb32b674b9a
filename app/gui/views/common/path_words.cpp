#include "gui/views/common/path_words.h"

#include "gui/base/words.h"
#include "messages/internal/ordinal.h"
#include "messages/messages.h"

namespace tiltbox::gui {

std::pair<QString, Tone> pathInWords(const PlayedPath& played, const PathComparison& comparison, const Answer* answer,
                                     bool isSearching) {
    const Cost cost = played.costAfter(played.length());
    QStringList lines;
    if (comparison.firstWaste && !(played.fault() && played.faultIndex() == comparison.firstWaste))
        lines << Text::tr("After move %1 the optimum is out of reach").arg(ordinal(*comparison.firstWaste + 1));
    if (played.fault())
        lines << sentence(*played.fault());
    else if (played.isWon())
        lines << Text::tr("It wins in %1").arg(describe(played.board().kind(), cost));
    else
        lines << sentence(makeProblem(ProblemCode::PathEndsEarly));

    bool isGood = played.solves() && comparison.isComplete && !comparison.firstWaste;
    if (isGood) {
        lines << Text::tr("That is optimal");
    } else if (answer && answer->result.best) {
        isGood = played.solves() && cost <= answer->result.best->cost;
        if (played.solves())
            lines << (isGood ? Text::tr("No shorter way is known") : Text::tr("A shorter way is known"));
    } else if (!comparison.isComplete) {
        lines << (isSearching ? Text::tr("Comparing with the optimum…")
                              : Text::tr("A limit kept it from being compared with the optimum"));
    }
    const Tone ofFailure = played.fault() ? Tone::Bad : Tone::Warning;
    return {lines.join(u'\n'), isGood ? Tone::Good : ofFailure};
}

} // namespace tiltbox::gui
