// Says what a package holds, and which of its tests fails which wrong solution.
#pragma once

#include "judge/internal/package/package.h"

class QWidget;

namespace tiltbox::gui {

/// `leftOut` has a line for each open board that the judge does not take.
void showPackageReport(QWidget* parent, const QString& folder, const PackageReport& report, const QStringList& leftOut);

} // namespace tiltbox::gui
