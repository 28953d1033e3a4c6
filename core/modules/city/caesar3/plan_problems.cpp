/// \file
/// What is wrong with a frozen city, listed once for each cause.

#include "core/modules/city/analysis/fault_list.h"
#include "core/modules/city/caesar3/caesar_plan.h"
#include "core/modules/city/caesar3/house_words.h"
#include "core/modules/city/caesar3/sending.h"

#include <set>

namespace roam::caesar3 {
namespace {

std::optional<Fault> faultOfHouse(const Outlook& outlook)
{
    if (!outlook.verdict.reason) {
        return std::nullopt;
    }
    const Message lack = reasonNoun(*outlook.verdict.reason);
    if (outlook.verdict.trend == Trend::Falling) {
        return Fault{"house_falls", msg("will fall, for lack of %1", lack),
                     [lack](std::size_t count) {
                         return msg("%1 houses will fall, for lack of %2", count, lack);
                     }};
    }
    return Fault{"house_held", msg("is held back, for lack of %1", lack),
                 [lack](std::size_t count) {
                     return msg("%1 houses are held back, for lack of %2", count, lack);
                 }};
}

Remedy advisorRemedy()
{
    return {.label = msg("Ask the advisor"), .solver = "district"};
}

Fault noPrefectFault()
{
    return {
        "no_prefect", msg("is never passed by a prefect"),
        [](std::size_t count) { return msg("%1 buildings are never passed by a prefect", count); },
        advisorRemedy()};
}

Fault noEngineerFault()
{
    return {"no_engineer", msg("is never passed by an engineer"),
            [](std::size_t count) {
                return msg("%1 buildings are never passed by an engineer", count);
            },
            advisorRemedy()};
}

Fault noTraderFault()
{
    return {"no_trader", msg("will run out of food: no market's trader passes it"),
            [](std::size_t count) {
                return msg("%1 houses will run out of food: no market's trader passes them", count);
            },
            Remedy{.label = msg("Ask the advisor"), .solver = "places"}};
}

/// The buildings that the walkers of one service pass, by their indices in the design.
std::set<int> buildingsPassedFor(service::Index wanted, const CaesarPlan& plan)
{
    const Town& town = plan.town();
    std::set<Tile> visited;
    for (const Site& home : town.sites()) {
        if (home.walker != nullptr && home.walker->service == wanted && delayOf(town, home)) {
            for (const Walk& walk : plan.walksOf(home)) {
                std::ranges::transform(walk.visits, std::inserter(visited, visited.end()),
                                       &Trail::Stop::tile);
            }
        }
    }
    std::set<int> passed;
    for (const Tile from : visited) {
        for (const Tile tile :
             TileRect::of(from).grown(serviceRange).intersected(town.ground().bounds())) {
            if (const Site* site = town.siteAt(tile)) {
                passed.insert(site->building);
            }
        }
    }
    return passed;
}

/// Lists the houses and workplaces that go without a trader, a prefect or an engineer.
void addUnvisited(const CaesarPlan& plan, FaultList& faults)
{
    const Town& town = plan.town();
    const std::set<int> guarded = buildingsPassedFor(service::Prefect, plan);
    const std::set<int> mended = buildingsPassedFor(service::Engineer, plan);
    for (const Site& site : town.sites()) {
        const Outlook* outlook = plan.outlookOf(site);
        const bool isWorkplace = site.isInUse && !site.isLaterPart && !site.isHouse &&
                                 site.traits->seekerAt && site.number != number::tower;
        const PlacedBuilding& building = plan.buildingOf(site);
        if (outlook != nullptr && site.record != nullptr &&
            amountOf(town.data().levels[*site.level()].needs, Need::Food) > 0 &&
            (outlook->ever & maskOf(service::Market)) == 0) {
            faults.add(building, noTraderFault());
        }
        // Nothing catches fire in the north.
        if ((outlook != nullptr || isWorkplace) && !guarded.contains(site.building) &&
            town.choices().climate != Climate::Northern) {
            faults.add(building, noPrefectFault());
        }
        if (isWorkplace && !mended.contains(site.building)) {
            faults.add(building, noEngineerFault());
        }
    }
}

std::optional<Fault> faultOfWorkplace(const CaesarPlan& plan, const Site& site)
{
    const Town& town = plan.town();
    const auto fault = [](std::string_view kind, Message text) {
        return std::optional(Fault{kind, std::move(text)});
    };
    if (town.water().isDry(site)) {
        return fault("dry", site.number == number::reservoir
                                ? msg("is empty: it touches no water, and no aqueduct fills it")
                                : msg("has no water: no full reservoir is within 10 tiles"));
    }
    // The city module lists the service buildings that have no door.
    if (!site.door && site.traits->seekerAt && plan.buildingOf(site).spawnerCount == 0 &&
        site.number != number::tower) {
        return fault("no_exit", msg("finds no workers: no road shares an edge with it"));
    }
    if ((site.walker != nullptr && site.door && !delayOf(town, site)) ||
        (site.number == number::fountain && site.staffingPercent == 0)) {
        return fault("no_staff", msg("does nothing: it has no workers"));
    }
    if (town.hasPeople() && site.traits->seekerAt && !plan.walksOf(site).empty() &&
        housesPassedBy(town, plan.walksOf(site)).empty()) {
        return fault("no_labour", msg("will lose its workers: its walks pass no house"));
    }
    return std::nullopt;
}

} // namespace

void CaesarPlan::addProblems(std::vector<Problem>& problems) const
{
    FaultList falling;
    FaultList others;
    FaultList held;
    for (const Site& site : town().sites()) {
        const PlacedBuilding& building = buildingOf(site);
        if (const Outlook* outlook = outlookOf(site)) {
            if (const std::optional<Fault> fault = faultOfHouse(*outlook)) {
                (outlook->verdict.trend == Trend::Falling ? falling : held).add(building, *fault);
            }
        } else if (site.isInUse && !site.isLaterPart && !site.isHouse) {
            if (const std::optional<Fault> fault = faultOfWorkplace(*this, site)) {
                others.add(building, *fault);
            }
        }
    }
    addUnvisited(*this, others);
    const std::size_t first = problems.size();
    for (FaultList* list : {&falling, &others, &held}) {
        list->moveTo(problems);
    }
    for (Problem& problem : std::span(problems).subspan(first)) {
        problem.concernsRun = false;
    }
}

} // namespace roam::caesar3
