#include "core/modules/city/analysis/traffic.h"

#include "core/base/parallel.h"

namespace roam::city {
namespace {

/// One seed's run of one team.
class TeamRun final : public VisitObserver {
public:
    TeamRun(const std::shared_ptr<const CityGraph>& graph, const CoverageOptions& options, int run,
            std::span<const int> spawners)
        : m_timing(graph->rules().timing()),
          m_cycles(options.totalCycles(m_timing)),
          m_nodes(graph->roads().size()),
          m_memberOf(graph->spawners().size())
    {
        Services team;
        for (const int index : spawners) {
            const WalkerSpawner& spawner = graph->spawners()[index];
            team.set(spawner.service);
            m_memberOf[index] = static_cast<int>(m_watches.size());
            if (spawner.isVenue() && spawner.exit != noNode) {
                m_venues.emplace_back(m_memberOf[index], spawner.building);
            }
            m_watches.push_back({.track = trackFor(spawner.service, options.loads[index])});
        }
        m_tallies.resize(m_traffic.tracks.size() * m_nodes);
        m_traffic.members.resize(spawners.size());
        m_city = graph->rules().traffic()->startTeam(graph, options.seedOf(run), team);
    }

    TeamTraffic measure(const std::stop_token& stop) &&
    {
        for (int cycle = 0; cycle < m_cycles && !stop.stop_requested(); ++cycle) {
            m_cycleBit = std::uint64_t{1} << cycle % CycleSet::cyclesPerWord;
            m_isMeasuring = cycle >= m_timing.cyclesPerYear;
            m_city->finishCycle(this);
            tallyVisits();
            if (m_isMeasuring) {
                noteShows();
            }
            if ((cycle + 1) % CycleSet::cyclesPerWord == 0 || cycle + 1 == m_cycles) {
                logTallies(cycle / CycleSet::cyclesPerWord);
            }
        }
        for (std::size_t member = 0; member < m_watches.size(); ++member) {
            m_traffic.members[member].farthestTiles = m_watches[member].farthestTiles;
            m_traffic.members[member].observed = m_watches[member].observed.takeSorted();
        }
        return std::move(m_traffic);
    }

    void onVisit(const Visit& visit) override
    {
        m_visits[m_visitCount++] = visit;
        if (m_visitCount == m_visits.size()) {
            tallyVisits();
        }
    }

private:
    /// All that a visit touches of one member.
    struct Watch {
        int track = 0;
        int farthestTiles = 0;
        NodeSet observed;
    };

    int trackFor(int service, Goods load)
    {
        std::vector<TeamTraffic::Track>& tracks = m_traffic.tracks;
        const auto index =
            std::ranges::find_if(tracks,
                                 [&](const TeamTraffic::Track& track) {
                                     return track.service == service && track.load == load;
                                 }) -
            tracks.begin();
        if (index == std::ssize(tracks)) {
            tracks.push_back({service, load, {VisitLog(static_cast<Node>(m_nodes), m_cycles)}});
        }
        return static_cast<int>(index);
    }

    /// Visits are tallied in batches, so that the cache misses of a large city overlap.
    void tallyVisits()
    {
        const std::span visits = std::span(m_visits).first(std::exchange(m_visitCount, 0));
        for (const Visit& visit : visits) {
            __builtin_prefetch(&m_watches[m_memberOf[visit.spawner]]);
            __builtin_prefetch(&m_tallies[visit.node]); // Most teams have only one track.
        }
        for (const Visit& visit : visits) {
            Watch& watch = m_watches[m_memberOf[visit.spawner]];
            VisitLog::Tally& tally = m_tallies[watch.track * m_nodes + visit.node];
            tally.cycles |= m_cycleBit;
            tally.measured += m_isMeasuring ? 1 : 0;
            watch.farthestTiles = std::max(watch.farthestTiles, visit.patrolTiles);
            watch.observed.add(visit.node);
        }
    }

    void noteShows()
    {
        for (const auto& [member, building] : m_venues) {
            bool& always = m_traffic.members[member].showsAlways;
            always = always && m_city->hasShows(building);
        }
    }

    void logTallies(int word)
    {
        for (std::size_t track = 0; track < m_traffic.tracks.size(); ++track) {
            m_traffic.tracks[track].logs.front().setWord(
                word, std::span(m_tallies).subspan(track * m_nodes, m_nodes));
        }
        std::ranges::fill(m_tallies, VisitLog::Tally());
    }

    Timing m_timing;
    int m_cycles;
    std::size_t m_nodes;
    std::vector<int> m_memberOf;               ///< By spawner.
    std::vector<Watch> m_watches;              ///< By member.
    std::vector<std::pair<int, int>> m_venues; ///< The member and the building of each.
    std::vector<VisitLog::Tally> m_tallies;    ///< By track, then by node.
    std::unique_ptr<CityRun> m_city;
    std::array<Visit, 128> m_visits; ///< Not tallied yet.
    std::size_t m_visitCount = 0;
    std::uint64_t m_cycleBit = 0;
    bool m_isMeasuring = false;
    TeamTraffic m_traffic;
};

TeamTraffic mergedRuns(std::span<TeamTraffic> runs)
{
    TeamTraffic all = std::move(runs.front());
    for (TeamTraffic& run : runs.subspan(1)) {
        for (std::size_t track = 0; track < all.tracks.size(); ++track) {
            all.tracks[track].logs.push_back(std::move(run.tracks[track].logs.front()));
        }
        std::ranges::transform(
            all.members, run.members, all.members.begin(), [](const auto& one, const auto& other) {
                return TeamTraffic::Member{std::max(one.farthestTiles, other.farthestTiles),
                                           one.observed.united(other.observed),
                                           one.showsAlways && other.showsAlways};
            });
    }
    return all;
}

/// The teams with no traffic yet. The largest come first, so that the threads finish together.
std::vector<Traffic::Team> listTeams(const CityGraph& graph)
{
    const std::vector<Services> services = graph.rules().traffic()->teamsOf(graph);
    std::vector<Traffic::Team> teams(services.size());
    for (int spawner = 0; spawner < std::ssize(graph.spawners()); ++spawner) {
        const int service = graph.spawners()[spawner].service;
        const auto team =
            std::ranges::find_if(services, [&](Services its) { return its.test(service); });
        teams[team - services.begin()].spawners.push_back(spawner);
    }
    std::ranges::stable_sort(teams, std::greater(),
                             [](const Traffic::Team& team) { return team.spawners.size(); });
    return teams;
}

TeamTraffic renumberedTraffic(const TeamTraffic& old, const CityDiff& diff)
{
    TeamTraffic traffic{.members = old.members};
    for (TeamTraffic::Member& member : traffic.members) {
        member.observed = NodeList(diff.renumbered(member.observed));
    }
    for (const TeamTraffic::Track& track : old.tracks) {
        traffic.tracks.push_back({track.service, track.load});
        for (const VisitLog& log : track.logs) {
            traffic.tracks.back().logs.push_back(
                log.renumbered(diff.newNodes(), diff.graph().roads().size()));
        }
    }
    return traffic;
}

/// Null unless `earlier` has a team of just these spawners, all unchanged. One changed walker is
/// enough to change them all, since each turns others aside and they turn others in their turn.
std::shared_ptr<const TeamTraffic> keptTraffic(std::span<const int> spawners,
                                               const CoverageOptions& options,
                                               const Traffic::Earlier& earlier)
{
    const CityDiff& diff = earlier.diff;
    const CoverageOptions& oldOptions = earlier.traffic.options;
    if (std::tie(options.firstSeed, options.runs, options.cycles) !=
        std::tie(oldOptions.firstSeed, oldOptions.runs, oldOptions.cycles)) {
        return nullptr;
    }
    const auto isUnchanged = [&](int spawner, int was) {
        const WalkerSpawner& now = diff.graph().spawners()[spawner];
        const WalkerSpawner& old = diff.old().spawners()[was];
        return diff.unchangedSpawner(spawner) == was && now.home == old.home &&
               now.needsTrainees == old.needsTrainees &&
               options.loads[spawner] == oldOptions.loads[was];
    };
    for (const Traffic::Team& old : earlier.traffic.teams) {
        if (std::ranges::equal(spawners, old.spawners, isUnchanged)) {
            return diff.keepsNodes()
                       ? old.traffic
                       : std::make_shared<const TeamTraffic>(renumberedTraffic(*old.traffic, diff));
        }
    }
    return nullptr;
}

} // namespace

std::optional<Traffic> Traffic::measure(const std::shared_ptr<const CityGraph>& graph,
                                        const CoverageOptions& options,
                                        const std::optional<Earlier>& earlier,
                                        const std::stop_token& stop)
{
    Traffic traffic{options, listTeams(*graph)};
    std::vector<Team*> unknown;
    for (Team& team : traffic.teams) {
        team.traffic = earlier ? keptTraffic(team.spawners, options, *earlier) : nullptr;
        if (!team.traffic) {
            unknown.push_back(&team);
        }
    }
    std::vector<TeamTraffic> runs(unknown.size() * options.runs);
    const auto measureRun = [&](std::int64_t index, int /*thread*/) {
        const Team& team = *unknown[index / options.runs];
        const auto run = static_cast<int>(index % options.runs);
        runs[index] = TeamRun(graph, options, run, team.spawners).measure(stop);
    };
    forEachInParallel(std::ssize(runs), options.threads, measureRun, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    for (std::size_t team = 0; team < unknown.size(); ++team) {
        unknown[team]->traffic = std::make_shared<const TeamTraffic>(
            mergedRuns(std::span(runs).subspan(team * options.runs, options.runs)));
    }
    return traffic;
}

} // namespace roam::city
