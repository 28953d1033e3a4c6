#pragma once

#include "core/modules/city/zeus/pending_additions.h"
#include "core/sim/module.h"

namespace roam::city {

/// Puts a city on the common clock: a frame every three ticks.
class CitySystem final : public System {
public:
    explicit CitySystem(const Scene& scene);

    static Vocabulary vocabulary();

    const CityState& state() const { return m_state; }

    Tick nextDue(const Scene& scene, Tick now) const override;
    void advance(const Scene& scene, Tick now, Recorder& recorder) override;
    void onSceneEdited(const Scene& scene, Recorder& recorder) override;
    bool absorb(const Command& edit, const Scene& scene, Recorder& recorder) override;
    void catchUp(const Scene& scene) override;
    std::unique_ptr<System> snapshot() const override;
    void hash(Hasher& hasher) const override { m_state.hash(hasher); }
    std::size_t bytes() const override { return m_state.bytes(); }
    std::vector<EntityId> entities() const override;
    std::vector<Field> fields(const Scene& scene, Tick now, EntityId entity) const override;
    Value summary() const override;

private:
    World m_world; ///< What the town was made from, to tell which edits concern it.
    CopyOnWrite<Design> m_design;
    CityState m_state;
    std::optional<PendingAdditions> m_pending;
};

inline const CityState& stateAt(const ViewContext& context)
{
    return context.systemAs<CitySystem>().state();
}

/// The picture of its walk cycle that a walker shows, from 0.
int animationFrameOf(const CityState& city, const Walker& walker);

} // namespace roam::city
