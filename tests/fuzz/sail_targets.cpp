#include "core/engine/simulation.h"
#include "core/modules/sail/earth/coast.h"
#include "core/modules/sail/formats/gpx_reader.h"
#include "core/modules/sail/formats/grib/grib.h"
#include "core/modules/sail/formats/grib/grib_bytes.h"
#include "core/modules/sail/formats/gshhg_arrays.h"
#include "core/modules/sail/formats/polar/polar_file.h"
#include "core/modules/sail/formats/sail_import.h"
#include "core/modules/sail/formats/vlm_race.h"
#include "tests/fuzz/targets.h"

#include <QByteArrayView>

#include <numeric>

namespace roam::fuzz {
namespace {

Seeds polarSeeds()
{
    return {"# A title\nTWA\\TWS;6;12 kn;20\n0;0;0;0\n45°;4,5;;7\n90;\"6\";8;9\n180;3;6;8\n",
            "twa/tws\t10\t20\n52\t5.5\t7\n200\t6\t9\n",
            "!Expedition\n6 40 4.1 90 6 150 4\n12 38 6.2 90 8 165 7\n",
            R"({"vpp": {"speeds": [6, 12], "angles": [52, 90], "52": [5, 7], "90": [6, 8],
                "beat_angle": [42, 38], "beat_vmg": [3, 5], "run_angle": [142, 160], "run_vmg": [3, 6]}})"};
}

bool runPolar(std::string_view bytes)
{
    return readPolar(fileHolding(bytes))
        .map([](const sail::Polar& polar) {
            for (const double twsKn : {0.0, 1e-3, 6.0, 13.7, 400.0}) {
                require(std::isfinite(polar.bestUpwind(twsKn).speedKn));
                for (const double twaDeg : {0.0, 1e-3, 45.0, -90.5, 180.0}) {
                    const double speedKn = polar.speedKn(twsKn, twaDeg);
                    require(speedKn > -1e-6 && speedKn < sail::Polar::fastestKn + 1e-6);
                }
            }
        })
        .has_value();
}

Seeds gpxSeeds()
{
    return {
        R"(<gpx><rte><rtept lat="48.3" lon="-4.5"><name>A &amp; B</name><x/></rtept>
               <rtept lat="48.2" lon="179.9"/><rtept lat="-48" lon="-179"/></rte><rte/></gpx>)",
        R"(<?xml version="1.0"?><gpx><wpt lat="1" lon="2"/></gpx>)",
        R"(<gpx><trk><trkseg><trkpt lat="1" lon="2"/><trkpt lat="1" lon="3"/></trkseg></trk></gpx>)"};
}

bool runGpx(std::string_view bytes)
{
    Scene scene = smallChart().scene;
    const Result<sail::NamedRoute> route = readGpx(fileHolding(bytes));
    return route && sail::courseAlong(scene, *route).applyTo(scene);
}

Seeds vlmSeeds()
{
    return {
        sample("cases/races/vlm_race.json"),
        R"({"idraces": 2, "startlat": -40000.5, "startlong": 179000, "deptime": null, "vacfreq": 1,
                "races_instructions": [{}], "races_waypoints": [null,
                {"wporder": 3, "wpformat": 1281, "latitude1": 0, "longitude1": 0, "laisser_au": 90},
                {"wporder": "1", "wpformat": 16, "latitude1": -50000, "longitude1": 170000,
                 "latitude2": -51000, "longitude2": -170000, "libelle": "Ice"}]})"};
}

bool runVlm(std::string_view bytes)
{
    // The copies share their assets, so the coast is read once.
    static const Scene blank(*smallChart().scene.registry);
    return sail::readVlmRace(bytes, blank)
        .map([](const Scenario& race) {
            Simulation(race).runTo(2 * race.scene.design<sail::RaceDesign>().rules.updateTicks());
            require(parseUtc(utcText(race.scene.startUtc)) == race.scene.startUtc);
        })
        .has_value();
}

Seeds gribSeeds()
{
    return {sample("sailing/wind_antimeridian.grb2"), sample("sailing/wind_greenwich.grb2"),
            sample("sailing/wind_other_grids.grb2"), sample("sailing/currents.grb2")};
}

/// The unpacking and the checks that come before ecCodes.
bool runGribBytes(std::string_view bytes)
{
    return looksLikeGrib(bytes) && readGribBytes(fileHolding(bytes));
}

bool runForecast(std::string_view bytes)
{
    return readForecast(fileHolding(bytes))
        .map([](const sail::Forecast& forecast) {
            const Box area = forecast.area();
            for (const Point place : {area.min, area.centre(), area.max}) {
                const sail::Wind wind = forecast.at(
                    {place.y, place.x}, std::midpoint(forecast.firstTime(), forecast.lastTime()),
                    sail::Interpolation::Hybrid);
                require(std::isfinite(wind.speedKn) && std::isfinite(wind.fromDeg));
                require(std::isfinite(
                    forecast.currentAt({place.y, place.x}, forecast.firstTime()).speedKn()));
            }
        })
        .has_value();
}

/// The input has a line of numbers for each array, because netCDF parses the file itself.
Seeds gshhgSeeds()
{
    return {"10800\n0 1\n1 1\n0 576\n2116 1602\n0 4\n7 8\n100 900 500 100 0 30000 -1\n"
            "100 100 900 100 20000 30000 20000\n"};
}

bool runGshhg(std::string_view bytes)
{
    const auto read = [&]<class Number>(std::vector<Number>& array) {
        std::string_view line = takeUntil(bytes, '\n');
        do {
            array.push_back(static_cast<Number>(QByteArrayView(takeUntil(line, ' ')).toLongLong()));
        } while (!line.empty());
    };
    GshhgArrays arrays;
    GshhgArrays::forEach(arrays, [&](const char* /*name*/, auto& array) { read(array); });
    std::vector<std::uint16_t> easts;
    std::vector<std::uint16_t> norths;
    read(easts);
    read(norths);
    const auto verticesOf = [&](const sail::BinnedShores::Bin& bin) {
        std::vector<sail::BinnedShores::Vertex> vertices(bin.vertexCount);
        for (std::uint32_t i = 0; i < bin.vertexCount; ++i) {
            vertices[i] = {easts[bin.firstVertex + i], norths[bin.firstVertex + i]};
        }
        return vertices;
    };
    return directoryOf(arrays, std::min(easts.size(), norths.size()))
        .map([&](sail::BinnedShores::Directory&& directory) {
            const sail::Coast coast({sail::Resolution::Crude, std::move(directory), verticesOf});
            for (const LatLon place : {LatLon{-89, 1}, LatLon{-30, 179.9}, LatLon{-8, -98}}) {
                coast.isWater(place);
                coast.edgesNear(place, coast.horizonNm());
                coast.firstHit(place, {place.lat + 40, wrap180(place.lon + 60)});
            }
        })
        .has_value();
}

Seeds routeSeeds()
{
    return {"48.34,-4.57@135; 120,64", "heading:270", "twa:-110.5", "VBVMG"};
}

bool runRoute(std::string_view bytes)
{
    const bool isRoute = sail::parseRoute(bytes)
                             .map([](const std::vector<sail::Waypoint>& route) {
                                 require(sail::parseRoute(sail::routeText(route)).has_value());
                             })
                             .has_value();
    return sail::parsePilot(bytes).map(sail::pilotText) || isRoute;
}

} // namespace

std::vector<Target> sailTargets()
{
    return {{"polar", polarSeeds, runPolar},   {"gpx", gpxSeeds, runGpx},
            {"grib", gribSeeds, runGribBytes}, {"forecast", gribSeeds, runForecast},
            {"gshhg", gshhgSeeds, runGshhg},   {"route", routeSeeds, runRoute},
            {"vlm", vlmSeeds, runVlm}};
}

} // namespace roam::fuzz
