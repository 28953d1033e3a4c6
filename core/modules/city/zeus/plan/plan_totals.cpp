#include "core/modules/city/zeus/plan/plan_totals.h"

#include <numeric>

namespace roam::zeus {
namespace {

auto keptNextTo(const RoadGraph& roads, const std::vector<bool>& isKept, Node node)
{
    return headings |
           std::views::transform([&roads, node](Heading to) { return roads.next(node, to); }) |
           std::views::filter([&isKept](Node next) { return next != noNode && isKept[next]; });
}

/// By node: whether it is open road that is left once every dead end is taken away.
std::vector<bool> withoutDeadEnds(const RoadGraph& roads, const std::optional<TileRect>& area)
{
    std::vector<bool> isKept(roads.size());
    for (Node node = 0; node < roads.size(); ++node) {
        isKept[node] = !roads.isBarred(node) && (!area || area->contains(roads.tileOf(node)));
    }
    for (Node first = 0; first < roads.size(); ++first) {
        for (Node node = first; node != noNode && isKept[node];) {
            auto next = keptNextTo(roads, isKept, node);
            const auto ways = std::ranges::distance(next);
            if (ways > 1) {
                break;
            }
            isKept[node] = false;
            node = ways == 1 ? *next.begin() : noNode;
        }
    }
    return isKept;
}

/// The lengths of the rings of open road. A mesh of several rings has no one length, and is left
/// out.
std::vector<int> loopsIn(const RoadGraph& roads, const std::optional<TileRect>& area)
{
    const std::vector<bool> isKept = withoutDeadEnds(roads, area);
    std::vector<int> lengths;
    std::vector<bool> isSeen(roads.size());
    for (Node first = 0; first < roads.size(); ++first) {
        if (!isKept[first] || isSeen[first]) {
            continue;
        }
        std::vector ring{first};
        isSeen[first] = true;
        std::size_t links = 0;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            for (const Node next : keptNextTo(roads, isKept, ring[i])) {
                ++links;
                if (!isSeen[next]) {
                    isSeen[next] = true;
                    ring.push_back(next);
                }
            }
        }
        if (links == 2 * ring.size()) {
            lengths.push_back(static_cast<int>(ring.size()));
        }
    }
    std::ranges::sort(lengths);
    return lengths;
}

void addRoads(const ZeusPlan& plan, const std::optional<TileRect>& area, PlanTotals& totals)
{
    const Model& model = plan.settings().model();
    const auto add = [&](Tile tile, int cost) {
        if (!area || area->contains(tile)) {
            totals.extent = totals.extent.united(TileRect::of(tile));
            totals.cost += cost;
        }
    };
    const RoadGraph& roads = plan.graph().roads();
    for (Node node = 0; node < roads.size(); ++node) {
        const Tile tile = roads.tileOf(node);
        const bool isBridge = isWater(plan.world().land.at(tile));
        add(tile, model.buildings[isBridge ? Model::bridgeRow : structure::road].cost);
        if (roads.isBarred(node) && plan.world().building.at(tile).id == structure::roadblock) {
            add(tile, model.buildings[structure::roadblock].cost);
        }
    }
    for (const AppealSource& source : plan.appealSources()) {
        if (source.type == nullptr) {
            add(source.tiles.corner(),
                source.avenue.isMiddle ? model.buildings[source.avenue.strip].cost : 0);
        }
    }
}

void addHouse(const PlannedHouse& house, PlanTotals& totals, Census& census)
{
    ++totals.levels[indexOf(house.reached)];
    if (house.people > 0) {
        ++census.houses[indexOf(house.reached)];
        census.taxed[indexOf(house.reached)] += house.paysTax ? 1 : 0;
        totals.untaxedHouses += house.paysTax ? 0 : 1;
    }
}

} // namespace

int PlanTotals::houses() const
{
    return std::accumulate(levels.begin(), levels.end(), 0);
}

PlanTotals countTotals(const ZeusPlan& plan, const std::optional<TileRect>& area)
{
    const CitySettings& settings = plan.settings();
    PlanTotals totals{.loopTiles = loopsIn(plan.graph().roads(), area)};
    addRoads(plan, area, totals);

    Census census;
    Census grown;
    const auto addPart = [&](const BuildingType& type, std::int64_t count = 1) {
        totals.cost += count * settings.figuresOf(type).cost;
        census.jobs += count * std::max(0, settings.figuresOf(type).employees);
    };
    std::vector<const Building*> built;
    for (int index = 0; index < std::ssize(plan.graph().buildings()); ++index) {
        const PlacedBuilding& building = plan.graph().buildings()[index];
        if (!plan.isIn(index, area)) {
            continue;
        }
        totals.extent = totals.extent.united(building.footprint.tiles);
        addPart(*building.type);
        for (const BuildingType* vendor : building.vendors) {
            if (vendor != nullptr) {
                addPart(*vendor);
            }
        }
        if (const std::optional<std::string>& under = building.type->replaces) {
            addPart(*plan.graph().catalogue().findBuiltIn(*under), building.footprint.tiles.area());
        }
        if (!building.type->dwelling) {
            built.push_back(&plan.design().buildings[index]);
        }
    }
    for (const PlannedHouse& house : plan.houses()) {
        if (plan.isIn(house.building, area)) {
            addHouse(house, totals, census);
            grown.houses[indexOf(plan.levelIfServed(house))] += house.state.hasRoad ? 1 : 0;
        }
    }
    totals.balance = Balance::of(census, settings);
    totals.requirements = requirementsOf(totals.balance, plan.design(), built);
    const std::vector<Requirement> toGrow =
        requirementsOf(Balance::of(grown, settings), plan.design(), built);
    for (std::size_t i = 0; i < toGrow.size(); ++i) {
        totals.requirements[i].neededToGrow = toGrow[i].needed;
    }
    return totals;
}

} // namespace roam::zeus
