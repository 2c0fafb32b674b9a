#include "formats/path_text.h"
#include "gui/model/document/examples.h"
#include "gui/render/route.h"
#include "support/boards.h"
#include "support/test_main.h"

#include <QLineF>

namespace tiltbox::test {

class RouteTest : public QObject {
    Q_OBJECT

    static gui::Route solutionOf(const Board& board) {
        return gui::Route(PlayedPath(board, solve(board, {.demand = Demand::AnySolution}).bestPath()));
    }

    static std::vector<gui::RouteLine> linesAt(const gui::Route& route, double time) {
        return route.sceneAt(gui::sceneOf(route.path().board()), time).route;
    }

    static QString numbersOf(const std::vector<gui::RouteLine>& lines) {
        QStringList numbers;
        for (const gui::RouteLine& line : lines)
            if (line.number > 0 && !line.isPast)
                numbers << QString::number(line.number);
        return numbers.join(u' ');
    }

private slots:
    void eachTiltIsANumberedArrowUntilItIsMade() {
        const gui::Route route = solutionOf(gui::firstDocument().levels.front().board);
        QCOMPARE(numbersOf(linesAt(route, 0)), "1 2 3 4 5");
        QCOMPARE(numbersOf(linesAt(route, 2.5)), "3 4 5");
    }

    void numberBesideAShortArrowHidesNoOther() {
        const auto lines = linesAt(solutionOf(marbleBoard("#### ##O# ##B# #R.# ##.# ####")), 0);
        QCOMPARE(numbersOf(lines), "1 2 3 4");
        const auto placeOf = [&](int number) {
            return std::ranges::find(lines, number, &gui::RouteLine::number)->numberAt;
        };
        QCOMPARE_GT(QLineF(placeOf(1), placeOf(3)).length(), 0.35);
    }

    void tiltThatMovesOnlyBlueHasItsNumberToo() {
        QCOMPARE(numbersOf(linesAt(
                     gui::Route(PlayedPath(marbleBoard("R.O ### B.."), readPath(PuzzleKind::Marbles, u"R"))), 0)),
                 "1");
        QCOMPARE(numbersOf(linesAt(
                     gui::Route(PlayedPath(marbleBoard("R.O ### ..B"), readPath(PuzzleKind::Marbles, u"LR"))), 0)),
                 "1 2");
    }

    void boxHasABoldLineAndTheWalkADottedOne() {
        const std::vector<gui::RouteLine> lines = linesAt(solutionOf(boxBoard("S.... ..B.T")), 0);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].style, gui::RouteLine::Dotted);
        QCOMPARE(lines[0].corners, QPolygonF(QList<QPointF>{{0, 0}, {0, 1}, {1, 1}}));
        QCOMPARE(lines[1].style, gui::RouteLine::Bold);
        QCOMPARE(lines[1].corners, QPolygonF(QList<QPointF>{{2, 1}, {4, 1}}));
    }

    void noTwoLinesRunOnTopOfEachOtherAndOnlyRealPiecesAreDrawn() {
        Random random(21);
        int wholeRoutes = 0;
        for (int round = 0; round < 400; ++round) {
            const Board board = anyClassicBoard(random, allPuzzles()[round % 2]->kind(), 9);
            const gui::Route route = solutionOf(board);
            wholeRoutes += route.isDrawnWhole() ? 1 : 0;
            const gui::Scene scene = route.sceneAt(gui::sceneOf(board), random.below(route.path().length() + 1));
            QCOMPARE(scene.sprites.size(), stateOf(board).size());
            std::vector<QRectF> parts;
            for (const gui::RouteLine& line : scene.route) {
                for (qsizetype corner = 1; corner < line.corners.size(); ++corner) {
                    const QRectF part = QRectF(line.corners[corner - 1], line.corners[corner]).normalized() +
                                        QMarginsF(0.02, 0.02, 0.02, 0.02);
                    for (const QRectF& other : parts)
                        QVERIFY2(std::max((part & other).width(), (part & other).height()) < 0.75,
                                 qPrintable(rowsOf(board)));
                    parts.push_back(part);
                }
            }
        }
        QVERIFY(wholeRoutes > 100);
    }

    void tangleIsDrawnOneLegAtATime() {
        const gui::Route route = solutionOf(eightBoxes());
        QVERIFY(!route.isDrawnWhole());
        for (const Leg& leg : route.legs()) {
            const std::vector<gui::RouteLine> lines = linesAt(route, leg.begin);
            QCOMPARE(std::ranges::count(lines, gui::RouteLine::Bold, &gui::RouteLine::style), 1);
            const QPolygonF& ofBox = std::ranges::find(lines, gui::RouteLine::Bold, &gui::RouteLine::style)->corners;
            QCOMPARE(gui::cellNearest(ofBox.front()), leg.from);
            QCOMPARE(gui::cellNearest(ofBox.back()), leg.to);
        }
    }
};

TILTBOX_TEST(RouteTest);

} // namespace tiltbox::test

#include "route_test.moc"
