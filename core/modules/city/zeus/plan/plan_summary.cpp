/// \file
/// The summary card of a plan.

#include "core/base/text.h"
#include "core/modules/city/zeus/plan/import_check.h"
#include "core/modules/city/zeus/plan/plan_words.h"

namespace roam::zeus {
namespace {

Message extentText(const PlanTotals& totals)
{
    if (totals.extent.isEmpty()) {
        return {};
    }
    const std::vector<int>& loops = totals.loopTiles;
    Message loopText;
    if (!loops.empty()) {
        loopText = loops.front() == loops.back() ? msg("loop %1", loops.front())
                                                 : msg("loops %1–%2", loops.front(), loops.back());
    }
    return join(std::array{msg("%1 × %2", totals.extent.width, totals.extent.height), loopText});
}

/// A part of a city need not be in balance by itself, so only a whole one can fall short.
void addAccounts(const PlanTotals& totals, bool isWhole, Summary& summary)
{
    const Balance& balance = totals.balance;
    summary.details.push_back(
        {msg("%1 workers for %2 jobs", grouped(balance.workers), grouped(balance.jobs)),
         msg("A share of the people in common houses work. It depends on the difficulty, the wage "
             "and the city's health."),
         isWhole && balance.workers < balance.jobs});
    const Message untaxed = totals.untaxedHouses > 0
                                ? plural("%n (house pays|houses pay) no tax: that takes a clerk's "
                                         "visits and a palace.",
                                         totals.untaxedHouses)
                                : Message();
    summary.details.push_back(
        {msg("Tax %1, wages %2", grouped(balance.tax), grouped(balance.wages)),
         join(std::array{msg("Drachmas a year."), untaxed}, verbatim(" ")),
         isWhole && balance.tax < balance.wages});
    for (const Requirement& each : totals.requirements) {
        // Houses that go without use little, so a whole city is told what it needs to grow.
        const std::int64_t wanted =
            isWhole ? std::max(each.needed, each.neededToGrow) : each.needed;
        const Message name = labelFor(each.name);
        if (wanted > 0) {
            summary.details.push_back(
                {msg("%1 %2/%3", each.label, each.built, wanted),
                 wanted == each.needed
                     ? msg("%1: %2 built, and %3 needed to keep these houses at their levels.",
                           name, each.built, each.needed)
                     : msg("%1: %2 built, %3 needed now, and %4 once the houses have risen as far "
                           "as their appeal allows.",
                           name, each.built, each.needed, wanted),
                 isWhole && each.built < wanted});
        }
    }
}

} // namespace

std::optional<city::HouseLevel> ZeusPlan::levelOf(int building) const
{
    const PlannedHouse* house = houseOf(building);
    if (house == nullptr || !graph().buildings()[building].type->isBuiltIn) {
        return std::nullopt;
    }
    const std::size_t lowest = house->state.isElite ? indexOf(Level::ElitePlot) : 0;
    return city::HouseLevel{static_cast<int>(indexOf(house->reached) - lowest) + 1,
                            lookUp(nounsOf(*this, house->reached).one), colourOf(house->reached)};
}

Summary ZeusPlan::summarise(const std::optional<TileRect>& area) const
{
    const PlanTotals totals = totalsOf(area);
    const Message whose = people() == People::Greek ? msg("Greek city") : msg("Atlantean city");
    Summary summary{.title = join(std::array{area ? msg("Selection") : whose,
                                             labelFor(nameOf(settings().choices().difficulty))}),
                    .figures = {{grouped(totals.houses()), plural("house(s)", totals.houses())},
                                {grouped(totals.balance.people()), msg("people")},
                                {grouped(totals.cost), msg("drachmas")}},
                    .extent = extentText(totals),
                    .note = design().isSupplied() ? msg("The city supplies goods and trainees.")
                                                  : Message()};
    for (const Level level : allLevels | std::views::reverse) {
        if (const int count = totals.levels[indexOf(level)]; count > 0) {
            summary.shares.push_back({housesText(*this, level, count), count, colourOf(level)});
        }
    }
    std::int64_t lostToLapses = 0;
    for (const PlannedHouse& house : m_houses) {
        lostToLapses +=
            isIn(house.building, area) ? std::max(0, house.peopleAtBest - house.people) : 0;
    }
    if (lostToLapses > 0) {
        summary.details.push_back(
            {msg("%1 people if no service lapsed", grouped(totals.balance.people() + lostToLapses)),
             msg("A house falls back when a service lapses, however seldom, so only those that it "
                 "always has are counted. Problems lists the others."),
             true});
    }
    if (totals.houses() > 0 || totals.balance.jobs > 0) {
        addAccounts(totals, !area && !design().isSupplied() && totals.houses() > 0, summary);
    }
    if (const ImportCheck* check = importCheckOf(design()); check != nullptr && !area) {
        std::ranges::move(importCheckDetails(*check), std::back_inserter(summary.details));
    }
    return summary;
}

} // namespace roam::zeus
