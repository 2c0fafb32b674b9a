#include "gui/model/answers/answer.h"

#include "gui/base/words.h"
#include "messages/messages.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

std::shared_ptr<const Answer> computeAnswer(const Board& board, quint64 revision, SearchOptions options,
                                            const AnswerReport& onProgress) {
    std::shared_ptr<const Route> solution;
    const auto answerOf = [&](SearchResult result) {
        if (result.hasSolution() && (!solution || solution->path().moves() != result.bestPath()))
            solution = std::make_shared<const Route>(PlayedPath(board, result.bestPath()));
        return std::make_shared<Answer>(Answer{board, revision, std::move(result), solution});
    };
    options.trace = true;
    options.countSolutions = true;
    if (onProgress)
        options.onProgress = [&](const SearchResult& soFar) { onProgress(answerOf(soFar)); };
    const std::shared_ptr<Answer> answer = answerOf(solve(board, options));
    if (answer->result.status == Status::Unsolvable)
        answer->reason = factsOf(board).whyUnsolvable(board, answer->result, options);
    return answer;
}

QString answerInWords(const Answer& answer) {
    const SearchResult& result = answer.result;
    return sentence(result.best ? describeBest(answer.board.kind(), result.best->cost, result.lowerBound)
                                : describe(answer.board.kind(), result));
}

SearchOptions optionsForVariants(const Answer& answer, const Limits& limits) {
    const SearchResult& result = answer.result;
    SearchOptions options{limits};
    if (result.hasSolution())
        options.knownPaths = {result.bestPath()};
    // Proving the moves of a hundred boards is worth it only where that of one took no time to speak of.
    const bool wasProvedQuickly =
        result.isProved() && (!result.secondsToProvedDepth || result.seconds < 0.05 + 2 * *result.secondsToProvedDepth);
    options.demand = wasProvedQuickly ? Demand::Optimal : Demand::LeastDepth;
    const double seconds = wasProvedQuickly ? std::max(2.0, 10 * result.seconds)
                                            : std::max(0.25, 4 * result.secondsToFirstPath.value_or(0));
    options.limits.seconds = std::min(limits.seconds, seconds);
    return options;
}

} // namespace tiltbox::gui
