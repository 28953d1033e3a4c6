#pragma once

/// \file
/// The optional part of a rule set that says what a city becomes: its houses' levels, its risks
/// and its accounts.

#include "core/modules/city/analysis/provision.h"

namespace roam::city {

/// The services on which one house is judged.
struct ServiceNeeds {
    Services essential; ///< A lack of one is a problem in itself.
    Services helpful;   ///< Any of these would mend something that is wrong with the house.
};

/// The level that a house reaches.
struct HouseLevel {
    int rank = 1; ///< Among the levels of its type, from 1.
    Message noun; ///< "townhouse"
    Colour colour;
};

/// What one city becomes. Buildings are numbered as in the graph that it was made from.
class CityPlan {
public:
    virtual ~CityPlan() = default;

    /// The sprite that shows the level of the house at `corner`; empty if there is no such house.
    virtual std::string_view spriteOf(Tile corner, const BuildingType& type) const = 0;
    /// Nothing if the building has no levels.
    virtual std::optional<HouseLevel> levelOf(int building) const = 0;
    virtual ServiceNeeds needsOf(int house) const = 0;

    /// Adds to the problems of the walkers, and may give those a remedy.
    virtual void addProblems(std::vector<Problem>& problems) const = 0;
    virtual void describeBuilding(int building, Description& about) const = 0;
    /// The tiles that the rule set's overlays draw on while a building is selected.
    virtual std::vector<Tile> tilesLitFor(int /*building*/) const { return {}; }
    virtual Description describeTile(Tile tile) const = 0;
    /// For the read-out under the pointer.
    virtual Message describePlace(Tile tile) const = 0;
    /// Of what lies wholly in `area`, or of the whole city.
    virtual Summary summarise(const std::optional<TileRect>& area) const = 0;
    /// The whole city's figures, with one for each of PlanRules::reportNames().
    virtual Value figures() const = 0;
    /// Says and draws how this plan differs from `before`, which the same rules made.
    virtual EditPreview changesFrom(const CityPlan& before) const = 0;
};

class PlanRules {
public:
    virtual ~PlanRules() = default;

    /// By spawner: what its walkers carry to houses.
    virtual std::vector<Goods> loadsOf(const Design& design, const CityGraph& graph) const = 0;
    /// `analysis` has its provision. If it has no coverage, the plan knows of no risk.
    virtual std::shared_ptr<const CityPlan> planOf(const Scene& scene,
                                                   const CityAnalysis& analysis) const = 0;
    /// For a rule set that has no reach: the plan for the preview of an edit. Null if there is no
    /// preview, and once `stop` is requested.
    virtual std::shared_ptr<const CityPlan> planAfterEdit(const Scene& /*edited*/,
                                                          const std::stop_token& /*stop*/) const
    {
        return nullptr;
    }
    /// See Module::reportNames().
    virtual std::vector<std::string> reportNames(const Design& design) const = 0;
};

} // namespace roam::city
