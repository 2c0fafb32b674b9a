// Boards with their answers, ready to be put on a web page or on paper.
#pragma once

#include "formats/collection.h"
#include "gui/model/answers/answer.h"

namespace tiltbox::gui {

struct Handout {
    struct Item {
        Details details;
        /// Its title, or "Board 3".
        QString name;
        Answer answer;
    };

    /// Solves each finished board, with the paths that it keeps, for ten seconds at most. Throws `ProblemError` if no
    /// board is finished.
    static Handout of(const Collection& collection, const Limits& limits, const CancelCheck& cancelled = {});

    Details details;
    std::vector<Item> items;
    /// "Its title: the board needs a box", for each board that is not among them.
    QStringList leftOut;
};

} // namespace tiltbox::gui
