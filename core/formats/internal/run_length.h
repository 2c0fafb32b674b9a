// Run-length text, as in Sokoban rows and solutions: `3#` is `###`, and `2(#-)` is `#-#-`.
#pragma once

#include <QString>

namespace tiltbox {

/// Throws `ProblemError` if the text is malformed, nests too deep, or would grow beyond `maxLength`.
QString expandRuns(QStringView text, qsizetype maxLength);

} // namespace tiltbox
