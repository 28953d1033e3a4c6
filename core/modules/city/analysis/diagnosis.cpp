#include "core/modules/city/analysis/diagnosis.h"

#include "core/base/text.h"
#include "core/modules/city/zeus/way_choice.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

/// What stands between a building and a house, from the easiest to mend.
enum class Obstacle { Chance, Idle, Roadblock, Distance, RoadblockAndDistance, NoRoad, NoExit };

struct Suspect {
    Obstacle obstacle = Obstacle::NoExit;
    int tilesBeyond = 0; ///< Negative when the house is within reach.
    int source = 0;

    auto operator<=>(const Suspect&) const = default;
};

class Doctor {
public:
    Doctor(const CityAnalysis& analysis, int house, std::vector<Node> near)
        : m_analysis(analysis), m_town(*analysis.town), m_roads(m_town.roads()), m_house(house)
    {
        m_anyRoad.spread(m_roads, near, {.tiles = m_roads.size()});
        std::erase_if(near, [&](Node node) { return m_roads.isBarred(node); });
        m_openRoad.spread(m_roads, near, {.tiles = m_roads.size(), .passesRoadblocks = false});
    }

    Diagnosis examine(int service) const
    {
        std::optional<Suspect> nearest;
        for (int source = 0; source < std::ssize(m_town.sources()); ++source) {
            if (m_town.sources()[source].service == service && !m_town.sources()[source].trains) {
                const Suspect suspect = suspectOf(source);
                nearest = std::min(nearest.value_or(suspect), suspect);
            }
        }
        Diagnosis diagnosis{.site = m_town.sources()[nearest->source].site};
        const std::string cause = explain(*nearest, diagnosis);
        const std::string& what = m_town.catalogue().walkers()[service].service;
        const double share = m_analysis.coverage.shareOf(m_house, service);
        diagnosis.text = share > 0 ? fmt::format("It has {} {}: {}.", what, shareText(share), cause)
                                   : fmt::format("It never has {}: {}.", what, cause);
        return diagnosis;
    }

private:
    Suspect suspectOf(int index) const
    {
        const Source& source = m_town.sources()[index];
        if (!m_anyRoad.found(source.exit)) {
            return {source.exit == noNode ? Obstacle::NoExit : Obstacle::NoRoad, 0, index};
        }
        const auto beyond = [&](const RoadSearch& search) {
            return search.distanceTo(source.exit) + 1 -
                   PatrolPlan::of(source.speedValue, source.patrol).tiles();
        };
        const bool isOpen = m_openRoad.found(source.exit);
        if (isOpen && beyond(m_openRoad) <= 0) {
            return {m_analysis.access.active[index] ? Obstacle::Chance : Obstacle::Idle,
                    beyond(m_openRoad), index};
        }
        if (beyond(m_anyRoad) <= 0) {
            return {Obstacle::Roadblock, beyond(m_anyRoad), index};
        }
        return isOpen ? Suspect{Obstacle::Distance, beyond(m_openRoad), index}
                      : Suspect{Obstacle::RoadblockAndDistance, beyond(m_anyRoad), index};
    }

    std::string explain(const Suspect& suspect, Diagnosis& diagnosis) const
    {
        const Source& source = m_town.sources()[suspect.source];
        const std::string home = m_town.sites()[source.site].name();
        if (suspect.obstacle == Obstacle::NoExit) {
            return fmt::format("the {} has no exit tile", home);
        }
        if (suspect.obstacle == Obstacle::NoRoad) {
            diagnosis.culprits = m_roads.tilesOf(m_town.nodesServing(m_town.sites()[m_house]));
            return fmt::format("no road joins it to the {}", home);
        }
        const bool barred = suspect.obstacle == Obstacle::Roadblock ||
                            suspect.obstacle == Obstacle::RoadblockAndDistance;
        const std::vector<Node> way =
            (barred ? m_anyRoad : m_openRoad).wayBack(m_roads, source.exit);
        diagnosis.way = m_roads.tilesOf(way);
        if (suspect.obstacle == Obstacle::Idle) {
            return fmt::format("the {} is near enough, but {}", home,
                               source.staffingPercent == 0 ? "has no staff"
                                                           : "no trainee gets there");
        }
        if (suspect.obstacle == Obstacle::Chance) {
            return explainChance(source, way, diagnosis);
        }

        std::vector<std::string> causes;
        if (barred) {
            const auto block =
                std::ranges::find_if(way, [&](Node node) { return m_roads.isBarred(node); });
            diagnosis.culprits.push_back(m_roads.tileOf(*block));
            causes.push_back("cut off by the " + barrierName(diagnosis.culprits.back()));
        }
        if (suspect.tilesBeyond > 0) {
            diagnosis.culprits.insert(diagnosis.culprits.end(),
                                      diagnosis.way.end() - suspect.tilesBeyond,
                                      diagnosis.way.end());
            causes.push_back(fmt::format("{} beyond the {}'s reach",
                                         counted(suspect.tilesBeyond, "tile"),
                                         source.walker->noun()));
        }
        return fmt::format("it is {} from the {}{}", join(causes, " and "), home,
                           m_analysis.access.sites[m_house].possible[source.service]
                               ? ", so only walkers going home or to a venue pass it"
                               : "");
    }

    std::string explainChance(const Source& source, std::span<const Node> way,
                              Diagnosis& diagnosis) const
    {
        for (const Node node : way.first(way.size() - 1)) {
            if (isJunction(m_roads.openWays(node, false), node == way.front())) {
                diagnosis.culprits.push_back(m_roads.tileOf(node));
            }
        }
        const std::string who = fmt::format("the {} from the {}", source.walker->noun(),
                                            m_town.sites()[source.site].name());
        if (!diagnosis.culprits.empty()) {
            return fmt::format("{} must choose this way at {}, the first at {}", who,
                               counted(std::ssize(diagnosis.culprits), "junction"),
                               diagnosis.culprits.front().text());
        }
        return fmt::format("{} comes too seldom for a service that lasts {} days", who,
                           source.walker->serviceCycles * daysPerCycle);
    }

    std::string barrierName(Tile tile) const
    {
        const auto gate = std::ranges::find_if(
            m_town.sites(), [&](const Site& site) { return site.footprint.road.contains(tile); });
        return gate != m_town.sites().end() ? gate->name() : "roadblock at " + tile.text();
    }

    const CityAnalysis& m_analysis;
    const Town& m_town;
    const RoadGraph& m_roads;
    int m_house;
    RoadSearch m_anyRoad;
    RoadSearch m_openRoad;
};

Diagnosis withoutRoad(const TileRect& walls)
{
    Diagnosis diagnosis{fmt::format("It is never served: no road passes within {} tiles of it.",
                                    serviceRangeTiles)};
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
    const Site& site = analysis.town->sites()[house];
    std::vector<Node> near = analysis.town->nodesServing(site);
    if (near.empty()) {
        return {withoutRoad(site.footprint.tiles)};
    }
    std::vector<int> lacks = analysis.town->necessities();
    std::erase_if(lacks, [&](int service) {
        return analysis.coverage.gradeOf(house, service) == Grade::Always;
    });
    std::vector<Diagnosis> diagnoses;
    if (!lacks.empty()) {
        const Doctor doctor(analysis, house, std::move(near));
        std::ranges::transform(lacks, std::back_inserter(diagnoses),
                               [&](int service) { return doctor.examine(service); });
    }
    return diagnoses;
}

} // namespace roam::city
