#include "gui/window/main_window.h"

#include "gui/window/clicker_keys.h"
#include "gui/window/slide_header.h"
#include "gui/window/status_bar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>

namespace tiltbox::gui {

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace),
      m_actions(*this),
      m_importer(workspace, *this),
      m_files(workspace, m_importer, *this),
      m_exporter(workspace, *this),
      m_tabs(new TabStack(workspace)),
      m_boardList(new BoardList(workspace)),
      m_shell{workspace, *this, m_actions, m_importer, m_files, m_exporter, *m_tabs, *m_boardList} {
    connect(&workspace, &Workspace::changed, &m_actions, &ActionSet::refresh);
    connect(&m_actions, &ActionSet::aboutToPerform, &workspace, &Workspace::finishTyping);
    for (const auto addMenu : {addFileMenu, addEditMenu, addBoardMenu, addSolveMenu, addJudgeMenu, addViewMenu,
                               addExamplesMenu, addHelpMenu})
        addMenu(m_shell);
    m_tabs->addTabs({workspace, m_actions, m_importer, m_exporter});
    new ClickerKeys(workspace, *m_tabs);
    connect(&workspace, &Workspace::tabOpened, &m_actions, &ActionSet::refresh);
    m_actions.refresh();

    m_splitter = new QSplitter;
    m_splitter->addWidget(makeBoardPane());
    m_splitter->addWidget(m_tabs);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(1);
    m_splitter->setSizes({236, 1044});
    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget(), 0, 0);
    column->addWidget(&m_tabs->topBar());
    column->addWidget(new SlideHeader(workspace, *m_tabs, m_actions));
    column->addWidget(m_splitter, 1);
    setStatusBar(new StatusBar(workspace, *m_tabs, m_actions));
    setAcceptDrops(true);
    setMinimumSize(940, 560);

    const QSettings settings;
    // The title bar comes on top of this size, and its height is not known before the window is shown.
    resize(QSize(1280, 820).boundedTo(screen()->availableSize() - QSize(0, 40)));
    restoreGeometry(settings.value("geometry").toByteArray());
    m_splitter->restoreState(settings.value("panes").toByteArray());
    tab().setFocus();
    if (workspace.grading.isShown())
        QTimer::singleShot(0, m_actions["grade"], &QAction::trigger);
    connect(&workspace, &Workspace::changed, this, &MainWindow::refresh);
    refresh();
}

MainWindow::~MainWindow() {
    // Dialogs and panels use the members, so they go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

QWidget* MainWindow::makeBoardPane() {
    QHBoxLayout* header = makeRow({makeLabel(tr("Boards"), Tone::Heading), nullptr}, 0);
    header->setContentsMargins(8, 0, 0, 0);
    for (const char* id : {"addBoard", "deleteBoard"}) {
        QToolButton* button = makeToolButton(m_actions[id]);
        button->setIconSize({16, 16});
        header->addWidget(button);
    }
    auto* pane = new QWidget;
    QVBoxLayout* column = makeColumn(pane, 6, 4);
    column->addLayout(header);
    column->addWidget(m_boardList);
    return pane;
}

void MainWindow::refresh() {
    const Document& document = m_workspace.document;
    const QString name =
        document.source().path.isEmpty() ? documentName(document) : QFileInfo(document.source().path).fileName();
    // Qt takes "[*]" for the place of the modified mark, unless it is doubled.
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + QStringLiteral("[*] — Tiltbox"));
    setWindowModified(document.isModified());

    const bool isPresenting = m_workspace.isPresenting();
    if (isPresenting != m_isPresenting)
        saveLayout();
    m_splitter->widget(0)->setVisible(!isPresenting && m_workspace.showsBoardList() && tab().isOfOpenBoard());
    if (isPresenting == m_isPresenting)
        return;
    m_isPresenting = isPresenting;
    for (QWidget* widget : std::initializer_list<QWidget*>{menuBar(), &m_tabs->topBar(), statusBar()})
        widget->setVisible(!isPresenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isPresenting));
    if (!isPresenting)
        m_splitter->restoreState(QSettings().value("panes").toByteArray());
    for (BoardView* view : findChildren<BoardView*>())
        view->fit();
    tab().setFocus();
}

void MainWindow::saveLayout() const {
    if (m_isPresenting || !isVisible())
        return;
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("panes", m_splitter->saveState());
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange || !isActiveWindow())
        return;
    // Coming back to the window is when the file may have been changed elsewhere.
    QTimer::singleShot(0, this, [this] {
        if (isVisible() && !QApplication::activeModalWidget())
            m_files.checkFile();
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.confirmLeaving());
    saveLayout();
    if (event->isAccepted())
        emit closed();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // After the drop has ended, so that the program it came from does not wait on a question asked here.
    auto data = std::make_shared<QMimeData>();
    data->setText(event->mimeData()->text());
    data->setUrls(event->mimeData()->urls());
    QTimer::singleShot(0, this, [this, data] { m_files.drop(*data); });
}

} // namespace tiltbox::gui
