#include "judge/internal/diagnosis/report_words.h"

#include "judge/internal/problem/answer_check.h"
#include "judge/internal/problem/judge_names.h"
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

QString patternInWords(const Judge& judge, Pattern pattern) {
    const bool isOfBoxes = judge.puzzle == PuzzleKind::Boxes;
    switch (pattern) {
    case Pattern::NeverFinds:
        return isOfBoxes
                   ? Reports::tr("It never finds a solution.")
                   : Reports::tr(
                         "It never finds a solution. Does it look for the digit 0, where the hole is the letter O?");
    case Pattern::AlwaysTheSame: return Reports::tr("It gives the same answer whatever the board.");
    case Pattern::OnlyThePath: return Reports::tr("The length is always right, but the path does not win.");
    case Pattern::OnlyWithNoSolution:
        return Reports::tr("It fails only where the right answer is that there is no solution.");
    case Pattern::OnlyMissesSolutions:
        return Reports::tr("Where it is wrong, it finds no solution although there is one.");
    case Pattern::OneTooMany:
        return Reports::tr("Where it is wrong, it counts %1 too many.").arg(describeDepth(judge.puzzle, 1));
    case Pattern::OneTooFew:
        return Reports::tr("Where it is wrong, it counts %1 too few.").arg(describeDepth(judge.puzzle, 1));
    case Pattern::NeverTooFew:
        return isOfBoxes ? Reports::tr("Its paths are never too short, so it misses some ways.")
                         : Reports::tr("It never counts too few tilts, so it misses some ways.");
    case Pattern::NeverTooMany:
        return isOfBoxes ? Reports::tr("Its paths are never too long, so it makes some move that the rules forbid.")
                         : Reports::tr("It never counts too many tilts, so it makes some move that the rules forbid.");
    case Pattern::OnlyNotSquare:
        return Reports::tr("It fails only on boards that are not square, so it may mix up rows and columns.");
    case Pattern::OnlyOtherPieces: return Reports::tr("It fails only on boards that do not have one of each piece.");
    case Pattern::KeepsState:
        return Reports::tr(
            "It answers a board differently after other boards, so it keeps something from the one before.");
    case Pattern::None: break;
    }
    return {};
}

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

void explain(const Judge& judge, const Report& report, ReportWords& words) {
    const Diagnosis& diagnosis = report.diagnosis;
    QStringList ofLogic;
    for (const learn::Mistake* mistake : diagnosis.mistakes) {
        if (isLogicMistake(*mistake))
            ofLogic << learn::inUsersLanguage(mistake->sentence);
        else
            words.causes << learn::inUsersLanguage(mistake->sentence);
        words.fixes << Reports::tr("The fix: %1").arg(learn::inUsersLanguage(mistake->fix));
    }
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
    else if (diagnosis.failedBoards == 0 && !diagnosis.mistakes.empty())
        words.causes << Reports::tr("Apart from that, it is right on all %1 boards.").arg(boards);
    else if (report.blamesTheBoard && diagnosis.boards > 0)
        words.causes << (Reports::tr("It fails %1 of %2 boards, and no known mistake explains that.")
                             .arg(groupedDigits(diagnosis.failedBoards), boards) +
                         u' ' + patternInWords(judge, diagnosis.pattern))
                            .trimmed();
}

/// Without the source that the compiler quotes. Visual Studio numbers them.
QStringList warningsOf(const Report& report) {
    return report.compilerWarnings.split(u'\n').filter(QRegularExpression(R"(warning( C\d+)?:)"));
}

/// The compiler's warnings, and then the end of what the program said.
QString crashLogOf(const Report& report, const Trial& failure) {
    constexpr qsizetype kMaxLines = 6;
    QStringList lines = QString::fromUtf8(failure.run.errors).trimmed().split(u'\n', Qt::SkipEmptyParts);
    // Java begins with the cause, and the others end with it.
    const bool beginsWithCause = lines.value(0).startsWith(u"Exception in thread");
    lines = lines.mid(beginsWithCause ? 0 : std::max<qsizetype>(0, lines.size() - kMaxLines), kMaxLines);
    for (QString& line : lines)
        line.truncate(300);
    return (warningsOf(report).mid(0, kMaxLines) + lines).join(u'\n');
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
    if (!mistakes.empty() && !isLogicMistake(*mistakes.front())) {
        // The judge would get no further than this, so it comes first.
        const QString ofTheBoard = std::exchange(words.verdict, words.causes.takeFirst());
        if (report.blamesTheBoard)
            words.causes.insert(words.causes.size() - (words.causes.isEmpty() ? 0 : 1),
                                Reports::tr("Apart from that: %1").arg(ofTheBoard));
        else if (isAboutLayout(failure.judgement))
            words.causes.prepend(sentence(describe(judge, failure.judgement, failure.boards.size())) + u'.');
    } else if (!report.blamesTheBoard) {
        words.verdict = Reports::tr("Even on the easiest boards: %1")
                            .arg(describe(judge, failure.judgement, failure.boards.size()));
    }
    if (verdictOf(failure) == JudgeVerdict::RuntimeError && (report.blamesTheBoard || mistakes.empty())) {
        words.log = crashLogOf(report, failure);
        if (!warningsOf(report).isEmpty())
            words.causes << Reports::tr("The compiler's warnings may say why.");
    }
    return words;
}

QString ReportWords::message() const {
    QStringList lines = QStringList{verdict} + causes + fixes + warnings + QStringList{log};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace tiltbox
