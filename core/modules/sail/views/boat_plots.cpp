/// \file
/// The polar diagram, and plots of the boats over time.

#include "core/base/portable_math.h"
#include "core/base/text.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"

namespace roam::sail {
namespace {

/// The selected boat, or else the first.
std::size_t featuredBoat(const ViewContext& context)
{
    return context.systemAs<Fleet>().indexOf(context.selection).value_or(0);
}

/// The boat's velocity on the polar diagram, where the wind comes from the top.
Point velocity(double twaDeg, double speedKn)
{
    const double angle = portable::radians(twaDeg);
    return Point{portable::sin(angle), portable::cos(angle)} * speedKn;
}

Series polarCurve(const Polar& polar, double twsKn, Colour colour)
{
    Series curve{{}, Series::Kind::Line, colour};
    for (int twaDeg = -180; twaDeg <= 180; twaDeg += 2) {
        curve.points.push_back(velocity(twaDeg, polar.speedKn(twsKn, twaDeg)));
    }
    return curve;
}

Plot polarPlot(const ViewContext& context)
{
    const auto& fleet = context.systemAs<Fleet>();
    Plot plot{.title = msg("Polar"),
              .x = {msg("Across the wind (kn)")},
              .y = {msg("Upwind (kn)")},
              .aspect = 1,
              .emptyHint = noBoatsHint()};
    if (fleet.boats().empty()) {
        return plot;
    }
    const std::size_t index = featuredBoat(context);
    const Entrant& entrant = fleet.race().design->boats[index];
    const Polar& polar = *fleet.race().polars[index];
    const Instruments shown = fleet.instruments(index, context.tick);
    const Polar::Entry beat = polar.bestUpwind(shown.wind.speedKn);
    const Polar::Entry run = polar.bestDownwind(shown.wind.speedKn);
    Series best{msg("Best VMG: %1° and %2°", beat.twaDeg, run.twaDeg),
                Series::Kind::Line,
                colours::green,
                {},
                true};
    for (const Polar::Entry& entry : {beat, run}) {
        best.points.insert(best.points.end(), {velocity(-entry.twaDeg, entry.speedKn), Point(),
                                               velocity(entry.twaDeg, entry.speedKn), Series::gap});
    }
    plot.title = msg("%1 in %2 kn of wind", entrant.title(), fixed(shown.wind.speedKn, 1));
    plot.series = {polarCurve(polar, shown.wind.speedKn, colours::skyBlue),
                   std::move(best),
                   {msg("Now: %1 kn at %2°", fixed(shown.speedKn, 1), fixed(shown.twaDeg(), 0)),
                    Series::Kind::Points,
                    colours::vermilion,
                    {velocity(shown.twaDeg(), shown.speedKn)}}};
    return plot;
}

/// Plots a value from each step, with a line for each of the first few boats and the selected one.
Plot plotOverTime(const ViewContext& context, Message title, Axis y, double (*read)(const Fix&))
{
    constexpr std::size_t maxLines = 8;
    constexpr std::size_t maxPoints = 600;
    const auto& fleet = context.systemAs<Fleet>();
    Plot plot{.title = std::move(title),
              .x = {msg("Time (s)")},
              .y = std::move(y),
              .overTime = true,
              .emptyHint = noBoatsHint()};
    for (const std::size_t i : fleet.firstAndSelected(maxLines, context.selection)) {
        const Entrant& entrant = fleet.race().design->boats[i];
        Series line{entrant.title(), Series::Kind::Line, boatColour(entrant.number)};
        const std::size_t stride = fleet.track(i).size() / maxPoints + 1;
        std::size_t seen = 0;
        fleet.track(i).forEach([&](const Fix& fix) {
            // The first fix is the start, which no step led to.
            if (seen > 0 && seen % stride == 0) {
                line.points.push_back({secondsOf(fix.tick), read(fix)});
            }
            ++seen;
        });
        plot.series.push_back(std::move(line));
    }
    return plot;
}

Plot speedPlot(const ViewContext& context)
{
    return plotOverTime(context, msg("Boat speed"), {msg("Speed (kn)")},
                        [](const Fix& fix) -> double { return fix.speedKn; });
}

Plot windAnglePlot(const ViewContext& context)
{
    return plotOverTime(context, msg("True wind angle"),
                        {msg("Angle (°), port tack above 0"), {{-180, 180}}},
                        [](const Fix& fix) { return wrap180(fix.headingDeg - fix.twdDeg); });
}

Plot shorePlot(const ViewContext& context)
{
    constexpr std::size_t evenPoints = 120;
    const auto& fleet = context.systemAs<Fleet>();
    const bool inMiles = context.scene.isChart();
    Plot plot{.title = msg("Distance to the shore"),
              .x = {msg("Time (s)")},
              .y = {inMiles ? msg("Distance (nm)") : msg("Distance (m)")},
              .overTime = true,
              .emptyHint = noBoatsHint()};
    if (fleet.boats().empty()) {
        return plot;
    }
    const std::size_t index = featuredBoat(context);
    const Entrant& entrant = fleet.race().design->boats[index];
    const Shore& shore = *fleet.race().shore;
    const std::size_t stride = fleet.track(index).size() / evenPoints + 1;
    Series line{entrant.title(), Series::Kind::Line, boatColour(entrant.number)};
    double minNm = shore.horizonNm();
    // The distance to the shore cannot shrink by more than the distance sailed, so most fixes
    // cannot be the nearest and are skipped.
    double safeUntilLochNm = 0;
    std::size_t seen = 0;
    fleet.track(index).forEach([&](const Fix& fix) {
        if (seen++ % stride == 0 || fix.lochNm > safeUntilLochNm) {
            const double awayNm = distanceToShoreNm(shore, fix.at).value_or(shore.horizonNm());
            minNm = std::min(minNm, awayNm);
            safeUntilLochNm = fix.lochNm + awayNm - minNm;
            line.points.push_back({secondsOf(fix.tick), awayNm * (inMiles ? 1 : metresPerNm)});
        }
    });
    plot.title = minNm < shore.horizonNm()
                     ? msg("Distance to the shore: least %1", distanceText(minNm))
                     : msg("Distance to the shore: always over %1", distanceText(minNm));
    plot.series.push_back(std::move(line));
    return plot;
}

} // namespace

std::vector<PlotSource> boatPlots()
{
    return {{.id = "polar", .title = msg("Polar"), .build = polarPlot, .subjects = {&boatKind}},
            {"boat_speed", msg("Boat speed"), false, speedPlot},
            {"wind_angle", msg("Wind angle"), false, windAnglePlot},
            {"shore_distance", msg("Distance to shore"), false, shorePlot},
            {"fleet",
             msg("Fleet"),
             false,
             {},
             {&metrics::underWay, &metrics::stopped, &metrics::finished}}};
}

} // namespace roam::sail
