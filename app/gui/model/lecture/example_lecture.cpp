#include "gui/model/lecture/example_lecture.h"

#include "gui/base/words.h"
#include "gui/model/document/examples.h"
#include "gui/model/lecture/lecture_scene.h"

namespace tiltbox::gui {
namespace {

using enum SearchView;

Level withScene(Level level, const LectureScene& scene) {
    level.details.scene = scene.toJson();
    return level;
}

std::vector<Level> scenesOfMazes() {
    constexpr PuzzleKind kMaze = PuzzleKind::Boxes;
    constexpr const char* kSmallMaze = "S..# .#.. ...T";
    return {
        withScene(
            example(
                kMaze, Text::tr("A maze"),
                Text::tr(
                    "The player steps up, down, left or right. Number each cell with the fewest moves that reach it. What number does the target get?"),
                Text::tr(
                    "16 moves. Breadth-first search numbers all cells at distance 1, then all at distance 2, and so on, so a cell's first number is its least."),
                "...#....... .S.#.###.#. ...#...#.#. .#####.#... .......#.#T ..#.#......"),
            {.algorithm = "bfs", .step = 5}),
        withScene(
            example(
                kMaze, Text::tr("The queue"),
                Text::tr(
                    "BFS takes the oldest cell from a queue, and adds its new neighbours in the order up, down, left, right. What is in the queue once three cells have had their turn?"),
                Text::tr(
                    "The bottom left corner, then the third cell of the top row. Both are 2 moves away: the queue is always in order of distance."),
                kSmallMaze),
            {.view = LineByLine, .algorithm = "bfs", .answerStep = 15}),
        withScene(
            example(
                kMaze, Text::tr("Why visited?"),
                Text::tr(
                    "One search remembers the cells that it has seen, and the other remembers nothing. Do both find the shortest path? Which does more work?"),
                Text::tr(
                    "Both find 5 moves. But with no visited set the search keeps stepping back, and takes 49 states instead of 10."),
                kSmallMaze),
            {.view = Graph, .algorithm = "bfs", .comparison = "no-visited", .step = 3}),
        withScene(
            example(
                kMaze, Text::tr("A stack for the queue"),
                Text::tr(
                    "Depth-first search takes the newest cell instead of the oldest. Will it reach the target? Must its path be the shortest?"),
                Text::tr(
                    "It gets there, but in 13 moves where 9 moves are enough. Only a queue keeps the cells in order of distance."),
                "......... .S..#.... ....#..T. ....#.... ........."),
            {.algorithm = "bfs", .comparison = "dfs", .step = 3}),
    };
}

std::vector<Level> scenesOfLargerStates() {
    using enum PuzzleKind;
    return {
        withScene(
            example(
                Marbles, Text::tr("Two marbles"),
                Text::tr(
                    "A tilt rolls both marbles as far as they go. Red must drop into the hole, and blue must not. What is the least number of tilts?"),
                Text::tr(
                    "3 tilts: right, down, left. Tilting left at once would drop blue too, so where blue is matters as much as where red is."),
                "####### #O.RB.# ###.#.# #.....# #######"),
            {.tab = TabId::Design, .answerStep = 0}),
        withScene(
            example(
                Marbles, Text::tr("A state is a pair"),
                Text::tr(
                    "A state is now a pair of cells: red's and blue's. One tilt gives 3 new states. How many new states does a second tilt give?"),
                Text::tr("4 new states. It is the same BFS as in the maze, but it spreads over pairs of cells."),
                "####### #....O# #BR.#.# ##..#.# #.....# #...#.# #######"),
            {.algorithm = "bfs", .step = 1, .answerStep = 2}),
        withScene(
            example(
                Marbles, Text::tr("What to remember"),
                Text::tr(
                    "To save memory, a program remembers only the cells that red has been on, and it fails on this board. Which state does it skip that it needs?"),
                Text::tr(
                    "The one after right and up. The second tilt moves only blue, so the program thinks it has been there. The solution of 4 tilts goes through it."),
                "###### #..R.# #.OB## ######"),
            {.view = LineByLine, .algorithm = "bfs", .comparison = "visited-red-only", .answerStep = 7}),
        withScene(
            example(
                Boxes, Text::tr("Pushes against moves"),
                Text::tr(
                    "Push the box onto the target. Is the path with the fewest moves also the one with the fewest pushes?"),
                Text::tr(
                    "No. BFS finds 7 pushes, 14 moves. Dijkstra's heap puts pushes first, and finds 3 pushes, 18 moves."),
                "#T##... .S.B... ...#..# ....#.. ....#.. ......."),
            {.algorithm = "bfs", .comparison = "dijkstra"}),
    };
}

std::vector<Level> scenesOfFasterSearches() {
    constexpr PuzzleKind kBoxes = PuzzleKind::Boxes;
    return {
        withScene(
            example(
                kBoxes, Text::tr("From both ends"),
                Text::tr(
                    "One wave starts at the player and one at the target, and they stop where they meet. Is the path still the shortest? Do they cover more cells than one wave, or fewer?"),
                Text::tr(
                    "Both find 12 moves. Each of the two waves goes only half as far, so together they take 93 states instead of 148."),
                "................... ................... ................... .........#......... .........#......... ......S..#..T...... .........#......... .........#......... ................... ................... ..................."),
            {.algorithm = "bfs", .comparison = "bidirectional", .step = 10}),
        withScene(
            example(
                kBoxes, Text::tr("A* guesses the rest"),
                Text::tr(
                    "A* takes the cell with the least f = g + h, where g is the moves so far and h the rows and columns still to go. Work out f for the player's four neighbours. Which goes first?"),
                Text::tr(
                    "The one on the right, with f = 1 + 3 = 4. The other three have f = 1 + 5 = 6, and wait until the wall has stopped the straight way."),
                "....... ...#... .S.#.T. ...#... ......."),
            {.view = LineByLine, .algorithm = "astar", .answerStep = 5}),
        withScene(
            example(
                kBoxes, Text::tr("A* against Dijkstra"),
                Text::tr(
                    "For a box, h is its rows and columns to the target, since each needs a push. Can A* miss the best path? How much of Dijkstra's work does it save?"),
                Text::tr(
                    "It cannot, for h is never too high. Both find 7 pushes, 11 moves, but A* takes 56 states and Dijkstra 5,008."),
                ".......... .......... ..S....... ....B..... .......... ......#... ......#.T. .........."),
            {.algorithm = "dijkstra", .comparison = "astar"}),
    };
}

} // namespace

Collection exampleLecture() {
    Collection lecture{{.title = Text::tr("From a Maze to A*")}};
    for (const auto part : {scenesOfMazes, scenesOfLargerStates, scenesOfFasterSearches})
        std::ranges::move(part(), std::back_inserter(lecture.levels));
    return lecture;
}

} // namespace tiltbox::gui
