// What an online judge would say of a run, or of a program.
#pragma once

#include "judge/stress.h"

namespace tiltbox {

/// The released `Verdict` is the checker's, which lumps all failed runs together.
enum class JudgeVerdict : std::uint8_t {
    Accepted,
    WrongAnswer,
    RuntimeError,
    OutputLimit,
    MemoryLimit,
    TimeLimit,
    CompileError,
    /// The trouble is Tiltbox's or the computer's, and says nothing of the program.
    JudgeError,
};

JudgeVerdict verdictOf(const Trial& trial);
/// For a program that could not be built or tested.
JudgeVerdict verdictOf(const Problem& obstacle);
bool isOverALimit(const Trial& trial);
/// "wrong-answer"
const char* idOf(JudgeVerdict verdict);

} // namespace tiltbox
