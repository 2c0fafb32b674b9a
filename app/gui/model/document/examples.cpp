#include "gui/model/document/examples.h"

#include "gui/base/words.h"

#include <sstream>

namespace tiltbox::gui {

Level example(PuzzleKind kind, const QString& title, const QString& question, const QString& answer, const char* rows) {
    std::istringstream words(rows);
    const std::vector<std::string> list{std::istream_iterator<std::string>(words), {}};
    return {Board::fromRows(kind, list), {.title = title, .notes = question, .answer = answer}};
}

Collection firstDocument() {
    return {
        .levels = {example(PuzzleKind::Marbles, Text::tr("First board"),
                           Text::tr("Tilt the board until the red marble drops into the hole, but never the blue one."),
                           {}, "####### #....O# #BR.#.# ##..#.# #.....# #...#.# #######")}};
}

Collection examples() {
    using enum PuzzleKind;
    return {
        .levels = {
            example(
                Marbles, Text::tr("The long way"),
                Text::tr("Find the fewest tilts. Does blue help, or is it only in the way?"),
                Text::tr("Red needs blue as a stopper. The Search tab shows how that was found."),
                "########## #......#.# #........# #.....#O.# #.#....#.# ##B....### #....#.### ##...#..## ##R#.###.# ##########"),
            example(Marbles, Text::tr("Side by side"), Text::tr("Does tilting left win? Find the fewest tilts."),
                    Text::tr("Tilting left drops red, but blue rolls in after it. They must be separated first."),
                    "####### #O.RB.# ###.#.# #.....# #######"),
            example(Marbles, Text::tr("Within ten?"),
                    Text::tr("Judge 13460 allows 10 tilts. What does it print for this board?"),
                    Text::tr("The longest solution that judge 13460 accepts."),
                    "####### #.B..O# #.R#### ##..#.# ##....# #.#...# #######"),
            example(Marbles, Text::tr("Two judges"),
                    Text::tr("Judge 13460 allows 10 tilts, and judge 15653 any number. What does each print?"),
                    Text::tr("One tilt too many: judge 13460 prints -1, and judge 15653 prints 11."),
                    "####### #.OB.## ##..#.# ##.#.## #R...## #.#..## #######"),
            example(Marbles, Text::tr("A corridor"), Text::tr("Can red drop without blue?"),
                    Text::tr("No solution. The Search tab shows the search run out of states."),
                    "####### #O.RB.# #######"),
            example(Marbles, Text::tr("A crowd"),
                    Text::tr("Every red must drop and no blue may. Either hole will do. Find the fewest tilts."), {},
                    "######## #R..#.B# #..O...# #.#..#.# #B..R..# #.#..O## #R..#..# ########"),
            example(Boxes, Text::tr("Pushes or moves"),
                    Text::tr("Is the path with the fewest pushes also the one with the fewest moves?"),
                    Text::tr("More pushes would take fewer moves, but pushes count first."),
                    "#T##... .S.B... ...#..# ....#.. ....#.. ......."),
            example(Boxes, Text::tr("Two ways"),
                    Text::tr("Find the fewest pushes. Which way to make them has the shorter walk?"),
                    Text::tr("A search that marks a state visited as it queues it can miss the shorter walk."),
                    "T#... ....# ..... ..B#. .S..."),
            example(Boxes, Text::tr("A narrow room"),
                    Text::tr("Can the box reach the target without being on any cell twice?"),
                    Text::tr("The box passes one cell twice, so a state must hold the player's side too."),
                    "####... ####... T.SB... ####..#"),
            example(Boxes, Text::tr("Along the wall"), Text::tr("Can the box reach the target?"),
                    Text::tr("No solution: the box can never leave the wall. Press D to see the dead squares."),
                    "..B... ...... .S..T. ......"),
            example(Boxes, Text::tr("Three boxes"), Text::tr("Bring every box onto a target with the fewest pushes."),
                    {}, ".######. ##....## #..#B..# #.TB.#.# #.#T.B.# #..T#S.# ##....## .######."),
        }};
}

} // namespace tiltbox::gui
