// A problem's statement in English and in Korean, for a package and for the window. Both are made from
// `problem.en.tex` and `problem.ko.tex` in `core/templates`.
#pragma once

#include "judge/internal/package/package_folder.h"
#include "judge/internal/testing/test_plan.h"

namespace tiltbox {

/// In LaTeX, with pictures of the samples.
PackageFiles statementFilesOf(const Judge& judge, const TestPlan& plan);
/// The text alone, without the title and the samples. `language` is "en" or "ko".
QString statementAsHtml(const Judge& judge, const TestPlan& plan, const QString& language);

} // namespace tiltbox
