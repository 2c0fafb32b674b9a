#include "gui/transfer/text_export.h"

#include "formats/path_text.h"
#include "gui/base/words.h"
#include "gui/transfer/document_files.h"
#include "judge/internal/problem/constraints.h"
#include "judge/validator.h"
#include "messages/messages.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

QString leftOutLine(const Document& document, int index, const Problem& cause) {
    return QStringLiteral("%1. %2: %3")
        .arg(QString::number(index + 1), document.entries()[index]->name().left(40), describe(cause));
}

} // namespace

JudgeSelection::JudgeSelection(const Document& document, const Judge& judge) {
    for (int index = 0; index < document.count(); ++index) {
        const Level& level = document.level(index);
        std::optional<Problem> cause = level.flaw ? level.flaw : refusalOf(judge, level.board);
        if (const std::vector<Problem> violations = violationsOf(judge, level.board); !cause && !violations.empty())
            cause = violations.front();
        if (cause) {
            leftOut << leftOutLine(document, index, *cause);
        } else {
            boards.push_back(level.board);
            indices.push_back(index);
        }
    }
}

QString TextExport::nameOf(Format format) {
    return std::array{Text::tr("Judge input"), Text::tr("Expected output"), Text::tr("Solution"),
                      Text::tr("Solution as LURD"), Text::tr("Sokoban text")}[format];
}

bool TextExport::suitsOpenBoard(const Workspace& workspace, Format format) {
    const bool isSolved = workspace.solver.current() && workspace.solver.current()->solution;
    return (suitsAllBoards(format) || isSolved) &&
           (format < Lurd || factsOf(workspace.document.board()).hasSokobanText);
}

TextExport::TextExport(const Workspace& workspace, Format format, bool isOfAll)
    : m_format(format),
      m_isOfAll(isOfAll),
      m_judge(&workspace.judge()),
      m_limits(workspace.solver.limits()),
      m_name(isOfAll ? documentName(workspace.document) : workspace.document.current().name()) {
    const Document& document = workspace.document;
    if (isTestSet()) {
        const JudgeSelection selection(document, *m_judge);
        m_leftOut = selection.leftOut;
        for (const Board& board : selection.boards)
            m_boards.levels.push_back({board});
    } else if (isOfAll) {
        m_boards.details = document.details();
        for (int index = 0; index < document.count(); ++index) {
            if (factsOf(document.level(index).board).hasSokobanText)
                m_boards.levels.push_back(document.level(index));
            else
                m_leftOut << leftOutLine(document, index, makeProblem(ProblemCode::NotBoxes));
        }
    } else if (suitsOpenBoard(workspace, format)) {
        m_boards.levels = {document.current().level};
        if (!suitsAllBoards(format))
            m_answer = *workspace.solver.current();
    }
}

QByteArray TextExport::text(const CancelCheck& cancelled) const {
    if (isEmpty())
        return {};
    std::vector<Board> boards(m_boards.levels.size());
    std::ranges::transform(m_boards.levels, boards.begin(), &Level::board);
    switch (m_format) {
    case JudgeInput: return writeInput(*m_judge, boards);
    case ExpectedOutput: return QByteArray::fromStdString(outputOf(*m_judge, boards, {m_limits, cancelled}));
    case Solution: return QByteArray::fromStdString(puzzleOf(boards.front()).lettersOf(m_answer->result.bestPath()));
    case Lurd: return QString(writeLurd(m_answer->result.bestPath())).toUtf8();
    case Sokoban: break;
    }
    return writeSokobanText(m_boards);
}

QString TextExport::fileName() const {
    return m_name + std::array{".in", ".out", ".txt", ".txt", ".sok"}[m_format];
}

QString TextExport::fileFilter() const {
    return nameOf(m_format) + std::array{" (*.in *.txt)", " (*.out *.ans *.txt)", " (*.txt)", " (*.txt)",
                                         " (*.sok *.xsb *.txt)"}[m_format];
}

QString TextExport::description() const {
    if (m_answer && !m_answer->result.isSolved())
        return Text::tr("A solution that is not proved optimal (%1)").arg(answerInWords(*m_answer));
    return m_isOfAll ? Text::tr("%1 (boards: %2)").arg(nameOf(m_format)).arg(m_boards.levels.size()) : nameOf(m_format);
}

} // namespace tiltbox::gui
