#include "gui/model/testing/trace_scenes.h"

#include "gui/base/words.h"
#include "gui/render/heatmaps.h"
#include "gui/render/route.h"

namespace tiltbox::gui {
namespace {

Scene sceneWith(const Board& board, State state, SceneTitle title) {
    std::erase_if(state, [&board](const Token& token) { return !board.contains(token.at); });
    Scene scene = sceneOf(board);
    scene.sprites = spritesOf(state);
    // Side by side, or one would hide the other.
    if (state.size() == 2 && state[0].at == state[1].at)
        for (const int index : {0, 1})
            scene.sprites[index] = {state[index].piece, pointOf(state[index].at) + QPointF(0.4 * index - 0.2, 0), 1,
                                    0.7};
    scene.title = std::move(title);
    return scene;
}

std::vector<Scene> scenesOfFault(const ProgramTrace& trace, const TraceFault& fault) {
    const QChar arrow = directionArrow(fault.step.move.direction);
    const std::array results{Text::tr("The rules give"), Text::tr("The rules block that"),
                             Text::tr("By the rules, it wins"), Text::tr("By the rules, blue drops")};
    std::vector scenes{sceneWith(trace.board, trace.lines[fault.from].state,
                                 {Text::tr("From line %1, go %2").arg(trace.lines[fault.from].number).arg(arrow)}),
                       sceneWith(trace.board, fault.step.state,
                                 {results[static_cast<std::size_t>(fault.step.outcome)], {}, Tone::Good})};
    scenes.back().route = linesOfMove(trace.board, fault.step.motions);
    if (fault.kind == TraceFault::Kind::Impossible)
        scenes.push_back(
            sceneWith(trace.board, trace.lines[fault.line].state, {Text::tr("Your program gives"), {}, Tone::Bad}));
    return scenes;
}

} // namespace

std::vector<Scene> scenesOfTrace(const ProgramTrace& trace, int line) {
    if (trace.fault && trace.fault->line == line && trace.fault->from >= 0)
        return scenesOfFault(trace, *trace.fault);
    const TraceLine& shown = trace.lines[line];
    Scene scene = sceneWith(
        trace.board, shown.state,
        {shown.isPossible ? Text::tr("Your program takes this state") : Text::tr("No move leads to this state"),
         {},
         shown.isPossible ? Tone::Plain : Tone::Bad});
    // Red, or the box; or by single steps the player, while the box is where it is now.
    const bool isOfWalks = trace.board.kind() == PuzzleKind::Boxes && !trace.stepsByPushes;
    std::vector<Position> earlier;
    for (const TraceLine& before : std::span(trace.lines).first(line))
        if (!isOfWalks || before.state[1] == shown.state[1])
            earlier.push_back(before.state[trace.stepsByPushes ? 1 : 0].at);
    scene.heat = earlierHeat(trace.board, earlier);
    return {scene};
}

} // namespace tiltbox::gui
