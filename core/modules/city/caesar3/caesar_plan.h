#pragma once

#include "core/modules/city/analysis/plan.h"
#include "core/modules/city/caesar3/forecast.h"
#include "core/modules/city/caesar3/walks.h"

namespace roam::caesar3 {

/// What a frozen city comes to: every building's walks, and each house's outlook.
class CaesarPlan final : public CityPlan {
public:
    /// Incomplete once `stop` is requested.
    CaesarPlan(std::shared_ptr<const CityGraph> graph, const std::stop_token& stop);

    const CityGraph& graph() const { return *m_graph; }
    const Town& town() const { return Town::of(*m_graph); }
    const PlacedBuilding& buildingOf(const Site& site) const
    {
        return m_graph->buildings()[site.building];
    }
    /// The first site of a building; null for a garden, a wall, an aqueduct or rubble.
    const Site* siteOf(int building) const
    {
        return town().siteAt(m_graph->buildings()[building].at());
    }
    /// Those of roamerOf(). Empty if there is none.
    std::span<const Walk> walksOf(const Site& site) const;
    /// Null unless it is a house that has a level and residents.
    const Outlook* outlookOf(const Site& site) const;

    std::string_view spriteOf(Tile /*corner*/, const BuildingType& /*type*/) const override
    {
        return {};
    }
    std::optional<HouseLevel> levelOf(int building) const override;
    ServiceNeeds needsOf(int house) const override;
    std::vector<Tile> tilesLitFor(int building) const override;

    void addProblems(std::vector<Problem>& problems) const override;
    void describeBuilding(int building, Description& about) const override;
    Description describeTile(Tile tile) const override;
    Message describePlace(Tile tile) const override;
    Summary summarise(const std::optional<TileRect>& area) const override;
    Value figures() const override;
    EditPreview changesFrom(const CityPlan& before) const override;

private:
    std::shared_ptr<const CityGraph> m_graph;
    std::vector<std::optional<FourWalks>> m_walks; ///< By site, as are the outlooks.
    std::vector<std::optional<Outlook>> m_outlooks;
};

Colour colourOfLevel(int level);

const PlanRules& caesarPlanRules();

} // namespace roam::caesar3
