#include "core/modules/city/zeus/explanations.h"

#include "core/base/text.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/sending.h"

#include <fmt/core.h>

namespace roam::zeus {
namespace {

std::string marksText(const Crossing& crossing)
{
    std::vector<std::string> marks;
    for (const Heading heading : headings) {
        if (crossing.open.has(heading)) {
            marks.push_back(fmt::format("{} {}", headingNames[heading], crossing.marks[heading]));
        }
    }
    return join(marks);
}

std::string junctionText(const Crossing& crossing, const WayChoice& choice)
{
    const std::string_view taken = headingNames[choice.heading];
    const std::string_view tried = headingNames[crossing.tried];
    const int left = waysLeft(crossing).count();
    if (left == 1) {
        return fmt::format("{} alone had the lowest, so it went that way", taken);
    }
    const std::string tie = fmt::format("{} ways tied for the lowest", left);
    switch (choice.rule) {
    case WayRule::KeptHeading: return fmt::format("{}, and it kept its heading, {}", tie, taken);
    case WayRule::Turned:
        return fmt::format("{}; it could not go straight on, and turned {}", tie, taken);
    case WayRule::TookTried:
        return fmt::format("{}, and the tile's random byte pointed {}", tie, taken);
    case WayRule::TurnedFromTried:
        return fmt::format("{}; the tile's random byte pointed {}, which was shut or backwards, so "
                           "it lowered its countdown and turned on to {}",
                           tie, tried, taken);
    case WayRule::CountdownRanOut:
        return fmt::format("{}; the tile's random byte pointed {}, which was shut or backwards, "
                           "and its countdown ran out, so it drew {} at random",
                           tie, tried, taken);
    default: return fmt::format("{}, and it drew {} at random", tie, taken);
    }
}

std::string choiceText(const RoadGraph& roads, const PastChoice& past)
{
    const Crossing& crossing = past.crossing;
    const std::string where = fmt::format("{} {}", crossing.leaving ? "Coming out at" : "At",
                                          roads.tileOf(past.node).text());
    if (isJunction(crossing.open, crossing.leaving)) {
        return fmt::format("{} the marks were {}: {}.", where, marksText(crossing),
                           junctionText(crossing, past.choice));
    }
    if (past.choice.rule == WayRule::NoWay) {
        return where + " no side was open, which ends a patrol.";
    }
    const bool barred = roads.openWays(past.node, true).count() > crossing.open.count();
    return fmt::format("{} {}, so it went {}.", where,
                       barred ? "a roadblock or gatehouse left it one way on"
                              : "the road left it one way on",
                       headingNames[past.choice.heading]);
}

std::string budgetText(const Walker& walker)
{
    const WalkProgress& progress = walker.progress;
    const int budget = budgetOf(progress.patrol);
    if (walker.phase == Phase::Stranded) {
        return fmt::format("With nowhere to go, it shows for {} frames.",
                           framesOnLoneTile(progress.patrol));
    }
    if (progress.speedValue == 0) {
        return "At speed value 0 it neither moves nor spends its budget.";
    }
    if (walker.phase == Phase::Patrolling) {
        return fmt::format("A {} patrol has a budget of {}, and each frame spends the speed value, "
                           "{}: {} is left.",
                           nameOf(progress.patrol), budget, progress.speedValue,
                           std::max<int>(0, progress.budget));
    }
    std::string cause = fmt::format("its budget of {} was spent", budget);
    if (walker.lastChoice.choice.rule == WayRule::NoWay) {
        cause = "no side was open";
    } else if (!progress.isSpent()) {
        cause = "it passed its start tile with half its budget spent";
    }
    return fmt::format("Its patrol ended on frame {}, tile {}: {}.", walker.framesOnPatrol(),
                       walker.patrolTiles(), cause);
}

/// In tiles from the one that it counts as being on; nothing if it would vanish there.
std::optional<int> distanceToGoal(const ZeusRun& city, const Walker& walker)
{
    const Node goal = city.goalOf(walker);
    if (goal == noNode) {
        return std::nullopt;
    }
    RoadSearch search;
    const Node here = city.nodeUnder(walker);
    search.spread(city.graph().roads(), goal, {.until = here});
    return search.found(here) ? std::optional(search.distanceTo(here)) : std::nullopt;
}

std::string sendingText(const ZeusRun& city, int index)
{
    const WalkerSpawner& spawner = city.graph().spawners()[index];
    const std::string who = spawner.walker->noun() + (spawner.trains ? " in training" : "");
    if (!spawner.isStaffed()) {
        return fmt::format("With no staff it sends no {}.", who);
    }
    if (spawner.needsTrainees && city.buildingState(spawner.building).showDays == 0) {
        return fmt::format("It has no show days, so it sends no {} until a trainee comes.", who);
    }
    if (!waitsForWalker(spawner)) {
        return fmt::format("It sends its next {} every {} days, whatever the others are doing.",
                           who, daysPerCycle * (delayCyclesOf(spawner) + 1));
    }
    if (city.spawnerState(index).walkersOut > 0) {
        return fmt::format("Its {} is out. The next comes {} after that one has gone.", who,
                           counted(delayCyclesOf(spawner) + 1, "cycle"));
    }
    if (city.spawnerState(index).counter > delayCyclesOf(spawner)) {
        return fmt::format(
            "Its {} waits for a venue that a road leads to, with at most {} show days.", who,
            maxShowDaysForTrainee);
    }
    return fmt::format("It sends its {} when its counter, now {}, exceeds its delay of {}.", who,
                       city.spawnerState(index).counter, counted(delayCyclesOf(spawner), "cycle"));
}

} // namespace

void explainWalker(const ZeusRun& city, const Walker& walker, Description& about)
{
    const RoadGraph& roads = city.graph().roads();
    const std::optional<int> distance = distanceToGoal(city, walker);
    if (walker.phase == Phase::Travelling) {
        const PlacedBuilding& venue = city.graph().buildings()[walker.venue];
        about.title += " in training";
        about.why.push_back(fmt::format(
            "It takes the shortest road, through roadblocks, to the {}. Of the venues with at most "
            "{} show days, that had the least distance plus twice its show days.",
            venue.name(), maxShowDaysForTrainee));
        about.facts.push_back({"way_to_venue", "tiles", toValue(distance)});
        about.links.push_back({"Venue: " + venue.name(), venue.id()});
        return;
    }

    about.why.push_back(budgetText(walker));
    if (walker.phase == Phase::Returning && walker.hop != 0) {
        about.why.push_back(fmt::format("To turn for home it hopped {} {}, to its tile's centre.",
                                        counted(std::abs(walker.hop), "subdivision"),
                                        walker.hop > 0 ? "back" : "ahead"));
    }
    if (walker.lastChoice.node != noNode) {
        about.why.push_back(choiceText(roads, walker.lastChoice));
    }
    if (!distance) {
        about.why.push_back(fmt::format("No road of {} tiles or fewer leads home from here: if its "
                                        "patrol ends here, it vanishes.",
                                        longestWayTiles));
    } else if (walker.phase != Phase::Patrolling) {
        about.why.push_back(fmt::format("It takes the shortest road to {}, through roadblocks, "
                                        "serving on the way.",
                                        roads.tileOf(city.goalOf(walker)).text()));
    }
    about.facts.push_back({"way_home", "tiles", distance ? Value(*distance) : Value("none")});
}

void explainSending(const ZeusRun& city, const PlacedBuilding& building, Description& about)
{
    if (building.exit == noNode) {
        about.why.emplace_back("It sends nobody: no road shares an edge with it. Corners, "
                               "roadblocks and bridges do not count.");
        return;
    }
    const RoadGraph& roads = city.graph().roads();
    const WalkerSpawner& first = city.graph().spawners()[building.firstSpawner];
    about.facts.push_back({"exit", "", toValue(roads.tileOf(building.exit))});
    about.facts.push_back({"entry", "", toValue(roads.tileOf(first.entry))});
    for (const int spawner : building.spawners()) {
        about.why.push_back(sendingText(city, spawner));
    }
    if (first.entry != first.exit) {
        about.why.push_back(fmt::format(
            "Its exit is the first road clockwise from north, and its entry the first row by row, "
            "corners included. They differ, so its {} goes home to {} however far that is.",
            first.walker->noun(), roads.tileOf(first.entry).text()));
    }
    for (const Walker& walker : city.walkers()) {
        if (&city.homeOf(walker) == &building) {
            about.links.push_back(
                {fmt::format("{} {}", labelFor(city.spawnerOf(walker).walker->name), walker.serial),
                 city.idOf(walker)});
        }
    }
}

} // namespace roam::zeus
