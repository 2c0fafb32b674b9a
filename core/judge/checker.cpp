#include "judge/checker.h"

#include "formats/internal/readers.h"
#include "formats/path_text.h"
#include "puzzle/internal/facts.h"
#include "puzzle/internal/played_path.h"
#include "puzzle/puzzle.h"

namespace tiltbox {
namespace {

std::string excerpt(QStringView word) {
    constexpr qsizetype kLongest = 40;
    QString shown = word.left(kLongest).toString();
    for (QChar& character : shown)
        character = character.isPrint() ? character : QChar(u'?');
    return shown.toStdString() + (word.size() > kLongest ? "…" : "");
}

class Checker {
public:
    Checker(const Judge& judge, const QByteArray& output) : m_judge(judge), m_text(decoderFor(output)(output)) {}

    Judgement check(std::span<const Board> boards, const SearchOptions& options) {
        for (int index = 0; index < std::ssize(boards); ++index) {
            const Board& board = boards[index];
            const SearchResult best = settle(m_judge, board, index + 1, options);

            m_judgement = {.boardIndex = index};
            if (!(m_judge.form == AnswerForm::MazePath ? checkMaze(board, best, index + 1) : checkNumber(board, best)))
                return m_judgement;
        }
        if (const QStringView extra = nextWord(); !extra.isEmpty())
            reject(Verdict::Unreadable, makeProblem(ProblemCode::ExtraOutput, excerpt(extra)));
        return m_judgement;
    }

private:
    QStringView nextWord() {
        while (m_offset < m_text.size() && isBlank(m_text[m_offset]))
            ++m_offset;
        const qsizetype start = m_offset;
        while (m_offset < m_text.size() && !isBlank(m_text[m_offset]))
            ++m_offset;
        return QStringView(m_text).sliced(start, m_offset - start);
    }

    /// Always false, for the callers to return.
    bool reject(Verdict verdict, const Problem& problem) {
        m_judgement.verdict = verdict;
        m_judgement.problem = problem.onBoard(m_judge.takesManyBoards() ? m_judgement.boardIndex + 1 : 0);
        return false;
    }

    bool rejectWord(QStringView word, const std::string& expected) {
        const std::string shown = excerpt(QString::fromStdString(expected));
        return reject(Verdict::Unreadable, word.isEmpty()
                                               ? makeProblem(ProblemCode::OutputEnds, shown)
                                               : makeProblem(ProblemCode::UnexpectedOutput, excerpt(word), shown));
    }

    /// Takes the word as the judgement's path, if it holds only this judge's letters.
    bool readPathWord(QStringView word, const SearchResult& best) {
        const Puzzle& puzzle = puzzleOf(m_judge.puzzle);
        const QString letters = QString::fromStdString(pathLettersOf(m_judge.puzzle));
        const bool isPath = !word.isEmpty() && word.size() <= kMaxPathLength &&
                            std::ranges::all_of(word, [&letters](QChar letter) { return letters.contains(letter); });
        if (!isPath)
            return rejectWord(word, countsAsSolved(m_judge, best) ? puzzle.lettersOf(best.path) : "Impossible.");
        m_judgement.path = readPath(m_judge.puzzle, word);
        return true;
    }

    bool checkPathIsOptimal(const Board& board, const Path& path, const SearchResult& best) {
        const PlayedPath played(board, path);
        if (!played.solves())
            return reject(Verdict::WrongAnswer, played.fault().value_or(makeProblem(ProblemCode::PathEndsEarly)));
        const Puzzle& puzzle = puzzleOf(board);
        const Cost cost = puzzle.costOf(path);
        if (puzzle.hasWalks() && cost.depth != best.cost.depth)
            return reject(Verdict::WrongAnswer, makeProblem(ProblemCode::TooManyPushes, cost.depth, best.cost.depth));
        return cost == best.cost ||
               reject(Verdict::WrongAnswer, makeProblem(ProblemCode::TooManyMoves, cost.moves, best.cost.moves));
    }

    bool checkNumber(const Board& board, const SearchResult& best) {
        const bool won = countsAsSolved(m_judge, best);
        const int correct = m_judge.form == AnswerForm::YesOrNo ? static_cast<int>(won) : (won ? best.cost.depth : -1);
        const QStringView word = nextWord();
        const qint64 given = word.toLongLong();
        if (QString::number(given) != word)
            return rejectWord(word, std::to_string(correct));
        const bool hasPath = !m_judge.printsPath() || given <= 0 || readPathWord(nextWord(), best);
        if (given != correct)
            return reject(Verdict::WrongAnswer, makeProblem(ProblemCode::WrongNumber, given, correct));
        if (!m_judgement.path)
            return hasPath;
        if (!puzzleOf(board).hasWalks() && std::ssize(*m_judgement.path) != given)
            return reject(Verdict::WrongAnswer,
                          makeProblem(ProblemCode::WrongPathLength, m_judgement.path->size(), given));
        return checkPathIsOptimal(board, *m_judgement.path, best);
    }

    bool checkMaze(const Board& board, const SearchResult& best, int number) {
        const std::string heading = "Maze #" + std::to_string(number);
        const QStringView first = nextWord();
        if (first != u"Maze")
            return rejectWord(first, heading);
        if (const QStringView second = nextWord(); second != QStringLiteral("#%1").arg(number))
            return rejectWord(QString("Maze " + second.toString()), heading);
        if (best.isSolved() && best.path.empty())
            return true;

        const QStringView word = nextWord();
        const bool won = countsAsSolved(m_judge, best);
        if (word == u"Impossible.")
            return !won || reject(Verdict::WrongAnswer,
                                  makeProblem(ProblemCode::MissedSolution,
                                              excerpt(QString::fromStdString(puzzleOf(board).lettersOf(best.path)))));
        if (!readPathWord(word, best))
            return false;
        if (!won)
            return reject(Verdict::WrongAnswer, makeProblem(ProblemCode::NoSolutionExists));
        return checkPathIsOptimal(board, m_judgement.path.value_or(Path()), best);
    }

    const Judge& m_judge;
    QString m_text;
    qsizetype m_offset = 0;
    Judgement m_judgement;
};

} // namespace

Judgement checkOutput(const Judge& judge, std::span<const Board> boards, const QByteArray& output,
                      const SearchOptions& options) {
    return Checker(judge, output).check(boards, options);
}

} // namespace tiltbox
