#include "gui/transfer/exporter.h"

#include "formats/files.h"
#include "formats/path_text.h"
#include "gui/base/prompts.h"
#include "gui/base/task.h"
#include "gui/base/words.h"
#include "gui/transfer/document_files.h"
#include "messages/messages.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QWidget>

namespace tiltbox::gui {
namespace {

QString leftOutLine(const Document& document, int index, const Problem& cause) {
    return QStringLiteral("%1. %2: %3")
        .arg(QString::number(index + 1), document.entries()[index]->name().left(40), describe(cause));
}

} // namespace

JudgeSelection::JudgeSelection(const Document& document, const Judge& judge) {
    for (int index = 0; index < document.count(); ++index) {
        const Level& level = document.level(index);
        std::optional<Problem> cause = level.flaw ? level.flaw : refusalOf(judge, level.board);
        if (const std::vector<Problem> violations = violationsOf(judge, level.board); !cause && !violations.empty())
            cause = violations.front();
        if (cause) {
            leftOut << leftOutLine(document, index, *cause);
        } else {
            boards.push_back(level.board);
            indices.push_back(index);
        }
    }
}

void announceExport(Workspace& workspace, const QString& path) {
    emit workspace.notice(Exporter::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

void reportExport(QWidget* parent, Workspace& workspace, const QString& summary, const QStringList& leftOut) {
    if (leftOut.isEmpty())
        emit workspace.notice(summary);
    else
        showReport(parent, summary + u'\n' + Exporter::tr("Boards left out: %1").arg(leftOut.size()), leftOut);
}

QString Exporter::openBoardName() const {
    return m_document.current().name();
}

void Exporter::copyText(const QString& text, const QString& notice) {
    QGuiApplication::clipboard()->setText(text);
    emit m_workspace.notice(notice);
}

void Exporter::writeChosenFile(const QString& path, const std::function<QByteArray()>& content) {
    if (!path.isEmpty() && saveOrExplain(&m_window, path, content))
        announceExport(m_workspace, path);
}

std::optional<QByteArray> Exporter::expectedOutput(std::span<const Board> boards) {
    std::string output;
    const auto work = [&output, &judge = m_workspace.judge(), limits = m_workspace.solver.limits(),
                       copies = std::vector(boards.begin(), boards.end())](const CancelCheck& cancelled) {
        output = outputOf(judge, copies, {limits, cancelled});
    };
    return runTask(&m_window, tr("Solving"), work) ? std::optional(QByteArray::fromStdString(output)) : std::nullopt;
}

void Exporter::copySelection() {
    const std::optional<Board> cells = m_workspace.editor.selectedCells();
    if (!cells) {
        copyInput();
        return;
    }
    auto* data = new QMimeData;
    data->setData(kCellsMimeType, writeDocument({.levels = {{*cells}}}));
    data->setText(writeJudgeText(std::span(&*cells, 1)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void Exporter::copyInput() {
    copyText(writeInput(m_workspace.judge(), openBoard()), tr("Copied the judge input"));
}

void Exporter::copyOutput() {
    if (const std::optional<QByteArray> output = expectedOutput(openBoard()))
        copyText(*output, tr("Copied the expected output"));
}

void Exporter::copyAll(bool asOutput) {
    const JudgeSelection selection(m_document, m_workspace.judge());
    const std::optional<QByteArray> text =
        asOutput ? expectedOutput(selection.boards) : writeInput(m_workspace.judge(), selection.boards);
    if (!text)
        return;
    if (!text->isEmpty())
        QGuiApplication::clipboard()->setText(*text);
    reportExport(&m_window, m_workspace, tr("Boards copied: %1").arg(selection.boards.size()), selection.leftOut);
}

void Exporter::copySolution(bool asLurd) {
    if (const Answer* answer = m_workspace.solver.current()) {
        const Path& path = answer->result.bestPath();
        copyText(asLurd ? writeLurd(path) : QString::fromStdString(puzzleOf(answer->board).lettersOf(path)),
                 answer->result.isSolved()
                     ? tr("Copied the solution")
                     : tr("Copied a solution that is not proved optimal: %1").arg(answerInWords(*answer)));
    }
}

void Exporter::copySokoban() {
    if (factsOf(m_document.board()).hasSokobanText)
        copyText(writeSokobanText({.levels = {m_document.current().level}}), tr("Copied the Sokoban text"));
}

void Exporter::exportInput() {
    const QString path =
        askSavePath(&m_window, tr("Export Judge Input"), openBoardName() + ".in", {tr("Judge input (*.in *.txt)")});
    writeChosenFile(path, [this] { return writeInput(m_workspace.judge(), openBoard()); });
}

void Exporter::exportOutput() {
    if (const std::optional<QByteArray> output = expectedOutput(openBoard())) {
        const QString path = askSavePath(&m_window, tr("Export Expected Output"), openBoardName() + ".out",
                                         {tr("Judge output (*.out *.ans *.txt)")});
        writeChosenFile(path, [&] { return *output; });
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

void Exporter::exportAll() {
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

void Exporter::exportSokoban() {
    Collection collection{m_document.details()};
    QStringList leftOut;
    for (int index = 0; index < m_document.count(); ++index) {
        if (factsOf(m_document.level(index).board).hasSokobanText)
            collection.levels.push_back(m_document.level(index));
        else
            leftOut << leftOutLine(m_document, index, makeProblem(ProblemCode::NotBoxes));
    }
    if (!collection.levels.empty()) {
        const QString path = askSavePath(&m_window, tr("Export Sokoban Text"), documentName(m_document) + ".sok",
                                         {tr("Sokoban text (*.sok *.xsb *.txt)")});
        if (path.isEmpty() || !saveOrExplain(&m_window, path, [&] { return writeSokobanText(collection); }))
            return;
    }
    reportExport(&m_window, m_workspace, tr("Boards exported: %1").arg(collection.levels.size()), leftOut);
}

} // namespace tiltbox::gui
