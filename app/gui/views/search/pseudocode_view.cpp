#include "gui/views/search/pseudocode_view.h"

namespace tiltbox::gui {

void PseudocodeView::showLines(const std::vector<ListedLine>& lines) {
    // The style sheet's names, in the order of `ListedLine::Mark`.
    constexpr std::array kMarks{"", "running", "right", "wrong", ""};
    while (m_labels.size() < lines.size()) {
        m_labels.push_back(makeNote({}, Tone::Plain, "codeLine"));
        m_column->addWidget(m_labels.back());
    }
    for (std::size_t index = 0; index < m_labels.size(); ++index) {
        const ListedLine line = index < lines.size() ? lines[index] : ListedLine();
        showNote(m_labels[index], line.text, line.tone);
        m_labels[index]->setIndent(3 + 12 * line.indent);
        setStyleProperty(m_labels[index], "marked", kMarks[static_cast<std::size_t>(line.mark)]);
    }
}

} // namespace tiltbox::gui
