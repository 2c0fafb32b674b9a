#include "judge/internal/testing/verdict.h"

#include <array>

namespace tiltbox {

JudgeVerdict verdictOf(const Trial& trial) {
    if (!trial.failed())
        return JudgeVerdict::Accepted;
    if (!trial.run.failure)
        return JudgeVerdict::WrongAnswer;
    switch (trial.run.failure->code) {
    case ProblemCode::TimedOut: return JudgeVerdict::TimeLimit;
    case ProblemCode::TooMuchMemory: return JudgeVerdict::MemoryLimit;
    case ProblemCode::OutputFlood: return JudgeVerdict::OutputLimit;
    default: return JudgeVerdict::RuntimeError;
    }
}

JudgeVerdict verdictOf(const Problem& obstacle) {
    switch (obstacle.code) {
    case ProblemCode::CompileError:
    case ProblemCode::NoLeetCodeClass:
    case ProblemCode::NoSubmissions:
    case ProblemCode::SeveralSources:
    case ProblemCode::UnknownLanguage:
    case ProblemCode::FileTooLarge: return JudgeVerdict::CompileError;
    default: return JudgeVerdict::JudgeError;
    }
}

bool isOverALimit(const Trial& trial) {
    return verdictOf(trial) == JudgeVerdict::TimeLimit || verdictOf(trial) == JudgeVerdict::MemoryLimit;
}

const char* idOf(JudgeVerdict verdict) {
    constexpr std::array kIds{"accepted",     "wrong-answer", "runtime-error", "output-limit",
                              "memory-limit", "time-limit",   "compile-error", "judge-error"};
    return kIds[static_cast<std::size_t>(verdict)];
}

} // namespace tiltbox
