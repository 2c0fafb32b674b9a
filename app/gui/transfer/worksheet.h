// A PDF for a class: a worksheet with no answers, and its key.
#pragma once

#include "gui/transfer/handout.h"

namespace tiltbox::gui {

struct SheetOptions {
    bool hasWorksheet = true;
    /// It begins on a page of its own.
    bool hasKey = true;
    /// The number of the first row and column.
    int origin = 1;
};

QByteArray renderWorksheet(const Handout& handout, const SheetOptions& options, const CancelCheck& cancelled = {});

} // namespace tiltbox::gui
