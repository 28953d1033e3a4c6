#pragma once

#include "core/modules/city/model/town.h"
#include "core/modules/city/zeus/walker.h"

#include <map>

namespace roam::city {

inline constexpr int sendingFrameOfCycle = 31;
inline constexpr int fullShowDays = 32;
/// A venue with more show days left than this is sent no trainee.
inline constexpr int mostShowDaysForTrainee = 24;

/// Is told where walkers go, for the analyses.
class Witness {
public:
    virtual ~Witness() = default;

    /// On each tile centre from which it serves.
    virtual void visits(const Walker& walker) = 0;
};

/// A city as it runs, frame by frame. The simulation and every analysis step this same value.
class CityState {
public:
    struct Sender {
        int counter = 0;
        int walkersOut = 0;
    };
    struct Premises {
        int walkersSent = 0;
        int showDays = 0;
    };

    CityState(std::shared_ptr<const Town> town, std::int64_t seed);

    /// Runs the next frame.
    void advance(Recorder& recorder, Witness* witness = nullptr);

    /// Carries on in an edited town, keeping all that still has a place there.
    void moveTo(std::shared_ptr<const Town> town, Tick now, Recorder& recorder);

    const Town& town() const { return *m_town; }
    std::int64_t frame() const { return m_frame; }

    /// Those that are out, by source and then by serial.
    auto walkers() const { return m_walkers | std::views::filter(&Walker::isOut); }
    int walkersOutNow() const;
    const Walker* findWalker(EntityId entity) const;
    EntityId idOf(const Walker& walker) const;
    const Source& sourceOf(const Walker& walker) const { return m_town->sources()[walker.source]; }
    const Site& homeOf(const Walker& walker) const
    {
        return m_town->sites()[sourceOf(walker).site];
    }
    Point positionOf(const Walker& walker) const;
    /// The tile that it counts as being on.
    Node nodeUnder(const Walker& walker) const;
    /// Its entry tile or, for a trainee, its venue's exit tile.
    Node goalOf(const Walker& walker) const;

    const Sender& sender(int source) const { return m_senders[source]; }
    const Premises& premises(int site) const { return m_premises[site]; }
    /// For each site, the cycles for which it still has the service.
    std::span<const std::uint8_t> cyclesLeft(int service) const
    {
        return std::span(m_cyclesLeft).subspan(service * m_premises.size(), m_premises.size());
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
        std::shared_ptr<const Town> townOfVenues;
        std::map<int, NearVenues> nearVenues; ///< By source.
    };

    void keepSites(const CityState& old);
    bool keepWalker(const CityState& old, std::span<const Node> nodes, Walker& walker);

    std::shared_ptr<const Town> m_town;
    std::int64_t m_seed;
    std::int64_t m_frame = 0;
    std::vector<Walker> m_walkers; ///< Those that have gone stay until the next sending.
    std::vector<Sender> m_senders;
    std::vector<Premises> m_premises;
    std::vector<std::uint8_t> m_cyclesLeft; ///< By service, then by site.
    std::vector<std::uint32_t> m_marks;     ///< By node: two bits for each memory channel.
    Scratch m_scratch;
};

} // namespace roam::city
