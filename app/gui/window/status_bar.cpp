#include "gui/window/status_bar.h"

#include "gui/base/widgets.h"
#include "gui/base/words.h"
#include "gui/puzzles/names.h"

namespace tiltbox::gui {

StatusBar::StatusBar(Workspace& workspace, const Stage& stage, const ActionSet& actions) {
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
    for (const char* id : {"zoomOut", "zoomIn", "fit"}) {
        QToolButton* button = makeToolButton(actions[id]);
        button->setIconSize({14, 14});
        addPermanentWidget(button);
    }

    connect(&stage, &Stage::viewChanged, this, [&workspace, &stage, place, zoom] {
        const Board& board = workspace.document.board();
        QStringList parts{puzzleName(board.kind()), QStringLiteral("%1 × %2").arg(board.rows()).arg(board.columns())};
        if (const Answer* answer = workspace.solver.current();
            answer && !workspace.preferences.showsSidebar() && workspace.showsSearch())
            parts << sentence(answerInWords(*answer));
        if (const QString pointed = stage.describePointed(); !pointed.isEmpty())
            parts << pointed;
        place->setText(parts.join(" · "));
        zoom->setText(QStringLiteral("%1%").arg(stage.zoomPercent()));
    });
    connect(&workspace, &Workspace::notice, this, [notice, noticeTimer](const QString& text) {
        notice->setText(oneLine(text));
        noticeTimer->start(kNoticeMilliseconds);
    });
    connect(noticeTimer, &QTimer::timeout, notice, &QLabel::clear);
}

} // namespace tiltbox::gui
