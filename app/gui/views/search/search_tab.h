// Search: how was it found?
#pragma once

#include "gui/views/common/palette.h"
#include "gui/views/common/tab.h"
#include "gui/views/search/search_page.h"

namespace tiltbox::gui {

class SearchTab final : public Tab {
    Q_OBJECT

public:
    explicit SearchTab(const Context& context);

    Timeline& timeline() override { return page().timeline(); }
    int leap(bool isNext) override { return page().leap(isNext); }
    EditorView* editorView() const override { return page().editorView(); }
    bool isOfOpenBoard() const override { return !isLineByLine() || !m_workspace.lesson.isOfExample(); }
    bool backOut() override;
    Picture picture() const override;
    Film film(const Answer& answer) const override;

private:
    void refresh() override;
    void wantModels(bool wanted) override;
    PanelUse panelUse() const override { return isLineByLine() ? PanelUse::Essential : PanelUse::Optional; }
    bool isLineByLine() const { return m_workspace.searchView() == SearchView::LineByLine; }
    void addCommands();
    void refreshMistakes();
    SearchPage& page() const { return *m_pages[static_cast<std::size_t>(m_workspace.searchView())]; }

    Palette* m_palette;
    /// In the order of `SearchView`.
    std::array<SearchPage*, 3> m_pages{};
    QLabel* m_algorithm = makeNote({}, Tone::Heading, "algorithm");
    QComboBox* m_mistakes;
    /// What `m_mistakes` lists, after its first line.
    std::vector<const learn::Mistake*> m_listedMistakes;
};

} // namespace tiltbox::gui
