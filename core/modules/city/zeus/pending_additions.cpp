#include "core/modules/city/zeus/pending_additions.h"

#include "core/base/sorted.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/plan/city_settings.h"
#include "core/modules/city/zeus/plan/staffing.h"
#include "core/modules/city/zeus/zeus_run.h"

namespace roam::zeus {
namespace {

/// Beyond what a walker serves, what it can walk in a frame, and where a building seeks its exit.
constexpr int marginTiles = serviceRange + 2;

std::vector<Node> nodesNear(const CityGraph& graph, const TileRect& area)
{
    return graph.nodesServing({.footprint = {area.grown(marginTiles - serviceRange)}});
}

} // namespace

PendingAdditions::PendingAdditions(const ZeusRun& city) : m_roads(city.graph().roads().size())
{
    const CityGraph& graph = city.graph();
    std::vector<Node> walked;
    for (const WalkerSpawner& spawner : graph.spawners()) {
        std::ranges::copy(nodesNear(graph, graph.buildings()[spawner.building].footprint.tiles),
                          std::back_inserter(walked));
        if (spawner.exit != noNode) {
            m_roads[spawner.exit].isExit = true;
        }
    }
    for (const Walker& walker : city.walkers()) {
        walked.push_back(walker.node);
    }
    sortUnique(walked);
    RoadSearch search;
    search.spread(graph.roads(), walked, {.tiles = graph.roads().size()});
    for (const Node node : search.reached()) {
        m_roads[node].isWalked = true;
    }
}

bool PendingAdditions::add(const Command& edit, const Design& design, const CityGraph& graph)
{
    if (const auto* road = edit.as<BuildRoad>()) {
        const auto canWait = [&](const TileRect& area) { return addRoad(area, design, graph); };
        return std::ranges::all_of(road->area, canWait) &&
               std::ranges::all_of(road->strips, canWait);
    }
    const auto* placed = edit.as<PlaceBuildings>();
    return placed != nullptr &&
           std::ranges::all_of(placed->buildings, [&](const Building& building) {
               return addBuilding(building, design, graph);
           });
}

bool PendingAdditions::isAboutToBeServed(const ZeusRun& city) const
{
    return std::ranges::any_of(
        city.walkers(), [&](const Walker& walker) { return m_roads[walker.node].nearsPending; });
}

bool PendingAdditions::addRoad(const TileRect& area, const Design& design,
                               const CityGraph& graph) const
{
    const auto sendsWalkers = [&](const Building* building) {
        return design.typeOf(*building).sendsWalkers();
    };
    return std::ranges::none_of(nodesNear(graph, area),
                                [&](Node node) { return m_roads[node].isWalked; }) &&
           std::ranges::none_of(design.touching(area.grown(marginTiles)), sendsWalkers) &&
           !isNearFountain(design, area.grown(marginTiles)); // It may be part of an avenue.
}

bool PendingAdditions::addBuilding(const Building& building, const Design& design,
                                   const CityGraph& graph)
{
    const BuildingType& type = design.typeOf(building);
    const bool givesAppeal = !type.dwelling && settingsOf(design).figuresOf(type).appeal.givesAny();
    if (type.sendsWalkers() || type.road || type.replaces ||
        (givesAppeal && isNearFountain(design, design.footprintOf(building).tiles))) {
        return false;
    }
    m_houses += type.dwelling ? 1 : 0;
    return std::ranges::none_of(nodesNear(graph, design.footprintOf(building).tiles),
                                [&](Node node) {
                                    m_roads[node].nearsPending = true;
                                    return m_roads[node].isExit;
                                });
}

} // namespace roam::zeus
