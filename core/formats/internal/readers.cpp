#include "formats/internal/readers.h"

namespace tiltbox {

Problem unknownSymbol(QChar symbol, qsizetype column, std::string_view expected) {
    const QString shown = symbol.isPrint() ? QString(symbol) : QString::asprintf("U+%04X", symbol.unicode());
    std::string spaced;
    for (const char known : expected)
        spaced += std::string(spaced.empty() ? "" : " ") + known;
    return makeProblem(ProblemCode::UnknownSymbol, shown.toStdString(), column, spaced);
}

Problem sizeOutOfRange(qint64 rows, qint64 columns) {
    return makeProblem(ProblemCode::SizeOutOfRange, rows, columns, kMaxSide);
}

} // namespace tiltbox
