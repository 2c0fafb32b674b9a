#include "board/transform.h"
#include "messages/messages.h"
#include "support/boards.h"

namespace tiltbox::test {

class SokobanTest : public QObject {
    Q_OBJECT

    /// "%" stands for a board.
    static QString titlesIn(QByteArray text) {
        const Collection read = readBoards(text.replace("%", "#####\n#@$.#\n#####\n")).collection;
        QStringList titles{read.details.title};
        for (const Level& level : read.levels)
            titles << level.details.title;
        return titles.join(u'|');
    }

    static QString firstBoardIn(const QByteArray& text) {
        try {
            return rowsOf(readBoards(text).collection.levels.front().board);
        } catch (const ProblemError& error) {
            return describe(error.problem()).section(u';', 0, 0);
        }
    }

private slots:
    void findsTitlesBeforeAndAfterBoards() {
        QCOMPARE(titlesIn("; Set\n; about it\n\n; 1\n\n%\n; 2\n\n%"), "Set|1|2");
        QCOMPARE(titlesIn("%; 1\n\n%; 2\n"), "|1|2");
        QCOMPARE(titlesIn("%\n; 1\n\n%\n; 2\n"), "|1|2");
        QCOMPARE(titlesIn("; 1\n%; 2\n%"), "|1|2");
        QCOMPARE(titlesIn("Title: Set\n\n%ID: 7\nTitle: A\n\n%Title: B\n"), "Set|A|B");
        QCOMPARE(titlesIn("Title: A\nAuthor: X\n\n%\nTitle: B\n\n%"), "|A|B");
        QCOMPARE(titlesIn("A\n\n%Author: X\n\nSolution\nRRRRlllluuuu\n\nB\n\n%\nSolution\nR\n"), "|A|B");
        QCOMPARE(titlesIn("; 1\n%\n; 2\n%\n; end of file\n"), "|1|2");
        QCOMPARE(titlesIn("Level 1\n%-----\nLevel 2\n%"), "|Level 1|Level 2");
    }

    void snapshotIsNotATitle() {
        QCOMPARE(titlesIn("A\n\n%\nSnapshot 1\nrrUU\n\n%"), "|A|");
        QCOMPARE(titlesIn("%\nMy best try\n3r2(ul)\nrr\n\n%\nSaved\nr*r\n"), "||");
        QCOMPARE(titlesIn("A\n\n%\nrrullddr\n\n%\nlurd\n"), "|A|");
        QCOMPARE(titlesIn("A\n\n%\nBest\nrrU\n%"), "|A|");
        QCOMPARE(titlesIn("%\nSave 1\n\nrR\n"), "|");
        QCOMPARE(titlesIn("Alpha\nRud\n%"), "|Alpha");
        QCOMPARE(titlesIn("Dull\n\n%\n3D\n\n%"), "|Dull|3D");
        const Collection read = readBoards("A\n\n#@$.#\n\nSnapshot\nrl\n\n#@$.#\n").collection;
        QCOMPARE(read.levels[1].details, Details());
    }

    void collectionIsNamedAnywhereInTheHeader() {
        QCOMPARE(titlesIn("Author: X\nCollection: Set\n\nA\n\n%"), "Set|A");
        QCOMPARE(titlesIn("Some words\nTitle: Old\nCollection: Set\n\n%"), "Set|");
        QCOMPARE(titlesIn("Date Created: 2020\nCollection: Set\nTitle: A\n%"), "Set|A");
        QCOMPARE(titlesIn("Title: A\nCollection: X\n%\nTitle: B\nCollection: X\n%"), "|A|B");
        QCOMPARE(titlesIn("%Collection: Other\nTitle: A\n"), "|A");
    }

    void linesForReadersOfTheFileAreNotNotes() {
        const Collection read =
            readBoards("::::::::\n:: Wall: # ::\n::::::::\nCollection: Set\nAbout it\n\nA\n\n#@$.#\n:: x\nHard\n")
                .collection;
        QCOMPARE(read.details, (Details{"Set", {}, "About it"}));
        QCOMPARE(read.levels.at(0).details, (Details{"A", {}, "Hard"}));
    }

    void findsTitlesWithNoBlankLines() {
        QCOMPARE(titlesIn("1.\n%2.\n%"), "|1.|2.");
        QCOMPARE(titlesIn("(1)\n%(2)\n%"), "|(1)|(2)");
        QCOMPARE(titlesIn("***\n%-----\n%"), "||");
        QCOMPARE(titlesIn("; 1\n%R\n; 2\n%RR\n"), "|1|2");
        const Collection read = readBoards("; 1\n#@$.#\nAuthor: X\n; 2\n#@$.#\nAuthor: Y\n").collection;
        QCOMPARE(read.levels[0].details, (Details{"1", "X", {}}));
        QCOMPARE(read.levels[1].details, (Details{"2", "Y", {}}));
    }

    void keepsEdgeRowsOfAnOpenBoard() {
        QCOMPARE(firstBoardIn("-----\n@#-$.\n"), "..... S#.BT");
        QCOMPARE(firstBoardIn("@--\n-$-\n-.-\n"), "S.. .B. .T.");
        QCOMPARE(firstBoardIn(writeSokobanText({.levels = {{boxBoard("..... ##### #SB.# ##### ..T..")}}})),
                 "..... ##### #SB.# ##### ..T..");
        QCOMPARE(firstBoardIn("#####  ; the top row, with a long comment\n#@$.#\n#####\n"), "##### #SBT# #####");
    }

    void halfReadLevelIsNeverSolvedEvenAfterSaving() {
        for (const char* bad : {"######\n#@$\t.#\n######\n", "#####\n#@$.#\n\t####\n"}) {
            const Collection read = readBoards(QByteArray("#@$.#\n\n") + bad).collection;
            QVERIFY(read.levels[1].flaw);
            for (const QByteArray& saved : {writeDocument(read), writeSokobanText(read)})
                QCOMPARE(solve(readBoards(saved).collection.levels[1].board).status, Status::Invalid);
        }
    }

    void readsRaggedIndentedAndPackedRows() {
        QCOMPARE(firstBoardIn("   ###\n  #@$.#  \r\n  _##-#\n"), ".###. #SBT# .##.#");
        QCOMPARE(firstBoardIn("7#|#@$2-.#|2(#-)3#"), "####### #SB..T# #.#.###");
        QCOMPARE(firstBoardIn("####\n#+* #\n####\n"), "####. #+*.# ####.");
    }

    void readsPiecesWrittenAsLetters() {
        QCOMPARE(firstBoardIn("######\n#pb-.#\n#-B--#\n######\n"), "###### #SB.T# #.*..# ######");
        QCOMPARE(firstBoardIn("-###\n#Pb-B\n-###\n"), ".###. #+B.* .###.");
        QCOMPARE(firstBoardIn("Bob\n5#|#pb.#|5#\n"), "##### #SBT# #####");
        QCOMPARE(titlesIn("PB\n%\nBB\n%"), "|PB|BB");
        QCOMPARE(titlesIn("**P1**\n%\nB-2-B\n%\n## B\n%"), "|**P1**|B-2-B|B");
        // Judge text has a B as well.
        QCOMPARE(firstBoardIn("Sample\n#####\n#.B.#\n#S.T#\n#####\n"), "##### #.B.# #S.T# #####");
    }

    void namesNumberedRows() {
        for (const char* separator : {"", " ", "|", ". ", ") ", "\t"})
            for (const int first : {0, 1, 37})
                QCOMPARE(firstBoardIn(QString("Mine\n%1%4#####\n%2%4#@$.#\n%3%4#####\n")
                                          .arg(first)
                                          .arg(first + 1)
                                          .arg(first + 2)
                                          .arg(separator)
                                          .toUtf8()),
                         "line 2: the rows are numbered");
        QCOMPARE(firstBoardIn("  ABCDE\n +-----\n1|#####\n2|#@$.#\n3|#####\n"), "line 3: the rows are numbered");
        QCOMPARE(firstBoardIn("1: #####\n2: #@$.#\n"), "line 1: unknown symbol '1' in column 1");
        QCOMPARE(firstBoardIn("3 #####\n2 #@$.#\n1 #####\n"), "line 1: the rows are numbered");
        QCOMPARE(firstBoardIn("4#\n5#\n#@$.#\n"), "####. ##### #SBT#");
    }

    void namesTheSymbolOfAnotherAlphabet() {
        QCOMPARE(firstBoardIn("######\n#@$ .#\n#ooxx#\n######\n"), "line 3: unknown symbol 'o' in column 2");
        QCOMPARE(firstBoardIn("######\n#@ ox#\n######\n"), "line 2: unknown symbol 'o' in column 4");
        QCOMPARE(firstBoardIn("#####\n#&BX#\n#####\n"), "line 2: unknown symbol '&' in column 2");
        QCOMPARE(firstBoardIn("+-----+\n|#@$.#|\n+-----+\n"), "line 2: unknown symbol '|' in column 1");
        QCOMPARE(firstBoardIn("One\nXXXXX\nX@$.X\nXXXXX\n"), "line 2: 'X' is no symbol of a board");
        QCOMPARE(firstBoardIn("1 1 1 1\n1 2 3 1\n"), "line 1: '1' is no symbol of a board");
        QCOMPARE(firstBoardIn("🧱🧱🧱\n🧱📦🧱\n"), "line 1: '🧱' is no symbol of a board");
    }

    void flagsOneBadLevelAndOpensTheRest() {
        const Collection read =
            readBoards("#####\n#@$.#\n#####\n\n#####\n#@?.#\n#####\n\n300#|#@$.#\n\n####\n#@*#\n").collection;
        QCOMPARE(read.levels.size(), 4);
        QVERIFY(!read.levels[0].flaw && !read.levels[3].flaw);
        QCOMPARE(read.levels[1].flaw->line, 6);
        QVERIFY(read.levels[1].details.notes.contains("#@?.#"));
        QCOMPARE(read.levels[2].flaw->code, ProblemCode::SizeOutOfRange);
    }

    void keepsTitlesAuthorsAndNotesThroughAnExport() {
        const Board board = boxBoard(".#### ##SB# #.T*# #####");
        const Collection written{
            {"모음", "Ann", "Top\n\nnotes"},
            {{board, {"12", "Bo", "It quotes a board:\n#####\n#@$.#\n#####"}}, {board, {}}, {board, {"Last", {}, {}}}}};
        QCOMPARE(readBoards(writeSokobanText(written)).collection, written);
    }

    void unfinishedBoardSurvivesAnExport() {
        Random random(5);
        constexpr std::string_view kSymbols = "....###SBT*+";
        for (int round = 0; round < 2000; ++round) {
            Collection written;
            for (int count = random.between(1, 3); count > 0; --count) {
                Board board(PuzzleKind::Boxes, random.between(1, 4), random.between(1, 4));
                const std::string_view symbols = kSymbols.substr(0, random.between(1, kSymbols.size()));
                for (const Position at : board.area().positions())
                    board.set(at, *cellOf(board.kind(), random.pick(symbols)));
                if (!puzzleOf(board).lacks(board).empty())
                    written.levels.push_back(
                        {random.percent(30) ? bordered(board) : board, {random.percent(50) ? "Mine" : ""}});
            }
            if (!written.levels.empty())
                QVERIFY2(readBoards(writeSokobanText(written)).collection == written, writeSokobanText(written));
        }
    }

    void addsAWallRingOnlyIfThePlayerCanReachTheEdge() {
        QCOMPARE(problemOf([] { writeSokobanText({.levels = {{boxBoard("SBT" + QString(246, u'.'))}}}); })->code,
                 ProblemCode::SizeOutOfRange);
        QCOMPARE(writeSokobanText({.levels = {{boxBoard("SBT")}}}), "#####\n#@$.#\n#####\n");
        QCOMPARE(writeSokobanText({.levels = {{boxBoard(".###. #SBT# .###.")}}}), " ###\n#@$.#\n ###\n");
        QCOMPARE(problemOf([] { writeSokobanText({.levels = {{marbleBoard("RO")}}}); })->code, ProblemCode::NotBoxes);
    }

    void readsSlcInItsDeclaredEncoding() {
        const Reading read =
            readBoards("<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><Title>Caf\xE9</Title>"
                       "<Description> About </Description><LevelCollection Copyright='Ann'>"
                       "<Level Id='One'><L> ###</L><L>#@$.#</L></Level></LevelCollection></SokobanLevels>");
        QCOMPARE(read.collection, (Collection{{"Café", "Ann", "About"}, {{boxBoard(".###. #SBT#"), {"One", {}, {}}}}}));
        QVERIFY(read.warnings.empty());
        QCOMPARE(problemOf([] { readBoards("<SokobanLevels><Level>"); })->code, ProblemCode::BadXml);
        QCOMPARE(problemOf([] { readBoards("<html></html>"); })->code, ProblemCode::NotSlc);
    }

    void levelOfAnotherGameIsNotSolvedAsSokoban() {
        const QByteArray rows = "  # # # # #\n # @ $   . #\n  # # # # #\n";
        for (const QByteArray& text :
             {QByteArray("Title: Six\nGame: Hexoban\n\n" + rows), QByteArray(rows + "Game: Hexoban\n")})
            QVERIFY2(firstBoardIn(text).contains("a level of Hexoban"), text);
        const Collection mixed =
            readBoards("#####\n#@$.#\n#####\nTitle: A\n\n" + rows + "Title: B\ngame: hexoban\n").collection;
        QVERIFY(!mixed.levels[0].flaw && mixed.levels[1].flaw && mixed.levels[1].details.notes.contains(rows));
        QCOMPARE(mixed.levels[1].board.count(Piece::Player), 0);
    }

    void symbolOfAnotherAlphabetIsNamed() {
        QCOMPARE(firstBoardIn("#####\n#   #\n# B #\n#& .#\n#####\n"), "line 4: unknown symbol '&' in column 2");
        QCOMPARE(firstBoardIn("#####\n#   #\n# X #\n#P o#\n#####\n"), "line 3: unknown symbol 'X' in column 3");
    }

    void noFieldStandsAloneWhereItWouldBeTheNextBoardsTitle() {
        const Board board = boxBoard("##### #SBT# #####");
        const Collection written{{"Set"}, {{board, {"A"}}, {board, {{}, "Me"}}, {board}}};
        const QByteArray text = writeSokobanText(written);
        QCOMPARE(QByteArray(text).replace("#####\n#@$.#\n#####\n", "%"),
                 "Collection: Set\nAuthor:\n\n%Title: A\nAuthor:\n\n%Title:\nAuthor: Me\n\n%");
        QCOMPARE(readBoards(text).collection, written);
    }
};

TILTBOX_TEST(SokobanTest);

} // namespace tiltbox::test

#include "sokoban_test.moc"
