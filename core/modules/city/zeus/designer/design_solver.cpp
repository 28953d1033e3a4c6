#include "core/modules/city/zeus/designer/design_solver.h"

#include "core/base/text.h"
#include "core/modules/city/views/city_sheet.h"
#include "core/modules/city/views/drawing.h"
#include "core/modules/city/zeus/designer/block_search.h"
#include "core/modules/city/zeus/doors.h"
#include "core/modules/city/zeus/plan/plan_words.h"

#include <map>

namespace roam::zeus {
namespace {

std::vector<Choice> typesWhere(const Design& design,
                               bool (*isFit)(const Design&, const BuildingType&))
{
    std::vector<Choice> choices;
    for (const BuildingType& type : design.catalogue->types()) {
        if (isFit(design, type)) {
            choices.push_back({type.name, type.title()});
        }
    }
    return choices;
}

/// Whether the map is one on which a single block is drawn up, to be stamped elsewhere.
bool holdsOneBlock(const Design& design)
{
    TileRect extent;
    for (const Building& building : design.buildings) {
        if (sortOf(design.typeOf(building)) == Standing::Others) {
            return false;
        }
        extent = extent.united(design.footprintOf(building).tiles);
    }
    return design.isSupplied() &&
           std::max(extent.width, extent.height) <= DesignBrief::maxTilesAcross;
}

std::vector<Parameter> parametersFor(const Design& design)
{
    using enum Parameter::Kind;
    std::vector<roam::Choice> sorts;
    for (const std::string_view name : namesOf(Standing())) {
        sorts.push_back({std::string(name), labelFor(name)});
    }
    const DesignBrief usual;
    return {
        {.id = "kind",
         .label = msg("Houses"),
         .kind = Choice,
         .value = "common",
         .choices = {{"common", msg("Common")}, {"elite", msg("Elite")}}},
        {.id = "aim",
         .label = msg("Aim"),
         .kind = Choice,
         .value = nameOf(usual.aim),
         .choices = {{std::string(nameOf(Aim::MostPeople)), msg("Most people")},
                     {std::string(nameOf(Aim::FewestWorkers)), msg("Fewest workers a head")},
                     {std::string(nameOf(Aim::LeastCost)), msg("Least cost a head")}}},
        {.id = "extras",
         .label = msg("Extra services"),
         .kind = MultiChoice,
         .value = toValue(usual.extras),
         .choices = typesWhere(design, canBeExtra),
         .tip = msg("What every house is to have, besides what its level needs")},
        {.id = "allowed",
         .label = msg("Gardens and venues"),
         .kind = MultiChoice,
         .value = toValue(usualAllowedTypes(design)),
         .choices = typesWhere(design, canBeAllowed),
         .tip = msg("Those that a block may use")},
        {.id = "keep",
         .label = msg("Locked"),
         .kind = MultiChoice,
         .value = toValue(std::array{Standing::Others}),
         .choices = std::move(sorts),
         .tip = msg("What stays as it is. All else in the area is cleared.")},
        {.id = "avenues", .label = msg("Avenues"), .kind = Flag, .value = usual.withAvenues},
        {.id = "any_turn",
         .label = msg("Any turn"),
         .kind = Flag,
         .value = holdsOneBlock(design),
         .tip = msg("For a block to stamp: it must also work on bare land, however it is turned")},
        {.id = "trials",
         .label = msg("Trials"),
         .kind = Integer,
         .value = usual.trials,
         .min = 1,
         .max = DesignBrief::maxTrials,
         .tip = msg("More trials take longer, and may find a better block")},
        {.id = "seed",
         .label = msg("Seed"),
         .kind = Integer,
         .value = usual.seed,
         .max = std::numeric_limits<int>::max(),
         .tip = msg("Another seed gives other blocks")}};
}

Result<Site> siteFor(const Scene& scene, const Question& question)
{
    if (!question.area) {
        return fail(msg("First drag over the area for the block, with the Select tool"));
    }
    const Value& values = question.values;
    DesignBrief brief{.area = *question.area, .isElite = values["kind"] == "elite"};
    return readValue(values["aim"], brief.aim)
        .and_then([&] { return readValue(values["extras"], brief.extras); })
        .and_then([&] { return readValue(values["allowed"], brief.allowed); })
        .and_then([&] { return readValue(values["keep"], brief.kept); })
        .and_then([&] { return readValue(values["avenues"], brief.withAvenues); })
        .and_then([&] { return readValue(values["any_turn"], brief.worksInAnyTurn); })
        .and_then([&] { return readValue(values["trials"], brief.trials); })
        .and_then([&] { return readValue(values["seed"], brief.seed); })
        .and_then([&] {
            // A block that leans on what is locked cannot stand alone.
            brief.worksInAnyTurn &= std::ranges::all_of(
                brief.kept, [](Standing sort) { return sort == Standing::Others; });
            return Site::survey(scene, brief);
        });
}

/// The area as it is in `scene`, which has the block, on ground that covers what is there now.
DrawList previewOf(const Site& site, const DesignedBlock& block, const Scene& scene)
{
    const auto& design = scene.design<Design>();
    const Layout& layout = block.paste.layout;
    DrawList list;
    ShapeBatch& ground = list.shapes({.fill = Colour::rgb(0x9dbb62)});
    const std::map<std::uint32_t, ShapeBatch*> byStructure{
        {structure::road, &list.shapes({.fill = ghostRoadStyle.fill.withAlpha(1)})},
        {structure::roadblock, &list.shapes(ghostRoadblockStyle)},
        {structure::avenueStrip, &list.shapes(ghostStripStyle)},
        {structure::boulevardStrip, &list.shapes(ghostStripStyle)}};
    const TileRect& area = site.brief().area;
    for (const Tile tile :
         TileRect{block.paste.at.x, block.paste.at.y, layout.width, layout.height}) {
        if (area.contains(tile) && isBuildable(scene.world.land.at(tile))) {
            ground.tile(tile);
        }
        if (const auto batch = byStructure.find(scene.world.building.at(tile).id);
            batch != byStructure.end()) {
            batch->second->tile(tile);
        }
    }
    for (const Building* building : design.touching(area)) {
        if (area.contains(Tile::containing(design.footprintOf(*building).tiles.box().centre()))) {
            drawGhost(*design.catalogue, *building, *byStructure.at(structure::road), list);
            const bool isNew = site.design().at(building->at) == nullptr;
            if (isNew && building->type == site.programme().house->name) {
                list.sprites.back().spriteName = nameOf(site.programme().level);
            }
        }
    }
    for (Sprite& sprite : list.sprites) {
        sprite.opacity = 1;
    }
    list.shapes({.stroke = colours::yellow, .width = 2, .dashed = true}).box(area.box());
    return list;
}

/// Draws a preview in place of what other overlays have drawn in the area.
Overlay overlayOver(const Box& area, DrawList preview)
{
    return {.id = "advice",
            .shown = Overlay::Shown::ByDefault,
            .draw = [area, preview = std::move(preview)](const ViewContext&, const Viewport&,
                                                         DrawList& list) {
                const auto isCovered = [&](const auto& item) {
                    return !preview.sprites.empty() && area.contains(item.at);
                };
                std::erase_if(list.sprites, isCovered);
                std::erase_if(list.markers, isCovered);
                std::erase_if(list.labels, isCovered);
                list.append(preview);
            }};
}

/// The houses in an area or at its edge that have a road.
std::vector<const Building*> housesWithRoad(const Scene& scene, const TileRect& area)
{
    const auto& design = scene.design<Design>();
    const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
    std::vector<const Building*> houses = design.touching(area.grown(1));
    std::erase_if(houses, [&](const Building* house) {
        const BuildingType& type = design.typeOf(*house);
        return !type.dwelling || exitOf(scene.world, graph->roads(), type, *house) == noNode;
    });
    return houses;
}

/// Those of `hadRoad` that stand beside the block, and whose only road it takes away.
std::vector<const Building*> strandedHouses(std::span<const Building* const> hadRoad,
                                            const Scene& built, const TileRect& area)
{
    const auto isAmong = [](std::span<const Building* const> buildings, const Building& house) {
        return std::ranges::any_of(buildings, [&](const Building* each) { return *each == house; });
    };
    const std::vector<const Building*> haveRoad = housesWithRoad(built, area);
    std::vector<const Building*> stranded = built.design<Design>().touching(area.grown(1));
    std::erase_if(stranded, [&](const Building* house) {
        return !isAmong(hadRoad, *house) || isAmong(haveRoad, *house);
    });
    return stranded;
}

void warnOfStranded(std::span<const Building* const> houses, const Design& design,
                    Solution& solution)
{
    if (!houses.empty()) {
        solution.lines.insert(
            solution.lines.begin(),
            plural("%n house(s) at its edge (loses its|lose their) road", houses.size()));
    }
    for (const Building* house : houses) {
        solution.preview.markers.push_back({.at = design.footprintOf(*house).tiles.box().centre(),
                                            .glyph = Glyph::Cross,
                                            .colour = colours::vermilion,
                                            .sizePx = 18,
                                            .liftTiles = 1});
    }
}

SolverResult resultOf(const Site& site, const std::vector<DesignedBlock>& blocks,
                      const Scene& before)
{
    SolverResult result{.overlay = std::bind_front(overlayOver, site.brief().area.box())};
    const std::vector<const Building*> hadRoad = housesWithRoad(before, site.brief().area);
    for (const DesignedBlock& block : blocks) {
        const Summary& summary = block.summary;
        const Message title = summary.shares.front().label;
        Scene built = site.scene();
        block.paste.apply(built);
        result.solutions.push_back(
            {.key = std::to_string(block.family),
             .title = title,
             .lines = {msg("%1 people, %2 jobs", grouped(block.totals.balance.people()),
                           grouped(block.totals.balance.jobs)),
                       msg("%1 drachmas", grouped(block.totals.cost)), summary.extent},
             .commands = block.commands(site),
             .undoLabel = msg("Design block"),
             .appliedNotice = msg("Built: %1", title),
             .preview = previewOf(site, block, built),
             .picture =
                 std::make_shared<const Sheet>(drawSheet(built, nullptr, site.brief().area))});
        warnOfStranded(strandedHouses(hadRoad, built, site.brief().area), built.design<Design>(),
                       result.solutions.back());
    }
    const Message confirmed = before.design<Design>().isSupplied()
                                  ? msg("Confirmed on seeds that the search did not use.")
                                  : msg("Confirmed on seeds that the search did not use, "
                                        "provided that the city supplies goods and trainees.");
    result.conclusion = blocks.empty() ? noBlockFound() : confirmed;
    return result;
}

std::optional<SolverResult> solve(const Scene& scene, const Question& question,
                                  const Search& search, const OnSolverResult& onResult)
{
    const Site site = *siteFor(scene, question);
    const std::optional<std::vector<DesignedBlock>> blocks =
        searchBlocks(site, search, [&](const std::vector<DesignedBlock>& soFar) {
            onResult(resultOf(site, soFar, scene));
        });
    return blocks ? std::optional(resultOf(site, *blocks, scene)) : std::nullopt;
}

} // namespace

Solver designSolver(const Design& design)
{
    return {
        .id = "design",
        .label = msg("Design a block"),
        .areaLabel = msg("Design this area"),
        .needsArea = true,
        .tip = msg("Fill the selected area with as many top-level houses as will always be served"),
        .applyLabel = msg("Build"),
        .parameters = parametersFor(design),
        .offers = Solver::Offers::Alternatives,
        .isSameInput = isSameCity,
        .check =
            [](const Scene& scene, const Question& question) {
                return siteFor(scene, question).map([](const Site&) {});
            },
        .solve = solve};
}

Message noBlockFound()
{
    return msg("No block was found that fits this land and can be joined to a road. Try a larger "
               "area, fewer extra services or more trials.");
}

} // namespace roam::zeus
