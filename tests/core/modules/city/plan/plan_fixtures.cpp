#include "tests/core/modules/city/plan/plan_fixtures.h"

#include "core/document/open.h"
#include "core/modules/city/model/vendors.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/terrain.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace roam::test {

using namespace city;
using namespace zeus;

namespace {

void layAvenue(Scene& scene, const TileRect& area)
{
    const TileRect middle{area.x, area.y + 1, area.width, 1};
    edit(scene,
         BuildRoad{{middle}, area.height == 2 ? RoadKind::Avenue : RoadKind::Boulevard, {area}});
}

void layTiles(Scene& scene, const std::string& kind, const TileRect& area)
{
    if (kind == "water" || kind == "meadow") {
        edit(scene, PaintLand{kind == "water" ? Land::Water : Land::Meadow, {area}});
    } else if (kind == "road") {
        road(scene, area);
    } else if (kind == "avenue" || kind == "boulevard") {
        layAvenue(scene, area);
    } else if (kind == "roadblock") {
        edit(scene, SetRoadblock{area.corner()});
    } else {
        for (const Tile tile : area) {
            place(scene, kind, tile);
        }
    }
}

} // namespace

void choose(Scene& scene, const std::string& setting, const Value& value)
{
    edit(scene, ChangeSettings::of(setting, value));
}

ZeusPlan measuredPlan(const Scene& scene)
{
    return asZeusPlan(*planCity(scene));
}

ZeusPlan givenPlan(const Scene& scene, const QStringList& has, bool stadiumHasShows)
{
    Services services;
    Goods goods = 0;
    for (const QString& word : has) {
        if (const Result<Need> need = fromValue<Need>(word.toStdString())) {
            goods |= goodsFor(*need);
        } else {
            services.set(scene.design<Design>().catalogue->serviceOf(word.toStdString()));
        }
    }
    CityAnalysis analysis = CityAnalysis::started(scene);
    const std::size_t count = analysis.graph->buildings().size();
    analysis.provision = {std::vector(count, services), std::vector(count, goods),
                          std::vector(count, stadiumHasShows)};
    return {scene, analysis};
}

Scene referenceMap(const Value& map)
{
    Scene scene =
        blankCity(must(fromValue<int>(map["width"])), must(fromValue<int>(map["height"])));
    for (const auto& [kind, areas] : *map["tiles"].as<Value::Record>()) {
        for (const TileRect& area : must(fromValue<std::vector<TileRect>>(areas))) {
            layTiles(scene, kind, area);
        }
    }
    for (const Value& each : *map["buildings"].as<Value::List>()) {
        const std::string type = each["type"].text();
        const Tile corner = must(fromValue<TileRect>(each["rect"])).corner();
        if (!moveOntoPlot(scene.editDesign<Design>(), {corner, type})) {
            // An agora's road is on its far side unless it is turned.
            place(scene, type, corner, {},
                  structure::isRoad(scene.world.building.at(corner).id) ? 2 : 0);
        }
    }
    return scene;
}

Scene sceneIn(const std::string& relativePath)
{
    return must(openScenario(builtInRegistry(), dataFile(relativePath), ignoreWarning)).scene;
}

QStringList problemLines(const Scene& scene)
{
    QStringList lines;
    for (const Problem& problem : cityModule().problems(scene)) {
        lines << asQString(problem.kind) + ": " + asQString(problem.text);
    }
    return lines;
}

} // namespace roam::test
