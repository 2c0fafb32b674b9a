#include "gui/transfer/export_command.h"

#include "formats/files.h"
#include "formats/formats.h"
#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/transfer/film.h"
#include "gui/transfer/web_page.h"
#include "gui/transfer/worksheet.h"
#include "learn/internal/plain_maze.h"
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
    if (!puzzleOf(board).isClassic(board))
        throw options::Failure(QStringLiteral("--mistake needs a board with one of each piece"));
    return &chosen;
}

/// The ID of an option's algorithm or mistake; empty if it is not given.
QString searchIdOf(const options::Arguments& arguments, const char* option, const Board& board) {
    if (!arguments.has(option))
        return {};
    QStringList ids;
    for (const SearchChoice& choice : searchChoicesFor(board))
        if (!choice.mistake || canShowMistakes(board))
            ids << choice.id();
    if (!ids.contains(arguments.text(option)))
        throw arguments.badValue(option, "for this board, one of " + ids.join(u", "));
    return arguments.text(option);
}

/// Nothing if the options ask for no lesson.
std::optional<LessonSetup> lessonOf(const options::Arguments& arguments, const Board& board) {
    if (const learn::Mistake* mistake = mistakeOf(arguments, board))
        return LessonSetup::ofMistake(board, *mistake);
    if (!arguments.has("algorithm") && !arguments.has("compare") && arguments.text("view") != u"lines")
        return std::nullopt;
    if (!learn::isSearchable(board))
        throw ProblemError(puzzleOf(board).lacks(board).front());
    return LessonSetup::ofIds(board, searchIdOf(arguments, "algorithm", board),
                              searchIdOf(arguments, "compare", board));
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

Film filmOf(const options::Arguments& arguments, const Level& level, int number) {
    if (level.flaw)
        throw ProblemError(*level.flaw);
    const std::array<Piece, 2> movers = puzzleOf(level.board).movers();
    Film film{.style = {.title = levelName(level, number)},
              .showsRoute = arguments.text("view") == u"route",
              .showsSearch = arguments.has("search"),
              .showsEveryWalk = true};
    if (!film.showsRoute)
        film.mode = static_cast<HeatMode>(arguments.choice("heatmap", {kHeatModeIds.begin(), kHeatModeIds.end()}));
    if (arguments.has("piece"))
        film.piece =
            movers[arguments.choice("piece", {pieceName(movers[0]).toLower(), pieceName(movers[1]).toLower()})];
    const int view = arguments.choice("view", {"board", "graph", "both", "steps", "route", "lines", "scene"});
    film.style.view = view == 1 ? View::Graph : (view == 2 ? View::Both : View::Board);
    const std::vector<bool> omits = itemsListed(arguments, "without", {"title", "answer", "heat", "coordinates"});
    film.omissions = {omits[0], omits[1], omits[2], omits[3]};
    const std::optional<LessonSetup> lesson = lessonOf(arguments, level.board);
    if (const std::vector<Problem> lacks = puzzleOf(level.board).lacks(level.board);
        !lacks.empty() && !lesson && film.style.view != View::Board)
        throw ProblemError(lacks.front());
    if (lesson) {
        film.lesson = std::make_shared<const LessonRun>(*lesson, usualJudge(level.board.kind()));
        film.pace = arguments.has("mistake") || arguments.text("view") == u"lines" ? Pace::ByLine : Pace::ByState;
        return film;
    }
    film.answer = *computeAnswer(level.board, 0, {.threads = coreCount(), .knownPaths = pathsOf(level)});
    if (film.mode == HeatMode::WhatIf && film.answer.isKnown())
        film.whatIf =
            whatIfHeat(level.board, film.answer.result, whatIfMap(level.board, optionsForVariants(film.answer, {})));
    if (arguments.text("view") == u"scene") {
        const std::optional<LectureScene> scene = LectureScene::of(level.details);
        if (!scene)
            throw options::Failure(QStringLiteral("--view scene needs a board that remembers a scene"));
        film.stage(*scene);
    }
    film.prepare();
    return film;
}

void refuseWhatDoesNotFit(const options::Arguments& arguments, const QString& ending) {
    const QString view = arguments.text("view");
    refuse(arguments, {"with"}, "a picture");
    if (view == u"steps")
        refuse(arguments, {"step", "search", "mistake", "algorithm", "compare"}, "--view steps");
    if (view == u"route" || view == u"scene")
        refuse(arguments, {"heatmap", "piece", "search", "mistake", "algorithm", "compare"}, "--view " + view);
    for (const char* option : {"algorithm", "compare"})
        if (arguments.has(option))
            refuse(arguments, {"heatmap", "piece", "mistake"}, QStringLiteral("--") + option);
    if (view == u"steps" && ending == u"gif")
        throw options::Failure(QStringLiteral("--view steps is one picture, so it needs .png or .svg"));
}

QByteArray pictureOf(const options::Arguments& arguments, const Collection& collection, const QString& ending) {
    refuseWhatDoesNotFit(arguments, ending);
    const bool isStrip = arguments.text("view") == u"steps";
    const auto number = static_cast<int>(arguments.wholeNumber("board", 1, std::ssize(collection.levels)).value_or(1));
    const Film film = filmOf(arguments, collection.levels[number - 1], number);
    const std::optional<double> moment = arguments.wholeNumber("step", 0, film.stepCount());
    if (ending == u"gif")
        return renderGif(film);
    return (ending == u"png" ? renderPng : renderSvg)(isStrip ? film.strip() : film.pictureAt(moment));
}

QByteArray handoutOf(const options::Arguments& arguments, Collection collection, const QString& ending) {
    const bool isPage = ending == u"html";
    refuse(
        arguments,
        {"step", "heatmap", "piece", "search", "view", "mistake", "algorithm", "compare", isPage ? "without" : "with"},
        u'.' + ending);
    const std::vector<bool> listed = isPage ? itemsListed(arguments, "with", {"solution", "frontier"})
                                            : itemsListed(arguments, "without", {"worksheet", "key"});
    if (!isPage && listed[0] && listed[1])
        throw arguments.badValue("without", "worksheet or key, and not both");
    if (const std::optional<qint64> number = arguments.wholeNumber("board", 1, std::ssize(collection.levels)))
        collection.levels = {collection.levels[*number - 1]};
    const Handout handout = Handout::of(collection, isPage ? Handout::Use::Play : Handout::Use::Teach, {});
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
        {"view",
         "board (the default), graph, both, route (the solution as arrows), steps (as a strip), lines (the search line by line) or scene (as the board remembers).",
         "VIEW"},
        {"without", "What to leave out. Of a picture: title,answer,heat,coordinates. Of a .pdf: worksheet or key.",
         "LIST"},
        {"with", "What a web page may show: solution,frontier.", "LIST"},
        {"algorithm",
         "Draw this search, a state a step: bfs, dfs, astar, dijkstra, zero-one, bidirectional or a mistake.", "NAME"},
        {"compare", "Set this algorithm or mistake beside it (default step: the end).", "NAME"},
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
