#include "core/modules/fauna/recorded_animals.h"

namespace roam::fauna {

std::vector<Actor> actorsOnMap(const Replay& replay, Tick tick)
{
    std::vector<Actor> actors = replay.play->actorsAt(tick);
    std::erase_if(actors, [&](const Actor& actor) {
        return std::ranges::count(replay.ignoredKinds, actor.entity.kind->name) > 0;
    });
    for (Actor& actor : actors) {
        actor.at = actor.at + replay.origin;
    }
    return actors;
}

bool RecordedAnimals::hasSleeperIn(const Box& screen) const
{
    return std::ranges::any_of(all(), [&](const Paged& animal) {
        return !animal.isAwake && isOnScreen(screen, animal.actor.at);
    });
}

std::vector<WakeChange> RecordedAnimals::update(std::span<const Actor> actors, const Scene& scene,
                                                const Pager& pager)
{
    std::vector<WakeChange> changes;
    auto earlier = all().begin();
    const auto dropUpTo = [&](std::int64_t key) {
        for (; earlier != all().end() && earlier->actor.key < key; ++earlier) {
            if (earlier->isAwake) {
                changes.push_back({earlier->actor.entity, earlier->actor.at, false});
            }
        }
    };
    std::vector<Paged> next;
    next.reserve(actors.size());
    m_awakeCount = m_awakeInGame = 0;
    for (const Actor& actor : actors) {
        dropUpTo(actor.key);
        const Paged* before =
            earlier != all().end() && earlier->actor.key == actor.key ? &*earlier++ : nullptr;
        const Tile cell = pager.grid().cellOf(scene.positionOnMap(actor.at));
        const bool isAwake = pager.ring().contains(cell);
        if (isAwake != (before != nullptr && before->isAwake)) {
            changes.push_back({actor.entity, actor.at, isAwake});
        }
        m_awakeCount += isAwake ? 1 : 0;
        m_awakeInGame += actor.awake ? 1 : 0;
        m_wokenInGame += actor.awake && (before == nullptr || !before->actor.awake) ? 1 : 0;
        next.push_back({actor, cell, isAwake});
    }
    dropUpTo(std::numeric_limits<std::int64_t>::max());
    m_all = CopyOnWrite(std::move(next));
    return changes;
}

} // namespace roam::fauna
