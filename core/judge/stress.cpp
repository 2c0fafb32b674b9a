#include "judge/stress.h"

#include "judge/internal/diagnosis/failure_search.h"
#include "judge/internal/running/languages.h"

namespace tiltbox {

Trial runTrial(const Judge& judge, const Program& program, std::vector<Board> boards, double seconds,
               const CancelCheck& cancelled) {
    AnswerKey answers(judge, cancelled);
    return TestRunner(answers, program, {seconds, limitsOf(judge, program.language()).bytes}, cancelled)
        .run(std::move(boards));
}

StressReport stress(const Judge& judge, const Program& program, const StressOptions& options) {
    Report report = findFailure(judge, program, options);
    return {std::move(report.failure), report.totals};
}

} // namespace tiltbox
