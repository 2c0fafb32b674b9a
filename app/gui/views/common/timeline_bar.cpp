#include "gui/views/common/timeline_bar.h"

#include "gui/base/words.h"
#include "gui/model/playback/pace.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/views/common/depth_chart.h"
#include "gui/views/common/legend_view.h"

namespace tiltbox::gui {

TimelineBar::TimelineBar(Workspace& workspace, const ActionSet& actions)
    : m_workspace(workspace), m_speed(makeComboBox(tr("Speed"), "speed")), m_legend(new LegendView(workspace)) {
    for (const double speed : Timeline::kSpeeds)
        m_speed->addItem(QString::number(speed) + u'×', speed);
    m_slider->setObjectName("slider");
    m_slider->setAccessibleName(tr("Step"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_legend->setFixedWidth(380);
    scaleFont(m_legend, 1.3, QFont::Normal);
    m_step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_depth->setAlignment(Qt::AlignLeft | Qt::AlignBottom);

    const auto button = [&actions](const char* id) { return makeToolButton(actions[id]); };
    QToolButton* play = button("play");
    play->setProperty("accent", true);
    play->setProperty("round", true);
    play->setFixedSize(34, 34);
    m_leaps = {button("previousPush"), button("nextPush")};

    m_grid->setContentsMargins(14, 8, 14, 8);
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(2);
    m_grid->addWidget(m_step, 0, 0, 2, 1);
    m_grid->addWidget(m_depth, 0, 1, 1, 2);
    m_grid->addLayout(
        makeRow({button("first"), m_leaps[0], button("back"), play, button("forward"), m_leaps[1], button("last")}, 0),
        2, 0);
    m_grid->addWidget(new DepthChart(workspace), 1, 1);
    m_grid->addWidget(m_slider, 2, 1);
    m_grid->addWidget(m_speed, 1, 2, 2, 1, Qt::AlignBottom);
    m_grid->addWidget(m_legend, 0, 3, 3, 1);
    m_grid->setColumnStretch(1, 1);

    Timeline& timeline = workspace.timeline;
    connect(m_slider, &QSlider::valueChanged, &timeline, &Timeline::seek);
    connect(m_speed, &QComboBox::activated, this,
            [this, &timeline] { timeline.setSpeed(m_speed->currentData().toDouble()); });
    connect(&workspace, &Workspace::changed, this, &TimelineBar::refresh);
    refresh();
}

QString TimelineBar::stepInWords(int step) const {
    const Timeline& timeline = m_workspace.timeline;
    if (timeline.isAtRest() && step == 0)
        return tr("Start");
    if (m_workspace.isAnswerHidden())
        return tr("Step %1").arg(step);
    return timeline.track() == Timeline::Track::Search
               ? searchStepInWords(step, timeline.length(), timeline.moment().frontier)
               : Text::tr("Step %1 of %2").arg(step).arg(timeline.length());
}

QString TimelineBar::depthInWords() const {
    const Answer* answer = m_workspace.solver.current();
    if (!answer || m_workspace.layers().empty())
        return {};
    if (const int depth = m_workspace.timeline.depth();
        !m_workspace.timeline.isAtRest() && depth < std::ssize(m_workspace.layers()))
        return DepthChart::describeLayer(m_workspace, depth);
    const PuzzleLook& look = lookOf(answer->board.kind());
    return (answer->result.breadthFirst ? tr("States of %1 at each depth") : tr("States of %1 explored, by pushes"))
        .arg(m_workspace.frontier.latest() ? look.textbookState() : look.solversState());
}

void TimelineBar::refresh() {
    const Timeline& timeline = m_workspace.timeline;
    scaleFont(m_step, m_workspace.isPresenting() ? 2.2 : 1.3);
    m_step->setText(stepInWords(timeline.position()));
    // As wide as its last step, so that the slider stays put.
    m_grid->setColumnMinimumWidth(0, m_step->fontMetrics().horizontalAdvance(stepInWords(timeline.length())) + 4);
    m_depth->setText(depthInWords());
    // The height follows the window and not the text, so that the board does not jump from step to step.
    constexpr int kWidthForOneLine = 640;
    m_depth->setFixedHeight(m_depth->fontMetrics().lineSpacing() * (width() < kWidthForOneLine ? 2 : 1) + 2);
    for (QWidget* leap : m_leaps)
        leap->setVisible(m_workspace.hasLeaps());
    m_speed->setCurrentIndex(m_speed->findData(timeline.speed()));
    m_legend->setVisible(m_workspace.isPresenting() && m_workspace.showsSearch() && m_workspace.visibleHeat());

    // Where the handle stands would give the length away.
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, m_workspace.isAnswerHidden() ? 0 : timeline.length());
    m_slider->setPageStep(std::max(1, timeline.length() / 10));
    m_slider->setValue(timeline.position());
    m_slider->setEnabled(m_slider->maximum() > 0);
}

} // namespace tiltbox::gui
