#include "judge/internal/testing/fixed_tests.h"

#include "judge/internal/problem/problem_file.h"

#include <map>
#include <mutex>

namespace tiltbox {
namespace {

/// Each `Make` has a store of its own, which lasts as long as the program.
template <typename Make>
const auto& madeOnce(const QByteArray& key, Make make) {
    static std::mutex mutex;
    static std::map<QByteArray, decltype(make())> madeByKey;
    std::unique_lock lock(mutex);
    if (const auto known = madeByKey.find(key); known != madeByKey.end())
        return known->second;
    lock.unlock();
    auto made = make();
    lock.lock();
    return madeByKey.try_emplace(key, std::move(made)).first->second;
}

} // namespace

const TestPlan& fixedTestsOf(const Judge& judge, const CancelCheck& cancelled) {
    return madeOnce(writeProblem(judge), [&] {
        TestPlan plan = planTests(judge, {}, cancelled);
        if (isCancelled(cancelled))
            throw ProblemError(makeProblem(ProblemCode::Stopped));
        return plan;
    });
}

const DiagnosticTests& diagnosticTestsOf(const Judge& judge, std::uint64_t seed) {
    return madeOnce(writeProblem(judge) + QByteArray::number(qulonglong{seed}),
                    [&] { return DiagnosticTests(judge, seed); });
}

} // namespace tiltbox
