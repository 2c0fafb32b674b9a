// Clues, and the directions of a mistake, in the user's language.
#pragma once

#include "judge/internal/diagnosis/diagnosis.h"

namespace tiltbox {

/// A sentence for each, the most telling first.
QStringList cluesInWords(const Judge& judge, const Clues& clues, const QString& source);
/// What a named mistake does, with the directions or edges that it is about.
QString mistakeInWords(const Judge& judge, const Diagnosis& diagnosis, const learn::Mistake& mistake);

} // namespace tiltbox
