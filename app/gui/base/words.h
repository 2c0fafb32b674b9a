// The app's names for things, and the translation context of code outside a QObject.
#pragma once

#include "formats/collection.h"
#include "judge/judge.h"
#include "messages/internal/wording.h"

#include <QCoreApplication>

namespace tiltbox::gui {

class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

QString directionName(Direction direction);
QChar directionArrow(Direction direction);
/// "13460 Marble Escape 2" and "13460". A problem of the user's own has its name, and its name in quotes.
QString judgeName(const Judge& judge);
QString judgeId(const Judge& judge);
/// Its title, or "Board 3".
QString levelName(const Level& level, int number);
/// The start of its notes and under it of their answer.
QString notesInBrief(const Level& level);
/// Without a line such as "Solution: …", which Sokoban files have in notations of their own.
QString notesForPlayers(QString notes);
/// Coordinates count from `origin`.
QString placeName(Position at, int origin);
/// A* adds what a state has cost to what it will at least: "g 2 + h 3 = f 5".
QString estimateAsSum(qint64 spent, qint64 toCome);

using tiltbox::sentence;
QString sentence(const Problem& problem);
/// Users' text on one line, without the characters that XML cannot hold.
QString oneLine(QString text);
/// A file's name without its ending. A number is no ending: "screen.4" stays whole.
QString nameOfFile(const QString& path);
/// A path as it was typed or pasted. Windows' "Copy as path" puts quotes round it.
QString typedPath(const QString& text);
/// Tool tips guess at HTML, so users' text is escaped for them.
QString plainToolTip(const QString& text);

} // namespace tiltbox::gui
