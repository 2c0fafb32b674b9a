// Boards with their answers, ready to be put on a web page or on paper.
#pragma once

#include "formats/collection.h"
#include "gui/model/answers/answer.h"

namespace tiltbox::gui {

struct Handout {
    /// The cells that each of the two movers reaches first, at one depth.
    using Frontier = std::array<std::vector<int>, 2>;

    /// A plain maze cannot be played, but one that has a scene is part of a lecture.
    enum class Use : std::uint8_t { Play, Teach };

    struct Item {
        Level level;
        /// Its place in the collection, from 1. Boards that are left out count too. Or its title, if that is a number.
        int number = 0;
        /// Without its trace, which on a large board takes megabytes.
        Answer answer;
        /// Empty where the search did not go depth by depth, or reached too many cells for a page.
        std::vector<Frontier> frontiers;

        /// Its title, or "Board 3".
        QString name() const;
        /// "3. Its title", but a title that has a number gets no second one. Empty if it has no title but a number.
        QString numberedTitle() const;
    };

    /// The finished boards, with no answers yet. Throws `ProblemError` if there is none.
    static Handout unsolved(const Collection& collection, Use use);
    /// With the paths that the level keeps, and for ten seconds at most.
    static Answer solve(const Level& level, Limits limits, const CancelCheck& cancelled);
    /// Those two steps, for every board.
    static Handout of(const Collection& collection, Use use, const Limits& limits, const CancelCheck& cancelled = {});

    Details details;
    std::vector<Item> items;
    /// "Its title: the board needs a box", for each board that is not among them.
    QStringList leftOut;
};

} // namespace tiltbox::gui
