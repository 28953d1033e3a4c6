#include "app/cli/output.h"
#include "app/cli/sail_options.h"
#include "app/cli/subcommands.h"
#include "core/base/range.h"
#include "core/modules/sail/race/boat.h"
#include "core/modules/sail/race/weather_files.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/assets.h"

namespace roam::cli {
namespace {

using namespace sail;

struct PolarArguments {
    std::string file;
    double twsKn = 0;
    double twaDeg = 0;
    bool json = false;
};

Status lookUpPolar(const PolarArguments& arguments)
{
    if (arguments.twsKn < 0) {
        return fail(msg("%1 is not a wind speed", arguments.twsKn), "--tws");
    }
    if (Status status = checkWithin(arguments.twaDeg, -360, 360, "--twa"); !status) {
        return status;
    }
    return builtInRegistry()
        .makeAssets()
        ->load<Polar>(polarPath(arguments.file))
        .map([&](const auto& polar) {
            warnOfPolar(*polar, arguments.file);
            warnIfPastTable(*polar, arguments.twsKn);
            printResult(
                Value::Record{{"speed_kn", polar->speedKn(arguments.twsKn, arguments.twaDeg)},
                              {"best_upwind_deg", polar->bestUpwind(arguments.twsKn).twaDeg},
                              {"best_downwind_deg", polar->bestDownwind(arguments.twsKn).twaDeg},
                              {"past_table_kn", polar->pastTableKn(arguments.twsKn)}},
                arguments.json);
        });
}

struct WindArguments {
    std::vector<std::string> files;
    std::string at;
    std::optional<std::string> time;
    std::string interpolation = "hybrid";
    bool json = false;
};

Value::Record weatherAt(const WindField& weather, LatLon place)
{
    const UtcSeconds time = weather.startUtc;
    const Wind wind = weather.forecast ? weather.at(place, 0) : Wind{.cover = Cover::OffGrid};
    const Current current = weather.current(place, 0);
    std::ranges::for_each(weather.warnings(), [](const Message& warning) { warn(warning); });
    if (weather.forecast) {
        warnOfCover(wind.cover, *weather.forecast, time);
    }
    if (weather.currents) {
        warnOfCurrentCover(current.cover, *weather.currents, time);
    }
    const auto ifKnown = [](const auto& flow, double figure) {
        return flow.isKnown() ? Value(figure) : Value();
    };
    return {{"speed_kn", ifKnown(wind, wind.speedKn)},
            {"from_deg", ifKnown(wind, wind.fromDeg)},
            {"time", utcText(time)},
            {"covered", wind.cover == Cover::Covered},
            {"current_kn", ifKnown(current, current.speedKn())},
            {"current_to_deg", ifKnown(current, current.towardsDeg())},
            {"members", weather.memberCount()}};
}

Status lookUpWind(const WindArguments& arguments)
{
    Reading read;
    const LatLon place = read("--at", parseLatLon(arguments.at));
    const UtcSeconds asked = arguments.time ? read("--time", parseUtc(*arguments.time)) : 0;
    const Scene scene(builtInRegistry());
    Weather given{.interpolation = chosen<Interpolation>(arguments.interpolation)};
    return read.status
        .and_then([&] { return takeGribFiles(*scene.assets, arguments.files, given); })
        .and_then([&] { return loadWeather(scene, given); })
        .map([&](WindField weather) {
            weather.startUtc = arguments.time ? asked : *firstTimeOf(weather);
            printResult(weatherAt(weather, place), arguments.json);
        });
}

struct CoastArguments {
    std::string from;
    std::string to;
    std::optional<std::string> resolution;
    std::string rule = "exact";
    bool json = false;
};

Status testCoast(const CoastArguments& arguments)
{
    Reading read;
    const LatLon from = read("--from", parseLatLon(arguments.from));
    const LatLon to = read("--to", parseLatLon(arguments.to));
    return read.status
        .and_then([&] { return coastNamed(*builtInRegistry().makeAssets(), arguments.resolution); })
        .map([&](const std::shared_ptr<const Coast>& coast) {
            const auto rule = chosen<CoastRule>(arguments.rule);
            const std::optional<ShoreHit> hit = firstHit(*coast, rule, from, to);
            const LatLon place = along(from, to, hit ? hit->fraction : 0);
            const auto ifHit = [&](double figure) { return hit ? Value(figure) : Value(); };
            printResult(Value::Record{{"crosses", hit.has_value()},
                                      {"fraction", ifHit(hit ? hit->fraction : 0)},
                                      {"lat", ifHit(place.lat)},
                                      {"lon", ifHit(place.lon)},
                                      {"starts_on_land", !coast->isWater(from)},
                                      {"resolution", nameOf(coast->shores().resolution())},
                                      {"rule", nameOf(rule)}},
                        arguments.json);
        });
}

} // namespace

Subcommand polarCommand()
{
    const auto arguments = std::make_shared<PolarArguments>();
    return {"polar",
            "Look up a boat's speed in a polar",
            "racer --tws 14 --twa 110 --json",
            {{"FILE", "", polarHelp, &arguments->file, true},
             {"--tws", "KN", "True wind speed", &arguments->twsKn, true},
             {"--twa", "DEG", "True wind angle", &arguments->twaDeg, true},
             jsonOption(arguments->json)},
            [arguments] { return lookUpPolar(*arguments); }};
}

Subcommand windCommand()
{
    const auto arguments = std::make_shared<WindArguments>();
    return {"wind",
            "Look up the wind and the current in GRIB files",
            "forecast.grb --at 45.3,-20 --time 2026-01-01T06:00Z --json",
            {{"FILE", "", "GRIB 1 or 2: plain, gzip or bzip2; several are joined",
              &arguments->files, true},
             {"--at", "LAT,LON", "The place", &arguments->at, true},
             {"--time", "TIME", "In UTC; by default, the forecast's first", &arguments->time},
             interpolationOption(arguments->interpolation),
             jsonOption(arguments->json)},
            [arguments] { return lookUpWind(*arguments); }};
}

Subcommand coastCommand()
{
    const auto arguments = std::make_shared<CoastArguments>();
    return {"coast",
            "Find where a step first crosses a real shore",
            "--from 48.34,-4.57 --to 48.37,-4.57 --json",
            {{"--from", "LAT,LON", "The step's start", &arguments->from, true},
             {"--to", "LAT,LON", "Its end", &arguments->to, true},
             {"--resolution", "NAME", "Of GSHHG; by default, the best installed",
              &arguments->resolution, false, choicesOf(Resolution::Crude)},
             ruleOption(arguments->rule),
             jsonOption(arguments->json)},
            [arguments] { return testCoast(*arguments); }};
}

} // namespace roam::cli
