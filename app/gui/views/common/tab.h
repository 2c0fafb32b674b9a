// One of the window's four tabs: a stage with a timeline under it, a panel beside it, and buttons and keys of its own.
// The menus act on whichever is open, through this class, and never ask which that is.
#pragma once

#include "gui/base/action_set.h"
#include "gui/transfer/exporter.h"
#include "gui/transfer/film.h"
#include "gui/transfer/importer.h"
#include "gui/views/common/editor_view.h"
#include "gui/views/common/timeline_bar.h"

#include <QScrollArea>

namespace tiltbox::gui {

class Tab : public QWidget {
    Q_OBJECT

public:
    /// What a tab works with. It lives as long as the window.
    struct Context {
        Workspace& workspace;
        ActionSet& actions;
        Importer& importer;
        Exporter& exporter;
    };

    Tab(const Context& context, const char* name);

    /// For the right end of the top bar.
    QWidget& buttons() const { return *m_buttons; }
    /// The tab's own, for the list of keys.
    const QList<QAction*>& commands() const { return m_commands; }
    /// Only an open tab refreshes, and only it has its searches run.
    void setOpen(bool open);

    virtual Timeline& timeline() = 0;
    /// Where Shift and an arrow key go.
    virtual int leap(bool isNext) { return timeline().position() + (isNext ? 1 : -1); }
    /// The view in which the open board is painted; null if none is in sight.
    virtual EditorView* editorView() const { return nullptr; }
    /// Whether it is about the open board, so that the list of boards belongs beside it.
    virtual bool isOfOpenBoard() const { return true; }
    /// A key that the tab takes goes to it, and not to the window's shortcuts.
    virtual bool takesKey(const QKeyEvent& key) const { return editorView() && editorView()->takesKey(key); }
    virtual void pressKey(const QKeyEvent& key) { editorView()->pressKey(key); }
    /// What Undo and Redo do, if they are not about edits.
    virtual QAction* ownUndo() const { return nullptr; }
    virtual QAction* ownRedo() const { return nullptr; }
    /// Leaves the innermost of what is going on. False if nothing was.
    virtual bool backOut();

    /// What the stage shows now.
    virtual Picture picture() const = 0;
    /// That of the board on the stage; null if there is none yet.
    virtual const Answer* answer() const { return m_workspace.solver.current(); }
    /// The same view of any answer, and at any step.
    virtual Film film(const Answer& answer) const;

    /// The boards and graphs that are in sight.
    QList<ZoomableView*> views() const;

signals:
    /// What is pointed at, or the zoom, has changed.
    void viewChanged();

protected:
    /// When the side panel shows: not while presenting, whenever the user wants side panels, or always.
    enum class PanelUse : std::uint8_t { ForEditing, Optional, Essential };

    virtual void refresh() = 0;
    /// Tells the models whether they are in sight.
    virtual void wantModels(bool /*wanted*/) {}
    virtual PanelUse panelUse() const { return PanelUse::Optional; }

    /// The last thing that a tab's constructor does.
    void layOut(QLayout* stage, QWidget* panel, std::initializer_list<QWidget*> buttons);
    /// Its keys work only in this tab, unless it is one that opens the tab.
    ActionSet::Builder addCommand(const QString& id, const QString& text, const std::function<void()>& perform,
                                  bool worksInAnyTab = false);
    /// Calls `redraw` for each frame of an animation on that timeline.
    void redrawAsItMoves(const Timeline& timeline, const std::function<void()>& redraw);
    /// With the board's name and the window's theme, and no pane yet.
    Picture blankPicture() const;
    TimelineBar& timelineBar() const { return *m_timelineBar; }

    Workspace& m_workspace;
    ActionSet& m_actions;

private:
    void refreshIfOpen();
    void showRemark(const QString& text);

    bool m_isOpen = false;
    QList<QAction*> m_commands;
    QWidget* m_buttons = new QWidget(this);
    QFrame* m_stage = new QFrame;
    TimelineBar* m_timelineBar;
    QScrollArea* m_panel = new QScrollArea;
    QLabel* m_remark;
    QTimer m_remarkTimer;
};

} // namespace tiltbox::gui
