#include "core/modules/city/zeus/plan/zeus_plan.h"

#include "core/modules/city/zeus/doors.h"
#include "core/modules/city/zeus/plan/plan_report.h"
#include "core/modules/city/zeus/plan/plan_totals.h"

#include <utility>

namespace roam::zeus {
namespace {

/// What the walkers of one people give to the houses that they visit.
class CultureTable {
public:
    CultureTable(const CityGraph& graph, const Provision& provision, People people)
    {
        for (const WalkerType& walker : graph.catalogue().walkers()) {
            const WalkerTraits& traits = traitsOf(walker);
            if (traits.people != people) {
                continue;
            }
            m_cultures.emplace_back(walker.service, traits.culture);
            m_most += traits.culture + traits.citywideCulture;
            if (traits.citywideCulture > 0) {
                m_grandService = walker.service;
                const auto hasShows = [&](int venue) { return provision.shows[venue]; };
                m_citywide = std::ranges::any_of(graph.venuesFor(walker.service), hasShows)
                                 ? traits.citywideCulture
                                 : 0;
            }
        }
    }

    int most() const { return m_most; }
    /// That of the stadium or the museum.
    int grandService() const { return m_grandService; }

    int cultureFrom(Services services) const
    {
        int sum = m_citywide;
        for (const auto& [service, culture] : m_cultures) {
            sum += services[service] ? culture : 0;
        }
        return sum;
    }

private:
    std::vector<std::pair<int, int>> m_cultures; ///< Each service, and what it gives.
    int m_citywide = 0;
    int m_most = 0;
    int m_grandService = 0;
};

class ZeusPlanRules final : public PlanRules {
public:
    std::vector<Goods> loadsOf(const Design& design, const CityGraph& graph) const override
    {
        const Supplies supplies(design, graph);
        std::vector<Goods> loads;
        for (const WalkerSpawner& spawner : graph.spawners()) {
            loads.push_back(spawner.trains ? 0 : supplies.stockOf(spawner.building).stocked);
        }
        return loads;
    }

    std::shared_ptr<const CityPlan> planOf(const Scene& scene,
                                           const CityAnalysis& analysis) const override
    {
        return std::make_shared<const ZeusPlan>(scene, analysis);
    }

    std::vector<std::string> reportNames(const Design& design) const override
    {
        return figureNames(design);
    }
};

} // namespace

ZeusPlan::ZeusPlan(Scene scene, const CityAnalysis& analysis, Serving serving)
    : m_scene(std::move(scene)),
      m_graph(analysis.graph),
      m_people(peopleOf(design())),
      m_hasPalace(design().isSupplied() || has("palace")),
      m_isEstimate(analysis.provision.isEstimate),
      m_levelRules(LevelRules::of(design())),
      m_supplies(design(), *m_graph),
      m_sources(appealSourcesOf(world(), design())),
      m_risks(m_graph->buildings().size())
{
    serveHouses(analysis.provision, serving);
    findLevels();
    if (analysis.coverage.runs > 0) {
        findMarkets(analysis.coverage);
        findBestLevels(analysis);
        findShortVenues(analysis.coverage);
        findRisks(analysis.coverage);
    }
    m_totals = countTotals(*this, std::nullopt);
}

const PlannedHouse* ZeusPlan::houseOf(int building) const
{
    const auto found = std::ranges::lower_bound(m_houses, building, {}, &PlannedHouse::building);
    return found != m_houses.end() && found->building == building ? &*found : nullptr;
}

const PlannedHouse* ZeusPlan::houseAt(Tile corner) const
{
    const std::optional<int> building = m_graph->buildingAt(corner);
    return building ? houseOf(*building) : nullptr;
}

Level ZeusPlan::levelIfServed(const PlannedHouse& house) const
{
    return m_levelRules.reached({house.state.isElite, true, house.state.appeal,
                                 Model::largestFigure, true, true, ~Goods()});
}

std::vector<Lack> ZeusPlan::lacksOf(const PlannedHouse& house) const
{
    const std::optional<Level> next = LevelRules::nextAfter(house.reached);
    return next ? m_levelRules.lacksFor(*next, house.state) : std::vector<Lack>();
}

Services ZeusPlan::cultureServices() const
{
    Services services;
    for (const WalkerType& walker : m_graph->catalogue().walkers()) {
        services[walker.service] = traitsOf(walker).people == people();
    }
    return services;
}

bool ZeusPlan::isIn(int building, const std::optional<TileRect>& area) const
{
    const TileRect& tiles = m_graph->buildings()[building].footprint.tiles;
    return !area || area->intersected(tiles) == tiles;
}

PlanTotals ZeusPlan::totalsOf(const std::optional<TileRect>& area) const
{
    return area ? countTotals(*this, area) : m_totals;
}

std::string_view ZeusPlan::spriteOf(Tile corner, const BuildingType& type) const
{
    const PlannedHouse* house = houseAt(corner);
    return house != nullptr && house->state.isElite == type.elite ? nameOf(house->reached) : "";
}

ServiceNeeds ZeusPlan::needsOf(int house) const
{
    const Catalogue& catalogue = m_graph->catalogue();
    const PlannedHouse& planned = *houseOf(house);
    if (!planned.state.hasRoad) {
        return {};
    }
    const Level top = LevelRules::topOf(planned.state.isElite);
    ServiceNeeds needs;
    needs.essential.set(catalogue.serviceOf("peddler"));
    needs.essential.set(catalogue.serviceOf("water_carrier"),
                        settings().model().of(top).amountOf(Need::Water) > 0);
    needs.helpful.set(catalogue.serviceOf("superintendent"), m_risks[house].has_value());
    for (const Lack& lack : m_levelRules.lacksFor(top, planned.state)) {
        if (lack.need == Need::Culture || lack.need == Need::StadiumOrMuseum) {
            needs.helpful |= cultureServices();
        }
    }
    return needs;
}

bool ZeusPlan::has(std::string_view type) const
{
    return std::ranges::count(m_graph->buildings(), m_graph->catalogue().findBuiltIn(type),
                              &PlacedBuilding::type) > 0;
}

void ZeusPlan::serveHouses(const Provision& provision, Serving serving)
{
    const CultureTable cultures(*m_graph, provision, people());
    const int water = m_graph->catalogue().serviceOf("water_carrier");
    const int clerks = m_graph->catalogue().serviceOf("clerk");
    m_houses.reserve(m_graph->houses().size());
    for (const int building : m_graph->houses()) {
        const BuildingType& type = *m_graph->buildings()[building].type;
        const Services services = provision.services[building];
        PlannedHouse& house = m_houses.emplace_back(PlannedHouse{.building = building});
        house.services = services;
        house.paysTax = serving == Serving::Assumed || (m_hasPalace && services[clerks]);
        if (serving == Serving::Assumed) {
            house.state = {type.elite, true, 0, cultures.most(), true, true, ~Goods()};
            continue;
        }
        house.state = {.isElite = type.elite,
                       .hasRoad = exitOf(world(), m_graph->roads(), type,
                                         design().buildings[building]) != noNode,
                       .culture = cultures.cultureFrom(services),
                       .hasWater = services[water],
                       .hasStadiumOrMuseum = services[cultures.grandService()],
                       .goods = provision.goods[building]};
    }
}

/// Houses give appeal by level, so this goes round until no house gives anything new. The game's
/// figures only ever raise levels, but a player's own might go back and forth without end.
void ZeusPlan::findLevels()
{
    constexpr int maxRounds = 64;
    bool hasChanged = true;
    for (int round = 0; round < maxRounds && std::exchange(hasChanged, false); ++round) {
        m_appeal = AppealMap(world().bounds(), m_sources);
        auto house = m_houses.begin();
        for (AppealSource& source : m_sources) {
            if (source.type == nullptr || !source.type->dwelling) {
                continue;
            }
            house->state.appeal = m_appeal.readBy(world(), source.tiles);
            house->reached = m_levelRules.reached(house->state);
            house->held = m_levelRules.held(house->state);
            house->people = house->state.hasRoad ? m_levelRules.peopleAt(house->reached) : 0;
            const AppealRings rings =
                AppealRings::of(settings().model().houseAt(house->reached).appeal);
            hasChanged = std::exchange(source.rings, rings) != rings || hasChanged;
            ++house;
        }
    }
}

void ZeusPlan::findMarkets(const Coverage& coverage)
{
    for (std::size_t spawner = 0; spawner < m_graph->spawners().size(); ++spawner) {
        const MarketStock& stock = m_supplies.stockOf(m_graph->spawners()[spawner].building);
        if (stock.sold == 0) {
            continue;
        }
        for (const Node node : coverage.observed[spawner]) {
            for (const int building : m_graph->servedFrom(node)) {
                if (const PlannedHouse* house = houseOf(building)) {
                    MarketStock& all = m_houses[house - m_houses.data()].markets;
                    all = {all.sold | stock.sold, all.stored | (stock.stored & stock.sold),
                           all.stocked | stock.stocked};
                }
            }
        }
    }
}

void ZeusPlan::findBestLevels(const CityAnalysis& analysis)
{
    const CultureTable cultures(*m_graph, analysis.provision, people());
    const int water = m_graph->catalogue().serviceOf("water_carrier");
    for (PlannedHouse& house : m_houses) {
        if (!house.state.hasRoad || !LevelRules::nextAfter(house.reached)) {
            continue;
        }
        Services seen;
        for (const int service : m_graph->services()) {
            seen[service] = analysis.coverage.gradeOf(house.building, service) != Grade::Never;
        }
        HouseState best = house.state;
        best.culture = std::max(best.culture, cultures.cultureFrom(seen));
        best.hasWater = best.hasWater || seen[water];
        best.hasStadiumOrMuseum = best.hasStadiumOrMuseum || seen[cultures.grandService()];
        best.goods |= house.markets.stocked;
        house.peopleAtBest = m_levelRules.peopleAt(m_levelRules.reached(best));
    }
}

void ZeusPlan::findShortVenues(const Coverage& coverage)
{
    for (const int service : m_graph->services()) {
        std::vector<TileRect> wanting;
        for (const PlannedHouse& house : m_houses) {
            if (!m_graph->venuesFor(service).empty() && !house.services[service] &&
                std::ranges::count(lacksOf(house), Need::Culture, &Lack::need) > 0) {
                wanting.push_back(m_graph->buildings()[house.building].footprint.tiles);
            }
        }
        for (const int venue : m_graph->venuesFor(service)) {
            if (coverage.showsAlways[venue]) {
                continue;
            }
            TileRect walked;
            for (const Node node : coverage.observed[m_graph->buildings()[venue].firstSpawner]) {
                walked =
                    walked.united(TileRect::of(m_graph->roads().tileOf(node)).grown(serviceRange));
            }
            if (std::ranges::any_of(wanting, [&](const TileRect& house) {
                    return !walked.intersected(house).isEmpty();
                })) {
                m_shortOfTrainees.insert(venue);
            }
        }
    }
}

void ZeusPlan::findRisks(const Coverage& coverage)
{
    const int mends =
        settings().figuresOf(*m_graph->catalogue().findBuiltIn("maintenance_office")).mends;
    const bool nothingBurns = has("sanctuary_hephaestus");
    for (int building = 0; building < std::ssize(m_risks); ++building) {
        const PlannedHouse* house = houseOf(building);
        const BuildingFigures& figures =
            house != nullptr ? settings().model().houseAt(house->reached)
                             : settings().figuresOf(*m_graph->buildings()[building].type);
        const int fire =
            nothingBurns || (house != nullptr && house->people == 0) ? 0 : figures.fire;
        if (fire > 0 || figures.damage > 0) {
            m_risks[building] = zeus::riskOf(fire, figures.damage,
                                             Upkeep::measured(*m_graph, coverage, building, mends));
        }
    }
}

const PlanRules& zeusPlanRules()
{
    static const ZeusPlanRules instance;
    return instance;
}

} // namespace roam::zeus
