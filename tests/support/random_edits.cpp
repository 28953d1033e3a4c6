#include "tests/support/random_edits.h"

#include "core/engine/map_edits.h"
#include "core/engine/modules.h"
#include "core/engine/simulation.h"
#include "core/modules/sail/race/design.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"
#include "tests/support/built_in.h"
#include "tests/support/test.h"

namespace roam::test {
namespace {

template <class T>
const T& anyOf(const std::vector<T>& items, RandomStream& random)
{
    return items[random.below(static_cast<int>(items.size()))];
}

std::optional<Command> randomStroke(const Scene& scene, const Module& module, RandomStream& random)
{
    std::vector<std::vector<Brush>> families{module.brushes(scene), {eraserBrush(Gesture::Paint)}};
    if (!scene.isChart()) {
        families.insert(families.end(), {families.front(), terrainBrushes(), playerBrushes()});
    }
    const std::vector<Brush>& family = anyOf(families, random);
    if (family.empty()) {
        return std::nullopt;
    }
    const Brush& brush = anyOf(family, random);
    if (brush.id == "sail.fleet") {
        return std::nullopt; // Its routed boat would search again after every later edit.
    }
    // Most of a generated map is sea, and far from all that is simulated.
    const Box area = scene.world.generator() != nullptr
                         ? TileRect::of(scene.player->positionAt(scene.tick).tile()).grown(60).box()
                         : module.extent(scene).value_or(scene.world.bounds().box());
    const double reach = std::min(area.width(), 40.0) / 8;
    Stroke stroke{
        .points = {{random.real(area.min.x, area.max.x), random.real(area.min.y, area.max.y)}},
        .quarterTurns = random.below(4),
        .size = random.between(1, 3),
        .pixelsPerUnit = 100 / reach};
    if (brush.gesture != Gesture::Click) {
        stroke.points.push_back(stroke.points.front() +
                                Point{random.real(-1, 1), random.real(-1, 1)} * reach);
    }
    return brush.propose(scene, stroke).command;
}

std::optional<Command> randomSetting(const Scene& scene, const Module& module, RandomStream& random)
{
    std::vector<Setting> settings;
    for (const Form& form : module.forms(scene, {})) {
        std::ranges::copy_if(
            form.settings, std::back_inserter(settings),
            [&](const Setting& setting) { return !form.isDesignOnly && setting.value.number(); });
    }
    if (settings.empty()) {
        return std::nullopt;
    }
    const Setting& setting = anyOf(settings, random);
    const double value = std::round(*setting.value.number() * random.real(0.6, 1.6));
    Result<Command> command = setting.change(std::clamp(value, setting.min, setting.max));
    return command ? std::optional(std::move(*command)) : std::nullopt;
}

} // namespace

Command randomEdit(const Scene& scene, RandomStream& random)
{
    for (;;) {
        const Module& module = *anyOf(modulesOf(scene), random);
        const std::optional<Command> command = random.below(6) == 0
                                                   ? randomSetting(scene, module, random)
                                                   : randomStroke(scene, module, random);
        if (command && command->check(scene)) {
            return *command;
        }
    }
}

Tick usefulLength(const Scenario& scenario)
{
    const Scene& scene = scenario.scene;
    return scene.isChart() ? 120 * scene.design<sail::RaceDesign>().rules.updateTicks() : 2400;
}

Scenario openForRandomEdits(const std::string& example)
{
    Scenario scenario = must(openScenario("example:" + example));
    if (scenario.scene.isChart() &&
        scenario.scene.design<sail::RaceDesign>().boats.front().pilot.isRouted()) {
        auto& race = scenario.scene.editDesign<sail::RaceDesign>();
        race.routing = {.quality = sail::Quality::Fast};
        race.rules.coast = sail::Resolution::None;
        race.rules.updateS = 900;
    }
    return scenario;
}

} // namespace roam::test
