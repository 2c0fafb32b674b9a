// A problem package in Kattis's legacy layout, which DOMjudge imports too. Nothing in it needs Tiltbox.
#pragma once

#include "judge/internal/package/package_limits.h"
#include "judge/internal/package/wrong_solutions.h"
#include "judge/internal/testing/test_plan.h"

namespace tiltbox {

struct PackageSpec {
    TestSpec tests;
    /// The paths of the setter's wrong solutions.
    QStringList wrongSolutions;
    WrongSolutionOptions wrongSolutionOptions;
    QString folder;
    /// Whether the folder may hold anything.
    bool replaces = false;
};

struct PackageReport {
    /// Each is a path below `data`, with no ending: "secret/04-long".
    QStringList tests;
    std::vector<WrongSolution> wrongSolutions;
    /// As `PackageFolder::replaceWith` gives them.
    QStringList keptFiles;
    /// What the tests leave untested, and what else the setter should know.
    std::vector<Problem> warnings;
};

/// A package before it is written.
struct PackageDraft {
    TestPlan plan;
    std::vector<WrongSolution> wrongSolutions;
    std::vector<Problem> warnings;
    /// A legal input that is too much for the accepted solution, or could not be tried. It goes into the package.
    std::vector<Board> heavyInput;
    /// Set if it did prove too much. The setter should hear of that before anything is written.
    std::optional<Problem> objection;
};

// These throw `ProblemError` if they fail or are cancelled, and the folder is then as it was.
/// Plans the tests, tries the accepted solution and breaks the wrong ones.
PackageDraft draftPackage(const Judge& judge, const PackageSpec& spec);
PackageReport writePackage(const Judge& judge, const PackageDraft& draft, const QString& folder,
                           const CancelCheck& cancelled = {});

} // namespace tiltbox
