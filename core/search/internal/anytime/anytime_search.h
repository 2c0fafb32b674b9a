// A search that looks for good solutions and can be stopped at any time. It works in small steps, so that several can
// take turns on one thread, and it offers what it finds to an `Incumbent`.
#pragma once

namespace tiltbox {

class AnytimeSearch {
public:
    virtual ~AnytimeSearch() = default;
    /// False once it has nothing more to give.
    virtual bool step() = 0;
};

/// How long attempt `number` of a search with restarts may run, in the manner of the Luby sequence: 1, 2, 1, 4, 1, 2,
/// 1, 8... Each length then gets about the same time in all.
constexpr unsigned restartFactor(unsigned number) {
    return number & (~number + 1);
}

} // namespace tiltbox
