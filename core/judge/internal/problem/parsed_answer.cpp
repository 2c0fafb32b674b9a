#include "judge/internal/problem/parsed_answer.h"

#include "judge/internal/problem/output_reader.h"
#include "puzzle/internal/facts.h"
#include "puzzle/internal/played_path.h"
#include "puzzle/puzzle.h"

#include <QRegularExpression>

#include <utility>

namespace tiltbox {
namespace {

// No right output is longer, and a flood would cost a great deal.
constexpr qsizetype kMaxOutputRead = 1 << 20;

QString pathPatternOf(const Judge& judge) {
    return u'[' + QString::fromStdString(pathLettersOf(judge.puzzle)) + "]+";
}

std::optional<ParsedAnswer> parseAnswer(const Judge& judge, const Board& board, const AnswerTokens& tokens) {
    // After a number, any word counts as its path, however bad.
    const bool isReadable = !tokens.unreadable || (tokens.number && !tokens.word.isEmpty());
    if (!isReadable || !std::in_range<int>(tokens.number.value_or(0)))
        return std::nullopt;
    ParsedAnswer answer{.hasBadPath = tokens.unreadable.has_value()};
    if (tokens.path)
        answer = {puzzleOf(board).costOf(*tokens.path), !PlayedPath(board, *tokens.path).solves(), *tokens.path};
    if (tokens.number && tokens.number != (judge.form == AnswerForm::YesOrNo ? 0 : -1)) {
        const auto number = static_cast<int>(*tokens.number);
        answer.hasBadPath = answer.hasBadPath || (answer.cost && answer.cost->depth != number);
        answer.cost = Cost{number, answer.cost && puzzleOf(board).hasWalks() ? answer.cost->moves : number};
    }
    return answer;
}

/// The first or the last match.
QString matchIn(const QString& text, const QString& pattern, AnswerPlace place) {
    QString found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        if (found = match.captured(); place == AnswerPlace::First)
            break;
    return found;
}

QString numbersIn(const Judge& judge, const QString& text, AnswerPlace place) {
    // Not a part of "2.0", nor the 1 of "#1", with which some contests begin each answer.
    const QString pattern =
        R"((?<![#\d])(?<!\d\.))" +
        (judge.printsPath() ? R"((-1\b|\d+\s+)" + pathPatternOf(judge) + R"(\b))" : R"(-?\d+(?!\.?\d))");
    if (!judge.takesManyBoards())
        return matchIn(text, pattern, place);
    // Each board has a line, or two with a path, and "Case 2: 7" has a number that is not the answer.
    const QRegularExpression answer(pattern +
                                        (judge.printsPath() || place == AnswerPlace::First ? "" : R"((?=[^\d\n]*$))"),
                                    QRegularExpression::MultilineOption);
    QString kept;
    for (const QRegularExpressionMatch& match : answer.globalMatch(text))
        kept += match.captured() + u'\n';
    return kept;
}

} // namespace

ParsedAnswer answerWithCost(const Judge& judge, std::optional<Cost> cost) {
    if (!cost || judge.printsPath())
        return {cost};
    const int number = judge.form == AnswerForm::YesOrNo ? 1 : cost->depth;
    return {Cost{number, number}};
}

std::vector<ParsedAnswer> readAnswers(const Judge& judge, std::span<const Board> boards, const QByteArray& output) {
    OutputReader reader(judge, output.left(kMaxOutputRead));
    std::vector<ParsedAnswer> answers;
    for (const Board& board : boards) {
        const auto answer = parseAnswer(judge, board, reader.read(board, static_cast<int>(answers.size()) + 1));
        if (!answer)
            return answers;
        answers.push_back(*answer);
    }
    // With words left over and no headings, nobody can say which of them are the answers.
    if (judge.form != AnswerForm::MazePath && !reader.nextWord().isEmpty())
        answers.clear();
    return answers;
}

QByteArray withSilenceFilledIn(const Judge& judge, const QByteArray& output) {
    static const QRegularExpression bareHeading(R"((Maze #\d++)(?=\s*(Maze|\z)))");
    if (judge.form == AnswerForm::MazePath)
        return output.size() > kMaxOutputRead
                   ? output
                   : QString::fromUtf8(output).replace(bareHeading, "\\1\nImpossible.").toUtf8();
    return output.trimmed().isEmpty() && !judge.takesManyBoards()
               ? QByteArray(judge.form == AnswerForm::YesOrNo ? "0" : "-1")
               : output;
}

QByteArray withSpellingMended(const Judge& judge, const QByteArray& output) {
    static const QRegularExpression misspelt(R"((Maze #\d+\s+)(?!Impossible\.\s)(?i:impos+ible[.!]?)(?=\s))");
    if (judge.form != AnswerForm::MazePath || output.size() > kMaxOutputRead)
        return output;
    QString text = QString::fromUtf8(output) + u'\n';
    return text.contains(misspelt) ? text.replace(misspelt, "\\1Impossible.").chopped(1).toUtf8() : output;
}

QByteArray withoutExtraText(const Judge& judge, const QByteArray& output, AnswerPlace place) {
    // Only one end of a flood is looked at.
    const qsizetype most = judge.takesManyBoards() ? 1 << 21 : 1 << 14;
    const QString text = QString::fromUtf8(place == AnswerPlace::First ? output.left(most) : output.right(most));
    if (judge.form != AnswerForm::MazePath) {
        const QByteArray numbers = numbersIn(judge, text, place).toUtf8();
        // The answer may be in the rest, so this is no silence.
        return numbers.isEmpty() && output.size() > most ? output : numbers;
    }
    static const QRegularExpression heading(R"(Maze #\d+)");
    const QStringList sections = text.split(heading);
    const QString answer = R"((?<!\S)(Impossible\.|)" + pathPatternOf(judge) + R"()(?!\S))";
    QString kept;
    int number = 0;
    for (const QRegularExpressionMatch& match : heading.globalMatch(text))
        kept += match.captured() + u'\n' + matchIn(sections[++number], answer, place) + "\n\n";
    return kept.toUtf8();
}

} // namespace tiltbox
