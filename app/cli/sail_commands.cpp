#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/formats/asset_readers.h"
#include "core/formats/csv.h"
#include "core/sail/boat.h"
#include "core/sail/route.h"
#include "core/sim/assets.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam::cli {
namespace {

using namespace sail;

template <NamedEnum Enum>
std::vector<std::string> choicesOf(Enum first)
{
    const auto names = namesOf(first);
    return {names.begin() + static_cast<int>(first), names.end()};
}

/// Takes the options' values one after another, and keeps the first fault with its option.
class Reading {
public:
    template <class T>
    T operator()(std::string_view option, Result<T> value)
    {
        if (!value && status) {
            status = fail(option.empty() ? value.error() : value.error().under(option));
        }
        return value ? std::move(*value) : T();
    }

    Status status;
};

template <NamedEnum Enum>
Enum chosen(const std::string& name)
{
    return fromValue<Enum>(lowered(name)).value();
}

Result<std::shared_ptr<const Coast>> coastNamed(const Assets& assets,
                                                const std::optional<std::string>& name)
{
    return name ? loadCoast(assets, chosen<Resolution>(*name)) : loadBestCoast(assets);
}

/// A file, or the name of a built-in polar.
std::string polarPath(const std::string& given)
{
    const std::string builtIn = fmt::format(":/polars/{}.pol", lowered(given));
    std::error_code ignored;
    const bool isBuiltIn =
        std::ranges::count(builtInPolars, builtIn) > 0 && !std::filesystem::exists(given, ignored);
    return isBuiltIn ? builtIn : given;
}

void warnIfBlank(const Polar& polar, const std::string& file)
{
    if (polar.isBlank()) {
        warn(file + ": the polar holds no speeds, so the boat never moves");
    }
}

void warnOfCover(Cover cover, const Forecast& forecast, UtcSeconds time)
{
    if (cover != Cover::Covered) {
        warn(fmt::format("{}: {} (it runs from {} to {})", utcText(time), coverText(cover),
                         utcText(forecast.firstTime()), utcText(forecast.lastTime())));
    }
}

Option interpolationOption(std::string& name)
{
    return {"--interpolation",
            "NAME",
            "How a forecast's nodes are blended",
            &name,
            false,
            choicesOf(Interpolation::Hybrid)};
}

Option ruleOption(std::string& name)
{
    return {"--rule", "RULE", "How the shore is tested", &name, false, choicesOf(CoastRule::Exact)};
}

struct PolarArguments {
    std::string file;
    double twsKn = 0;
    double twaDeg = 0;
    bool json = false;
};

Status lookUpPolar(const PolarArguments& arguments)
{
    if (!(arguments.twsKn >= 0 && std::isfinite(arguments.twsKn))) {
        return fail(fmt::format("{} is not a wind speed", arguments.twsKn), "--tws");
    }
    if (!(std::abs(arguments.twaDeg) <= 360)) {
        return fail(fmt::format("{} is outside -360 to 360", arguments.twaDeg), "--twa");
    }
    return makeAssets()->load<Polar>(polarPath(arguments.file)).map([&](const auto& polar) {
        warnIfBlank(*polar, arguments.file);
        printResult(
            Value::Record{{"speed_kn", polar->speedKn(arguments.twsKn, arguments.twaDeg)},
                          {"best_upwind_deg", polar->bestUpwind(arguments.twsKn).twaDeg},
                          {"best_downwind_deg", polar->bestDownwind(arguments.twsKn).twaDeg}},
            arguments.json);
    });
}

struct WindArguments {
    std::string file;
    std::string at;
    std::optional<std::string> time;
    std::string interpolation = "hybrid";
    bool json = false;
};

Status lookUpWind(const WindArguments& arguments)
{
    Reading read;
    const LatLon place = read("--at", parseLatLon(arguments.at));
    const UtcSeconds asked = arguments.time ? read("--time", parseUtc(*arguments.time)) : 0;
    const auto forecast = read({}, makeAssets()->load<Forecast>(arguments.file));
    return read.status.map([&] {
        const UtcSeconds time = arguments.time ? asked : forecast->firstTime();
        const Wind wind = forecast->at(place, time, chosen<Interpolation>(arguments.interpolation));
        warnOfCover(wind.cover, *forecast, time);
        printResult(Value::Record{{"speed_kn", wind.speedKn},
                                  {"from_deg", wind.fromDeg},
                                  {"time", utcText(time)},
                                  {"covered", wind.cover == Cover::Covered}},
                    arguments.json);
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
    return read.status.and_then([&] { return coastNamed(*makeAssets(), arguments.resolution); })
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
                                      {"resolution", nameOf(coast->shores().resolution)},
                                      {"rule", nameOf(rule)}},
                        arguments.json);
        });
}

struct SailArguments {
    std::string polar;
    std::string wind;
    std::string from;
    std::string pilot;
    std::vector<std::string> waypoints;
    std::optional<std::string> start;
    std::string step = "300s";
    std::optional<std::string> coast;
    std::string rule = "exact";
    std::string interpolation = "hybrid";
    std::string duration;
};

/// "KN@DEG", or else the path of a GRIB file.
Result<Weather> parseWeather(const std::string& text)
{
    const std::size_t mark = text.find('@');
    std::error_code ignored;
    if (mark == std::string::npos || std::filesystem::exists(text, ignored)) {
        return Weather{.kind = Weather::Kind::Forecast, .file = text};
    }
    const Result<double> speedKn = parseNumber(text.substr(0, mark));
    const Result<double> fromDeg = parseNumber(text.substr(mark + 1));
    if (!speedKn || !fromDeg || *speedKn < 0 || *speedKn > Polar::fastestKn ||
        std::abs(*fromDeg) > 360) {
        return fail(fmt::format("\"{}\" is neither a file nor KN@DEG, such as 15@270", text));
    }
    return Weather{.speedKn = *speedKn, .fromDeg = *fromDeg};
}

Result<int> parseUpdateS(const std::string& text)
{
    return parseDuration(text, CityUnits::Refused).and_then([&](Tick ticks) -> Result<int> {
        const Tick seconds = ticks / ticksPerSecond;
        if (ticks % ticksPerSecond != 0 || seconds < 1 || seconds > Rules::longestUpdateS) {
            return fail(fmt::format("{} is not a whole number of seconds from 1 to {}", text,
                                    Rules::longestUpdateS));
        }
        return static_cast<int>(seconds);
    });
}

RaceDesign designOf(const SailArguments& arguments, Reading& read)
{
    RaceDesign design{.weather = read("--wind", parseWeather(arguments.wind)),
                      .polar = {polarPath(arguments.polar)}};
    design.weather.interpolation = chosen<Interpolation>(arguments.interpolation);
    design.rules.updateS = read("--step", parseUpdateS(arguments.step));
    design.rules.coastRule = chosen<CoastRule>(arguments.rule);
    const LatLon from = read("--from", parseLatLon(arguments.from));
    Pilot pilot = read("--pilot", parsePilot(arguments.pilot));
    pilot.route = read("--waypoint", parseRoute(join(arguments.waypoints, ";")));
    if (read.status && pilot.seeksTarget() && pilot.route.empty()) {
        read.status = fail(fmt::format("{} needs a --waypoint", nameOf(pilot.mode)), "--pilot");
    }
    design.boats.push_back({.at = Place{from.lat, from.lon}, .pilot = std::move(pilot)});
    return design;
}

/// The race of one boat that the arguments describe.
Result<Race> raceOf(const SailArguments& arguments)
{
    Reading read;
    RaceDesign design = designOf(arguments, read);
    Scene scene;
    scene.frame.kind = MapKind::Chart;
    scene.assets = makeAssets();
    read({}, scene.assets->load<Polar>(design.polar.file));
    if (design.weather.file) {
        const auto forecast = read({}, scene.assets->load<Forecast>(*design.weather.file));
        scene.startUtc = forecast ? forecast->firstTime() : scene.startUtc;
    }
    if (arguments.start) {
        scene.startUtc = read("--start", parseUtc(*arguments.start));
    }
    return read.status.and_then([&] { return coastNamed(*scene.assets, arguments.coast); })
        .and_then([&](const std::shared_ptr<const Coast>& coast) {
            design.rules.coast = coast->shores().resolution;
            // A place in a document means nothing here: its last name says enough.
            return design.check(scene).map_error([](const Error& error) {
                return Error{error.cause, error.place.substr(error.place.rfind('.') + 1)};
            });
        })
        .and_then([&] { return Race::prepare(scene, Shared(design)); });
}

void printTrack(const Race& race, Boat boat, Tick end)
{
    print(csvRow(
        {"step", "t_s", "lat", "lon", "heading_deg", "speed_kn", "tws_kn", "twd_deg", "loch_nm"}));
    Recorder nobody(Recorder::Mode::Discard);
    const Tick period = race.rules().updateTicks();
    for (Tick now = period; now <= end && boat.isRacing(); now += period) {
        const Cover before = boat.lastStep.wind.cover;
        update(race, 0, boat, now, nobody);
        const Step& step = boat.lastStep;
        const Tick second = now / ticksPerSecond;
        print(csvRow({now / period, second, boat.at.lat, boat.at.lon, step.headingDeg, step.speedKn,
                      step.wind.speedKn, step.wind.fromDeg, boat.lochNm}));
        if (step.wind.cover != before) {
            warnOfCover(step.wind.cover, *race.wind.forecast, race.wind.startUtc + second);
        }
        if (step.isPenalised()) {
            warn(fmt::format("step {}: aground at {} ({})", now / period,
                             latLonText(along(step.from, step.to, step.stopFraction)),
                             race.shore->name()));
        }
    }
    if (!boat.isRacing()) {
        warn("disqualified after 72 h head to wind");
    }
}

Status sailOneBoat(const SailArguments& arguments)
{
    const Result<Tick> end = parseDuration(arguments.duration, CityUnits::Refused);
    if (!end) {
        return fail(end.error().under("--for"));
    }
    return raceOf(arguments).and_then([&](const Race& race) -> Status {
        const Boat boat = launch(race, 0, 0);
        if (!race.shore->isWater(boat.at)) {
            return fail(fmt::format("{} is on land ({})", latLonText(boat.at), race.shore->name()),
                        "--from");
        }
        warnIfBlank(*race.polars.front(), arguments.polar);
        printTrack(race, boat, *end);
        return {};
    });
}

constexpr const char* polarHelp = "A polar file, or cruiser, racer or trimaran";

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
            "Look up the wind in a GRIB forecast",
            "forecast.grb --at 45.3,-20 --time 2026-01-01T06:00Z --json",
            {{"FILE", "", "GRIB 1 or 2: plain, gzip or bzip2", &arguments->file, true},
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

Subcommand sailCommand()
{
    const auto arguments = std::make_shared<SailArguments>();
    return {
        "sail",
        "Sail one boat, and print a CSV row after each update",
        "--polar racer --wind 15@270 --from 47,-8 --pilot vbvmg --waypoint 46,-12 --for 24h",
        {{"--polar", "FILE", polarHelp, &arguments->polar, true},
         {"--wind", "FILE|KN@DEG", "A GRIB file, or a steady wind", &arguments->wind, true},
         {"--from", "LAT,LON", "Where the boat starts", &arguments->from, true},
         {"--pilot", "PILOT", "heading:DEG, twa:DEG, ortho, vmg or vbvmg", &arguments->pilot, true},
         {"--waypoint", "LAT,LON[@DEG]", "A target; give several for a route",
          &arguments->waypoints},
         {"--start", "TIME", "In UTC; by default, the forecast's first time", &arguments->start},
         {"--step", "DURATION", "The time between updates", &arguments->step},
         {"--coast", "NAME", "The resolution of GSHHG; by default, the best installed",
          &arguments->coast, false, choicesOf(Resolution::None)},
         ruleOption(arguments->rule),
         interpolationOption(arguments->interpolation),
         {"--for", "DURATION", "How long to sail", &arguments->duration, true}},
        [arguments] { return sailOneBoat(*arguments); }};
}

} // namespace roam::cli
