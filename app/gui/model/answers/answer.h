// A result together with the board it is for.
#pragma once

#include "board/internal/reason.h"
#include "gui/render/route.h"
#include "search/options.h"
#include "search/result.h"

#include <QString>

namespace tiltbox::gui {

struct Answer {
    Board board;
    quint64 revision = 0;
    SearchResult result;
    /// The optimal solution, or else the best known; null if there is neither.
    std::shared_ptr<const Route> solution;
    /// Why there is no solution, if that is proved and can be pointed at.
    std::optional<Reason> reason;

    /// Whether it is known if the board can be won.
    bool isKnown() const { return solution || result.isProved(); }
};

using AnswerReport = std::function<void(std::shared_ptr<const Answer>)>;

/// Solves with everything that the views show: the trace, the count of solutions, the route and the reason.
/// `onProgress` gets the answer so far, on the searching thread.
std::shared_ptr<const Answer> computeAnswer(const Board& board, quint64 revision, SearchOptions options,
                                            const AnswerReport& onProgress = {});

/// "16 tilts", "61 pushes; at least 53 are needed", or why there is no solution to give.
QString answerInWords(const Answer& answer);

/// For solving many boards that are each a little different from this one: about the effort that it took.
SearchOptions optionsForVariants(const Answer& answer, const Limits& limits);

} // namespace tiltbox::gui
