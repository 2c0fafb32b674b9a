// A report in sentences, in the user's language.
#pragma once

#include "judge/internal/diagnosis/report.h"

namespace tiltbox {

struct ReportWords {
    /// One line: "Wrong answer: yours 3, correct 2", or how much was tried.
    QString verdict;
    /// The mistakes, or else the clues.
    QStringList causes;
    /// What happens at a line of the source, and that line.
    QString place;
    QString code;
    /// Where its trace goes wrong, or why that cannot be read.
    QString trace;
    /// What to do about the mistakes.
    QStringList fixes;
    /// What the judge would refuse, or might.
    QStringList warnings;
    /// The worst time and memory, beside the judge's limits.
    QString usage;
    /// The compiler's messages, or the last lines that a crash printed. It is not translated, and has many lines.
    QString log;

    /// All but the usage.
    QString message() const;
};

ReportWords inWords(const Judge& judge, const Report& report);
/// "yours 11, correct -1; the limit is 10 tilts". It names the maze only if there are several.
QString describe(const Judge& judge, const Judgement& judgement, std::size_t boardCount);
QString verdictInWords(const Judge& judge, const Judgement& judgement, std::size_t boardCount);
/// "Wrong answer"
QString nameOf(JudgeVerdict verdict);
/// The most memory that a run took, rounded up.
qint64 worstMebibytes(const Report& report);

} // namespace tiltbox
