#pragma once

#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/zeus/pending_additions.h"
#include "core/modules/city/zeus/sending.h"
#include "core/modules/city/zeus/walker_schedule.h"

#include <map>

namespace roam::zeus {

inline constexpr int sendingFrameOfCycle = 31;
inline constexpr int fullShowDays = 32;
/// A venue with more show days left than this is sent no trainee.
inline constexpr int maxShowDaysForTrainee = 24;

/// A city as it runs under Zeus's rules.
class ZeusRun final : public CityRun {
public:
    struct SpawnerState {
        int counter = 0;
        int walkersOut = 0;
    };
    struct BuildingState {
        int walkersSent = 0;
        int showDays = 0;
    };

    /// Given `team`, it is a run for TrafficRules::startTeam().
    ZeusRun(std::shared_ptr<const CityGraph> graph, std::int64_t seed,
            std::optional<Services> team = {});

    std::unique_ptr<CityRun> clone() const override { return std::make_unique<ZeusRun>(*this); }
    void hash(Hasher& hasher) const override;
    std::size_t bytes() const override;

    const CityGraph& graph() const override { return *m_graph; }
    std::int64_t frame() const override { return m_frame; }
    void advance(Recorder& recorder, VisitObserver* observer) override;
    bool isAtEndOfCycle() const override;
    void finishCycle(VisitObserver* observer) override;

    void moveTo(std::shared_ptr<const CityGraph> graph, Tick now, Recorder& recorder) override;
    bool defer(const Command& edit, const Design& edited) override;
    bool needsDeferredEdits() const override;
    int houseCount() const override;

    std::vector<WalkerView> listWalkers(const std::optional<Box>& area) const override;
    std::optional<WalkerView> walkerView(EntityId entity) const override;
    int walkersOutNow() const override;
    std::int64_t walkersSent() const override;
    std::span<const std::uint8_t> cyclesLeft(int service) const override
    {
        return std::span(m_cyclesLeft)
            .subspan(service * m_buildingStates.size(), m_buildingStates.size());
    }
    bool hasShows(int building) const override;
    std::vector<Field> walkerFields(EntityId entity) const override;
    bool visitWalkerField(std::string_view field, const FieldVisitor& visit) const override;
    std::vector<Field> buildingFields(int building) const override;
    /// The names of all the fields and events that a run can report.
    static RunVocabulary vocabulary();

    /// Copies of the walkers that are out, by spawner and then by serial number.
    auto walkers() const
    {
        return m_walkers | std::views::filter(&Walker::isOut) |
               std::views::transform([this](const Walker& walker) { return upToDate(walker); });
    }
    std::optional<Walker> findWalker(EntityId entity) const;
    EntityId idOf(const Walker& walker) const;
    const WalkerSpawner& spawnerOf(const Walker& walker) const
    {
        return m_graph->spawners()[walker.spawner];
    }
    const PlacedBuilding& homeOf(const Walker& walker) const
    {
        return m_graph->buildings()[spawnerOf(walker).building];
    }
    Point positionOf(const Walker& walker) const;
    /// The tile that it counts as being on.
    Node nodeUnder(const Walker& walker) const;
    /// Its entry tile or, for a trainee, its venue's exit tile.
    Node goalOf(const Walker& walker) const;

    const SpawnerState& spawnerState(int spawner) const { return m_spawnerStates[spawner]; }
    const BuildingState& buildingState(int building) const { return m_buildingStates[building]; }
    int markAt(Node node, int channel) const { return m_marks[node] >> (2 * channel) & freshMark; }

private:
    class Frame;

    /// The venues of a school's trainees, as far as a search of the roads has gone.
    struct NearVenues {
        int tiles = 0;
        bool isAll = false;                     ///< A wider search would find no more.
        std::vector<std::pair<int, int>> found; ///< The distance and the index of each venue.
    };

    /// Memory that is worth keeping between frames, but not worth copying.
    struct Scratch {
        Scratch() = default;
        Scratch(const Scratch& /*other*/) {}
        // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): nothing is assigned.
        Scratch& operator=(const Scratch& /*other*/) { return *this; }
        ~Scratch() = default;

        RoadSearch search;
        std::shared_ptr<const CityGraph> graphOfVenues;
        std::map<int, NearVenues> nearVenues; ///< By spawner.
    };

    Walker upToDate(Walker walker) const
    {
        catchUp(walker, m_frame);
        return walker;
    }
    void setShowDays(int venue, int days);
    void keepBuildings(const ZeusRun& old);
    bool keepWalker(const ZeusRun& old, std::span<const Node> nodes, Walker& walker);

    std::shared_ptr<const CityGraph> m_graph;
    std::int64_t m_seed;
    std::int64_t m_frame = 0;
    CopyOnWrite<std::vector<Sender>> m_senders;
    /// Each is as its last busy frame left it. Those that have gone stay until the next sending.
    std::vector<Walker> m_walkers;
    WalkerSchedule m_schedule;
    std::vector<SpawnerState> m_spawnerStates;
    std::vector<BuildingState> m_buildingStates;
    std::vector<int> m_venuesWithShows;
    std::vector<std::uint8_t> m_cyclesLeft; ///< By service, then by building.
    std::vector<std::uint32_t> m_marks;     ///< By node: two bits for each memory channel.
    std::optional<PendingAdditions> m_pending;
    Scratch m_scratch;
};

/// `run` must have been started by Zeus's rule set.
inline const ZeusRun& asZeusRun(const CityRun& run)
{
    return static_cast<const ZeusRun&>(run);
}

} // namespace roam::zeus
