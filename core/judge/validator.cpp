#include "judge/validator.h"

#include "formats/internal/readers.h"

#include <QRegularExpression>

namespace tiltbox {
namespace {

class Validator {
public:
    Validator(const Judge& judge, const QByteArray& input) : m_judge(judge), m_input(input) {}

    void validate() {
        if (m_input.isEmpty())
            throw ProblemError(makeProblem(ProblemCode::NoBoard));
        switch (m_judge.casesOfInput()) {
        case Cases::One: readBoard(nextLine()); break;
        case Cases::Count: readCountedBoards(); break;
        case Cases::Zeros: readBoardsUntilZeros(); break;
        }
        ++m_line;
        if (!atEnd())
            fail(makeProblem(ProblemCode::TextAfterEnd));
    }

private:
    [[noreturn]] void fail(const Problem& problem) const { throw ProblemError(problem.onLine(m_line)); }
    bool atEnd() const { return m_offset == m_input.size(); }

    QString nextLine() {
        ++m_line;
        const qsizetype end = m_input.indexOf('\n', m_offset);
        if (end < 0)
            fail(makeProblem(ProblemCode::NoLastNewline));
        const qsizetype start = std::exchange(m_offset, end + 1);
        if (end > start && m_input[end - 1] == '\r')
            fail(makeProblem(ProblemCode::CarriageReturn));
        if (m_input[start] == '\xEF')
            fail(unknownSymbol(QChar(QChar::ByteOrderMark), 1, symbolsOf(m_judge.puzzle)));
        return QString::fromUtf8(m_input.sliced(start, end - start));
    }

    void readCountedBoards() {
        const QString line = nextLine();
        const int count = line.toInt();
        if (count < 1 || count > kMaxBoards || line != QString::number(count))
            fail(makeProblem(ProblemCode::ExpectedCount, kMaxBoards));
        for (int index = 0; index < count; ++index) {
            if (atEnd())
                fail(makeProblem(ProblemCode::CountDiffers, count, index));
            readBoard(nextLine());
        }
    }

    void readBoardsUntilZeros() {
        for (QString header = nextLine(); header != u"0 0"; header = nextLine()) {
            readBoard(header);
            if (atEnd())
                fail(makeProblem(ProblemCode::NoTerminator));
        }
        if (m_line == 1)
            fail(makeProblem(ProblemCode::NoBoard));
    }

    void readBoard(const QString& header) {
        static const QRegularExpression sizePattern(QStringLiteral(R"(\A(0|[1-9][0-9]{0,8}) (0|[1-9][0-9]{0,8})\z)"));
        const QRegularExpressionMatch size = sizePattern.match(header);
        if (!size.hasMatch())
            fail(makeProblem(ProblemCode::ExpectedSize));
        const int rows = size.captured(1).toInt();
        const int columns = size.captured(2).toInt();
        if (std::min(rows, columns) < m_judge.minSide || std::max(rows, columns) > m_judge.maxSide)
            fail(makeProblem(ProblemCode::JudgeSize, rows, columns, m_judge.minSide, m_judge.maxSide));

        const int headerLine = m_line;
        m_quota.addBoard(headerLine);
        Board board(m_judge.puzzle, rows, columns);
        for (int row = 0; row < rows; ++row)
            readRow(board, row);
        for (const Problem& violation : violationsOf(m_judge, board))
            throw ProblemError(violation.onLine(violation.cell ? headerLine + 1 + violation.cell->row : headerLine));
    }

    void readRow(Board& board, int row) {
        if (atEnd())
            fail(makeProblem(ProblemCode::MissingRows, row, board.rows()));
        const QString symbols = nextLine();
        for (int column = 0; column < symbols.size(); ++column) {
            const std::optional<Cell> cell = cellOf(board.kind(), symbols[column].toLatin1());
            if (!cell)
                fail(unknownSymbol(symbols[column], column + 1, symbolsOf(board.kind()).substr(0, 5)));
            board.set({row, column}, *cell);
        }
        if (symbols.size() != board.columns())
            fail(makeProblem(ProblemCode::RowLength, symbols.size(), board.columns()));
    }

    const Judge& m_judge;
    const QByteArray& m_input;
    Quota m_quota;
    qsizetype m_offset = 0;
    int m_line = 0;
};

/// The size and the rows of a board that is written as an array. Nothing unless it is written just as LeetCode does.
std::optional<QByteArray> rowsOfArray(const QByteArray& input) {
    static const QRegularExpression array(R"(\A\[(\["[^"\n]"(?:,"[^"\n]")*+\])(?:,(?1))*+\]\n\z)");
    if (!array.match(QString::fromUtf8(input)).hasMatch())
        return std::nullopt;
    const QByteArray rows = input.sliced(3).chopped(4).replace(R"("],[")", "\n").replace(R"(",")", "") + '\n';
    return QByteArray::number(rows.count('\n')) + ' ' + QByteArray::number(rows.indexOf('\n')) + '\n' + rows;
}

std::optional<Problem> validateRows(const Judge& judge, const QByteArray& input) {
    try {
        Validator(judge, input).validate();
        return std::nullopt;
    } catch (const ProblemError& error) {
        return error.problem();
    }
}

} // namespace

std::optional<Problem> validateInput(const Judge& judge, const QByteArray& input) {
    if (judge.input == InputForm::Rows)
        return validateRows(judge, input);
    const std::optional<QByteArray> rows = rowsOfArray(input);
    const std::optional<Problem> problem = rows ? validateRows(judge, *rows) : makeProblem(ProblemCode::ExpectedArray);
    return problem ? std::optional(problem->onLine(1)) : std::nullopt;
}

} // namespace tiltbox
