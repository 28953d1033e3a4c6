#include "core/base/text.h"
#include "core/modules/trace/views.h"

namespace roam::trace {
namespace {

Message stateText(const Pose& pose, const std::optional<Rect>& camera)
{
    if (!isKnown(pose.at)) {
        return msg("The trace gives it no place.");
    }
    if (!camera) {
        return pose.awake ? msg("It is awake.") : msg("It is asleep.");
    }
    if (camera->contains(pose.at)) {
        return pose.awake ? msg("It is awake and on screen.") : msg("It is asleep, yet on screen.");
    }
    return pose.awake ? msg("It is awake and off screen.") : msg("It is asleep and off screen.");
}

/// Empty unless it has popped in or out lately.
Message lastPopText(const Trace& trace, Name name, Tick now)
{
    constexpr int maxMarksRead = 10'000;
    Message text;
    int count = 0;
    trace.forEachMarkBefore(now, [&](const Mark& mark) {
        if (mark.entity == name && mark.kind == &popIn) {
            text = msg("It popped in at %1.", elapsedText(mark.tick));
        } else if (mark.entity == name && mark.kind == &popOut) {
            text = msg("It popped out at %1.", elapsedText(mark.tick));
        }
        return text.empty() && ++count < maxMarksRead;
    });
    return text;
}

} // namespace

std::optional<Description> describeEntity(const ViewContext& context, EntityId entity)
{
    const auto& system = context.systemAs<TraceSystem>();
    const Trace& trace = system.trace();
    const std::optional<Pose> pose = system.poseOf(entity);
    if (!pose) {
        return std::nullopt;
    }
    const std::optional<Rect>& camera = system.moment().step().camera;
    const Point at = system.placed().toMap(isKnown(pose->at) ? pose->at : Point());
    Description about{msg("%1 (%2)", trace.texts[pose->id], entity.kind->name),
                      {at, at},
                      {stateText(*pose, camera)}};
    if (Message pop = lastPopText(trace, pose->name, context.tick); !pop.empty()) {
        about.answer.push_back(std::move(pop));
    }
    if (const std::optional<Pose> player = system.moment().playerNear(pose->at);
        player && isKnown(pose->at) && pose->name.kind != playerIndex) {
        const double distance = (pose->at - player->at).length();
        about.answer.push_back(msg("The player is %1 away in the game's units, or %2 in tiles.",
                                   decimal(distance, 1),
                                   decimal(distance / trace.unitsPerTile, 1)));
        about.links.push_back(
            {msg("Player: %1", trace.texts[player->id]), trace.entityOf(player->name)});
    }
    if (camera) {
        const Box view = camera->box();
        about.workings.push_back(msg("The screen shows x from %1 to %2, and y from %3 to %4.",
                                     decimal(view.min.x, 2), decimal(view.max.x, 2),
                                     decimal(view.min.y, 2), decimal(view.max.y, 2)));
    }
    return about;
}

Summary summariseTrace(const ViewContext& context)
{
    const auto& system = context.systemAs<TraceSystem>();
    const auto& [tick, camera, counts, rows] = system.moment().step();
    const Tick end = system.trace().lastTick();
    Summary summary{.title = msg("Your game"),
                    .figures = {Summary::count(counts.awake, msg("awake of %1", counts.entities))},
                    .extent = elapsedText(end)};
    if (camera) {
        summary.figures.push_back(
            Summary::count(counts.popIns, plural("pop-in(s)", counts.popIns)));
        summary.figures.push_back(
            Summary::count(counts.popOuts, plural("pop-out(s)", counts.popOuts)));
    }
    if (context.tick > end) {
        summary.note = msg("The trace has ended.");
    } else if (!camera) {
        summary.note = msg("With no camera in the trace, pop-ins cannot be found.");
    }
    return summary;
}

} // namespace roam::trace
