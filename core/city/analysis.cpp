#include "core/city/analysis.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

/// Past this many, unserved houses are only counted.
constexpr int mostHousesListed = 100;

Problem problemAt(const Site& site, std::string text)
{
    return {std::move(text), site.footprint.tiles.box().centre(), site.id()};
}

/// What follows the building's name in a problem; empty if all is well.
std::string faultOf(const CityAnalysis& analysis, int index)
{
    const Town& town = *analysis.town;
    const Source& source = town.sources()[index];
    const Reach& reach = analysis.reaches[index];
    const Site& site = town.sites()[source.site];
    const std::string walker = source.walker->noun();
    if (source.exit == noNode) {
        return index == site.firstSource ? "has no exit tile: no road shares an edge with it" : "";
    }
    if (source.staffingPercent == 0) {
        return {};
    }
    if (source.trains) {
        // A gymnasium is of use without a stadium.
        const bool needsVenue = !site.type->sends || !town.venuesFor(source.service).empty();
        return needsVenue && reach.venues.empty()
                   ? fmt::format("has no venue that its {}s can walk to", walker)
                   : "";
    }
    if (!analysis.access.active[index]) {
        return fmt::format("sends nobody: no school's {} can walk to it", walker);
    }
    if (reach.lostAt) {
        return fmt::format("has no way home for its {}, who vanishes at {}", walker,
                           town.roads().tileOf(*reach.lostAt).text());
    }
    return {};
}

void listUnservedHouses(CityAnalysis& analysis)
{
    const Town& town = *analysis.town;
    const std::vector<int> necessities = town.necessities();
    std::vector<Problem> unserved;
    for (const int house : town.houses()) {
        std::vector<std::string> lacks;
        for (const int service : necessities) {
            if (analysis.coverage.gradeOf(house, service) == Grade::Never) {
                lacks.push_back(town.catalogue().walkers()[service].service);
            }
        }
        if (const Site& site = town.sites()[house]; !lacks.empty()) {
            unserved.push_back(
                problemAt(site, fmt::format("The {} never has {}", site.name(), join(lacks))));
        }
    }
    if (std::ssize(unserved) > mostHousesListed + 1) {
        unserved[mostHousesListed].text = fmt::format("{} more houses never have some service",
                                                      unserved.size() - mostHousesListed);
        unserved.resize(mostHousesListed + 1);
    }
    std::ranges::move(unserved, std::back_inserter(analysis.problems));
}

void listLapses(CityAnalysis& analysis, int service)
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
    analysis.problems.push_back(
        problemAt(site, fmt::format("{} sometimes without {}: the {} has it {}",
                                    counted(std::ssize(lapsing), "house is", "houses are"),
                                    town.catalogue().walkers()[service].service, site.name(),
                                    shareText(shareOf(worst)))));
}

void listProblems(CityAnalysis& analysis)
{
    const Town& town = *analysis.town;
    for (int source = 0; source < std::ssize(town.sources()); ++source) {
        if (const std::string fault = faultOf(analysis, source); !fault.empty()) {
            const Site& site = town.sites()[town.sources()[source].site];
            analysis.problems.push_back(
                problemAt(site, fmt::format("The {} {}", site.name(), fault)));
        }
    }
    for (const int service : town.necessities()) {
        listLapses(analysis, service);
    }
    listUnservedHouses(analysis);
}

} // namespace

std::shared_ptr<CityAnalysis> analyseReach(const Scene& scene, const std::stop_token& stop)
{
    auto analysis = std::make_shared<CityAnalysis>();
    analysis->town = Town::of(scene);
    std::vector<const Source*> sources;
    std::ranges::transform(analysis->town->sources(), std::back_inserter(sources),
                           [](const Source& source) { return &source; });
    analysis->reaches = reachesOf(*analysis->town, sources, stop);
    if (stop.stop_requested()) {
        return nullptr;
    }
    analysis->access = AccessMap::of(*analysis->town, analysis->reaches);
    return analysis;
}

std::shared_ptr<const CityAnalysis> analyseCity(const Scene& scene, const std::stop_token& stop)
{
    const std::shared_ptr<CityAnalysis> analysis = analyseReach(scene, stop);
    if (analysis == nullptr) {
        return nullptr;
    }
    std::optional<Coverage> coverage = Coverage::measure(
        analysis->town, {.firstSeed = scene.seed, .runs = affordableRuns(*analysis->town)}, stop);
    if (!coverage) {
        return nullptr;
    }
    analysis->coverage = std::move(*coverage);
    listProblems(*analysis);
    return analysis;
}

} // namespace roam::city
