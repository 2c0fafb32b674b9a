#include "gui/views/export/package_report_dialog.h"

#include "gui/base/words.h"
#include "gui/views/common/form_dialog.h"
#include "judge/internal/diagnosis/report_words.h"
#include "judge/internal/package/package_words.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace tiltbox::gui {
namespace {

/// A column for each solution, and a row for each test that fails any.
QTreeWidget* makeTableOfFailures(const PackageReport& report) {
    auto* table = new QTreeWidget;
    table->setObjectName("failures");
    table->setAccessibleName(Text::tr("Which test fails which solution"));
    table->setRootIsDecorated(false);
    QStringList headings{Text::tr("Test")};
    for (const WrongSolution& solution : report.wrongSolutions)
        headings << oneLine(QFileInfo(solution.path).fileName());
    table->setHeaderLabels(headings);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (qsizetype test = 0; test < report.tests.size(); ++test) {
        QStringList cells{report.tests[test]};
        for (const WrongSolution& solution : report.wrongSolutions) {
            const std::optional<JudgeVerdict> verdict = solution.verdicts[test];
            cells << (!verdict                            ? Text::tr("Not run")
                      : verdict == JudgeVerdict::Accepted ? QString()
                                                          : "✕ " + nameOf(*verdict));
        }
        if (!cells.filter(u"✕").isEmpty())
            table->addTopLevelItem(new QTreeWidgetItem(cells));
    }
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->setMaximumHeight(340);
    return table;
}

} // namespace

void showPackageReport(QWidget* parent, const QString& folder, const PackageReport& report,
                       const QStringList& leftOut) {
    FormDialog dialog(parent, Text::tr("Problem Package"));
    dialog.setMinimumWidth(560);
    dialog.buttons().setStandardButtons(QDialogButtonBox::Close);
    dialog.addWide(makeNote(Text::tr("Tests written to %1: %2").arg(folder, QString::number(report.tests.size())),
                            Tone::Good, "summary"));
    if (std::ranges::any_of(report.wrongSolutions,
                            [](const WrongSolution& each) { return each.verdict() != JudgeVerdict::Accepted; }))
        dialog.addWide(makeTableOfFailures(report));

    QStringList remarks;
    for (const WrongSolution& solution : report.wrongSolutions)
        if (solution.neededATest || solution.objection || solution.verdict() == JudgeVerdict::Accepted)
            remarks << describe(solution, report);
    remarks += remarksOn(report);
    if (!leftOut.isEmpty())
        remarks << Text::tr("Boards left out: %1").arg(leftOut.size()) + u'\n' + leftOut.join(u'\n');
    if (!remarks.isEmpty()) {
        auto* text = new QPlainTextEdit(remarks.join(u"\n\n"));
        text->setObjectName("remarks");
        text->setAccessibleName(Text::tr("Remarks"));
        text->setReadOnly(true);
        text->setMaximumHeight(120);
        dialog.addWide(text);
    }
    dialog.exec();
}

} // namespace tiltbox::gui
