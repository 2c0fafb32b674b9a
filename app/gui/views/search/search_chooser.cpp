#include "gui/views/search/search_chooser.h"

#include <QAbstractItemView>
#include <QStandardItemModel>

namespace tiltbox::gui {

SearchChooser::SearchChooser(const QString& accessibleName, const char* name, bool isOptional)
    : m_isOptional(isOptional) {
    setUpComboBox(*this, accessibleName, name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(20);
}

void SearchChooser::fill() {
    clear();
    if (m_isOptional)
        addItem({}, QString());
    bool isAmongMistakes = false;
    for (const SearchChoice& choice : m_listed) {
        if (choice.mistake && !std::exchange(isAmongMistakes, true)) {
            auto* heading = new QStandardItem(tr("Mistakes"));
            QFont bold;
            bold.setBold(true);
            heading->setFont(bold);
            heading->setEnabled(false);
            static_cast<QStandardItemModel*>(model())->appendRow(heading);
        }
        addItem(choice.name(), choice.id());
    }
}

void SearchChooser::showChoice(const Board& board, const QString& id) {
    if (std::vector<SearchChoice> choices = searchChoicesFor(board); choices != m_listed) {
        m_listed = std::move(choices);
        fill();
    }
    if (m_isOptional)
        setItemText(0, id.isEmpty() ? tr("Compare with…") : tr("No comparison"));
    if (!view()->isVisible())
        setCurrentIndex(id.isEmpty() ? 0 : findData(id));
}

} // namespace tiltbox::gui
