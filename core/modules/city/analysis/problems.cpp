#include "core/modules/city/analysis/problems.h"

#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/modules/city/analysis/fault_list.h"
#include "core/modules/city/model/rule_set.h"

namespace roam::city {
namespace {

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
    const Message walker = spawner.walker->noun();
    const auto problem = [](std::string_view kind, Message text) {
        return std::optional(Fault{kind, std::move(text)});
    };
    if (spawner.exit == noNode) {
        return index == building.firstSpawner
                   ? problem("no_exit", msg("has no exit tile: no road shares an edge with it"))
                   : std::nullopt;
    }
    if (!spawner.isStaffed()) {
        return std::nullopt;
    }
    if (spawner.trains) {
        // A gymnasium is of use without a stadium.
        const bool needsVenue = !building.type->sends || !graph.venuesFor(spawner.service).empty();
        return needsVenue && !isLinked
                   ? problem("no_venue", msg("has no venue that its %1s can walk to", walker))
                   : std::nullopt;
    }
    if (spawner.needsTrainees && !isLinked) {
        return problem("no_school", msg("sends nobody: no school's %1 can walk to it", walker));
    }
    if (const std::optional<Node> lostAt = analysis.reaches[index]->lostAt) {
        return problem("no_way_home", msg("has no way home for its %1, who vanishes at %2", walker,
                                          graph.roads().tileOf(*lostAt).text()));
    }
    return std::nullopt;
}

void listUnservedHouses(const CityAnalysis& analysis, std::vector<Problem>& problems)
{
    const CityGraph& graph = *analysis.graph;
    FaultList unserved;
    for (const int house : graph.houses()) {
        std::vector<Message> lacks;
        const Services needed = analysis.needsOf(house).essential;
        for (const int service : graph.services()) {
            if (needed[service] && analysis.coverage.gradeOf(house, service) == Grade::Never) {
                lacks.push_back(graph.catalogue().services()[service].nounText());
            }
        }
        if (!lacks.empty()) {
            const auto forMany = [what = join(lacks)](std::size_t count) {
                return msg("%1 houses never have %2", count, what);
            };
            unserved.add(graph.buildings()[house],
                         {"never_served", msg("never has %1", join(lacks)), forMany});
        }
    }
    unserved.moveTo(problems);
}

void listLapses(const CityAnalysis& analysis, int service, std::vector<Problem>& problems)
{
    const CityGraph& graph = *analysis.graph;
    std::vector<int> lapsing;
    std::ranges::copy_if(graph.houses(), std::back_inserter(lapsing), [&](int house) {
        return analysis.coverage.gradeOf(house, service) == Grade::Sometimes &&
               analysis.needsOf(house).essential[service];
    });
    if (lapsing.empty()) {
        return;
    }
    const auto shareOf = [&](int house) { return analysis.coverage.shareOf(house, service); };
    const int worst = std::ranges::min(lapsing, {}, shareOf);
    const PlacedBuilding& building = graph.buildings()[worst];
    Problem& problem = problems.emplace_back(
        problemAt(building, "service_lapses",
                  plural("%n (house is|houses are) sometimes without %1: %2 has it %3",
                         std::ssize(lapsing), graph.catalogue().services()[service].nounText(),
                         building.definiteName(), shareText(shareOf(worst)))));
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
                !isBuildable(land) && !building.footprint.road.contains(tile) &&
                !building.footprint.water.contains(tile)) {
                clashes.add(building, {"clash", msg("stands where nothing can be built: %1",
                                                    nounFor(landName(land)))});
                break;
            }
        }
    }
    clashes.moveTo(problems);
    for (const Building& building : design.displaced) {
        problems.push_back({"clash",
                            msg("%1 at %2 is in the document, but something else has its place. "
                                "Erase that, and it is built",
                                design.typeOf(building).definiteNoun(), building.at.text())
                                .capitalized(),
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
    for (const int service : graph.services()) {
        listLapses(analysis, service, problems);
    }
    listUnservedHouses(analysis, problems);
    if (analysis.plan) {
        analysis.plan->addProblems(problems);
    }
    for (Problem& problem : problems) {
        if (graph.rules().advisor() != nullptr &&
            (problem.kind == "never_served" || problem.kind == "service_lapses")) {
            problem.remedy = {.label = msg("Ask the advisor"), .solver = "district"};
        }
    }
    return problems;
}

} // namespace roam::city
