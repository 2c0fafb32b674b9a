#include "gui/model/lecture/lecture_scene.h"

namespace tiltbox::gui {
namespace {

// In the order of their enums.
constexpr std::array kTabIds{"design", "search", "play"};
constexpr std::array kSearchViewIds{"heatmap", "graph", "lines"};

template <typename Enum>
Enum valueNamed(const QJsonValue& name, std::span<const char* const> ids, Enum otherwise) {
    const auto found =
        std::ranges::find_if(ids, [&name](const char* id) { return name.toString() == QLatin1String(id); });
    return found == ids.end() ? otherwise : static_cast<Enum>(found - ids.begin());
}

} // namespace

std::optional<LectureScene> LectureScene::of(const Details& details) {
    const QJsonObject& json = details.scene;
    if (json.isEmpty())
        return std::nullopt;
    return LectureScene{valueNamed(json[u"tab"], kTabIds, TabId::Search),
                        valueNamed(json[u"view"], kSearchViewIds, SearchView::Heatmap),
                        json[u"algorithm"].toString(),
                        json[u"compare"].toString(),
                        std::max(0, json[u"step"].toInt()),
                        json[u"answerStep"].isDouble() ? std::optional(json[u"answerStep"].toInt()) : std::nullopt,
                        json[u"graph"].toBool()};
}

QJsonObject LectureScene::toJson() const {
    QJsonObject json{{"tab", kTabIds.at(static_cast<std::size_t>(tab))}, {"step", step}};
    if (answerStep)
        json[u"answerStep"] = *answerStep;
    if (tab != TabId::Search)
        return json;
    json[u"view"] = kSearchViewIds[static_cast<std::size_t>(view)];
    json[u"algorithm"] = algorithm;
    if (!comparison.isEmpty())
        json[u"compare"] = comparison;
    if (showsGraph)
        json[u"graph"] = true;
    return json;
}

} // namespace tiltbox::gui
