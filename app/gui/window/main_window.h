// The window. It only wires: the state is the workspace's, and the work is done by panels and commands.
#pragma once

#include "gui/window/menus/menus.h"

class QSplitter;

namespace tiltbox::gui {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    DocumentFiles& files() { return m_files; }
    Tab& tab() const { return m_tabs->current(); }
    void saveLayout() const;

signals:
    void closed();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeBoardPane();

    void refresh();

    Workspace& m_workspace;
    ActionSet m_actions;
    Importer m_importer;
    DocumentFiles m_files;
    Exporter m_exporter;
    TabStack* m_tabs;
    BoardList* m_boardList;
    Shell m_shell;

    QSplitter* m_splitter = nullptr;
    bool m_isPresenting = false;
};

} // namespace tiltbox::gui
