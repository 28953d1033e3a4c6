#include "tests/core/modules/city/fixtures.h"

#include "core/base/text.h"
#include "core/document/open.h"
#include "core/modules/city/analysis/coverage.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/sim/terrain.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace roam::test {

using namespace city;
using namespace zeus;

Scene blankCity(int width, int height)
{
    Scene scene = must(newTileWorld(1, 1, {"city"})).scene;
    scene.world = must(World::create(width, height));
    return scene;
}

Scene cityOf(std::string_view text)
{
    Scene scene = blankCity(128, 64);
    edit(scene, PasteLayout{{}, must(parseLayoutText(text, scene))});
    return scene;
}

void edit(Scene& scene, const Command& command)
{
    if (const CheckResult checkResult = command.applyTo(scene); !checkResult) {
        abortTest(asQString(command.label()) + ": " + asQString(checkResult.reason));
    }
}

void road(Scene& scene, TileRect area)
{
    edit(scene, BuildRoad{{area}});
}

void place(Scene& scene, const std::string& type, Tile at, const Tuning& tuning, int turn)
{
    edit(scene, PlaceBuildings{{{at, type, turn, tuning}}});
}

Scene straightRoad(const std::string& type, int tiles, const Tuning& tuning)
{
    Scene scene = blankCity(tiles + 10, 12);
    place(scene, type, {}, tuning);
    road(scene, {scene.design<Design>().catalogue->find(type)->width, 0, tiles, 1});
    return scene;
}

Scene randomStreets(RandomStream& random, const std::string& type, const Tuning& tuning)
{
    static const Scene blank = blankCity(8, 8);
    Scene scene = blank;
    scene.seed = random.below(1000);
    place(scene, type, {random.between(1, 3), random.between(1, 3)}, tuning);
    for (int street = random.between(3, 6); street > 0; --street) {
        const Tile from{random.below(8), random.below(8)};
        const Tile to = random.below(2) == 0 ? Tile{from.x, random.below(2) * 7}
                                             : Tile{random.below(2) * 7, from.y};
        for (const Tile tile : tileLine(from, to)) {
            Command(BuildRoad{{TileRect::of(tile)}}).applyTo(scene);
        }
    }
    for (int tries = 0; tries < 4; ++tries) {
        Command(SetRoadblock{{random.below(8), random.below(8)}}).applyTo(scene);
    }
    return scene;
}

Scene randomCity(RandomStream& random, const std::vector<std::string>& types)
{
    constexpr int width = 30;
    constexpr int height = 22;
    Scene scene = blankCity(width, height);
    scene.seed = random.below(1000);
    road(scene, {0, random.between(3, height - 4), width, 1});
    for (int street = 0; street < 4; ++street) {
        const TileRect line = street == 0 ? TileRect{0, random.below(height), width, 1}
                                          : TileRect{random.below(width), 0, 1, height};
        Command(BuildRoad{{line}}).applyTo(scene);
    }
    const auto placeByRoad = [&](const std::string& type) {
        for (;;) {
            Scene tried = scene;
            const Tile at{random.below(width), random.below(height)};
            if (Command(PlaceBuildings{{{at, type}}}).applyTo(tried)) {
                const CityGraph graph(tried.world, tried.design<Design>());
                const PlacedBuilding& building = graph.buildings()[*graph.buildingAt(at)];
                if (building.type->dwelling ? !graph.nodesServing(building).empty()
                                            : building.exit != noNode) {
                    scene = tried;
                    return;
                }
            }
        }
    };
    std::ranges::for_each(types, placeByRoad);
    for (int house = 0; house < 24; ++house) {
        placeByRoad("house");
    }
    return scene;
}

Scene without(Scene scene, const std::vector<std::string>& types)
{
    std::vector<Tile> corners;
    for (const Building& building : scene.design<Design>().buildings) {
        if (std::ranges::count(types, building.type) > 0) {
            corners.push_back(building.at);
        }
    }
    removeBuildings(scene, corners);
    return scene;
}

Scene exampleWithout(const std::string& name, const std::vector<std::string>& types)
{
    return without(must(openScenario("example:" + name)).scene, types);
}

Scene closedBlocksWithout(const std::vector<std::string>& types)
{
    return without(must(openScenario(dataFile("walkers/closed_blocks.roam"))).scene, types);
}

Shares sharesIn(const Scene& scene, std::int64_t firstSeed, int runs)
{
    const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
    const Coverage coverage = *Coverage::measure(graph, {firstSeed, runs});
    Shares shares;
    for (const int service : graph->services()) {
        for (const int house : graph->houses()) {
            shares[graph->catalogue().services()[service].name].push_back(
                coverage.shareOf(house, service));
        }
    }
    return shares;
}

Command randomEdit(RandomStream& random, const Scene& scene)
{
    constexpr std::array types{"house",   "house",  "fountain",  "watchpost",    "gymnasium",
                               "college", "podium", "gatehouse", "common_agora", "heros_hall"};
    const auto anyTile = [&] {
        return Tile{random.below(scene.world.width), random.below(scene.world.height)};
    };
    const Tile at = anyTile();
    const TileRect patch =
        TileRect{at.x, at.y, random.between(1, 7), random.between(1, 7)}.intersected(
            scene.world.bounds());
    switch (random.below(14)) {
    case 0: return Demolish{{TileRect::of(at)}};
    case 1:
    case 2: return SetRoadblock{at, random.below(4) > 0};
    case 3:
        return BuildRoad{
            {{at.x, at.y, patch.width, 1}}, RoadKind::Avenue, {{at.x, at.y + 1, patch.width, 1}}};
    case 4: return BuildRoad{{{at.x, at.y, 1, patch.height}}};
    case 5: return BuildRoad{{{at.x, at.y, patch.width, 1}}};
    case 6:
        return PaintLand{random.below(2) == 0 ? Land::Water : Land::Meadow, {{at.x, at.y, 2, 1}}};
    case 7: return TuneWalkers{{{"water_carrier", {.speedValue = random.between(0, 18)}}}};
    case 8: {
        Layout layout =
            transformed(copyLayout(scene, patch), random.below(4), random.below(2) == 0, false);
        return PasteLayout{anyTile(), std::move(layout),
                           random.below(2) == 0 ? std::optional(patch) : std::nullopt};
    }
    default: return PlaceBuildings{{{at, types[random.below(types.size())], random.below(4)}}};
    }
}

void SteppedCity::run(int frames)
{
    for (int frame = 0; frame < frames; ++frame) {
        city.advance(recorder, nullptr);
    }
}

Event SteppedCity::runTo(const EventKind& kind)
{
    for (int frame = 0; frame < 3 * framesPerYear; ++frame) {
        const auto known = std::ssize(recorder.events);
        city.advance(recorder, nullptr);
        const auto found =
            std::ranges::find(recorder.events.begin() + known, recorder.events.end(), kind.name,
                              [](const Event& event) { return event.kind->name; });
        if (found != recorder.events.end()) {
            return *found;
        }
    }
    abortTest(asQString(kind.name) + " never came");
}

std::vector<Event> SteppedCity::eventsOf(const EventKind& kind) const
{
    std::vector<Event> events = recorder.events;
    std::erase_if(events, [&](const Event& event) { return event.kind->name != kind.name; });
    return events;
}

int SteppedCity::cyclesLeft(Tile house, std::string_view walker) const
{
    return city.cyclesLeft(
        city.graph().catalogue().serviceOf(walker))[*city.graph().buildingAt(house)];
}

CityView::CityView(Scene shown, int frames)
    : scene(std::move(shown)), system(scene), analysis(cityModule().analyse(scene, {}))
{
    Recorder nobody(Recorder::Mode::Discard);
    for (int frame = 1; frame <= frames; ++frame) {
        system.advance(scene, frame * ticksPerFrame(), nobody);
    }
}

Tick CityView::ticksPerFrame() const
{
    return scene.design<Design>().rules().timing().ticksPerFrame;
}

ViewContext CityView::context(EntityId selection) const
{
    return {scene, system, system.run().frame() * ticksPerFrame(), analysis.get(), selection};
}

std::string CityView::why(EntityId entity) const
{
    return explanationOf(cityModule().describe(context(entity), entity).value()).english();
}

DrawList CityView::overlay(std::string_view id, EntityId selection, double pixelsPerUnit) const
{
    const std::vector<Overlay> overlays = cityModule().overlays(scene);
    DrawList list;
    std::ranges::find(overlays, id, &Overlay::id)
        ->draw(context(selection), {scene.world.bounds().box(), pixelsPerUnit}, list);
    return list;
}

Plot CityView::plot(std::string_view id, EntityId selection) const
{
    const std::vector<PlotSource> plots = cityModule().plots(scene);
    return std::ranges::find(plots, id, &PlotSource::id)->build(context(selection));
}

Proposal stroke(const Scene& scene, std::string_view brush, Tile from, Tile to, int quarterTurns)
{
    const std::vector<Brush> brushes = cityModule().brushes(scene);
    const auto found = std::ranges::find(brushes, brush, &Brush::id);
    if (found == brushes.end()) {
        abortTest("no brush " + asQString(brush));
    }
    return found->propose(scene,
                          {.points = {from.centre(), to.centre()}, .quarterTurns = quarterTurns});
}

std::string textOf(const Scene& scene, TileRect area)
{
    return layoutText(copyLayout(scene, area)).text;
}

} // namespace roam::test
