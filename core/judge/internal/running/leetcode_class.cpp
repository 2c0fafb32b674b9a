#include "judge/internal/running/leetcode_class.h"

#include "judge/internal/problem/templates.h"
#include "judge/internal/running/languages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tiltbox {
namespace {

/// A string of JSON is one of C++ and of Python too.
QString asStringLiteral(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace

bool isLeetCodeClass(const QString& source) {
    return source.contains(u"minPushBox");
}

bool leetCodeTakes(Language language) {
    using enum Language;
    return std::ranges::count(std::array{Cpp, Python, PyPy, Java, JavaScript}, language) > 0;
}

QString withLeetCodeMain(QString source, Language language, const QString& fileName) {
    if (!leetCodeTakes(language))
        throw ProblemError(makeProblem(ProblemCode::NoMainForLanguage, specOf(language).name));
    if (!isLeetCodeClass(source))
        throw ProblemError(makeProblem(ProblemCode::NoLeetCodeClass));
    TemplateValues values;
    if (language == Language::Java) {
        // One file has one public class, and that is to be ours.
        source.remove(
            QRegularExpression(R"(\bpublic[ \t]+(?=(final\s+)?class\s+(Solution|Main)\b)|\bpackage\s+[\w.]+;)"));
        source.replace(QRegularExpression(R"(\bMain\b)"), "MainOfTheSolution");
        values.note("own-pair", source.contains(QRegularExpression(R"(\b(class|record)\s+Pair\b)")));
        source.remove(QRegularExpression(R"(import\s+javafx\.util\.(Pair|\*);)"));
    }
    values.byName = {
        {"SOURCE", source}, {"QUOTED_SOURCE", asStringLiteral(source)}, {"FILE", asStringLiteral(fileName)}};
    return filledIn(templateNamed("leetcode." + itemsOf(specOf(language).endings).front() + ".in"), values);
}

} // namespace tiltbox
