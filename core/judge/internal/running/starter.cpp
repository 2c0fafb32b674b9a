#include "judge/internal/running/starter.h"

#include "judge/internal/problem/judge_names.h"
#include "judge/internal/problem/templates.h"
#include "judge/internal/running/languages.h"
#include "judge/internal/running/leetcode_class.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tiltbox {
namespace {

class Starters {
    Q_DECLARE_TR_FUNCTIONS(Starters)
};

QString endingOf(Language language) {
    return itemsOf(specOf(language).endings).front();
}

QString taskOf(const Judge& judge) {
    const bool isOfBoxes = judge.puzzle == PuzzleKind::Boxes;
    switch (judge.form) {
    case AnswerForm::Length:
        return isOfBoxes ? Starters::tr("Return the fewest pushes, or -1.")
                         : Starters::tr("Return the fewest tilts, or -1.");
    case AnswerForm::YesOrNo: return Starters::tr("Return 1 if the board can be won, and 0 if not.");
    case AnswerForm::LengthAndPath:
    case AnswerForm::MazePath: break;
    }
    return Starters::tr("Return the letters of a best way, or an empty string if there is none.");
}

} // namespace

bool hasStarter(const Judge& judge, Language language) {
    return language != Language::PyPy && (judge.input == InputForm::Rows || leetCodeTakes(language));
}

QString starterFileName(const Judge& judge, Language language) {
    const bool isJava = language == Language::Java;
    const char* name =
        judge.input == InputForm::Array ? (isJava ? "Solution" : "solution") : (isJava ? "Main" : "main");
    return name + (u'.' + endingOf(language));
}

QString starterFor(const Judge& judge, Language language) {
    TemplateValues values = conditionsOf(judge);
    values.byName = {// In a comment, Java reads a backslash as an escape, and Python "coding:" as an encoding.
                     {"TITLE", nameOf(judge).remove(QRegularExpression(R"([\\:=])"))},
                     {"TASK", taskOf(judge)},
                     {"TO_DO", Starters::tr("Write your search here.")},
                     {"NONE", judge.printsPath()                  ? "\"\""
                              : judge.form == AnswerForm::YesOrNo ? "0"
                                                                  : "-1"}};
    const QString kind = judge.input == InputForm::Array ? "starter-class." : "starter.";
    return filledIn(templateNamed(kind + endingOf(language) + ".in"), values);
}

} // namespace tiltbox
