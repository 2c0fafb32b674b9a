#include "gui/render/picture_layout.h"

#include "gui/render/graph_viewport.h"
#include "gui/render/legend.h"
#include "gui/render/pieces.h"

namespace tiltbox::gui {
namespace {

constexpr int kMargin = PictureLayout::kMargin;
constexpr int kMinWidth = 420 - 2 * kMargin;
constexpr int kLegendHeight = 84;

int cellSizeOf(const Picture& picture) {
    const Board& board = picture.panes.front().boards.front().board;
    QSize room(760, 520);
    if (picture.panes.size() > 1 || picture.panes.front().boards.size() > 1)
        room = picture.view == View::Board ? QSize(440, 400) : QSize(280, 280);
    else if (picture.view == View::Both)
        room = {420, 420};
    return std::clamp(std::min(room.width() / board.columns(), room.height() / board.rows()), 3, 64);
}

/// Enough for the larger graph with readable boards, as far as a picture can be large.
QSize graphRoomOf(const Picture& picture) {
    const bool isLesson = picture.panes.front().graph.step.has_value();
    const QSize largest = isLesson ? QSize(900, picture.panes.size() > 1 ? 340 : 560) : QSize(1200, 760);
    // Wide enough for its caption.
    QSize room(picture.view == View::Graph ? 760 : kMinWidth, 120);
    for (const Pane& pane : picture.panes)
        if (const auto& graph = pane.graph.graph)
            room = room.expandedTo(GraphViewport::roomFor(*graph, 1.2 * GraphViewport::readableSize(*graph)).toSize());
    return room.boundedTo(largest);
}

QSize listingSizeOf(int rows, int width) {
    return {width, rows * PictureLayout::kListedLineHeight + 8};
}

QSize pseudocodeSizeOf(const std::vector<ListedLine>& lines) {
    int width = 0;
    for (const ListedLine& line : lines)
        width = std::max(width, PictureLayout::indentOf(line) +
                                    QFontMetrics(PictureLayout::fontOf(line)).horizontalAdvance(line.text));
    return listingSizeOf(static_cast<int>(lines.size()), width + 20);
}

} // namespace

QFont PictureLayout::fontOf(const ListedLine& line) {
    return fontOfSize(14, line.tone == Tone::Heading ? QFont::Bold : QFont::Normal);
}

QFont PictureLayout::legendFont() {
    return fontOfSize(13);
}

PictureLayout::PictureLayout(const Picture& picture) {
    const int titleHeight = (picture.title.isEmpty() ? 0 : 26) + (picture.caption.isEmpty() ? 0 : 24);
    QPoint corner(kMargin, kMargin + titleHeight);
    if (picture.strip) {
        strip.emplace(picture.strip, 1100, 6000, 170);
        stripCorner = corner;
        size = strip->size().expandedTo({kMinWidth, 0}) + QSize(2 * kMargin, corner.y() + kMargin / 2);
        return;
    }

    const int ruler = picture.hasCoordinates ? kRuler : 0;
    const Pane& first = picture.panes.front();
    const Scene& scene = first.boards.front();
    const int boardCount = picture.view == View::Graph ? 0 : static_cast<int>(first.boards.size());
    const int cell = cellSizeOf(picture);
    const QSize cells(scene.board.columns() * cell, scene.board.rows() * cell);
    const int above = ruler + (scene.title.text.isEmpty() ? 0 : 28);
    QSize boardRoom =
        boardCount == 0 ? QSize(0, 0) : cells + QSize(2 * std::max(ruler, boardCount > 1 ? 12 : 0), above);
    const QSize graphRoom = picture.view == View::Board ? QSize(0, 0) : graphRoomOf(picture);
    // Wide enough for its words, if it has any.
    if (boardCount > 1 ||
        (picture.view == View::Board && (titleHeight > 0 || scene.heat || !first.words.sentence.isEmpty())))
        boardRoom.setWidth(
            std::max(boardRoom.width(), !first.words.heading.isEmpty() && boardCount == 1 ? 520 : kMinWidth));
    const int boardsWidth = boardCount * boardRoom.width();
    const QSize body(boardsWidth + graphRoom.width(), std::max(boardRoom.height(), graphRoom.height()));
    const int headerHeight = first.words.heading.isEmpty() ? 0 : 50;
    const int sentenceHeight = first.words.sentence.isEmpty() ? 0 : (body.width() > 700 ? 52 : 90);

    QRect all;
    for (std::size_t index = 0; index < picture.panes.size(); ++index) {
        Parts& parts = panes.emplace_back();
        parts.header = {corner, QSize(body.width(), headerHeight)};
        const QPoint top = corner + QPoint(0, headerHeight);
        const QPoint inset((boardRoom.width() - cells.width()) / 2, above + (body.height() - boardRoom.height()) / 2);
        for (int board = 0; board < boardCount; ++board) {
            const QRect room(top + QPoint(board * boardRoom.width(), 0), QSize(boardRoom.width(), body.height()));
            parts.boards.push_back({room, {room.topLeft() + inset, static_cast<double>(cell)}});
        }
        parts.graph = {top + QPoint(boardsWidth, 0), QSize(graphRoom.width(), body.height())};
        parts.sentence = {top + QPoint(0, body.height()), QSize(body.width(), sentenceHeight)};
        QRect whole(corner, QSize(body.width(), headerHeight + body.height() + sentenceHeight));
        if (!first.words.queue.title.isEmpty() && boardCount > 0) {
            parts.queue = {whole.bottomLeft() + QPoint(0, kMargin), listingSizeOf(Picture::kQueueRows, body.width())};
            whole |= parts.queue;
        }
        all |= whole;
        corner +=
            picture.view == View::Board ? QPoint(whole.width() + kMargin, 0) : QPoint(0, whole.height() + kMargin / 2);
    }
    layOutAround(picture, all);
}

void PictureLayout::layOutAround(const Picture& picture, QRect all) {
    if (!picture.pseudocode.empty()) {
        pseudocode = {all.topRight() + QPoint(kMargin, 0), pseudocodeSizeOf(picture.pseudocode)};
        all |= pseudocode;
    }
    const auto addUnder = [&all](bool isThere, int height) {
        const QRect added(all.left(), all.bottom() + 1, all.width(), isThere ? height : 0);
        all |= added;
        return added;
    };
    conclusion = addUnder(picture.conclusion.has_value(), 56);
    footnote = addUnder(!picture.footnote.isEmpty(), all.width() > 700 ? 46 : 62);

    legend = QRect(kMargin, all.bottom() + 1 + kMargin, all.width(), 0);
    // Only the legend of a what-if or a lesson is measured: the others' words change from frame to frame.
    if (const auto& heat = picture.panes.front().boards.front().heat; heat && picture.view != View::Graph)
        legend.setHeight(heat->mode == HeatMode::WhatIf || picture.legend
                             ? legendHeight(*(picture.legend ? picture.legend : heat), legendFont(), legend.width()) +
                                   kMargin
                             : (legend.width() > 700 ? kLegendHeight - 20 : kLegendHeight) + kMargin / 2);
    size = {all.width() + 2 * kMargin, legend.top() + legend.height()};
}

} // namespace tiltbox::gui
