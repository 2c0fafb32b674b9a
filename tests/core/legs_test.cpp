#include "formats/path_text.h"
#include "puzzle/internal/legs.h"
#include "support/boards.h"
#include "support/test_main.h"

namespace tiltbox::test {

class LegsTest : public QObject {
    Q_OBJECT

    /// Each leg's letters, and its tilts or pushes.
    static QString cutBy(std::vector<Leg> (*cut)(const PlayedPath&), const Board& board, QStringView letters) {
        const PlayedPath path(board, readPath(board.kind(), letters));
        QStringList parts;
        for (const Leg& leg : cut(path))
            parts << letters.sliced(leg.begin, leg.end - leg.begin).toString() + QString::number(leg.depth);
        return parts.join(u' ');
    }

private slots:
    void everyTiltIsALeg() { QCOMPARE(cutBy(legsOf, marbleBoard("R.. ... .O."), u"RRDL"), "R1 R1 D1 L1"); }

    void legFollowsOneBoxRoundItsCorners() {
        const Board board = boxBoard("..... SB... .B.T. ..... ....T");
        QCOMPARE(cutBy(straightLegsOf, board, u"EEneSwwSwsEn"), "EE2 neS1 wwS1 wsE1 n0");
        QCOMPARE(cutBy(legsOf, board, u"EEneSwwSwsEn"), "EEneS3 wwSwsE2 n0");
        const Leg first = legsOf(PlayedPath(board, readPath(PuzzleKind::Boxes, u"EEneS"))).front();
        QCOMPARE(std::pair(first.from, first.to), std::pair(Position{1, 1}, Position{2, 3}));
    }

    void emptyPathHasNone() { QCOMPARE(cutBy(legsOf, boxBoard("S*"), u""), ""); }
};

TILTBOX_TEST(LegsTest);

} // namespace tiltbox::test

#include "legs_test.moc"
