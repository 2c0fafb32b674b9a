#include "gui/model/document/examples.h"

#include "gui/base/words.h"

#include <sstream>

namespace tiltbox::gui {
namespace {

/// The rows are separated by spaces.
Level example(PuzzleKind kind, const QString& title, const QString& lesson, const char* rows) {
    std::istringstream words(rows);
    const std::vector<std::string> list{std::istream_iterator<std::string>(words), {}};
    return {Board::fromRows(kind, list), {title, {}, lesson}};
}

} // namespace

Collection firstDocument() {
    return {
        .levels = {example(PuzzleKind::Marbles, Text::tr("First board"),
                           Text::tr("Tilt the board until the red marble drops into the hole, but never the blue one."),
                           "####### #....O# #BR.#.# ##..#.# #.....# #...#.# #######")}};
}

Collection examples() {
    using enum PuzzleKind;
    return {
        .levels = {
            example(
                Marbles, Text::tr("The long way"),
                Text::tr("Red needs blue as a stopper. The Search tab shows how that was found."),
                "########## #......#.# #........# #.....#O.# #.#....#.# ##B....### #....#.### ##...#..## ##R#.###.# ##########"),
            example(Marbles, Text::tr("Blue follows red in"),
                    Text::tr("Tilting left drops red, but blue rolls in after it. They must be separated first."),
                    "####### #O.RB.# ###.#.# #.....# #######"),
            example(Marbles, Text::tr("Exactly 10 tilts"), Text::tr("The longest solution that judge 13460 accepts."),
                    "####### #.B..O# #.R#### ##..#.# ##....# #.#...# #######"),
            example(Marbles, Text::tr("Exactly 11 tilts"),
                    Text::tr("One tilt too many: judge 13460 prints -1, and judge 15653 prints 11."),
                    "####### #.OB.## ##..#.# ##.#.## #R...## #.#..## #######"),
            example(Marbles, Text::tr("Both fall"),
                    Text::tr("No solution. The Search tab shows the search run out of states."),
                    "####### #O.RB.# #######"),
            example(Marbles, Text::tr("A crowd"), Text::tr("Every red must drop and no blue may. Either hole will do."),
                    "######## #R..#.B# #..O...# #.#..#.# #B..R..# #.#..O## #R..#..# ########"),
            example(Boxes, Text::tr("Fewest pushes, not moves"),
                    Text::tr("More pushes would take fewer moves, but pushes count first."),
                    "#T##... .S.B... ...#..# ....#.. ....#.. ......."),
            example(Boxes, Text::tr("Two ways, same pushes"),
                    Text::tr("A search that marks a state visited as it queues it can miss the shorter walk."),
                    "T#... ....# ..... ..B#. .S..."),
            example(Boxes, Text::tr("The box goes back"),
                    Text::tr("The box passes one cell twice, so a state must hold the player's side too."),
                    "####... ####... T.SB... ####..#"),
            example(Boxes, Text::tr("Stuck on a wall"),
                    Text::tr("No solution: the box can never leave the wall. Press D to see the dead squares."),
                    "..B... ...... .S..T. ......"),
            example(Boxes, Text::tr("Three boxes"),
                    Text::tr("Several boxes are solved exactly too: fewest pushes, then fewest moves."),
                    ".######. ##....## #..#B..# #.TB.#.# #.#T.B.# #..T#S.# ##....## .######."),
        }};
}

} // namespace tiltbox::gui
