#include "core/modules/city/views/describe.h"

#include "core/base/text.h"
#include "core/modules/city/analysis/diagnosis.h"
#include "core/modules/city/system.h"

#include <fmt/core.h>

namespace roam::city {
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
    const Pace& pace = walker.pace;
    const int budget = budgetOf(pace.patrol);
    if (walker.phase == Phase::Stranded) {
        return fmt::format("With nowhere to go, it shows for {} frames.",
                           framesOnLoneTile(pace.patrol));
    }
    if (pace.speedValue == 0) {
        return "At speed value 0 it neither moves nor spends its budget.";
    }
    if (walker.phase == Phase::Patrolling) {
        return fmt::format("A {} patrol has a budget of {}, and each frame spends the speed value, "
                           "{}: {} is left.",
                           nameOf(pace.patrol), budget, pace.speedValue,
                           std::max<int>(0, pace.budget));
    }
    std::string cause = fmt::format("its budget of {} was spent", budget);
    if (walker.lastChoice.choice.rule == WayRule::NoWay) {
        cause = "no side was open";
    } else if (!pace.isSpent()) {
        cause = "it passed its start tile with half its budget spent";
    }
    return fmt::format("Its patrol ended on frame {}, tile {}: {}.", walker.framesOnPatrol(),
                       walker.patrolTiles(), cause);
}

/// In tiles from the one that it counts as being on; nothing if it would vanish there.
std::optional<int> distanceToGoal(const CityState& city, const Walker& walker)
{
    const Node goal = city.goalOf(walker);
    if (goal == noNode) {
        return std::nullopt;
    }
    RoadSearch search;
    const Node here = city.nodeUnder(walker);
    search.spread(city.town().roads(), goal, {.until = here});
    return search.found(here) ? std::optional(search.distanceTo(here)) : std::nullopt;
}

Description describeWalker(const CityState& city, const Walker& walker)
{
    const RoadGraph& roads = city.town().roads();
    const Site& home = city.homeOf(walker);
    const Point at = city.positionOf(walker);
    Description about{.title = labelFor(city.sourceOf(walker).walker->name),
                      .where = {at, at},
                      .links = {{"Home: " + home.name(), home.id()}}};
    const std::optional<int> distance = distanceToGoal(city, walker);
    if (walker.phase == Phase::Travelling) {
        const Site& venue = city.town().sites()[walker.venue];
        about.title += " in training";
        about.why.push_back(fmt::format(
            "It takes the shortest road, through roadblocks, to the {}. Of the venues with at most "
            "{} show days, that had the least distance plus twice its show days.",
            venue.name(), mostShowDaysForTrainee));
        about.facts.push_back({"way_to_venue", "tiles", toValue(distance)});
        about.links.push_back({"Venue: " + venue.name(), venue.id()});
        return about;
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
    return about;
}

std::string sendingText(const CityState& city, int index)
{
    const Source& source = city.town().sources()[index];
    const std::string who = source.walker->noun() + (source.trains ? " in training" : "");
    if (source.staffingPercent == 0) {
        return fmt::format("With no staff it sends no {}.", who);
    }
    if (source.needsShowDays && city.premises(source.site).showDays == 0) {
        return fmt::format("It has no show days, so it sends no {} until a trainee comes.", who);
    }
    if (!source.waitsForWalker) {
        return fmt::format("It sends its next {} every {} days, whatever the others are doing.",
                           who, daysPerCycle * (source.delayCycles + 1));
    }
    if (city.sender(index).walkersOut > 0) {
        return fmt::format("Its {} is out. The next comes {} after that one has gone.", who,
                           counted(source.delayCycles + 1, "cycle"));
    }
    if (city.sender(index).counter > source.delayCycles) {
        return fmt::format(
            "Its {} waits for a venue that a road leads to, with at most {} show days.", who,
            mostShowDaysForTrainee);
    }
    return fmt::format("It sends its {} when its counter, now {}, exceeds its delay of {}.", who,
                       city.sender(index).counter, counted(source.delayCycles, "cycle"));
}

void describeSending(const CityState& city, const Site& site, Description& about)
{
    if (site.exit == noNode) {
        about.why.emplace_back("It sends nobody: no road shares an edge with it. Corners, "
                               "roadblocks and bridges do not count.");
        return;
    }
    const RoadGraph& roads = city.town().roads();
    const Source& first = city.town().sources()[site.firstSource];
    about.facts.push_back({"exit", "", toValue(roads.tileOf(site.exit))});
    about.facts.push_back({"entry", "", toValue(roads.tileOf(first.entry))});
    for (const int source : site.sources()) {
        about.why.push_back(sendingText(city, source));
    }
    if (first.entry != first.exit) {
        about.why.push_back(fmt::format(
            "Its exit is the first road clockwise from north, and its entry the first row by row, "
            "corners included. They differ, so its {} goes home to {} however far that is.",
            first.walker->noun(), roads.tileOf(first.entry).text()));
    }
    for (const Walker& walker : city.walkers()) {
        if (&city.homeOf(walker) == &site) {
            about.links.push_back(
                {fmt::format("{} {}", labelFor(city.sourceOf(walker).walker->name), walker.serial),
                 city.idOf(walker)});
        }
    }
}

void describeReach(const CityAnalysis& analysis, int source, Description& about)
{
    const Reach& reach = analysis.reaches[source];
    about.facts.insert(about.facts.end(),
                       {{"reach", "tiles", reach.tiles},
                        {"certain", "road tiles", reach.certain.size()},
                        {"possible", "road tiles", reach.possible.size()},
                        {"observed", "road tiles", analysis.coverage.observed[source].size()},
                        {"longest_way_home", "tiles", reach.longestWayHome}});
}

void describeService(const CityAnalysis& analysis, int house, Description& about)
{
    const Town& town = *analysis.town;
    const Coverage& coverage = analysis.coverage;
    for (const int service : town.services()) {
        std::string text(nameOf(coverage.gradeOf(house, service)));
        if (coverage.gradeOf(house, service) == Grade::Sometimes) {
            text += ", " + shareText(coverage.shareOf(house, service));
        }
        if (const std::optional<int> wait = coverage.longestWaitDays(house, service)) {
            text += "; waits up to " + counted(*wait, "day");
        }
        about.facts.push_back({town.catalogue().walkers()[service].service, "", text});
    }
    for (const Diagnosis& diagnosis : diagnose(analysis, house)) {
        about.why.push_back(diagnosis.text);
        if (diagnosis.site) {
            const Site& site = town.sites()[*diagnosis.site];
            about.links.push_back({labelFor(site.name()), site.id()});
        }
    }
    if (about.why.empty()) {
        about.why.push_back(
            town.necessities().empty()
                ? "No building serves houses yet: place a fountain by a road."
                : fmt::format("It had every service at all times, over two years with {}.",
                              counted(coverage.runs, "seed")));
    }
}

} // namespace

std::optional<Description> describeEntity(const Moment& moment, EntityId entity)
{
    const CityState& city = stateAt(moment);
    if (entity.is(walkerKind)) {
        const Walker* walker = city.findWalker(entity);
        return walker != nullptr ? std::optional(describeWalker(city, *walker)) : std::nullopt;
    }
    const std::optional<int> index = city.town().siteOf(entity);
    if (!index) {
        return std::nullopt;
    }
    const Site& site = city.town().sites()[*index];
    Description about{.title = site.type->title(), .where = site.footprint.tiles.box()};
    if (site.sourceCount > 0) {
        describeSending(city, site, about);
    }
    const auto* analysis = moment.analysisAs<CityAnalysis>();
    if (analysis != nullptr && site.type->sends && site.exit != noNode) {
        describeReach(*analysis, site.firstSource, about);
    }
    if (analysis != nullptr && site.type->dwelling) {
        describeService(*analysis, *index, about);
    }
    return about;
}

} // namespace roam::city
