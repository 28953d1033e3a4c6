#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/document/open.h"
#include "core/modules/city/advisor/best_places.h"
#include "core/modules/city/advisor/district.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/large_city.h"
#include "tests/bench/measure.h"

using namespace roam;
using namespace roam::bench;
using namespace roam::city;

namespace {

Scene without(Scene scene, const std::function<bool(const Building&, const BuildingType&)>& goes)
{
    std::vector<Tile> corners;
    const auto& design = scene.design<Design>();
    for (const Building& building : design.buildings) {
        if (goes(building, design.typeOf(building))) {
            corners.push_back(building.at);
        }
    }
    removeBuildings(scene, corners);
    return scene;
}

Scene thinned(const Scene& city)
{
    return without(city, [](const Building& each, const BuildingType& type) {
        return type.sendsWalkers() && noise(1, each.at.x, each.at.y) % 10 != 0;
    });
}

void timePlaces(const std::string& city, const Scene& scene, const std::string& type)
{
    const auto start = std::chrono::steady_clock::now();
    std::optional<std::chrono::duration<double>> untilHeatMap;
    std::size_t places = 0;
    const double seconds = secondsOf([&] {
        findPlaces(scene, {type}, {coreCount()}, [&](const Advice& advice) {
            untilHeatMap = untilHeatMap.value_or(std::chrono::steady_clock::now() - start);
            places = advice.heat.size();
        });
    });
    report(fmt::format("advisor: {}, {}: heat map of {} places", city, type, places),
           untilHeatMap->count(), "s", Goal::AtMost, 2);
    report(fmt::format("advisor: {}, {}: best five, confirmed", city, type), seconds, "s");
}

void timeServing(const std::string& city, const Scene& scene, std::optional<double> target = {})
{
    Suggestion plan;
    const double seconds = secondsOf([&] {
        plan = serveDistrict(scene, {.types = {"fountain", "infirmary", "maintenance_office"}},
                             {coreCount()})
                   ->suggestions.front();
    });
    const std::string what = "advisor: serving " + city;
    if (target) {
        report(what, seconds, "s", Goal::AtMost, *target);
    } else {
        report(what, seconds, "s");
    }
    fmt::print("    {}; {} houses unserved\n",
               plan.plan.text(*scene.design<Design>().catalogue).english(),
               plan.effect->unserved.size());
}

} // namespace

int main()
{
    const Scene town = openScenario(builtInRegistry(),
                                    ROAMSCOPE_SOURCE_DIR "/tests/data/walkers/closed_blocks.roam")
                           ->scene;
    timePlaces("closed blocks",
               without(town, [](const Building& each,
                                const BuildingType&) { return each.type == "fountain"; }),
               "fountain");
    timePlaces("closed blocks", town, "roadblock");

    Scene bare = without(
        town, [](const Building&, const BuildingType& type) { return type.sendsWalkers(); });
    timeServing("closed blocks", bare, 30);
    for (const Tile tile : bare.world.bounds()) {
        if (bare.world.building.at(tile).id == structure::roadblock) {
            bare.world.building.set(tile, {structure::road});
        }
    }
    timeServing("the same without roadblocks", bare);

    // Open streets are the worst case. The first keeps one service building in ten.
    const Scene full = largeCity(128).scene;
    for (const char* type : {"fountain", "maintenance_office", "roadblock"}) {
        timePlaces("128 x 128", thinned(full), type);
    }
    timePlaces("128 x 128, full", full, "roadblock");
    timePlaces("405 x 405", thinned(largeCity(405).scene), "fountain");
}
