#include "judge/internal/grading/grade_table.h"

#include "judge/internal/diagnosis/report_words.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <map>

namespace tiltbox {
namespace {

class Grades {
    Q_DECLARE_TR_FUNCTIONS(Grades)
};

QByteArray csvLineOf(QStringList cells) {
    static const QRegularExpression formula(R"(^(\s*[=+\-@＝＋－＠]|[\t\r]))");
    for (QString& cell : cells) {
        if (cell.contains(formula))
            cell.prepend(u'\'');
        // Some spreadsheets split at a semicolon or a tab.
        if (cell.contains(QRegularExpression("[\",;\t\r\n]")))
            cell = u'"' + cell.replace("\"", "\"\"") + u'"';
    }
    return cells.join(u',').toUtf8() + "\r\n";
}

} // namespace

QStringList gradeHeadings() {
    return {Grades::tr("Name"),    Grades::tr("Verdict"), Grades::tr("Passed"), Grades::tr("Tests"),
            Grades::tr("Seconds"), QStringLiteral("MiB"), Grades::tr("Mistake")};
}

QStringList cellsOf(const Grade& grade) {
    const Report& report = grade.report;
    QStringList mistakes;
    for (const learn::Mistake* mistake : report.diagnosis.mistakes)
        mistakes << learn::inUsersLanguage(mistake->name);
    return {grade.name,
            nameOf(report.verdict),
            report.verdict == JudgeVerdict::JudgeError ? QString() : QString::number(grade.passed),
            QString::number(grade.tests),
            QString::number(report.worst.seconds, 'f', 2),
            QString::number(worstMebibytes(report)),
            mistakes.join(u" + ")};
}

QStringList mistakeCountsOf(std::span<const Grade> grades) {
    std::map<const learn::Mistake*, int> counts;
    for (const Grade& grade : grades)
        for (const learn::Mistake* mistake : grade.report.diagnosis.mistakes)
            ++counts[mistake];
    std::vector<std::pair<const learn::Mistake*, int>> commonestFirst(counts.begin(), counts.end());
    std::ranges::stable_sort(commonestFirst, std::greater(), [](const auto& count) { return count.second; });
    QStringList lines;
    for (const auto& [mistake, count] : commonestFirst)
        lines << learn::inUsersLanguage(mistake->name) + ": " + QString::number(count);
    return lines;
}

QString remarkOnPassedOver(const QStringList& names) {
    return names.isEmpty() ? QString()
                           : Grades::tr("These files are not source, and were not graded: %1").arg(names.join(u", "));
}

QByteArray csvOf(const Judge& judge, std::span<const Grade> grades) {
    // Without this mark Excel reads the file in the system's old encoding.
    QByteArray csv =
        "\xEF\xBB\xBF" + csvLineOf(gradeHeadings() << Grades::tr("Message") << Grades::tr("Failing board"));
    for (const Grade& grade : grades) {
        const ReportWords words = inWords(judge, grade.report);
        const QString message = grade.report.verdict == JudgeVerdict::Accepted
                                    ? (words.warnings + QStringList{words.place}).join(u' ')
                                    : words.message();
        const std::optional<Trial>& failure = grade.report.failure;
        // A cell of a spreadsheet holds no more than 32,767 characters.
        const QByteArray board =
            failure && grade.report.blamesTheBoard
                ? writeInput(judge, std::span(failure->boards).subspan(failure->judgement.boardIndex, 1)).left(30'000)
                : QByteArray();
        csv += csvLineOf(cellsOf(grade) << message.simplified().left(500) << QString::fromUtf8(board).trimmed());
    }
    return csv;
}

} // namespace tiltbox
