#include "judge/internal/diagnosis/move_words.h"

#include <QCoreApplication>

namespace tiltbox {
namespace {

class Moves {
    Q_DECLARE_TR_FUNCTIONS(Moves)
};

} // namespace

QString directionsInWords(learn::DirectionSet directions) {
    const std::array names{Moves::tr("upwards"), Moves::tr("downwards"), Moves::tr("to the left"),
                           Moves::tr("to the right")};
    QString text;
    for (const Direction direction : kDirections)
        if (directions[indexOf(direction)])
            text =
                text.isEmpty() ? names[indexOf(direction)] : Moves::tr("%1 or %2").arg(text, names[indexOf(direction)]);
    return text;
}

QString moveInWords(MoveKind kind, learn::DirectionSet directions) {
    const std::array patterns{Moves::tr("a tilt %1"), Moves::tr("a step %1"), Moves::tr("a push %1")};
    return patterns[static_cast<std::size_t>(kind)]
        .arg(directions.all() ? QString() : directionsInWords(directions))
        .trimmed();
}

} // namespace tiltbox
