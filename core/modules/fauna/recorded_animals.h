#pragma once

#include "core/modules/fauna/frame_judge.h"
#include "core/modules/fauna/pager.h"

namespace roam::fauna {

/// A recorded play's actors in map units.
std::vector<Actor> actorsOnMap(const Replay& replay, Tick tick);

/// The animals of a recorded play, as our pager would wake them. They move as they were recorded,
/// whether it wakes them or not.
class RecordedAnimals {
public:
    struct Paged {
        Actor actor;
        Tile cell;
        bool isAwake = false;
    };

    const std::vector<Paged>& all() const { return *m_all; }
    std::int64_t awakeCount() const { return m_awakeCount; }
    std::int64_t awakeInGame() const { return m_awakeInGame; }
    /// How many the game itself has woken since the last call.
    std::int64_t takeWokenInGame() { return std::exchange(m_wokenInGame, 0); }
    bool hasSleeperIn(const Box& screen) const;

    /// `actors` are in map units. One that has gone falls asleep at its last place.
    std::vector<WakeChange> update(std::span<const Actor> actors, const Scene& scene,
                                   const Pager& pager);

private:
    CopyOnWrite<std::vector<Paged>> m_all; ///< In order of key.
    std::int64_t m_awakeCount = 0;
    std::int64_t m_awakeInGame = 0;
    std::int64_t m_wokenInGame = 0;
};

} // namespace roam::fauna
