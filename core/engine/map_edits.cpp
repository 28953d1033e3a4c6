#include "core/engine/map_edits.h"

#include "core/base/text.h"
#include "core/engine/modules.h"
#include "core/engine/scenario.h"
#include "core/sim/check_result_of.h"

namespace roam {
namespace {

CheckResult applyParts(const EditBatch& batch, Scene& scene)
{
    for (const EditBatch::Part& part : batch.parts) {
        const Result<Command> command = readCommand(scene, part.command, part.with);
        if (!command || part.command == EditBatch::name) {
            return CheckResult::refuse(command ? msg("Batches do not nest")
                                               : command.error().text());
        }
        if (CheckResult checkResult = command->applyTo(scene); !checkResult) {
            return checkResult;
        }
    }
    return {};
}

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

/// It is never logged, so it is not among the commands that a document can hold.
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

std::vector<Box> areaUnder(const Scene& scene, const Stroke& stroke, Gesture gesture)
{
    constexpr double reachPx = 10;
    std::vector<Box> area;
    if (scene.isChart()) {
        const double reach = reachPx / stroke.pixelsPerUnit;
        if (gesture == Gesture::Drag) {
            return {Box::around(stroke.points).grown(reach)};
        }
        for (const Point point : stroke.points) {
            area.push_back(Box{point, point}.grown(reach));
        }
    } else if (gesture == Gesture::Drag) {
        const TileRect tiles = TileRect::spanning(stroke.firstTile(), stroke.lastTile())
                                   .intersected(scene.world.bounds());
        if (!tiles.isEmpty()) {
            area.push_back(tiles.box().grown(-tileInset));
        }
    } else {
        for (const TileRect& row : rowsOf(stroke.paintedTiles(scene.world.bounds()))) {
            area.push_back(row.box().grown(-tileInset));
        }
    }
    return area;
}

} // namespace

std::int64_t EditBatch::tileCount() const
{
    std::int64_t tiles = 0;
    for (const Part& part : parts) {
        tiles += part.command == name
                     ? fromValue<EditBatch>(part.with).map(&EditBatch::tileCount).value_or(0)
                     : fromValue<std::vector<TileRect>>(part.with["area"])
                           .map(tilesCoveredBy)
                           .value_or(0);
    }
    return tiles;
}

CheckResult EditBatch::check(const Scene& scene) const
{
    Scene trial = scene;
    return applyParts(*this, trial);
}

void EditBatch::apply(Scene& scene) const
{
    applyParts(*this, scene);
}

Command commandFor(const Solution& solution)
{
    if (solution.undoLabel.empty()) {
        return solution.commands.front();
    }
    EditBatch batch{solution.undoLabel.english()};
    for (const Command& command : solution.commands) {
        batch.parts.push_back({std::string(command.name()), command.arguments()});
    }
    return batch;
}

Proposal proposeErase(const Scene& scene, std::span<const Box> area)
{
    Proposal all;
    ShapeBatch& tip = all.ghost.shapes({.fill = colours::white.withAlpha(0.3)});
    for (const Box& part : area) {
        tip.box(part);
    }
    EditBatch batch{std::string(translatable("Erase"))};
    std::vector<Message> hints;
    for (const Module* module : modulesOf(scene)) {
        Proposal own = module->erase(scene, area);
        if (own.command) {
            batch.parts.push_back({std::string(own.command->name()), own.command->arguments()});
            all.ghost.append(own.ghost);
            all.command = std::move(own.command);
            hints.push_back(std::move(own.hint));
        }
    }
    if (batch.parts.size() > 1) {
        all.command = std::move(batch);
    }
    all.hint = join(hints, verbatim("\n"));
    return all;
}

Brush eraserBrush(Gesture gesture)
{
    return {.id = "eraser",
            .label = msg("Eraser"),
            .thumbnail = Icon{"eraser"},
            .gesture = gesture,
            .sized = gesture == Gesture::Paint,
            .propose = [gesture](const Scene& scene, const Stroke& stroke) {
                return proposeErase(scene, areaUnder(scene, stroke, gesture));
            }};
}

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
        form.title = msg("Map, %1 × %2 tiles", scene.world.width, scene.world.height);
        form.settings.push_back(
            Setting::real("tile_m", msg("Tile width"), scene.frame.tileM, MapFrame::smallestTileM,
                          MapFrame::largestTileM, 1,
                          [=](double metres) {
                              return with([&](SetMapSettings& next) { next.frame.tileM = metres; });
                          })
                .withUnit(msg("m")));
    }
    for (const Module* module : simulationModules(*scene.registry)) {
        if (module->suits(scene.frame.kind) && !scene.hasModule(module->name())) {
            const Message noun = lookUp(module->name(), lowered(module->title().english()));
            form.buttons.push_back({msg("Add %1", noun), AddModule{std::string(module->name())}});
        }
    }
    return form;
}

} // namespace roam
