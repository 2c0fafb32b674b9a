#include "gui/views/common/tab.h"

#include "gui/base/words.h"

#include <QSplitter>

namespace tiltbox::gui {

Tab::Tab(const Context& context, const char* name)
    : m_workspace(context.workspace),
      m_actions(context.actions),
      m_timelineBar(new TimelineBar(context.actions)),
      m_remark(makeNote({}, Tone::Plain, "remark")) {
    setObjectName(name);
    // A click on anything that takes no focus itself then takes it from a text field, and the keys work again.
    setFocusPolicy(Qt::ClickFocus);
    m_remarkTimer.setSingleShot(true);
    connect(&m_remarkTimer, &QTimer::timeout, m_remark, &QWidget::hide);
    connect(&m_workspace.document, &Document::boardChanged, m_remark, &QWidget::hide);
    connect(&m_workspace, &Workspace::remarked, this, &Tab::showRemark);
    connect(&m_workspace, &Workspace::changed, this, &Tab::refreshIfOpen);
    connect(m_timelineBar, &TimelineBar::positionChosen, this, [this](int position) { timeline().seek(position); });
}

void Tab::layOut(QLayout* stage, QWidget* panel, std::initializer_list<QWidget*> buttons) {
    m_buttons->setLayout(makeRow(buttons, 8));
    m_stage->setObjectName("stage");
    m_stage->setLayout(stage);
    m_remark->setParent(m_stage);
    m_remark->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_remark->hide();
    m_panel->setObjectName("panel");
    m_panel->setWidget(panel);
    m_panel->setWidgetResizable(true);
    m_panel->setFocusPolicy(Qt::NoFocus);
    m_panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* middle = new QWidget;
    QVBoxLayout* column = makeColumn(middle, 0, 0);
    column->addWidget(m_stage, 1);
    column->addWidget(m_timelineBar);
    auto* splitter = new QSplitter;
    splitter->addWidget(middle);
    splitter->addWidget(m_panel);
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->setSizes({1, 1});
    makeColumn(this, 0, 0)->addWidget(splitter);
    for (const ZoomableView* view : findChildren<ZoomableView*>())
        connect(view, &ZoomableView::viewChanged, this, &Tab::viewChanged);
}

void Tab::setOpen(bool open) {
    m_isOpen = open;
    m_remark->hide();
    if (!open)
        timeline().standStill();
    wantModels(open);
    refreshIfOpen();
}

void Tab::refreshIfOpen() {
    if (!m_isOpen)
        return;
    const bool isPresenting = m_workspace.isPresenting();
    m_panel->setVisible(panelUse() == PanelUse::Essential || (m_workspace.preferences.showsSidebar() &&
                                                              (!isPresenting || panelUse() == PanelUse::Optional)));
    m_panel->setMinimumWidth(isPresenting ? 380 : 304);
    // A style sheet, because under one a font does not pass down to the children.
    const QString sheet =
        isPresenting
            ? QStringLiteral(
                  "#codeLine, QLabel[tone=\"plain\"], QLabel[tone=\"muted\"], QLabel[tone=\"bad\"] { font-size: %1pt; }")
                  .arg(1.25 * QFont().pointSizeF())
            : QString();
    if (m_panel->styleSheet() != sheet)
        m_panel->setStyleSheet(sheet);
    m_timelineBar->setLarge(isPresenting);
    refresh();
    emit viewChanged();
}

void Tab::redrawAsItMoves(const Timeline& timeline, const std::function<void()>& redraw) {
    connect(&timeline, &Timeline::moved, this, [this, redraw] {
        m_remark->hide();
        if (m_isOpen)
            redraw();
    });
}

ActionSet::Builder Tab::addCommand(const QString& id, const QString& text, const std::function<void()>& perform,
                                   bool worksInAnyTab) {
    ActionSet::Builder builder = m_actions.add(nullptr, id, text, perform, worksInAnyTab ? nullptr : this);
    m_commands << m_actions[id];
    return builder;
}

bool Tab::backOut() {
    Editor& editor = m_workspace.editor;
    if (editor.isInGesture())
        editor.cancel();
    else if (editorView() && editor.selection())
        editor.select(std::nullopt);
    else if (editorView() && editor.showsCursor())
        editor.setShowsCursor(false);
    else if (timeline().isPlaying())
        timeline().standStill();
    else
        return false;
    return true;
}

Picture Tab::blankPicture() const {
    return {
        .title = m_workspace.document.current().name(), .origin = m_workspace.preferences.origin(), .theme = theme()};
}

Film Tab::film(const Answer& answer) const {
    return {.answer = answer, .style = blankPicture(), .showsDeadSquares = m_workspace.preferences.showsDeadSquares()};
}

QList<ZoomableView*> Tab::views() const {
    QList<ZoomableView*> views = findChildren<ZoomableView*>();
    views.removeIf([this](const ZoomableView* view) { return !view->isVisibleTo(this); });
    return views;
}

void Tab::showRemark(const QString& text) {
    constexpr int kWidest = 300;
    constexpr int kGap = 8;
    if (!m_isOpen)
        return;
    // Under the cell that is pointed at, or above it if there is no room; with none, at the top of the stage.
    QRect cell(m_stage->width() / 2, 0, 0, 0);
    for (const BoardView* view : findChildren<BoardView*>())
        if (const std::optional<Position> pointed = view->pointedCell(); pointed && view->isVisible())
            cell = view->viewport().rectOf(*pointed).toRect().translated(view->mapTo(m_stage, QPoint()));
    m_remark->setText(text);
    const int width = std::min(kWidest, m_remark->fontMetrics().horizontalAdvance(text) + 40);
    const int height = m_remark->heightForWidth(width);
    const bool fitsBelow = cell.bottom() + kGap + height < m_stage->height();
    m_remark->setGeometry(std::max(kGap, std::min(cell.center().x() - width / 2, m_stage->width() - width - kGap)),
                          fitsBelow ? cell.bottom() + kGap : cell.top() - kGap - height, width, height);
    m_remark->raise();
    m_remark->show();
    // Long enough to read it.
    m_remarkTimer.start(2500 + 60 * static_cast<int>(text.size()));
}

} // namespace tiltbox::gui
