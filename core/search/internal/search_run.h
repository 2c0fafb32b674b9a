// One running search: its clock, its memory and its result so far.
//
// A solver allocates from the run and reports its work to `spend`. Either may throw to end the search at a limit,
// so no solver has a code path that could mistake a limit for an answer.
#pragma once

#include "search/internal/trace_recorder.h"
#include "search/options.h"
#include "search/result.h"

#include <chrono>
#include <memory_resource>

namespace tiltbox {

constexpr std::uint64_t saturatingSum(std::uint64_t first, std::uint64_t second) {
    return first > kCountless - second ? kCountless : first + second;
}

constexpr std::uint64_t saturatingProduct(std::uint64_t first, std::uint64_t second) {
    return second != 0 && first > kCountless / second ? kCountless : first * second;
}

class SearchRun final : public std::pmr::memory_resource {
public:
    /// Runs `solver`, which either calls `solved` or returns having proved that there is no solution.
    static SearchResult perform(const SearchOptions& options, const std::function<void(SearchRun&)>& solver);

    SearchRun(const SearchRun&) = delete;
    SearchRun& operator=(const SearchRun&) = delete;
    ~SearchRun() override;

    const SearchOptions& options() const { return m_options; }
    SearchResult& result() { return m_result; }

    /// `work` is roughly a count of cells touched.
    void spend(std::size_t work) {
        m_work += work;
        if (m_work >= kWorkBetweenChecks)
            checkLimits();
    }
    /// Records that every solution needs at least `depth`, and ends the search if that is beyond the depth limit.
    void proveAtLeast(int depth);
    void countState(int depth) {
        if (depth >= std::ssize(m_result.layers))
            m_result.layers.resize(depth + 1);
        ++m_result.layers[depth];
    }
    void solved(Path path, int depth);
    [[noreturn]] void outOfMemory();

    void startTrace(int cellCount, std::vector<int> cellOfSlot);
    /// Null unless `startTrace` was called.
    TraceRecorder* trace() { return m_trace ? &*m_trace : nullptr; }
    /// The probe, while it is for this depth and wants more paths; else null.
    const Probe* probeAt(int depth) const {
        const std::optional<Probe>& probe = m_options.probe;
        const bool coversDepth = probe && (depth == probe->depth || (probe->includesEarlier && depth < probe->depth));
        return coversDepth && std::ssize(m_result.probed) < probe->maxPaths ? &*probe : nullptr;
    }

private:
    using Clock = std::chrono::steady_clock;
    struct Interrupted : std::exception {};
    static constexpr std::size_t kWorkBetweenChecks = 1 << 15;

    explicit SearchRun(const SearchOptions& options) : m_options(options) {}
    double elapsed() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }
    void checkLimits();
    void updateResult();
    [[noreturn]] void interrupt(Status status, std::optional<Problem> problem);
    void setBytesHeld(std::size_t bytes);

    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    const SearchOptions& m_options;
    SearchResult m_result;
    std::optional<TraceRecorder> m_trace;
    Clock::time_point m_start = Clock::now();
    double m_nextReport = 0.1;
    std::size_t m_work = 0;
    std::size_t m_bytes = 0;
    std::size_t m_traceBytes = 0;
};

} // namespace tiltbox
