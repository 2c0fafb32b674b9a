// Any algorithm or mistake, alone or beside another: as heatmaps or graphs state by state, or line by line.
#pragma once

#include "gui/transfer/importer.h"
#include "gui/views/search/lesson_panel.h"
#include "gui/views/search/lesson_stage.h"
#include "gui/views/search/search_page.h"

namespace tiltbox::gui {

class LessonPage final : public SearchPage {
    Q_OBJECT

public:
    LessonPage(Workspace& workspace, const ActionSet& actions, Importer& importer);

    Timeline& timeline() const override { return m_lesson.timeline; }
    void setWanted(bool wanted) override { m_lesson.setWanted(wanted); }
    void refresh(TimelineBar& timelineBar) override;
    EditorView* editorView() const override;
    int leap(bool isNext) const override;
    void fill(Picture& picture) const override;
    void fill(Film& film) const override;

private:
    QWidget* makeExampleBar(Importer& importer);
    LessonQuery query() const;
    bool showsGraph() const;
    void refreshStage();
    void followPointer();
    void goToStep(const learn::RecordedSearch* search, int step);

    Lesson& m_lesson;
    QWidget* m_exampleBar;
    LessonStage* m_stage;
    LessonPanel* m_lessonPanel;
    std::optional<Token> m_focus;
    bool m_hasPanes = false;
};

} // namespace tiltbox::gui
