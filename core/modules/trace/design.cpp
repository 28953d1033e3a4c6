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

/// Widens a ground of `size` tiles, in which the game's 0 is at `origin`, to hold `min` to `max`.
/// Each step is large, since a ground that grows has its run simulated again.
void fitAxis(double min, double max, bool mayShift, double& origin, int& size)
{
    constexpr double leastTiles = 16;
    constexpr double mostTiles = World::maxTilesAcross;
    const double margin = std::max(4, size / 2);
    double tiles = std::max<double>(size, leastTiles);
    if (mayShift && size == 1 && max + origin + margin > mostTiles) {
        origin = margin - std::floor(min);
    } else if (mayShift && min + origin < 0) {
        const double wanted = margin - std::floor(min + origin);
        const double shift = size == 1 ? wanted : std::min(wanted, mostTiles - tiles);
        origin += shift;
        tiles += size == 1 ? 0 : shift;
    }
    if (max + origin >= (size == 1 ? 0 : tiles)) {
        tiles = std::max(tiles, std::ceil(max + origin) + margin);
    }
    size = static_cast<int>(std::min(tiles, mostTiles));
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
            return scene.assets->load<Trace>(saved.file);
        })
        .map([&](std::shared_ptr<const Trace>&& trace) {
            scene.replay = {std::move(trace), saved.placement.origin, saved.placement.drivesPaging};
            scene.setDesign(Design{saved.file, saved.hasOwnGround});
            fitGround(scene);
        });
}

Value sectionOf(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    return toValue(Section{
        design.file, {scene.replay->origin, scene.replay->drivesPaging}, design.hasOwnGround});
}

bool fitGround(Scene& scene)
{
    if (!scene.design<Design>().hasOwnGround) {
        return false;
    }
    const Trace& trace = *PlacedTrace::of(scene).trace;
    const Box bounds = trace.bounds.value_or(Box());
    const Point min = trace.inTiles(bounds.min);
    const Point max = trace.inTiles(bounds.max);
    World& world = scene.world;
    Point& origin = scene.replay->origin;
    const std::pair before(world.bounds(), origin);
    // What the user has painted must stay under the same part of the play.
    const bool mayShift = world.land.touchedChunks() == 0;
    fitAxis(min.x, max.x, mayShift, origin.x, world.width);
    fitAxis(min.y, max.y, mayShift, origin.y, world.height);
    return before != std::pair(world.bounds(), origin);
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
    fitGround(scene);
}

CheckResult PlaceTrace::check(const Scene& /*scene*/) const
{
    return checkResultOf(checkOrigin(origin));
}

void PlaceTrace::apply(Scene& scene) const
{
    scene.replay->origin = origin;
    scene.replay->drivesPaging = drivesPaging;
}

void DetachTrace::apply(Scene& scene) const
{
    scene.removeModule(Design::module);
    scene.replay.reset();
}

} // namespace roam::trace
