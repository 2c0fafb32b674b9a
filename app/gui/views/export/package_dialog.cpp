#include "gui/views/export/package_dialog.h"

#include "gui/base/prompts.h"
#include "gui/base/task.h"
#include "gui/base/words.h"
#include "gui/transfer/exporter.h"
#include "gui/views/export/package_report_dialog.h"
#include "judge/test_set.h"

#include <QDir>
#include <QStandardPaths>

namespace tiltbox::gui {
namespace {

/// Kattis takes the folder's name for the problem's, and allows only small letters and digits in it.
QString folderNameOf(const Judge& judge) {
    const QString name = QString::fromStdString(plainFileName(judge.name)).remove(u'-');
    return name.isEmpty() ? QStringLiteral("problem") : name;
}

/// Beside the document, or among the user's documents while it has no file.
QDir usualParentOf(const Document& document) {
    const QString& path = document.source().path;
    return path.isEmpty() ? QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                          : QFileInfo(path).dir();
}

} // namespace

PackageDialog::PackageDialog(QWidget* parent, Workspace& workspace)
    : FormDialog(parent, tr("Export a Problem Package")),
      m_workspace(workspace),
      m_judge(addField(tr("Judge"), new JudgeChooser(workspace.judges, workspace.judge()))) {
    setMinimumWidth(560);
    m_count = addNumber(tr("Generated tests"), "count", 0, 10'000, 0);
    m_count->setSpecialValueText(tr("As many as the known mistakes need"));
    m_seed = addNumber(tr("Seed"), "seed", 0, 999'999'999, 1);
    m_usesOpenBoards = addCheck(tr("Add the open boards as tests"), "openBoards", true);

    m_samples->setObjectName("samples");
    m_samples->setFixedHeight(84);
    addField(tr("Samples"), m_samples);
    addWide(makeNote(
        tr("Tick the boards that the statement shows. Unless one of them has a solution, a small one is made.")));
    addWrongSolutionList();

    m_folder->setObjectName("folder");
    addField(tr("Folder"), m_folder, makeButton(tr("Browse…"), "browse", [this] { browse(); }));
    QPushButton* start = buttons().button(QDialogButtonBox::Ok);
    start->setText(tr("Export"));
    connect(m_folder, &QLineEdit::textChanged, start,
            [start](const QString& text) { start->setEnabled(!typedPath(text).isEmpty()); });
    connect(m_judge, &QComboBox::currentIndexChanged, this, &PackageDialog::followJudge);
    connect(&workspace.document, &Document::replaced, this, [this] { m_folder->setModified(false); });
}

void PackageDialog::addWrongSolutionList() {
    m_wrong->setObjectName("wrongSolutions");
    m_wrong->setFixedHeight(64);
    m_wrong->setTextElideMode(Qt::ElideLeft);
    m_wrong->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addField(tr("Wrong solutions"), m_wrong);
    QPushButton* add = makeButton(tr("Add…"), "addWrong", [this] {
        for (const QString& path : askOpenPaths(this, tr("Add Wrong Solutions")))
            if (m_wrong->findItems(QDir::toNativeSeparators(path), Qt::MatchExactly).isEmpty())
                m_wrong->addItem(QDir::toNativeSeparators(path));
    });
    QPushButton* remove = makeButton(tr("Remove"), "removeWrong", [this] { delete m_wrong->currentItem(); });
    remove->setEnabled(false);
    connect(m_wrong, &QListWidget::currentItemChanged, remove,
            [remove](const QListWidgetItem* item) { remove->setEnabled(item != nullptr); });
    addWide(makeRow({nullptr, add, remove}));
    addWide(makeNote(tr("Tests are added until each fails one. They are run, so add only code that you trust.")));
}

void PackageDialog::run() {
    m_wrong->clear();
    for (const QString& path : m_workspace.document.details().wrongSolutions)
        m_wrong->addItem(
            QDir::toNativeSeparators(QDir::cleanPath(usualParentOf(m_workspace.document).absoluteFilePath(path))));
    m_judge->setJudge(m_workspace.judge());
    followJudge();
    exec();
}

void PackageDialog::followJudge() {
    m_samples->clear();
    m_boards.clear();
    const JudgeSelection selection(m_workspace.document, m_judge->judge());
    m_leftOut = selection.leftOut;
    for (const int index : selection.indices) {
        const Entry& entry = *m_boards.emplace_back(m_workspace.document.entries()[index]);
        const QString size = QStringLiteral("%1 × %2").arg(entry.level.board.rows()).arg(entry.level.board.columns());
        auto* item = new QListWidgetItem(entry.name() + " · " + size, m_samples);
        item->setCheckState(entry.level.details.isSample ? Qt::Checked : Qt::Unchecked);
    }
    if (!m_folder->isModified())
        m_folder->setText(
            QDir::toNativeSeparators(usualParentOf(m_workspace.document).filePath(folderNameOf(m_judge->judge()))));
}

void PackageDialog::browse() {
    const QString chosen = askFolder(this, windowTitle());
    if (chosen.isEmpty())
        return;
    // A folder that holds other things gets the package inside it, and not among them.
    const QDir folder(chosen);
    const bool isForThePackage = isFreeForTestSet(chosen) || folder.exists("problem.yaml");
    m_folder->setText(
        QDir::toNativeSeparators(isForThePackage ? chosen : folder.filePath(folderNameOf(m_judge->judge()))));
    m_folder->setModified(true);
}

PackageSpec PackageDialog::spec() const {
    PackageSpec spec{
        .folder = QDir::cleanPath(usualParentOf(m_workspace.document).absoluteFilePath(typedPath(m_folder->text())))};
    spec.replaces = !isFreeForTestSet(spec.folder);
    if (m_count->value() > 0)
        spec.tests.count = m_count->value();
    spec.tests.seed = spec.wrongSolutionOptions.seed = m_seed->value();
    spec.wrongSolutionOptions.build.tools = m_workspace.preferences.tools();
    for (int row = 0; row < m_samples->count(); ++row) {
        const Level& level = m_boards[row]->level;
        if (m_samples->item(row)->checkState() == Qt::Checked)
            spec.tests.samples.push_back(level.board);
        else if (m_usesOpenBoards->isChecked())
            spec.tests.ownTests.push_back({plainFileName(level.details.title), {level.board}});
    }
    for (int row = 0; row < m_wrong->count(); ++row)
        spec.wrongSolutions << m_wrong->item(row)->text();
    return spec;
}

void PackageDialog::keepChoicesInTheDocument() {
    Document& document = m_workspace.document;
    Details details = document.details();
    details.wrongSolutions.clear();
    for (int row = 0; row < m_wrong->count(); ++row) {
        const QString path = QDir::fromNativeSeparators(m_wrong->item(row)->text());
        details.wrongSolutions << (document.source().path.isEmpty() ? path
                                                                    : usualParentOf(document).relativeFilePath(path));
    }
    std::map<quint64, bool> isSampleById;
    for (int row = 0; row < m_samples->count(); ++row)
        isSampleById[m_boards[row]->id] = m_samples->item(row)->checkState() == Qt::Checked;
    std::map<int, Details> changedBoards;
    for (int index = 0; index < document.count(); ++index) {
        const Entry& entry = *document.entries()[index];
        if (isSampleById.contains(entry.id) && isSampleById[entry.id] != entry.level.details.isSample)
            (changedBoards[index] = entry.level.details).isSample = isSampleById[entry.id];
    }
    if (changedBoards.empty() && details == document.details())
        return;
    const QString action = tr("Choose Samples and Wrong Solutions");
    document.history().beginMacro(action);
    for (const auto& [index, changed] : changedBoards)
        document.editDetails(index, changed, action);
    document.editDocumentDetails(details, action);
    document.history().endMacro();
}

void PackageDialog::accept() {
    keepChoicesInTheDocument();
    PackageSpec asked = spec();
    const QString folder = QDir::toNativeSeparators(asked.folder);
    if (asked.replaces &&
        askChoice(this, tr("%1 is not empty. Write the package there?").arg(folder),
                  tr("Only what Tiltbox wrote there is replaced. Files that you have added or changed stay."),
                  {tr("&Replace"), tr("Cancel")}) != 0)
        return;
    // After a failure the form stays, to be put right.
    const Judge& judge = m_judge->judge();
    PackageDraft draft;
    if (!runTask(this, tr("Making the package"), [&](const CancelCheck& cancelled) {
            asked.wrongSolutionOptions.build.cancelled = cancelled;
            draft = draftPackage(judge, asked);
        }))
        return;
    if (draft.objection && askChoice(this, tr("Some legal inputs may be too heavy. Write the package anyway?"),
                                     sentence(*draft.objection) + u'.', {tr("&Write It"), tr("Cancel")}) != 0)
        return;
    std::optional<PackageReport> report;
    runTask(this, tr("Making the package"),
            [&](const CancelCheck& cancelled) { report = writePackage(judge, draft, asked.folder, cancelled); });
    if (!report)
        return;
    FormDialog::accept();
    showPackageReport(parentWidget(), folder, *report, m_usesOpenBoards->isChecked() ? m_leftOut : QStringList());
}

} // namespace tiltbox::gui
