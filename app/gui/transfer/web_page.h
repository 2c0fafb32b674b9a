// One HTML file that plays a pack in any browser, offline. Its parts are in resources/page/.
#pragma once

#include "gui/transfer/handout.h"

namespace tiltbox::gui {

/// What is not shown is not in the file either. The optimal cost always is.
struct PageOptions {
    bool showsSolution = false;
    bool showsFrontier = false;
};

QByteArray renderWebPage(const Handout& handout, const PageOptions& options);

} // namespace tiltbox::gui
