// A combo box of a board's algorithms and, under them, its mistakes.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/search/lesson_setup.h"

namespace tiltbox::gui {

class SearchChooser final : public QComboBox {
    Q_OBJECT

public:
    /// An optional one has a first line that chooses nothing.
    SearchChooser(const QString& accessibleName, const char* name, bool isOptional);

    /// Empty for nothing.
    QString idAt(int index) const { return itemData(index).toString(); }
    void showChoice(const Board& board, const QString& id);

private:
    void fill();

    bool m_isOptional;
    std::vector<SearchChoice> m_listed;
};

} // namespace tiltbox::gui
