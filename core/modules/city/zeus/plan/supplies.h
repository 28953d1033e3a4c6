#pragma once

/// \file
/// Which goods get from their producers, through the stores, to each agora.

#include "core/modules/city/zeus/plan/house_levels.h"

namespace roam::zeus {

/// A vendor buys from stores that are this near along both axes. Animals and trees should be as
/// near to their keeper.
inline constexpr int supplyRangeTiles = 40;

/// What one building that sends peddlers has to offer.
struct MarketStock {
    Goods sold = 0;    ///< What it has vendors for.
    Goods stored = 0;  ///< What a store within its reach could hold.
    Goods stocked = 0; ///< What its vendors can really buy.
};

class Supplies {
public:
    Supplies(const Design& design, const CityGraph& graph);

    /// All 0 unless the building sends peddlers.
    const MarketStock& stockOf(int building) const { return m_stocks[building]; }
    /// Whether a building has a road by which workers come, or sends peddlers along one.
    bool hasRoad(int building) const { return m_networkOf[building] >= 0; }
    /// The first thing that a producer with a road uses, and that nothing on its roads makes.
    std::optional<Good> missingInputOf(int building) const;

private:
    using GoodSet = std::bitset<goodCount>;

    void findNetworks(const Design& design);
    void findGoodsMade(const Design& design);
    MarketStock stockFor(int market, std::span<const int> stores) const;

    const CityGraph& m_graph;
    std::vector<int> m_networkOf; ///< By building: its road network, or -1.
    std::vector<GoodSet> m_made;  ///< By network.
    std::vector<MarketStock> m_stocks;
};

} // namespace roam::zeus
