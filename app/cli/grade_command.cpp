#include "cli/command.h"
#include "cli/console.h"
#include "cli/report_json.h"
#include "judge/internal/grading/grade_table.h"
#include "messages/messages.h"
#include "platform/platform.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <map>

namespace tiltbox::cli {
namespace {

constexpr int kNotAllJudged = 3;

JudgeVerdict verdictOfGrade(const Grade& grade) {
    return grade.report.verdict;
}

std::vector<Submission> submissionsOf(const Arguments& arguments) {
    const QStringList paths = arguments.positionals(1, std::numeric_limits<qsizetype>::max());
    if (paths.size() == 1 && QFileInfo(paths.front()).isDir()) {
        ClassFolder folder = aboutFile(paths.front(), [&] { return readClassFolder(paths.front()); });
        if (!folder.passedOver.isEmpty())
            printMessage(printable(remarkOnPassedOver(folder.passedOver)));
        return std::move(folder.submissions);
    }
    std::vector<Submission> submissions;
    for (const QString& path : paths) {
        if (!QFileInfo::exists(path))
            throw Failure(path + ": there is no such file or folder");
        submissions.push_back(submissionAt(path));
    }
    return submissions;
}

/// Hangul and the like take two columns of a terminal.
qsizetype widthOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               return character.script() == QChar::Script_Hangul || character.script() == QChar::Script_Han;
           });
}

void printTable(std::span<const Grade> grades) {
    QList<QStringList> rows{gradeHeadings()};
    for (const Grade& grade : grades)
        rows << cellsOf(grade);
    QList<qsizetype> widths(rows.front().size());
    for (QStringList& row : rows) {
        row.front() = printable(row.front());
        std::ranges::transform(row, widths, widths.begin(),
                               [](const QString& cell, qsizetype width) { return std::max(width, widthOf(cell)); });
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column] + QString(widths[column] + 2 - widthOf(row[column]), u' ');
        print(line.trimmed().toUtf8() + '\n');
    }
    const auto accepted = std::ranges::count(grades, JudgeVerdict::Accepted, verdictOfGrade);
    const QStringList summary =
        QStringList{QStringLiteral("%1 of %2 accepted").arg(accepted).arg(grades.size())} + mistakeCountsOf(grades);
    print('\n' + summary.join(u'\n').toUtf8() + '\n');
}

int runGrade(const Arguments& arguments) {
    const Judge& judge = judgeOf(arguments);
    if (arguments.has("json") && arguments.has("csv"))
        throw Failure(QStringLiteral("--json and --csv cannot be given together"));
    const std::vector<Submission> submissions = submissionsOf(arguments);
    seedOf(arguments);
    const GradingOptions options{boardsOf({.levels = validLevelsIn(judge, arguments, "boards")}),
                                 timeScaleOf(arguments), toolsOf(arguments), platform::wasInterrupted};
    platform::catchInterrupts();
    std::map<std::size_t, Grade> finished;
    const auto takeGrade = [&](std::size_t index, Grade grade) {
        finished.emplace(index, std::move(grade));
        showProgress(QStringLiteral("%1 of %2 graded").arg(finished.size()).arg(submissions.size()));
    };
    try {
        Grader(judge, options).gradeAll(submissions, takeGrade);
    } catch (const ProblemError& error) {
        if (!platform::wasInterrupted())
            throw Failure("nobody was graded, for a test has no answer: " + describe(error.problem()));
    }

    std::vector<Grade> grades;
    grades.reserve(finished.size());
    for (auto& [index, grade] : finished)
        grades.push_back(std::move(grade));
    if (arguments.has("csv")) {
        print(csvOf(judge, grades));
    } else if (arguments.has("json")) {
        for (const Grade& grade : grades) {
            QJsonObject object = jsonOf(judge, grade.report);
            object["name"] = grade.name;
            object["passed"] = grade.passed;
            object["tests"] = grade.tests;
            print(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
        }
    } else {
        printTable(grades);
    }
    if (grades.size() < submissions.size())
        throw Failure(QStringLiteral("interrupted"), kInterrupted);
    for (const Grade& grade : grades)
        if (grade.report.verdict == JudgeVerdict::JudgeError)
            printMessage(printable(grade.name + " was not judged: " + describe(*grade.report.startError)));
    return std::ranges::count(grades, JudgeVerdict::JudgeError, verdictOfGrade) > 0 ? kNotAllJudged : 0;
}

} // namespace

Command gradeCommand() {
    return {"grade",
            "Run a class's submissions on the same tests. Not a sandbox: run only code you trust.",
            "--judge ID [options] (FOLDER | SOURCE...)",
            {judgeOption(),
             {"boards", "Test on the boards of this file, and not on the fixed tests.", "FILE"},
             timeScaleOption(),
             {"seed", "It changes nothing, for the tests are fixed.", "N"},
             toolOption(),
             {"json", "Print one JSON object for each submission."},
             {"csv", "Print a table for a spreadsheet."}},
            runGrade};
}

} // namespace tiltbox::cli
