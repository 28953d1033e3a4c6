/// \file
/// What a run shows of itself: its walkers for drawing, and its fields for the inspector.

#include "core/modules/city/model/field_lists.h"
#include "core/modules/city/zeus/zeus_run.h"
#include "core/sim/field_picker.h"

namespace roam::zeus {
namespace {

struct WalkerFields {
    std::string_view type;
    Tile home;
    Phase state = Phase::Patrolling;
    int frame = 0;
    int animationFrame = 0;
    int subdivision = 0;
    Tile tile;
    std::string_view heading;
    int speedValue = 0;
    int budget = 0;
    int tiles = 0;
    bool clockwise = false;
    int countdown = 0;
    Tile lastCentre; ///< The last tile whose centre it reached.
    int ways = 0;    ///< The roads that it could take from there.

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("type")}, self.type);
        visit({translatable("home")}, self.home);
        visit({translatable("state")}, self.state);
        visit({translatable("frame")}, self.frame);
        visit({translatable("picture")}, self.animationFrame);
        visit({translatable("subdivision")}, self.subdivision);
        visit({translatable("x")}, self.tile.x);
        visit({translatable("y")}, self.tile.y);
        visit({translatable("heading")}, self.heading);
        visit({translatable("speed_value")}, self.speedValue);
        visit({translatable("budget")}, self.budget);
        visit({translatable("tiles")}, self.tiles);
        visit({translatable("turns_clockwise")}, self.clockwise);
        visit({translatable("countdown")}, self.countdown);
        visit({translatable("last_centre")}, self.lastCentre);
        visit({translatable("ways")}, self.ways);
    }
};

struct BuildingFields {
    std::string_view type;
    int walkersOut = 0;
    int walkersSent = 0;
    int counter = 0;
    int showDays = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("type")}, self.type);
        visit({translatable("walkers_out")}, self.walkersOut);
        visit({translatable("walkers_sent")}, self.walkersSent);
        visit({translatable("counter"), translatable("cycles")}, self.counter);
        visit({translatable("show_days")}, self.showDays);
    }
};

/// The animation frame of its walk cycle that a walker shows, from 0.
int animationFrameOf(const ZeusRun& city, const Walker& walker)
{
    return (walker.frame - 1) % city.spawnerOf(walker).home->animationFrames;
}

/// A hop onto a road at right angles is the one move that is not along an axis.
Tile facingOf(const Walker& walker)
{
    const Tile ahead = edgeSteps[walker.heading];
    const bool hopsAside = walker.phase == Phase::Returning && walker.hop != 0 &&
                           walker.frame == walker.patrolFrames + 1 &&
                           (walker.heading + walker.hopHeading) % 2 != 0;
    if (!hopsAside) {
        return ahead;
    }
    return ahead + edgeSteps[walker.hop > 0 ? reverseOf(walker.hopHeading) : walker.hopHeading];
}

WalkerView viewOf(const ZeusRun& city, const Walker& walker)
{
    return {.id = city.idOf(walker),
            .type = city.spawnerOf(walker).walker,
            .spawner = walker.spawner,
            .at = city.positionOf(walker),
            .facing = facingOf(walker),
            .animationFrame = animationFrameOf(city, walker),
            .animationFrames = city.spawnerOf(walker).home->animationFrames};
}

WalkerFields shownOf(const ZeusRun& city, const Walker& walker,
                     std::span<const std::string_view> headings)
{
    const WalkerType& type = *city.spawnerOf(walker).walker;
    const auto& roads = city.graph().roads();
    const bool trainee = walker.phase == Phase::Travelling;
    const bool passesRoadblocks = walker.followsRoute() || type.passesRoadblocks;
    return {.type = type.name,
            .home = city.spawnerOf(walker).site.corner(),
            .state = walker.phase,
            .frame = walker.frame,
            .animationFrame = animationFrameOf(city, walker) + 1,
            .subdivision = subdivisionNumber(walker.offset),
            .tile = roads.tileOf(city.nodeUnder(walker)),
            .heading = headings[walker.heading],
            .speedValue = walker.progress.speedValue,
            .budget = trainee ? 0 : std::max<int>(0, walker.progress.budget),
            .tiles = trainee ? 0 : walker.patrolTiles(),
            .clockwise = walker.turnState.clockwise,
            .countdown = walker.turnState.countdown,
            .lastCentre = roads.tileOf(walker.node),
            .ways = roads.openWays(walker.node, passesRoadblocks).count()};
}

} // namespace

RunVocabulary ZeusRun::vocabulary()
{
    return {.walkerFields = namesIn(fieldsOf(WalkerFields())),
            .buildingFields = namesIn(fieldsOf(BuildingFields())),
            .events = {&walkerSent, &turnAround, &walkerHome, &traineeArrived, &walkerLost}};
}

std::vector<WalkerView> ZeusRun::listWalkers(const std::optional<Box>& area) const
{
    std::vector<WalkerView> views;
    for (const Walker& walker : walkers()) {
        if (!area || area->contains(positionOf(walker))) {
            views.push_back(viewOf(*this, walker));
        }
    }
    return views;
}

std::optional<WalkerView> ZeusRun::walkerView(EntityId entity) const
{
    const std::optional<Walker> walker = findWalker(entity);
    return walker ? std::optional(viewOf(*this, *walker)) : std::nullopt;
}

std::vector<Field> ZeusRun::walkerFields(EntityId entity) const
{
    const std::optional<Walker> found = findWalker(entity);
    if (!found) {
        return {};
    }
    std::vector<Field> fields =
        fieldsOf(shownOf(*this, *found, directionNames(graph().frame(), edgeSteps)));
    showAs(fields, "type", spawnerOf(*found).walker->noun());
    showAs(fields, "heading", lookUp(graph().headingName(found->heading)));
    return fields;
}

// Once all is inlined, the compiler works out little but the field that is wanted.
[[gnu::flatten]] bool ZeusRun::visitWalkerField(std::string_view field,
                                                const FieldVisitor& visit) const
{
    const FieldPicker<WalkerFields> picker(field);
    const std::vector<std::string_view> headings = directionNames(graph().frame(), edgeSteps);
    for (const Walker& walker : walkers()) {
        picker.visit(idOf(walker), shownOf(*this, walker, headings), visit);
    }
    return static_cast<bool>(picker);
}

std::vector<Field> ZeusRun::buildingFields(int building) const
{
    const PlacedBuilding& placed = m_graph->buildings()[building];
    if (placed.spawnerCount == 0) {
        return {{"type", "", placed.type->name, placed.type->noun()}};
    }
    BuildingFields shown{.type = placed.type->name,
                         .walkersSent = buildingState(building).walkersSent,
                         .counter = spawnerState(placed.firstSpawner).counter,
                         .showDays = buildingState(building).showDays};
    for (const int spawner : placed.spawners()) {
        shown.walkersOut += spawnerState(spawner).walkersOut;
    }
    std::vector<Field> fields = fieldsOf(shown);
    showAs(fields, "type", placed.type->noun());
    return fields;
}

} // namespace roam::zeus
