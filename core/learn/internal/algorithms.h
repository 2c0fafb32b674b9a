// The named algorithms. They are one search, and differ in the state that they take next.
#pragma once

#include "learn/internal/course.h"

namespace tiltbox::learn {

inline constexpr CodeLine kReplaceLine{Line::Replace, 2,
                                       QT_TRANSLATE_NOOP("Learn", "if seen at more cost: drop that entry")};

inline constexpr std::array kBreadthFirstCode{
    CodeLine{Line::Take, 1, QT_TRANSLATE_NOOP("Learn", "take the oldest state")}};
inline constexpr Algorithm kBreadthFirst{"bfs",
                                         QT_TRANSLATE_NOOP("Learn", "Breadth-first search (BFS)"),
                                         QT_TRANSLATE_NOOP("Learn", "BFS"),
                                         QueueOrder::Oldest,
                                         false,
                                         kBreadthFirstCode};

inline constexpr std::array kDepthFirstCode{
    CodeLine{Line::Take, 1, QT_TRANSLATE_NOOP("Learn", "take the newest state")}};
inline constexpr Algorithm kDepthFirst{"dfs",
                                       QT_TRANSLATE_NOOP("Learn", "Depth-first search (DFS)"),
                                       QT_TRANSLATE_NOOP("Learn", "DFS"),
                                       QueueOrder::Newest,
                                       false,
                                       kDepthFirstCode};

inline constexpr std::array kAStarCode{
    CodeLine{Line::Take, 1, QT_TRANSLATE_NOOP("Learn", "take the least f = g + h, then least h")}, kReplaceLine};
inline constexpr Algorithm kAStar{"astar",
                                  QT_TRANSLATE_NOOP("Learn", "A* search"),
                                  QT_TRANSLATE_NOOP("Learn", "A*"),
                                  QueueOrder::LeastEstimate,
                                  false,
                                  kAStarCode};

inline constexpr std::array kDijkstraCode{
    CodeLine{Line::Take, 1, QT_TRANSLATE_NOOP("Learn", "take the fewest pushes, then moves")}, kReplaceLine};
inline constexpr Algorithm kDijkstra{"dijkstra",
                                     QT_TRANSLATE_NOOP("Learn", "Dijkstra: pushes, then moves"),
                                     QT_TRANSLATE_NOOP("Learn", "Dijkstra"),
                                     QueueOrder::Cheapest,
                                     false,
                                     kDijkstraCode};

inline constexpr std::array kZeroOneCode{
    CodeLine{Line::Take, 1, QT_TRANSLATE_NOOP("Learn", "take the front state")},
    CodeLine{Line::Seen, 2, QT_TRANSLATE_NOOP("Learn", "if seen with no more pushes: skip")},
    CodeLine{Line::Replace, 2, QT_TRANSLATE_NOOP("Learn", "if seen with more: drop that entry")},
    CodeLine{Line::Queue, 2, QT_TRANSLATE_NOOP("Learn", "add to seen; a walk joins the front, a push the back")}};
inline constexpr Algorithm kZeroOne{"zero-one",
                                    QT_TRANSLATE_NOOP("Learn", "0-1 BFS: pushes alone"),
                                    QT_TRANSLATE_NOOP("Learn", "0-1 BFS"),
                                    QueueOrder::WalksFirst,
                                    false,
                                    kZeroOneCode};

inline constexpr std::array kBidirectionalCode{
    CodeLine{Line::Start, 0, QT_TRANSLATE_NOOP("Learn", "%2 = [start, the goals]; all are seen")},
    CodeLine{Line::Loop, 0, QT_TRANSLATE_NOOP("Learn", "while the %2 holds both waves:")},
    kBreadthFirstCode.front(),
    CodeLine{Line::Win, 1},
    CodeLine{Line::Move, 2, QT_TRANSLATE_NOOP("Learn", "move; in the goal's wave, undo a move")},
    CodeLine{Line::Meet, 2, QT_TRANSLATE_NOOP("Learn", "if the other wave has seen it: print path, stop")}};
inline constexpr Algorithm kBidirectional{"bidirectional",
                                          QT_TRANSLATE_NOOP("Learn", "Bidirectional BFS"),
                                          QT_TRANSLATE_NOOP("Learn", "Bidirectional BFS"),
                                          QueueOrder::Oldest,
                                          true,
                                          kBidirectionalCode};

} // namespace tiltbox::learn
