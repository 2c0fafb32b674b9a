#include "judge/internal/package/programs.h"

#include "formats/formats.h"
#include "judge/internal/problem/templates.h"
#include "puzzle/puzzle.h"

#include <QRegularExpression>

namespace tiltbox {
namespace {

QString constantsOf(const Judge& judge, int maxBoards) {
    QString text = templateNamed("problem.h");
    const auto set = [&text](const QString& name, const QString& value) {
        text.replace(QRegularExpression(u' ' + name + " = .*;"), u' ' + name + " = " + value + u';');
    };
    QString rules = puzzleOf(judge.puzzle).id();
    text.replace("marbles.h", rules + ".h");
    rules.front() = rules.front().toUpper();
    QStringList pieces;
    for (const auto& [least, most] : judge.pieces)
        pieces << QStringLiteral("{%1, %2}").arg(least).arg(most);
    constexpr std::array kCases{"Cases::One", "Cases::Count", "Cases::Zeros"};
    constexpr std::array kOutputs{"Output::Length", "Output::YesOrNo", "Output::LengthAndPath", "Output::MazePath"};

    set("Rules", rules);
    set("kLeastSide", QString::number(judge.minSide));
    set("kMostSide", QString::number(judge.maxSide));
    set("kPieces", "{{" + pieces.join(u", ") + "}}");
    set("kLimit", judge.hasLimit() ? QString::number(judge.depthLimit) : "INT_MAX");
    set("kCases", kCases[static_cast<std::size_t>(judge.casesOfInput())]);
    set("kMostBoards", QString::number(maxBoards));
    set("kIsArray", judge.input == InputForm::Array ? "true" : "false");
    set("kOutput", kOutputs[static_cast<std::size_t>(judge.form)]);
    return text;
}

/// With each header in place of the line that first includes it.
QString joined(const QString& constants, const QString& name, QStringList& included) {
    QString text;
    for (const QString& line : (name == u"problem.h" ? constants : templateNamed(name)).trimmed().split(u'\n')) {
        const QString header = line.startsWith(u"#include \"") ? line.section(u'/', 1).chopped(1) : QString();
        if (header.isEmpty() && line != u"#pragma once") {
            text += line + u'\n';
        } else if (!header.isEmpty() && !included.contains(header)) {
            included << header;
            text += u'\n' + joined(constants, header, included);
        }
    }
    return text;
}

} // namespace

QByteArray programFor(const Judge& judge, const QString& name, int maxBoards) {
    QStringList included;
    return joined(constantsOf(judge, maxBoards), name, included).replace(QRegularExpression("\n{3,}"), "\n\n").toUtf8();
}

} // namespace tiltbox
