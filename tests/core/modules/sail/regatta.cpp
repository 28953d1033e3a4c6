#include "tests/core/modules/sail/regatta.h"

#include "core/base/text.h"
#include "core/modules/sail/formats/race_replay.h"
#include "core/modules/sail/sail_module.h"
#include "core/registry/built_in_registry.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace roam::test {

using namespace sail;

const std::shared_ptr<const Assets>& sharedAssets()
{
    static const std::shared_ptr<const Assets> assets = builtInRegistry().makeAssets();
    return assets;
}

const Coast& fullCoast()
{
    return *must(loadCoast(*sharedAssets(), Resolution::Full));
}

RaceDesign steadyRace()
{
    return {.rules = {.coast = Resolution::None},
            .weather = {.speedKn = 10, .fromDeg = 0},
            .polar = {dataFile("sailing/six_knots.pol")}};
}

Entrant boatOn(double headingDeg, Place at, int number)
{
    return {.number = number, .at = at, .pilot = {PilotMode::Heading, headingDeg}};
}

Gate gateAcross(double latDeg)
{
    return {.from = {latDeg, 0.1}, .to = Place{latDeg, -0.1}};
}

Scene chartWith(const RaceDesign& design)
{
    Scene scene(builtInRegistry());
    scene.frame.kind = MapKind::Chart;
    scene.assets = sharedAssets();
    must(sailModule().load(toValue(design), scene));
    return scene;
}

Scene islandWith(const RaceDesign& design)
{
    Scene scene(builtInRegistry());
    scene.frame.tileM = 2;
    scene.frame.origin = {47, -3};
    scene.world = must(World::create(200, 200, Land::Water));
    for (const Tile tile : TileRect{60, 60, 80, 80}) {
        scene.world.land.set(tile, Land::Grass);
    }
    scene.assets = sharedAssets();
    must(sailModule().load(toValue(design), scene));
    return scene;
}

Regatta::Regatta(const Scene& scene)
    : scenario{scene}, simulation(scenario, {&sailModule()}, recorder)
{
}

Regatta& Regatta::runTo(Tick tick)
{
    simulation.runTo(tick, recorder);
    return *this;
}

void Regatta::apply(const Command& command)
{
    const CheckResult checkResult = command.check(simulation.scene());
    must(checkResult ? Status() : fail(checkResult.reason));
    scenario.addInput(simulation.tick(), command);
    simulation.setInputs(InputLog(scenario.inputs), recorder);
}

const Fleet& Regatta::fleet() const
{
    return fleetOf(simulation);
}

ViewContext Regatta::context(EntityId selection) const
{
    return {simulation.scene(), fleet(), simulation.tick(), nullptr, selection};
}

double Regatta::field(std::string_view name, int boatNumber) const
{
    const std::vector<Field> fields =
        fleet().fields(simulation.scene(), simulation.tick(), boatId(boatNumber));
    return fields.at(std::ranges::find(fields, name, &Field::name) - fields.begin())
        .value.number()
        .value();
}

std::string Regatta::story() const
{
    std::vector<std::string> names;
    names.reserve(recorder.events.size());
    for (const Event& event : recorder.events) {
        names.emplace_back(event.kind->name);
    }
    return join(names, " ");
}

} // namespace roam::test
