#include "gui/window/status_bar.h"

#include "gui/base/widgets.h"
#include "gui/base/words.h"
#include "gui/puzzles/names.h"

namespace tiltbox::gui {

StatusBar::StatusBar(Workspace& workspace, const TabStack& tabs, const ActionSet& actions) {
    constexpr int kNoticeMilliseconds = 6000;
    setSizeGripEnabled(false);
    QLabel* place = makeLabel({}, Tone::Muted, "place");
    place->setIndent(8);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* zoom = makeLabel({}, Tone::Muted, "zoom");
    // A label of its own, because `showMessage` draws over the others if the window has only just opened.
    QLabel* notice = makeLabel({}, Tone::Plain, "notice");
    notice->setMinimumWidth(1);
    auto* noticeTimer = new QTimer(this);
    noticeTimer->setSingleShot(true);
    addWidget(place, 1);
    addWidget(notice);
    zoom->setIndent(16);
    addPermanentWidget(zoom);
    for (const char* id : {"zoomOut", "zoomIn"}) {
        QToolButton* button = makeToolButton(actions[id]);
        button->setIconSize({14, 14});
        addPermanentWidget(button);
    }

    addPermanentWidget(makeToolButton(actions["fit"], Qt::ToolButtonTextOnly));

    connect(&tabs, &TabStack::viewChanged, this, [&workspace, &tabs, place, zoom] {
        const QList<ZoomableView*> views = tabs.current().views();
        QStringList parts;
        if (const Board* board = views.isEmpty() ? nullptr : views.front()->board())
            parts << puzzleName(board->kind()) << QStringLiteral("%1 × %2").arg(board->rows()).arg(board->columns());
        if (const Answer* answer = workspace.solver.current(); answer && !workspace.preferences.showsSidebar() &&
                                                               tabs.current().isOfOpenBoard() &&
                                                               !workspace.isAnswerSecret())
            parts << sentence(answerInWords(*answer));

        for (const ZoomableView* view : views)
            if (const QString pointed = view->describePointed(); !pointed.isEmpty())
                parts << pointed;
        parts.removeDuplicates();
        place->setText(parts.join(" · "));
        zoom->setText(views.isEmpty() ? QString() : QStringLiteral("%1%").arg(views.front()->zoomPercent()));
    });
    connect(&workspace, &Workspace::notice, this, [notice, noticeTimer](const QString& text) {
        notice->setText(oneLine(text));
        noticeTimer->start(kNoticeMilliseconds);
    });
    connect(noticeTimer, &QTimer::timeout, notice, &QLabel::clear);
}

} // namespace tiltbox::gui
