// Getting things out, to files or the clipboard, with the questions and reports that go with that.
#pragma once

#include "gui/render/picture.h"
#include "gui/transfer/text_export.h"

class QWidget;

namespace tiltbox::gui {

/// Asks, if any of the files exists.
bool confirmReplacing(QWidget* parent, const QStringList& paths);
void announceExport(Workspace& workspace, const QString& path);
/// Says which boards were left out, if any were.
void reportExport(QWidget* parent, Workspace& workspace, const QString& summary, const QStringList& leftOut);
void copyPicture(Workspace& workspace, const Picture& picture, bool asSvg);

class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workspace& workspace, QWidget& window)
        : m_workspace(workspace), m_document(workspace.document), m_window(window) {}

    /// The selected cells, or else the board as judge input.
    void copySelection();
    void copy(const TextExport& what);
    void save(const TextExport& what);

private:
    /// Nothing if it could not be made, which the user has then been told.
    std::optional<QByteArray> textOf(const TextExport& what);
    /// One input and output for a judge that takes many boards; else a pair of files for each board.
    void saveTestSet();

    Workspace& m_workspace;
    Document& m_document;
    QWidget& m_window;
};

} // namespace tiltbox::gui
