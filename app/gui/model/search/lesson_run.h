// One search of a board, or two side by side, run to their ends. It never changes once it is made, so the window and
// an export can share it.
#pragma once

#include "gui/model/playback/timeline.h"
#include "gui/model/search/lesson_setup.h"
#include "learn/internal/comparison.h"
#include "learn/internal/state_graph.h"

namespace tiltbox::gui {

/// What one step of a lesson's timeline is: a line of pseudocode, or a state that is taken with all its moves.
enum class Pace : std::uint8_t { ByLine, ByState };

class LessonRun {
public:
    /// The board must be searchable. Where it cannot show mistakes, the searches that have one are left out.
    LessonRun(LessonSetup setup, const Judge& judge, const CancelCheck& cancelled = {});

    const LessonSetup& setup() const { return m_setup; }
    int sideCount() const { return static_cast<int>(m_sides.size()); }
    const learn::RecordedSearch& search(int side) const { return m_sides[side].graph->search(); }
    const std::shared_ptr<const learn::StateGraph>& graph(int side) const { return m_sides[side].graph; }
    /// What that side's mistake does to the usual search.
    learn::Effect effect(int side) const { return m_sides[side].effect; }
    /// It is empty unless the setup `isRightBesideWrong`. Its steps are positions line by line.
    const learn::Comparison& comparison() const { return m_comparison; }
    /// That of the searches that have no mistake about it.
    int depthLimit() const { return m_depthLimit; }
    /// Whether the first search wins beyond the judge's limit, which it has only beside a mistake about that.
    bool passesTheLimit() const { return m_passesTheLimit; }

    // A position is a place on the timeline. At either pace the searches take their n-th states together, and one that
    // has fewer steps for its state, or has ended, waits.
    int length(Pace pace) const;
    Timeline::Steps steps(Pace pace) const;
    int stepAt(int side, Pace pace, int position) const;
    /// Line by line, where that side comes to this step.
    int positionOf(int side, int step) const;
    bool hasEndedBefore(int side, int position) const { return position > positionOf(side, search(side).lastStep()); }
    int statesTakenAt(int side, Pace pace, int position) const;
    /// The same moment at the other pace.
    int converted(Pace from, int position) const;
    /// Line by line, the positions at which a state is taken. And at either pace, those at which the first search takes
    /// one of a new greatest depth.
    const std::vector<int>& stateStarts() const { return m_stateStarts; }
    std::vector<int> depthStarts(Pace pace) const;

private:
    struct Side {
        std::shared_ptr<const learn::StateGraph> graph;
        learn::Effect effect = learn::Effect::None;
    };

    void alignSides();

    LessonSetup m_setup;
    std::vector<Side> m_sides;
    learn::Comparison m_comparison;
    int m_depthLimit = learn::kNoLimit;
    bool m_passesTheLimit = false;
    std::vector<int> m_stateStarts;
    int m_lineCount = 0;
    /// As counts of states taken.
    std::vector<int> m_depthStarts;
};

} // namespace tiltbox::gui
