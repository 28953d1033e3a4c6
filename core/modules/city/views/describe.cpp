#include "core/modules/city/views/describe.h"

#include "core/base/text.h"
#include "core/modules/city/analysis/diagnosis.h"

#include <array>

namespace roam::city {
namespace {

Description describeWalker(const CityRun& run, const WalkerView& walker)
{
    const CityGraph& graph = run.graph();
    const WalkerSpawner& spawner = graph.spawners()[walker.spawner];
    const PlacedBuilding& home = graph.buildings()[spawner.building];
    Description about{.title = labelFor(spawner.walker->name),
                      .where = {walker.at, walker.at},
                      .links = {{msg("Home: %1", home.name()), home.id()}}};
    graph.rules().explainWalker(run, walker.id, about);
    return about;
}

void describeReach(const CityAnalysis& analysis, int spawner, Description& about)
{
    const Reach& reach = analysis.reaches[spawner];
    about.facts.insert(
        about.facts.end(),
        {{std::string(translatable("reach")), translatable("tiles"), reach.tiles},
         {std::string(translatable("certain")), translatable("road tiles"), reach.certain.size()},
         {std::string(translatable("possible")), translatable("road tiles"), reach.possible.size()},
         {std::string(translatable("observed")), translatable("road tiles"),
          analysis.coverage.observed[spawner].size()},
         {std::string(translatable("longest_way_home")), translatable("tiles"),
          reach.longestWayHome}});
}

void describeService(const CityAnalysis& analysis, int house, Description& about)
{
    const CityGraph& graph = *analysis.graph;
    const Coverage& coverage = analysis.coverage;
    for (const int service : graph.services()) {
        Message text = lookUp(nameOf(coverage.gradeOf(house, service)));
        if (coverage.gradeOf(house, service) == Grade::Sometimes) {
            text = join(std::array{text, shareText(coverage.shareOf(house, service))});
        }
        if (const std::optional<int> wait = coverage.longestWaitDays(house, service)) {
            text = plural("%1; waits up to %n day(s)", *wait, text);
        }
        about.facts.push_back(Field::ofText(graph.catalogue().services()[service].noun, text));
    }
    for (const Diagnosis& diagnosis : diagnose(analysis, house)) {
        about.why.push_back(diagnosis.text);
        if (diagnosis.building) {
            const PlacedBuilding& building = graph.buildings()[*diagnosis.building];
            about.links.push_back({building.name().capitalized(), building.id()});
        }
    }
    const std::vector<int> necessities = graph.necessities();
    const auto isAlwaysGiven = [&](int service) {
        return coverage.gradeOf(house, service) == Grade::Always;
    };
    if (about.why.empty() && std::ranges::all_of(necessities, isAlwaysGiven)) {
        about.why.push_back(
            necessities.empty()
                ? graph.rules().hints().noService
                : plural("It had every service at all times, over two years with %n seed(s).",
                         coverage.runs));
    }
}

} // namespace

std::optional<Description> describeEntity(const ViewContext& context, EntityId entity)
{
    const CityRun& city = runAt(context);
    if (entity.is(walkerKind)) {
        const std::optional<WalkerView> walker = city.walkerView(entity);
        return walker ? std::optional(describeWalker(city, *walker)) : std::nullopt;
    }
    const std::optional<int> index = city.graph().buildingOf(entity);
    if (!index) {
        return std::nullopt;
    }
    const PlacedBuilding& building = city.graph().buildings()[*index];
    Description about{.title = building.type->title(), .where = building.footprint.tiles.box()};
    const RuleSet& rules = city.graph().rules();
    rules.explainBuilding(city, *index, about);
    const auto* analysis = context.analysisAs<CityAnalysis>();
    if (analysis != nullptr && rules.reach() != nullptr && building.type->sends &&
        building.exit != noNode) {
        describeReach(*analysis, building.firstSpawner, about);
    }
    if (analysis != nullptr && building.type->dwelling) {
        describeService(*analysis, *index, about);
    }
    return about;
}

} // namespace roam::city
