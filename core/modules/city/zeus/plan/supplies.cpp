#include "core/modules/city/zeus/plan/supplies.h"

#include "core/modules/city/zeus/doors.h"
#include "core/modules/city/zeus/plan/city_settings.h"

#include <map>
#include <utility>

namespace roam::zeus {
namespace {

constexpr std::size_t bitOf(Good good)
{
    return static_cast<std::size_t>(good);
}

Goods allOf(Need need)
{
    return goodsFor(need, foodKinds);
}

Goods soldAt(const PlacedBuilding& market)
{
    if (market.vendors.empty()) { // A map's own type has no plots, and sells the usual goods.
        return allOf(Need::Food) | allOf(Need::Fleece) | allOf(Need::Oil);
    }
    Goods sold = 0;
    for (const BuildingType* vendor : market.vendors) {
        for (const Need need : soldNeeds) {
            sold |= vendor != nullptr && vendor->sells == nameOf(need) ? allOf(need) : 0;
        }
    }
    return sold;
}

std::bitset<goodCount> goodsKeptBy(const BuildingTraits& store)
{
    std::bitset<goodCount> kept;
    switch (*store.stores) {
    case Storage::Food: return (1 << foodKinds) - 1;
    case Storage::All: return kept.set().reset(bitOf(Good::Horses));
    case Storage::Own: break;
    }
    return kept.set(bitOf(*store.makes));
}

Goods asSold(const std::bitset<goodCount>& goods)
{
    constexpr std::array<std::pair<Good, Need>, 5> needs{{{Good::Fleece, Need::Fleece},
                                                          {Good::Oil, Need::Oil},
                                                          {Good::Wine, Need::Wine},
                                                          {Good::Armour, Need::Armour},
                                                          {Good::Horses, Need::Horses}}};
    Goods sold = goodsFor(Need::Food, static_cast<int>((goods << (goodCount - foodKinds)).count()));
    for (const auto& [good, need] : needs) {
        sold |= goods[bitOf(good)] ? goodsFor(need) : 0;
    }
    return sold;
}

} // namespace

Supplies::Supplies(const Design& design, const CityGraph& graph)
    : m_graph(graph), m_stocks(graph.buildings().size())
{
    findNetworks(design);
    findGoodsMade(design);
    std::vector<int> stores;
    for (int building = 0; building < std::ssize(graph.buildings()); ++building) {
        if (traitsOf(*graph.buildings()[building].type).stores && hasRoad(building) &&
            design.buildings[building].tuning.staffingPercent != 0) {
            stores.push_back(building);
        }
    }
    const int peddlers = graph.catalogue().serviceOf("peddler");
    for (const WalkerSpawner& spawner : graph.spawners()) {
        if (spawner.service == peddlers && !spawner.trains) {
            const Goods sold = soldAt(graph.buildings()[spawner.building]);
            m_stocks[spawner.building] = design.isSupplied() ? MarketStock{sold, sold, sold}
                                                             : stockFor(spawner.building, stores);
        }
    }
}

std::optional<Good> Supplies::missingInputOf(int building) const
{
    for (const Good good : traitsOf(*m_graph.buildings()[building].type).uses) {
        if (hasRoad(building) && !m_made[m_networkOf[building]][bitOf(good)]) {
            return good;
        }
    }
    return std::nullopt;
}

void Supplies::findNetworks(const Design& design)
{
    const RoadGraph& roads = m_graph.roads();
    m_made.resize(roads.networkCount());
    m_networkOf.reserve(design.buildings.size());
    for (std::size_t i = 0; i < design.buildings.size(); ++i) {
        const PlacedBuilding& building = m_graph.buildings()[i];
        const BuildingTraits& traits = traitsOf(*building.type);
        const bool needsRoad = settingsOf(design).figuresOf(*building.type).employees > 0 ||
                               traits.stores || (traits.makes && !traits.keeper);
        const Node door = building.spawnerCount == 0 && needsRoad
                              ? exitOf(m_graph.world(), roads, *building.type, design.buildings[i])
                              : building.exit;
        m_networkOf.push_back(door != noNode ? roads.networkOf(door) : -1);
    }
}

void Supplies::findGoodsMade(const Design& design)
{
    std::map<std::string_view, GoodSet> byKeeper;
    for (const PlacedBuilding& building : m_graph.buildings()) {
        if (const BuildingTraits& traits = traitsOf(*building.type); traits.keeper) {
            byKeeper[*traits.keeper].set(bitOf(*traits.makes));
        }
    }
    // Each round adds what is made of the goods of the round before.
    for (bool grows = true; std::exchange(grows, false);) {
        for (int building = 0; building < std::ssize(m_graph.buildings()); ++building) {
            const BuildingType& type = *m_graph.buildings()[building].type;
            if (!hasRoad(building) || !type.isBuiltIn || type.sendsWalkers() ||
                design.buildings[building].tuning.staffingPercent == 0 ||
                missingInputOf(building)) {
                continue;
            }
            GoodSet& made = m_made[m_networkOf[building]];
            GoodSet more = made | byKeeper[type.name];
            if (const std::optional<Good> good = traitsOf(type).makes) {
                more.set(bitOf(*good));
            }
            grows = std::exchange(made, more) != more || grows;
        }
    }
}

MarketStock Supplies::stockFor(int market, std::span<const int> stores) const
{
    const auto placeOf = [&](int building) { return m_graph.buildings()[building].at(); };
    const TileRect range = TileRect::of(placeOf(market)).grown(supplyRangeTiles);
    GoodSet kept;
    for (auto store = std::ranges::lower_bound(stores, range.corner(), {}, placeOf);
         store != stores.end() && placeOf(*store).y < range.endY(); ++store) {
        if (range.contains(placeOf(*store)) && m_networkOf[*store] == m_networkOf[market]) {
            kept |= goodsKeptBy(traitsOf(*m_graph.buildings()[*store].type));
        }
    }
    const Goods sold = soldAt(m_graph.buildings()[market]);
    return {sold, asSold(kept), kept.any() ? sold & asSold(kept & m_made[m_networkOf[market]]) : 0};
}

} // namespace roam::zeus
