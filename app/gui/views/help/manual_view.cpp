#include "gui/views/help/manual_view.h"

#include <QRegularExpression>
#include <QTextTable>

namespace tiltbox::gui {
namespace {

void padTables(const QTextDocument& page, const QBrush& lines) {
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorderCollapse(true);
            format.setBorderBrush(lines);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            table->setFormat(format);
        }
    }
}

/// Qt gives headings no anchors. These are the ones that links in Markdown expect: "What-if maps?" is "what-if-maps".
void anchorHeadings(const QTextDocument& page) {
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(u' ', u'-')});
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
}

} // namespace

ManualView::ManualView() {
    setObjectName("manual");
    document()->setDocumentMargin(14);
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    QImage image = QImage::fromData(resource.toByteArray());
    if (image.width() <= kWidestPicture)
        return image;
    image = image.scaledToWidth(qRound(kWidestPicture * devicePixelRatioF()), Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    return image;
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(name, type);
    padTables(*document(), palette().mid());
    anchorHeadings(*document());
    scrollToAnchor(name.fragment());
}

} // namespace tiltbox::gui
