#include "gui/transfer/export_command.h"

#include "formats/files.h"
#include "formats/formats.h"
#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/transfer/film.h"
#include "gui/transfer/web_page.h"
#include "gui/transfer/worksheet.h"
#include "platform/internal/terminal.h"
#include "puzzle/puzzle.h"

#include <QFileInfo>

namespace tiltbox::gui {
namespace {

/// Null if none is asked for.
const learn::Mistake* mistakeOf(const options::Arguments& arguments, const Board& board) {
    if (!arguments.has("mistake"))
        return nullptr;
    const std::span<const learn::Mistake> mistakes = learn::courseOf(board.kind()).mistakes;
    QStringList ids;
    for (const learn::Mistake& mistake : mistakes)
        ids << mistake.id;
    for (const Puzzle* other : allPuzzles())
        if (!ids.contains(arguments.text("mistake")) &&
            learn::findMistake(other->kind(), arguments.text("mistake").toStdString()))
            throw arguments.badValue("mistake",
                                     QStringLiteral("one for %1, not for %2: ").arg(puzzleOf(board).id(), other->id()) +
                                         ids.join(u", "));
    const learn::Mistake& chosen = mistakes[arguments.choice("mistake", ids)];
    if (!LessonRun::suits(board) || !puzzleOf(board).isClassic(board))
        throw options::Failure(
            QStringLiteral("--mistake needs a board of at most 20 by 20 cells, with one of each piece"));
    return &chosen;
}

/// Which of `names` a list such as "title,heat" has.
std::vector<bool> itemsListed(const options::Arguments& arguments, const char* option, const QStringList& names) {
    std::vector<bool> isListed(names.size());
    for (const QString& item : arguments.texts(option).join(u',').split(u',', Qt::SkipEmptyParts)) {
        if (!names.contains(item))
            throw arguments.badValue(option, "for this kind of file, some of " + names.join(u','));
        isListed[names.indexOf(item)] = true;
    }
    return isListed;
}

void refuse(const options::Arguments& arguments, std::initializer_list<const char*> unsuited, const QString& what) {
    for (const char* option : unsuited)
        if (arguments.has(option))
            throw options::Failure(QStringLiteral("--%1 does not go with %2").arg(option, what));
}

Film filmOf(const options::Arguments& arguments, const Collection& collection) {
    const auto index =
        static_cast<int>(arguments.wholeNumber("board", 1, std::ssize(collection.levels)).value_or(1) - 1);
    const Level& level = collection.levels[index];
    if (level.flaw)
        throw ProblemError(*level.flaw);
    const std::array<Piece, 2> movers = puzzleOf(level.board).movers();
    Film film{.style = {.title = levelName(level, index + 1)},
              .showsRoute = arguments.text("view") == u"route",
              .showsSearch = arguments.has("search"),
              .showsEveryWalk = true};
    if (!film.showsRoute)
        film.mode = static_cast<HeatMode>(arguments.choice("heatmap", {kHeatModeIds.begin(), kHeatModeIds.end()}));
    if (arguments.has("piece"))
        film.piece =
            movers[arguments.choice("piece", {pieceName(movers[0]).toLower(), pieceName(movers[1]).toLower()})];
    film.style.view = std::array{View::Board, View::Graph, View::Both, View::Board,
                                 View::Board}[arguments.choice("view", {"board", "graph", "both", "steps", "route"})];
    const std::vector<bool> omits = itemsListed(arguments, "without", {"title", "answer", "heat", "coordinates"});
    film.omissions = {omits[0], omits[1], omits[2], omits[3]};
    if (const std::vector<Problem> lacks = puzzleOf(level.board).lacks(level.board);
        !lacks.empty() && film.style.view != View::Board)
        throw ProblemError(lacks.front());
    if (const learn::Mistake* mistake = mistakeOf(arguments, level.board))
        film.lesson =
            std::make_shared<const LessonRun>(LessonSetup{level.board, mistake}, usualJudge(level.board.kind()));
    film.answer = *computeAnswer(level.board, 0, {.threads = coreCount(), .knownPaths = pathsOf(level)});
    if (film.mode == HeatMode::WhatIf && film.answer.isKnown())
        film.whatIf =
            whatIfHeat(level.board, film.answer.result, whatIfMap(level.board, optionsForVariants(film.answer, {})));
    film.prepare();
    return film;
}

QByteArray pictureOf(const options::Arguments& arguments, const Collection& collection, const QString& ending) {
    const bool isStrip = arguments.text("view") == u"steps";
    refuse(arguments, {"with"}, "a picture");
    if (isStrip)
        refuse(arguments, {"step", "search", "mistake"}, "--view steps");
    if (arguments.text("view") == u"route")
        refuse(arguments, {"heatmap", "piece", "search", "mistake"}, "--view route");
    if (isStrip && ending == u"gif")
        throw options::Failure(QStringLiteral("--view steps is one picture, so it needs .png or .svg"));
    const Film film = filmOf(arguments, collection);
    std::optional<double> moment = arguments.wholeNumber("step", 0, film.stepCount());
    if (film.lesson && !moment)
        moment = film.lesson->comparison().firstDifference.value_or(learn::Difference{film.stepCount()}).step;
    if (ending == u"gif")
        return renderGif(film);
    return (ending == u"png" ? renderPng : renderSvg)(isStrip ? film.strip() : film.pictureAt(moment));
}

QByteArray handoutOf(const options::Arguments& arguments, Collection collection, const QString& ending) {
    const bool isPage = ending == u"html";
    refuse(arguments, {"step", "heatmap", "piece", "search", "view", "mistake", isPage ? "without" : "with"},
           u'.' + ending);
    const std::vector<bool> listed = isPage ? itemsListed(arguments, "with", {"solution", "frontier"})
                                            : itemsListed(arguments, "without", {"worksheet", "key"});
    if (!isPage && listed[0] && listed[1])
        throw arguments.badValue("without", "worksheet or key, and not both");
    if (const std::optional<qint64> number = arguments.wholeNumber("board", 1, std::ssize(collection.levels)))
        collection.levels = {collection.levels[*number - 1]};
    const Handout handout = Handout::of(collection, {});
    for (const QString& line : handout.leftOut)
        platform::writeTo(stderr, "left out: " + line.toUtf8() + '\n');
    return isPage ? renderWebPage(handout, {listed[0], listed[1]}) : renderWorksheet(handout, {!listed[0], !listed[1]});
}

} // namespace

QList<QCommandLineOption> exportOptions() {
    return {
        {"export",
         "Write a picture (.png, .svg, .gif), a web page (.html) or a worksheet (.pdf), and exit; needs no display.",
         "FILE"},
        {"board", "Which board, counted from 1 (default: the first; for .html and .pdf, all).", "N"},
        {"step", "Which step of the solution, for .png and .svg (default: the start, with the whole search).", "N"},
        {"heatmap", "distance (the default), frontier, visits, what-if or off.", "MODE"},
        {"piece", "Whose heat: red or blue; box or player (default: the first; for frontier, both).", "PIECE"},
        {"search", "Step through the search instead of the solution."},
        {"view", "board (the default), graph, both, route (the solution as arrows) or steps (as a strip).", "VIEW"},
        {"without", "What to leave out. Of a picture: title,answer,heat,coordinates. Of a .pdf: worksheet or key.",
         "LIST"},
        {"with", "What a web page may show: solution,frontier.", "LIST"},
        {"mistake", "Set a search with this mistake beside the right one (default step: the first difference).", "ID"}};
}

void runExport(const options::Arguments& arguments) {
    const QString source = arguments.positionals(0, 1).value(0);
    if (source.isEmpty())
        throw options::Failure(QStringLiteral("--export needs one FILE to read"));
    const QString target = arguments.text("export");
    const QString ending = QFileInfo(target).suffix().toLower();
    if (!QStringList{"png", "svg", "gif", "html", "pdf"}.contains(ending))
        throw arguments.badValue("export", "a name that ends in .png, .svg, .gif, .html or .pdf");

    const QByteArray bytes = options::aboutFile(source, [&] {
        Collection collection = readBoards(readFile(source)).collection;
        if (collection.details.title.isEmpty())
            collection.details.title = nameOfFile(source);
        return ending == u"html" || ending == u"pdf" ? handoutOf(arguments, collection, ending)
                                                     : pictureOf(arguments, collection, ending);
    });
    options::aboutFile(target, [&] { writeFile(target, bytes); });
}

} // namespace tiltbox::gui
