// The usual search depth by depth: two heatmaps side by side, over the frontier's states as small boards.
#pragma once

#include "gui/views/common/legend_view.h"
#include "gui/views/search/search_page.h"
#include "gui/views/search/state_strip.h"

namespace tiltbox::gui {

class HeatmapPage final : public SearchPage {
    Q_OBJECT

public:
    explicit HeatmapPage(Workspace& workspace);

    Timeline& timeline() const override { return m_heatmaps.timeline; }
    void setWanted(bool wanted) override { m_heatmaps.setWanted(wanted); }
    void refresh(TimelineBar& timelineBar) override;
    QString title() const override;
    EditorView* editorView() const override { return m_maps.front(); }
    void fill(Picture& picture) const override;
    void fill(Film& film) const override { film.mode = HeatMode::Frontier; }

private:
    void followPointer();
    void refreshPanel(const Heatmaps* heatmaps);
    /// The count of the frontier's states, and the words that follow it.
    std::pair<QString, QString> frontierInWords() const;
    QString stripTitle(const Heatmaps& heatmaps) const;

    LiveHeatmaps& m_heatmaps;
    std::array<EditorView*, 2> m_maps;
    QLabel* m_stripTitle = makeNote({}, Tone::Heading, "stripTitle");
    StateStrip* m_strip;
    QLabel* m_count = makeHeadline("frontierCount");
    QLabel* m_about = makeNote({}, Tone::Muted, "frontierAbout");
    QWidget* m_explanation = new QWidget;
    QLabel* m_state = makeNote({}, Tone::Plain, "stateMeaning");
    LegendView* m_legend = new LegendView;
    QWidget* m_advice = new QWidget;
};

} // namespace tiltbox::gui
