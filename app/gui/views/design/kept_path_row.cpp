#include "gui/views/design/kept_path_row.h"

#include "gui/render/icons.h"

#include <QAbstractItemView>
#include <QInputDialog>

namespace tiltbox::gui {

KeptPathRow::KeptPathRow(Workspace& workspace) : m_workspace(workspace) {
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_rename->setIcon(icon("brush"));
    m_rename->setObjectName("renamePath");
    m_remove->setIcon(icon("trash"));
    m_remove->setObjectName("removePath");
    QHBoxLayout* row = makeRow({m_list, makeToolButton(m_rename), makeToolButton(m_remove)}, 2);
    row->setContentsMargins(0, 0, 0, 0);
    row->setStretch(0, 1);
    setLayout(row);

    connect(m_list, &QComboBox::activated, this, [this, &workspace](int index) {
        if (index < 0 || index >= std::ssize(workspace.keptPaths.all()))
            return;
        m_picked = workspace.keptPaths.all()[index];
        workspace.pathCheck.takeKept(index);
        m_textOfPicked = workspace.pathCheck.text();
    });
    connect(m_rename, &QAction::triggered, this, &KeptPathRow::renameChosen);
    connect(m_remove, &QAction::triggered, this, [this, &workspace] {
        if (const int index = chosenIndex(); index >= 0) {
            workspace.pathCheck.setText({});
            workspace.keptPaths.remove(index);
        }
    });
    connect(&workspace, &Workspace::changed, this, &KeptPathRow::refresh);
    refresh();
}

int KeptPathRow::chosenIndex() const {
    const std::vector<KeptPath>& paths = m_workspace.keptPaths.all();
    const PathCheck& check = m_workspace.pathCheck;
    if (const auto picked = std::find(paths.begin(), paths.end(), m_picked);
        picked != paths.end() && check.text() == m_textOfPicked)
        return static_cast<int>(picked - paths.begin());
    return check.path().empty() ? -1 : m_workspace.keptPaths.indexOf(check.path());
}

void KeptPathRow::refresh() {
    const KeptPaths& paths = m_workspace.keptPaths;
    const auto count = static_cast<int>(paths.all().size());
    setVisible(count > 0);
    // Items change in place, so that an open list stays open while a search reports.
    while (m_list->count() > count)
        m_list->removeItem(count);
    for (int index = 0; index < count; ++index) {
        if (index == m_list->count())
            m_list->addItem({});
        m_list->setItemText(index, paths.describeAt(index));
    }
    m_list->setPlaceholderText(tr("Kept paths: %1").arg(count));
    m_list->view()->setMinimumWidth(m_list->view()->sizeHintForColumn(0));
    const int chosen = chosenIndex();
    if (!m_list->view()->isVisible())
        m_list->setCurrentIndex(chosen);
    m_rename->setEnabled(chosen >= 0);
    m_remove->setEnabled(chosen >= 0);
}

void KeptPathRow::renameChosen() {
    if (chosenIndex() < 0)
        return;
    bool isAccepted = false;
    const QString title = QInputDialog::getText(window(), tr("Rename Path"), tr("Title"), QLineEdit::Normal,
                                                m_workspace.keptPaths.all()[chosenIndex()].title, &isAccepted);
    // A search may have changed the list meanwhile.
    if (const int index = chosenIndex(); isAccepted && index >= 0) {
        m_workspace.keptPaths.rename(index, title);
        m_picked = m_workspace.keptPaths.all()[index];
    }
}

} // namespace tiltbox::gui
