#pragma once

#include "core/modules/sail/fleet/route_cache.h"
#include "core/modules/sail/fleet/track.h"
#include "core/modules/sail/race/boat.h"
#include "core/sim/system.h"

namespace roam::sail {

/// What a boat's instruments show at any tick. Between updates it is on its way to where the next
/// one will put it.
struct Instruments {
    LatLon at;
    double headingDeg = 0;
    double lochNm = 0;
    Wind wind;
    bool isMoving = false;
    double speedKn = 0; ///< The polar's speed in that wind.

    double twaDeg() const { return wind.angleOf(headingDeg); }
};

struct Standing {
    std::size_t index = 0; ///< The boat's index in the fleet.
    std::optional<double> toGateNm;
};

/// The sailing system. Its boats are in the order of the design's.
class Fleet final : public System {
public:
    Fleet(const Scene& scene, Recorder& recorder);

    const Race& race() const { return *m_race; }
    const std::vector<Boat>& boats() const { return m_boats; }
    const Track& track(std::size_t index) const { return m_tracks[index]; }
    std::optional<std::size_t> indexOf(EntityId entity) const;
    /// The indices of the boats to show where there is room for only `few`.
    std::vector<std::size_t> firstAndSelected(std::size_t few, EntityId selection) const;

    Instruments instruments(std::size_t index, Tick now) const;
    /// The same without the wind and the speed, which are slower to find.
    Instruments motion(std::size_t index, Tick now) const;
    /// What a boat does from the start, or from the latest Live edit, if nothing more is changed.
    /// Unless it `mayRoute`, which can take seconds, it ends where a route is needed that has not
    /// been found elsewhere, and is null if that is at once.
    std::shared_ptr<const Voyage> voyage(std::size_t index, bool mayRoute = false) const;
    /// The ranking at the last update. Finishers come first, by their time. The others are ordered
    /// by gates passed, then by the distance to their next gate. Boats that are out of the race
    /// come last.
    std::vector<Standing> ranking() const;
    /// The distance to the next gate that is not an ice gate.
    std::optional<double> distanceToGateNm(const Boat& boat, LatLon from) const;

    /// Every name that fields() can give for that kind.
    static std::vector<std::string> fieldNames(const EntityKind& kind);

    Tick nextDue(const Scene& scene, Tick now) const override;
    void advance(const Scene& scene, Tick now, Recorder& recorder) override;
    void onSceneEdited(const Scene& scene, Recorder& recorder) override;
    std::unique_ptr<System> snapshot() const override;
    void hash(Hasher& hasher) const override;
    std::size_t bytes() const override;
    std::vector<EntityId> entities() const override;
    std::vector<Field> fields(const Scene& scene, Tick now, EntityId entity) const override;
    bool visitField(const Scene& scene, Tick now, const EntityKind& kind, std::string_view field,
                    const FieldVisitor& visit) const override;
    Value summary() const override;

private:
    /// Where a boat was shown when a Live edit changed the step that it was on.
    struct MidStepEdit {
        Tick tick = 0;
        LatLon at;
        double lochNm = 0;
    };

    /// Where each boat's next update will take it. Every frame drawn between two updates needs it,
    /// so it is computed once, when first asked for, and shared by the fleet's snapshots.
    class NextStepCache;
    /// The same for the boats' voyages, which last until the next edit.
    struct VoyageCache;

    void rebuild(const Scene& scene, const Fleet* before, Recorder& recorder);
    void carryOver(const Fleet& before, std::size_t index, const Scene& scene);
    void giveRoutes(Tick update);
    void checkAfloat(Boat& boat, Tick now, Recorder& recorder) const;
    void sampleMetrics(Tick now, Recorder& recorder) const;

    std::shared_ptr<const Race> m_race;
    World m_world; ///< The one that the shore was taken from.
    std::uint64_t m_digest = 0;
    std::vector<Boat> m_boats;
    std::vector<Track> m_tracks;
    std::vector<MidStepEdit> m_midStepEdits; ///< One for each boat, or empty.
    std::shared_ptr<NextStepCache> m_nextStep;
    std::shared_ptr<VoyageCache> m_voyages;
    RouteCache m_routes;
    bool m_hasRoutedPilots = false;
    /// Routes are found a tick after the start or an edit, so that the edit itself shows at once.
    bool m_awaitsRoutes = false;
};

} // namespace roam::sail
