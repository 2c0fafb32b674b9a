#include "judge/internal/problem/problem_file.h"

#include "formats/internal/readers.h"
#include "judge/internal/problem/constraints.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <map>
#include <mutex>

namespace tiltbox {
namespace {

constexpr const char* kProblemFormat = "tiltbox-problem";
constexpr int kProblemVersion = 1;

QStringList problemKeys() {
    return {"format", "version", "name",   "puzzle",  "sides",    "pieces",
            "limit",  "cases",   "output", "seconds", "mebibytes"};
}

/// These two are in the order of their enumerations.
QStringList namesOfCases() {
    return {"one", "count", "zeros"};
}

QStringList namesOfForms() {
    return {"length", "yes-no", "length-and-path", "maze-path"};
}

/// A misspelt key would otherwise leave its default in force, and nobody would know.
void refuseOtherKeys(const QJsonObject& object, const QStringList& known, const QString& prefix = {}) {
    for (const QString& key : object.keys())
        if (!known.contains(key))
            throw ProblemError(makeProblem(ProblemCode::UnknownKey, (prefix + key.left(40).simplified()).toStdString(),
                                           known.join(u", ").toStdString()));
}

template <typename Choice>
Choice choiceIn(const QJsonValue& value, const char* key, const QStringList& names) {
    const qsizetype index = names.indexOf(value.toString());
    if (index < 0)
        throw ProblemError(makeProblem(ProblemCode::ExpectedChoice, key, names.join(u", ").toStdString()));
    return static_cast<Choice>(index);
}

int wholeNumberIn(const QJsonValue& value, const char* key, int most) {
    if (value.toInt() < 1 || value.toInt() > most)
        throw ProblemError(makeProblem(ProblemCode::ExpectedWholeNumber, key, 1, most));
    return value.toInt();
}

PieceRange rangeIn(const QJsonValue& value, const std::string& key, int least, int most) {
    const PieceRange range{value[0].toInt(-1), value[1].toInt(-1)};
    if (value.toArray().size() != 2 || range.least < least || range.most < range.least || range.most > most)
        throw ProblemError(makeProblem(ProblemCode::ExpectedRange, key, least, most));
    return range;
}

std::array<PieceRange, 3> piecesIn(const QJsonValue& value, PuzzleKind puzzle) {
    const std::span<const CountedPiece> countedPieces = factsOf(puzzle).countedPieces;
    if (!value.isObject())
        throw ProblemError(makeProblem(ProblemCode::ExpectedPieces, countedPieces.front().id));
    std::array<PieceRange, 3> ranges;
    QStringList names;
    for (const CountedPiece& counted : countedPieces) {
        if (const QJsonValue range = value[QLatin1String(counted.id)]; !range.isUndefined())
            ranges[names.size()] =
                rangeIn(range, std::string("pieces.") + counted.id, counted.least, kMaxSide * kMaxSide);
        names << counted.id;
    }
    refuseOtherKeys(value.toObject(), names, "pieces.");
    return ranges;
}

/// On one line, for it goes into labels, comments and YAML.
std::string nameIn(const QJsonValue& value) {
    if (!value.isString())
        throw ProblemError(makeProblem(ProblemCode::ExpectedText, "name"));
    QString name = value.toString();
    std::ranges::replace_if(
        name, [](QChar character) { return !character.isPrint() && !character.isSurrogate(); }, u' ');
    return name.simplified().toStdString();
}

/// Keeps one copy of each different judge until the program ends, so that references to it stay valid.
const Judge& internJudge(Judge judge, const std::string& name) {
    struct Kept {
        std::string name;
        Judge judge;
    };
    static std::mutex mutex;
    static std::map<QByteArray, Kept> keptByText;
    judge.name = name.c_str();
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = keptByText.try_emplace(writeProblem(judge), Kept{name, judge});
    Kept& kept = entry->second;
    if (isNew)
        kept.judge.id = kept.judge.name = kept.name.c_str();
    return kept.judge;
}

} // namespace

const Judge& judgeOfProblem(const QJsonObject& problem) {
    if (problem[u"format"] != QLatin1String(kProblemFormat))
        throw ProblemError(makeProblem(ProblemCode::NotAProblemFile));
    checkedVersion(problem, kProblemVersion);
    refuseOtherKeys(problem, problemKeys());
    Judge judge = usualJudge(puzzleNamed(problem[u"puzzle"].toString()));
    // Version 1 gives both puzzles the same time, whatever their usual judges allow.
    judge.seconds = Judge().seconds;
    QJsonObject whole = problemObjectOf(judge);
    for (const QString& key : problem.keys())
        whole[key] = problem[key];
    const auto valueOf = [&whole](const char* key) { return whole.value(QLatin1String(key)); };

    const PieceRange sides = rangeIn(valueOf("sides"), "sides", 1, kMaxSide);
    judge.minSide = sides.least;
    judge.maxSide = sides.most;
    judge.pieces = piecesIn(valueOf("pieces"), judge.puzzle);
    judge.depthLimit = valueOf("limit").isNull() ? Limits().depth : wholeNumberIn(valueOf("limit"), "limit", kMaxLimit);
    judge.cases = choiceIn<Cases>(valueOf("cases"), "cases", namesOfCases());
    judge.form = choiceIn<AnswerForm>(valueOf("output"), "output", namesOfForms());
    judge.seconds = valueOf("seconds").toDouble();
    if (judge.seconds < kMinSeconds || judge.seconds > kMaxSeconds)
        throw ProblemError(makeProblem(ProblemCode::ExpectedSeconds, QByteArray::number(kMinSeconds).toStdString(),
                                       static_cast<int>(kMaxSeconds)));
    judge.mebibytes = wholeNumberIn(valueOf("mebibytes"), "mebibytes", kMaxMebibytes);
    if (!hasRoom(judge, judge.maxSide, judge.maxSide))
        throw ProblemError(makeProblem(ProblemCode::NoRoomForPieces, fewestPiecesOf(judge).size()));
    const std::string name = nameIn(valueOf("name"));
    return internJudge(judge, name.empty() ? judge.name : name);
}

const Judge& readProblem(QByteArrayView bytes) {
    QStringDecoder decoder = decoderFor(bytes);
    const QByteArray json = QString(decoder(bytes)).toUtf8();
    if (!json.trimmed().startsWith('{') && !json.contains(kProblemFormat))
        throw ProblemError(makeProblem(ProblemCode::NotAProblemFile));
    const QJsonObject root = readJsonObject(json);
    if (decoder.hasError())
        throw ProblemError(makeProblem(ProblemCode::ProblemNotUtf8));
    return judgeOfProblem(root[u"format"] == QLatin1String("tiltbox") ? readDocument(json).details.problem : root);
}

QJsonObject problemObjectOf(const Judge& judge) {
    QJsonObject pieces;
    for (const CountedPiece& counted : factsOf(judge.puzzle).countedPieces) {
        const PieceRange range = judge.pieces[pieces.size()];
        pieces[QLatin1String(counted.id)] = QJsonArray{range.least, range.most};
    }
    return {{"format", kProblemFormat},
            {"version", kProblemVersion},
            {"name", judge.name},
            {"puzzle", puzzleOf(judge.puzzle).id()},
            {"sides", QJsonArray{judge.minSide, judge.maxSide}},
            {"pieces", pieces},
            {"limit", judge.hasLimit() ? QJsonValue(judge.depthLimit) : QJsonValue()},
            {"cases", namesOfCases().at(static_cast<int>(judge.casesOfInput()))},
            {"output", namesOfForms().at(static_cast<int>(judge.form))},
            {"seconds", judge.seconds},
            {"mebibytes", judge.mebibytes}};
}

QByteArray writeProblem(const Judge& judge) {
    return QJsonDocument(problemObjectOf(judge)).toJson();
}

} // namespace tiltbox
