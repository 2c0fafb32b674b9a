// Finds the boards in Sokoban text. The text between them goes to `sokoban_captions`.
#include "board/internal/players.h"
#include "formats/internal/row_guessing.h"
#include "formats/internal/sokoban_captions.h"
#include "formats/internal/sokoban_rows.h"

#include <QRegularExpression>
#include <algorithm>

namespace tiltbox {
namespace {

/// Whether `p P b B` in this line are pieces and not part of a word. A row that has them starts and ends with a wall or
/// with a box on a target.
bool mayHavePieceLetters(QStringView line) {
    const auto isPadding = [](QChar at) { return isBlank(at) || at.isDigit() || QStringView(u"-_|()").contains(at); };
    while (!line.isEmpty() && isPadding(line.front()))
        line = line.sliced(1);
    while (!line.isEmpty() && isPadding(line.back()))
        line.chop(1);
    const QStringView ends = u"#*B";
    const auto isOtherLetter = [](QChar at) { return at.isLetter() && !QStringView(u"pPbB").contains(at); };
    return line.size() > 2 && ends.contains(line.front()) && ends.contains(line.back()) && line.contains(u'#') &&
           std::ranges::none_of(line, isOtherLetter);
}

/// Which kinds of character a line has.
struct RowTraits {
    explicit RowTraits(QStringView line) {
        line = withoutTrailingComment(line).trimmed();
        const bool hasLetters = mayHavePieceLetters(line);
        for (const QChar character : line) {
            letterPlayer |= hasLetters && (character == u'p' || character == u'P');
            judgePiece |= character == u'R' || character == u'O' || character == u'S' || character == u'T';
            switch (character.unicode()) {
            case u'#': wall = true; break;
            case u'@': player = plainPiece = true; break;
            case u'$': box = plainPiece = true; break;
            case u'+': player = sharedPiece = true; break;
            case u'*': box = sharedPiece = true; break;
            case u'.': target = true; break;
            case u'p':
            case u'P':
            case u'b':
            case u'B':
                (character.toLower() == u'p' ? player : box) |= hasLetters;
                others += hasLetters ? 0 : 1;
                break;
            case u'-':
            case u'_':
            case u'|':
            case u'(':
            case u')': break;
            default:
                if (isBlank(character))
                    continue;
                others += character.isDigit() ? 0 : 1;
            }
            first = length++ == 0 ? character : first;
            last = character;
        }
        const auto isNumber = [](QStringView text) {
            return !text.isEmpty() && std::ranges::all_of(text, [](QChar at) { return at.isDigit(); });
        };
        isLabel = (last == u'.' && isNumber(line.chopped(1))) ||
                  (first == u'(' && last == u')' && isNumber(line.sliced(1).chopped(1)));
        isRule = !wall && length >= 3 && line.count(first) == line.size();
    }

    /// Labels such as "1." and "(2)" would be valid run lengths.
    bool isRow() const { return length > 0 && others == 0 && !last.isDigit() && !isLabel; }
    bool isRowWithPieces() const { return isRow() && !isRule && (player || box || target); }
    bool isMistypedRow() const {
        return others > 0 && 2 * others < length && QStringView(u"#_-").contains(first) &&
               (last == u'#' || (others <= 2 && length > 4 && wall && (player || box)));
    }

    bool wall = false;
    bool player = false;
    bool box = false;
    bool target = false;
    bool isLabel = false;
    bool isRule = false;
    bool plainPiece = false;
    bool sharedPiece = false;
    bool letterPlayer = false;
    /// A letter that only judge text has.
    bool judgePiece = false;
    qsizetype others = 0;
    qsizetype length = 0;
    QChar first;
    QChar last;
};

/// A run of lines that look like rows.
struct Block {
    int lineCount = 0;
    bool isBoard = false;
    /// It has a piece that judge text does not have.
    bool isSokoban = false;
    bool hasSharedPiece = false;
    bool isRagged = false;
    /// Every row is closed by '|', as unfinished boards are written.
    bool isSpelledOut = true;
};

/// A level that is merely too large is flagged. One this far out is no level, and would take seconds to flag.
void refuseAbsurdSize(const Lines& lines, int rowCount) {
    constexpr qsizetype kAbsurdRows = 10'000;
    constexpr qsizetype kAbsurdLength = 1'000'000;
    const QStringView line = lines.text();
    if (rowCount > kAbsurdRows || (line.size() > kAbsurdLength && RowTraits(line.first(kMaxSide)).others == 0))
        throw ProblemError(sizeOutOfRange(rowCount, line.size()).onLine(lines.number()));
}

bool isSpelledOutRow(QStringView line) {
    line = line.trimmed();
    return line.size() > 1 && line.endsWith(u'|') &&
           std::ranges::all_of(line.chopped(1), [](QChar at) { return QStringView(u"#@$.*+-").contains(at); });
}

Block blockAt(Lines lines) {
    Block block;
    bool wall = false;
    bool player = false;
    bool box = false;
    bool packed = false;
    bool previousHasPieces = false;
    bool isOpenBelow = false;
    bool likelyPiece = false;
    bool judgePiece = false;
    const qsizetype firstWidth = lines.text().trimmed().size();
    for (int count = 1; !lines.atEnd(); lines.advance(), ++count) {
        refuseAbsurdSize(lines, count);
        const RowTraits row(lines.text());
        // Between the walls of a board that is still open, a line is a row however foreign its symbols.
        if (!row.isRow() && !row.isMistypedRow() && !(isOpenBelow && row.first == u'#' && row.last == u'#'))
            break;
        // A rule such as "-----" or "***" is a row only where the board is open towards it, or not yet complete.
        if (row.isRule && !previousHasPieces && (count == 1 || player)) {
            Lines next = lines;
            next.advance();
            if (!RowTraits(next.text()).isRowWithPieces())
                break;
        }
        previousHasPieces = row.isRowWithPieces();
        isOpenBelow = row.wall && (!player || !row.isRow() || previousHasPieces ||
                                   lines.text().trimmed().count(u'#') < lines.text().trimmed().size());
        likelyPiece |= row.plainPiece || row.letterPlayer;
        judgePiece |= row.judgePiece;
        block.lineCount = count;
        block.isSpelledOut &= isSpelledOutRow(lines.text());
        if (!row.isRow())
            continue;
        wall |= row.wall;
        player |= row.player;
        box |= row.box;
        packed |= lines.text().contains(u'|');
        block.isSokoban |= row.plainPiece;
        block.hasSharedPiece |= row.sharedPiece;
        block.isRagged |= lines.text().trimmed().size() != firstWidth || row.length != firstWidth;
    }
    block.isSokoban |= likelyPiece && !judgePiece;
    block.isSpelledOut &= block.lineCount > 0;
    block.isBoard = (wall && (block.lineCount > 1 || packed)) || (player && box) || block.isSpelledOut;
    return block;
}

void skipLines(Lines& lines, int count) {
    for (; count > 0; --count)
        lines.advance();
}

bool hasJudgeMarks(QStringView line) {
    const QStringView text = line.trimmed();
    const auto isIn = [](QStringView set) { return [set](QChar at) { return isBlank(at) || set.contains(at); }; };
    const bool isHeader = std::ranges::all_of(text, isIn(u"0123456789")) && std::ranges::any_of(text, isIn(u""));
    const bool isRow = std::ranges::all_of(text, isIn(u"#.*+SBTROsbtro")) &&
                       std::ranges::any_of(text, [](QChar at) { return at.isLetter(); }) && text.contains(u'#');
    return isHeader || isRow;
}

/// The relative of Sokoban that a "Game:" or "Variant:" line names. It is empty for Sokoban itself.
std::optional<QString> gameNamedIn(const QString& notes) {
    static const QRegularExpression field(R"(^(?:game|variant)\s*:\s*(?:sokoban|((?:hexo|trio|octo|multi)ban))\b)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = field.match(notes);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

/// Such levels are written in Sokoban's symbols, and would be solved by the wrong rules.
void flagOtherGames(Collection& collection, const std::vector<QStringView>& gaps) {
    const QString gameOfAll = gameNamedIn(collection.details.notes).value_or(QString());
    for (std::size_t index = 0; index < collection.levels.size(); ++index) {
        Level& level = collection.levels[index];
        const QString game = gameNamedIn(level.details.notes).value_or(gameOfAll);
        if (game.isEmpty())
            continue;
        if (!level.flaw)
            appendLine(level.details.notes,
                       QStringView(gaps[index].end(), gaps[index + 1].begin()).toString().remove(u'\r'));
        level.flaw = makeProblem(ProblemCode::OtherGame, game.toStdString()).onLine(level.line);
        removePlayers(level.board);
    }
}

/// Paragraphs with a player's row are boards, so counting them refuses too many before the slow work on any begins.
void refuseTooManyBoards(QStringView text) {
    Quota quota;
    bool isCounted = false;
    for (Lines lines(text); !lines.atEnd() && !opensComment(lines.text()); lines.advance()) {
        if (lines.text().isEmpty()) {
            isCounted = false;
        } else if (!isCounted && lines.text().size() <= kMaxSide && lines.text().contains(u'@')) {
            const RowTraits row(lines.text());
            isCounted = row.isRow() && row.wall;
            if (isCounted)
                quota.addBoard(lines.number());
        }
    }
}

} // namespace

bool isSokobanText(QStringView text) {
    if (!containsAnyOf(text, u"@$*+|pP"))
        return false;
    bool isLikely = false;
    bool inComment = false;
    bool judgeMarks = false;
    for (Lines lines(text); !lines.atEnd();) {
        const Block block = blockAt(lines);
        if (block.isBoard && block.isSokoban)
            return true;
        isLikely |= block.isSpelledOut || (block.isBoard && block.hasSharedPiece && block.isRagged);
        for (int count = std::max(1, block.lineCount); count > 0; --count, lines.advance()) {
            inComment = inComment ? !closesComment(lines.text()) : opensComment(lines.text()) && isClosedLater(lines);
            judgeMarks = judgeMarks || (!inComment && hasJudgeMarks(lines.text()));
        }
    }
    return isLikely && !judgeMarks;
}

Collection readSokobanText(QStringView text) {
    refuseTooManyBoards(text);
    Collection collection;
    Quota quota;
    std::vector<QStringView> gaps;
    const QChar* gapStart = text.begin();
    bool inComment = false;
    for (Lines lines(text); !lines.atEnd();) {
        // A comment is skipped whole, for it may quote a board; one that is never closed is just a line.
        if (inComment || opensComment(lines.text())) {
            inComment = inComment ? !closesComment(lines.text()) : isClosedLater(lines);
            lines.advance();
            continue;
        }
        const Block block = blockAt(lines);
        if (!block.isBoard) {
            skipLines(lines, std::max(1, block.lineCount));
            continue;
        }
        gaps.emplace_back(gapStart, lines.text().begin());
        SokobanRows rows(quota, lines.number());
        for (int count = 0; count < block.lineCount; ++count, lines.advance())
            rows.add(lines.text(), lines.number());
        collection.levels.push_back(rows.finish());
        gapStart = lines.text().begin();
    }
    gaps.emplace_back(gapStart, text.end());
    requireOneSoundLevel(collection);
    assignCaptions(gaps, collection);
    flagOtherGames(collection, gaps);
    requireOneSoundLevel(collection);
    return collection;
}

} // namespace tiltbox
