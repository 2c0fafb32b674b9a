#include "formats/formats.h"

#include "formats/internal/pasted_text.h"
#include "formats/internal/readers.h"
#include "formats/internal/source_arrays.h"

namespace tiltbox {
namespace {

/// Unwrapping is for what people paste. It is several times slower than reading, and larger files are written by
/// programs.
constexpr qsizetype kLongestWrappedText = 2'000'000;

// A title such as "[13460] Marble Escape" or "<Example 1>" opens with a bracket too, so the bracket is not enough.
bool looksLikeJson(QStringView text) {
    const QStringView rest = text.mid(1).trimmed();
    if (text.startsWith(u'{'))
        return rest.isEmpty() || QStringView(u"\"}").contains(rest.front()) || text.endsWith(u'}');
    return text.startsWith(u'[') && (rest.isEmpty() || QStringView(u"\"[]{").contains(rest.front()));
}

/// Other JSON may still hold boards, as arrays.
bool hasKeysOfADocument(QStringView json) {
    return json.startsWith(u'{') && (json.contains(u"\"tiltbox\"") || json.contains(u"\"tiltbox-problem\"") ||
                                     (json.contains(u"\"puzzle\"") && json.contains(u"\"rows\"")));
}

bool looksLikeXml(QStringView text) {
    return text.startsWith(u"<?") || text.startsWith(u"<!") || text.startsWith(u"<SokobanLevels") ||
           (text.startsWith(u'<') && text.endsWith(u'>') && text.contains(u"</"));
}

/// Why a text has no board. One symbol repeated, with the same at the start of the next line, is a wall in a foreign
/// alphabet.
Problem explainNoBoard(QStringView text) {
    constexpr qsizetype kLongestRow = qsizetype{4} * kMaxSide;
    for (Lines lines(text); !lines.atEnd();) {
        const QStringView line = lines.text().trimmed();
        const int number = lines.number();
        lines.advance();
        const QStringView symbol = line.left(!line.isEmpty() && line.front().isHighSurrogate() ? 2 : 1);
        if (line.size() < 3 || line.size() > kLongestRow || !lines.text().trimmed().startsWith(symbol))
            continue;
        const qsizetype repeats = line.count(symbol);
        const auto blanks = std::ranges::count_if(line, [](QChar at) { return isBlank(at); });
        if (repeats >= 3 && repeats * symbol.size() + blanks == line.size() && symbol.front() >= u' ')
            return makeProblem(ProblemCode::UnknownAlphabet, symbol.toString().toStdString()).onLine(number);
    }
    return makeProblem(ProblemCode::NoBoard);
}

/// Judge text may have spaces between its cells, so rows in other letters, with spaces for floor, seem to differ in
/// length. This finds the real cause in the paragraph of that line, if there is one.
std::optional<Problem> foreignSymbolNear(QStringView text, int lineNumber) {
    constexpr std::string_view kKnown = "#.RBOST@$*+";
    std::optional<Problem> first;
    for (Lines lines(text); !lines.atEnd(); lines.advance()) {
        const QStringView line = lines.text();
        const bool isRow = line.trimmed().startsWith(u'#') && line.trimmed().endsWith(u'#');
        if (!isRow && lines.number() >= lineNumber)
            break;
        const auto* foreign = std::ranges::find_if(
            line, [&](QChar at) { return !isBlank(at) && kKnown.find(at.toLatin1()) == std::string_view::npos; });
        if (!isRow)
            first.reset();
        else if (!first && foreign != line.end())
            first = unknownSymbol(*foreign, foreign - line.begin() + 1, kKnown).onLine(lines.number());
    }
    return first;
}

Collection readAsJudgeText(QStringView text, std::optional<PuzzleKind> likelyPuzzle) {
    try {
        return readJudgeText(text, likelyPuzzle);
    } catch (const ProblemError& error) {
        const Problem& problem = error.problem();
        throw ProblemError(
            problem.code == ProblemCode::RowLength ? foreignSymbolNear(text, problem.line).value_or(problem) : problem);
    }
}

Reading readRows(QStringView text, std::optional<PuzzleKind> likelyPuzzle) {
    Reading reading = isSokobanText(text) ? Reading{readSokobanText(text), Format::Sokoban}
                                          : Reading{readAsJudgeText(text, likelyPuzzle), Format::Judge};
    if (reading.collection.levels.empty())
        throw ProblemError(explainNoBoard(text));
    return reading;
}

/// Lines are counted as in the text that was pasted.
Reading readUnwrapped(const PlainText& plain, std::optional<PuzzleKind> likelyPuzzle) {
    const auto placed = [&plain](const Problem& problem) { return problem.onLine(plain.sourceLineOf(problem.line)); };
    try {
        Reading reading = readRows(plain.text(), likelyPuzzle);
        for (Level& level : reading.collection.levels) {
            level.line = plain.sourceLineOf(level.line);
            if (level.flaw)
                level.flaw = placed(*level.flaw);
        }
        return reading;
    } catch (const ProblemError& error) {
        throw ProblemError(placed(error.problem()));
    }
}

} // namespace

Reading readBoards(const QByteArray& bytes, std::optional<PuzzleKind> likelyPuzzle) {
    if (bytes.size() > kMaxFileBytes)
        throw ProblemError(makeProblem(ProblemCode::FileTooLarge, kMaxFileBytes >> 20));

    QStringDecoder decoder = decoderFor(bytes);
    QString text = decoder(bytes);
    const QStringView content = QStringView(text).trimmed();
    const bool mayBeWrapped = text.size() <= kLongestWrappedText;
    Reading reading;
    if (looksLikeJson(content)) {
        const std::optional<PlainText> arrays =
            mayBeWrapped && !hasKeysOfADocument(content) ? boardsInArrays(text) : std::nullopt;
        const QByteArray json = arrays ? QByteArray() : std::exchange(text, {}).toUtf8();
        reading = arrays ? readUnwrapped(*arrays, likelyPuzzle) : Reading{readDocument(json), Format::Tiltbox};
    } else if (looksLikeXml(content)) {
        text.clear();
        reading = {readSlc(bytes), Format::Slc};
    } else if (const std::optional<PlainText> plain = mayBeWrapped ? unwrapPasted(text) : std::nullopt) {
        text.clear();
        reading = readUnwrapped(*plain, likelyPuzzle);
    } else {
        reading = readRows(text, likelyPuzzle);
    }

    if (reading.collection.levels.empty())
        throw ProblemError(makeProblem(ProblemCode::NoBoard));
    // XML declares its own encoding.
    if (decoder.hasError() && reading.format != Format::Slc)
        reading.warnings.push_back(makeProblem(ProblemCode::NotUtf8));
    return reading;
}

} // namespace tiltbox
