// Files put a board's title before it or after it, and nothing says which. A paragraph that touches only one board
// belongs to that board. For the others the file's ends decide: titles follow their boards if the last board has
// one after it and the first has none before it.
#include "formats/internal/sokoban_captions.h"

#include "formats/internal/sokoban_paths.h"
#include <algorithm>
#include <deque>

namespace tiltbox {
namespace {

constexpr qsizetype kLongestPlainTitle = 80;

QStringView withoutCommentMark(QStringView line) {
    line = line.trimmed();
    while (line.startsWith(u';'))
        line = line.sliced(1).trimmed();
    return line;
}

/// A blank line, or a rule such as "-----".
bool isSpacer(QStringView line) {
    return std::ranges::all_of(
        line, [](QChar at) { return isBlank(at) || at == u'-' || at == u'=' || at == u'*' || at == u';'; });
}

std::optional<QStringView> valueOf(QStringView line, QStringView key) {
    line = withoutCommentMark(line);
    if (!line.startsWith(key, Qt::CaseInsensitive))
        return std::nullopt;
    line = line.sliced(key.size()).trimmed();
    return line.startsWith(u':') ? std::optional(line.sliced(1).trimmed()) : std::nullopt;
}

/// A line that is meant only for someone who reads the file in an editor.
bool isHidden(QStringView line) {
    return line.startsWith(u"::");
}

/// Whether the line could be a board's title. The line above moves is their title, whatever it says.
bool canBeTitle(Lines lines) {
    const QStringView line = lines.text();
    const QStringView text = withoutCommentMark(line);
    const bool touchesBoardAbove = lines.number() == 1;
    do
        lines.advance();
    while (!touchesBoardAbove && !lines.atEnd() && isBlank(lines.text()));
    const bool isField = std::ranges::any_of(
        std::array<QStringView, 11>{u"Game", u"Variant", u"ID", u"Date", u"Date Created", u"Date of Last Change",
                                    u"Note", u"Notes", u"Comment", u"Description", u"Website"},
        [line](QStringView key) { return valueOf(line, key).has_value(); });
    const bool isOfMoves = isSurelyMoves(text) || (isSurelyMoves(lines.text()) && !line.trimmed().startsWith(u';')) ||
                           headsAPath(text, lines.text());
    return text.size() <= kLongestPlainTitle && !isOfMoves && !isField &&
           std::ranges::any_of(text, [](QChar at) { return at.isLetterOrNumber(); });
}

/// What some lines say. A label is a first line that could be a title but is not marked as one.
struct Caption {
    /// In the text above the first board, "Collection:" names the collection wherever it stands.
    explicit Caption(QStringView text, bool isOfCollection = false) {
        bool inComment = false;
        bool isFirst = true;
        for (Lines lines(text); !lines.atEnd(); lines.advance()) {
            if (inComment || (opensComment(lines.text()) && isClosedLater(lines))) {
                const bool isMark = !inComment || closesComment(lines.text());
                inComment = !closesComment(lines.text());
                if (!isMark)
                    details.notes += lines.text().toString() + u'\n';
            } else if (isHidden(lines.text())) {
                continue;
            } else if (const auto name = valueOf(lines.text(), u"Collection"); name && isOfCollection && !isHeader) {
                isHeader = true;
                if (const QString title = std::exchange(details.title, name->toString()); !title.isEmpty())
                    details.notes += title + u'\n';
            } else if (!isSpacer(lines.text())) {
                readLine(lines, isFirst);
            } else if (!details.notes.isEmpty() && !details.notes.endsWith(u"\n\n")) {
                details.notes += u'\n';
            }
            isFirst = isFirst && isSpacer(lines.text());
        }
        while (details.notes.endsWith(u'\n'))
            details.notes.chop(1);
    }

    bool namesBoard() const { return !isHeader && (!details.title.isEmpty() || !label.isEmpty()); }

    Details details;
    QString label;
    bool isHeader = false;

private:
    void readLine(const Lines& lines, bool isFirst) {
        const QStringView line = lines.text();
        if (const auto title = valueOf(line, u"Title"); title && details.title.isEmpty()) {
            details.title = title->toString();
        } else if (const auto author = valueOf(line, u"Author"); author && details.author.isEmpty()) {
            details.author = author->toString();
        } else if (isFirst && !valueOf(line, u"Collection") && canBeTitle(lines)) {
            label = withoutCommentMark(line).toString();
        } else {
            details.notes += withoutCommentMark(line).toString() + u'\n';
        }
    }
};

/// The text between two boards, split before its last paragraph.
struct Gap {
    explicit Gap(QStringView whole) : text(whole), lastParagraph(whole.last(0)) {
        bool afterBlank = true;
        bool inComment = false;
        for (Lines lines(whole); !lines.atEnd(); lines.advance()) {
            const bool blank = !inComment && (isSpacer(lines.text()) || isHidden(lines.text()));
            touchesPrevious |= lines.number() == 1 && !blank;
            touchesNext = !blank;
            if (!blank && afterBlank) {
                lastParagraph = QStringView(lines.text().begin(), whole.end());
                ++paragraphs;
            }
            afterBlank = blank;
            inComment = inComment ? !closesComment(lines.text()) : opensComment(lines.text()) && isClosedLater(lines);
        }
    }

    QStringView text;
    QStringView lastParagraph;
    int paragraphs = 0;
    bool touchesPrevious = false;
    bool touchesNext = false;
};

bool titlesFollow(const std::vector<Gap>& gaps) {
    if (!Caption(gaps.back().text).namesBoard())
        return false;
    const Caption afterFirst(gaps[1].text);
    const bool numbersFirst = afterFirst.label == u"1" || afterFirst.label.endsWith(u" 1");
    const bool marksTitles = !afterFirst.details.title.isEmpty() && !Caption(gaps.back().text).details.title.isEmpty();
    return !Caption(gaps.front().lastParagraph, true).namesBoard() || numbersFirst || marksTitles ||
           (gaps.back().touchesPrevious && gaps[1].touchesPrevious);
}

bool hasMoves(QStringView paragraph) {
    for (Lines lines(paragraph); !lines.atEnd(); lines.advance())
        if (isSurelyMoves(lines.text()))
            return true;
    return false;
}

/// The part of a gap that introduces the board after it.
QStringView leadOf(const Gap& gap, bool isFirst, bool follow) {
    const bool isAlone = gap.paragraphs == 1 && !isFirst;
    // With no blank lines at all, what comes before the next title is still about the board above.
    for (Lines lines(gap.text); isAlone && !follow && gap.touchesPrevious && gap.touchesNext && !lines.atEnd();
         lines.advance())
        if (lines.text().trimmed().startsWith(u';') || valueOf(lines.text(), u"Title"))
            return {lines.text().begin(), gap.text.end()};
    const Caption caption(gap.lastParagraph, isFirst);
    // A header may run straight on into the first board's title.
    for (Lines lines(gap.lastParagraph); caption.isHeader && gap.touchesNext && !lines.atEnd(); lines.advance())
        if (valueOf(lines.text(), u"Title"))
            return {lines.text().begin(), gap.text.end()};
    if (isAlone && gap.touchesPrevious != gap.touchesNext)
        return gap.touchesNext ? gap.lastParagraph : QStringView();
    if (follow && (isAlone || !caption.details.title.isEmpty()))
        return {};
    return caption.namesBoard() || (gap.touchesNext && !isFirst && !hasMoves(gap.lastParagraph)) ? gap.lastParagraph
                                                                                                 : QStringView();
}

void applyCaptions(Details& details, const Caption& lead, const Caption& tail) {
    QString notes;
    for (const QString& title : {lead.details.title, tail.details.title, lead.label, tail.label}) {
        if (details.title.isEmpty())
            details.title = title;
        else
            appendLine(notes, title);
    }
    details.author = lead.details.author.isEmpty() ? tail.details.author : lead.details.author;
    appendLine(notes, tail.details.author == details.author ? QString() : tail.details.author);
    for (const QString& text : {lead.details.notes, tail.details.notes, details.notes})
        appendLine(notes, text);
    details.notes = notes;
}

} // namespace

bool isNamingField(QStringView line) {
    return valueOf(line, u"Title") || valueOf(line, u"Author") || valueOf(line, u"Collection");
}

bool opensComment(QStringView line) {
    return line.trimmed().compare(u"Comment:", Qt::CaseInsensitive) == 0;
}

bool closesComment(QStringView line) {
    line = line.trimmed();
    return line.startsWith(u"Comment-End", Qt::CaseInsensitive) || line.startsWith(u"Comment_End", Qt::CaseInsensitive);
}

bool isClosedLater(Lines lines) {
    for (lines.advance(); !lines.atEnd() && !opensComment(lines.text()); lines.advance())
        if (closesComment(lines.text()))
            return true;
    return false;
}

void assignCaptions(const std::vector<QStringView>& texts, Collection& collection) {
    if (collection.levels.empty())
        return;
    // A path under a heading is of the board above it, whatever the rest of its paragraph turns out to be.
    qsizetype workLeft = kMaxFileBytes;
    std::deque<QString> rests;
    std::vector<Gap> gaps{Gap(texts.front())};
    for (std::size_t index = 1; index < texts.size(); ++index) {
        Level& level = collection.levels[index - 1];
        QString rest = takePaths(texts[index], PathsToTake::Headed, level, workLeft);
        gaps.emplace_back(level.paths.empty() ? texts[index] : QStringView(rests.emplace_back(std::move(rest))));
    }
    const bool follow = titlesFollow(gaps);
    std::vector<QStringView> leads(gaps.size());
    for (std::size_t index = 0; index + 1 < gaps.size(); ++index)
        leads[index] = leadOf(gaps[index], index == 0, follow);
    // Where titles follow and no other board is introduced, the text at the top is the collection's.
    if (follow && gaps.size() > 2 && leads[1].isEmpty())
        leads[0] = {};

    const auto tailOf = [&](std::size_t index) { return gaps[index].text.chopped(leads[index].size()); };
    applyCaptions(collection.details, Caption({}), Caption(tailOf(0), true));
    for (std::size_t index = 0; index < collection.levels.size(); ++index) {
        Level& level = collection.levels[index];
        applyCaptions(level.details, Caption(leads[index]),
                      Caption(takePaths(tailOf(index + 1), PathsToTake::Any, level, workLeft)));
    }
}

} // namespace tiltbox
