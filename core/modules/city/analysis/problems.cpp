#include "core/modules/city/analysis/problems.h"

#include "core/base/sorted.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <map>

namespace roam::city {
namespace {

Problem problemAt(const PlacedBuilding& building, std::string_view kind, std::string text)
{
    return {kind, std::move(text), building.footprint.tiles.box().centre(), building.id()};
}

/// What is wrong with one building.
struct Fault {
    std::string_view kind;
    std::string text; ///< What follows the building's name: "never has water".
};

/// Makes one problem of all the buildings that have the same fault.
class FaultList {
public:
    void add(const PlacedBuilding& building, const Fault& fault)
    {
        const auto [found, isNew] = m_indices.emplace(fault.text, m_problems.size());
        if (isNew) {
            m_problems.push_back(problemAt(building, fault.kind,
                                           fmt::format("The {} {}", building.name(), fault.text)));
        } else {
            m_problems[found->second].otherEntities.push_back(building.id());
        }
    }

    void moveTo(std::vector<Problem>& problems)
    {
        for (Problem& problem : m_problems) {
            if (const std::size_t others = problem.otherEntities.size(); others > 0) {
                problem.text = fmt::format("{} (and {} more like it)", problem.text, others);
            }
            problems.push_back(std::move(problem));
        }
    }

private:
    std::vector<Problem> m_problems;
    std::map<std::string, std::size_t> m_indices;
};

/// The exit tiles of the spawners that can send, and for which `applies` holds.
std::vector<Node> exitsOf(const std::vector<WalkerSpawner>& spawners, const auto& applies)
{
    std::vector<Node> exits;
    for (const WalkerSpawner& spawner : spawners) {
        if (applies(spawner) && spawner.canSend()) {
            exits.push_back(spawner.exit);
        }
    }
    return exits;
}

/// By spawner: whether a school has a venue within its trainees' walk, or a venue a school.
std::vector<bool> findTraineeLinks(const CityGraph& graph)
{
    const std::vector<WalkerSpawner>& spawners = graph.spawners();
    std::vector<bool> isLinked(spawners.size());
    RoadSearch search;
    const auto linkNear = [&](std::vector<Node> from, int tiles, const auto& applies) {
        sortUnique(from);
        search.spread(graph.roads(), from, {.tiles = tiles});
        for (std::size_t i = 0; i < spawners.size(); ++i) {
            isLinked[i] = isLinked[i] || (applies(spawners[i]) && search.found(spawners[i].exit));
        }
    };
    for (int service = 0; service < graph.catalogue().serviceCount(); ++service) {
        std::vector<Node> venues;
        for (const int venue : graph.venuesFor(service)) {
            venues.push_back(graph.buildings()[venue].exit);
        }
        // A trainee with no speed gets only to a venue that shares his exit.
        for (const bool moves : {true, false}) {
            const auto isSchool = [&](const WalkerSpawner& spawner) {
                return spawner.trains && spawner.service == service && spawner.moves() == moves;
            };
            const std::vector<Node> schools = exitsOf(spawners, isSchool);
            if (!schools.empty() && !venues.empty()) {
                const int tiles = moves ? longestWayTiles : 0;
                linkNear(venues, tiles, isSchool);
                linkNear(schools, tiles, [&](const WalkerSpawner& spawner) {
                    return spawner.needsTrainees && spawner.service == service;
                });
            }
        }
    }
    return isLinked;
}

std::optional<Fault> faultOfSpawner(const CityAnalysis& analysis, int index, bool isLinked)
{
    const CityGraph& graph = *analysis.graph;
    const WalkerSpawner& spawner = graph.spawners()[index];
    const PlacedBuilding& building = graph.buildings()[spawner.building];
    const std::string walker = spawner.walker->noun();
    const auto problem = [](std::string_view kind, std::string text) {
        return std::optional(Fault{kind, std::move(text)});
    };
    if (spawner.exit == noNode) {
        return index == building.firstSpawner
                   ? problem("no_exit", "has no exit tile: no road shares an edge with it")
                   : std::nullopt;
    }
    if (!spawner.isStaffed()) {
        return std::nullopt;
    }
    if (spawner.trains) {
        // A gymnasium is of use without a stadium.
        const bool needsVenue = !building.type->sends || !graph.venuesFor(spawner.service).empty();
        return needsVenue && !isLinked
                   ? problem("no_venue",
                             fmt::format("has no venue that its {}s can walk to", walker))
                   : std::nullopt;
    }
    if (spawner.needsTrainees && !isLinked) {
        return problem("no_school",
                       fmt::format("sends nobody: no school's {} can walk to it", walker));
    }
    if (const std::optional<Node> lostAt = analysis.reaches[index].lostAt) {
        return problem("no_way_home", fmt::format("has no way home for its {}, who vanishes at {}",
                                                  walker, graph.roads().tileOf(*lostAt).text()));
    }
    return std::nullopt;
}

void listUnservedHouses(const CityAnalysis& analysis, std::vector<Problem>& problems)
{
    const CityGraph& graph = *analysis.graph;
    const std::vector<int> necessities = graph.necessities();
    FaultList unserved;
    for (const int house : graph.houses()) {
        std::vector<std::string> lacks;
        for (const int service : necessities) {
            if (analysis.coverage.gradeOf(house, service) == Grade::Never) {
                lacks.push_back(graph.catalogue().services()[service].noun);
            }
        }
        if (!lacks.empty()) {
            unserved.add(graph.buildings()[house],
                         {"never_served", fmt::format("never has {}", join(lacks))});
        }
    }
    unserved.moveTo(problems);
}

void listLapses(const CityAnalysis& analysis, int service, std::vector<Problem>& problems)
{
    const CityGraph& graph = *analysis.graph;
    std::vector<int> lapsing;
    std::ranges::copy_if(graph.houses(), std::back_inserter(lapsing), [&](int house) {
        return analysis.coverage.gradeOf(house, service) == Grade::Sometimes;
    });
    if (lapsing.empty()) {
        return;
    }
    const auto shareOf = [&](int house) { return analysis.coverage.shareOf(house, service); };
    const int worst = std::ranges::min(lapsing, {}, shareOf);
    const PlacedBuilding& building = graph.buildings()[worst];
    Problem& problem = problems.emplace_back(
        problemAt(building, "service_lapses",
                  fmt::format("{} sometimes without {}: the {} has it {}",
                              counted(std::ssize(lapsing), "house is", "houses are"),
                              graph.catalogue().services()[service].noun, building.name(),
                              shareText(shareOf(worst)))));
    for (const int house : lapsing) {
        if (house != worst) {
            problem.otherEntities.push_back(graph.buildings()[house].id());
        }
    }
}

/// Lists what an edit would have been refused for, but a merged or hand-written document may hold.
void listClashes(const Scene& scene, const CityGraph& graph, std::vector<Problem>& problems)
{
    const auto& design = scene.design<Design>();
    FaultList clashes;
    for (const PlacedBuilding& building : graph.buildings()) {
        for (const Tile tile : building.footprint.tiles) {
            if (const Land land = scene.world.land.at(tile);
                !isBuildable(land) && !building.footprint.road.contains(tile)) {
                clashes.add(building, {"clash", fmt::format("stands where nothing can be built: {}",
                                                            lowered(labelFor(landName(land))))});
                break;
            }
        }
    }
    clashes.moveTo(problems);
    for (const Building& building : design.displaced) {
        problems.push_back({"clash",
                            fmt::format("The {} at {} is in the document, but something else has "
                                        "its place. Erase that, and it is built",
                                        design.typeOf(building).noun(), building.at.text()),
                            design.footprintOf(building).tiles.box().centre()});
    }
}

} // namespace

std::vector<Problem> listProblems(const Scene& scene, const CityAnalysis& analysis)
{
    const CityGraph& graph = *analysis.graph;
    std::vector<Problem> problems;
    listClashes(scene, graph, problems);
    const std::vector<bool> isLinked = findTraineeLinks(graph);
    FaultList ofSpawners;
    for (int spawner = 0; spawner < std::ssize(graph.spawners()); ++spawner) {
        if (const std::optional<Fault> fault =
                faultOfSpawner(analysis, spawner, isLinked[spawner])) {
            ofSpawners.add(graph.buildings()[graph.spawners()[spawner].building], *fault);
        }
    }
    ofSpawners.moveTo(problems);
    for (const int service : graph.necessities()) {
        listLapses(analysis, service, problems);
    }
    listUnservedHouses(analysis, problems);
    return problems;
}

} // namespace roam::city
