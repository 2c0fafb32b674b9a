#include "gui/window/banner.h"

#include "gui/base/words.h"
#include "gui/views/play/play_panel.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

Banner::Banner(Workspace& workspace)
    : m_workspace(workspace), m_button(makeButton({}, "bannerButton", [this] {
          if (const std::function<void()> action = message().action)
              action();
      })) {
    setObjectName("banner");
    m_button->setDefault(true);
    QHBoxLayout* row = makeRow({m_text, m_button});
    row->setContentsMargins(16, 0, 10, 0);
    row->setStretch(0, 1);
    setLayout(row);
    m_refusalTimer.setSingleShot(true);
    connect(&workspace, &Workspace::refused, this, [this](const QString& reason) {
        constexpr int kRefusalMilliseconds = 4000;
        m_refusal = reason;
        m_refusalTimer.start(kRefusalMilliseconds);
        refresh();
    });
    connect(&workspace.timeline, &Timeline::moved, &m_refusalTimer, &QTimer::stop);
    connect(&workspace.document, &Document::boardChanged, &m_refusalTimer, &QTimer::stop);
    connect(&m_refusalTimer, &QTimer::timeout, this, &Banner::refresh);
    connect(&workspace, &Workspace::changed, this, &Banner::refresh);
    refresh();
}

void Banner::refresh() {
    const Message now = message();
    const bool isPresenting = m_workspace.isPresenting();
    scaleFont(m_text, isPresenting ? 2.2 : 1, isPresenting ? QFont::DemiBold : QFont::Normal);
    if (m_refusalTimer.isActive())
        showNote(m_text, m_refusal, Tone::Bad);
    else
        showNote(m_text, now.text, now.isProminent ? Tone::Plain : Tone::Muted);
    m_button->setText(now.button);
    m_button->setVisible(!now.button.isEmpty());
    setStyleProperty(this, "prominent", now.isProminent && !isPresenting);
    // A fixed height, so that the board does not jump when the message changes.
    setFixedHeight(2 * m_text->fontMetrics().height() + 8);
}

Banner::Message Banner::message() const {
    if (m_workspace.isPresenting())
        return presentationMessage();
    Timeline& timeline = m_workspace.timeline;
    const auto leave = [this] { m_workspace.setMode(Workspace::Mode::Edit); };
    switch (m_workspace.mode()) {
    case Workspace::Mode::Cursor:
        return {tr("Cell cursor: arrows move, Space paints, Delete erases, Shift+arrows drag."), true, tr("Done (Esc)"),
                leave};
    case Workspace::Mode::PlayTest:
        if (m_workspace.nextToPlay())
            return {PlayPanel::standingOf(m_workspace).first, true, tr("Next Board (Enter)"),
                    [this] { m_workspace.playNext(); }};
        return {puzzleOf(m_workspace.document.board()).hasWalks()
                    ? tr("Play-test: arrow keys or a click walk. Drag a box to push it there. Backspace takes back.")
                    : tr("Play-test: arrow keys or a click move, Backspace takes back."),
                true, tr("Done (Esc)"), leave};
    case Workspace::Mode::Lesson:
        return {tr("Lesson: ← and → step through the textbook search, and Space plays it."), true, tr("Done (Esc)"),
                leave};
    case Workspace::Mode::Edit: break;
    }
    if (timeline.offersSolution())
        return {tr("The search has found the solution."), true, tr("Play It (Space)"),
                [&timeline] { timeline.setPlaying(true); }};
    if (timeline.missesBetterSolution())
        return {
            (timeline.path() ? tr("A better solution has been found: %1") : tr("A solution has been found: %1"))
                .arg(describe(m_workspace.document.board().kind(), m_workspace.solver.current()->result.bestCost())),
            true, tr("Show It (Esc)"), [&timeline] { timeline.rest(); }};
    if (m_workspace.view() == View::Graph || (m_workspace.view() == View::Both && !timeline.isAtRest()))
        return {
            tr("Each column is one move on. Blue marks the best solutions, and orange the frontier. Click a state.")};
    if (timeline.track() == Timeline::Track::Search && !timeline.isAtRest())
        return {tr("This is the search. Space pauses it, ← and → step through it, and Esc rewinds.")};
    if (m_workspace.pathCheck.rival())
        return {
            tr("The faint pieces follow the best solution, step for step. Click the board or press Esc to rewind.")};
    if (!timeline.isAtRest() && m_workspace.editor.tool().purpose() != Tool::Purpose::Inspects)
        return {tr("Click the board or press Esc to rewind. Ctrl+click a cell to list its states.")};
    const QString notes = oneLine(m_workspace.document.current().level.details.notes.left(300));
    const QString hint = m_workspace.editor.tool().card().hint;
    if (notes.isEmpty())
        return {hint};
    const auto fitted = [this](const QString& line) {
        return m_text->fontMetrics().elidedText(line, Qt::ElideRight, width() - 30);
    };
    return {fitted(notes) + u'\n' + fitted(hint)};
}

Banner::Message Banner::presentationMessage() const {
    const Document& document = m_workspace.document;
    const Answer* answer = m_workspace.solver.current();
    const bool isHidden = m_workspace.isAnswerHidden();
    QString text = document.current().name().left(60);
    if (m_workspace.mode() == Workspace::Mode::Lesson)
        return {text, true};
    if (m_workspace.mode() == Workspace::Mode::PlayTest)
        text += " · " + describe(document.board().kind(), m_workspace.playTest.cost()) +
                (isHidden ? QString() : " · " + PlayPanel::standingOf(m_workspace).first);
    else if (!isHidden && answer && (answer->solution || answer->result.status != Status::Searching))
        text += " · " + answerInWords(*answer);
    if (m_workspace.nextToPlay())
        return {text, true, tr("Next Board (Enter)"), [this] { m_workspace.playNext(); }};
    return {text, true, isHidden ? tr("Show Answer (A)") : tr("Hide Answer (A)"),
            [this, isHidden] { m_workspace.setAnswerRevealed(isHidden); }};
}

} // namespace tiltbox::gui
