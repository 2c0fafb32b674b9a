// The exported web page in a real browser, and the worksheet through a real reader of PDF.
#include "app/browser_posix.h"
#include "formats/files.h"
#include "gui/transfer/web_page.h"
#include "gui/transfer/worksheet.h"
#include "puzzle/internal/facts.h"
#include "support/boards.h"

#include "board/transform.h"
#include "gui/puzzles/names.h"
#include <QJsonArray>
#include <QStandardPaths>

namespace tiltbox::test {

class PagePosixTest : public QObject {
    Q_OBJECT

    const QString m_title = "</script><b>%2 & \"구슬\"<!--";
    const Collection m_pack{{m_title},
                            {{marbleBoard("##### #R..# #B#O# #####"), {m_title, {}, "어느 쪽? " + m_title}},
                             {boxBoard("S... ..BT"), {"Boxes"}}}};
    QTemporaryDir m_folder;
    std::unique_ptr<Browser> m_browser;

    void open(const Collection& pack, const gui::PageOptions& options = {}) {
        writeFile(m_folder.filePath("pack.html"),
                  gui::renderWebPage(gui::Handout::of(pack, gui::Handout::Use::Play, {}), options));
        if (!m_browser)
            m_browser = std::make_unique<Browser>();
        m_browser->open(m_folder.filePath("pack.html"));
    }

    QString textOfSheet(const gui::SheetOptions& options) const {
        writeFile(m_folder.filePath("a.pdf"),
                  gui::renderWorksheet(gui::Handout::of(m_pack, gui::Handout::Use::Teach, {}), options));
        QProcess reader;
        reader.start("pdftotext", {"-raw", m_folder.filePath("a.pdf"), "-"});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAll()).remove(u' ').remove(u'\t');
    }

private slots:
    void initTestCase() {
        if (Browser::program().isEmpty() || QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("Chromium or pdftotext is not installed");
    }

    void cleanup() {
        if (m_browser)
            m_browser->evaluate("localStorage.clear()");
    }

    void keysPlayBothPuzzlesAndProgressIsRemembered() {
        open(m_pack);
        m_browser->press("ArrowRight ArrowLeft KeyZ ArrowDown");
        QCOMPARE(m_browser->textOf("verdict"), "Won, and optimal!");
        m_browser->press("Enter ArrowRight ArrowLeft KeyS KeyD KeyD");
        QCOMPARE(m_browser->textOf("verdict"), "Won, but there is a shorter way.");
        m_browser->press("KeyR ArrowDown");

        open(m_pack);
        QCOMPARE(m_browser->textOf("levels").simplified(), "1 ★ 2 ✓");
        QCOMPARE(m_browser->textOf("count"), "0 pushes, 1 move");
        QCOMPARE(m_browser->textOf("goal"), "Optimum: 1 push, 3 moves · Your best: 1 push, 5 moves");
    }

    void touchPlaysBothPuzzles() {
        open(m_pack);
        for (const QPoint by : {QPoint(90, 10), QPoint(-10, 90)})
            m_browser->swipe(by);
        QTRY_COMPARE(m_browser->textOf("verdict"), "Won, and optimal!");
        m_browser->tap("next");
        QTRY_COMPARE(m_browser->textOf("title"), "2. Boxes");
        for (const QPoint by : {QPoint(0, 90), QPoint(90, 0), QPoint(90, 0)})
            m_browser->swipe(by);
        QTRY_COMPARE(m_browser->textOf("verdict"), "Won, and optimal!");
        m_browser->tap("otherLanguage");
        QTRY_COMPARE(m_browser->textOf("verdict"), "성공! 최적해입니다.");
        QCOMPARE(m_browser->evaluate("document.documentElement.scrollWidth"), 360);
    }

    void titlesAndNotesStayText() {
        open(m_pack);
        QCOMPARE(m_browser->textOf("title"), "1. " + m_title);
        QCOMPARE(m_browser->textOf("notes"), "어느 쪽? " + m_title);
        QCOMPARE(m_browser->evaluate("document.title"), m_title);
        QCOMPARE(m_browser->evaluate("document.querySelectorAll('b').length"), 0);
    }

    void solutionAndSearchShowOnlyIfTheAuthorAllows() {
        open(m_pack);
        QCOMPARE(m_browser->evaluate("element('solution').hidden && element('frontier').hidden"), true);
        QVERIFY(!m_browser->evaluate("element('pack').textContent").toString().contains("solution"));
        open(m_pack, {true, true});
        m_browser->tap("solution");
        QTRY_COMPARE(m_browser->textOf("verdict"), "Step 0 of 2");
        m_browser->press("ArrowRight ArrowRight");
        QCOMPARE(m_browser->evaluate("document.querySelectorAll('#board .red.dropped').length"), 1);
        m_browser->press("Escape");
        QCOMPARE(m_browser->textOf("levels").simplified(), "1 2");
        m_browser->tap("frontier");
        QTRY_COMPARE(m_browser->textOf("count"), "1 new state after 0 tilts");
    }

    void rulesAgreeWithTheCoreAtEveryStep() {
        Random random(14);
        Collection pack;
        for (int round = 0; round < 160; ++round) {
            const PuzzleKind kind = allPuzzles()[round % 2]->kind();
            const std::array counts{random.between(1, 3), random.between(0, 2), random.between(1, 2)};
            const int rows = random.between(5, 7);
            Board board = randomBoard(random, kind, rows, random.between(5, 7), 15, piecesOf(kind, counts));
            if (const auto makeSolvable = factsOf(kind).makeSolvable)
                makeSolvable(board, random);
            pack.levels.push_back({round % 4 == 0 ? cropped(board, board.area().grown(-1)) : board});
        }
        open(pack);
        QSet<QString> endings;
        for (int index = 0; index < std::ssize(pack.levels); ++index) {
            const Board& board = pack.levels[index].board;
            const Puzzle& puzzle = puzzleOf(board);
            // Every third game follows a solution, or few would be won.
            const Path solution = index % 3 == 0 ? solve(board).path : Path();
            State state = stateOf(board);
            QString outcome = puzzle.isWon(board, state) ? "won" : "playing";
            Cost cost;
            QString directions;
            QStringList expected;
            for (std::size_t move = 0; move < 40; ++move) {
                const Direction direction =
                    move < solution.size() ? solution[move].direction : random.pick(kDirections);
                directions += QString::number(indexOf(direction));
                if (const Step step = puzzle.step(board, state, direction);
                    outcome == u"playing" && step.outcome != Outcome::Blocked) {
                    state = step.state;
                    cost = cost + puzzle.costOf(step.move);
                    outcome =
                        step.outcome == Outcome::Moved ? "playing" : (step.outcome == Outcome::Won ? "won" : "lost");
                }
                QStringList pieces;
                for (const Token& token : state)
                    pieces << gui::pieceName(token.piece).toLower() + QString::number(board.indexOf(token.at));
                pieces.sort();
                expected << QString("%1 %2 %3 %4").arg(outcome).arg(cost.depth).arg(cost.moves).arg(pieces.join(u','));
            }
            const QJsonValue played = m_browser->evaluate(
                QString(
                    "player.open(%1); [...'%2'].map((way) => { player.game.move(Number(way)); const now = player.game.state;"
                    "return [now.outcome, now.depth, now.moves, now.pieces.filter((piece) => !piece.hasDropped)"
                    ".map((piece) => piece.kind + piece.cell).sort()].join(' '); })")
                    .arg(index)
                    .arg(directions));
            QCOMPARE(played.toVariant().toStringList(), expected);
            endings << puzzle.id() + outcome;
        }
        QCOMPARE(endings.size(), 5);
    }

    void worksheetHasTheQuestionsAndOnlyTheKeyHasAnswers() {
        const QString worksheet = textOfSheet({.hasKey = false});
        QVERIFY2(worksheet.contains("어느") && worksheet.contains("</script><b>%2") &&
                     worksheet.contains("Findthefewestpushes"),
                 qPrintable(worksheet));
        QVERIFY(!worksheet.contains("2tilts") && !worksheet.contains("RD"));
        const QString key = textOfSheet({}).section(u'\f', 1);
        QVERIFY2(key.contains("2tilts(theonlyoptimalsolution)\nRD") && key.contains("1push,3moves"), qPrintable(key));
    }
};

TILTBOX_TEST(PagePosixTest);

} // namespace tiltbox::test

#include "page_posix_test.moc"
