#include "judge/internal/package/package_words.h"

#include "judge/internal/diagnosis/report_words.h"
#include "messages/internal/wording.h"
#include "messages/messages.h"

#include <QCoreApplication>
#include <QDir>

namespace tiltbox {
namespace {

class Packages {
    Q_DECLARE_TR_FUNCTIONS(Packages)
};

} // namespace

QString describe(const WrongSolution& solution, const PackageReport& report) {
    const QString name = QDir::toNativeSeparators(solution.path);
    if (solution.verdict() == JudgeVerdict::Accepted)
        return Packages::tr("%1 passes every test that was tried, so it is left out of the package.").arg(name);
    if (solution.objection)
        return Packages::tr("%1 is left out of the package, for the judge would not run it: %2.")
            .arg(name, describe(*solution.objection));
    QStringList failed;
    for (qsizetype test = 0; test < report.tests.size(); ++test)
        if (solution.verdicts[test].value_or(JudgeVerdict::Accepted) != JudgeVerdict::Accepted)
            failed << report.tests[test].section(u'/', 1);
    return (solution.neededATest ? Packages::tr("%1: %2 on a test that was added for it: %3")
                                 : Packages::tr("%1: %2 on %3"))
        .arg(name, nameOf(solution.verdict()), failed.join(u", "));
}

QStringList remarksOn(const PackageReport& report) {
    QStringList remarks;
    for (const Problem& warning : report.warnings)
        remarks << sentence(describe(warning)) + u'.';
    if (!report.keptFiles.isEmpty())
        remarks << Packages::tr("These files were added or changed by hand, and stay as they are: %1.")
                       .arg(report.keptFiles.join(u", "));
    return remarks;
}

} // namespace tiltbox
