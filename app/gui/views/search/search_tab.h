// Search: how was it found?
#pragma once

#include "gui/views/common/palette.h"
#include "gui/views/common/tab.h"
#include "gui/views/search/search_chooser.h"
#include "gui/views/search/search_page.h"

namespace tiltbox::gui {

class SearchTab final : public Tab {
    Q_OBJECT

public:
    explicit SearchTab(const Context& context);

    Timeline& timeline() override { return page().timeline(); }
    int leap(bool isNext) override { return page().leap(isNext); }
    EditorView* editorView() const override { return page().editorView(); }
    bool isOfOpenBoard() const override { return !m_workspace.lesson.isOfExample(); }
    bool backOut() override;
    Picture picture() const override;
    Film film(const Answer& answer) const override;

private:
    void refresh() override;
    void wantModels(bool wanted) override;
    PanelUse panelUse() const override { return isLineByLine() ? PanelUse::Essential : PanelUse::Optional; }
    bool isLineByLine() const { return m_workspace.searchView() == SearchView::LineByLine; }
    void addCommands();
    void addLessonCommands();
    /// The page that the view and the chosen searches call for.
    SearchPage* fittingPage() const;
    SearchPage& page() const { return *m_page; }

    Palette* m_palette;
    /// In the order of `SearchView`. The last is also the heatmap and the graph of any search but the usual one.
    std::array<SearchPage*, 3> m_pages{};
    SearchPage* m_page = nullptr;
    SearchChooser* m_first;
    SearchChooser* m_second;
    QLabel* m_subtitle = makeNote({}, Tone::Heading, "searchSubtitle");
};

} // namespace tiltbox::gui
