// The exported web page in a real browser, and the worksheet through a real reader of PDF.
#include "app/browser_posix.h"
#include "formats/files.h"
#include "gui/transfer/web_page.h"
#include "gui/transfer/worksheet.h"
#include "puzzle/internal/box_drag.h"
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

    static QByteArray pageOf(const Collection& pack, const gui::PageOptions& options = {}) {
        return gui::renderWebPage(gui::Handout::of(pack, gui::Handout::Use::Play, {}), options);
    }

    void openPage(const QByteArray& page) {
        writeFile(m_folder.filePath("pack.html"), page);
        if (!m_browser)
            m_browser = Browser::start();
        m_browser->open(m_folder.filePath("pack.html"));
        // The page starts at its first frame, which may come after it has loaded.
        QTRY_VERIFY_WITH_TIMEOUT(!m_browser->textOf("count").isEmpty(), 120'000);
    }

    void open(const Collection& pack, const gui::PageOptions& options = {}) { openPage(pageOf(pack, options)); }

    /// One for each board of the list.
    QString marks() {
        return m_browser
            ->evaluate("[...element('levels').options].map((option) => option.text.match(/[★✓]/) ?? '-').join(' ')")
            .toString();
    }

    QPoint pointOf(Position cell) {
        const QJsonValue point = m_browser->evaluate(
            QString("new DOMPoint(%1.5, %2.5).matrixTransform(element('board').getScreenCTM()).toJSON()")
                .arg(cell.column)
                .arg(cell.row));
        return QPointF(point["x"].toDouble(), point["y"].toDouble()).toPoint();
    }

    bool isInView(const QString& id) {
        const QRect box = m_browser->rectOf(id);
        return !box.isEmpty() && box.top() >= 0 && box.bottom() <= m_browser->evaluate("innerHeight").toInt();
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
            QSKIP("The browser or pdftotext is not installed");
    }

    void cleanup() {
        if (m_browser) {
            m_browser->evaluate("localStorage.clear()");
            m_browser->resize(Browser::kPhone);
        }
    }

    void keysPlayBothPuzzlesAndProgressIsRemembered() {
        open(m_pack);
        m_browser->press("ArrowRight ArrowLeft KeyZ ArrowDown");
        QCOMPARE(m_browser->textOf("verdict"), "Won, and optimal!");
        m_browser->press("Enter ArrowRight ArrowLeft KeyS KeyD KeyD");
        QCOMPARE(m_browser->textOf("verdict"), "Won, but there is a shorter way.");
        m_browser->press("KeyR ArrowDown");

        open(m_pack);
        QCOMPARE(marks(), "★ ✓");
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
        QCOMPARE(m_browser->evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
    }

    void eachPackHasItsOwnGamesAndKeepsThemWhenExportedAgain() {
        const Level shared{boxBoard("S.BT")};
        open({{"First"}, {shared}});
        m_browser->press("KeyD KeyD");
        open({{"Second"}, {shared}});
        QCOMPARE(marks() + m_browser->textOf("count"), "-0 pushes, 0 moves");
        m_browser->press("KeyD");
        open({{"First"}, {{boxBoard("SB.T")}, shared}});
        QCOMPARE(marks() + m_browser->textOf("count"), "- ★1 push, 2 moves");
    }

    void progressOfAnOlderPageIsStillThere() {
        open({{"Pack"}, {{boxBoard("S.BT")}}});
        m_browser->evaluate(
            "localStorage['tiltbox/best/' + player.game.level.id] = '1,2', localStorage['tiltbox/path/' + player.game.level.id] = '3'");
        open({{"Pack"}, {{boxBoard("S.BT")}}});
        QCOMPARE(marks() + m_browser->textOf("count"), "★0 pushes, 1 move");
    }

    void storageIsNotReadBeforeTheFirstFrame() {
        openPage(pageOf(m_pack).replace("<body>", R"(<body><script>
            let isDrawn = false, whenRead;
            requestAnimationFrame(() => (isDrawn = true));
            Storage.prototype.getItem = () => void (whenRead ??= isDrawn ? "in time" : "too early");
            </script>)"));
        QCOMPARE(m_browser->evaluate("whenRead"), "in time");
    }

    void undoStaysInItsPlaceAndTakesBackARestart() {
        const Collection pack{{"Pack"}, {{boxBoard("S..BT")}, {boxBoard("SBT")}}};
        open(pack, {true, true});
        m_browser->press("KeyD KeyD KeyD");
        const QPoint undo = m_browser->rectOf("undo").center();
        for (const char* count : {"0 pushes, 2 moves", "0 pushes, 1 move"}) {
            m_browser->touch({{undo}});
            QTRY_COMPARE(m_browser->textOf("count"), count);
        }
        m_browser->press("KeyD KeyR");
        open(pack);
        QCOMPARE(m_browser->textOf("verdict"), "Undo brings your moves back.");
        m_browser->evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyZ', repeat: true}))");
        QCOMPARE(m_browser->textOf("count"), "0 pushes, 0 moves");
        m_browser->press("KeyZ");
        QCOMPARE(m_browser->textOf("count"), "0 pushes, 2 moves");
    }

    void optimumOfABoardWithAQuestionWaitsForAWin() {
        open({{"Quiz"}, {{boxBoard("SBT"), {.notes = "How many pushes?", .answer = "One."}}}});
        QCOMPARE(m_browser->textOf("goal"), "");
        m_browser->press("KeyD");
        QVERIFY(m_browser->textOf("goal").startsWith("Optimum: 1 push"));
    }

    void otherTabSpoilsNeitherTheBestNorTheGame() {
        const Collection pack{{"Pack"}, {{boxBoard("S.BT ....")}}};
        open(pack);
        const QString first = m_browser->currentTab();
        m_browser->goToTab(m_browser->addTab());
        open(pack);
        const QString second = m_browser->currentTab();
        m_browser->goToTab(first);
        m_browser->press("KeyD KeyD");
        m_browser->goToTab(second);
        QTRY_COMPARE(m_browser->textOf("verdict"), "Won, and optimal!");
        m_browser->press("KeyR KeyS KeyW KeyD KeyD");
        QCOMPARE(m_browser->textOf("goal"), "Optimum: 1 push, 2 moves · Your best: 1 push, 2 moves");
        m_browser->press("KeyR KeyS");
        m_browser->goToTab(first);
        m_browser->tap("otherTheme");
        open(pack);
        QCOMPARE(m_browser->textOf("count"), "0 pushes, 1 move");
    }

    void pinchZoomsAndPlaysNothing() {
        Board board(PuzzleKind::Boxes, 20, 20);
        for (const auto& [at, piece] :
             {std::pair<Position, Piece>{{10, 10}, Piece::Player}, {{3, 3}, Piece::Box}, {{3, 4}, Piece::Target}})
            board.set(at, Cell(piece));
        open({.levels = {{board}}});
        const int cellBefore = pointOf({10, 11}).x() - pointOf({10, 10}).x();
        const QPoint middle = m_browser->rectOf("board").center();
        Browser::Stroke left;
        Browser::Stroke right;
        for (int reach = 30; reach <= 120; reach += 10) {
            left.push_back(middle - QPoint(reach, 0));
            right.push_back(middle + QPoint(reach, 0));
        }
        m_browser->touch({left, right});
        QTRY_VERIFY(pointOf({10, 11}).x() - pointOf({10, 10}).x() > 3 * cellBefore);
        QCOMPARE(m_browser->textOf("count"), "0 pushes, 0 moves");
        m_browser->touch({{pointOf({10, 11})}});
        QTRY_COMPARE(m_browser->textOf("count"), "0 pushes, 1 move");
    }

    void longSwipeIsOnePush() {
        open({.levels = {{boxBoard("SB....T")}}});
        Browser::Stroke stroke;
        for (int across = 0; across <= 170; across += 10)
            stroke.push_back(m_browser->rectOf("board").center() + QPoint(across - 85, 0));
        m_browser->touch({stroke});
        QTRY_COMPARE(m_browser->textOf("count"), "1 push, 1 move");
    }

    void messageIsInViewOnASmallPhoneAndTheNextBoardOpensAtTheTop() {
        const Details wordy{"A title of some length", "An author", QString("A note of many words. ").repeated(20)};
        open({{QString("A long title of a pack ").repeated(3), {}, wordy.notes},
              {{marbleBoard("B.. O.R"), wordy}, {boxBoard("SBT"), wordy}}});
        m_browser->resize({375, 553});
        for (const char* keys : {"KeyS", "KeyR KeyA"}) {
            m_browser->evaluate("scrollTo(0, 1000)");
            m_browser->press(keys);
            QVERIFY(!m_browser->textOf("verdict").isEmpty() && isInView("verdict"));
        }
        m_browser->evaluate("scrollTo(0, 1000)");
        m_browser->press("Enter");
        QVERIFY(m_browser->evaluate("scrollY") == 0 && isInView("undo") && m_browser->rectOf("board").height() > 150);
        QCOMPARE(m_browser->evaluate("element('packTitle').scrollHeight <= element('packTitle').clientHeight + 1"),
                 true);
    }

    void longPackHasFewTabStopsAndAListOfBoards() {
        open({.levels = std::vector(155, Level{boxBoard("S.BT")})}, {true, true});
        m_browser->press("Tab Tab Tab");
        m_browser->press("ArrowDown ArrowDown");
        QTRY_COMPARE(m_browser->textOf("title"), "Board 3");
        m_browser->press("Tab Tab Tab");
        QCOMPARE(m_browser->evaluate("document.activeElement.id"), "solution");
    }

    void tapsWalkAndPushAsInTheWindow() {
        open({.levels = {{boxBoard("S.... .B... ..... ...T.")}, {marbleBoard("R.O")}}});
        m_browser->touch({{pointOf({0, 1})}});
        QTRY_COMPARE(m_browser->textOf("count"), "0 pushes, 1 move");
        m_browser->touch({{pointOf({1, 1})}});
        QTRY_COMPARE(m_browser->evaluate("document.querySelectorAll('#board .dot').length"), 19);
        m_browser->touch({{pointOf({3, 3})}});
        QTRY_COMPARE(m_browser->textOf("verdict"), "Won, and optimal!");
        m_browser->press("Enter");
        m_browser->touch({{pointOf({0, 1})}});
        QTRY_COMPARE(m_browser->textOf("count"), "1 tilt");
    }

    void pushesOfATapCostWhatTheWindowsDo() {
        Random random(26);
        Collection pack;
        for (int round = 0; round < 30; ++round)
            pack.levels.push_back(
                {randomBoard(random, PuzzleKind::Boxes, 6, 6, 12, piecesOf(PuzzleKind::Boxes, std::array{3}))});
        open(pack);
        for (int index = 0; index < std::ssize(pack.levels); ++index) {
            const Board& board = pack.levels[index].board;
            const Position box = stateOf(board).back().at;
            QStringList expected;
            for (const Position to : cellsBoxCanReach(board, stateOf(board), box))
                expected << QString("%1:%2")
                                .arg(board.indexOf(to))
                                .arg(pathThatMovesBox(board, stateOf(board), box, to).size());
            const QJsonValue found = m_browser->evaluate(
                QString("player.open(%1), [...pushesOfBox(player.game.rules, player.game.state, %2)]"
                        ".sort((a, b) => a[0] - b[0]).map(([cell, path]) => cell + ':' + path.length)")
                    .arg(index)
                    .arg(board.indexOf(box)));
            QCOMPARE(found.toVariant().toStringList(), expected);
        }
    }

    void screenReaderGetsThePositionAndDirectionButtons() {
        open({.levels = {{boxBoard("#S.BT")}}});
        m_browser->evaluate("document.querySelector('[aria-label=Right]').click()");
        QCOMPARE(m_browser->evaluate("element('position').textContent"),
                 "Player at row 1, column 3. Box at row 1, column 4.");
        QCOMPARE(m_browser->evaluate("element('map').textContent"), "Row 1: wall, 3 floor, target.");
    }

    void headingsHaveOneNumberWhichIsThatOfTheList() {
        const Board board = boxBoard("SBT");
        open({.levels = {{board, {"1"}}, {boxBoard("S")}, {board}, {board, {"Level 4"}}, {board, {"Last"}}}});
        QCOMPARE(m_browser->evaluate("[...element('levels').options].map((option) => option.text).join()"),
                 "Board 1,Board 3,Level 4,5. Last");
    }

    void textHasEnoughContrastInBothThemes() {
        open(m_pack);
        m_browser->press("KeyD KeyS");
        const QString leastContrast = R"(Math.min(...['next', 'undo', 'verdict', 'goal', 'help'].map((id) => {
            const luminance = (colour) => colour.match(/\d+/g).slice(0, 3).reduce((sum, value, index) =>
                sum + [0.2126, 0.7152, 0.0722][index] * ((value / 255 + 0.055) / 1.055) ** 2.4, 0.05);
            const ink = luminance(getComputedStyle(element(id)).color);
            const ground = luminance(getComputedStyle(element(id).closest('button, body')).backgroundColor);
            return Math.max(ink / ground, ground / ink); })))";
        for (int theme = 0; theme < 2; ++theme) {
            QVERIFY(m_browser->evaluate(leastContrast).toDouble() >= 4.5);
            m_browser->evaluate("element('otherTheme').click()");
        }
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
        QCOMPARE(m_browser->evaluate(
                     "[...document.querySelectorAll('#board .badge')].map((badge) => badge.textContent).join()"),
                 "1,2");
        m_browser->press("ArrowRight ArrowRight");
        QCOMPARE(m_browser->evaluate("document.querySelectorAll('#board .red.dropped').length"), 1);
        m_browser->press("Escape");
        QCOMPARE(marks(), "- -");
        m_browser->tap("frontier");
        QTRY_COMPARE(m_browser->textOf("count"), "1 new state after 0 tilts");
        m_browser->press("ArrowRight");
        QCOMPARE(m_browser->textOf("firstMap") + " / " + m_browser->textOf("secondMap"),
                 "Where red can be / Where blue can be");
        QCOMPARE(m_browser->evaluate("document.querySelector('#board text.warm').textContent"), "1");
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
                    "player.open(%1), [...'%2'].map((way) => { player.game.extend(way); const now = player.game.state;"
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
        QVERIFY2(key.contains("2tilts(theonlyoptimalsolution)\nPath:RD") && key.contains("1push,3moves"),
                 qPrintable(key));
    }
};

TILTBOX_TEST(PagePosixTest);

} // namespace tiltbox::test

#include "page_posix_test.moc"
