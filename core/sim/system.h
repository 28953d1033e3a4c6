#pragma once

#include "core/base/fields.h"
#include "core/sim/record.h"

#include <functional>
#include <memory>

namespace roam {

class Command;
struct Scene;

/// Receives one field's value for one entity.
using FieldVisitor = std::function<void(EntityId entity, const Value& value)>;

/// The System seam: one module's running state. It owns no timer and no thread, reads only the
/// scene, and never sees another system, so each can run on a thread or a machine of its own.
/// Const functions are called from several threads at once, and so must not fill caches.
class System {
public:
    virtual ~System() = default;

    /// The first tick after `now` at which advance() has work, or `never`.
    virtual Tick nextDue(const Scene& scene, Tick now) const = 0;

    /// Does the work that is due at `now`.
    virtual void advance(const Scene& scene, Tick now, Recorder& recorder) = 0;

    /// Responds to a Live edit, made at `scene.tick` after that tick's advance().
    virtual void onSceneEdited(const Scene& scene, Recorder& recorder) = 0;

    /// Lets a system handle a Live edit incrementally, in place of onSceneEdited(), where knowing
    /// the command makes that cheaper. Returns false if it has not. catchUp() must finish any work
    /// that this defers.
    virtual bool absorb(const Command& /*edit*/, const Scene& /*scene*/, Recorder& /*recorder*/)
    {
        return false;
    }
    /// Called before the system's state is read. The run must not depend on when or how often it is
    /// called.
    virtual void catchUp(const Scene& /*scene*/) {}

    /// A copy that runs on exactly as this would. One is taken for each frame that the window draws
    /// and for each keyframe, so large parts that seldom change belong in a CopyOnWrite.
    virtual std::unique_ptr<System> snapshot() const = 0;

    /// Everything that the future depends on, and nothing that depends on pace, camera or thread.
    virtual void hash(Hasher& hasher) const = 0;

    /// What a snapshot costs beyond what it shares with others, roughly.
    virtual std::size_t bytes() const = 0;

    /// The entities that have state now, in an order that depends on the state alone.
    virtual std::vector<EntityId> entities() const = 0;

    /// An entity's state at `now`; empty when it does not exist.
    virtual std::vector<Field> fields(const Scene& scene, Tick now, EntityId entity) const = 0;

    /// A quick way to what fields() gives for one field, for every entity of a kind. Breakpoints
    /// call it after each update. Returns false, having visited none, if it has no quick way.
    virtual bool visitField(const Scene& /*scene*/, Tick /*now*/, const EntityKind& /*kind*/,
                            std::string_view /*field*/, const FieldVisitor& /*visit*/) const
    {
        return false;
    }
    /// A record of the headline figures, for `run`. Experiments show its keys in the labels of
    /// measures, so mark them with translatable().
    virtual Value summary() const = 0;

protected:
    System() = default;
    System(const System&) = default;
    System& operator=(const System&) = default;
};

} // namespace roam
