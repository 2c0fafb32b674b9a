#include "gui/window/application.h"

#include "gui/base/language.h"
#include "gui/model/document/examples.h"
#include "gui/transfer/recovery_offer.h"
#include "options/arguments.h"
#include "platform/platform.h"

#include <QApplication>
#include <QFileInfo>

namespace tiltbox::gui {
namespace {

bool isSameFile(const QString& first, const QString& second) {
    const auto fullPath = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    return !first.isEmpty() && fullPath(QFileInfo(first)) == fullPath(QFileInfo(second));
}

} // namespace

Application::Application() {
    QApplication::setWindowIcon(QIcon(":/tiltbox.svg"));
    followPreferences();
    addWindow();
    // Queued, because a new language replaces the window whose menu asked for it.
    connect(&m_preferences, &Preferences::changed, this, &Application::followPreferences, Qt::QueuedConnection);
}

int Application::run(const QString& path) {
    // A signal handler may do next to nothing, so it leaves a flag, which is looked at here.
    platform::catchInterrupts();
    QTimer watch;
    watch.callOnTimeout(this, [this] {
        if (platform::wasInterrupted())
            endAtOnce();
    });
    watch.start(200);
    QTimer::singleShot(0, this, [this, path] { start(path); });
    return QApplication::exec();
}

void Application::endAtOnce() {
    for (const std::unique_ptr<OpenDocument>& open : m_open) {
        open->workspace.finishTyping();
        open->recovery.leaveCopy();
    }
    QApplication::exit(options::kInterrupted);
}

void Application::start(const QString& path) {
    bool isFirstWindowFree = true;
    const auto freeWindow = [&]() -> OpenDocument& {
        return std::exchange(isFirstWindowFree, false) ? *m_open.front() : addWindow();
    };
    bool isFileOpen = path.isEmpty();
    for (const Recovery::Orphan& orphan : m_open.front()->recovery.findOrphans()) {
        if (std::optional<Collection> boards = offerRecovery(m_open.back()->window.get(), orphan)) {
            freeWindow().recovery.restore(orphan, std::move(*boards));
            isFileOpen = isFileOpen || isSameFile(orphan.source.path, path);
        }
    }
    if (!isFileOpen)
        freeWindow().window->files().open(path);
    // Only a regular file, for reading a pipe again could wait for ever.
    else if (const QString last = isFirstWindowFree ? m_preferences.takeLastFile() : QString();
             QFileInfo(last).isFile())
        freeWindow().window->files().open(last);
}

Application::OpenDocument& Application::addWindow() {
    OpenDocument& open = *m_open.emplace_back(std::make_unique<OpenDocument>(m_preferences));
    open.workspace.document.reset(firstDocument());
    connect(&open.recovery, &Recovery::failed, &open.workspace, [&open](const QString& cause) {
        emit open.workspace.notice(tr("No recovery copy could be made. %1").arg(cause));
    });
    makeWindow(open);
    // A little apart, so that it does not hide the one before.
    if (windowCount() > 1)
        open.window->move(window(windowCount() - 2).pos() + QPoint(32, 32));
    return open;
}

void Application::makeWindow(OpenDocument& open) {
    const std::unique_ptr<MainWindow> previous =
        std::exchange(open.window, std::make_unique<MainWindow>(open.workspace));
    connect(open.window.get(), &MainWindow::closed, this, &Application::forgetClosedWindows, Qt::QueuedConnection);
    open.window->show();
}

void Application::forgetClosedWindows() {
    const auto isClosed = [](const std::unique_ptr<OpenDocument>& open) { return open->window->isHidden(); };
    // The last one goes with the application.
    if (!std::ranges::all_of(m_open, isClosed))
        std::erase_if(m_open, isClosed);
}

void Application::followPreferences() {
    if (std::exchange(m_theme, m_preferences.themeChoice()) != m_preferences.themeChoice())
        applyTheme(m_preferences.themeChoice());
    if (std::exchange(m_language, m_preferences.language()) == m_preferences.language())
        return;

    const Collection firstBefore = firstDocument();
    applyLanguage(m_preferences.language());
    // What must outlast a window is in its workspace, so translating it is making it anew.
    for (const std::unique_ptr<OpenDocument>& open : m_open) {
        Document& document = open->workspace.document;
        if (document.source().path.isEmpty() && document.history().count() == 0 && document.collection() == firstBefore)
            document.reset(firstDocument());
        open->window->saveLayout();
        open->workspace.forgetWords();
        makeWindow(*open);
    }
}

} // namespace tiltbox::gui
