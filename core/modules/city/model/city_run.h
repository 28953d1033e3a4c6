#pragma once

#include "core/modules/city/model/city_graph.h"
#include "core/sim/view_context.h"

namespace roam::city {

/// A walker at a tile from which it serves.
struct Visit {
    int spawner = 0;
    int serial = 0; ///< Tells the walker from others of the same building.
    Node node = noNode;
    int patrolTiles = 0; ///< The length of its patrol so far, or 0 if it does not patrol.
};

/// Is told where walkers go, for the analyses.
class VisitObserver {
public:
    virtual ~VisitObserver() = default;

    virtual void onVisit(const Visit& visit) = 0;
};

/// What the shared views need to know about a walker.
struct WalkerView {
    EntityId id;
    const WalkerType* type = nullptr;
    std::optional<int> spawner; ///< Nothing for a walker that the rule set alone knows of.
    Point at;
    Tile facing;            ///< The step that it faces, which may be diagonal.
    int animationFrame = 0; ///< In its walk cycle, from 0.
    int animationFrames = 1;
};

/// A city as it runs under one rule set. All that changes during a run belongs here, and all that
/// only an edit changes belongs in the CityGraph. The simulation and the analyses step the same
/// class, so they cannot disagree.
class CityRun {
public:
    virtual ~CityRun() = default;

    /// A copy that runs on exactly as this one would.
    virtual std::unique_ptr<CityRun> clone() const = 0;
    virtual void hash(Hasher& hasher) const = 0;
    /// Roughly what a copy costs.
    virtual std::size_t bytes() const = 0;

    virtual const CityGraph& graph() const = 0;
    /// The number of frames that have run.
    virtual std::int64_t frame() const = 0;
    /// Runs the next frame. `observer` may be null.
    virtual void advance(Recorder& recorder, VisitObserver* observer) = 0;
    /// Whether services decay in the next frame. This must be true once in each cycle.
    virtual bool isAtEndOfCycle() const = 0;
    /// Runs at least a frame, with no events, and stops just before services decay. A visit in this
    /// cycle still shows then.
    virtual void finishCycle(VisitObserver* observer);

    /// Takes a Live edit: carries on in the edited city, keeping all that still has a place there.
    virtual void moveTo(std::shared_ptr<const CityGraph> graph, Tick now, Recorder& recorder) = 0;

    /// Making a graph costs as much as the whole city, so a run may put off an edit that cannot
    /// affect it yet. Gives true if it has. The next moveTo() includes every deferred edit.
    virtual bool defer(const Command& /*edit*/, const Design& /*edited*/) { return false; }
    /// Whether the next frame depends on a deferred edit, so that moveTo() must come first.
    virtual bool needsDeferredEdits() const { return false; }
    /// The number of houses, including those of deferred edits.
    virtual int houseCount() const { return static_cast<int>(graph().houses().size()); }

    /// The walkers that are out, in an order that depends only on the state. If `area` is given,
    /// those outside it are left out.
    virtual std::vector<WalkerView> listWalkers(const std::optional<Box>& area) const = 0;
    /// Nothing unless the entity is a walker that is out.
    virtual std::optional<WalkerView> walkerView(EntityId entity) const = 0;
    virtual int walkersOutNow() const = 0;
    /// How many walkers the buildings that still stand have sent.
    virtual std::int64_t walkersSent() const = 0;

    /// By building: the cycles for which it still has the service.
    virtual std::span<const std::uint8_t> cyclesLeft(int service) const = 0;
    int housesServedBy(int service) const;
    /// Whether a venue's patrol may go out now.
    virtual bool hasShows(int /*building*/) const { return true; }

    /// A walker's state, for the inspector and for breakpoints. Empty if it is not out.
    virtual std::vector<Field> walkerFields(EntityId entity) const = 0;
    /// One of those fields, for each walker that is out. See System::visitField().
    virtual bool visitWalkerField(std::string_view /*field*/, const FieldVisitor& /*visit*/) const
    {
        return false;
    }
    /// A building's state, apart from its services.
    virtual std::vector<Field> buildingFields(int building) const = 0;

protected:
    CityRun() = default;
    CityRun(const CityRun&) = default;
    CityRun& operator=(const CityRun&) = default;
};

/// The part of the city's System that views read.
class CityRunHolder : public System {
public:
    virtual const CityRun& run() const = 0;
};

/// The run at the time cursor.
inline const CityRun& runAt(const ViewContext& context)
{
    return context.systemAs<CityRunHolder>().run();
}

} // namespace roam::city
