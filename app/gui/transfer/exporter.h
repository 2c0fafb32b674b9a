// Getting things out, to files or the clipboard: judge text, Sokoban text and solutions.
#pragma once

#include "gui/model/workspace.h"

namespace tiltbox::gui {

/// The boards of a document that are valid input for a judge, and why each of the others is not.
struct JudgeSelection {
    JudgeSelection(const Document& document, const Judge& judge);

    std::vector<Board> boards;
    /// Each board's place in the document.
    std::vector<int> indices;
    QStringList leftOut;
};

/// Asks, if any of the files exists.
bool confirmReplacing(QWidget* parent, const QStringList& paths);
void announceExport(Workspace& workspace, const QString& path);
/// Says which boards were left out, if any were.
void reportExport(QWidget* parent, Workspace& workspace, const QString& summary, const QStringList& leftOut);

class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workspace& workspace, QWidget& window)
        : m_workspace(workspace), m_document(workspace.document), m_window(window) {}

    /// The selected cells, or else the board as judge input.
    void copySelection();
    void copyInput();
    void copyOutput();
    void copyAll(bool asOutput);
    void copySolution(bool asLurd);
    void copySokoban();

    void exportInput();
    void exportOutput();
    /// One input and output for a judge that takes many boards; else a pair of files for each board.
    void exportAll();
    void exportSokoban();

private:
    std::span<const Board> openBoard() const { return {&m_document.board(), 1}; }
    QString openBoardName() const;

    /// Nothing if there is none, which the user has then been told.
    std::optional<QByteArray> expectedOutput(std::span<const Board> boards);
    void copyText(const QString& text, const QString& notice);
    void writeChosenFile(const QString& path, const std::function<QByteArray()>& content);

    Workspace& m_workspace;
    Document& m_document;
    QWidget& m_window;
};

} // namespace tiltbox::gui
