#include "gui/transfer/document_files.h"

#include "formats/files.h"
#include "gui/base/prompts.h"
#include "gui/base/words.h"

#include <QDateTime>
#include <QDir>
#include <QWidget>

namespace tiltbox::gui {
namespace {

/// Enough to tell that a file need not be read again.
QString lookAt(const QString& path) {
    const QFileInfo file(path);
    return QStringLiteral("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + path;
}

} // namespace

QString documentName(const Document& document) {
    const QString& path = document.source().path;
    return path.isEmpty() ? Text::tr("Untitled") : nameOfFile(path);
}

DocumentFiles::DocumentFiles(Workspace& workspace, Importer& importer, QWidget& window)
    : m_workspace(workspace), m_document(workspace.document), m_importer(importer), m_window(window) {
    // Only what happens to a file from now on is news. One that changed before its recovery is asked about on saving.
    const auto takeALook = [this] { m_lastLook = lookAt(m_document.source().path); };
    connect(&m_document, &Document::sourceChanged, this, takeALook);
    takeALook();
}

void DocumentFiles::startDocument(Collection collection) {
    if (confirmLeaving())
        m_document.reset(std::move(collection));
}

void DocumentFiles::chooseAndOpen() {
    // Every file is listed: boards come under any name, such as "screen.1", and are known by what they hold.
    const QString path = askOpenPath(&m_window, tr("Open"), {});
    if (!path.isEmpty())
        open(path);
}

std::optional<DocumentFiles::Opened> DocumentFiles::read(const QString& path) {
    Source source{QFileInfo(path).absoluteFilePath()};
    std::optional<Reading> reading = m_importer.read(QDir::toNativeSeparators(path), [&] {
        QByteArray bytes = readFile(path);
        source.fingerprint = fingerprintOf(bytes);
        return bytes;
    });
    if (!reading)
        return std::nullopt;
    source.isNative = reading->format == Format::Tiltbox;
    return Opened{std::move(*reading), source};
}

void DocumentFiles::show(Opened opened) {
    m_importer.announce(opened.reading);
    m_document.reset(std::move(opened.reading.collection), opened.source);
    m_workspace.preferences.addRecentFile(opened.source.path);
    if ((opened.reading.format == Format::Sokoban || opened.reading.format == Format::Slc) && m_document.count() > 1)
        m_workspace.playCollection();
}

void DocumentFiles::open(const QString& path) {
    std::optional<Opened> opened = read(path);
    if (!opened || !confirmLeaving())
        return;
    // Answering the question may have saved over this very file.
    if (fileStateOf(opened->source) != FileState::AsWeLeftIt)
        opened = read(path);
    if (opened)
        show(std::move(*opened));
}

void DocumentFiles::drop(const QMimeData& data) {
    if (const QStringList paths = localFilesIn(data); paths.size() == 1)
        open(paths.front());
    else
        m_importer.paste(&data);
}

bool DocumentFiles::save() {
    const Source source = m_document.source();
    if (!source.isNative)
        return saveAs();
    const FileState state = fileStateOf(source);
    return state == FileState::AsWeLeftIt ? saveTo(source.path) : askAboutFile(state);
}

void DocumentFiles::checkFile() {
    const Source& source = m_document.source();
    if (!source.isNative || std::exchange(m_lastLook, lookAt(source.path)) == lookAt(source.path))
        return;
    if (const FileState state = fileStateOf(source); state != FileState::AsWeLeftIt)
        askAboutFile(state);
}

bool DocumentFiles::askAboutFile(FileState state) {
    enum class Choice : std::uint8_t { Reload, Overwrite, SaveAs, Cancel };
    const QString path = m_document.source().path;
    const QString name = QDir::toNativeSeparators(path);
    m_lastLook = lookAt(path);
    m_workspace.finishTyping();

    // The first answer is the default, and is one that loses nothing.
    QList<std::pair<Choice, QString>> answers{{Choice::SaveAs, tr("Save &As…")}, {Choice::Cancel, tr("Cancel")}};
    QString question = tr("%1 has been deleted or moved.").arg(name);
    QString detail = tr("Its boards are still open here.");
    if (state == FileState::Gone) {
        answers.prepend({Choice::Overwrite, tr("&Save Again")});
    } else {
        answers.insert(1, {Choice::Overwrite, tr("&Overwrite")});
        answers.insert(m_document.isModified() ? 2 : 0, {Choice::Reload, tr("&Reload")});
        question = tr("%1 has been changed outside this window.").arg(name);
        detail = tr("Reload drops what is in this window. Overwrite drops what is in the file. Save As keeps both.");
    }
    QStringList buttons;
    for (const auto& [choice, text] : answers)
        buttons << text;
    // What the window holds is now in no file, so it gets a recovery copy, and closing asks about it.
    m_document.history().resetClean();

    switch (answers[askChoice(&m_window, question, detail, buttons)].first) {
    case Choice::Overwrite: return saveTo(path);
    case Choice::SaveAs: return saveAs();
    case Choice::Reload: reload(); break;
    case Choice::Cancel: break;
    }
    return false;
}

void DocumentFiles::reload() {
    if (std::optional<Opened> opened = read(m_document.source().path)) {
        const int board = m_document.currentIndex();
        show(std::move(*opened));
        m_document.setCurrentIndex(board);
    }
}

bool DocumentFiles::saveAs() {
    const QString path = askSavePath(&m_window, tr("Save As"), documentName(m_document) + ".tiltbox",
                                     {tr("Tiltbox documents (*.tiltbox)")});
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFiles::saveTo(const QString& path) {
    m_workspace.editor.release();
    QByteArray bytes;
    if (!saveOrExplain(&m_window, path, [&] { return bytes = writeDocument(m_document.collection()); }))
        return false;
    m_document.markSaved({path, true, fingerprintOf(bytes)});
    m_workspace.preferences.addRecentFile(path);
    emit m_workspace.notice(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

bool DocumentFiles::confirmLeaving() {
    m_workspace.finishTyping();
    if (!m_document.isModified())
        return true;
    const int choice = askChoice(&m_window, tr("Save the changes to %1?").arg(documentName(m_document)),
                                 tr("They are lost if you do not."), {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return choice == 0 ? save() : choice == 1;
}

} // namespace tiltbox::gui
