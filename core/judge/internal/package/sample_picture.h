// A picture of a board for a statement. The core has no QtGui, so that the command line runs on a bare server, and it
// draws these few shapes itself.
#pragma once

#include "board/board.h"

#include <QByteArray>

namespace tiltbox {

/// A PNG file. Each piece bears its letter, so the picture can be read in black and white.
QByteArray samplePictureOf(const Board& board);

} // namespace tiltbox
