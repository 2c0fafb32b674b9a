#include "judge/internal/locating/source_loops.h"

#include <QRegularExpression>

namespace tiltbox {
namespace {

/// With spaces in place of what the pattern matches, so that every line keeps its number.
QString blankedOut(QString source, const QRegularExpression& pattern) {
    for (const QRegularExpressionMatch& match : pattern.globalMatch(QString(source)))
        for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at)
            source[at] = source[at] == u'\n' ? u'\n' : u' ';
    return source;
}

std::vector<SourceLoop> indentedLoopsIn(const QString& source) {
    static const QRegularExpression commentOrText(
        R"re(#.*|("""|''')(?s:.*?)\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')re");
    static const QRegularExpression loop(R"(^\s*(while|for)\b)");
    const QStringList lines = blankedOut(source, commentOrText).split(u'\n');
    const auto indentOf = [&lines](int index) { return lines[index].indexOf(QRegularExpression(R"(\S)")); };
    std::vector<SourceLoop> loops;
    for (int first = 0; first < lines.size(); ++first) {
        const QString word = loop.match(lines[first]).captured(1);
        int last = first;
        while (!word.isEmpty() && last + 1 < lines.size() &&
               (indentOf(last + 1) < 0 || indentOf(last + 1) > indentOf(first)))
            ++last;
        if (!word.isEmpty())
            loops.push_back({first + 1, last + 1, word == u"while"});
    }
    return loops;
}

/// Where the statement that begins here ends: at its semicolon, or at the end of its block.
qsizetype endOfStatement(const QString& code, qsizetype at) {
    static const QRegularExpression otherwise(R"(\G\s*else\b)");
    for (int depth = 0; at < code.size(); ++at) {
        depth += static_cast<int>(code[at] == u'(' || code[at] == u'{') -
                 static_cast<int>(code[at] == u')' || code[at] == u'}');
        if (depth <= 0 && (code[at] == u';' || code[at] == u'}') && !otherwise.match(code, at + 1).hasMatch())
            break;
    }
    return at;
}

std::vector<SourceLoop> bracedLoopsIn(const QString& source) {
    static const QRegularExpression commentOrText(
        R"re(//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?m:^\s*#.*))re");
    static const QRegularExpression loop(R"(\b(?:do\b|(while|for)\s*(\((?:[^()]++|(?2))*\)))\s*(;?))");
    static const QRegularExpression counting(R"(\+\+|--|[-+]=\s*1\b|:|\b(of|in)\b)");
    const QString code = blankedOut(source, commentOrText);
    const auto lineAt = [&code](qsizetype at) { return static_cast<int>(code.left(at).count(u'\n')) + 1; };
    std::vector<SourceLoop> loops;
    qsizetype endOfDo = -1;
    for (const QRegularExpressionMatch& match : loop.globalMatch(code)) {
        const bool isDo = !match.hasCaptured(1);
        if (match.capturedEnd() - 1 == endOfDo)
            continue;
        qsizetype end = endOfStatement(code, match.capturedStart(3));
        if (isDo)
            endOfDo = end = endOfStatement(code, end + 1);
        loops.push_back({lineAt(match.capturedStart()), lineAt(end),
                         match.captured(1) != u"for" || !match.captured(2).contains(counting)});
    }
    return loops;
}

} // namespace

std::vector<SourceLoop> loopsIn(const QString& source, Language language) {
    return language == Language::Python || language == Language::PyPy ? indentedLoopsIn(source) : bracedLoopsIn(source);
}

} // namespace tiltbox
