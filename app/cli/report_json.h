// What `stress` and `grade` both say of a program in JSON.
#pragma once

#include "judge/internal/diagnosis/report_words.h"

#include <QJsonArray>
#include <QJsonObject>
#include <cmath>

namespace tiltbox::cli {

inline QJsonObject jsonOf(const Judge& judge, const Report& report) {
    QJsonArray mistakes;
    for (const learn::Mistake* mistake : report.diagnosis.mistakes)
        mistakes << mistake->id;
    QJsonObject object{{"verdict", idOf(report.verdict)},
                       {"message", inWords(judge, report).message()},
                       {"mistakes", mistakes},
                       {"seconds", std::round(report.worst.seconds * 1000) / 1000},
                       {"mebibytes", worstMebibytes(report)}};
    if (report.sourceFault && report.sourceFault->line > 0)
        object["line"] = report.sourceFault->line;
    if (report.diagnosis.directions.any())
        object["directions"] = learn::lettersOf(report.diagnosis.directions);
    if (const std::optional<TraceFault> fault = report.trace ? report.trace->fault : std::nullopt;
        fault && fault->kind != TraceFault::Kind::FalseWin) {
        const bool isMissing = fault->kind == TraceFault::Kind::Missing;
        QJsonObject trace{{"fault", isMissing ? "missing" : "impossible"},
                          {"line", report.trace->lines[fault->line].number}};
        if (isMissing)
            trace["move"] = learn::lettersOf(1UL << indexOf(fault->step.move.direction));
        object["trace"] = trace;
        // The lines are of no use without it.
        object["input"] = QString::fromUtf8(report.failure->input);
    }
    return object;
}

} // namespace tiltbox::cli
