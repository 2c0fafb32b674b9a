#include "judge/test_set.h"

#include "judge/internal/package/package.h"

#include <QDir>

namespace tiltbox {

std::vector<TrapInput> generateTestInputs(const Judge& judge, int count, std::uint64_t seed,
                                          const CancelCheck& cancelled) {
    return count < 1 ? std::vector<TrapInput>() : planTests(judge, {count, seed}, cancelled).inputs;
}

bool isFreeForTestSet(const QString& folder) {
    return QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

void writeTestSet(const Judge& judge, std::span<const TrapInput> inputs, const QString& folder, bool replace) {
    if (!replace && !isFreeForTestSet(folder))
        throw ProblemError(makeProblem(ProblemCode::FolderNotEmpty));
    if (inputs.empty())
        throw ProblemError(makeProblem(ProblemCode::NoBoard));
    writePackage(judge, {.plan = {{inputs.begin(), inputs.end()}, usualSampleCount(judge, inputs.size())}}, folder);
}

} // namespace tiltbox
