#include "gui/transfer/web_page.h"

#include "formats/files.h"
#include "gui/base/words.h"
#include "puzzle/puzzle.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <map>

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
    return {{"title", details.title}, {"author", details.author}, {"notes", notesForPlayers(details.notes)}};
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

QJsonArray jsonOf(QPointF point) {
    return {qRound(100 * point.x()) / 100.0, qRound(100 * point.y()) / 100.0};
}

QJsonObject jsonOf(const RouteLine& line) {
    static const std::map<Piece, const char*> pieceIds{
        {Piece::Red, "red"}, {Piece::Blue, "blue"}, {Piece::Box, "box"}, {Piece::Player, "player"}};
    QJsonArray corners;
    for (const QPointF corner : line.corners)
        corners << jsonOf(corner);
    return {{"piece", pieceIds.at(line.piece)},
            {"style", std::array{"bold", "thin", "dotted"}[line.style]},
            {"corners", corners},
            {"end", line.end},
            {"number", line.number},
            {"numberAt", jsonOf(line.numberAt)}};
}

/// What the window draws at the start of each leg, where that has changed.
QJsonArray routesOf(const Route& route) {
    // The lines of a longer solution would outweigh the rest of the page.
    constexpr std::size_t kMaxLegs = 500;
    const Scene start = sceneOf(route.path().board());
    QJsonArray routes;
    QJsonArray before;
    for (const Leg& leg : std::span(route.legs()).first(route.legs().size() > kMaxLegs ? 0 : route.legs().size())) {
        QJsonArray lines;
        for (const RouteLine& line : route.sceneAt(start, leg.begin).route)
            lines << jsonOf(line);
        if (std::exchange(before, lines) != lines)
            routes << QJsonObject{{"from", leg.begin}, {"lines", lines}};
    }
    return routes;
}

QJsonObject levelOf(const Handout::Item& item, const PageOptions& options) {
    const Answer& answer = item.answer;
    const Puzzle& puzzle = puzzleOf(answer.board);
    QStringList rows;
    for (const std::string& row : answer.board.toRows())
        rows << QString::fromStdString(row);
    QJsonObject level = wordsOf(item.level.details);
    level["title"] = item.numberedTitle();
    level["number"] = item.number;
    level["id"] = progressKeyOf(rows.join(u' '));
    level["puzzle"] = puzzle.id();
    level["rows"] = QJsonArray::fromStringList(rows);
    level["outside"] = cellsMarkedIn(puzzle.outside(answer.board));
    level["isProved"] = answer.result.isProved();
    // The optimum may be the answer to the question in its notes, so the page keeps it until the board is won.
    if (!item.level.details.answer.isEmpty())
        level["hasQuestion"] = true;
    if (answer.solution)
        level["cost"] = QJsonArray{answer.result.bestCost().depth, answer.result.bestCost().moves};
    if (answer.solution && options.showsSolution) {
        QString directions;
        for (const Move move : answer.solution->path().moves())
            directions += QString::number(indexOf(move.direction));
        level["solution"] = directions;
        level["routes"] = routesOf(*answer.solution);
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
    // By its title, so that progress outlasts a change of its boards. With none, they are all that it is known by.
    const QString& title = handout.details.title;
    pack["id"] =
        progressKeyOf(title.isEmpty() || title == Text::tr("Untitled") ? keys : title + u'\n' + handout.details.author);

    const auto part = [](const char* name) { return QString::fromUtf8(readFile(QStringLiteral(":/page/") + name)); };
    const QStringList aroundData = part("page.html").split("%3");
    const QString head = aroundData.front().arg(oneLine(handout.details.title).toHtmlEscaped(), part("page.css"));
    QString scripts;
    for (const char* name :
         {"rules.js", "taps.js", "game.js", "words.js", "spoken.js", "drawing.js", "player.js", "input.js"})
        scripts += part(name);
    const QString tail = aroundData.back().arg(scripts);
    return levels.prepend(head.toUtf8() + textOf(pack).chopped(1) + R"(,"levels":[)").append("]}" + tail.toUtf8());
}

} // namespace tiltbox::gui
