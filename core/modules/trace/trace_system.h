#pragma once

#include "core/modules/trace/design.h"
#include "core/sim/system.h"

namespace roam::trace {

/// Plays a trace. Its whole state is a position in the trace, so a keyframe costs nothing.
class TraceSystem final : public System {
public:
    TraceSystem(const Scene& scene, Recorder& recorder);

    const PlacedTrace& placed() const { return m_placed; }
    const Trace& trace() const { return *m_placed.trace; }
    const Moment& moment() const { return m_moment; }
    std::optional<Pose> poseOf(EntityId entity) const;

    Tick nextDue(const Scene& scene, Tick now) const override;
    void advance(const Scene& scene, Tick now, Recorder& recorder) override;
    void onSceneEdited(const Scene& scene, Recorder& recorder) override;
    /// Moves on to a trace that has grown.
    void catchUp(const Scene& scene) override;
    std::unique_ptr<System> snapshot() const override;
    void hash(Hasher& hasher) const override;
    std::size_t bytes() const override { return sizeof(*this); }
    std::vector<EntityId> entities() const override;
    std::vector<Field> fields(const Scene& scene, Tick now, EntityId entity) const override;
    bool visitField(const Scene& scene, Tick now, const EntityKind& kind, std::string_view field,
                    const FieldVisitor& visit) const override;
    Value summary() const override;

private:
    void report(Tick now, Recorder& recorder) const;
    void sampleCounts(Tick now, Recorder& recorder) const;
    /// `index` is into commonFields.
    Value commonField(const Pose& pose, std::size_t index) const;
    /// The game's own, sorted by name.
    std::vector<Field> gameFieldsOf(Name name) const;

    PlacedTrace m_placed;
    Moment m_moment;
};

} // namespace roam::trace
