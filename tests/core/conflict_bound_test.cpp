#include "boxes/internal/finding/conflict_bound.h"
#include "core/anytime_searches.h"

namespace tiltbox::test {

class ConflictBoundTest : public QObject {
    Q_OBJECT

    /// 0 where it finds no detour.
    static int boundOf(const Board& board) {
        const auto make = [](const boxes::Warehouse& warehouse, Incumbent& incumbent, SearchRun& run) {
            return std::make_unique<boxes::ConflictBound>(warehouse, incumbent, run);
        };
        return runAlone(board, make, 10'000).lowerBound;
    }

private slots:
    void twoBoxesInALineMustMakeWay() {
        // Alone they would need 8 pushes.
        const Board board = boxBoard("........ ........ SBB..TT. ........ ........");
        QCOMPARE(plainOptimum(board).depth, 10);
        QCOMPARE(boundOf(board), 10);
    }

    void boundNeverExceedsTheOptimum() {
        Random random(1);
        int raised = 0;
        for (int round = 0; round < 300; ++round) {
            const Board board = smallKnot(random, 6 + round % 3, 3 + round % 4);
            // A search with a probe gets no help, and so owes nothing to this bound.
            const int optimum = solve(board, {.limits = {.seconds = 600}, .probe = Probe{Piece::Box}}).cost.depth;
            const int bound = boundOf(board);
            QVERIFY2(bound <= optimum, qPrintable(rowsOf(board)));
            raised += bound > 0 ? 1 : 0;
        }
        QVERIFY(raised > 30);
    }
};

TILTBOX_TEST(ConflictBoundTest);

} // namespace tiltbox::test

#include "conflict_bound_test.moc"
