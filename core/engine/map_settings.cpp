#include "core/engine/map_settings.h"

#include "core/base/text.h"
#include "core/engine/modules.h"
#include "core/engine/resizing.h"
#include "core/engine/scenario.h"
#include "core/sim/check_result_of.h"
#include "core/sim/player_commands.h"

namespace roam {
namespace {

/// Loads a module's design afresh, which checks it against the map and rebuilds what it derives.
Status reloadModules(Scene& scene)
{
    for (const Module* module : modulesOf(scene)) {
        const Value section = module->save(scene, scene.world);
        if (Status status = module->load(section, scene); !status) {
            return status;
        }
    }
    return {};
}

struct SetMapSettings {
    static constexpr std::string_view name = "set_map_settings";

    std::string mapName;
    std::int64_t seed = 0;
    UtcSeconds startUtc = 0;
    MapFrame frame;

    Message label() const { return msg("Change map settings"); }

    Status applyTo(Scene& scene) const
    {
        scene.name = mapName;
        scene.seed = seed;
        scene.startUtc = startUtc;
        scene.frame = frame;
        return frame.check().and_then([&] { return reloadModules(scene); });
    }
    CheckResult check(Scene scene) const { return checkResultOf(applyTo(scene)); }
    void apply(Scene& scene) const { applyTo(scene); }

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.mapName);
        visit({"seed"}, self.seed);
        visit({"start"}, self.startUtc);
        visit({"frame"}, self.frame);
    }
};

struct AddModule {
    static constexpr std::string_view name = "add_module";

    std::string module;

    Message label() const { return msg("Add %1", nounFor(module)); }
    CheckResult check(Scene scene) const
    {
        return checkResultOf(scene.hasModule(module) ? fail(msg("It is on already"))
                                                     : addModule(scene, module));
    }
    void apply(Scene& scene) const { addModule(scene, module); }

    static void fields(auto& self, auto& visit) { visit({"module"}, self.module); }
};

struct RemoveModule {
    static constexpr std::string_view name = "remove_module";

    std::string module;

    Message label() const { return msg("Remove %1", nounFor(module)); }

    CheckResult check(const Scene& scene) const
    {
        return scene.hasModule(module) ? checkResultOf(findModule(*scene.registry, module))
                                       : CheckResult::refuse(msg("It is off already"));
    }

    void apply(Scene& scene) const
    {
        // Saving is what takes a module's marks off the map.
        (*findModule(*scene.registry, module))->save(scene, scene.world);
        scene.removeModule(module);
    }

    static void fields(auto& self, auto& visit) { visit({"module"}, self.module); }
};

/// Copies the edited tiles of one layer that lie within `bounds`.
/// Moves the far edges of the map, so every tile keeps its coordinates. Ground beyond them is cut
/// off, but the edit is refused if a module's design or the player would be.
struct ResizeMap {
    static constexpr std::string_view name = "resize_map";

    int width = 0;
    int height = 0;

    Message label() const { return msg("Resize map"); }

    Status applyTo(Scene& scene) const
    {
        const bool shrinks = width < scene.world.width || height < scene.world.height;
        Scenario scenario{std::move(scene)};
        const Status status = World::checkSize(width, height).and_then([&] {
            return resizeWorld(scenario, {0, 0, width, height}).map_error([&](const Error& error) {
                return Error{shrinks
                                 ? msg("Something would be cut off (%1). Move or erase it first",
                                       error.cause)
                                 : error.cause.capitalized()};
            });
        });
        scene = std::move(scenario.scene);
        return status && scene.player && !checkPlayer(*scene.player, scene.world)
                   ? fail(msg("The player would be cut off. Move them first"))
                   : status;
    }

    CheckResult check(Scene scene) const
    {
        // A module that allows no other size says so, since erasing things would not help.
        for (const Module* module : modulesOf(scene)) {
            if (CheckResult refusal = module->checkNewEdit(scene, *this); !refusal) {
                return refusal;
            }
        }
        return checkResultOf(applyTo(scene));
    }

    void apply(Scene& scene) const { applyTo(scene); }

    static void fields(auto& self, auto& visit)
    {
        visit({"width"}, self.width);
        visit({"height"}, self.height);
    }
};

/// Generated land depends on the map's size, and an imported map has a size of its own.
bool canResize(const Scene& scene)
{
    return !scene.isChart() && scene.world.generator() == nullptr &&
           std::ranges::all_of(modulesOf(scene), &Module::isSimulation);
}

void addSize(const World& world, Form& form)
{
    const auto side = [](std::string id, Message label, int tiles,
                         std::function<Command(int)> change) {
        return Setting::integer(std::move(id), std::move(label), tiles, 1, World::maxTilesAcross,
                                std::move(change))
            .withUnit(msg("tiles"))
            .withTip(
                msg("The map grows or shrinks at its far edge, so everything keeps its place."));
    };
    form.settings.push_back(
        side("width", msg("Width"), world.width,
             [height = world.height](int width) { return ResizeMap{width, height}; }));
    form.settings.push_back(
        side("height", msg("Height"), world.height,
             [width = world.width](int height) { return ResizeMap{width, height}; }));
}

Form modulesForm(const Scene& scene)
{
    Form form{"modules", msg("Modules")};
    for (const Module* module : simulationModules(*scene.registry)) {
        const std::string name(module->name());
        const Message noun = lookUp(name, lowered(module->title().english()));
        if (scene.hasModule(name)) {
            form.buttons.push_back({msg("Remove %1", noun), RemoveModule{name}});
        } else if (module->suits(scene.frame.kind)) {
            form.buttons.push_back({msg("Add %1", noun), AddModule{name}});
        }
    }
    return form;
}

} // namespace

Form mapForm(const Scene& scene)
{
    const SetMapSettings now{scene.name, scene.seed, scene.startUtc, scene.frame};
    const auto with = [now](const auto& change) {
        SetMapSettings next = now;
        change(next);
        return Command(next);
    };

    Form form{"map", msg("Map")};
    form.settings.push_back(
        Setting::text("name", msg("Name"), scene.name, [=](const std::string& name) {
            return with([&](SetMapSettings& next) { next.mapName = name; });
        }));
    const int shownSeed = static_cast<int>(std::clamp<std::int64_t>(scene.seed, 0, INT32_MAX));
    form.settings.push_back(
        Setting::integer("seed", msg("Seed"), shownSeed, 0, INT32_MAX, [=](int seed) {
            return with([&](SetMapSettings& next) { next.seed = seed; });
        }).withTip(msg("Decides every random choice of the run.")));
    form.settings.push_back(Setting::text(
        "start", msg("Start (UTC)"), utcText(scene.startUtc), [=](const std::string& text) {
            return parseUtc(text).map([&](UtcSeconds time) {
                return with([&](SetMapSettings& next) { next.startUtc = time; });
            });
        }));
    if (!scene.isChart()) {
        form.settings.push_back(
            Setting::real("tile_m", msg("Tile width"), scene.frame.tileM, MapFrame::smallestTileM,
                          MapFrame::largestTileM, 1,
                          [=](double metres) {
                              return with([&](SetMapSettings& next) { next.frame.tileM = metres; });
                          })
                .withUnit(msg("m")));
    }
    return form;
}

std::vector<Form> mapSettingsForms(const Scene& scene)
{
    Form form = mapForm(scene);
    const RealUnits units = realUnitsOf(scene);
    std::erase_if(form.settings, [&](const Setting& setting) {
        return (setting.id == "start" && !units.utc) || (setting.id == "tile_m" && !units.metres);
    });
    if (canResize(scene)) {
        addSize(scene.world, form);
    } else if (!scene.isChart()) {
        form.title = msg("Map, %1 × %2 tiles", scene.world.width, scene.world.height);
    }
    return {form, modulesForm(scene)};
}

} // namespace roam
