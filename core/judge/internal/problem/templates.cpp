#include "judge/internal/problem/templates.h"

#include "judge/internal/problem/problem_file.h"

#include <map>

namespace tiltbox {

QString templateNamed(const QString& name) {
    static const std::map<QString, const char*> textOfName{
#include <QRegularExpression>
#include <standalone_files.inc>
    };
    return QString::fromUtf8(textOfName.at(name));
}

TemplateValues conditionsOf(const Judge& judge) {
    const QJsonObject problem = problemObjectOf(judge);
    TemplateValues values{{problem["puzzle"].toString(), problem["cases"].toString(), problem["output"].toString()}};
    values.note("limit", judge.hasLimit());
    values.note("path", judge.printsPath());
    values.note("several", !judge.takesOnlyClassicBoards());
    values.note("array", judge.input == InputForm::Array);
    return values;
}

QString filledIn(const QString& text, const TemplateValues& values) {
    static const QRegularExpression guard(R"(\A%<([^>]*)> ?)");
    const auto holds = [&values](const QString& condition) {
        return condition.startsWith(u'!') ? !values.conditions.contains(condition.mid(1))
                                          : values.conditions.contains(condition);
    };
    QString filled;
    for (const QString& line : text.trimmed().split(u'\n')) {
        const QRegularExpressionMatch match = guard.match(line);
        if (!std::ranges::all_of(match.captured(1).split(u',', Qt::SkipEmptyParts), holds))
            continue;
        const QStringList parts = line.mid(match.capturedLength()).split(u'@');
        for (qsizetype index = 0; index < parts.size(); ++index)
            filled += index % 2 == 0 ? parts[index] : values.byName[parts[index]];
        filled += u'\n';
    }
    return filled;
}

} // namespace tiltbox
