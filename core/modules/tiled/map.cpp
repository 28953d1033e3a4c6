#include "core/modules/tiled/map.h"

#include <fmt/core.h>

#include <charconv>

namespace roam::tiled {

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

} // namespace roam::tiled
