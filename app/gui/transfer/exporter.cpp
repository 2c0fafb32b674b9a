#include "gui/transfer/exporter.h"

#include "formats/files.h"
#include "gui/base/prompts.h"
#include "gui/base/task.h"
#include "gui/base/words.h"
#include "gui/transfer/document_files.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QWidget>

namespace tiltbox::gui {

void announceExport(Workspace& workspace, const QString& path) {
    emit workspace.notice(Exporter::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

void reportExport(QWidget* parent, Workspace& workspace, const QString& summary, const QStringList& leftOut) {
    if (leftOut.isEmpty())
        emit workspace.notice(summary);
    else
        showReport(parent, summary + u'\n' + Exporter::tr("Boards left out: %1").arg(leftOut.size()), leftOut);
}

void copyPicture(Workspace& workspace, const Picture& picture, bool asSvg) {
    auto* data = new QMimeData;
    if (asSvg) {
        const QByteArray svg = renderSvg(picture);
        data->setData("image/svg+xml", svg);
        data->setText(QString::fromUtf8(svg));
    } else {
        data->setImageData(renderImage(picture, 2));
    }
    QGuiApplication::clipboard()->setMimeData(data);
    emit workspace.notice(Exporter::tr("Copied the picture"));
}

std::optional<QByteArray> Exporter::textOf(const TextExport& what) {
    if (!what.needsSearch())
        return what.text();
    QByteArray text;
    const bool isMade =
        runTask(&m_window, tr("Solving"), [&](const CancelCheck& cancelled) { text = what.text(cancelled); });
    return isMade ? std::optional(text) : std::nullopt;
}

void Exporter::copySelection() {
    const std::optional<Board> cells = m_workspace.editor.selectedCells();
    if (!cells) {
        copy({m_workspace, TextExport::JudgeInput, false});
        return;
    }
    auto* data = new QMimeData;
    data->setData(kCellsMimeType, writeDocument({.levels = {{*cells}}}));
    data->setText(writeJudgeText(std::span(&*cells, 1)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void Exporter::copy(const TextExport& what) {
    if (const std::optional<QByteArray> text = what.isEmpty() ? std::nullopt : textOf(what)) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(*text));
        reportExport(&m_window, m_workspace, tr("Copied: %1").arg(what.description()), what.leftOut());
    }
}

void Exporter::save(const TextExport& what) {
    if (what.isTestSet()) {
        saveTestSet();
    } else if (const std::optional<QByteArray> text = textOf(what)) {
        const QString path = askSavePath(&m_window, tr("Export Text"), what.fileName(), {what.fileFilter()});
        if (!path.isEmpty() && saveOrExplain(&m_window, path, [&text] { return *text; }))
            reportExport(&m_window, m_workspace, tr("Exported %1").arg(QDir::toNativeSeparators(path)), what.leftOut());
    }
}

bool confirmReplacing(QWidget* parent, const QStringList& paths) {
    QStringList existing;
    for (const QString& path : paths)
        if (QFileInfo::exists(path))
            existing << QDir::toNativeSeparators(path);
    return existing.isEmpty() ||
           askChoice(parent, Exporter::tr("Replace files that exist already (%1)?").arg(existing.size()),
                     existing.mid(0, 5).join(u'\n'), {Exporter::tr("&Replace"), Exporter::tr("Cancel")}) == 0;
}

void Exporter::saveTestSet() {
    const Judge& judge = m_workspace.judge();
    const JudgeSelection selection(m_document, judge);
    // Each input goes to its first path, and its output to the second.
    QStringList paths;
    if (!selection.boards.empty()) {
        const QString target = judge.takesManyBoards()
                                   ? askSavePath(&m_window, tr("Export All Boards"),
                                                 documentName(m_document) + "-all.in", {tr("Judge input (*.in *.txt)")})
                                   : askFolder(&m_window, tr("Export All Boards"));
        if (target.isEmpty())
            return;
        const auto digits = static_cast<int>(QString::number(m_document.count()).size());
        for (const int index : judge.takesManyBoards() ? std::vector<int>() : selection.indices)
            for (const char* ending : {".in", ".out"})
                paths << target + QStringLiteral("/board-%1").arg(index + 1, digits, 10, QChar(u'0')) + ending;
        if (judge.takesManyBoards())
            paths << target << (target.endsWith(".in") ? target.chopped(3) : target) + ".out";
    }
    // The file dialog has asked about the name that was typed.
    if (!confirmReplacing(&m_window, paths.mid(judge.takesManyBoards() ? 1 : 0)))
        return;
    const auto work = [&, limits = m_workspace.solver.limits()](const CancelCheck& cancelled) {
        const std::size_t boardsPerFile = judge.takesManyBoards() ? selection.boards.size() : 1;
        for (qsizetype file = 0; 2 * file < paths.size() && !cancelled(); ++file) {
            const auto boards = std::span(selection.boards).subspan(file, boardsPerFile);
            writeFile(paths[2 * file], writeInput(judge, boards));
            writeFile(paths[2 * file + 1], QByteArray::fromStdString(outputOf(judge, boards, {limits, cancelled})));
        }
    };
    if (runTask(&m_window, tr("Exporting"), work))
        reportExport(
            &m_window, m_workspace,
            tr("Boards exported for judge %1: %2").arg(judgeId(judge), QString::number(selection.boards.size())),
            selection.leftOut);
}

} // namespace tiltbox::gui
