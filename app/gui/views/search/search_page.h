// One of the Search tab's ways to look at a search. Each has its part of the stage and its part of the panel.
#pragma once

#include "gui/transfer/film.h"
#include "gui/views/common/editor_view.h"
#include "gui/views/common/timeline_bar.h"

namespace tiltbox::gui {

class SearchPage : public QWidget {
    Q_OBJECT

public:
    explicit SearchPage(Workspace& workspace) : m_workspace(workspace) {}

    /// The tab puts it into its panel.
    QWidget& panel() const { return *m_panel; }

    virtual Timeline& timeline() const = 0;
    virtual void setWanted(bool wanted) = 0;
    virtual void refresh(TimelineBar& timelineBar) = 0;
    /// What is shown, where that is not just the chosen algorithm.
    virtual QString title() const { return {}; }
    /// Null if the open board cannot be painted here.
    virtual EditorView* editorView() const { return nullptr; }
    /// Where Shift and an arrow key go.
    virtual int leap(bool isNext) const { return timeline().position() + (isNext ? 1 : -1); }
    /// These two add the page's own view to a picture and to a film.
    virtual void fill(Picture& picture) const = 0;
    virtual void fill(Film& film) const = 0;

protected:
    Workspace& m_workspace;

private:
    QWidget* m_panel = new QWidget(this);
};

} // namespace tiltbox::gui
