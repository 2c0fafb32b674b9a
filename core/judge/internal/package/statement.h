// A problem's statement in English and in Korean, with pictures of its samples.
#pragma once

#include "judge/internal/package/package_folder.h"
#include "judge/internal/package/test_plan.h"

namespace tiltbox {

PackageFiles statementFilesOf(const Judge& judge, const TestPlan& plan);

} // namespace tiltbox
