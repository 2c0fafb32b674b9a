// The document's boards, each with a thumbnail, its title and its answer.
#pragma once

#include "gui/model/workspace.h"

#include <QListView>

namespace tiltbox::gui {

class BoardList : public QListView {
    Q_OBJECT

public:
    explicit BoardList(Workspace& workspace);

    /// In rising order; the open board if none is selected.
    std::vector<int> selectedBoards() const;
    void renameCurrent();

    /// The list takes no text, or a Korean input method would keep the letter keys from their commands.
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override {
        return query == Qt::ImEnabled ? QVariant(false) : QListView::inputMethodQuery(query);
    }

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dropEvent(QDropEvent* event) override;
    /// Letters and digits are the editor's shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    void followDocument();
    void finishRenaming();

    Document& m_document;
};

} // namespace tiltbox::gui
