#include "core/modules/city/analysis/problems.h"

#include "core/base/sorted.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <map>

namespace roam::city {
namespace {

Problem problemAt(const Site& site, std::string_view kind, std::string text)
{
    return {kind, std::move(text), site.footprint.tiles.box().centre(), site.id()};
}

/// What is wrong with one building.
struct Fault {
    std::string_view kind;
    std::string text; ///< What follows the building's name: "never has water".
};

/// Makes one problem of all the buildings that have the same fault.
class FaultList {
public:
    void add(const Site& site, const Fault& fault)
    {
        const auto [found, isNew] = m_indices.emplace(fault.text, m_problems.size());
        if (isNew) {
            m_problems.push_back(
                problemAt(site, fault.kind, fmt::format("The {} {}", site.name(), fault.text)));
        } else {
            m_problems[found->second].otherEntities.push_back(site.id());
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

/// Of the sources that can send, and for which `applies` holds.
std::vector<Node> exitsOf(const std::vector<Source>& sources, const auto& applies)
{
    std::vector<Node> exits;
    for (const Source& source : sources) {
        if (applies(source) && source.canSend()) {
            exits.push_back(source.exit);
        }
    }
    return exits;
}

/// By source: whether a school has a venue within its trainees' walk, or a venue a school.
std::vector<bool> findTraineeLinks(const Town& town)
{
    const std::vector<Source>& sources = town.sources();
    std::vector<bool> isLinked(sources.size());
    RoadSearch search;
    const auto linkNear = [&](std::vector<Node> from, int tiles, const auto& applies) {
        sortUnique(from);
        search.spread(town.roads(), from, {.tiles = tiles});
        for (std::size_t i = 0; i < sources.size(); ++i) {
            isLinked[i] = isLinked[i] || (applies(sources[i]) && search.found(sources[i].exit));
        }
    };
    for (int service = 0; service < serviceCount; ++service) {
        std::vector<Node> venues;
        for (const int venue : town.venuesFor(service)) {
            venues.push_back(town.sites()[venue].exit);
        }
        // A trainee with no speed gets only to a venue that shares his exit.
        for (const bool moves : {true, false}) {
            const auto isSchool = [&](const Source& source) {
                return source.trains && source.service == service &&
                       (source.speedValue > 0) == moves;
            };
            const std::vector<Node> schools = exitsOf(sources, isSchool);
            if (!schools.empty() && !venues.empty()) {
                const int tiles = moves ? longestWayTiles : 0;
                linkNear(venues, tiles, isSchool);
                linkNear(schools, tiles, [&](const Source& source) {
                    return source.needsShowDays && source.service == service;
                });
            }
        }
    }
    return isLinked;
}

std::optional<Fault> faultOfSource(const CityAnalysis& analysis, int index, bool isLinked)
{
    const Town& town = *analysis.town;
    const Source& source = town.sources()[index];
    const Site& site = town.sites()[source.site];
    const std::string walker = source.walker->noun();
    const auto problem = [](std::string_view kind, std::string text) {
        return std::optional(Fault{kind, std::move(text)});
    };
    if (source.exit == noNode) {
        return index == site.firstSource
                   ? problem("no_exit", "has no exit tile: no road shares an edge with it")
                   : std::nullopt;
    }
    if (source.staffingPercent == 0) {
        return std::nullopt;
    }
    if (source.trains) {
        // A gymnasium is of use without a stadium.
        const bool needsVenue = !site.type->sends || !town.venuesFor(source.service).empty();
        return needsVenue && !isLinked
                   ? problem("no_venue",
                             fmt::format("has no venue that its {}s can walk to", walker))
                   : std::nullopt;
    }
    if (source.needsShowDays && !isLinked) {
        return problem("no_school",
                       fmt::format("sends nobody: no school's {} can walk to it", walker));
    }
    if (const std::optional<Node> lostAt = analysis.reaches[index].lostAt) {
        return problem("no_way_home", fmt::format("has no way home for its {}, who vanishes at {}",
                                                  walker, town.roads().tileOf(*lostAt).text()));
    }
    return std::nullopt;
}

void listUnservedHouses(const CityAnalysis& analysis, std::vector<Problem>& problems)
{
    const Town& town = *analysis.town;
    const std::vector<int> necessities = town.necessities();
    FaultList unserved;
    for (const int house : town.houses()) {
        std::vector<std::string> lacks;
        for (const int service : necessities) {
            if (analysis.coverage.gradeOf(house, service) == Grade::Never) {
                lacks.push_back(town.catalogue().walkers()[service].service);
            }
        }
        if (!lacks.empty()) {
            unserved.add(town.sites()[house],
                         {"never_served", fmt::format("never has {}", join(lacks))});
        }
    }
    unserved.moveTo(problems);
}

void listLapses(const CityAnalysis& analysis, int service, std::vector<Problem>& problems)
{
    const Town& town = *analysis.town;
    std::vector<int> lapsing;
    std::ranges::copy_if(town.houses(), std::back_inserter(lapsing), [&](int house) {
        return analysis.coverage.gradeOf(house, service) == Grade::Sometimes;
    });
    if (lapsing.empty()) {
        return;
    }
    const auto shareOf = [&](int house) { return analysis.coverage.shareOf(house, service); };
    const int worst = std::ranges::min(lapsing, {}, shareOf);
    const Site& site = town.sites()[worst];
    Problem& problem = problems.emplace_back(
        problemAt(site, "service_lapses",
                  fmt::format("{} sometimes without {}: the {} has it {}",
                              counted(std::ssize(lapsing), "house is", "houses are"),
                              town.catalogue().walkers()[service].service, site.name(),
                              shareText(shareOf(worst)))));
    for (const int house : lapsing) {
        if (house != worst) {
            problem.otherEntities.push_back(town.sites()[house].id());
        }
    }
}

/// What an edit would have been refused for, and a merged or hand-written document may hold.
void listClashes(const Scene& scene, const Town& town, std::vector<Problem>& problems)
{
    const auto& design = scene.design<Design>();
    FaultList clashes;
    for (const Site& site : town.sites()) {
        for (const Tile tile : site.footprint.tiles) {
            if (const Land land = scene.world.land.at(tile);
                !isBuildable(land) && !site.footprint.road.contains(tile)) {
                clashes.add(site, {"clash", fmt::format("stands where nothing can be built: {}",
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
    const Town& town = *analysis.town;
    std::vector<Problem> problems;
    listClashes(scene, town, problems);
    const std::vector<bool> isLinked = findTraineeLinks(town);
    FaultList ofSources;
    for (int source = 0; source < std::ssize(town.sources()); ++source) {
        if (const std::optional<Fault> fault = faultOfSource(analysis, source, isLinked[source])) {
            ofSources.add(town.sites()[town.sources()[source].site], *fault);
        }
    }
    ofSources.moveTo(problems);
    for (const int service : town.necessities()) {
        listLapses(analysis, service, problems);
    }
    listUnservedHouses(analysis, problems);
    return problems;
}

} // namespace roam::city
