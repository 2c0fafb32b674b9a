#include "judge/internal/package/submitted_source.h"

#include "formats/files.h"
#include "judge/internal/running/build.h"
#include "judge/internal/running/languages.h"
#include "judge/internal/running/leetcode_class.h"

#include <QRegularExpression>

namespace tiltbox {
namespace {

QString submittedPathOf(const QFileInfo& file, Language language) {
    static const QRegularExpression allowed(R"(\A[A-Za-z0-9_][A-Za-z0-9_.-]*\z)");
    const QString base = file.completeBaseName();
    const QString name = allowed.match(base).hasMatch() ? base : QString::fromStdString(plainFileName("wrong " + base));
    if (language == Language::Java)
        return name == u"Main" ? "Main.java" : name + "/Main.java";
    return name + u'.' + itemsOf(specOf(language).endings).front();
}

/// `mainClass` may have its package.
QString withClassNamedMain(QString source, const QString& mainClass) {
    const auto word = [](const QString& name) {
        return QRegularExpression("(?<![\\w$])" + QRegularExpression::escape(name) + "(?![\\w$])",
                                  QRegularExpression::UseUnicodePropertiesOption);
    };
    source.remove(QRegularExpression(R"(^\s*package\s[^;]*;)", QRegularExpression::MultilineOption));
    if (const QString name = mainClass.section(u'.', -1); name != u"Main")
        source.replace(word("Main"), "FormerMain").replace(word(name), "Main");
    return source;
}

} // namespace

Submittable buildForSubmitting(const QString& path, BuildOptions options) {
    const Program program = Program::buildFile(path, std::nullopt, options);
    const std::optional<Language> language = languageOfFile(path);
    if (!language)
        return {program};
    const QByteArray original = readFile(path);
    QString text = textOfSource(original);
    for (const Problem& objection : program.objections()) {
        if (objection.code != ProblemCode::JavaClassName)
            return {.program = program, .objection = objection};
        text = withClassNamedMain(text, QString::fromStdString(objection.arguments.front()));
    }
    if (std::exchange(options.input, InputForm::Rows) == InputForm::Array)
        text = withLeetCodeMain(text, *language, QFileInfo(path).fileName());
    const SubmittedSource source{submittedPathOf(QFileInfo(path), *language), text.toUtf8()};
    return {source.text == original ? program : Program::buildText(source.text, *language, options), source};
}

std::string plainFileName(const QString& text) {
    static const QRegularExpression others(QStringLiteral("[^a-z0-9]+"));
    return text.left(40).toLower().split(others, Qt::SkipEmptyParts).join(u'-').toStdString();
}

} // namespace tiltbox
