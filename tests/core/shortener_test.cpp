#include "boxes/internal/finding/shortening/shortener.h"
#include "boxes/internal/finding/weighted_search.h"
#include "core/anytime_searches.h"
#include "design/internal/path_shortening.h"
#include "formats/path_text.h"

namespace tiltbox::test {

class ShortenerTest : public QObject {
    Q_OBJECT

    static SearchResult shorten(const Board& board, const Path& path, int steps) {
        const auto make = [](const boxes::Warehouse& warehouse, Incumbent& incumbent, SearchRun& run) {
            return std::make_unique<boxes::Shortener>(warehouse.maze, incumbent, run);
        };
        return runAlone(board, make, steps, Solution{path, puzzleOf(board).costOf(path)});
    }

    static QString shortened(const QString& rows, const QString& letters) {
        const Board board = boxBoard(rows);
        const Path path = readPath(board.kind(), letters);
        if (!PlayedPath(board, path).solves())
            return "no solution to begin with";
        return QString::fromStdString(puzzleOf(board).lettersOf(shorten(board, path, 100).bestPath()));
    }

private slots:
    void takesOutADetour() { QCOMPARE(shortened("...... SB.... ..T... .....*", "EEneesWnwS"), "EneS"); }

    void swapsTheTargetsOfTwoBoxes() {
        // The upper box goes to the lower target first, and the lower box to the upper one.
        QCOMPARE(shortened("...... SB..T. ...... .B..T. ......", "EEneSSwsEwswwnEseNNwnEE"), "EEEswwwsEEE");
    }

    void changesTheOrderOfPushesToWalkLess() {
        QCOMPARE(shortened("SBT.. ..... .BT.. ..... .BT..", "ssssEwnnnnEwssE"), "EswsEswsE");
    }

    void anyPathOfEitherPuzzleCanBeShortenedByItself() {
        for (const auto& [board, before, after] : {std::tuple{marbleBoard("R.. ... .#O"), u"DURLRD", "RD"},
                                                   {boxBoard("S.BT. ....*"), u"snewsneE", "eE"},
                                                   {boxBoard("S.BT#* ....#."), u"sneE", "eE"}}) {
            const Path path = tiltbox::shortened(PlayedPath(board, readPath(board.kind(), before)), {});
            QCOMPARE(puzzleOf(board).lettersOf(path), after);
        }
    }

    void neverGivesAWorseOrAFalseSolution() {
        Random random(2);
        int improved = 0;
        for (int round = 0; round < 30; ++round) {
            const Board board = smallKnot(random, 7, 3 + round % 4);
            SearchResult first;
            const auto bold = [](const boxes::Warehouse& warehouse, Incumbent& incumbent, SearchRun& run) {
                return std::make_unique<boxes::WeightedSearch>(warehouse, boxes::Backward,
                                                               boxes::WeightedSearch::Aim::Greedy, incumbent, run);
            };
            for (int steps = 8; !first.best; steps *= 2)
                first = runAlone(board, bold, steps);
            const SearchResult result = shorten(board, first.best->path, 20);
            QVERIFY2(hasTrueSolution(board, result) && result.best->cost <= first.best->cost,
                     qPrintable(rowsOf(board)));
            improved += result.best->cost < first.best->cost ? 1 : 0;
        }
        QVERIFY(improved >= 10);
    }
};

TILTBOX_TEST(ShortenerTest);

} // namespace tiltbox::test

#include "shortener_test.moc"
