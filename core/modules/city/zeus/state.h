#pragma once

#include "core/modules/city/model/city_graph.h"
#include "core/modules/city/zeus/walker.h"

#include <map>

namespace roam::city {

inline constexpr int sendingFrameOfCycle = 31;
inline constexpr int fullShowDays = 32;
/// A venue with more show days left than this is sent no trainee.
inline constexpr int maxShowDaysForTrainee = 24;

/// Is told where walkers go, for the analyses.
class VisitObserver {
public:
    virtual ~VisitObserver() = default;

    /// On each tile centre from which it serves.
    virtual void visits(const Walker& walker) = 0;
};

/// A city as it runs, frame by frame. The simulation and every analysis step this same value.
class CityState {
public:
    struct SpawnerState {
        int counter = 0;
        int walkersOut = 0;
    };
    struct BuildingState {
        int walkersSent = 0;
        int showDays = 0;
    };

    CityState(std::shared_ptr<const CityGraph> graph, std::int64_t seed);

    /// Runs the next frame.
    void advance(Recorder& recorder, VisitObserver* observer = nullptr);

    /// Carries on in an edited town, keeping all that still has a place there.
    void moveTo(std::shared_ptr<const CityGraph> graph, Tick now, Recorder& recorder);

    const CityGraph& graph() const { return *m_graph; }
    std::int64_t frame() const { return m_frame; }

    /// Those that are out, by source and then by serial.
    auto walkers() const { return m_walkers | std::views::filter(&Walker::isOut); }
    int walkersOutNow() const;
    const Walker* findWalker(EntityId entity) const;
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
    /// For each site, the cycles for which it still has the service.
    std::span<const std::uint8_t> cyclesLeft(int service) const
    {
        return std::span(m_cyclesLeft)
            .subspan(service * m_buildingStates.size(), m_buildingStates.size());
    }
    int housesServedBy(int service) const;
    int markAt(Node node, int channel) const { return m_marks[node] >> (2 * channel) & freshMark; }

    void hash(Hasher& hasher) const;
    std::size_t bytes() const;

private:
    class Frame;

    /// The venues of a school's trainees, as far as a search of the roads has gone.
    struct NearVenues {
        int tiles = 0;
        bool isAll = false;                     ///< A wider search would find no more.
        std::vector<std::pair<int, int>> found; ///< Each one's distance, and its site.
    };

    /// Memory that is worth keeping between frames, but not worth copying.
    struct Scratch {
        Scratch() = default;
        Scratch(const Scratch& /*other*/) {}
        // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): nothing is assigned.
        Scratch& operator=(const Scratch& /*other*/) { return *this; }
        ~Scratch() = default;

        RoadSearch search;
        std::vector<Walker> merged;
        std::shared_ptr<const CityGraph> townOfVenues;
        std::map<int, NearVenues> nearVenues; ///< By source.
    };

    void keepBuildings(const CityState& old);
    bool keepWalker(const CityState& old, std::span<const Node> nodes, Walker& walker);

    std::shared_ptr<const CityGraph> m_graph;
    std::int64_t m_seed;
    std::int64_t m_frame = 0;
    std::vector<Walker> m_walkers; ///< Those that have gone stay until the next sending.
    std::vector<SpawnerState> m_spawnerStates;
    std::vector<BuildingState> m_buildingStates;
    std::vector<std::uint8_t> m_cyclesLeft; ///< By service, then by site.
    std::vector<std::uint32_t> m_marks;     ///< By node: two bits for each memory channel.
    Scratch m_scratch;
};

} // namespace roam::city
