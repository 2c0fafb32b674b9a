#include "judge/internal/diagnosis/report_words.h"

#include "judge/internal/diagnosis/clue_words.h"
#include "judge/internal/diagnosis/general_mistakes.h"
#include "judge/internal/problem/answer_check.h"
#include "judge/internal/problem/judge_names.h"
#include "judge/internal/tracing/trace_words.h"
#include "messages/internal/wording.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tiltbox {
namespace {

class Reports {
    Q_DECLARE_TR_FUNCTIONS(Reports)
};

QString alternativesInWords(const Diagnosis& diagnosis) {
    QString text =
        Reports::tr("Any one of these would give its answers to the %1 boards tried, and no board tells them apart:")
            .arg(groupedDigits(diagnosis.boards));
    for (const Mistakes& alternative : diagnosis.alternatives) {
        text += "\n-";
        for (const learn::Mistake* mistake : alternative)
            text += u' ' + learn::inUsersLanguage(mistake->sentence);
    }
    return text;
}

QString placeInWords(const Report& report) {
    const SourceFault& fault = *report.sourceFault;
    const QString line = QString::number(fault.line);
    QString text;
    switch (fault.kind) {
    case SourceFault::Kind::Crash: text = Reports::tr("It crashes at line %1 of %2 (%3)."); break;
    case SourceFault::Kind::OutOfBounds: text = Reports::tr("It indexes out of bounds at line %1 of %2 (%3)."); break;
    case SourceFault::Kind::EndlessLoop: text = Reports::tr("It never leaves the loop at line %1 of %2."); break;
    case SourceFault::Kind::LongLoop:
        text = Reports::tr("It is not stuck on one line, but keeps going round the loop at line %1 of %2.");
        break;
    }
    text = fault.line == 0         ? Reports::tr("It indexes out of bounds (%1).").arg(fault.error)
           : fault.error.isEmpty() ? text.arg(line, report.source.name)
                                   : text.arg(line, report.source.name, fault.error);
    if (!report.failure)
        return Reports::tr("Warning: it may pass only by luck.") + u' ' + text;
    return fault.isOnOtherInput ? Reports::tr("On another test:") + u' ' + text : text;
}

void explain(const Judge& judge, const Report& report, ReportWords& words) {
    const Diagnosis& diagnosis = report.diagnosis;
    QStringList ofLogic;
    for (const learn::Mistake* mistake : diagnosis.mistakes)
        if (mistake != &kOutOfBoundsMistake && mistake != &kEndlessLoopMistake)
            (isLogicMistake(*mistake) ? ofLogic : words.causes) << mistakeInWords(judge, diagnosis, *mistake);
    const QString boards = groupedDigits(diagnosis.boards);
    if (const Judge* other = diagnosis.otherJudge)
        words.causes << Reports::tr("Its answers are those of %1.").arg(nameOf(*other));
    else if (!diagnosis.alternatives.empty())
        words.causes << ofLogic << alternativesInWords(diagnosis);
    else if (!ofLogic.isEmpty())
        words.causes
            << (ofLogic.size() == 1
                    ? Reports::tr("Its answers to the %1 boards tried are those of a search with this mistake: %2")
                    : Reports::tr("Its answers to the %1 boards tried are those of a search with these mistakes:%2"))
                   .arg(boards, ofLogic.size() == 1 ? ofLogic.front() : "\n- " + ofLogic.join(u"\n- "));
    else if (diagnosis.failedBoards == 0 && !words.causes.isEmpty())
        words.causes << Reports::tr("Apart from that, it is right on all %1 boards.").arg(boards);
    else if (report.blamesTheBoard && diagnosis.boards > 0)
        words.causes << Reports::tr("It fails %1 of %2 boards.").arg(groupedDigits(diagnosis.failedBoards), boards)
                     << cluesInWords(judge, diagnosis.clues, report.source.text);
}

constexpr qsizetype kMaxLogLines = 6;

/// Without the source that the compiler quotes. Visual Studio numbers them. GCC says of nearly every start that is
/// found in a loop that it may be uninitialized.
QStringList warningsOf(const Report& report) {
    return report.compilerWarnings.split(u'\n').filter(
        QRegularExpression(R"(warning( C\d+)?:(?!.*maybe-uninitialized))"));
}

/// The compiler's warnings, and then the end of what the program said.
QString crashLogOf(const Report& report, const Trial& failure) {
    QStringList lines = QString::fromUtf8(failure.run.errors).trimmed().split(u'\n', Qt::SkipEmptyParts);
    // Java begins with the cause, and the others end with it.
    const bool beginsWithCause = lines.value(0).startsWith(u"Exception in thread");
    lines = lines.mid(beginsWithCause ? 0 : std::max<qsizetype>(0, lines.size() - kMaxLogLines), kMaxLogLines);
    for (QString& line : lines)
        line.truncate(300);
    return (warningsOf(report).mid(0, kMaxLogLines) + lines).join(u'\n');
}

QString usageOf(const Report& report) {
    return Reports::tr("At worst %1 s and %2 MiB; the limits are %3 s and %4 MiB.")
        .arg(report.worst.seconds, 0, 'f', 2)
        .arg(worstMebibytes(report))
        .arg(report.allowed.seconds)
        .arg(report.allowed.bytes / kMebibyte);
}

} // namespace

QString describe(const Judge& judge, const Judgement& judgement, std::size_t boardCount) {
    const Problem problem = judgement.problem.value_or(Problem());
    const QString cause = describe(problem.onBoard(boardCount > 1 ? problem.board : 0));
    const bool passesTheLimit =
        (problem.code == ProblemCode::WrongNumber && problem.arguments.back() == "-1" &&
         QByteArrayView(problem.arguments.front()).toLongLong() > judge.depthLimit) ||
        (problem.code == ProblemCode::NoSolutionExists &&
         puzzleOf(judge.puzzle).costOf(judgement.path.value_or(Path())).depth > judge.depthLimit);
    return passesTheLimit ? Reports::tr("%1; the limit is %2").arg(cause, describeDepth(judge.puzzle, judge.depthLimit))
                          : cause;
}

QString verdictInWords(const Judge& judge, const Judgement& judgement, std::size_t boardCount) {
    if (!judgement.problem)
        return nameOf(JudgeVerdict::Accepted);
    return (judgement.verdict == Verdict::RunFailed ? Reports::tr("Failed: %1") : Reports::tr("Wrong answer: %1"))
        .arg(describe(judge, judgement, boardCount));
}

qint64 worstMebibytes(const Report& report) {
    return static_cast<qint64>((report.worst.bytes + kMebibyte - 1) / kMebibyte);
}

QString nameOf(JudgeVerdict verdict) {
    return std::array{Reports::tr("Accepted"),      Reports::tr("Wrong answer"), Reports::tr("Runtime error"),
                      Reports::tr("Output limit"),  Reports::tr("Memory limit"), Reports::tr("Time limit"),
                      Reports::tr("Compile error"), Reports::tr("Not judged")}[static_cast<std::size_t>(verdict)];
}

ReportWords inWords(const Judge& judge, const Report& report) {
    ReportWords words;
    if (report.startError) {
        const QString text = sentence(describe(*report.startError));
        words.verdict = text.section(u'\n', 0, 0);
        words.log = text.section(u'\n', 1);
        return words;
    }
    words.usage = usageOf(report);
    for (const Problem& objection : report.objections)
        words.warnings << Reports::tr("Warning: %1").arg(describe(objection));
    // After a wrong step, a bad index is more likely its result than a fault of the array.
    const bool hasWrongStep = report.trace && report.trace->fault;
    for (const learn::Mistake* mistake : report.diagnosis.mistakes)
        if (mistake != &kOutOfBoundsMistake || !hasWrongStep)
            words.fixes << learn::inUsersLanguage(mistake->fix);
    words.fixes.removeDuplicates();
    if (report.sourceFault) {
        words.place = placeInWords(report);
        words.code = report.sourceFault->code;
    }
    if (report.lacksSanitizers && (!report.sourceFault || report.sourceFault->line == 0))
        words.warnings << Reports::tr(
            "This compiler has no AddressSanitizer, so some bad indexes, and the line of a crash or a loop, cannot be found.");
    if (!report.failure) {
        words.verdict = Reports::tr("Accepted: it passes all %1 tests.").arg(report.tests.size());
        if (report.sizesTried > 0)
            words.causes
                << Reports::tr(
                       "It is right on all %1 boards that were tried. They had %2 of the %3 sizes that the judge allows, and the longest solution had %4.")
                       .arg(groupedDigits(report.totals.boards))
                       .arg(report.sizesTried)
                       .arg(report.sizeCount)
                       .arg(describeDepth(judge.puzzle, report.longestSolution));
        return words;
    }
    if (!report.tests.empty() && report.passedCount() == std::ssize(report.tests))
        words.warnings
            << Reports::tr("It passes all %1 tests, and fails only on a further board.").arg(report.tests.size());
    const Trial& failure = *report.failure;
    explain(judge, report, words);
    words.verdict = verdictInWords(judge, failure.judgement, failure.boards.size());
    const Mistakes& mistakes = report.diagnosis.mistakes;
    if (!mistakes.empty() && isFormMistake(*mistakes.front())) {
        // The judge would get no further than this, so it comes first.
        const QString ofTheBoard = std::exchange(words.verdict, words.causes.takeFirst());
        if (report.blamesTheBoard)
            words.causes.insert(
                std::ranges::count_if(mistakes, [](const learn::Mistake* mistake) { return isFormMistake(*mistake); }) -
                    1,
                Reports::tr("Apart from that: %1").arg(ofTheBoard));
        else if (isAboutLayout(failure.judgement))
            words.causes.prepend(sentence(describe(judge, failure.judgement, failure.boards.size())) + u'.');
    } else if (!report.blamesTheBoard) {
        words.verdict = Reports::tr("Even on the easiest boards: %1")
                            .arg(describe(judge, failure.judgement, failure.boards.size()));
    }
    const bool isLocated = report.sourceFault && !report.sourceFault->isOnOtherInput;
    if (hasWrongStep || report.traceError || (report.trace && !isLocated))
        words.trace = report.trace ? traceInWords(*report.trace) : traceErrorInWords(judge.puzzle, *report.traceError);
    if (report.trace && report.verdict == JudgeVerdict::TimeLimit &&
        std::ranges::count(mistakes, &kEndlessLoopMistake) == 0)
        words.warnings << Reports::tr("Printing the trace takes time too.");
    if (verdictOf(failure) == JudgeVerdict::RuntimeError && !isLocated && (report.blamesTheBoard || mistakes.empty()))
        words.log = crashLogOf(report, failure);
    else if (mistakes.empty() && !isLocated)
        words.log = warningsOf(report).mid(0, kMaxLogLines).join(u'\n');
    if (!words.log.isEmpty() && !warningsOf(report).isEmpty())
        words.causes << Reports::tr("The compiler's warnings may say why.");
    return words;
}

QString ReportWords::message() const {
    QStringList lines =
        QStringList{verdict, place, code.isEmpty() ? QString() : "    " + code} + causes + QStringList{trace};
    for (const QString& fix : fixes)
        lines << Reports::tr("The fix: %1").arg(fix);
    lines << warnings << log;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace tiltbox
