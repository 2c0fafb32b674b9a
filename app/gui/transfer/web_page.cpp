#include "gui/transfer/web_page.h"

#include "formats/files.h"
#include "gui/base/words.h"
#include "puzzle/puzzle.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace tiltbox::gui {
namespace {

/// Under which a browser remembers progress.
QString progressKeyOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).left(8).toHex();
}

template <typename Values>
QJsonArray cellsMarkedIn(const Values& values) {
    QJsonArray cells;
    for (int cell = 0; cell < std::ssize(values); ++cell)
        if (values[cell])
            cells << cell;
    return cells;
}

QJsonObject wordsOf(const Details& details) {
    return {{"title", details.title}, {"author", details.author}, {"notes", details.notes}};
}

/// Empty where the search did not go depth by depth, or would make the page too large.
QJsonArray frontierOf(const Answer& answer) {
    constexpr qsizetype kMaxCells = 20'000;
    const SearchResult& result = answer.result;
    if (!result.isProved() || !result.breadthFirst || result.prunedFrom || !result.trace)
        return {};
    QJsonArray layers;
    qsizetype cellCount = 0;
    for (int depth = 0; depth < std::ssize(result.layers) && cellCount <= kMaxCells; ++depth) {
        QJsonArray cells;
        for (const Piece piece : puzzleOf(answer.board).movers()) {
            // The player of a state may be nearly anywhere, which would hide the boxes.
            cells << (piece == Piece::Player ? QJsonArray() : cellsMarkedIn(result.trace->frontier(piece, depth)));
            cellCount += cells.last().toArray().size();
        }
        layers << QJsonObject{{"states", static_cast<qint64>(result.layers[depth])}, {"cells", cells}};
    }
    return cellCount <= kMaxCells ? layers : QJsonArray();
}

QJsonObject levelOf(const Handout::Item& item, const PageOptions& options) {
    const Answer& answer = item.answer;
    const Puzzle& puzzle = puzzleOf(answer.board);
    QStringList rows;
    for (const std::string& row : answer.board.toRows())
        rows << QString::fromStdString(row);
    QJsonObject level = wordsOf(item.details);
    level["id"] = progressKeyOf(rows.join(u' '));
    level["puzzle"] = puzzle.id();
    level["rows"] = QJsonArray::fromStringList(rows);
    level["outside"] = cellsMarkedIn(puzzle.outside(answer.board));
    level["isProved"] = answer.result.isProved();
    if (answer.solution)
        level["cost"] = QJsonArray{answer.result.bestCost().depth, answer.result.bestCost().moves};
    if (answer.solution && options.showsSolution) {
        QString directions;
        for (const Move move : answer.solution->path().moves())
            directions += QString::number(indexOf(move.direction));
        level["solution"] = directions;
    }
    if (const QJsonArray frontier = options.showsFrontier ? frontierOf(answer) : QJsonArray(); !frontier.isEmpty())
        level["frontier"] = frontier;
    return level;
}

} // namespace

QByteArray renderWebPage(const Handout& handout, const PageOptions& options) {
    QJsonArray levels;
    QString keys;
    for (const Handout::Item& item : handout.items) {
        levels << levelOf(item, options);
        keys += levels.last()[u"id"].toString();
    }
    QJsonObject pack = wordsOf(handout.details);
    pack["id"] = progressKeyOf(keys);
    pack["levels"] = levels;
    // With no "<" in it, nothing can end the element that holds it.
    const QString data = QJsonDocument(pack).toJson(QJsonDocument::Compact).replace('<', "\\u003c");

    const auto part = [](const char* name) { return QString::fromUtf8(readFile(QStringLiteral(":/page/") + name)); };
    return part("page.html")
        .arg(oneLine(handout.details.title).toHtmlEscaped(), part("page.css"), data,
             part("rules.js") + part("words.js") + part("drawing.js") + part("player.js"))
        .toUtf8();
}

} // namespace tiltbox::gui
