#include "core/modules/trace/design.h"

#include "core/base/range.h"
#include "core/sim/assets.h"
#include "core/sim/check_result_of.h"
#include "core/sim/game_level.h"

namespace roam::trace {
namespace {

struct Section {
    std::string file;
    PlaceTrace placement;
    bool hasOwnGround = false;

    static void fields(auto& self, auto& visit)
    {
        visit({"file"}, self.file);
        PlaceTrace::fields(self.placement, visit);
        visit(addedFlag("own_ground"), self.hasOwnGround);
    }
};

Status checkOrigin(Point origin)
{
    constexpr double farthest = 1e15;
    return checkWithin(origin.x, -farthest, farthest, "origin").and_then([&] {
        return checkWithin(origin.y, -farthest, farthest, "origin");
    });
}

/// The first tile and the size of a ground of `size` tiles that is widened to hold `min` to `max`.
/// Each step is large, since a ground that grows has its run simulated again.
std::pair<int, int> widened(double min, double max, int size)
{
    constexpr double mostTiles = World::maxTilesAcross;
    const double margin = std::max(4, size / 2);
    const double first = min < 0 ? std::max(std::floor(min) - margin, size - mostTiles) : 0;
    const double end = max >= size ? std::ceil(max) + margin : size;
    return {static_cast<int>(first), static_cast<int>(std::min(end - first, mostTiles))};
}

/// A game begins its file again at each start, so a document must open without it.
Result<std::shared_ptr<const Trace>> awaitedTrace(const Scene& scene, const std::string& file,
                                                  const Error& failure)
{
    return scene.assets->read<AwaitedTrace>(file).map([&](AwaitedTrace&& awaited) {
        awaited.trace.warnings = {
            msg("the trace is empty until the game writes it, or you choose another: %1",
                failure.text())};
        return std::make_shared<const Trace>(std::move(awaited.trace));
    });
}

} // namespace

PlacedTrace PlacedTrace::of(const Scene& scene)
{
    return {std::static_pointer_cast<const Trace>(scene.replay->play), scene.replay->origin};
}

Status loadDesign(const Value& section, Scene& scene)
{
    Section saved;
    return readValue(section, saved)
        .and_then([&] { return checkOrigin(saved.placement.origin); })
        .and_then([&]() -> Result<std::shared_ptr<const Trace>> {
            // When a design is loaded again, its trace may have grown since the file was read.
            if (scene.replay && scene.design<Design>().file == saved.file) {
                return PlacedTrace::of(scene).trace;
            }
            return scene.assets->load<Trace>(saved.file).or_else([&](const Error& error) {
                return awaitedTrace(scene, saved.file, error);
            });
        })
        .map([&](std::shared_ptr<const Trace>&& trace) {
            scene.replay = {std::move(trace)};
            saved.placement.apply(scene);
            scene.setDesign(Design{saved.file, saved.hasOwnGround});
        });
}

Value sectionOf(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    return toValue(Section{design.file, PlaceTrace::of(scene), design.hasOwnGround});
}

void makeOwnGround(Scene& scene)
{
    constexpr int leastTiles = 16;
    const Trace& trace = *PlacedTrace::of(scene).trace;
    const Box bounds = trace.bounds.value_or(Box());
    const Point min = trace.inTiles(bounds.min);
    const Point max = trace.inTiles(bounds.max);
    // The game's 0 stays at the first tile if it can.
    const auto originFor = [](double from, double to) {
        return from < 0 || to + leastTiles > World::maxTilesAcross ? 4 - std::floor(from) : 0;
    };
    scene.editDesign<Design>().hasOwnGround = true;
    scene.replay->origin = {originFor(min.x, max.x), originFor(min.y, max.y)};
    scene.world = *World::create(leastTiles, leastTiles);
    const TileRect needed = groundNeeded(scene).united(scene.world.bounds());
    scene.world = *World::create(needed.width, needed.height);
}

TileRect groundNeeded(const Scene& scene)
{
    const PlacedTrace placed = PlacedTrace::of(scene);
    if (!scene.design<Design>().hasOwnGround || !placed.trace->bounds) {
        return {};
    }
    const Box bounds = placed.toMap(*placed.trace->bounds);
    const auto [x, width] = widened(bounds.min.x, bounds.max.x, scene.world.width);
    const auto [y, height] = widened(bounds.min.y, bounds.max.y, scene.world.height);
    return {x, y, width, height};
}

Result<Command> AttachTrace::read(const Scene& scene, const std::string& file, const Warn& warn)
{
    return scene.assets->reload<Trace>(file).map([&](LoadedAsset&& loaded) {
        std::ranges::for_each(loaded.as<Trace>().warnings, warn);
        return Command(AttachTrace{file}).withAsset(std::move(loaded));
    });
}

CheckResult AttachTrace::check(const Scene& scene) const
{
    return scene.isChart()
               ? CheckResult::refuse(msg("A trace goes over a map of tiles, not a chart"))
               : checkResultOf(scene.assets->load<Trace>(file));
}

void AttachTrace::apply(Scene& scene) const
{
    std::shared_ptr<const Trace> trace = *scene.assets->load<Trace>(file);
    // A trace with no rows yet is of a game that has just started.
    const bool hasPlayer = trace->rows == 0 || trace->kinds[playerIndex].count > 0;
    const bool hasOwnGround = scene.replay && scene.design<Design>().hasOwnGround;
    if (!scene.replay) {
        scene.replay = {nullptr, TileRect::of(levelOf(scene).origin).box().min, hasPlayer};
    }
    scene.replay->play = std::move(trace);
    scene.setDesign(Design{file, hasOwnGround, true});
}

PlaceTrace PlaceTrace::of(const Scene& scene)
{
    const std::vector<std::string>& kinds = scene.replay->ignoredKinds;
    return {scene.replay->origin, scene.replay->drivesPaging,
            kinds.empty() ? std::nullopt : std::optional(kinds)};
}

CheckResult PlaceTrace::check(const Scene& /*scene*/) const
{
    return checkResultOf(checkOrigin(origin));
}

void PlaceTrace::apply(Scene& scene) const
{
    scene.replay->origin = origin;
    scene.replay->drivesPaging = drivesPaging;
    scene.replay->ignoredKinds = ignoredKinds.value_or(std::vector<std::string>());
}

void DetachTrace::apply(Scene& scene) const
{
    scene.removeModule(Design::module);
    scene.replay.reset();
}

} // namespace roam::trace
