#include "core/modules/city/analysis/diagnosis.h"

#include "core/base/text.h"

namespace roam::city {
namespace {

/// What stands between a building and a house, from the easiest to mend.
enum class Obstacle { Chance, Idle, Roadblock, Distance, RoadblockAndDistance, NoRoad, NoExit };

struct CandidateCause {
    Obstacle obstacle = Obstacle::NoExit;
    int tilesBeyond = 0; ///< Negative when the house is within reach.
    int spawner = 0;

    auto operator<=>(const CandidateCause&) const = default;
};

class ServiceGapFinder {
public:
    ServiceGapFinder(const CityAnalysis& analysis, int house, std::vector<Node> near)
        : m_analysis(analysis), m_graph(*analysis.graph), m_roads(m_graph.roads()), m_house(house)
    {
        m_anyRoad.spread(m_roads, near, {.tiles = m_roads.size()});
        std::erase_if(near, [&](Node node) { return m_roads.isBarred(node); });
        m_openRoad.spread(m_roads, near, {.tiles = m_roads.size(), .passesRoadblocks = false});
    }

    Diagnosis examine(int service) const
    {
        std::optional<CandidateCause> nearest;
        for (int spawner = 0; spawner < std::ssize(m_graph.spawners()); ++spawner) {
            if (m_graph.spawners()[spawner].service == service &&
                !m_graph.spawners()[spawner].trains) {
                const CandidateCause candidate = causeFor(spawner);
                nearest = std::min(nearest.value_or(candidate), candidate);
            }
        }
        Diagnosis diagnosis{.building = m_graph.spawners()[nearest->spawner].building};
        const Message cause = explain(*nearest, diagnosis);
        const Message what = m_graph.catalogue().services()[service].nounText();
        const double share = m_analysis.coverage.shareOf(m_house, service);
        diagnosis.text = share > 0 ? msg("It has %1 %2: %3.", what, shareText(share), cause)
                                   : msg("It never has %1: %2.", what, cause);
        return diagnosis;
    }

private:
    CandidateCause causeFor(int index) const
    {
        const WalkerSpawner& spawner = m_graph.spawners()[index];
        if (!m_anyRoad.found(spawner.exit)) {
            return {spawner.exit == noNode ? Obstacle::NoExit : Obstacle::NoRoad, 0, index};
        }
        const auto beyond = [&](const RoadSearch& search) {
            return search.distanceTo(spawner.exit) + 1 - spawner.patrolTiles;
        };
        const bool isOpen = m_openRoad.found(spawner.exit);
        if (isOpen && beyond(m_openRoad) <= 0) {
            return {m_analysis.access.active[index] ? Obstacle::Chance : Obstacle::Idle,
                    beyond(m_openRoad), index};
        }
        if (beyond(m_anyRoad) <= 0) {
            return {Obstacle::Roadblock, beyond(m_anyRoad), index};
        }
        return isOpen ? CandidateCause{Obstacle::Distance, beyond(m_openRoad), index}
                      : CandidateCause{Obstacle::RoadblockAndDistance, beyond(m_anyRoad), index};
    }

    Message explain(const CandidateCause& candidate, Diagnosis& diagnosis) const
    {
        const WalkerSpawner& spawner = m_graph.spawners()[candidate.spawner];
        const Message home = m_graph.buildings()[spawner.building].definiteName();
        if (candidate.obstacle == Obstacle::NoExit) {
            return msg("%1 has no exit tile", home);
        }
        if (candidate.obstacle == Obstacle::NoRoad) {
            diagnosis.culprits =
                m_roads.tilesOf(m_graph.nodesServing(m_graph.buildings()[m_house]));
            return msg("no road joins it to %1", home);
        }
        const bool barred = candidate.obstacle == Obstacle::Roadblock ||
                            candidate.obstacle == Obstacle::RoadblockAndDistance;
        const std::vector<Node> way =
            (barred ? m_anyRoad : m_openRoad).wayBack(m_roads, spawner.exit);
        diagnosis.way = m_roads.tilesOf(way);
        if (candidate.obstacle == Obstacle::Idle) {
            return spawner.isStaffed() ? msg("%1 is near enough, but no trainee gets there", home)
                                       : msg("%1 is near enough, but has no staff", home);
        }
        if (candidate.obstacle == Obstacle::Chance) {
            return explainChance(spawner, way, diagnosis);
        }

        std::vector<Message> causes;
        if (barred) {
            const auto block =
                std::ranges::find_if(way, [&](Node node) { return m_roads.isBarred(node); });
            diagnosis.culprits.push_back(m_roads.tileOf(*block));
            causes.push_back(msg("cut off by %1", barrierName(diagnosis.culprits.back())));
        }
        if (candidate.tilesBeyond > 0) {
            diagnosis.culprits.insert(diagnosis.culprits.end(),
                                      diagnosis.way.end() - candidate.tilesBeyond,
                                      diagnosis.way.end());
            causes.push_back(plural("%n tile(s) beyond %1's reach", candidate.tilesBeyond,
                                    spawner.walker->definiteNoun()));
        }
        const Message cause =
            causes.size() == 2 ? msg("%1 and %2", causes[0], causes[1]) : join(causes);
        return m_analysis.access.buildings[m_house].possible[spawner.service]
                   ? msg("it is %1 from %2, so only walkers going home or to a venue pass it",
                         cause, home)
                   : msg("it is %1 from %2", cause, home);
    }

    Message explainChance(const WalkerSpawner& spawner, std::span<const Node> way,
                          Diagnosis& diagnosis) const
    {
        for (const Node node : way.first(way.size() - 1)) {
            if (m_graph.rules().reach()->choosesByChance(m_roads.openWays(node, false),
                                                         node == way.front())) {
                diagnosis.culprits.push_back(m_roads.tileOf(node));
            }
        }
        const Message who = msg("%1 from %2", spawner.walker->definiteNoun(),
                                m_graph.buildings()[spawner.building].definiteName());
        if (!diagnosis.culprits.empty()) {
            return plural("%1 must choose this way at %n junction(s), the first at %2",
                          std::ssize(diagnosis.culprits), who, diagnosis.culprits.front().text());
        }
        return msg("%1 comes too seldom for a service that lasts %2 days", who,
                   m_graph.visitCycles(spawner.service, m_house) *
                       m_analysis.coverage.daysPerCycle);
    }

    Message barrierName(Tile tile) const
    {
        const auto gate =
            std::ranges::find_if(m_graph.buildings(), [&](const PlacedBuilding& building) {
                return building.footprint.road.contains(tile);
            });
        return gate != m_graph.buildings().end() ? gate->definiteName()
                                                 : msg("the roadblock at %1", tile.text());
    }

    const CityAnalysis& m_analysis;
    const CityGraph& m_graph;
    const RoadGraph& m_roads;
    int m_house;
    RoadSearch m_anyRoad;
    RoadSearch m_openRoad;
};

Diagnosis withoutRoad(const TileRect& walls, int serviceRangeTiles)
{
    Diagnosis diagnosis{
        plural("It is never served: no road passes within %n tile(s) of it.", serviceRangeTiles)};
    for (const Tile tile : walls.grown(serviceRangeTiles)) {
        if (!walls.contains(tile)) {
            diagnosis.culprits.push_back(tile);
        }
    }
    return diagnosis;
}

} // namespace

std::vector<Diagnosis> diagnose(const CityAnalysis& analysis, int house)
{
    const PlacedBuilding& building = analysis.graph->buildings()[house];
    std::vector<Node> near = analysis.graph->nodesServing(building);
    if (near.empty()) {
        return {withoutRoad(building.footprint.tiles, analysis.graph->rules().serviceRangeTiles())};
    }
    if (analysis.graph->rules().reach() == nullptr) {
        return {};
    }
    const ServiceNeeds needs = analysis.needsOf(house);
    std::vector<int> lacks = analysis.graph->services();
    std::erase_if(lacks, [&](int service) {
        return !(needs.essential | needs.helpful)[service] ||
               analysis.coverage.gradeOf(house, service) == Grade::Always;
    });
    std::vector<Diagnosis> diagnoses;
    if (!lacks.empty()) {
        const ServiceGapFinder finder(analysis, house, std::move(near));
        std::ranges::transform(lacks, std::back_inserter(diagnoses),
                               [&](int service) { return finder.examine(service); });
    }
    return diagnoses;
}

} // namespace roam::city
