// A user's program built or started another way, so that it tells where it goes wrong.
#pragma once

#include "judge/program.h"

namespace tiltbox {

/// A sampler prints these lines around each call stack, which has a `file:line` for each call, the innermost first.
inline constexpr const char* kSampleBegins = "tiltbox-sample\n";
inline constexpr const char* kSampleEnds = "tiltbox-end\n";

/// Each is made when it is first asked for.
class DebugPrograms {
public:
    DebugPrograms(Program program, CancelCheck cancelled)
        : m_program(std::move(program)), m_cancelled(std::move(cancelled)) {}

    /// C or C++ that stops at the first bad index or pointer. Null for other languages, which check by themselves, and
    /// if it cannot be built.
    const Program* checked();
    /// Whether `checked` has had to do without the sanitizers.
    bool lacksSanitizers() const { return m_lacksSanitizers; }

    /// It prints its call stack to standard error many times in its first seconds. Nothing for a built program, for Go
    /// and Rust, and for C and C++ without the sanitizers.
    std::optional<Program> sampled();

private:
    /// With the same build, and a scratch folder of its own.
    static Program copyOf(const Program& program);
    std::optional<Program> rebuilt(bool withSanitizers) const;

    Program m_program;
    CancelCheck m_cancelled;
    bool m_hasBuilt = false;
    bool m_lacksSanitizers = false;
    std::optional<Program> m_checked;
};

} // namespace tiltbox
