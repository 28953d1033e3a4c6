#include "core/modules/tiled/formats/own_tiles.h"

#include "core/base/random.h"

#include <png.h>

namespace roam::tiled {
namespace {

constexpr int tilesPerRow = 8;
constexpr int largestOwnTilePx = 256;

struct Look {
    enum class Pattern { Grain, Waves, Mound, Slabs, Bar, Cross };

    std::string_view name;
    std::uint32_t colour;
    std::uint32_t accent;
    Pattern pattern;
};

using enum Look::Pattern;

constexpr std::array<Look, landNames.size()> landLooks{{
    {landNames[0], 0x9aba5c, 0x8aab50, Grain},
    {landNames[1], 0xbccc66, 0xf0e9a8, Grain},
    {landNames[2], 0xeedaa4, 0xdcc48c, Grain},
    {landNames[3], 0x6a964d, 0x3c6e3a, Mound},
    {landNames[4], 0xb5ac92, 0x857d6b, Mound},
    {landNames[5], 0x4cb8cc, 0x92e0d0, Waves},
    {landNames[6], 0x1f6cab, 0x3f92c4, Waves},
    {landNames[7], 0x5f8a62, 0x7fb8b0, Waves},
    {landNames[8], 0x9c8668, 0x62513d, Slabs},
    {landNames[9], 0xd2c29c, 0x9c8668, Bar},
    {landNames[10], 0xb5ac92, 0xc9803f, Mound},
    {landNames[11], 0xaab868, 0x5f7f45, Grain},
    {landNames[12], 0x2b323b, 0x39414c, Cross},
}};

constexpr std::array<std::pair<std::uint32_t, Look>, 9> structureLooks{{
    {structure::none, {"cleared", 0x9aba5c, 0x6b5a3c, Cross}},
    {structure::road, {"road", 0xe6d8b8, 0xc9b892, Slabs}},
    {structure::roadblock, {"roadblock", 0xe6d8b8, 0xd55e00, Bar}},
    {structure::avenueStrip, {"avenue_strip", 0x86ad52, 0xcc79a7, Mound}},
    {structure::boulevardStrip, {"boulevard_strip", 0x86ad52, 0xf0e442, Mound}},
    {structure::lane, {"lane", 0xcdb683, 0xb8a06e, Grain}},
    {structure::cottage, {"cottage", 0xc8663c, 0xa34f2c, Slabs}},
    {structure::wall, {"wall", 0x8c939c, 0x666c75, Slabs}},
    {structure::plaza, {"plaza", 0xf0e6d2, 0xc27a5a, Slabs}},
}};

Look lookOf(const OwnCell& cell)
{
    if (const Land* land = std::get_if<Land>(&cell)) {
        return landLooks[landIndex(*land)];
    }
    const auto found = std::ranges::find(structureLooks, std::get<BuildingCell>(cell).id,
                                         [](const auto& entry) { return entry.first; });
    return found != structureLooks.end() ? found->second
                                         : Look{"obstacle", 0x8c939c, 0x1d232b, Cross};
}

/// `place` runs from 0, 0 to 1, 1 across the tile.
bool isAccent(Look::Pattern pattern, Point place)
{
    const Point off = place - Point{0.5, 0.5};
    const auto part = [](double number) { return number - std::floor(number); };
    switch (pattern) {
    case Grain:
        return noise(static_cast<int>(place.x * 12), static_cast<int>(place.y * 12)) % 7 == 0;
    case Waves: return part(2 * (place.x + place.y)) < 0.12 && part(2 * (place.x - place.y)) < 0.5;
    case Mound: return off.length() < 0.33;
    case Slabs: return part(2 * place.x) < 0.1 || part(2 * place.y) < 0.1;
    case Bar: return std::abs(off.x) < 0.4 && std::abs(off.y) < 0.14;
    case Cross: return std::abs(std::abs(off.x) - std::abs(off.y)) < 0.07 && off.length() < 0.45;
    }
    return false;
}

} // namespace

OwnTiles::OwnTiles(Gid first, int tileWidth, int tileHeight, bool isometric)
    : m_first(first),
      m_tileWidth(std::min(tileWidth, largestOwnTilePx)),
      m_tileHeight(std::min(tileHeight, largestOwnTilePx)),
      m_isometric(isometric)
{
    for (const Land land : namedLands) {
        m_cells.emplace_back(land);
    }
    for (const auto& [id, look] : structureLooks) {
        m_cells.emplace_back(BuildingCell{id});
    }
}

Gid OwnTiles::gidOf(const OwnCell& cell)
{
    const auto index = static_cast<Gid>(std::ranges::find(m_cells, cell) - m_cells.begin());
    if (index == m_cells.size()) {
        if (isFull()) {
            return 0;
        }
        m_cells.push_back(cell);
    }
    return m_first + index;
}

Value OwnTiles::description(const std::string& imagePath) const
{
    Value::List tiles;
    for (const OwnCell& cell : m_cells) {
        Value::List properties;
        if (const Land* land = std::get_if<Land>(&cell)) {
            properties.push_back(makeProperty("land", static_cast<int>(*land)));
        } else {
            const auto& [id, hitPoints] = std::get<BuildingCell>(cell);
            properties.push_back(makeProperty("structure", id));
            if (hitPoints > 0) {
                properties.push_back(makeProperty("hit_points", hitPoints));
            }
        }
        tiles.emplace_back(Value::Record{{"id", tiles.size()},
                                         {"type", lookOf(cell).name},
                                         {"properties", std::move(properties)}});
    }
    return Value::Record{{"firstgid", m_first},
                         {"name", "Roamscope"},
                         {"tilewidth", m_tileWidth},
                         {"tileheight", m_tileHeight},
                         {"tilecount", tilesPerRow * rows()},
                         {"columns", tilesPerRow},
                         {"properties", Value::List{makeProperty(ownMark, "tiles")}},
                         {"image", imagePath},
                         {"imagewidth", tilesPerRow * m_tileWidth},
                         {"imageheight", rows() * m_tileHeight},
                         {"tiles", std::move(tiles)}};
}

std::string OwnTiles::png() const
{
    const TileRect sheet{0, 0, tilesPerRow * m_tileWidth, rows() * m_tileHeight};
    std::vector<std::uint32_t> pixels;
    for (const Tile pixel : sheet) {
        const std::size_t index = pixel.y / m_tileHeight * tilesPerRow + pixel.x / m_tileWidth;
        Point place{(pixel.x % m_tileWidth + 0.5) / m_tileWidth,
                    (pixel.y % m_tileHeight + 0.5) / m_tileHeight};
        if (m_isometric) {
            place = {place.y + place.x - 0.5, place.y - place.x + 0.5};
        }
        if (index < m_cells.size() && Box{{0, 0}, {1, 1}}.contains(place)) {
            const Look look = lookOf(m_cells[index]);
            pixels.push_back(
                Colour::rgb(isAccent(look.pattern, place) ? look.accent : look.colour).argb);
        } else {
            pixels.push_back(0);
        }
    }
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(sheet.width),
                    .height = static_cast<png_uint_32>(sheet.height),
                    .format = PNG_FORMAT_BGRA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr);
    bytes.resize(size);
    return bytes;
}

int OwnTiles::rows() const
{
    return (static_cast<int>(m_cells.size()) + tilesPerRow - 1) / tilesPerRow;
}

std::map<Gid, OwnCell> ownCellsOf(const Map& map)
{
    const auto whole = [](const Value& tile, std::string_view name, std::uint32_t max) {
        return static_cast<std::uint32_t>(
            std::clamp<double>(propertyOf(tile, name).number().value_or(0), 0, max));
    };
    std::map<Gid, OwnCell> cells;
    for (const Tileset& tileset : map.tilesets()) {
        if (propertyOf(*tileset.description, ownMark).isNull()) {
            continue;
        }
        for (const Value& tile : itemsOf((*tileset.description)["tiles"])) {
            const Gid gid = tileset.first + integerOf(tile["id"]);
            if (propertyOf(tile, "land").number()) {
                cells[gid] = static_cast<Land>(whole(tile, "land", UINT16_MAX));
            } else if (propertyOf(tile, "structure").number()) {
                cells[gid] = BuildingCell{whole(tile, "structure", UINT32_MAX),
                                          whole(tile, "hit_points", BuildingCell::maxHitPoints)};
            }
        }
    }
    return cells;
}

} // namespace roam::tiled
