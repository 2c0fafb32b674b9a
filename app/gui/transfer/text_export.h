// The open board, or all boards, in one of the text formats. Once it is made, any thread may use it.
#pragma once

#include "gui/model/workspace.h"

namespace tiltbox::gui {

/// The boards of a document that are valid input for a judge, and why each of the others is not.
struct JudgeSelection {
    JudgeSelection(const Document& document, const Judge& judge);

    std::vector<Board> boards;
    /// Each board's place in the document.
    std::vector<int> indices;
    QStringList leftOut;
};

class TextExport {
public:
    enum Format : std::uint8_t { JudgeInput, ExpectedOutput, Solution, Lurd, Sokoban };

    static QString nameOf(Format format);
    /// Whether the open board has such a text, and whether a whole document can have one.
    static bool suitsOpenBoard(const Workspace& workspace, Format format);
    static bool suitsAllBoards(Format format) { return format != Solution && format != Lurd; }

    TextExport(const Workspace& workspace, Format format, bool isOfAll);

    /// The expected output takes a search, and throws `ProblemError` if that reaches a limit.
    QByteArray text(const CancelCheck& cancelled = {}) const;
    bool needsSearch() const { return m_format == ExpectedOutput; }
    /// Whether it is of all boards for a judge. Saved, that is a set of tests: each input with its output.
    bool isTestSet() const { return m_isOfAll && m_format <= ExpectedOutput; }
    bool isEmpty() const { return m_boards.levels.empty(); }
    /// A line for each board that the format has no place for.
    const QStringList& leftOut() const { return m_leftOut; }
    QString fileName() const;
    QString fileFilter() const;
    /// What it is, for the notice that it has been copied.
    QString description() const;

private:
    Format m_format;
    bool m_isOfAll;
    const Judge* m_judge;
    Limits m_limits;
    QString m_name;
    Collection m_boards;
    std::optional<Answer> m_answer;
    QStringList m_leftOut;
};

} // namespace tiltbox::gui
