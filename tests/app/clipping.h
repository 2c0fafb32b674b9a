// Finds text that cannot be read whole.
#pragma once

#include "gui/views/common/board_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace tiltbox::test {

inline bool fitsItsText(const QWidget& widget) {
    if (const auto* board = qobject_cast<const gui::BoardView*>(&widget)) {
        const QRect room = board->titleRoom();
        const QString& title = board->scene().title.text;
        return title.isEmpty() ||
               board->fontMetrics().boundingRect(room, Qt::TextWordWrap, title).height() <= room.height();
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                 : label->fontMetrics().size(0, label->text()).width() + std::max(0, label->indent()) <=
                                       label->width();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return box->fontMetrics().horizontalAdvance(box->currentText()) <= box->width() - 30;
    return qobject_cast<const QPlainTextEdit*>(&widget) || widget.maximumWidth() < 100 ||
           widget.sizeHint().width() <= widget.width();
}

/// The labels, buttons and fields that are cut short, covered or out of sight. Where the side panel `mayScroll`, what
/// scrolling would bring into sight counts as being there.
inline QStringList clippedIn(const QWidget& root, bool mayScroll = false) {
    QStringList clipped;
    QRegion taken;
    for (const QWidget* widget : root.findChildren<QWidget*>()) {
        const bool hasText = qobject_cast<const QLabel*>(widget) || qobject_cast<const QPlainTextEdit*>(widget) ||
                             qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget) ||
                             qobject_cast<const gui::BoardView*>(widget);
        // A remark lies over the board on purpose.
        if (!hasText || !widget->isVisible() || widget->objectName() == u"remark" || widget->window() != root.window())
            continue;
        const QScrollArea* panel = nullptr;
        for (const QScrollArea* area : root.findChildren<QScrollArea*>("panel"))
            panel = mayScroll && area->isAncestorOf(widget) ? area : panel;
        const QRegion shown = widget->visibleRegion().translated(widget->mapTo(&root, QPoint()));
        const bool isWhole = panel ? panel->widget()->width() <= panel->viewport()->width()
                                   : shown.boundingRect().size() == widget->size();
        if (!fitsItsText(*widget) || !isWhole || taken.intersects(shown))
            clipped << QString("%1 “%2” %3")
                           .arg(widget->objectName(), widget->property("text").toString(),
                                !fitsItsText(*widget) ? "is cut short" : (isWhole ? "is covered" : "is out of sight"));
        taken += shown;
    }
    return clipped;
}

} // namespace tiltbox::test
