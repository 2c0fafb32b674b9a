// The window's tabs, and the views of the Search tab.
#pragma once

#include <cstdint>

namespace tiltbox::gui {

enum class TabId : std::uint8_t { Design, Search, Play, Code };
enum class SearchView : std::uint8_t { Heatmap, Graph, LineByLine };

} // namespace tiltbox::gui
