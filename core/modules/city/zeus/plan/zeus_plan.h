#pragma once

#include "core/modules/city/analysis/analysis.h"
#include "core/modules/city/zeus/plan/appeal.h"
#include "core/modules/city/zeus/plan/balance.h"
#include "core/modules/city/zeus/plan/risks.h"
#include "core/modules/city/zeus/plan/supplies.h"

#include <set>

namespace roam::zeus {

struct PlannedHouse {
    int building = 0;
    HouseState state;
    Level reached = Level::Hut;
    Level held = Level::Hut;
    int people = 0;
    int peopleAtBest = 0; ///< If the services that it has only at times never lapsed.
    bool paysTax = false;
    Services services;   ///< Those that it always has.
    MarketStock markets; ///< Of all the agoras whose peddlers were seen to pass it.
};

/// The totals of an area or of a whole city.
struct PlanTotals {
    TileRect extent; ///< Of all that is built.
    std::array<int, levelCount> levels{};
    int untaxedHouses = 0;
    std::int64_t cost = 0;
    Balance balance;
    std::vector<Requirement> requirements;
    std::vector<int> loopTiles; ///< The length of each plain loop of road, sorted.

    int houses() const;
};

/// What a Zeus city becomes. Its views are each in a file of their own.
class ZeusPlan final : public CityPlan {
public:
    enum class Serving {
        Measured,
        Assumed ///< Every need but appeal is taken as met, with the most culture.
    };

    ZeusPlan(Scene scene, const CityAnalysis& analysis, Serving serving = Serving::Measured);

    const Design& design() const { return m_scene.design<Design>(); }
    const World& world() const { return m_scene.world; }
    const CityGraph& graph() const { return *m_graph; }
    const CitySettings& settings() const { return settingsOf(design()); }
    /// A city that shows no sign of either is Greek.
    People people() const { return m_people.value_or(People::Greek); }
    const LevelRules& levelRules() const { return m_levelRules; }
    const AppealMap& appeal() const { return m_appeal; }
    const std::vector<AppealSource>& appealSources() const { return m_sources; }
    const Supplies& supplies() const { return m_supplies; }
    /// Sorted by position.
    const std::vector<PlannedHouse>& houses() const { return m_houses; }
    /// Null if the building is no house.
    const PlannedHouse* houseOf(int building) const;
    const PlannedHouse* houseAt(Tile corner) const;
    /// The level that a house would reach with every need but appeal met.
    Level levelIfServed(const PlannedHouse& house) const;
    /// What keeps a house from its next level.
    std::vector<Lack> lacksOf(const PlannedHouse& house) const;
    const std::optional<Risk>& riskOf(int building) const { return m_risks[building]; }
    /// Whether a venue runs out of shows at times, and holds back houses on its roads by that.
    bool isShortOfTrainees(int building) const { return m_shortOfTrainees.contains(building); }
    bool hasPalace() const { return m_hasPalace; }
    bool isEstimate() const { return m_isEstimate; }
    /// The services that give culture to this city's houses.
    Services cultureServices() const;

    /// Whether a building lies wholly in `area`, which is the whole city if it is not given.
    bool isIn(int building, const std::optional<TileRect>& area) const;
    PlanTotals totalsOf(const std::optional<TileRect>& area) const;
    /// What the `report` command prints.
    Value report(const std::optional<TileRect>& area) const;

    std::string_view spriteOf(Tile corner, const BuildingType& type) const override;
    std::optional<city::HouseLevel> levelOf(int building) const override;
    ServiceNeeds needsOf(int house) const override;
    void addProblems(std::vector<Problem>& problems) const override;
    void describeBuilding(int building, Description& about) const override;
    Description describeTile(Tile tile) const override;
    Message describePlace(Tile tile) const override;
    Summary summarise(const std::optional<TileRect>& area) const override;
    Value figures() const override;
    EditPreview changesFrom(const CityPlan& before) const override;

private:
    bool has(std::string_view type) const;
    void serveHouses(const Provision& provision, Serving serving);
    void findLevels();
    void findMarkets(const Coverage& coverage);
    void findBestLevels(const CityAnalysis& analysis);
    void findShortVenues(const Coverage& coverage);
    void findRisks(const Coverage& coverage);

    Scene m_scene;
    std::shared_ptr<const CityGraph> m_graph;
    std::optional<People> m_people;
    bool m_hasPalace;
    bool m_isEstimate;
    LevelRules m_levelRules;
    Supplies m_supplies;
    std::vector<AppealSource> m_sources;
    AppealMap m_appeal;
    std::vector<PlannedHouse> m_houses;
    std::vector<std::optional<Risk>> m_risks; ///< By building.
    std::set<int> m_shortOfTrainees;
    PlanTotals m_totals; ///< Of the whole city.
};

const PlanRules& zeusPlanRules();

/// `plan` must have been made by Zeus's rules.
inline const ZeusPlan& asZeusPlan(const CityPlan& plan)
{
    return static_cast<const ZeusPlan&>(plan);
}

} // namespace roam::zeus
