#include "gui/render/picture.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/render/graph_renderer.h"
#include "gui/render/legend.h"
#include "gui/render/picture_layout.h"
#include "gui/render/pieces.h"
#include "gui/render/renderer.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace tiltbox::gui {
namespace {

/// Text that is too long for its line ends in an ellipsis.
void paintLine(QPainter& painter, const QString& text, const QRect& room, int baseline, const QFont& font,
               const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(room.left(), room.top() + baseline,
                     QFontMetrics(font).elidedText(oneLine(text), Qt::ElideRight, room.width()));
}

/// A line that is too long for the room ends in an ellipsis.
void paintListing(QPainter& painter, const std::vector<ListedLine>& lines, QRect room, const Theme& theme) {
    painter.fillRect(room, theme.field);
    room = room.adjusted(4, 4, -4, 0);
    room.setHeight(PictureLayout::kListedLineHeight);
    for (const ListedLine& line : lines) {
        painter.fillRect(room, fillOf(line.mark, theme));
        paintLine(painter, line.text, room.adjusted(PictureLayout::indentOf(line), 0, 0, 0), 15,
                  PictureLayout::fontOf(line), theme.colourOf(line.tone));
        room.translate(0, room.height());
    }
}

void paintParagraph(QPainter& painter, const QString& text, const QRect& room, double size, const QColor& colour) {
    painter.setFont(fontOfSize(size));
    painter.setPen(colour);
    painter.drawText(room.adjusted(0, 12, 0, 0), Qt::TextWordWrap, text);
}

void paintPane(QPainter& painter, const Picture& picture, const Pane& pane, const PictureLayout::Parts& parts) {
    const Theme& theme = picture.theme;
    for (std::size_t index = 0; index < parts.boards.size(); ++index) {
        const auto& [room, view] = parts.boards[index];
        const Scene& scene = pane.boards[index];
        const QRect around = room.adjusted(-PictureLayout::kMargin, -1, 0, 0);
        paintScene(painter, scene, view, around, theme);
        if (picture.hasCoordinates)
            paintRulers(painter, scene.board.area(), view, around, picture.origin, theme);
        painter.setFont(fontOfSize(14, QFont::Bold));
        paintSceneTitle(
            painter, scene.title,
            view.rectOf(scene.board.area()).translated(0, picture.hasCoordinates ? -PictureLayout::kRuler : 0), room,
            theme);
    }
    if (const auto& graph = pane.graph.graph; graph && !parts.graph.isEmpty()) {
        // A lesson is about one state at a time; any other picture is of the whole graph.
        const double size = pane.graph.step ? GraphViewport::firstSize(pane.graph, parts.graph)
                                            : GraphViewport::sizeToFit(*graph, parts.graph);
        const GraphViewport view(*graph, parts.graph, size, GraphViewport::focusOf(pane.graph));
        paintGraph(painter, pane.graph, view, parts.graph, theme, theme.panel);
    }
    const PaneWords& words = pane.words;
    if (!parts.header.isEmpty()) {
        paintLine(painter, words.heading, parts.header, 20, fontOfSize(17, QFont::Bold), theme.colourOf(words.tone));
        paintLine(painter, words.outcome, parts.header, 40, fontOfSize(14), theme.text);
    }
    paintParagraph(painter, words.sentence, parts.sentence, 15, theme.text);
    if (!parts.queue.isEmpty()) {
        paintLine(painter, words.queue.title, parts.queue, -7, fontOfSize(14, QFont::Bold), theme.text);
        paintListing(painter, words.queue.rows, parts.queue, theme);
    }
}

void paintPicture(QPainter& painter, const Picture& picture, const PictureLayout& layout) {
    const Theme& theme = picture.theme;
    const QRect whole(QPoint(), layout.size);
    const QRect inner = whole - QMargins(1, 1, 1, 1) * PictureLayout::kMargin;
    painter.fillRect(whole, theme.panel);
    for (int row = 0; layout.strip && row < layout.strip->rowCount(); ++row)
        layout.strip->paintRow(painter, row, layout.stripCorner + QPoint(0, row * layout.strip->rowHeight()),
                               painter.device()->devicePixelRatioF(), theme);
    for (std::size_t index = 0; index < layout.panes.size(); ++index)
        paintPane(painter, picture, picture.panes[index], layout.panes[index]);
    paintLine(painter, picture.title, inner, 14, fontOfSize(19, QFont::DemiBold), theme.text);
    paintLine(painter, picture.caption, inner, picture.title.isEmpty() ? 12 : 36, fontOfSize(14), theme.muted);
    if (!layout.pseudocode.isEmpty())
        paintListing(painter, picture.pseudocode, layout.pseudocode, theme);
    paintParagraph(painter, picture.conclusion.value_or(QString()), layout.conclusion, 16, theme.text);
    paintParagraph(painter, picture.footnote, layout.footnote, 13, theme.muted);
    if (!layout.legend.isEmpty())
        paintLegend(painter, *(picture.legend ? picture.legend : picture.panes.front().boards.back().heat),
                    PictureLayout::legendFont(), layout.legend, theme);
}

} // namespace

Picture without(Picture picture, const Omissions& omissions) {
    if (omissions.title)
        picture.title.clear();
    if (omissions.answer) {
        picture.caption.clear();
        picture.conclusion.reset();
        picture.view = View::Board;
    }
    picture.hasCoordinates = picture.hasCoordinates && !omissions.coordinates;
    for (Pane& pane : picture.panes) {
        if (omissions.answer)
            pane.words.outcome.clear();
        for (Scene& scene : pane.boards) {
            if (omissions.answer) {
                scene.faults.clear();
                scene.route.clear();
                if (!scene.title.piece) {
                    scene.highlights.clear();
                    scene.title = {};
                }
            }
            if (omissions.heat)
                scene.heat.reset();
        }
    }
    return picture;
}

QImage renderImage(const Picture& picture, int scale) {
    PictureLayout layout(picture);
    for (PictureLayout::Parts& parts : layout.panes)
        for (PictureLayout::BoardPlace& board : parts.boards)
            board.view.pixelRatio = scale;
    QImage image(layout.size * scale, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.setDevicePixelRatio(scale);
    QPainter painter(&image);
    paintPicture(painter, picture, layout);
    return image;
}

QByteArray renderPng(const Picture& picture) {
    QBuffer buffer;
    if (!renderImage(picture, 2).save(&buffer, "PNG"))
        throw std::bad_alloc();
    return buffer.data();
}

QByteArray renderSvg(const Picture& picture) {
    const PictureLayout layout(picture);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(layout.size);
    generator.setViewBox(QRect(QPoint(), layout.size));
    // Qt 6.4 writes a title without escaping it and later versions escape it, so users' text goes in drawn text only.
    generator.setTitle(QStringLiteral("Tiltbox"));
    generator.setDescription(puzzleName(picture.panes.front().boards.front().board.kind()));
    QPainter painter(&generator);
    paintPicture(painter, picture, layout);
    painter.end();
    return buffer.data();
}

} // namespace tiltbox::gui
