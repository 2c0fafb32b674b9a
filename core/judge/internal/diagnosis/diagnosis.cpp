#include "judge/internal/diagnosis/diagnosis.h"

#include "judge/internal/diagnosis/general_mistakes.h"
#include "judge/internal/diagnosis/mistake_search.h"
#include "judge/internal/diagnosis/other_problem.h"

#include <algorithm>
#include <map>

namespace tiltbox {
namespace {

/// Only what every variant that fits has in common.
void addDirections(Diagnosis& diagnosis, const Hypothesis& explanation) {
    learn::DirectionSet misread;
    learn::DirectionSet skipped = learn::kAllDirections;
    diagnosis.edges = learn::kAllDirections;
    for (const Variant& variant : explanation.variants) {
        misread |= variant.method.rules.misreadOn;
        skipped &= variant.method.rules.skippedDirections;
        diagnosis.edges &= variant.method.rules.skippedEdges;
    }
    diagnosis.directions = misread.all() ? skipped : misread;
}

/// What all the explanations have in common is named, and the rest are alternatives.
void addExplanations(Diagnosis& diagnosis, const std::vector<Hypothesis>& explanations) {
    const auto isInAll = [&explanations](const learn::Mistake* mistake) {
        return std::ranges::all_of(
            explanations, [mistake](const Hypothesis& each) { return std::ranges::count(each.mistakes, mistake) > 0; });
    };
    std::ranges::copy_if(explanations.front().mistakes, std::back_inserter(diagnosis.mistakes), isInAll);
    diagnosis.method = explanations.front().variants.front().method;
    if (explanations.size() == 1)
        addDirections(diagnosis, explanations.front());
    else
        for (const Hypothesis& explanation : explanations)
            std::erase_if(diagnosis.alternatives.emplace_back(explanation.mistakes), isInAll);
}

bool isLongerThanAnyAnswer(const Judge& judge, const Trial& failure) {
    const auto wordCount = [](const QByteArray& text) { return text.left(1 << 16).simplified().count(' ') + 1; };
    // One more word may be no more than a stray space, as in "Maze # 1".
    return wordCount(failure.run.output) >
           1 + std::max<qsizetype>(wordCount(failure.expected), judge.printsPath() ? 2 : 1);
}

Mistakes mistakesOfInputAndOutput(ObservedProgram& program, const Trial& failure) {
    using enum Observation::Kind;
    const std::vector<Observation*> evidence = program.evidence();
    const bool hasAnyAnswer = std::ranges::any_of(evidence, &Observation::hasAnswer);
    const bool missesAFile = failure.run.errors.contains("FileNotFound") || failure.run.errors.contains("ENOENT");
    const auto taught = [&program](const char* id) { return learn::findMistake(program.judge().puzzle, id); };
    Mistakes mistakes;
    if (program.readsAFile() || (program.count(Crashed) == program.count() && missesAFile))
        mistakes.push_back(taught("reads-a-file"));
    if (program.printsExtraText() ||
        (!hasAnyAnswer && !failure.run.failure && isLongerThanAnyAnswer(program.judge(), failure)))
        mistakes.push_back(taught("extra-output"));
    if (!hasAnyAnswer && program.count(Crashed) + program.count(OverALimit) == 0 &&
        failure.run.output.trimmed().isEmpty())
        mistakes.push_back(taught("no-output"));
    if (program.misspells())
        mistakes.push_back(&kMisspeltMistake);
    if (program.hasWrongLayout())
        mistakes.push_back(&kLayoutMistake);
    if (hasAnyAnswer &&
        std::ranges::any_of(evidence, [](const Observation* seen) { return seen->isSilent && !seen->best; }))
        mistakes.push_back(&kSilentMistake);
    return mistakes;
}

/// Many mistakes would give one answer to everything, so that shows none of them.
bool hasDifferentAnswers(ObservedProgram& program) {
    std::set<std::optional<Cost>> answers;
    for (const Observation& seen : program.observations())
        if (seen.kind <= Observation::Kind::Wrong)
            answers.insert(seen.answer.cost);
    return answers.size() > 1;
}

/// It is right wherever it ends, and ends on every short board, but its time grows with the length of the solution.
bool remembersNothing(ObservedProgram& program, std::span<const Board> pool) {
    using enum Observation::Kind;
    constexpr int kShort = 5;
    const auto isShortButOver = [](const Observation* seen) {
        return seen->kind == OverALimit && seen->best && seen->best->depth <= kShort;
    };
    const auto isRightWhereItEnds = [&program] {
        return program.count(Right) + program.count(OverALimit) == program.count();
    };
    if (program.count(OverALimit) == 0 || program.count(Right) == 0 || !isRightWhereItEnds() ||
        std::ranges::any_of(program.evidence(), isShortButOver))
        return false;
    // A loop that never ends would also run out of time, but would be as quick as ever where it did end.
    const Board easy = std::ranges::find(program.observations(), Right, &Observation::kind)->board.board();
    const double slow = 3 * program.attempt({easy}).run.seconds + 0.02;
    std::map<int, Board> largestOfLength;
    for (const Board& board : pool)
        largestOfLength[solveFor(program.judge(), board).cost.depth] = board;
    for (const auto& [length, board] : largestOfLength)
        if (length > kShort && program.runner().slowestFinish() <= slow && program.attempt({board}).failed())
            break;
    return program.runner().slowestFinish() > slow && isRightWhereItEnds();
}

} // namespace

Diagnosis diagnose(ObservedProgram& program, const DiagnosticTests& diagnosticTests, const Trial& failure) {
    using enum Observation::Kind;
    const PuzzleKind puzzle = program.judge().puzzle;
    Diagnosis diagnosis{mistakesOfInputAndOutput(program, failure)};
    const bool hasAnyAnswer = std::ranges::any_of(program.observations(), &Observation::hasAnswer);
    program.checkForKeptState();
    const std::vector<Hypothesis> explanations = program.count(Wrong) > 0 && hasDifferentAnswers(program)
                                                     ? findExplanations(program, diagnosticTests.pool)
                                                     : std::vector<Hypothesis>();
    const bool isExplained = !explanations.empty();
    if (isExplained)
        addExplanations(diagnosis, explanations);
    else if (const Judge* other = findOtherProblem(program, failure))
        return {.mistakes = {&kOtherProblemMistake}, .otherJudge = other};

    const learn::Mistake* stale = learn::findMistake(puzzle, "stale-between-mazes");
    if (stale && program.keepsState() && (isExplained || program.count(Right) == program.count()))
        diagnosis.mistakes.push_back(stale);
    if (const learn::Mistake* noVisited = learn::findMistake(puzzle, "no-visited");
        noVisited && remembersNothing(program, diagnosticTests.pool))
        diagnosis.mistakes.push_back(noVisited);
    if (hasAnyAnswer &&
        std::ranges::none_of(diagnosis.mistakes,
                             [](const learn::Mistake* mistake) { return isLogicMistake(*mistake); }) &&
        !isExplained) {
        diagnosis.clues = cluesTo(program, diagnosticTests.pool, failure);
        // Two opposite directions may only stand for rows or columns.
        if (const std::optional<Condition>& condition = diagnosis.clues.condition;
            condition && condition->directions.count() == 1)
            diagnosis.directions = condition->directions;
        if (givesOneAnswer(diagnosis.clues.pattern))
            diagnosis.mistakes.push_back(&kSameAnswerMistake);
    }

    for (const Observation* seen : isExplained ? classicEvidenceOf(program) : program.evidence()) {
        const bool counts = !isExplained || seen->kind != OverALimit;
        diagnosis.boards += counts ? 1 : 0;
        diagnosis.failedBoards += counts && seen->kind != Right ? 1 : 0;
    }
    if (!hasAnyAnswer)
        diagnosis.failedBoards = diagnosis.boards;
    return diagnosis;
}

bool isLogicMistake(const learn::Mistake& mistake) {
    return mistake.change && learn::withMistake({}, mistake).hasRightInputAndOutput();
}

bool isFormMistake(const learn::Mistake& mistake) {
    return mistake.change
               ? !isLogicMistake(mistake)
               : &mistake == &kLayoutMistake || &mistake == &kMisspeltMistake || &mistake == &kOtherProblemMistake;
}

} // namespace tiltbox
