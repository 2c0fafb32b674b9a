#include "gui/transfer/importer.h"

#include "board/internal/caught_problem.h"
#include "formats/files.h"
#include "formats/path_text.h"
#include "gui/base/prompts.h"
#include "gui/base/words.h"
#include "messages/messages.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace tiltbox::gui {
namespace {

bool isPath(PuzzleKind kind, const QString& text) {
    try {
        return !readPath(kind, text).empty();
    } catch (const ProblemError&) {
        return false;
    }
}

} // namespace

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

std::optional<Reading> Importer::read(const QString& name, const std::function<QByteArray()>& bytes) {
    try {
        return readBoards(bytes(), m_document.board().kind());
    } catch (const std::exception&) {
        showError(&m_window, tr("No boards were opened."), name + ": " + describe(caughtProblem()));
        return std::nullopt;
    }
}

void Importer::announce(const Reading& reading) {
    const std::vector<Level>& levels = reading.collection.levels;
    QStringList parts{tr("Boards read: %1").arg(groupedDigits(levels.size()))};
    if (const auto flawed = std::ranges::count_if(levels, [](const Level& level) { return level.flaw.has_value(); }))
        parts << tr("Not fully read, and flagged in the list: %1").arg(flawed);
    for (const Problem& warning : reading.warnings)
        parts << sentence(warning);
    emit m_workspace.notice(parts.join(" · "));
}

void Importer::paste(const QMimeData* data) {
    if (!data)
        return;
    const QStringList paths = localFilesIn(*data);
    const QString cells = QString::fromUtf8(data->data(kCellsMimeType));
    const QString text = data->text();

    if (!paths.isEmpty()) {
        for (const QString& path : paths)
            add(read(QDir::toNativeSeparators(path), [&] { return readFile(path); }));
    } else if (!cells.isEmpty()) {
        takeCells(cells);
    } else if (isPath(m_document.board().kind(), text)) {
        m_workspace.openTab(TabId::Design);
        m_workspace.pathCheck.setText(text.simplified());
        m_workspace.pathCheck.keep();
        m_workspace.playback.showOwnPath();
    } else {
        add(read(tr("Pasted text"), [&] { return text.toUtf8(); }));
    }
}

void Importer::takeCells(const QString& cells) {
    const std::optional<Reading> reading = read(tr("Pasted text"), [&] { return cells.toUtf8(); });
    if (reading && reading->collection.levels.front().board.kind() == m_document.board().kind())
        m_workspace.editor.pasteCells(reading->collection.levels.front().board);
    else
        add(reading);
}

void Importer::add(std::optional<Reading> reading) {
    if (!reading)
        return;
    announce(*reading);
    addLevels(std::move(reading->collection.levels), tr("Paste Boards"));
}

void Importer::showExample(const Level& example) {
    if (!m_document.goTo(example.board))
        addLevels({example}, Text::tr("Add Example"));
}

void Importer::addLevels(std::vector<Level> levels, const QString& action) {
    m_workspace.finishTyping();
    try {
        m_document.addLevels(std::move(levels), action);
    } catch (const ProblemError& error) {
        showError(&m_window, tr("No boards were added."), sentence(error.problem()));
    }
}

} // namespace tiltbox::gui
