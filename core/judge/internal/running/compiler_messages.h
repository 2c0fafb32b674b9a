// What a compiler's messages say about a failed build.
#pragma once

#include <QString>

namespace tiltbox {

/// From the first error on, and not too long to read.
QString fromFirstError(const QString& log);

/// Whether the first error in C or C++ is one that no other standard of the language would mend.
bool isTypo(const QString& log);

/// The line that tells of a full disk, too little memory or half a compiler. Empty if the source is to blame.
QString troubleIn(const QString& log, const QString& source);

} // namespace tiltbox
