#include "boxes/internal/finding/weighted_search.h"
#include "core/anytime_searches.h"

namespace tiltbox::test {

class WeightedSearchTest : public QObject {
    Q_OBJECT

    using Aim = boxes::WeightedSearch::Aim;

    static MakeSearch weighted(boxes::Way way, Aim aim) {
        return [=](const boxes::Warehouse& warehouse, Incumbent& incumbent, SearchRun& run) {
            return std::make_unique<boxes::WeightedSearch>(warehouse, way, aim, incumbent, run);
        };
    }

private slots:
    void boundAndSolutionEncloseTheOptimumWhereverItStops() {
        Random random(1);
        for (int round = 0; round < 120; ++round) {
            const Board board = smallKnot(random, 5, 2 + round % 3);
            const int pushes = plainOptimum(board).depth;
            const MakeSearch make =
                weighted(round % 2 == 0 ? boxes::Forward : boxes::Backward, round % 4 < 2 ? Aim::Proof : Aim::Greedy);
            for (const int steps : {1, 4, 16, 64}) {
                const SearchResult cut = runAlone(board, make, steps);
                QVERIFY2(cut.lowerBound <= pushes && (!cut.best || hasTrueSolution(board, cut)),
                         qPrintable(rowsOf(board)));
            }
            const SearchResult whole = runAlone(board, make, 1'000'000);
            QVERIFY2(hasTrueSolution(board, whole) && whole.isDepthProved(), qPrintable(rowsOf(board)));
            QCOMPARE(whole.lowerBound, pushes);
        }
    }

    void divesThroughAnOpenRoom() {
        const SearchResult result = runAlone(eightBoxes(), weighted(boxes::Backward, Aim::Proof), 10'000);
        QVERIFY(hasTrueSolution(eightBoxes(), result));
        QCOMPARE(result.best->cost.depth, 53);
        QCOMPARE(result.lowerBound, 53);
        QCOMPARE(result.states, 62);
    }

    void findsNothingOnALostBoard() {
        const SearchResult result = runAlone(boxBoard("SBB.TT"), weighted(boxes::Forward, Aim::Greedy), 1000);
        QVERIFY(!result.best && result.states < 1000);
    }
};

TILTBOX_TEST(WeightedSearchTest);

} // namespace tiltbox::test

#include "weighted_search_test.moc"
