#include "judge/internal/problem/judge_names.h"

#include "judge/internal/problem/problem_file.h"

#include <QCoreApplication>
#include <QHash>

namespace tiltbox {

QString shortNameOf(const Judge& judge) {
    static const QHash<QString, QString> nameOfId{{"codetree-two-candies", "Code Tree"},
                                                  {"uva-589", "UVa 589"},
                                                  {"poj-1475", "POJ 1475"},
                                                  {"leetcode-1263", "LeetCode 1263"}};
    return nameOfId.value(judge.id, judge.id);
}

QString nameOf(const Judge& judge) {
    return isOwn(judge) ? QString(judge.name)
                        : shortNameOf(judge) + u' ' + QCoreApplication::translate("Judge", judge.name);
}

} // namespace tiltbox
