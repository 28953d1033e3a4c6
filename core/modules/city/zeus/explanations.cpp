#include "core/modules/city/zeus/explanations.h"

#include "core/base/text.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/sending.h"

#include <fmt/core.h>

namespace roam::zeus {
namespace {

Message marksText(const CityGraph& graph, const Crossing& crossing)
{
    std::vector<Message> marks;
    for (const Heading heading : headings) {
        if (crossing.open.has(heading)) {
            marks.push_back(
                msg("%1 %2", lookUp(graph.headingName(heading)), crossing.marks[heading]));
        }
    }
    return join(marks);
}

Message junctionText(const CityGraph& graph, const Crossing& crossing, const WayChoice& choice)
{
    const Message taken = lookUp(graph.headingName(choice.heading));
    const Message tried = lookUp(graph.headingName(crossing.tried));
    const int left = waysLeft(crossing).count();
    if (left == 1) {
        return msg("%1 alone had the lowest, so it went that way", taken);
    }
    const Message tie = msg("%1 ways tied for the lowest", left);
    switch (choice.rule) {
    case WayRule::KeptHeading: return msg("%1, and it kept its heading, %2", tie, taken);
    case WayRule::Turned: return msg("%1; it could not go straight on, and turned %2", tie, taken);
    case WayRule::TookTried: return msg("%1, and the tile's random byte pointed %2", tie, taken);
    case WayRule::TurnedFromTried:
        return msg("%1; the tile's random byte pointed %2, which was shut or backwards, so "
                   "it lowered its countdown and turned on to %3",
                   tie, tried, taken);
    case WayRule::CountdownRanOut:
        return msg("%1; the tile's random byte pointed %2, which was shut or backwards, "
                   "and its countdown ran out, so it drew %3 at random",
                   tie, tried, taken);
    default: return msg("%1, and it drew %2 at random", tie, taken);
    }
}

Message choiceText(const CityGraph& graph, const PastChoice& past)
{
    const RoadGraph& roads = graph.roads();
    const Crossing& crossing = past.crossing;
    const std::string tile = roads.tileOf(past.node).text();
    const Message where = crossing.leaving ? msg("Coming out at %1", tile) : msg("At %1", tile);
    if (isJunction(crossing.open, crossing.leaving)) {
        return msg("%1 the marks were %2: %3.", where, marksText(graph, crossing),
                   junctionText(graph, crossing, past.choice));
    }
    if (past.choice.rule == WayRule::NoWay) {
        return msg("%1 no side was open, which ends a patrol.", where);
    }
    const bool barred = roads.openWays(past.node, true).count() > crossing.open.count();
    const Message taken = lookUp(graph.headingName(past.choice.heading));
    return barred
               ? msg("%1 a roadblock or gatehouse left it one way on, so it went %2.", where, taken)
               : msg("%1 the road left it one way on, so it went %2.", where, taken);
}

Message budgetText(const Walker& walker)
{
    const WalkProgress& progress = walker.progress;
    const int budget = budgetOf(progress.patrol);
    if (walker.phase == Phase::Stranded) {
        return msg("With nowhere to go, it shows for %1 frames.",
                   framesOnLoneTile(progress.patrol));
    }
    if (progress.speedValue == 0) {
        return msg("At speed value 0 it neither moves nor spends its budget.");
    }
    if (walker.phase == Phase::Patrolling) {
        return msg("A %1 patrol has a budget of %2, and each frame spends the speed value, "
                   "%3: %4 is left.",
                   nounFor(nameOf(progress.patrol)), budget, progress.speedValue,
                   std::max<int>(0, progress.budget));
    }
    Message cause = msg("its budget of %1 was spent", budget);
    if (walker.lastChoice.choice.rule == WayRule::NoWay) {
        cause = msg("no side was open");
    } else if (!progress.isSpent()) {
        cause = msg("it passed its start tile with half its budget spent");
    }
    return msg("Its patrol ended on frame %1, tile %2: %3.", walker.framesOnPatrol(),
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

Message progressText(const ZeusRun& city, const Walker& walker, std::optional<int> tilesHome)
{
    if (walker.phase == Phase::Patrolling) {
        return msg("On patrol, at tile %1 of at most %2.", walker.patrolTiles(),
                   std::max(walker.patrolTiles(), city.spawnerOf(walker).patrolTiles));
    }
    if (walker.phase == Phase::Stranded) {
        return msg("Stranded on a tile that leads nowhere.");
    }
    return tilesHome ? plural("Going home, with %n tile(s) to go.", *tilesHome)
                     : msg("Its patrol is over.");
}

/// Any event counts as a turn, so the run also stops when the walker turns round or is gone.
std::string nextTurnOf(EntityId walker)
{
    return fmt::format(
        "{0}.heading changes or {0}.last_centre changes and {0}.ways >= 3 or event of {0}",
        walker.text());
}

Message sendingText(const ZeusRun& city, int index)
{
    const WalkerSpawner& spawner = city.graph().spawners()[index];
    const Message noun = spawner.walker->noun();
    const Message who = spawner.trains ? msg("%1 in training", noun) : noun;
    if (!spawner.isStaffed()) {
        return msg("With no staff it sends no %1.", who);
    }
    if (spawner.needsTrainees && city.buildingState(spawner.building).showDays == 0) {
        return msg("It has no show days, so it sends no %1 until a trainee comes.", who);
    }
    if (!waitsForWalker(spawner)) {
        return msg("It sends its next %1 every %2 days, whatever the others are doing.", who,
                   daysPerCycle * (delayCyclesOf(spawner) + 1));
    }
    if (city.spawnerState(index).walkersOut > 0) {
        return msg("Its %1 is out. The next comes %2 after that one has gone.", who,
                   plural("%n cycle(s)", delayCyclesOf(spawner) + 1));
    }
    if (city.spawnerState(index).counter > delayCyclesOf(spawner)) {
        return msg("Its %1 waits for a venue that a road leads to, with at most %2 show days.", who,
                   maxShowDaysForTrainee);
    }
    return msg("It sends its %1 when its counter, now %2, exceeds its delay of %3.", who,
               city.spawnerState(index).counter, plural("%n cycle(s)", delayCyclesOf(spawner)));
}

} // namespace

void explainWalker(const ZeusRun& city, const Walker& walker, Description& about)
{
    const RoadGraph& roads = city.graph().roads();
    const std::optional<int> distance = distanceToGoal(city, walker);
    about.nextTurn = nextTurnOf(city.idOf(walker));
    if (walker.phase == Phase::Travelling) {
        const PlacedBuilding& venue = city.graph().buildings()[walker.venue];
        about.title = msg("%1 in training", about.title);
        about.answer.push_back(msg("On the way to %1.", venue.definiteName()));
        about.workings.push_back(
            msg("It takes the shortest road, through roadblocks, to %1. Of the venues with at most "
                "%2 show days, that had the least distance plus twice its show days.",
                venue.definiteName(), maxShowDaysForTrainee));
        about.facts.push_back(
            {std::string(translatable("way_to_venue")), translatable("tiles"), toValue(distance)});
        about.links.push_back({msg("Venue: %1", venue.name()), venue.id()});
        return;
    }

    about.answer.push_back(progressText(city, walker, distance));
    about.workings.push_back(budgetText(walker));
    if (walker.phase == Phase::Returning && walker.hop != 0) {
        about.workings.push_back(
            walker.hop > 0
                ? plural("To turn for home it hopped %n subdivision(s) back, to its tile's centre.",
                         +walker.hop)
                : plural(
                      "To turn for home it hopped %n subdivision(s) ahead, to its tile's centre.",
                      -walker.hop));
    }
    if (walker.lastChoice.node != noNode) {
        about.workings.push_back(choiceText(city.graph(), walker.lastChoice));
    }
    if (!distance) {
        about.answer.push_back(msg("No road of %1 tiles or fewer leads home from here: if its "
                                   "patrol ends here, it vanishes.",
                                   longestWayTiles));
    } else if (walker.phase != Phase::Patrolling) {
        about.workings.push_back(msg("It takes the shortest road to %1, through roadblocks, "
                                     "serving on the way.",
                                     roads.tileOf(city.goalOf(walker)).text()));
    }
    about.facts.push_back({std::string(translatable("way_home")), translatable("tiles"),
                           distance ? Value(*distance) : Value("none"),
                           distance ? Message() : msg("none")});
}

void explainSending(const ZeusRun& city, const PlacedBuilding& building, Description& about)
{
    if (building.exit == noNode) {
        about.answer.push_back(msg("It sends nobody: no road shares an edge with it. Corners, "
                                   "roadblocks and bridges do not count."));
        return;
    }
    const RoadGraph& roads = city.graph().roads();
    const WalkerSpawner& first = city.graph().spawners()[building.firstSpawner];
    about.facts.push_back(
        {std::string(translatable("exit")), "", toValue(roads.tileOf(building.exit))});
    about.facts.push_back(
        {std::string(translatable("entry")), "", toValue(roads.tileOf(first.entry))});
    for (const int spawner : building.spawners()) {
        const WalkerSpawner& each = city.graph().spawners()[spawner];
        const bool isIdle = !each.isStaffed() ||
                            (each.needsTrainees && city.buildingState(each.building).showDays == 0);
        if (each.trains && !isIdle) {
            about.answer.push_back(msg("It trains %1s, who walk to a venue.", each.walker->noun()));
        }
        (isIdle ? about.answer : about.workings).push_back(sendingText(city, spawner));
    }
    if (const std::optional<int> appeal = traitsOf(*first.walker).slowBelowAppeal) {
        about.workings.push_back(
            msg("It works as if it had %1 % of its staff. Staff count for half "
                "while its north tile has less than %2 appeal.",
                *first.tuning.staffingPercent, *appeal));
    }
    if (first.entry != first.exit) {
        about.workings.push_back(msg(
            "Its exit is the first road clockwise from north, and its entry the first row by row, "
            "corners included. They differ, so its %1 goes home to %2 however far that is.",
            first.walker->noun(), roads.tileOf(first.entry).text()));
    }
    for (const Walker& walker : city.walkers()) {
        if (&city.homeOf(walker) == &building) {
            about.links.push_back(
                {msg("%1 %2", labelFor(city.spawnerOf(walker).walker->name), walker.serial),
                 city.idOf(walker)});
        }
    }
}

} // namespace roam::zeus
