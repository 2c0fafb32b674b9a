#include "gui/transfer/worksheet.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/render/paper.h"
#include "gui/render/pieces.h"
#include "gui/render/renderer.h"
#include "gui/render/strip.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

/// It sets the width of the finest lines.
constexpr double kPixelRatioOfPaper = 2;

class SheetWriter {
public:
    SheetWriter(const Handout& handout, int origin)
        : m_handout(handout), m_origin(origin), m_paper(handout.details.title) {}

    void writeWorksheet(const CancelCheck& cancelled) {
        const Details& details = m_handout.details;
        m_paper.beginPart(details.title);
        m_paper.write(oneLine(details.title), m_titleFont);
        m_paper.write(oneLine(details.author), m_textFont);
        m_paper.skip(10);
        m_paper.write(Text::tr("Name:") + u' ' + QString(36, u'_'), m_textFont);
        m_paper.skip(10);
        m_paper.write(details.notes.trimmed(), m_textFont);
        for (const Puzzle* puzzle : allPuzzles())
            if (std::ranges::any_of(m_handout.items, [puzzle](const Handout::Item& item) {
                    return item.answer.board.kind() == puzzle->kind();
                }))
                writeRules(lookOf(puzzle->kind()));
        forEachItem(&SheetWriter::writeQuestion, cancelled);
    }

    void writeKey(const CancelCheck& cancelled) {
        const QString title = Text::tr("%1: Key").arg(oneLine(m_handout.details.title));
        m_paper.beginPart(title);
        m_paper.write(title, m_titleFont);
        forEachItem(&SheetWriter::writeAnswer, cancelled);
    }

    QByteArray finish() { return m_paper.finish(); }

private:
    void forEachItem(void (SheetWriter::*write)(const QString&, const Handout::Item&), const CancelCheck& cancelled) {
        for (std::size_t index = 0; index < m_handout.items.size() && !isCancelled(cancelled); ++index) {
            m_paper.skip(18);
            const Handout::Item& item = m_handout.items[index];
            (this->*write)(item.numberedTitle().isEmpty() ? levelName({}, item.number) : item.numberedTitle(), item);
        }
    }

    void writeRules(const PuzzleLook& look) {
        constexpr int kSide = 24;
        m_paper.skip(8);
        const QRect room = m_paper.take(kSide + 2);
        QPainter& painter = m_paper.painter();
        int left = 0;
        const auto paintWords = [&](const QString& words, const QFont& font) {
            painter.setFont(font);
            painter.setPen(Qt::black);
            painter.drawText(room.adjusted(left, 0, 0, 0), Qt::AlignVCenter, words);
            left += painter.fontMetrics().horizontalAdvance(words) + 16;
        };
        paintWords(look.name(), fontOfSize(13, QFont::Bold));
        for (const PieceLook& piece : look.pieces) {
            paintPiece(painter, piece.piece, QRect(left, room.top(), kSide, kSide), paperTheme());
            left += kSide + 2;
            paintWords(piece.name(), m_textFont);
        }
        m_paper.write(look.rules(), fontOfSize(12));
    }

    /// The board, and beside it lines to write on if there is room.
    void writeQuestion(const QString& heading, const Handout::Item& item) {
        constexpr QPoint kRulers(30, 28);
        constexpr int kLineSpacing = 32;
        const Board& board = item.answer.board;
        const QString notes = item.level.details.notes.trimmed();
        const QString question = notes.isEmpty() ? lookOf(board.kind()).question() : notes;
        const double longest = std::max(board.rows(), board.columns());
        const double cell =
            std::min(std::clamp(std::floor(230 / longest), 15.0, 32.0), (m_paper.width() - kRulers.x()) / longest);
        const int height = std::max(kRulers.y() + qCeil(board.rows() * cell), 3 * kLineSpacing) + 2;
        m_paper.keepTogether(m_paper.heightOf(heading, m_headingFont) + m_paper.heightOf(question, m_textFont) +
                             height);
        m_paper.write(heading, m_headingFont);
        m_paper.write(question, m_textFont);

        const QRect room = m_paper.take(height);
        const Viewport view{room.topLeft() + kRulers, cell, kPixelRatioOfPaper};
        QPainter& painter = m_paper.painter();
        paintScene(painter, sceneOf(board), view, room, paperTheme());
        paintRulers(painter, board.area(), view, room.adjusted(-10, 0, 0, 0), m_origin, paperTheme());
        const double left = std::max(view.rectOf(board.area()).right() + 30, m_paper.width() * 0.45);
        painter.setPen(QPen(paperTheme().line, 0.6));
        for (int line = room.top() + kRulers.y() + kLineSpacing; line <= room.bottom() && left < room.right() - 100;
             line += kLineSpacing)
            painter.drawLine(QLineF(left, line, room.right(), line));
    }

    void writeAnswer(const QString& heading, const Handout::Item& item) {
        // About eight pages.
        constexpr int kMaxStripHeight = 8000;
        constexpr qsizetype kMaxLetters = 2000;
        const Answer& answer = item.answer;
        QString words = answerInWords(answer);
        if (answer.result.isSolved())
            words += " (" + describeCount(answer.board.kind(), answer.result) + u')';
        // A plain maze has no answer but the teacher's.
        if (const QString own = item.level.details.answer.trimmed(); !own.isEmpty())
            words = answer.result.status == Status::Invalid ? own : own + u'\n' + words;
        const QString letters = QString::fromStdString(puzzleOf(answer.board).lettersOf(answer.result.bestPath()));
        if (!letters.isEmpty())
            words +=
                u'\n' + Text::tr("Path: %1").arg(letters.left(kMaxLetters)) + (letters.size() > kMaxLetters ? "…" : "");
        std::optional<Strip> strip;
        if (answer.solution)
            strip.emplace(answer.solution, m_paper.width() - 2, kMaxStripHeight, 122);

        m_paper.keepTogether(m_paper.heightOf(heading, m_headingFont) + m_paper.heightOf(words, m_textFont) +
                             (strip ? strip->rowHeight() : 0));
        m_paper.write(heading, m_headingFont);
        m_paper.write(words, m_textFont);
        for (int row = 0; strip && row < strip->rowCount(); ++row) {
            const QPoint corner = m_paper.take(strip->rowHeight()).topLeft() + QPoint(1, 0);
            strip->paintRow(m_paper.painter(), row, corner, kPixelRatioOfPaper, paperTheme());
        }
    }

    const Handout& m_handout;
    int m_origin;
    Paper m_paper;
    QFont m_titleFont = fontOfSize(24, QFont::Bold);
    QFont m_headingFont = fontOfSize(16, QFont::Bold);
    QFont m_textFont = fontOfSize(13);
};

} // namespace

QByteArray renderWorksheet(const Handout& handout, const SheetOptions& options, const CancelCheck& cancelled) {
    SheetWriter writer(handout, options.origin);
    if (options.hasWorksheet)
        writer.writeWorksheet(cancelled);
    if (options.hasKey)
        writer.writeKey(cancelled);
    return writer.finish();
}

} // namespace tiltbox::gui
