#include "core/modules/city/advisor/advice.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"

namespace roam::city {
namespace {

/// "fountain" gives "fountains", "infirmary" "infirmaries" and "gymnasium" "gymnasiums".
std::string pluralOf(const std::string& noun)
{
    return noun.ends_with("ry") ? noun.substr(0, noun.size() - 1) + "ies" : noun + 's';
}

} // namespace

BuildPlan BuildPlan::with(const BuildPlan& more) const
{
    BuildPlan all = *this;
    std::ranges::copy(more.buildings, std::back_inserter(all.buildings));
    std::ranges::copy(more.roadblocks, std::back_inserter(all.roadblocks));
    return all;
}

BuildPlan BuildPlan::without(const BuildPlan& some) const
{
    const auto takeOut = [](auto& items, const auto& unwanted) {
        std::erase_if(items, [&](const auto& item) { return std::ranges::count(unwanted, item); });
    };
    BuildPlan rest = *this;
    takeOut(rest.buildings, some.buildings);
    takeOut(rest.roadblocks, some.roadblocks);
    return rest;
}

std::string BuildPlan::text(const Catalogue& catalogue) const
{
    if (buildings.size() + roadblocks.size() == 1) {
        return buildings.empty() ? "Roadblock at " + roadblocks.front().text()
                                 : catalogue.find(buildings.front().type)->title() + " at " +
                                       buildings.front().at.text();
    }
    std::vector<std::string> parts;
    for (const BuildingType& type : catalogue.types()) {
        if (const auto count = std::ranges::count(buildings, type.name, &Building::type)) {
            parts.push_back(counted(count, type.noun(), pluralOf(type.noun())));
        }
    }
    if (!roadblocks.empty()) {
        parts.push_back(counted(std::ssize(roadblocks), roadblockType));
    }
    return join(parts);
}

std::vector<Command> BuildPlan::commands() const
{
    std::vector<Command> edits;
    if (!buildings.empty()) {
        edits.emplace_back(PlaceBuildings{buildings});
    }
    for (const Tile tile : roadblocks) {
        edits.emplace_back(SetRoadblock{tile});
    }
    return edits;
}

Scene BuildPlan::builtOn(Scene scene) const
{
    for (const Command& command : commands()) {
        command.applyTo(scene);
    }
    return scene;
}

Seeds Seeds::forSearch(const Scene& scene, int count)
{
    constexpr int gap = 1'000'000;
    return {Seeds{scene.seed}.at(gap), count};
}

} // namespace roam::city
