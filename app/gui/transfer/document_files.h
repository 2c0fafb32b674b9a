// The document and its file: new, open and save, with their questions and errors.
#pragma once

#include "gui/transfer/importer.h"

namespace tiltbox::gui {

/// The file's name without its ending, or "Untitled".
QString documentName(const Document& document);

class DocumentFiles : public QObject {
    Q_OBJECT

public:
    DocumentFiles(Workspace& workspace, Importer& importer, QWidget& window);

    void startDocument(Collection collection);
    void chooseAndOpen();
    void open(const QString& path);
    /// One file is opened; anything else is added, as by a paste.
    void drop(const QMimeData& data);

    /// Each is true if the work is then safe, or the user has let it go.
    bool save();
    bool saveAs();
    bool confirmLeaving();

    /// Asks what to do if something else has changed or deleted the file.
    void checkFile();

private:
    struct Opened {
        Reading reading;
        Source source;
    };

    std::optional<Opened> read(const QString& path);
    void show(Opened opened);
    void reload();
    bool saveTo(const QString& path);
    /// Offers to reload, overwrite or save elsewhere. True if the work is then saved.
    bool askAboutFile(FileState state);

    Workspace& m_workspace;
    Document& m_document;
    Importer& m_importer;
    QWidget& m_window;
    /// How the file looked when it was last checked, so that one change brings one question.
    QString m_lastLook;
};

} // namespace tiltbox::gui
