/// \file
/// How a Map is checked and made from its description.

#include "core/base/fields.h"
#include "core/modules/tiled/map.h"
#include "core/world/world.h"

#include <fmt/core.h>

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
