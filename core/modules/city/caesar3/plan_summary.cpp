#include "core/modules/city/caesar3/plan_summary.h"

#include "core/base/text.h"

namespace roam::caesar3 {
namespace {

int costOfRoads(const Ground& ground, const CityGraph& graph, const TileRect& area)
{
    constexpr int roadCost = 4;
    constexpr int plazaCost = 15;
    constexpr int bridgeCost = 40;
    int cost = 0;
    for (Node node = 0; node < graph.roads().size(); ++node) {
        if (const Tile tile = graph.roads().tileOf(node); area.contains(tile)) {
            cost += (ground.has(tile, terrain::Water) ? bridgeCost : roadCost) +
                    (ground.has(tile, terrain::Marked) ? plazaCost : 0);
        }
    }
    return cost;
}

void addHouse(const CaesarPlan& plan, const Site& house, Totals& totals)
{
    if (house.residents == 0) {
        ++totals.vacantLots;
        return;
    }
    ++totals.houses;
    ++totals.levels[house.level().value_or(0)];
    totals.people += house.residents;
    if (const Outlook* outlook = plan.outlookOf(house)) {
        totals.falling += int{outlook->verdict.trend == Trend::Falling};
        totals.held += int{outlook->verdict.trend == Trend::Held};
        totals.rising += int{outlook->verdict.trend == Trend::Rising};
    }
}

Message assumptionsOf(const Town& town)
{
    if (town.saved() == nullptr) {
        return msg("Held still: full staff, houses and markets. No fire or war. Turns at junctions "
                   "will differ in the game.");
    }
    return town.saved()->records().date
               ? msg("Held still as saved: staffing, stocks and house levels. No fire or war.")
               : msg("Held still: full staff, houses and markets. No fire or war.");
}

} // namespace

Totals totalsOf(const CaesarPlan& plan, const std::optional<TileRect>& area)
{
    const TileRect within = area.value_or(plan.town().ground().bounds());
    Totals totals{.cost = costOfRoads(plan.town().ground(), plan.graph(), within)};
    for (int index = 0; index < std::ssize(plan.graph().buildings()); ++index) {
        const PlacedBuilding& building = plan.graph().buildings()[index];
        if (within.united(building.footprint.tiles) != within) {
            continue;
        }
        totals.cost += traitsOf(*building.type).cost;
        totals.jobs += traitsOf(*building.type).labourers;
        if (const Site* site = building.type->dwelling ? plan.siteOf(index) : nullptr;
            site != nullptr && site->level()) {
            addHouse(plan, *site, totals);
        }
    }
    return totals;
}

Summary CaesarPlan::summarise(const std::optional<TileRect>& area) const
{
    const Totals totals = totalsOf(*this, area);
    Summary summary{.title = area ? msg("Selection") : graph().rules().title(),
                    .figures = {{grouped(totals.houses), plural("house(s)", totals.houses)},
                                {grouped(totals.people), msg("people")},
                                {grouped(totals.jobs), plural("job(s)", totals.jobs)}},
                    .note = assumptionsOf(town())};
    for (int level = levelCount - 1; level >= 0; --level) {
        if (const int count = totals.levels[level]; count > 0) {
            summary.shares.push_back({msg("%1 × %2", count, town().data().levels[level].noun()),
                                      count, colourOfLevel(level)});
        }
    }
    const Message tip = msg("By a forecast of the next three years.");
    if (totals.houses > 0) {
        summary.details = {{plural("%n will fall", totals.falling), tip, totals.falling > 0},
                           {plural("%n held back", totals.held), tip},
                           {plural("%n rising", totals.rising), tip}};
    }
    if (totals.vacantLots > 0) {
        summary.details.push_back(
            {plural("%n vacant lot(s)", totals.vacantLots), msg("Nobody lives there yet.")});
    }
    summary.details.push_back(
        {msg("Costs %1 denarii", grouped(totals.cost)), msg("The cost of building all of it.")});
    return summary;
}

} // namespace roam::caesar3
