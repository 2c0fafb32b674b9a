// The app's own `.tiltbox` documents.
#include "formats/internal/readers.h"
#include "puzzle/puzzle.h"

#include "formats/path_text.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tiltbox {
namespace {

// A document is written in the earliest version that has all its keys, so that older programs can open it.
constexpr int kVersionOfPaths = 2;
constexpr int kVersionOfSamples = 3;
constexpr int kVersionOfLectures = 3;
constexpr int kVersion = 3;
// Enough for the most boards at the largest size of any judge, and few enough to parse in 512 MiB.
constexpr int kMaxValues = 4'000'000;

/// The parser builds the whole tree before it can be asked anything, so the limits are checked first.
void checkJsonLimits(const QByteArray& json) {
    Quota quota;
    int depth = 0;
    int values = 0;
    int line = 1;
    bool inText = false;
    for (qsizetype index = 0; index < json.size(); ++index) {
        const char character = json[index];
        line += character == '\n' ? 1 : 0;
        if (character == '"') {
            inText = !inText;
        } else if (inText) {
            index += character == '\\' ? 1 : 0;
        } else if (character == '{' || character == '[') {
            if (++depth > kMaxNesting)
                throw ProblemError(makeProblem(ProblemCode::NestedTooDeep, kMaxNesting).onLine(line));
            if (character == '{' && depth == 3)
                quota.addBoard(line);
            values += 4;
        } else if (character == '}' || character == ']') {
            --depth;
        } else if (character == ',' && ++values > kMaxValues) {
            throw ProblemError(makeProblem(ProblemCode::TooManyValues, kMaxValues).onLine(line));
        }
    }
}

bool canBeOpened(const QByteArray& json) {
    try {
        checkJsonLimits(json);
        return json.size() <= kMaxFileBytes;
    } catch (const ProblemError&) {
        return false;
    }
}

QString optionalText(const QJsonObject& object, const char* key) {
    const QJsonValue value = object[QLatin1String(key)];
    if (!value.isString() && !value.isUndefined() && !value.isNull())
        throw ProblemError(makeProblem(ProblemCode::ExpectedText, key));
    return value.toString();
}

QJsonArray requiredList(const QJsonObject& object, const char* key) {
    const QJsonValue value = object[QLatin1String(key)];
    if (!value.isArray())
        throw ProblemError(makeProblem(ProblemCode::ExpectedList, key));
    return value.toArray();
}

QJsonObject without(const QJsonObject& object, std::initializer_list<QStringView> keys) {
    QJsonObject others;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        if (std::ranges::count(keys, entry.key()) == 0)
            others.insert(entry.key(), entry.value());
    return others;
}

/// `ownKeys` are those that the caller reads.
Details detailsOf(const QJsonObject& object, std::initializer_list<QStringView> ownKeys) {
    return {optionalText(object, "title"), optionalText(object, "author"), optionalText(object, "notes"),
            without(without(object, ownKeys), {u"title", u"author", u"notes"})};
}

QJsonObject objectOf(const Details& details) {
    QJsonObject object = details.otherKeys;
    for (const auto& [key, text] :
         {std::pair{"title", details.title}, {"author", details.author}, {"notes", details.notes}})
        if (!text.isEmpty())
            object[QLatin1String(key)] = text;
    return object;
}

Board boardOfRows(PuzzleKind kind, const QJsonArray& rows) {
    if (!std::ranges::all_of(rows, [](const auto& row) { return row.isString(); }))
        throw ProblemError(makeProblem(ProblemCode::ExpectedText, "rows"));
    const qsizetype columns = rows.first().toString().size();
    if (!Board::isValidSize(static_cast<int>(rows.size()), static_cast<int>(columns)))
        throw ProblemError(sizeOutOfRange(rows.size(), columns));
    Board board(kind, static_cast<int>(rows.size()), static_cast<int>(columns));
    for (int row = 0; row < board.rows(); ++row) {
        const QString symbols = rows[row].toString();
        const auto failAt = [row](Problem problem, int column) {
            problem.cell = {row, column};
            return ProblemError(std::move(problem));
        };
        if (symbols.size() != columns)
            throw failAt(makeProblem(ProblemCode::RowLength, symbols.size(), columns), 0);
        for (int column = 0; column < columns; ++column) {
            const std::optional<Cell> cell = cellOf(kind, symbols[column].toLatin1());
            if (!cell)
                throw failAt(unknownSymbol(symbols[column], column + 1, symbolsOf(kind)), column);
            board.set({row, column}, *cell);
        }
    }
    return board;
}

std::vector<KeptPath> pathsIn(const QJsonObject& board, PuzzleKind kind, qsizetype& movesSoFar) {
    std::vector<KeptPath> paths;
    for (const auto& value : requiredList(board, "paths")) {
        const QJsonObject object = value.toObject();
        if (!object[u"moves"].isString())
            throw ProblemError(makeProblem(ProblemCode::ExpectedText, "moves"));
        paths.push_back({optionalText(object, "title"), readPath(kind, object[u"moves"].toString()),
                         without(object, {u"title", u"moves"})});
        // Run lengths let a small file ask for a great deal.
        movesSoFar += std::ssize(paths.back().moves);
        if (movesSoFar > kMaxFileBytes)
            throw ProblemError(makeProblem(ProblemCode::PathTooLong, kMaxFileBytes));
    }
    return paths;
}

Level levelOf(const QJsonObject& object, qint64 version, qsizetype& movesSoFar) {
    const PuzzleKind kind = puzzleNamed(object[u"puzzle"].toString());
    Level level{boardOfRows(kind, requiredList(object, "rows")), detailsOf(object, {u"puzzle", u"rows"})};
    if (version >= kVersionOfPaths && object.contains(u"paths")) {
        level.paths = pathsIn(object, kind, movesSoFar);
        level.details.otherKeys.remove(u"paths");
    }
    if (version >= kVersionOfSamples && object[u"sample"].isBool())
        level.details.isSample = level.details.otherKeys.take(u"sample").toBool();
    if (version >= kVersionOfLectures && object[u"answer"].isString())
        level.details.answer = level.details.otherKeys.take(u"answer").toString();
    if (version >= kVersionOfLectures && object[u"scene"].isObject())
        level.details.scene = level.details.otherKeys.take(u"scene").toObject();
    return level;
}

/// Before version `since` the key was free for anybody's use, so what it holds is kept under another.
void freeTheKey(QJsonObject& object, const QString& key, int since, int version) {
    if (version >= since && object.contains(key))
        object.insert(key + "OfVersion" + QString::number(since - 1), object.take(key));
}

int versionFor(const Collection& collection) {
    const auto anyLevel = [&collection](auto holds) { return std::ranges::any_of(collection.levels, holds); };
    if (anyLevel([](const Level& level) { return !level.details.answer.isEmpty() || !level.details.scene.isEmpty(); }))
        return kVersionOfLectures;
    if (!collection.details.wrongSolutions.isEmpty() ||
        anyLevel([](const Level& level) { return level.details.isSample; }))
        return kVersionOfSamples;
    if (!collection.details.problem.isEmpty() || anyLevel([](const Level& level) { return !level.paths.empty(); }))
        return kVersionOfPaths;
    return 1;
}

QJsonObject objectOf(const Level& level, int version) {
    const Puzzle& puzzle = puzzleOf(level.board);
    QJsonObject object = objectOf(level.details);
    object[u"puzzle"] = QLatin1String(puzzle.id());
    QJsonArray rows;
    for (const std::string& row : level.board.toRows())
        rows.append(QString::fromStdString(row));
    object[u"rows"] = rows;

    freeTheKey(object, "sample", kVersionOfSamples, version);
    if (level.details.isSample)
        object[u"sample"] = true;
    freeTheKey(object, "answer", kVersionOfLectures, version);
    if (!level.details.answer.isEmpty())
        object[u"answer"] = level.details.answer;
    freeTheKey(object, "scene", kVersionOfLectures, version);
    if (!level.details.scene.isEmpty())
        object[u"scene"] = level.details.scene;
    freeTheKey(object, "paths", kVersionOfPaths, version);
    QJsonArray paths;
    for (const auto& [title, moves, otherKeys] : level.paths) {
        if (std::ssize(moves) > kMaxPathLength)
            throw ProblemError(makeProblem(ProblemCode::PathTooLong, kMaxPathLength));
        QJsonObject path = objectOf(Details{.title = title, .otherKeys = otherKeys});
        path[u"moves"] = QString::fromStdString(puzzle.lettersOf(moves));
        paths.append(path);
    }
    if (!paths.isEmpty())
        object[u"paths"] = paths;
    return object;
}

} // namespace

QJsonObject readJsonObject(const QByteArray& json) {
    checkJsonLimits(json);
    QJsonParseError error;
    QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const auto line = static_cast<int>(json.left(error.offset).count('\n')) + 1;
        throw ProblemError(makeProblem(ProblemCode::BadJson, error.errorString().toStdString()).onLine(line));
    }
    return root;
}

qint64 checkedVersion(const QJsonObject& root, int latest) {
    const qint64 version = root[u"version"].toInteger();
    if (version < 1)
        throw ProblemError(makeProblem(ProblemCode::ExpectedVersion));
    if (version > latest)
        throw ProblemError(makeProblem(ProblemCode::LaterVersion, version, latest));
    return version;
}

PuzzleKind puzzleNamed(const QString& name) {
    for (const Puzzle* puzzle : allPuzzles())
        if (name == QLatin1String(puzzle->id()))
            return puzzle->kind();
    throw ProblemError(makeProblem(ProblemCode::ExpectedPuzzleName));
}

Collection readDocument(const QByteArray& json) {
    const QJsonObject root = readJsonObject(json);
    if (root[u"format"] != QLatin1String("tiltbox"))
        throw ProblemError(makeProblem(root[u"format"] == QLatin1String("tiltbox-problem")
                                           ? ProblemCode::IsAProblemFile
                                           : ProblemCode::NotADocument));
    const qint64 version = checkedVersion(root, kVersion);

    qsizetype movesSoFar = 0;
    Collection collection{detailsOf(root, {u"format", u"version", u"boards"})};
    if (version >= kVersionOfPaths && root[u"problem"].isObject())
        collection.details.problem = collection.details.otherKeys.take(u"problem").toObject();
    if (version >= kVersionOfSamples && root[u"wrongSolutions"].isArray())
        collection.details.wrongSolutions =
            collection.details.otherKeys.take(u"wrongSolutions").toVariant().toStringList();
    for (const auto& value : requiredList(root, "boards")) {
        try {
            collection.levels.push_back(levelOf(value.toObject(), version, movesSoFar));
        } catch (const ProblemError& failure) {
            throw ProblemError(failure.problem().onBoard(static_cast<int>(collection.levels.size()) + 1));
        }
    }
    return collection;
}

QByteArray writeDocument(const Collection& collection) {
    const QJsonObject& problem = collection.details.problem;
    const int version = versionFor(collection);
    QJsonArray boards;
    for (const Level& level : collection.levels)
        boards.append(objectOf(level, version));
    QJsonObject root = objectOf(collection.details);
    root[u"format"] = QLatin1String("tiltbox");
    root[u"version"] = version;
    root[u"boards"] = boards;
    freeTheKey(root, "wrongSolutions", kVersionOfSamples, version);
    if (!collection.details.wrongSolutions.isEmpty())
        root[u"wrongSolutions"] = QJsonArray::fromStringList(collection.details.wrongSolutions);
    freeTheKey(root, "problem", kVersionOfPaths, version);
    if (!problem.isEmpty())
        root[u"problem"] = problem;

    // Indenting, which is for people who read the file, can double its size.
    QByteArray json = QJsonDocument(root).toJson();
    if (json.size() > kMaxFileBytes) {
        json.clear();
        json = QJsonDocument(root).toJson(QJsonDocument::Compact);
    }
    if (!canBeOpened(json))
        throw ProblemError(makeProblem(ProblemCode::DocumentTooLarge, kMaxFileBytes >> 20, kMaxValues, kMaxBoards));
    return json;
}

} // namespace tiltbox
