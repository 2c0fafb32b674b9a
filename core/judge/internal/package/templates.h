// The files that a package is made from, which the build puts into the library.
#pragma once

#include <QString>

namespace tiltbox {

/// A file of `core/standalone`, by its name. Throws `std::out_of_range` if there is none.
QString templateNamed(const QString& name);

} // namespace tiltbox
