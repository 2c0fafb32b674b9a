// A file to begin a solution from. It reads the judge's input and prints its output, and leaves the search to be
// written.
#pragma once

#include "judge/program.h"

namespace tiltbox {

bool hasStarter(const Judge& judge, Language language);
/// "main.py", or "Main.java".
QString starterFileName(const Judge& judge, Language language);
/// Its comments are in the user's language.
QString starterFor(const Judge& judge, Language language);

} // namespace tiltbox
