#include "core/modules/tiled/map.h"

#include "core/base/fields.h"
#include "core/world/world.h"

#include <fmt/core.h>

#include <charconv>

namespace roam::tiled {
namespace {

Status checkBetween(const Value& record, std::string_view key, std::int64_t min, std::int64_t max)
{
    const auto* number = record[key].as<std::int64_t>();
    if (number == nullptr) {
        return fail(msg("missing"), key);
    }
    if (*number < min || *number > max) {
        return fail(msg("%1 is outside the limit of %2 to %3", *number, min, max), key);
    }
    return {};
}

Point anchorOf(std::string_view alignment, Orientation orientation)
{
    if (alignment.empty() || alignment == "unspecified") {
        return {orientation == Orientation::Isometric ? 0.5 : 0, 1};
    }
    return {alignment.ends_with("left") ? 0 : (alignment.ends_with("right") ? 1 : 0.5),
            alignment.starts_with("top") ? 0 : (alignment.starts_with("bottom") ? 1 : 0.5)};
}

Colour multiplied(Colour a, Colour b)
{
    Colour product;
    for (int shift = 0; shift < 32; shift += 8) {
        product.argb |= (a.argb >> shift & 0xFF) * (b.argb >> shift & 0xFF) / 0xFF << shift;
    }
    return product;
}

/// Gives false if the record says nothing of its shape.
bool readShape(const Value& record, MapObject& object)
{
    using enum MapObject::Shape;
    for (const auto& [key, shape] : {std::pair("ellipse", Ellipse), std::pair("capsule", Capsule),
                                     std::pair("point", Point), std::pair("polygon", Polygon),
                                     std::pair("polyline", Polyline), std::pair("text", Text)}) {
        if (const Value& given = record[key]; !given.isNull() && flagOf(given, true)) {
            object.shape = shape;
            object.text = shape == Text ? &given : nullptr;
            object.points = itemsOf(given);
            return true;
        }
    }
    return false;
}

std::vector<Gid> tilesIn(const std::vector<SharedCells>& layers)
{
    std::set<Gid> used;
    for (const SharedCells& cells : layers) {
        for (const auto& [corner, block] : cells->blocks()) {
            for (const Gid gid : block.palette()) {
                used.insert(gid & idBits);
            }
        }
    }
    used.erase(0);
    return {used.begin(), used.end()};
}

} // namespace

Gid gidIn(const Value& value)
{
    return value.as<std::int64_t>() != nullptr ? static_cast<Gid>(*value.as<std::int64_t>()) : 0;
}

Colour colourOf(const Value& text, Colour otherwise)
{
    const std::string_view digits = textOf(text).substr(textOf(text).starts_with('#') ? 1 : 0);
    std::uint32_t hex = 0;
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.begin(), digits.end(), hex, 16).ptr != digits.end()) {
        return otherwise;
    }
    return digits.size() == 6 ? Colour::rgb(hex) : Colour{hex};
}

bool haveSameLayers(const Map& a, const Map& b)
{
    const auto sameObject = [](const MapObject& left, const MapObject& right) {
        return left.name == right.name && left.at == right.at && left.size == right.size;
    };
    return std::ranges::equal(
        a.layers(), b.layers(), [&](const MapLayer& left, const MapLayer& right) {
            return left.name == right.name && left.cells->blocks() == right.cells->blocks() &&
                   std::ranges::equal(left.objects, right.objects, sameObject);
        });
}

bool haveSameContent(const Map& a, const Map& b)
{
    return a.data().folder == b.data().folder && a.data().unread == b.data().unread &&
           a.description() == b.description() && haveSameLayers(a, b);
}

TileRect declaredArea(const Value& layer, const Value& map)
{
    return {0, 0, integerOf(layer["width"], integerOf(map["width"])),
            integerOf(layer["height"], integerOf(map["height"]))};
}

Status checkHeader(const Value& map)
{
    if (map["orientation"].isNull()) {
        return fail(msg("not a Tiled map: it has no orientation"));
    }
    if (const auto known = fromValue<Orientation>(map["orientation"]); !known) {
        return fail(known.error().under("orientation"));
    }
    const int min = flagOf(map["infinite"]) ? 0 : 1;
    return checkBetween(map, "width", min, World::maxTilesAcross)
        .and_then([&] { return checkBetween(map, "height", min, World::maxTilesAcross); })
        .and_then([&] { return checkBetween(map, "tilewidth", 1, Map::maxPixelsAcrossATile); })
        .and_then([&] { return checkBetween(map, "tileheight", 1, Map::maxPixelsAcrossATile); });
}

Result<std::shared_ptr<const Map>> Map::create(MapData data)
{
    auto map = std::make_shared<Map>(std::move(data));
    return map->build().map([&] { return std::shared_ptr<const Map>(std::move(map)); });
}

TileRect Map::area() const
{
    const TileRect declared = declaredArea({}, description());
    TileRect filled;
    for (const MapLayer& layer : m_layers) {
        filled = filled.united(layer.cells->bounds());
    }
    for (const TileRect& member : m_members) {
        filled = filled.united(member);
    }
    if (!isInfinite() || filled.isEmpty()) {
        return declared.united({0, 0, 1, 1});
    }
    return filled.intersected(declared).isEmpty() ? filled : filled.united(declared);
}

const Value& TileRef::record() const
{
    static const Value none;
    if (tileset == nullptr) {
        return none;
    }
    const auto found = tileset->records.find(id);
    return found != tileset->records.end() ? *found->second : none;
}

std::string TileRef::name() const
{
    return tileset != nullptr ? fmt::format("{}:{}", tileset->name, id) : std::string();
}

std::string_view MapObject::className() const
{
    return classOf(classOf(*description).empty() ? *inherited : *description);
}

const Value& MapObject::property(std::string_view propertyName) const
{
    const Value& own = propertyOf(*description, propertyName);
    return own.isNull() ? propertyOf(*inherited, propertyName) : own;
}

bool Map::hasObjects() const
{
    return std::ranges::any_of(m_layers,
                               [](const MapLayer& layer) { return !layer.objects.empty(); });
}

std::set<std::string> Map::copiedFiles() const
{
    std::set<std::string> files;
    const auto add = [&](const Value& path, bool isCopied) {
        if (isCopied && !textOf(path).empty()) {
            files.insert(resolvedPath(std::string(textOf(path)), m_data.folder));
        }
    };
    for (const Value& tileset : itemsOf(description()["tilesets"])) {
        add(tileset["source"], !tileset["tilewidth"].isNull());
    }
    for (const Value& model : itemsOf(description()["templates"])) {
        add(model["source"], !model["object"].isNull());
    }
    for (const MapLayer& layer : m_layers) {
        for (const MapObject& object : layer.objects) {
            add(object.property(mapFileProperty), layer.className() == layerClasses::maps);
        }
    }
    return files;
}

std::set<std::string> Map::imagePaths() const
{
    std::set<std::string> images;
    for (const Tileset& tileset : m_tilesets) {
        images.insert(tileset.sheet.path);
        for (const auto& [id, tile] : tileset.loose) {
            images.insert(tile.image.path);
        }
    }
    for (const MapLayer& layer : m_layers) {
        images.insert(layer.image.path);
    }
    std::erase_if(
        images, [](const std::string& path) { return path.empty() || path.starts_with("data:"); });
    return images;
}

std::vector<std::string> Map::namedFiles() const
{
    Value copy = description();
    std::vector<std::string> files = pathsIn(copy, Part::Map);
    for (std::string& file : files) {
        file = resolvedPath(file, m_data.folder);
    }
    files.insert(files.end(), m_data.unread.begin(), m_data.unread.end());
    return files;
}

TileRef Map::tileOf(Gid gid) const
{
    const auto after = std::ranges::upper_bound(m_tilesets, gid & idBits, {}, &Tileset::first);
    if (after == m_tilesets.begin()) {
        return {};
    }
    const Tileset& tileset = *std::prev(after);
    return {&tileset, (gid & idBits) - tileset.first, gid & ~idBits};
}

TileRef Map::tileNamed(std::string_view name) const
{
    const std::size_t colon = name.rfind(':');
    Gid id = 0;
    if (colon == std::string_view::npos ||
        std::from_chars(name.begin() + colon + 1, name.end(), id).ptr != name.end()) {
        return {};
    }
    const auto findIn = [&](const auto& tilesets) {
        const auto found = std::ranges::find(tilesets, name.substr(0, colon), &Tileset::name);
        return found != tilesets.end() ? &*found : nullptr;
    };
    const Tileset* own = findIn(m_tilesets);
    return {own != nullptr ? own : findIn(m_tilesetsOfTemplates), id};
}

std::vector<Gid> Map::gidsOf(const Tileset& tileset) const
{
    constexpr std::size_t limit = 1 << 16;
    std::set<Gid> gids;
    const auto add = [&](Gid gid) {
        if (gids.size() < limit && gid < idBits && tileOf(gid).tileset == &tileset) {
            gids.insert(gid);
        }
    };
    for (const auto& [id, tile] : tileset.loose) {
        add(tileset.first + id);
    }
    for (Gid id = 0; tileset.loose.empty() && id < tileset.count && id < limit; ++id) {
        add(tileset.first + id);
    }
    // An old file does not say how many tiles it has.
    std::ranges::for_each(m_usedTiles, add);
    return {gids.begin(), gids.end()};
}

Point Map::toCells(Point pixels) const
{
    const Point shift{pixels.x / tileWidth(), pixels.y / tileHeight()};
    return m_orientation == Orientation::Isometric ? Point{shift.y + shift.x, shift.y - shift.x}
                                                   : shift;
}

Point Map::toPixels(Point cells) const
{
    const Point shift = m_orientation == Orientation::Isometric
                            ? Point{cells.x - cells.y, cells.x + cells.y} * 0.5
                            : cells;
    return {shift.x * tileWidth(), shift.y * tileHeight()};
}

Point Map::objectUnit() const
{
    return {1.0 * (m_orientation == Orientation::Isometric ? tileHeight() : tileWidth()),
            1.0 * tileHeight()};
}

Status Map::build()
{
    std::size_t nextCells = 0;
    std::set<std::string> unknown;
    return checkedDescription(std::move(m_data.description), Part::Map, unknown)
        .and_then([&](Value&& checked) {
            m_data.description = std::move(checked);
            return checkHeader(description());
        })
        .and_then([&] { return readValue(description()["orientation"], m_orientation); })
        .and_then([&] { return buildTilesets(); })
        .map([&] { buildTemplates(); })
        .and_then([&] { return addLayers(description(), {}, nextCells); })
        .and_then([&] { return buildMembers(); })
        .map([&] { m_usedTiles = tilesIn(m_data.cells); });
}

Status Map::buildTilesets()
{
    const std::span<const Value> listed = itemsOf(description()["tilesets"]);
    if (listed.size() > maxTilesets) {
        return fail(msg("over the limit of %1 tilesets", maxTilesets));
    }
    for (const Value& each : listed) {
        if (const Status status = checkBetween(each, "firstgid", 1, idBits); !status) {
            return fail(status.error().under(fmt::format("tilesets[{}]", m_tilesets.size())));
        }
        m_tilesets.push_back(tilesetFrom(each));
    }
    std::ranges::stable_sort(m_tilesets, {}, &Tileset::first);
    return {};
}

void Map::buildTemplates()
{
    std::map<std::string_view, const Tileset*> bySource;
    for (const Tileset& tileset : m_tilesets) {
        bySource.emplace(textOf((*tileset.description)["source"]), &tileset);
    }
    for (const Value& each : itemsOf(description()["templates"])) {
        Template& model = m_templates[textOf(each["source"])] = {&each["object"]};
        if (const Value& named = each["tileset"]; !named.isNull()) {
            const Tileset*& tileset = bySource[textOf(named["source"])];
            if (tileset == nullptr || named["source"].isNull()) {
                tileset = &m_tilesetsOfTemplates.emplace_back(tilesetFrom(named));
            }
            model.tileset = tileset;
            model.first = gidIn(named["firstgid"]);
        }
    }
}

Status Map::buildMembers()
{
    const Point unit = objectUnit();
    const auto nearestCell = [&](Point place) {
        return Tile{integerOf(std::round(place.x / unit.x)),
                    integerOf(std::round(place.y / unit.y))};
    };
    CellBudget budget;
    for (const MapLayer& layer : m_layers) {
        if (layer.className() != layerClasses::maps) {
            continue;
        }
        for (const MapObject& object : layer.objects) {
            if (m_members.size() == maxMembers) {
                return fail(msg("over the limit of %1 maps", maxMembers));
            }
            const Tile size = nearestCell(object.size);
            m_members.push_back(moved({0, 0, size.x, size.y}, nearestCell(object.at)));
            if (Status status = budget.spendOn(m_members.back()); !status) {
                return status;
            }
        }
    }
    return {};
}

Tileset Map::tilesetFrom(const Value& description) const
{
    const auto length = [](const Value& value) {
        return std::clamp(integerOf(value), 0, maxPixelsAcrossATile);
    };
    const Value& offset = description["tileoffset"];
    const Value& name = description["name"];
    Tileset tileset{.description = &description,
                    .name = std::string(textOf(name.isNull() ? description["source"] : name)),
                    .first = gidIn(description["firstgid"]),
                    .count = gidIn(description["tilecount"]) & idBits,
                    .tileWidth = length(description["tilewidth"]),
                    .tileHeight = length(description["tileheight"]),
                    .margin = length(description["margin"]),
                    .spacing = length(description["spacing"]),
                    .offset = {realOf(offset["x"]), realOf(offset["y"])},
                    .anchor = anchorOf(textOf(description["objectalignment"]), m_orientation),
                    .fitsGrid = textOf(description["tilerendersize"]) == "grid",
                    .keepsShape = textOf(description["fillmode"]) == "preserve-aspect-fit",
                    .sheet = imageOf(description)};
    for (const Value& tile : itemsOf(description["tiles"])) {
        const Gid id = gidIn(tile["id"]) & idBits;
        tileset.records[id] = &tile;
        if (ImageFile image = imageOf(tile); !image.path.empty()) {
            tileset.count = std::max(tileset.count, id + 1);
            tileset.loose[id] = {std::move(image),
                                 {length(tile["x"]), length(tile["y"]), length(tile["width"]),
                                  length(tile["height"])}};
        }
        if (const std::span frames = itemsOf(tile["animation"]); !frames.empty()) {
            tileset.firstFrames[id] = gidIn(frames.front()["tileid"]) & idBits;
        }
    }
    return tileset;
}

ImageFile Map::imageOf(const Value& record) const
{
    return {resolvedPath(std::string(textOf(record["image"])), m_data.folder),
            colourOf(record["transparentcolor"])};
}

Status Map::addLayers(const Value& parent, const MapLayer& group, std::size_t& nextCells)
{
    for (const Value& each : itemsOf(parent["layers"])) {
        const Part kind = exactPart(Part::AnyLayer, each);
        // Very old files place a layer by x and y: an image in pixels, all else in cells.
        const Point unit =
            kind == Part::ImageLayer ? Point{1, 1} : Point{1.0 * tileWidth(), 1.0 * tileHeight()};
        MapLayer layer{.description = &each,
                       .kind = kind,
                       .name = group.name + std::string(textOf(each["name"])),
                       .visible = group.visible && flagOf(each["visible"], true),
                       .opacity = group.opacity * std::clamp(realOf(each["opacity"], 1), 0.0, 1.0),
                       .offset = group.offset +
                                 Point{realOf(each["offsetx"]) + realOf(each["x"]) * unit.x,
                                       realOf(each["offsety"]) + realOf(each["y"]) * unit.y},
                       .tint = multiplied(group.tint, colourOf(each["tintcolor"], colours::white)),
                       .cells = kind == Part::TileLayer ? m_data.cells.at(nextCells++) : noCells(),
                       .objects = objectsOf(each),
                       .image = imageOf(each)};
        if (layer.name.size() > longestLayerName) {
            return fail(msg("a layer's name is over the limit of %1 bytes", longestLayerName));
        }
        if (kind == Part::Group) {
            layer.name += '/';
            if (Status status = addLayers(each, layer, nextCells); !status) {
                return status;
            }
        } else if (m_layers.size() == maxLayers) {
            return fail(msg("over the limit of %1 layers", maxLayers));
        } else {
            m_layers.push_back(std::move(layer));
        }
    }
    return {};
}

std::vector<MapObject> Map::objectsOf(const Value& layer) const
{
    std::vector<MapObject> objects;
    for (const Value& each : itemsOf(layer["objects"])) {
        objects.push_back(objectFrom(each));
    }
    if (textOf(layer["draworder"]) != "index") {
        const double slant = m_orientation == Orientation::Isometric ? 1 : 0;
        std::ranges::stable_sort(objects, {}, [&](const MapObject& object) {
            return object.at.y + slant * object.at.x;
        });
    }
    return objects;
}

MapObject Map::objectFrom(const Value& own) const
{
    const auto found = m_templates.find(textOf(own["template"]));
    const Template* model = found != m_templates.end() ? &found->second : nullptr;
    const Value& base = model != nullptr ? *model->object : own;
    const auto field = [&](std::string_view key) -> const Value& {
        return own[key].isNull() ? base[key] : own[key];
    };
    MapObject object{.name = textOf(field("name")),
                     .at = {realOf(own["x"]), realOf(own["y"])},
                     .size = {realOf(field("width")), realOf(field("height"))},
                     .rotationDeg = realOf(field("rotation")),
                     .opacity = std::clamp(realOf(field("opacity"), 1), 0.0, 1.0),
                     .visible = flagOf(field("visible"), true),
                     .description = &own,
                     .inherited = &base};
    const Gid gid = gidIn(field("gid"));
    if ((gid & idBits) == 0) {
        if (!readShape(own, object)) {
            readShape(base, object);
        }
        return object;
    }
    object.shape = MapObject::Shape::Tile;
    if (!own["gid"].isNull()) {
        object.tile = tileOf(gid);
    } else if (model != nullptr) {
        object.tile = {model->tileset, (gid & idBits) - model->first, gid & ~idBits};
    }
    return object;
}

} // namespace roam::tiled
