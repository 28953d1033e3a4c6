#include "core/modules/city/zeus/speed_plots.h"

#include "core/base/text.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/overlays.h"
#include "core/modules/city/zeus/zeus_run.h"

namespace roam::zeus {
namespace {

constexpr std::string_view noWalkerHint = translatable("Place a fountain by a road");
constexpr double framesPerDay = 1.0 * framesPerCycle / daysPerCycle;

/// Whose patrol a plot shows.
struct Subject {
    Message name;
    int speedValue = 0;
    PatrolClass patrol = PatrolClass::Short;
    std::optional<int> framesSoFar; ///< For a walker that is out.
};

/// The selected walker or, of the selected building's or else of all, the patrol that has been out
/// longest, so that a plot stays with one walker for as long as it can.
std::optional<Walker> walkerToShow(const ZeusRun& city, EntityId selection,
                                   std::optional<int> building)
{
    if (const std::optional<Walker> selected = city.findWalker(selection);
        selected && selected->phase != Phase::Travelling) {
        return selected;
    }
    std::optional<Walker> longest;
    for (const Walker& walker : city.walkers()) {
        if (!walker.followsRoute() && walker.progress.speedValue > 0 &&
            (!building || city.spawnerOf(walker).building == building) &&
            (!longest || walker.frame > longest->frame)) {
            longest = walker;
        }
    }
    return longest;
}

std::optional<Subject> subjectOf(const ViewContext& context)
{
    const ZeusRun& city = asZeusRun(runAt(context));
    const CityGraph& graph = city.graph();
    std::optional<int> building = graph.buildingOf(context.selection);
    building = building && graph.buildings()[*building].type->sends ? building : std::nullopt;
    if (const std::optional<Walker> walker = walkerToShow(city, context.selection, building)) {
        return Subject{city.spawnerOf(*walker).walker->noun(), walker->progress.speedValue,
                       walker->progress.patrol, walker->framesOnPatrol()};
    }
    for (const WalkerSpawner& spawner : graph.spawners()) {
        if (!spawner.trains && (!building || spawner.building == building)) {
            return Subject{spawner.walker->noun(), *spawner.tuning.speedValue,
                           *spawner.tuning.patrol};
        }
    }
    return std::nullopt;
}

Series occupancyBars(Message name, Colour colour, const std::vector<int>& shown)
{
    Series bars{std::move(name), Series::Kind::Bars, colour};
    for (int number = 1; number <= subdivisionsPerTile; ++number) {
        bars.points.push_back({1.0 * number, 0});
    }
    for (int walked = 0; walked < std::ssize(shown); ++walked) {
        bars.points[subdivisionNumber(walked) - 1].y += shown[walked];
    }
    return bars;
}

std::string motifText(const std::vector<int>& motif)
{
    std::vector<std::string> parts;
    std::ranges::transform(motif, std::back_inserter(parts),
                           [](int frames) { return std::to_string(frames); });
    return join(parts, "/");
}

Table::Row speedRow(int speedValue)
{
    const double speed = speedPatterns[speedValue].subdivisionsPerFrame();
    const auto rounded = [](double number) { return std::round(1000 * number) / 1000; };
    const Motif motif = Motif::of(speedValue);
    Table::Row row{
        speedValue, rounded(speed), speed > 0 ? rounded(subdivisionsPerTile / speed) : Value(),
        rounded(speed * framesPerDay), rounded(speed * framesPerDay / subdivisionsPerTile),
        motifText(motif.initial), motifText(motif.periodic),
        // A frame costs the value, and value 6 moves one subdivision for it.
        speed > 0 ? rounded(100 * (6 * speed / speedValue - 1)) + 0.0 : Value()};
    for (const PatrolClass patrol : patrolClasses) {
        const PatrolPlan& plan = PatrolPlan::of(speedValue, patrol);
        row.emplace_back(plan.tiles());
        row.emplace_back(speedValue > 0 ? plan.frames() : Value());
    }
    return row;
}

Table speedTable()
{
    Table table{{msg("Value"), msg("Subdivisions a frame"), msg("Frames a tile"),
                 msg("Subdivisions a day"), msg("Tiles a day"), msg("Initial motif"),
                 msg("Periodic motif"), msg("Reach against value 6 (%)")}};
    for (const PatrolClass patrol : patrolClasses) {
        table.columns.push_back(msg("%1 (tiles)", labelFor(nameOf(patrol))));
        table.columns.push_back(msg("%1 (frames)", labelFor(nameOf(patrol))));
    }
    for (int speedValue = 0; speedValue <= fastestSpeedValue; ++speedValue) {
        table.rows.push_back(speedRow(speedValue));
    }
    return table;
}

} // namespace

Plot occupancyPlot(const ViewContext& context)
{
    Plot plot{.title = msg("Subdivision occupancy"),
              .x = {msg("Subdivision (15 is the tile centre)"), std::pair(0.4, 15.6), true},
              .y = {.label = msg("Shown for (frames)"), .wholeNumbers = true},
              .emptyHint = lookUp(noWalkerHint)};
    if (const std::optional<Subject> subject = subjectOf(context)) {
        plot.title = msg("Occupancy: %1, value %2", subject->name, subject->speedValue);
        const PatrolPlan& plan = PatrolPlan::of(subject->speedValue, subject->patrol);
        const int frames = subject->speedValue > 0 ? plan.frames() : framesPerCycle;
        plot.series.push_back(
            subject->framesSoFar
                ? occupancyBars(msg("Patrol so far"), colours::orange,
                                plan.occupancy(*subject->framesSoFar))
                : occupancyBars(subject->speedValue > 0 ? msg("Whole patrol") : msg("Each cycle"),
                                colours::skyBlue, plan.occupancy(frames)));
    }
    return plot;
}

Plot patrolHeatPlot(const ViewContext& context)
{
    Plot plot{.title = msg("Patrol heat map"),
              .x = {.label = msg("From the exit (tiles)"), .wholeNumbers = true},
              .y = {msg("Subdivision"), std::pair(0.5, 15.5), true},
              .emptyHint = lookUp(noWalkerHint)};
    const std::optional<Subject> subject = subjectOf(context);
    if (!subject) {
        return plot;
    }
    plot.title = msg("Heat map: %1, value %2", subject->name, subject->speedValue);
    const PatrolPlan& plan = PatrolPlan::of(subject->speedValue, subject->patrol);
    plot.x.range = {-1, plan.tiles()};
    const std::vector<int> shown =
        plan.occupancy(subject->framesSoFar.value_or(std::max(1, plan.frames())));
    for (int frames = 1; frames <= maxFramesTold; ++frames) {
        Series cells{frames == maxFramesTold ? plural("%n frame(s) or more", frames)
                                             : plural("%n frame(s)", frames),
                     Series::Kind::Areas, occupancyStyle(frames).fill};
        for (int walked = 0; walked < std::ssize(shown); ++walked) {
            if (std::min(shown[walked], maxFramesTold) == frames) {
                const Point corner{1.0 * floorDiv(walked - 1, subdivisionsPerTile),
                                   subdivisionNumber(walked) - 0.5};
                std::ranges::copy(Box{corner, corner + Point{1, 1}}.corners(),
                                  std::back_inserter(cells.points));
                cells.points.push_back(Series::gap);
            }
        }
        if (!cells.points.empty()) {
            plot.series.push_back(std::move(cells));
        }
    }
    return plot;
}

Plot reachPlot(const ViewContext& context)
{
    Plot plot{.title = msg("Patrol reach"),
              .x = {msg("Speed value"), std::pair(-0.5, fastestSpeedValue + 0.5), true},
              .y = {.label = msg("Reach (tiles)"), .wholeNumbers = true},
              .table = speedTable()};
    const auto pointOf = [](int speedValue, PatrolClass patrol) {
        return Point{1.0 * speedValue, 1.0 * PatrolPlan::of(speedValue, patrol).tiles()};
    };
    constexpr std::array classColours{colours::skyBlue, colours::orange, colours::green};
    for (const PatrolClass patrol : patrolClasses) {
        Series line{labelFor(nameOf(patrol)), Series::Kind::Line,
                    classColours[static_cast<std::size_t>(patrol)]};
        for (int speedValue = 0; speedValue <= fastestSpeedValue; ++speedValue) {
            line.points.push_back(pointOf(speedValue, patrol));
        }
        plot.series.push_back(std::move(line));
    }
    if (const std::optional<Subject> subject = subjectOf(context)) {
        plot.series.push_back({subject->name.capitalized(),
                               Series::Kind::Points,
                               colours::vermilion,
                               {pointOf(subject->speedValue, subject->patrol)}});
    }
    return plot;
}

} // namespace roam::zeus
