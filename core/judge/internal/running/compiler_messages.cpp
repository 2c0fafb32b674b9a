#include "judge/internal/running/compiler_messages.h"

#include <QRegularExpression>

namespace tiltbox {

QString fromFirstError(const QString& log) {
    constexpr int kMaxLines = 40;
    // The line before it names its function.
    const qsizetype first =
        std::max<qsizetype>(0, log.first(std::max<qsizetype>(0, log.indexOf(u"error:"))).count(u'\n') - 1);
    return log.section(u'\n', first, first + kMaxLines);
}

bool isTypo(const QString& log) {
    static const QRegularExpression typo(
        "error: (expected|stray|missing terminating|too (few|many) arguments)|not declared|undeclared|no member named|"
        "does not name a type|unknown type name|undefined reference|(iostream|queue|vector|stdc..\\.h).*(No such|not found)");
    // These words have come into the language, or have left it, in one standard or another.
    static const QRegularExpression changedWord(
        R"(\b(gets|requires|concept|co_\w+|char(8|16|32)_t|const(expr|eval|init)|nullptr|decltype|noexcept|alignas|)"
        R"(thread_local|static_assert|typeof|restrict|inline|throw|auto_ptr|bind(1st|2nd)|print(ln)?|contains|)"
        R"(views|ranges|unreachable)\b|\(this |type name .bool|(true|false).+undeclared)");
    const QStringList lines = log.split(u'\n');
    const qsizetype first = lines.indexOf(QRegularExpression(".*(error:|undefined reference).*"));
    // The line after it quotes the source. An ambiguous name may be one that a later standard has added.
    return first >= 0 && !log.contains(u"is ambiguous") && lines[first].contains(typo) &&
           !lines.mid(first, 2).join(u' ').contains(changedWord);
}

QString troubleIn(const QString& log, const QString& source) {
    static const QRegularExpression trouble(
        "no space left|disk quota exceeded|file size limit|file too large|not enough space|read-only file system|"
        "cannot allocate memory|killed signal|cannot execute|too many open files|resource temporarily unavailable",
        QRegularExpression::CaseInsensitiveOption);
    // A compiler quotes the source, which may have the same words.
    for (const QString& line : log.split(u'\n').filter(trouble))
        if (!source.contains(trouble.match(line).captured()))
            return line.trimmed();
    return {};
}

} // namespace tiltbox
