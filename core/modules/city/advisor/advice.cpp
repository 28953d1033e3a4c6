#include "core/modules/city/advisor/advice.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/sim/brush.h"

#include <array>

namespace roam::city {
namespace {

/// Gives "1 fountain" or "3 fountains". Only service buildings have plurals in every language.
Message countOf(const BuildingType& type, std::int64_t count)
{
    if (count > 1 && !type.sends) {
        return msg("%1 × %2", count, type.noun());
    }
    return join(
        std::array{verbatim(std::to_string(count)), count == 1 ? type.noun() : type.pluralNoun()},
        verbatim(" "));
}

} // namespace

Tile BuildPlan::firstCorner() const
{
    if (!buildings.empty()) {
        return buildings.front().at;
    }
    return roadblocks.empty() ? roads.front() : roadblocks.front();
}

TileRect BuildPlan::extent(const Catalogue& catalogue) const
{
    TileRect all;
    for (const Building& building : buildings) {
        all = all.united(Footprint::of(*catalogue.find(building.type), building).tiles);
    }
    for (const std::vector<Tile>* tiles : {&roadblocks, &roads}) {
        for (const Tile tile : *tiles) {
            all = all.united(TileRect::of(tile));
        }
    }
    return all;
}

BuildPlan BuildPlan::with(const BuildPlan& more) const
{
    BuildPlan all = *this;
    std::ranges::copy(more.buildings, std::back_inserter(all.buildings));
    std::ranges::copy(more.roadblocks, std::back_inserter(all.roadblocks));
    std::ranges::copy(more.roads, std::back_inserter(all.roads));
    std::ranges::copy(more.removed, std::back_inserter(all.removed));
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
    takeOut(rest.roads, some.roads);
    takeOut(rest.removed, some.removed);
    return rest;
}

Message BuildPlan::text(const Catalogue& catalogue) const
{
    if (buildings.size() + roadblocks.size() == 1 && roads.empty()) {
        return buildings.empty() ? msg("Roadblock at %1", roadblocks.front().text())
                                 : msg("%1 at %2", catalogue.find(buildings.front().type)->title(),
                                       buildings.front().at.text());
    }
    std::vector<Message> parts;
    for (const BuildingType& type : catalogue.types()) {
        if (const auto count = std::ranges::count(buildings, type.name, &Building::type)) {
            parts.push_back(countOf(type, count));
        }
    }
    if (!roadblocks.empty()) {
        parts.push_back(plural("%n roadblock(s)", std::ssize(roadblocks)));
    }
    if (!roads.empty()) {
        parts.push_back(plural("%n tile(s) of road", std::ssize(roads)));
    }
    return join(parts);
}

std::vector<Command> BuildPlan::commands() const
{
    const auto areaOf = [](std::vector<Tile> tiles) {
        std::ranges::sort(tiles);
        return rowsOf(tiles);
    };
    std::vector<Command> edits;
    if (!removed.empty()) {
        edits.emplace_back(Demolish{areaOf(removed)});
    }
    if (!roads.empty()) {
        edits.emplace_back(BuildRoad{areaOf(roads)});
    }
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

Message confirmationText(const Advice& advice)
{
    return advice.isExact ? msg("Confirmed by running the city.")
                          : plural("Confirmed on %n seed(s) that the search did not use.",
                                   advice.confirmed.count);
}

} // namespace roam::city
