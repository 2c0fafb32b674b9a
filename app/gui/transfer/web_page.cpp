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

QJsonArray frontierOf(const Handout::Item& item) {
    QJsonArray layers;
    for (const Handout::Frontier& frontier : item.frontiers) {
        QJsonArray cells;
        for (const std::vector<int>& ofMover : frontier)
            cells << QJsonArray::fromVariantList({ofMover.begin(), ofMover.end()});
        layers << QJsonObject{{"states", static_cast<qint64>(item.answer.result.layers[layers.size()])},
                              {"cells", cells}};
    }
    return layers;
}

QJsonObject levelOf(const Handout::Item& item, const PageOptions& options) {
    const Answer& answer = item.answer;
    const Puzzle& puzzle = puzzleOf(answer.board);
    QStringList rows;
    for (const std::string& row : answer.board.toRows())
        rows << QString::fromStdString(row);
    QJsonObject level = wordsOf(item.level.details);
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
    if (options.showsFrontier && !item.frontiers.empty())
        level["frontier"] = frontierOf(item);
    return level;
}

} // namespace

QByteArray renderWebPage(const Handout& handout, const PageOptions& options) {
    // With no "<" in it, nothing can end the element that holds it.
    const auto textOf = [](const QJsonObject& object) {
        return QJsonDocument(object).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    };
    // Each level becomes bytes at once, for a large pack takes many times its size as one tree.
    QByteArray levels;
    QString keys;
    for (const Handout::Item& item : handout.items) {
        const QJsonObject level = levelOf(item, options);
        keys += level[u"id"].toString();
        levels += (levels.isEmpty() ? "" : ",") + textOf(level);
    }
    QJsonObject pack = wordsOf(handout.details);
    pack["id"] = progressKeyOf(keys);

    const auto part = [](const char* name) { return QString::fromUtf8(readFile(QStringLiteral(":/page/") + name)); };
    const QStringList aroundData = part("page.html").split("%3");
    const QString head = aroundData.front().arg(oneLine(handout.details.title).toHtmlEscaped(), part("page.css"));
    const QString tail =
        aroundData.back().arg(part("rules.js") + part("words.js") + part("drawing.js") + part("player.js"));
    return levels.prepend(head.toUtf8() + textOf(pack).chopped(1) + R"(,"levels":[)").append("]}" + tail.toUtf8());
}

} // namespace tiltbox::gui
