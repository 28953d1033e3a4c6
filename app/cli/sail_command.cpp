#include "app/cli/output.h"
#include "app/cli/sail_options.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/engine/calendars.h"
#include "core/io/csv.h"
#include "core/modules/sail/race/boat.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/race/weather_files.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/assets.h"

#include <filesystem>

namespace roam::cli {
namespace {

using namespace sail;

struct SailArguments {
    std::string polar;
    std::vector<std::string> winds;
    std::string from;
    std::string pilot;
    std::vector<std::string> waypoints;
    std::optional<std::string> start;
    std::string step = "300s";
    std::optional<std::string> coast;
    std::string rule = "exact";
    std::string interpolation = "hybrid";
    bool holdLastWind = false;
    std::string duration;
};

Result<Weather> parseSteadyWind(const std::string& text)
{
    const std::size_t mark = text.find('@');
    const Result<double> speedKn = parseNumber(text.substr(0, mark));
    const Result<double> fromDeg = parseNumber(text.substr(mark + 1));
    if (!speedKn || !fromDeg || *speedKn < 0 || *speedKn > Polar::fastestKn ||
        std::abs(*fromDeg) > 360) {
        return fail(msg("\"%1\" is neither a file nor KN@DEG, such as 15@270", text));
    }
    return Weather{.speedKn = *speedKn, .fromDeg = *fromDeg};
}

/// Each is "KN@DEG", or else the path of a GRIB file.
Weather weatherOf(const std::vector<std::string>& given, const Assets& assets, Reading& read)
{
    Weather weather;
    std::vector<std::string> files;
    int windCount = 0;
    for (const std::string& text : given) {
        std::error_code ignored;
        if (text.find('@') == std::string::npos || std::filesystem::exists(text, ignored)) {
            files.push_back(text);
        } else {
            weather = read("--wind", parseSteadyWind(text));
            ++windCount;
        }
    }
    read.status = read.status.and_then([&] { return takeGribFiles(assets, files, weather); });
    windCount += weather.file ? 1 : 0;
    if (read.status && windCount != 1) {
        read.status =
            fail(windCount == 0 ? msg("there are only currents: add a GRIB file of wind, or KN@DEG")
                                : msg("give one steady wind or GRIB files of wind, not both"),
                 "--wind");
    }
    return weather;
}

Result<int> parseUpdateS(const std::string& text)
{
    return parseDuration(text, Scene(builtInRegistry())).and_then([&](Tick ticks) -> Result<int> {
        const Tick seconds = ticks / ticksPerSecond;
        if (ticks % ticksPerSecond != 0 || seconds < 1 || seconds > Rules::longestUpdateS) {
            return fail(msg("%1 is not a whole number of seconds from 1 to %2", text,
                            Rules::longestUpdateS));
        }
        return static_cast<int>(seconds);
    });
}

RaceDesign designOf(const SailArguments& arguments, const Assets& assets, Reading& read)
{
    RaceDesign design{.weather = weatherOf(arguments.winds, assets, read),
                      .polar = {polarPath(arguments.polar)}};
    design.weather.interpolation = chosen<Interpolation>(arguments.interpolation);
    design.weather.holdLastWind = arguments.holdLastWind;
    design.rules.updateS = read("--step", parseUpdateS(arguments.step));
    design.rules.coastRule = chosen<CoastRule>(arguments.rule);
    const LatLon from = read("--from", parseLatLon(arguments.from));
    Pilot pilot = read("--pilot", parsePilot(arguments.pilot));
    pilot.route = read("--waypoint", parseRoute(join(arguments.waypoints, ";")));
    if (read.status && pilot.seeksTarget() && pilot.route.empty()) {
        read.status = fail(msg("%1 needs a --waypoint", nameOf(pilot.mode)), "--pilot");
    }
    design.boats.push_back({.at = Place{from.lat, from.lon}, .pilot = std::move(pilot)});
    return design;
}

/// The race of one boat that the arguments describe.
Result<Race> raceOf(const SailArguments& arguments)
{
    Reading read;
    Scene scene(builtInRegistry());
    RaceDesign design = designOf(arguments, *scene.assets, read);
    scene.frame.kind = MapKind::Chart;
    read({}, scene.assets->load<Polar>(design.polar.file));
    scene.startUtc =
        firstTimeOf(read({}, loadWeather(scene, design.weather))).value_or(scene.startUtc);
    if (arguments.start) {
        scene.startUtc = read("--start", parseUtc(*arguments.start));
    }
    return read.status.and_then([&] { return coastNamed(*scene.assets, arguments.coast); })
        .and_then([&](const std::shared_ptr<const Coast>& coast) {
            design.rules.coast = coast->shores().resolution();
            // There is no document here, so only the last part of the field's path is shown.
            return design.check(scene).map_error([](const Error& error) {
                const std::string path = error.place.english();
                return Error{error.cause, verbatim(path.substr(path.rfind('.') + 1))};
            });
        })
        .and_then([&] { return Race::prepare(scene, CopyOnWrite(design)); });
}

void printTrack(const Race& race, Boat boat, Tick end)
{
    print(csvRow(
        {"step", "t_s", "lat", "lon", "heading_deg", "speed_kn", "tws_kn", "twd_deg", "loch_nm"}));
    Recorder noRecording(Recorder::Mode::Discard);
    const Tick period = race.rules().updateTicks();
    double strongestKn = 0;
    Cover currentCover = Cover::Covered;
    for (Tick now = period; now <= end && boat.isRacing(); now += period) {
        const Cover cover = race.wind.current(boat.at, now).cover;
        if (race.wind.hasCurrents() && cover != std::exchange(currentCover, cover)) {
            warnOfCurrentCover(cover, *race.wind.currents,
                               race.wind.startUtc + now / ticksPerSecond);
        }
        const Cover before = boat.lastStep.wind.cover;
        update(race, 0, boat, now, noRecording);
        const Step& step = boat.lastStep;
        const Tick second = now / ticksPerSecond;
        if (step.wind.cover != before) {
            warnOfCover(step.wind.cover, *race.wind.forecast, race.wind.startUtc + second);
        }
        if (boat.status == Boat::Status::NoForecast) {
            warn(msg("step %1: the boat stops with the status no_forecast", now / period));
            break;
        }
        print(csvRow({now / period, second, boat.at.lat, boat.at.lon, step.headingDeg, step.speedKn,
                      step.wind.speedKn, step.wind.fromDeg, boat.lochNm}));
        strongestKn = std::max(strongestKn, step.wind.speedKn);
        if (step.isPenalised()) {
            warn(msg("step %1: aground at %2 (%3)", now / period,
                     latLonText(along(step.from, step.to, step.stopFraction)), race.shore->name()));
        }
    }
    warnIfPastTable(*race.polars.front(), strongestKn);
    if (boat.status == Boat::Status::Disqualified) {
        warn(msg("disqualified after 72 h head to wind"));
    }
}

Status sailOneBoat(const SailArguments& arguments)
{
    const Result<Tick> end = parseDuration(arguments.duration, Scene(builtInRegistry()));
    if (!end) {
        return fail(end.error().under("--for"));
    }
    return raceOf(arguments).and_then([&](const Race& race) -> Status {
        const Boat boat = launch(race, 0, 0);
        if (!race.shore->isWater(boat.at)) {
            return fail(msg("%1 is on land (%2)", latLonText(boat.at), race.shore->name()),
                        "--from");
        }
        warnOfPolar(*race.polars.front(), arguments.polar);
        std::ranges::for_each(race.wind.warnings(), [](const Message& warning) { warn(warning); });
        printTrack(race, boat, *end);
        return {};
    });
}

} // namespace

Subcommand sailCommand()
{
    const auto arguments = std::make_shared<SailArguments>();
    return {
        "sail",
        "Sail one boat, and print a CSV row after each update",
        "--polar racer --wind 15@270 --from 47,-8 --pilot vbvmg --waypoint 46,-12 --for 24h",
        {{"--polar", "FILE", polarHelp, &arguments->polar, true},
         {"--wind", "FILE|KN@DEG",
          "A GRIB file, or a steady wind; repeat it to add files, or currents", &arguments->winds,
          true},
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
         {"--hold-last-wind", "", "Sail on in the last wind when the forecast runs out",
          &arguments->holdLastWind},
         {"--for", "DURATION", "How long to sail", &arguments->duration, true}},
        [arguments] { return sailOneBoat(*arguments); }};
}

} // namespace roam::cli
