#include "core/modules/tiled/tiled_module.h"

#include "core/base/text.h"
#include "core/modules/tiled/level.h"
#include "core/modules/tiled/object_views.h"
#include "core/modules/tiled/painting.h"
#include "core/modules/tiled/section.h"
#include "core/sim/registry.h"

#include <fmt/core.h>

namespace roam::tiled {
namespace {

/// Nothing happens in it, but it has the map's objects as entities.
class IdleSystem final : public System {
public:
    explicit IdleSystem(const Scene& scene) : m_objects(scene.design<Design>().objects) {}

    Tick nextDue(const Scene& /*scene*/, Tick /*now*/) const override { return never; }
    void advance(const Scene& /*scene*/, Tick /*now*/, Recorder& /*recorder*/) override {}
    void onSceneEdited(const Scene& scene, Recorder& /*recorder*/) override
    {
        m_objects = scene.design<Design>().objects;
    }
    std::unique_ptr<System> snapshot() const override
    {
        return std::make_unique<IdleSystem>(*this);
    }
    void hash(Hasher& /*hasher*/) const override {}
    std::size_t bytes() const override { return sizeof *this; }
    std::vector<EntityId> entities() const override { return objectEntities(*m_objects); }
    std::vector<Field> fields(const Scene& scene, Tick /*now*/, EntityId entity) const override
    {
        return objectFields(scene.design<Design>(), entity);
    }
    Value summary() const override { return Value::Record(); }

private:
    std::shared_ptr<const ObjectPlan> m_objects;
};

Style styleOf(Role role)
{
    const bool hatched = role == Role::Blocked;
    return {.fill = colourOf(role).withAlpha(hatched ? 0.8 : 0.5), .hatched = hatched};
}

Role roleOnGround(const World& world, Tile tile)
{
    if (structure::isRoad(world.building.at(tile).id)) {
        return Role::Road;
    }
    const Land land = world.land.at(tile);
    return isWater(land) ? Role::Water
                         : (isPassable(land) || land == Land::OffMap ? Role::None : Role::Blocked);
}

/// Draws the world's terrain instead of the roles, since that is what the simulations use.
void drawGround(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    constexpr double maxSamples = 40'000;
    const World& world = context.scene.world;
    const TileRect area = TileRect::covering(viewport.visible).intersected(world.bounds());
    const int stride =
        1 + static_cast<int>(std::sqrt(static_cast<double>(area.area()) / maxSamples));
    std::map<Role, ShapeBatch*> batches;
    for (const Role role : {Role::Water, Role::Blocked, Role::Road}) {
        batches[role] = &list.shapes(styleOf(role));
    }
    for (int y = area.y / stride * stride; y < area.endY(); y += stride) {
        for (int x = area.x / stride * stride; x < area.endX();) {
            const Role role = roleOnGround(world, {x, y});
            TileRect run{x, y, 0, stride};
            for (; x < area.endX() && roleOnGround(world, {x, y}) == role; x += stride) {
                run.width += stride;
            }
            if (role != Role::None) {
                batches[role]->box(run.intersected(world.bounds()).box());
            }
        }
    }
}

Proposal proposeRole(const Scene& scene, const Stroke& stroke, Role role)
{
    constexpr int ghostReach = 48;
    const Design* design = designOf(scene);
    const Tile pointer = stroke.lastTile();
    const Gid gid =
        design != nullptr && scene.world.contains(pointer) ? design->topTileAt(pointer) : 0;
    if (gid == 0) {
        return {.hint = msg("No tile here")};
    }
    std::vector<Tile> alike;
    for (const Tile tile :
         TileRect::of(pointer).grown(ghostReach).intersected(scene.world.bounds())) {
        if (design->topTileAt(tile) == gid) {
            alike.push_back(tile);
        }
    }
    Proposal proposal{.command = SetTileRole{{gid}, role}};
    ShapeBatch& fill = proposal.ghost.shapes(styleOf(role));
    for (const TileRect& row : rowsOf(alike)) {
        fill.box(row.box());
    }
    proposal.ghost.shapes({.stroke = colours::white}).outline(alike);
    if (const TileRef tile = design->map->tileOf(gid); tile.tileset != nullptr) {
        proposal.hint = msg("Tile %1 of %2, wherever it is used", tile.id, tile.tileset->name);
    }
    return proposal;
}

Value tileLayerContents(const MapLayer& layer)
{
    const TileRect& bounds = layer.cells->bounds();
    const auto ifAny = [&](int number) { return bounds.isEmpty() ? Value() : Value(number); };
    const Value& description = *layer.description;
    const Value& compression = description["compression"];
    return Value::Record{{"name", layer.name},
                         {"non_empty", layer.cells->filledCount()},
                         {"min_x", ifAny(bounds.x)},
                         {"min_y", ifAny(bounds.y)},
                         {"max_x", ifAny(bounds.endX() - 1)},
                         {"max_y", ifAny(bounds.endY() - 1)},
                         {"encoding", description["encoding"]},
                         {"compression", textOf(compression).empty() ? Value() : compression},
                         {"visible", layer.visible}};
}

class TiledModule final : public Module {
public:
    std::string_view name() const override { return Design::module; }
    Message title() const override { return msg("Tiled map"); }
    Vocabulary vocabulary(const Scene& scene) const override
    {
        return objectVocabulary(*scene.design<Design>().objects);
    }

    Purpose purpose() const override { return Purpose::Data; }
    Message designName() const override { return msg("the Tiled map's layers, objects and art"); }

    std::vector<std::string> displayFiles(const Scene& scene) const override
    {
        return scene.design<Design>().map->namedFiles();
    }

    std::vector<CommandType> commands() const override
    {
        return commandTypes<SetTileRole, SetTiledLayer, SetObjectRole, GuessObjectRoles,
                            PaintTiles>();
    }

    Status load(const Value& section, Scene& scene) const override
    {
        return readDesign(section).map(
            [&](Design&& design) { scene.setDesign(std::move(design)); });
    }

    /// The ground stays in the world, so that a game can load the document without knowing Tiled.
    Value save(const Scene& scene, World& /*world*/) const override
    {
        return sectionOf(scene.design<Design>());
    }

    Value contents(const Scene& scene) const override
    {
        const auto& design = scene.design<Design>();
        Value contents = contentsOf(*design.map, *design.objects);
        if (!design.link.empty()) {
            contents.set("link", design.link);
        }
        return contents;
    }

    std::optional<GameLevel> level(const Scene& scene) const override
    {
        return gameLevelOf(scene.design<Design>());
    }

    std::unique_ptr<System> start(const Scene& scene, Recorder& /*recorder*/) const override
    {
        return std::make_unique<IdleSystem>(scene);
    }

    std::vector<Overlay> overlays(const Scene& /*scene*/) const override
    {
        return {{.id = "roles",
                 .label = msg("Road, water and blocked"),
                 .tip = msg("What walkers, boats and animals make of the Tiled map's tiles."),
                 .legend = {{msg("Road"), styleOf(Role::Road)},
                            {msg("Water"), styleOf(Role::Water)},
                            {msg("Blocked"), styleOf(Role::Blocked)}},
                 .draw = drawGround},
                objectOverlay()};
    }

    std::vector<PlotSource> plots(const Scene& /*scene*/) const override { return {}; }

    std::optional<Description> describe(const ViewContext& context, EntityId entity) const override
    {
        return describeObject(context.scene.design<Design>(), entity);
    }

    Summary summarise(const ViewContext& context) const override
    {
        const Map& map = *context.scene.design<Design>().map;
        const World& world = context.scene.world;
        Summary summary{.title = title(), .extent = msg("%1 × %2", world.width, world.height)};
        if (const std::size_t maps = map.members().size(); maps > 0) {
            summary.figures.push_back(Summary::count(maps, plural("map(s)", maps)));
        }
        summary.figures.push_back(
            Summary::count(map.layers().size(), plural("layer(s)", map.layers().size())));
        summary.figures.push_back(
            Summary::count(map.tilesets().size(), plural("tileset(s)", map.tilesets().size())));
        return summary;
    }

    std::optional<Box> extent(const Scene& scene) const override
    {
        return scene.design<Design>().drawnArea(scene.world).box();
    }

    std::vector<Brush> brushes(const Scene& /*scene*/) const override
    {
        std::vector<Brush> brushes;
        for (const Role role : {Role::Road, Role::Water, Role::Blocked, Role::Open}) {
            brushes.push_back(
                {.id = fmt::format("tiled.{}", nameOf(role)),
                 .label = msg("Mark %1", lookUp(nameOf(role))),
                 .group = msg("Tiled map"),
                 .tip = msg("Gives the role to the tile that you click, wherever it is used. %1",
                            meaningOf(role)),
                 .thumbnail = Icon{std::string(iconOf(role))},
                 .propose = [role](const Scene& scene, const Stroke& stroke) {
                     return proposeRole(scene, stroke, role);
                 }});
        }
        return brushes;
    }
};

} // namespace

const Module& tiledModule()
{
    static const TiledModule module;
    return module;
}

Value contentsOf(const Map& map, const ObjectPlan& objects)
{
    Value::List tilesets;
    for (const Tileset& tileset : map.tilesets()) {
        tilesets.emplace_back(Value::Record{{"name", tileset.name},
                                            {"first_gid", tileset.first},
                                            {"source", (*tileset.description)["source"]}});
    }
    std::map<Part, Value::List> layers;
    for (const MapLayer& layer : map.layers()) {
        Value entry = Value::Record{{"name", layer.name}};
        if (layer.kind == Part::ObjectLayer) {
            entry.set("objects", layer.objects.size());
        } else if (layer.kind == Part::ImageLayer) {
            entry.set("image", (*layer.description)["image"]);
        }
        layers[layer.kind].push_back(layer.kind == Part::TileLayer ? tileLayerContents(layer)
                                                                   : entry);
    }
    Value contents = Value::Record{{"orientation", nameOf(map.orientation())},
                                   {"infinite", map.isInfinite()},
                                   {"width", map.description()["width"]},
                                   {"height", map.description()["height"]},
                                   {"tile_width", map.tileWidth()},
                                   {"tile_height", map.tileHeight()},
                                   {"tilesets", std::move(tilesets)},
                                   {"tile_layers", std::move(layers[Part::TileLayer])},
                                   {"object_layers", std::move(layers[Part::ObjectLayer])},
                                   {"image_layers", std::move(layers[Part::ImageLayer])}};
    if (!map.members().empty()) {
        contents.set("maps", map.members().size());
    }
    for (const ObjectPlan::Group& group : objects.groups()) {
        if (group.role != ObjectRole::None) {
            listIn(contents, "object_roles")
                .emplace_back(Value::Record{{"by", nameOf(group.key.by)},
                                            {"name", group.key.name},
                                            {"role", nameOf(group.role)},
                                            {"guessed", group.isGuessed},
                                            {"objects", group.objectCount}});
        }
    }
    return contents;
}

Value contentsOf(const std::shared_ptr<const Map>& map)
{
    return contentsOf(*map, *planObjects(map, {.guesses = true}));
}

void addToRegistry(Registry& registry)
{
    registry.add<Module>(tiledModule());
}

} // namespace roam::tiled
