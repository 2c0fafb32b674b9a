#include "gui/base/prompts.h"

#include "board/internal/caught_problem.h"
#include "formats/files.h"
#include "gui/base/words.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTreeView>

namespace tiltbox::gui {
namespace {

void fillBox(QMessageBox& box, QMessageBox::Icon icon, const QString& headline, const QString& detail) {
    box.setIcon(icon);
    box.setWindowTitle(QStringLiteral("Tiltbox"));
    // One text, because the informative text would be taken for HTML.
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? headline : headline + "\n\n" + detail);
}

QString runFileDialog(QFileDialog& dialog) {
    QSettings settings;
    dialog.setDirectory(settings.value("folder", QDir::currentPath()).toString());
    // Qt's own dialog sizes its columns for English, and cuts the Korean for size, type and date short.
    if (const auto* files = dialog.findChild<QTreeView*>()) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        dialog.resize(dialog.size().expandedTo({820, 480}));
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    settings.setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace

void showError(QWidget* parent, const QString& headline, const QString& cause) {
    QMessageBox box(parent);
    fillBox(box, QMessageBox::Warning, headline, cause);
    box.exec();
}

void showReport(QWidget* parent, const QString& headline, const QStringList& lines) {
    constexpr qsizetype kMaxLines = 8;
    QMessageBox box(parent);
    fillBox(box, QMessageBox::Information, headline,
            lines.mid(0, kMaxLines).join(u'\n') + (lines.size() > kMaxLines ? "\n…" : ""));
    if (lines.size() > kMaxLines)
        box.setDetailedText(lines.join(u'\n'));
    box.exec();
}

int askChoice(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers) {
    QMessageBox box(parent);
    fillBox(box, QMessageBox::Question, question, detail);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        const QMessageBox::ButtonRole role = buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole;
        buttons << box.addButton(answer, &answer == &answers.back() ? QMessageBox::RejectRole : role);
    }
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? answers.size() - 1 : chosen);
}

QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(filters + QStringList{Text::tr("All files (*)")});
    return runFileDialog(dialog);
}

QStringList askOpenPaths(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runFileDialog(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters) {
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useEndingOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    useEndingOf(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useEndingOf);
    QString name = oneLine(suggestedName).replace(QRegularExpression(R"([/\\:*?"<>|])"), "_").left(80);
    // The dialog would take the 4 of "screen.4" for the ending.
    if (const QString ending = u'.' + dialog.defaultSuffix(); name.contains(u'.') && !name.endsWith(ending))
        name += ending;
    dialog.selectFile(name);
    return runFileDialog(dialog);
}

QString askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return runFileDialog(dialog);
}

bool saveOrExplain(QWidget* parent, const QString& path, const std::function<QByteArray()>& content) {
    try {
        writeFile(path, content());
        return true;
    } catch (const std::exception&) {
        showError(parent, Text::tr("%1 was not saved. Your work is still open.").arg(QDir::toNativeSeparators(path)),
                  sentence(caughtProblem()));
        return false;
    }
}

} // namespace tiltbox::gui
