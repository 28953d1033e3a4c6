// A trace as the other modules and the window see it.

#include "core/modules/trace/trace.h"

namespace roam::trace {

std::optional<Point> Trace::playerAt(Tick tick) const
{
    const std::optional<Pose> player = at(tick).player();
    return player ? std::optional(inTiles(player->at)) : std::nullopt;
}

std::optional<Box> Trace::cameraAt(Tick tick) const
{
    const std::optional<Rect> camera = at(tick).step().camera;
    if (!camera) {
        return std::nullopt;
    }
    return Box{inTiles(camera->box().min), inTiles(camera->box().max)};
}

std::vector<Actor> Trace::actorsAt(Tick tick) const
{
    const std::vector<Pose> poses = at(tick).poses();
    std::vector<Actor> actors;
    actors.reserve(poses.size());
    for (const Pose& pose : poses) {
        if (pose.name.kind != playerIndex && isKnown(pose.at)) {
            actors.push_back({(std::int64_t{pose.name.kind} << 32) + pose.name.number,
                              entityOf(pose.name), inTiles(pose.at), pose.awake});
        }
    }
    return actors;
}

Result<std::shared_ptr<const RecordedPlay>> Trace::readOn() const
{
    if (!source) {
        return nullptr;
    }
    return source->readOn(*this).map(
        [](std::shared_ptr<const Trace>&& longer) -> std::shared_ptr<const RecordedPlay> {
            return std::move(longer);
        });
}

bool Trace::hasSameSource(const RecordedPlay& other) const
{
    const auto* trace = dynamic_cast<const Trace*>(&other);
    return trace == this || (trace != nullptr && source && trace->source == source);
}

bool Trace::isSameRun(const RecordedPlay& other) const
{
    return hasSameSource(other) && static_cast<const Trace&>(other).run == run;
}

Tick Trace::firstChange(const RecordedPlay& other) const
{
    if (!isSameRun(other)) {
        return 0;
    }
    const auto& twin = static_cast<const Trace&>(other);
    const Step last = at(never).step();
    if (last.rows > twin.at(never).step().rows) {
        return twin.firstChange(*this);
    }
    return twin.at(last.tick).step().rows != last.rows ? last.tick : twin.nextTick(last.tick);
}

bool Trace::hasSameOutline(const RecordedPlay& other) const
{
    if (!isSameRun(other)) {
        return false;
    }
    const auto& twin = static_cast<const Trace&>(other);
    const auto outlineOf = [](const Kind& kind) {
        return std::pair(kind.count > 0, kind.hasField);
    };
    // Past the lines that are listed, only the count in the last warning changes.
    return events == twin.events && metrics == twin.metrics &&
           warnings.size() == twin.warnings.size() &&
           std::ranges::equal(kinds, twin.kinds, {}, outlineOf, outlineOf);
}

} // namespace roam::trace
