#include "gui/views/design/path_panel.h"

#include "formats/path_text.h"
#include "gui/base/words.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/views/common/path_words.h"
#include "messages/messages.h"

#include <QHeaderView>
#include <QInputDialog>

namespace tiltbox::gui {

PathPanel::PathPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_check(workspace.pathCheck),
      m_moves(new MoveStrip(tr("Moves of your path"), "pathMoves")),
      m_shorten(makeButton({}, "shortenPath",
                           [this] { m_check.isShortening() ? m_check.stopShortening() : m_check.shorten(); })),
      m_rename(makeButton(tr("Rename…"), "renamePath", [this] { renameChosen(); })),
      m_remove(makeButton(tr("Remove"), "removePath", [this] {
          if (const int index = chosenKeptPath(); index >= 0) {
              m_kept->clearSelection();
              m_check.setText({});
              m_workspace.keptPaths.remove(index);
          }
      })) {
    setUpField();
    setUpKeptPaths();
    QVBoxLayout* column = makeColumn(this, 0, 5);
    column->addWidget(m_field);
    column->addWidget(m_finding);
    // Above the moves, of which there may be more than a small screen holds.
    column->addWidget(m_shorten, 0, Qt::AlignLeft);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_shortening, m_moves, m_kept})
        column->addWidget(widget);
    column->addLayout(makeRow({m_rename, m_remove, nullptr}));
    connect(m_moves, &MoveStrip::positionChosen, this, [&playback = workspace.playback](int moves) {
        playback.showOwnPath();
        playback.timeline.seek(moves);
    });
}

void PathPanel::setUpField() {
    setFocusProxy(m_field);
    m_field->setObjectName("pathField");
    m_field->setAccessibleName(tr("Your path"));
    m_field->setClearButtonEnabled(true);
    m_field->setMaxLength(kMaxPathLength + 1);
    const auto keepIfTyped = [this] {
        if (m_field->isModified())
            m_check.keep();
        m_field->setModified(false);
    };
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_kept->clearSelection();
        m_check.setText(text);
        m_workspace.playback.showOwnPath();
    });
    connect(m_field, &QLineEdit::editingFinished, this, keepIfTyped);
    connect(&m_workspace, &Workspace::typingMustFinish, this, keepIfTyped);
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        m_workspace.playback.showOwnPath();
        m_workspace.playback.play();
        // The arrow keys and Space then drive the replay.
        m_field->clearFocus();
    });
}

void PathPanel::setUpKeptPaths() {
    m_kept->setObjectName("keptPaths");
    m_kept->setAccessibleName(tr("Kept paths"));
    m_kept->setColumnCount(2);
    m_kept->setHeaderHidden(true);
    m_kept->setRootIsDecorated(false);
    m_kept->setFocusPolicy(Qt::TabFocus);
    m_kept->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A long title gives way to the score.
    m_kept->header()->setStretchLastSection(false);
    m_kept->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_kept->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto take = [this](QTreeWidgetItem* item) {
        m_kept->setCurrentItem(item);
        m_check.takeKept(m_kept->indexOfTopLevelItem(item));
        m_workspace.playback.showOwnPath();
    };
    connect(m_kept, &QTreeWidget::itemClicked, this, take);
    connect(m_kept, &QTreeWidget::itemActivated, this, take);
    connect(&m_workspace.document, &Document::boardChanged, m_kept, &QTreeWidget::clearSelection);
}

void PathPanel::refresh() {
    refreshField();
    refreshKeptPaths();
    refreshShortening();
    MoveStrip::Content content{.path = m_check.path(), .puzzle = m_workspace.document.board().kind()};
    if (const Route* route = m_check.route().get()) {
        content.waste = m_check.comparison().firstWaste;
        if (route->path().fault())
            content.fault = route->path().faultIndex();
        const LiveSolver& solver = m_workspace.solver;
        const auto [text, tone] = pathInWords(route->path(), m_check.comparison(), solver.current(),
                                              m_check.isSearching() || solver.isRunning());
        showNote(m_finding, text, tone);
    } else if (const std::optional<Problem>& error = m_check.error(); error || m_check.path().empty()) {
        showNote(m_finding, error ? sentence(*error) : QString(), Tone::Bad);
    }
    m_moves->setContent(std::move(content));
    m_moves->setPosition(m_workspace.playback.isOfOwnPath() ? m_workspace.playback.timeline.position() : 0);
}

void PathPanel::refreshShortening() {
    const Route* route = m_check.route().get();
    const bool isOptimal = m_check.comparison().isComplete && !m_check.comparison().firstWaste;
    m_shorten->setVisible(route && route->path().solves() && !isOptimal);
    m_shorten->setText(m_check.isShortening() ? tr("Stop") : tr("Shorten"));
    QString text = m_check.isShortening() ? tr("Shortening…") : QString();
    if (const auto& costs = m_check.shortening(); costs && !m_check.isShortening()) {
        const PuzzleKind kind = m_workspace.document.board().kind();
        text = costs->first == costs->second
                   ? tr("No shorter way was found along this path.")
                   : tr("Before: %1\nAfter: %2").arg(describe(kind, costs->first), describe(kind, costs->second));
    }
    showNote(m_shortening, text, Tone::Plain);
}

void PathPanel::refreshField() {
    // A field lays its whole text out again whenever its cursor blinks, so a long path stays out of it.
    constexpr qsizetype kLongestInField = 2000;
    const QString& text = m_check.text();
    const bool isTooLong = text.size() > kLongestInField;
    if (isTooLong && m_field->isModified())
        m_check.keep();
    if (const QString shown = isTooLong ? QString() : text; m_field->text() != shown)
        m_field->setText(shown);
    m_field->setPlaceholderText(
        isTooLong ? tr("%1 letters. Paste to replace").arg(groupedDigits(text.size()))
                  : tr("Paste your path, such as %1").arg(lookOf(m_workspace.document.board().kind()).samplePath));
}

void PathPanel::refreshKeptPaths() {
    constexpr int kMaxRowsInSight = 4;
    const KeptPaths& paths = m_workspace.keptPaths;
    const auto count = static_cast<int>(paths.all().size());
    while (m_kept->topLevelItemCount() > count)
        delete m_kept->takeTopLevelItem(count);
    for (int index = 0; index < count; ++index) {
        QTreeWidgetItem* row =
            index < m_kept->topLevelItemCount() ? m_kept->topLevelItem(index) : new QTreeWidgetItem(m_kept);
        row->setText(0, paths.titleAt(index));
        row->setToolTip(0, plainToolTip(paths.titleAt(index)));
        row->setText(1, paths.scoreAt(index));
        if (paths.all()[index].moves == m_check.path() && chosenKeptPath() != index && chosenKeptPath() >= 0)
            m_kept->setCurrentItem(row);
    }
    m_kept->setVisible(count > 0);
    m_kept->setFixedHeight(std::min(count, kMaxRowsInSight) * m_kept->sizeHintForRow(0) + 8);
    for (QPushButton* button : {m_rename, m_remove})
        button->setVisible(chosenKeptPath() >= 0);
}

void PathPanel::renameChosen() {
    if (chosenKeptPath() < 0)
        return;
    const KeptPath chosen = m_workspace.keptPaths.all()[chosenKeptPath()];
    bool isAccepted = false;
    const QString title =
        QInputDialog::getText(window(), tr("Rename Path"), tr("Title"), QLineEdit::Normal, chosen.title, &isAccepted);
    // A search may have changed the list meanwhile.
    const std::vector<KeptPath>& paths = m_workspace.keptPaths.all();
    if (const auto found = std::ranges::find(paths, chosen); isAccepted && found != paths.end())
        m_workspace.keptPaths.rename(static_cast<int>(found - paths.begin()), title);
}

} // namespace tiltbox::gui
