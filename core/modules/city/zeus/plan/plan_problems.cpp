/// \file
/// What a plan adds to the list of problems.

#include "core/base/text.h"
#include "core/modules/city/analysis/fault_list.h"
#include "core/modules/city/zeus/plan/placement.h"
#include "core/modules/city/zeus/plan/plan_words.h"
#include "core/modules/city/zeus/plan/waterways.h"

#include <map>

namespace roam::zeus {
namespace {

Remedy advisorRemedy()
{
    return {.label = msg("Ask the advisor"), .solver = "improve"};
}

/// The faults of a house's lacks, but for those that the walkers' own problems tell of.
std::vector<Fault> faultsOfLacks(const ZeusPlan& plan, const PlannedHouse& house)
{
    std::vector<Fault> faults;
    std::vector<std::pair<Shortage, std::vector<Lack>>> shortages;
    for (const Lack& lack : plan.lacksOf(house)) {
        if (const std::optional<Shortage> shortage = shortageOf(plan, house, lack.need)) {
            if (shortages.empty() || shortages.back().first.cause != shortage->cause) {
                shortages.emplace_back(*shortage, std::vector<Lack>());
            }
            shortages.back().second.push_back(lack);
        } else if (lack.amount > 0 || lack.need == Need::StadiumOrMuseum) {
            const Message what = needText(plan, lack.need);
            const Message more = lack.amount > 0 ? msg("more %1", what) : what;
            faults.push_back({lack.need == Need::Appeal ? "lacks_appeal" : "lacks_culture",
                              msg("needs %1 to grow", more),
                              [more](std::size_t count) {
                                  return msg("%1 houses need %2 to grow", count, more);
                              },
                              advisorRemedy()});
        }
    }
    for (const auto& [shortage, lacks] : shortages) {
        const Message what = lacksText(plan, lacks);
        faults.push_back({shortage.kind, msg("lacks %1: %2", what, shortage.cause),
                          [what, cause = shortage.cause](std::size_t count) {
                              return msg("%1 houses lack %2: %3", count, what, cause);
                          },
                          shortage.remedy});
    }
    return faults;
}

void addHouseFaults(const ZeusPlan& plan, FaultList& faults)
{
    for (const PlannedHouse& house : plan.houses()) {
        const PlacedBuilding& building = plan.graph().buildings()[house.building];
        if (!house.state.hasRoad) {
            faults.add(
                building,
                {"no_road", msg("vanishes: no road shares an edge with it"), [](std::size_t count) {
                     return msg("%1 houses vanish: no road shares an edge with them", count);
                 }});
            continue;
        }
        for (const Fault& fault : faultsOfLacks(plan, house)) {
            faults.add(building, fault);
        }
    }
}

/// Where the keepers of trees and animals are, and which of them have anything to keep.
class Keepers {
public:
    explicit Keepers(const CityGraph& graph)
    {
        for (const BuildingType& type : graph.catalogue().types()) {
            if (const std::optional<std::string>& keeper = traitsOf(type).keeper) {
                m_keepers[graph.catalogue().findBuiltIn(*keeper)];
            }
        }
        for (const PlacedBuilding& building : graph.buildings()) {
            if (const auto found = m_keepers.find(building.type); found != m_keepers.end()) {
                found->second.places.push_back(building.at());
            } else if (const std::optional<std::string>& keeper = traitsOf(*building.type).keeper) {
                m_keepers[graph.catalogue().findBuiltIn(*keeper)].keepsAny = true;
            }
        }
    }

    bool isIdle(const BuildingType& type) const
    {
        const auto found = m_keepers.find(&type);
        return found != m_keepers.end() && !found->second.keepsAny;
    }

    bool hasOneNear(const BuildingType& keeper, Tile tile) const
    {
        const TileRect range = TileRect::of(tile).grown(supplyRangeTiles);
        const std::vector<Tile>& places = m_keepers.at(&keeper).places;
        return std::any_of(std::ranges::lower_bound(places, range.corner()),
                           std::ranges::lower_bound(places, Tile{range.x, range.endY()}),
                           [&](Tile place) { return range.contains(place); });
    }

private:
    struct OfType {
        std::vector<Tile> places; ///< Sorted.
        bool keepsAny = false;
    };

    std::map<const BuildingType*, OfType> m_keepers;
};

std::optional<Fault> faultOfWork(const ZeusPlan& plan, const Keepers& keepers, int index)
{
    const PlacedBuilding& building = plan.graph().buildings()[index];
    const BuildingType& type = *building.type;
    if (building.spawnerCount == 0 && plan.settings().figuresOf(type).employees > 0 &&
        !plan.supplies().hasRoad(index)) {
        return Fault{"no_road", msg("gets no workers: no road shares an edge with it")};
    }
    if (const std::optional<std::string>& name = traitsOf(type).keeper) {
        const BuildingType& keeper = *plan.graph().catalogue().findBuiltIn(*name);
        if (!keepers.hasOneNear(keeper, building.at())) {
            return Fault{"no_keeper",
                         msg("has no %1 within %2 tiles", keeper.noun(), supplyRangeTiles)};
        }
    }
    if (keepers.isIdle(type)) {
        return Fault{"idle", msg("is idle: the city has no trees or animals for it")};
    }
    if (plan.design().isSupplied()) {
        return std::nullopt;
    }
    if (plan.isShortOfTrainees(index)) {
        return Fault{"few_trainees",
                     msg("runs out of shows: it needs another school, or a nearer one"),
                     {},
                     supplyRemedy()};
    }
    if (const std::optional<Good> input = plan.supplies().missingInputOf(index)) {
        return Fault{"idle",
                     msg("is idle: nothing on its roads produces %1", nounFor(nameOf(*input))),
                     {},
                     supplyRemedy()};
    }
    if (type.sends == "clerk" && !plan.hasPalace() && !plan.houses().empty()) {
        return Fault{"no_palace", msg("collects nothing: there is no palace"), {}, supplyRemedy()};
    }
    return std::nullopt;
}

/// Lists what the placement rules would refuse as a new edit.
void addPlacementFaults(const ZeusPlan& plan, FaultList& faults)
{
    const Design& design = plan.design();
    std::map<const BuildingType*, int> counts;
    for (const PlacedBuilding& building : plan.graph().buildings()) {
        ++counts[building.type];
    }
    std::map<const BuildingType*, CheckResult> ofTypes;
    for (const auto& [type, count] : counts) {
        const CheckResult ofPeople = checkPeople(*type, plan.people());
        ofTypes[type] = ofPeople ? checkCount(design, *type, count) : ofPeople;
    }
    for (std::size_t i = 0; i < design.buildings.size(); ++i) {
        const PlacedBuilding& building = plan.graph().buildings()[i];
        for (const CheckResult& checkResult :
             {ofTypes[building.type], checkGround(plan.world(), design, design.buildings[i])}) {
            if (!checkResult) {
                faults.add(building, {"placement", msg("breaks a rule. %1", checkResult.reason)});
            }
        }
    }
}

void addBridgeProblems(const ZeusPlan& plan, std::vector<Problem>& problems)
{
    const RoadGraph& roads = plan.graph().roads();
    std::set<Tile> seen;
    for (Node node = 0; node < roads.size(); ++node) {
        const Tile tile = roads.tileOf(node);
        if (const CheckResult checkResult = checkBridge(plan.world(), tile, seen); !checkResult) {
            problems.push_back(
                {.kind = "placement",
                 .text = msg("The bridge at %1 breaks a rule. %2", tile.text(), checkResult.reason),
                 .where = tile.centre(),
                 .cause = checkResult.reason.english()});
        }
    }
}

/// Lists what the city as a whole is short of.
void addShortfalls(const ZeusPlan& plan, std::vector<Problem>& problems)
{
    const PlanTotals totals = plan.totalsOf(std::nullopt);
    const auto add = [&](std::string_view kind, Message text, std::optional<Remedy> remedy) {
        problems.push_back({.kind = kind,
                            .text = std::move(text),
                            .where = totals.extent.box().centre(),
                            .remedy = std::move(remedy)});
    };
    constexpr int gameRecords = 3999;
    int records = 0;
    for (const PlacedBuilding& building : plan.graph().buildings()) {
        records += traitsOf(*building.type).records +
                   static_cast<int>(std::ranges::count_if(building.vendors, std::identity()));
    }
    if (records > gameRecords) {
        add("too_many_buildings",
            msg("The game has room for %1 building records, and this city takes at least %2",
                grouped(gameRecords), grouped(records)),
            std::nullopt);
    }
    if (plan.design().isSupplied() || totals.houses() == 0) {
        return;
    }
    if (const Balance& balance = totals.balance; balance.workers < balance.jobs) {
        add("short_of_workers",
            msg("The city has %1 workers for %2 jobs", grouped(balance.workers),
                grouped(balance.jobs)),
            std::nullopt);
    }
    std::vector<Message> shortfalls;
    for (const Requirement& each : totals.requirements) {
        if (each.built < each.needed) {
            shortfalls.push_back(msg("%1 (%2 of %3)", nounFor(each.name), each.built, each.needed));
        }
    }
    if (!shortfalls.empty()) {
        add("short_of_supplies", msg("The city is short of %1", join(shortfalls)), supplyRemedy());
    }
}

} // namespace

void ZeusPlan::addProblems(std::vector<Problem>& problems) const
{
    for (Problem& problem : problems) {
        if (problem.kind == "no_school") {
            problem.remedy = supplyRemedy();
        }
    }
    FaultList faults;
    addHouseFaults(*this, faults);
    const Keepers keepers(*m_graph);
    for (int index = 0; index < std::ssize(m_risks); ++index) {
        const PlacedBuilding& building = m_graph->buildings()[index];
        if (const std::optional<Risk>& risk = m_risks[index]) {
            faults.add(building, {nameOf(risk->hazard), riskText(*risk), {}, advisorRemedy()});
        }
        if (const std::optional<Fault> fault = faultOfWork(*this, keepers, index)) {
            faults.add(building, *fault);
        }
    }
    addPlacementFaults(*this, faults);
    std::vector<Problem> own;
    faults.moveTo(own);
    addBridgeProblems(*this, own);
    addShortfalls(*this, own);
    for (Problem& problem : own) {
        problem.concernsRun = false;
    }
    // The walkers' problems come first, since they are often the cause of the others.
    std::ranges::move(own, std::back_inserter(problems));
}

} // namespace roam::zeus
