#include "gui/views/export/handout_dialogs.h"

#include "formats/files.h"
#include "gui/base/prompts.h"
#include "gui/base/task.h"
#include "gui/base/words.h"
#include "gui/transfer/document_files.h"
#include "gui/transfer/exporter.h"
#include "gui/transfer/web_page.h"
#include "gui/transfer/worksheet.h"
#include "gui/views/common/form_dialog.h"

#include <QDir>
#include <QLineEdit>

#include <numeric>

namespace tiltbox::gui {
namespace {

class HandoutDialog : public FormDialog {
public:
    using Render = std::function<QByteArray(const Handout&, const CancelCheck&)>;

    HandoutDialog(QWidget* parent, const QString& title, Workspace& workspace, std::vector<int> selected)
        : FormDialog(parent, title), m_workspace(workspace), m_selected(std::move(selected)) {
        setMinimumWidth(440);
        const QString ofDocument = oneLine(m_workspace.document.details().title);
        m_title = addField(Text::tr("Title"),
                           new QLineEdit(ofDocument.isEmpty() ? documentName(m_workspace.document) : ofDocument));
        m_boards = addField(Text::tr("Boards"),
                            makeComboBox({}, "boards",
                                         {Text::tr("All (%1)").arg(m_workspace.document.count()),
                                          Text::tr("Those selected in the list (%1)").arg(m_selected.size())}));
        buttons().button(QDialogButtonBox::Ok)->setText(Text::tr("Export…"));
    }

    /// The options are remembered under `group`.
    bool ask(const char* group, const QString& note) {
        remember(group);
        m_boards->setCurrentIndex(m_selected.size() > 1 ? 1 : 0);
        addWide(makeNote(note));
        return exec() == Accepted;
    }

    void write(const QString& filter, Handout::Use use, const Render& render) {
        Collection collection = collectionToHandOut(
            m_workspace, m_boards->currentIndex() == 0 ? allBoardsOf(m_workspace.document) : m_selected);
        collection.details.title = m_title->text();
        const QString path = askSavePath(parentWidget(), windowTitle(), m_title->text(), {filter});
        Handout handout;
        const auto work = [&, limits = m_workspace.solver.limits()](const CancelCheck& cancelled) {
            handout = Handout::of(collection, use, limits, cancelled);
            if (const QByteArray bytes = render(handout, cancelled); !cancelled())
                writeFile(path, bytes);
        };
        if (!path.isEmpty() && runTask(parentWidget(), Text::tr("Exporting"), work))
            reportExport(parentWidget(), m_workspace, Exporter::tr("Exported %1").arg(QDir::toNativeSeparators(path)),
                         handout.leftOut);
    }

private:
    Workspace& m_workspace;
    std::vector<int> m_selected;
    QLineEdit* m_title = nullptr;
    QComboBox* m_boards = nullptr;
};

} // namespace

Collection collectionToHandOut(const Workspace& workspace, const std::vector<int>& indices) {
    Collection collection{workspace.document.details()};
    for (const int index : indices) {
        const Entry& entry = *workspace.document.entries()[index];
        Level& level = collection.levels.emplace_back(Level{entry.level.board, entry.level.details, entry.level.flaw});
        if (entry.number != std::ssize(collection.levels))
            level.details.title = entry.name();
        for (Path& path : workspace.solver.optionsFor(entry, {}).knownPaths)
            level.paths.push_back({.moves = std::move(path)});
    }
    return collection;
}

std::vector<int> allBoardsOf(const Document& document) {
    std::vector<int> indices(document.count());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

void runWebPageDialog(QWidget* parent, Workspace& workspace, const std::vector<int>& selected) {
    HandoutDialog dialog(parent, Text::tr("Export Web Page"), workspace, selected);
    const QCheckBox* solution = dialog.addCheck(Text::tr("Players may see the solution"), "solution");
    const QCheckBox* frontier = dialog.addCheck(Text::tr("Players may see the search, step by step"), "frontier");
    if (!dialog.ask(
            "webPage",
            Text::tr(
                "One file that plays in any browser, offline and on a phone. Players see the titles, the notes and the optimal count. Their progress is kept under the title, so give each pack its own.")))
        return;
    const PageOptions options{solution->isChecked(), frontier->isChecked()};
    dialog.write(Text::tr("Web page (*.html)"), Handout::Use::Play,
                 [options](const Handout& handout, const CancelCheck&) { return renderWebPage(handout, options); });
}

void runWorksheetDialog(QWidget* parent, Workspace& workspace, const std::vector<int>& selected) {
    HandoutDialog dialog(parent, Text::tr("Export Worksheet"), workspace, selected);
    const QComboBox* parts =
        dialog.addField(Text::tr("Pages"), makeComboBox({}, "parts",
                                                        {Text::tr("The worksheet, and then the key"),
                                                         Text::tr("The worksheet alone"), Text::tr("The key alone")}));
    if (!dialog.ask(
            "worksheet",
            Text::tr("A board's notes are its question. The key has its answer, and its solution step by step.")))
        return;
    const SheetOptions options{parts->currentIndex() != 2, parts->currentIndex() != 1, workspace.preferences.origin()};
    dialog.write(Text::tr("PDF document (*.pdf)"), Handout::Use::Teach,
                 [options](const Handout& handout, const CancelCheck& cancelled) {
                     return renderWorksheet(handout, options, cancelled);
                 });
}

} // namespace tiltbox::gui
