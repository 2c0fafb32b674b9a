#include "formats/files.h"
#include "fuzz/properties.h"
#include "support/boards.h"

#include <QDir>
#include <QJsonDocument>

namespace tiltbox::test {

class DocumentFormatTest : public QObject {
    Q_OBJECT

    static QByteArray formatOne() { return readFile(TILTBOX_SOURCE_FOLDER "/tests/fuzz/readers/format-1.tiltbox"); }
    static Problem refusalOf(const QByteArray& bytes) {
        return problemOf([&] { readBoards(bytes); }).value_or(Problem{ProblemCode::Stopped});
    }

private slots:
    void opensFormatOneWhole() {
        const Collection expected{{"Kept for ever", "Tiltbox", "Every release must open this file whole."},
                                  {{marbleBoard("##### #RBO# #####"), {"구슬 <i>", "A", "One\nTwo"}},
                                   {boxBoard("+B* .#.")},
                                   {boxBoard("B"), {"Unfinished", {}, {}}}}};
        QCOMPARE(readBoards(formatOne()).collection, expected);
        QCOMPARE(readBoards(writeDocument(expected)).collection, expected);
    }

    void keepsKeysThatItDoesNotKnow() {
        const QByteArray text = R"({"format": "tiltbox", "version": 1, "course": {"week": 3, "tags": ["bfs", null]},
            "boards": [{"puzzle": "boxes", "rows": ["SBT"], "title": "One", "id": 9007199254740993}]})";
        QCOMPARE(QJsonDocument::fromJson(writeDocument(readBoards(text).collection)), QJsonDocument::fromJson(text));
    }

    void refusesEveryTruncation() {
        const QByteArray whole = formatOne().trimmed();
        for (qsizetype length = 1; length < whole.size(); ++length)
            QCOMPARE(refusalOf(whole.left(length)).code, ProblemCode::BadJson);
    }

    void namesWhatIsMistyped() {
        const auto with = [](const char* from, const char* to) {
            return describe(refusalOf(formatOne().replace(from, to)));
        };
        QCOMPARE(with("\"version\": 1", "\"version\": 7"),
                 "format version 7 needs a later Tiltbox; this one reads up to version 3");
        QVERIFY(with("\"version\": 1", "\"version\": \"1\"").contains("\"version\""));
        QVERIFY(with("\"tiltbox\"", "\"other\"").startsWith("not a Tiltbox document"));
        QCOMPARE(with("\"boards\"", "\"bords\""), "expected a list in \"boards\"");
        QCOMPARE(with("\"Unfinished\"", "3"), "board 3: expected text in \"title\"");
        QCOMPARE(with("\".#.\"", "\".#\""), "board 2: row 2: this row's length is 2; expected 3");
        QVERIFY(with("\"marbles\"", "\"marble\"").startsWith("board 1: expected \"marbles\" or \"boxes\""));
        QVERIFY(with("[\"B\"]", "[]").startsWith("board 3: a size of 0 × 0"));
        QVERIFY(with("\"Tiltbox\",", "\"Tiltbox\"").startsWith("line 6: the JSON is broken"));
    }

    void refusesInputPastEachLimit() {
        using enum ProblemCode;
        QCOMPARE(refusalOf(QByteArray(kMaxFileBytes + 1, '\n')).code, FileTooLarge);
        QCOMPARE(refusalOf(QByteArray("1 3\nSBT\n").repeated(kMaxBoards + 1)).code, TooManyBoards);
        QCOMPARE(refusalOf("{\"boards\":[" + QByteArray("{},").repeated(kMaxBoards + 1)).code, TooManyBoards);
        QCOMPARE(refusalOf("{\"boards\":[" + QByteArray("0,").repeated(4'000'001)).code, TooManyValues);
        QCOMPARE(refusalOf("#@$.#\n\n#@$." + QByteArray(2'000'000, '#')).code, SizeOutOfRange);
        QCOMPARE(refusalOf(QByteArray("#@$.#\n\n").repeated(kMaxBoards + 1)).code, TooManyBoards);
        QCOMPARE(refusalOf(QByteArray(5000, '[')).code, NestedTooDeep);
        QCOMPARE(refusalOf("<SokobanLevels>" + QByteArray("<a>").repeated(5000)).code, NestedTooDeep);
        QCOMPARE(refusalOf(QByteArray(99, '(') + "#@$.#" + QByteArray(99, ')')).code, NestedTooDeep);
        QCOMPARE(refusalOf("99999999999999999999#|#@$.#").code, BadRunLength);
        QCOMPARE(refusalOf(QByteArray("249(250#|)#@$.#\n\n").repeated(1200)).code, TooManyCells);
    }

    void savesAsManyOfTheLargestMazesAsItOpens() {
        const Collection most{.levels = std::vector(kMaxBoards, Level{crowdedBoard()})};
        const QByteArray saved = writeDocument(most);
        QVERIFY(readBoards(saved).collection == most);
        const Collection wordy{.levels = std::vector(65, Level{boxBoard("SBT"), {.notes = QString(1 << 20, u'x')}})};
        QCOMPARE(problemOf([&] { writeDocument(wordy); })->code, ProblemCode::DocumentTooLarge);
    }

    void inputsThatTheFuzzersKeepStillHold() {
        for (const auto& [folder, holds] : {std::pair{"readers", &fuzz::readersHold}, {"paths", &fuzz::pathsHold}}) {
            const QFileInfoList files =
                QDir(QString(TILTBOX_SOURCE_FOLDER "/tests/fuzz/") + folder).entryInfoList(QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const QFileInfo& file : files)
                QVERIFY2(holds(readFile(file.filePath())), qPrintable(file.fileName()));
        }
    }

    void samplesAndWrongSolutionsNeedVersionThreeAndSpareOlderKeys() {
        Collection collection = readBoards(R"({"format": "tiltbox", "version": 2, "wrongSolutions": ["theirs"],
            "boards": [{"puzzle": "boxes", "rows": ["SBT"], "sample": true}]})")
                                    .collection;
        QVERIFY(collection.details.wrongSolutions.isEmpty() && !collection.levels[0].details.isSample);
        QVERIFY(writeDocument(collection).contains(R"("version": 1)"));
        collection.details.wrongSolutions = QStringList{"wrong/a.py"};
        collection.levels[0].details.isSample = true;
        const QByteArray json = writeDocument(collection);
        QVERIFY(json.contains(R"("version": 3)") && json.contains("wrongSolutionsOfVersion2") &&
                json.contains("sampleOfVersion2"));
        const Collection read = readBoards(json).collection;
        QVERIFY(read.details.wrongSolutions == collection.details.wrongSolutions && read.levels[0].details.isSample);
    }

    void answersAndScenesNeedVersionThreeAndSpareOlderKeys() {
        Collection collection = readBoards(R"({"format": "tiltbox", "version": 2,
            "boards": [{"puzzle": "boxes", "rows": ["SBT"], "answer": "theirs", "scene": {"act": 1}}]})")
                                    .collection;
        Details& details = collection.levels[0].details;
        QVERIFY(details.answer.isEmpty() && details.scene.isEmpty());
        details.answer = "Mine";
        details.scene = {{"tab", "search"}};
        const QByteArray json = writeDocument(collection);
        QVERIFY(json.contains(R"("version": 3)") && json.contains("answerOfVersion2") &&
                json.contains("sceneOfVersion2"));
        const Details read = readBoards(json).collection.levels[0].details;
        QVERIFY(read.answer == details.answer && read.scene == details.scene);
    }
};

TILTBOX_TEST(DocumentFormatTest);

} // namespace tiltbox::test

#include "document_format_test.moc"
