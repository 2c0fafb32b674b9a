#include "gui/base/words.h"

#include "judge/internal/problem/judge_names.h"
#include "judge/internal/problem/problem_file.h"
#include "messages/messages.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace tiltbox::gui {

QString directionName(Direction direction) {
    return std::array{Text::tr("Up"), Text::tr("Down"), Text::tr("Left"), Text::tr("Right")}[indexOf(direction)];
}

QString judgeId(const Judge& judge) {
    return isOwn(judge) ? u'“' + judgeName(judge) + u'”' : shortNameOf(judge);
}

QChar directionArrow(Direction direction) {
    return QStringView(u"↑↓←→")[static_cast<qsizetype>(indexOf(direction))];
}

QString judgeName(const Judge& judge) {
    constexpr qsizetype kLongest = 30;
    const QString name = nameOf(judge);
    return name.size() > kLongest ? name.left(kLongest) + u'…' : name;
}

QString levelName(const Level& level, int number) {
    const QString title = oneLine(level.details.title);
    return title.isEmpty() ? Text::tr("Board %1").arg(number) : title;
}

QString notesInBrief(const Level& level) {
    constexpr qsizetype kLongest = 240;
    const auto inBrief = [](const QString& text) {
        const QString line = oneLine(text.left(2 * kLongest)).trimmed();
        return line.size() > kLongest ? line.left(kLongest) + u'…' : line;
    };
    const QString answer = inBrief(level.details.answer);
    return (inBrief(level.details.notes) + (answer.isEmpty() ? QString() : u'\n' + Text::tr("Answer: %1").arg(answer)))
        .trimmed();
}

QString notesForPlayers(QString notes) {
    static const QRegularExpression solution(R"(^ *solution *:.*\n?)", QRegularExpression::CaseInsensitiveOption |
                                                                           QRegularExpression::MultilineOption);
    return notes.remove(solution);
}

QString placeName(Position at, int origin) {
    return Text::tr("row %1, column %2").arg(at.row + origin).arg(at.column + origin);
}

QString estimateAsSum(qint64 spent, qint64 toCome) {
    return QStringLiteral("g %1 + h %2 = f %3").arg(spent).arg(toCome).arg(spent + toCome);
}

QString sentence(const Problem& problem) {
    return sentence(describe(problem));
}

QString oneLine(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control || character.isNonCharacter())
            character = u' ';
    return text.simplified();
}

QString nameOfFile(const QString& path) {
    const QFileInfo file(path);
    const bool isNumbered = std::ranges::all_of(file.suffix(), [](QChar character) { return character.isDigit(); });
    return isNumbered ? file.fileName() : file.completeBaseName();
}

QString typedPath(const QString& text) {
    const QString path = text.trimmed();
    return path.size() > 1 && path.startsWith(u'"') && path.endsWith(u'"') ? path.sliced(1).chopped(1) : path;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace tiltbox::gui
