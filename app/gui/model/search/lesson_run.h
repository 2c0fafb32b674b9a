// The right search of one board and, with a mistake, the wrong search beside it. It never changes once it is made,
// so the window and an export can share it.
#pragma once

#include "gui/render/pane.h"
#include "judge/judge.h"
#include "learn/internal/comparison.h"
#include "learn/internal/course.h"

namespace tiltbox::gui {

struct LessonSetup {
    Board board;
    /// It needs a classic board.
    const learn::Mistake* mistake = nullptr;
    /// The order in which the directions are tried, and those on which a mistake about the rules is made.
    std::array<Direction, 4> directions = kDirections;
    learn::DirectionSet misreadOn = learn::kAllDirections;
    /// In place of a mistake: the search of a user's program.
    std::shared_ptr<const learn::TracedSteps> trace;
};

class LessonRun {
public:
    static constexpr int kRight = 0;
    static constexpr int kWrong = 1;

    enum class QueueDifference : std::uint8_t { None, OnlyHere, OtherPlace };
    struct QueuedEntry {
        int entry;
        /// From the other search's queue. A place counts only where both hold the same states.
        QueueDifference difference = QueueDifference::None;
    };

    /// Finished boards no larger than the largest that a judge takes.
    static bool suits(const Board& board);

    /// A mistake about the limit is measured against this judge's, or the usual judge's.
    LessonRun(const LessonSetup& setup, const Judge& judge, const CancelCheck& cancelled = {});

    const learn::Mistake* mistake() const { return m_mistake; }
    int sideCount() const { return static_cast<int>(m_sides.size()); }
    const learn::RecordedSearch& search(int side) const { return *m_sides[side].search; }
    const learn::Comparison& comparison() const { return m_comparison; }
    /// Of the longer search. The other stays at its last step.
    int stepCount() const;
    /// The next or the previous step at which a state is taken from a queue, or else the end or the start.
    int takingStep(int from, bool isNext) const;
    /// Front first.
    std::vector<QueuedEntry> queueAt(int side, int step) const;
    /// A line of pseudocode in the user's language, with the limit filled in.
    QString codeOf(const char* line) const;

    // Coordinates count from `origin`.
    /// Where the wrong search first differs from the right one, and whether that matters.
    QString effectInWords(int origin) const;
    /// For a picture.
    QString captionAt(int step, int origin) const;
    Pane paneAt(int side, int step, int origin) const;
    Scene sceneAt(int side, int step) const;

private:
    struct Side {
        std::shared_ptr<const learn::RecordedSearch> search;
        std::shared_ptr<const learn::StateGraph> graph;
    };

    /// The first difference or the loss, if either is at this step.
    const learn::Difference* faultAt(int step) const;
    GraphScene graphAt(int side, int step) const;

    const learn::Mistake* m_mistake;
    std::vector<Side> m_sides;
    learn::Comparison m_comparison;
    /// Whether the right search wins beyond the judge's limit, which it has only beside a mistake about that.
    bool m_passesTheLimit = false;
};

} // namespace tiltbox::gui
