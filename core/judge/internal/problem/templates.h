// The texts that statements, packages and starter files are made from. The build puts them into the library.
//
// A line that begins with %<one,!two> is kept only where the first condition holds and the second does not, and @NAME@
// stands for a value.
#pragma once

#include "judge/judge.h"

#include <QHash>
#include <QStringList>

namespace tiltbox {

/// A file of `core/templates` or `core/standalone`, by its name. Throws `std::out_of_range` if there is none.
QString templateNamed(const QString& name);

struct TemplateValues {
    QStringList conditions;
    QHash<QString, QString> byName;

    void note(const char* condition, bool holds) {
        if (holds)
            conditions << condition;
    }
};

/// The judge's puzzle, cases and output as a problem file names them; and "limit", "path", "several" and "array".
TemplateValues conditionsOf(const Judge& judge);
/// In one pass, so that a value is never searched for further names.
QString filledIn(const QString& text, const TemplateValues& values);

} // namespace tiltbox
