#include "core/modules/city/views/describe.h"

#include "core/base/text.h"
#include "core/modules/city/analysis/diagnosis.h"

#include <array>
#include <set>

namespace roam::city {
namespace {

Description describeWalker(const CityRun& run, const WalkerView& walker)
{
    const CityGraph& graph = run.graph();
    Description about{.title = walker.type->noun().capitalized(), .where = {walker.at, walker.at}};
    if (const std::optional<int> index = graph.buildingOf(walker.id)) {
        const PlacedBuilding& home = graph.buildings()[*index];
        about.links.push_back({msg("Home: %1", home.name()), home.id()});
    }
    graph.rules().explainWalker(run, walker.id, about);
    return about;
}

void describeReach(const CityAnalysis& analysis, int spawner, Description& about)
{
    const Reach& reach = *analysis.reaches[spawner];
    const CityGraph& graph = *analysis.graph;
    std::set<int> houses;
    for (const Node node : analysis.coverage.observed[spawner]) {
        std::ranges::copy_if(
            graph.servedFrom(node), std::inserter(houses, houses.end()),
            [&](int building) { return graph.buildings()[building].type->dwelling; });
    }
    about.answer.insert(about.answer.begin(),
                        plural("Its %1 passes %n house(s), on patrols of up to %2.", houses.size(),
                               graph.spawners()[spawner].walker->noun(),
                               plural("%n tile(s)", reach.tiles)));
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

/// One sentence on the services that a house needs: the worst that can be said of them.
Message verdictOn(const CityAnalysis& analysis, int house)
{
    const CityGraph& graph = *analysis.graph;
    std::map<Grade, std::vector<Message>> nouns;
    for (const int service : graph.necessities()) {
        nouns[analysis.coverage.gradeOf(house, service)].push_back(
            graph.catalogue().services()[service].nounText());
    }
    if (nouns.empty()) {
        return graph.rules().hints().noService;
    }
    const auto& [grade, worst] = *nouns.begin();
    switch (grade) {
    case Grade::Never: return msg("Lacks %1.", join(worst));
    case Grade::Sometimes: return msg("Sometimes lacks %1.", join(worst));
    case Grade::Always: break;
    }
    return msg("Always has %1.", join(worst));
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
    if (!analysis.plan) {
        about.answer.insert(about.answer.begin(), verdictOn(analysis, house));
    }
    for (const Diagnosis& diagnosis : diagnose(analysis, house)) {
        about.answer.push_back(diagnosis.text);
        if (diagnosis.building) {
            const PlacedBuilding& building = graph.buildings()[*diagnosis.building];
            about.links.push_back({building.name().capitalized(), building.id()});
        }
    }
    if (!graph.services().empty() && graph.rules().features().chance) {
        about.workings.push_back(
            plural("Its services were measured over two years, with %n seed(s).", coverage.runs));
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
    const auto* analysis = context.analysisAs<CityAnalysis>();
    if (entity.is(tileKind)) {
        return analysis != nullptr && analysis->plan && context.scene.world.contains(entity.tile())
                   ? std::optional(analysis->plan->describeTile(entity.tile()))
                   : std::nullopt;
    }
    const std::optional<int> index = city.graph().buildingOf(entity);
    if (!index) {
        return std::nullopt;
    }
    const PlacedBuilding& building = city.graph().buildings()[*index];
    Description about{.title = building.type->title(), .where = building.footprint.tiles.box()};
    const RuleSet& rules = city.graph().rules();
    rules.explainBuilding(city, *index, about);
    if (analysis != nullptr && rules.reach() != nullptr && building.type->sends &&
        building.exit != noNode) {
        describeReach(*analysis, building.firstSpawner, about);
    }
    if (analysis != nullptr && analysis->plan) {
        analysis->plan->describeBuilding(*index, about);
    }
    if (analysis != nullptr && building.type->dwelling) {
        describeService(*analysis, *index, about);
    } else if (about.answer.empty()) {
        about.answer = {analysis == nullptr && (building.type->dwelling || building.type->sends)
                            ? msg("Its service is being worked out…")
                            : msg("It takes %1 × %2 tiles.", building.footprint.tiles.width,
                                  building.footprint.tiles.height)};
    }
    return about;
}

Summary summariseCity(const ViewContext& context)
{
    if (const CityPlan* plan = latestPlan(context)) {
        Summary summary = plan->summarise(context.area);
        summary.isStale = context.analysis == nullptr;
        return summary;
    }
    const CityRun& city = runAt(context);
    const std::vector<int>& houses = city.graph().houses();
    Summary summary{city.graph().rules().title(),
                    {Summary::count(houses.size(), plural("house(s)", houses.size()))}};
    if (city.graph().rules().plan() != nullptr) {
        summary.isStale = true;
        return summary;
    }
    Message served = verbatim("…");
    if (const auto* analysis = context.analysisAs<CityAnalysis>()) {
        const std::vector<int> needs = analysis->graph->necessities();
        served = verbatim(std::to_string(std::ranges::count_if(houses, [&](int house) {
            return !needs.empty() && std::ranges::all_of(needs, [&](int service) {
                return analysis->coverage.gradeOf(house, service) == Grade::Always;
            });
        })));
    }
    summary.figures.push_back({served, msg("always served")});
    summary.figures.push_back(
        Summary::count(city.walkersOutNow(), plural("walker(s) out", city.walkersOutNow())));
    return summary;
}

} // namespace roam::city
