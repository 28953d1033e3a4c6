#pragma once

/// \file
/// A Tiled map: what its file says, and what that means for drawing it. Lengths are in the map's
/// own pixels.

#include "core/modules/tiled/cells.h"
#include "core/modules/tiled/description.h"
#include "core/sim/drawing/colours.h"

#include <deque>

namespace roam::tiled {

/// All that a map's files hold, apart from images.
struct MapData {
    /// Has no cells. Each external tileset and template is copied in once, and keeps its "source".
    Value description;
    /// The cells of each tile layer, in document order.
    std::vector<SharedCells> cells;
    /// The absolute folder to which all paths in the description are relative.
    std::string folder;
    /// The tilesets, templates and maps that are named but could not be read. This is not saved.
    std::set<std::string> unread;
};

/// The classes of the layers that Roamscope makes when it reads a world or an LDtk project.
namespace layerClasses {
/// An object layer with a rectangle for each of the maps that were joined.
inline constexpr std::string_view maps = "roamscope_maps";
/// A layer that is only a picture, whatever its name says.
inline constexpr std::string_view art = "roamscope_art";
} // namespace layerClasses

/// The property of such a rectangle that names its map's file.
inline constexpr std::string_view mapFileProperty = "map_file";
/// The property that gives the colour of a tile that has no image.
inline constexpr std::string_view plainColourProperty = "color";

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

constexpr std::array<std::string_view, 5> namesOf(Orientation /*orientation*/)
{
    return {translatable("orthogonal"), translatable("isometric"), translatable("staggered"),
            translatable("hexagonal"), translatable("oblique")};
}

struct ImageFile {
    std::string path;   ///< Absolute, or a "data:" URL; empty when there is no image.
    Colour transparent; ///< Pixels of this colour are not drawn.
};

struct Tileset {
    /// A tile of an image collection.
    struct Loose {
        ImageFile image;
        TileRect part; ///< Empty for the whole image.
    };

    const Value* description = nullptr;
    std::string name;
    Gid first = 0;
    Gid count = 0; ///< One more than its highest id, as far as the file says.
    int tileWidth = 0;
    int tileHeight = 0;
    int margin = 0;
    int spacing = 0;
    Point offset;
    /// The point of a tile object that its position names, from (0, 0) at its top left to (1, 1).
    Point anchor;
    bool fitsGrid = false;   ///< Its tiles are scaled to the map's cells.
    bool keepsShape = false; ///< Scaled tiles keep their aspect ratio.
    ImageFile sheet;
    std::map<Gid, Loose> loose;
    std::map<Gid, Gid> firstFrames;      ///< The first frame of each animated tile.
    std::map<Gid, const Value*> records; ///< Of the tiles about which the file says something.
};

struct TileRef {
    const Tileset* tileset = nullptr; ///< Null for a gid that is in none.
    Gid id = 0;
    Gid flips = 0;

    /// Its class, properties and collision shapes; null if it has none.
    const Value& record() const;
    /// As for Figure::Tile: "animals:12". Empty if it is in no tileset.
    std::string name() const;
};

/// An object with its template applied. It points into the description and copies nothing.
struct MapObject {
    enum class Shape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text, Tile };

    Shape shape = Shape::Rectangle;
    std::string_view name;
    Point at;
    Point size;
    double rotationDeg = 0;
    double opacity = 1;
    bool visible = true;
    std::span<const Value> points; ///< Each has an "x" and a "y".
    TileRef tile;
    const Value* text = nullptr;
    const Value* description = nullptr;
    const Value* inherited = nullptr; ///< Its template's object or, with none, its own description.

    std::string_view className() const;
    /// Null if it has no custom property of that name.
    const Value& property(std::string_view propertyName) const;
};

/// A layer with the settings of its enclosing groups applied.
struct MapLayer {
    const Value* description = nullptr;
    Part kind = Part::TileLayer; ///< Never a group.
    std::string name;            ///< Starts with its groups' names: "town/roofs".
    bool visible = true;
    double opacity = 1;
    Point offset;
    Colour tint = colours::white;

    SharedCells cells;              ///< Never null.
    std::vector<MapObject> objects; ///< In the order of drawing.
    ImageFile image;

    std::string_view className() const { return textOf((*description)["class"]); }
};

/// Reads a gid, or gives 0 if the value is not a whole number.
Gid gidIn(const Value& value);
/// Parses "#rrggbb" or "#aarrggbb", with or without the "#".
Colour colourOf(const Value& text, Colour otherwise = {});

/// A map is immutable. It cannot be copied, because its tilesets and layers point into its data.
class Map {
public:
    static constexpr int maxPixelsAcrossATile = 1 << 14;
    static constexpr std::size_t longestLayerName = 4096;
    static constexpr std::size_t maxLayers = 4096;
    static constexpr std::size_t maxTilesets = 4096;
    static constexpr std::size_t maxMembers = 10'000;

    static Result<std::shared_ptr<const Map>> create(MapData data);

    explicit Map(MapData data) : m_data(std::move(data)) {}
    Map(const Map&) = delete;
    Map& operator=(const Map&) = delete;
    ~Map() = default;

    const MapData& data() const { return m_data; }
    const Value& description() const { return m_data.description; }
    Orientation orientation() const { return m_orientation; }
    bool isInfinite() const { return flagOf(description()["infinite"]); }
    int tileWidth() const { return integerOf(description()["tilewidth"]); }
    int tileHeight() const { return integerOf(description()["tileheight"]); }
    /// The map's declared area. For an infinite map, it covers all the cells.
    TileRect area() const;

    /// Sorted by their first gid.
    const std::vector<Tileset>& tilesets() const { return m_tilesets; }
    /// From the bottom up.
    const std::vector<MapLayer>& layers() const { return m_layers; }

    /// For a world, the cells of each of its maps. Empty for a single map.
    const std::vector<TileRect>& members() const { return m_members; }
    bool hasObjects() const;

    /// The tilesets, templates and maps of which it holds a copy, as absolute paths.
    std::set<std::string> copiedFiles() const;
    /// The image files of its tilesets and image layers.
    std::set<std::string> imagePaths() const;
    /// Its tilesets, templates and images, and the files in its properties, as absolute paths.
    std::vector<std::string> namedFiles() const;

    TileRef tileOf(Gid gid) const;
    /// The reverse of TileRef::name().
    TileRef tileNamed(std::string_view name) const;
    /// The tiles of one of its tilesets, or the first 65,536 of them.
    std::vector<Gid> gidsOf(const Tileset& tileset) const;
    /// The gids in the tile layers, without their flips, sorted.
    const std::vector<Gid>& usedTiles() const { return m_usedTiles; }
    /// The size of a cell in the units of objects' positions.
    Point objectUnit() const;
    /// A vector of pixels, in cells.
    Point toCells(Point pixels) const;
    /// A vector of cells, in pixels.
    Point toPixels(Point cells) const;
    /// The result points into `own`.
    MapObject objectFrom(const Value& own) const;

private:
    struct Template {
        const Value* object = nullptr;
        const Tileset* tileset = nullptr;
        Gid first = 0; ///< A template has its own numbering of gids.
    };

    Status build();
    Status buildTilesets();
    void buildTemplates();
    Status buildMembers();
    Tileset tilesetFrom(const Value& description) const;
    ImageFile imageOf(const Value& record) const;
    Status addLayers(const Value& parent, const MapLayer& group, std::size_t& nextCells);
    std::vector<MapObject> objectsOf(const Value& layer) const;

    MapData m_data;
    Orientation m_orientation = Orientation::Orthogonal;
    std::vector<Tileset> m_tilesets;
    std::deque<Tileset> m_tilesetsOfTemplates;
    std::map<std::string_view, Template> m_templates;
    std::vector<MapLayer> m_layers;
    std::vector<Gid> m_usedTiles;
    std::vector<TileRect> m_members;
};

using SharedMap = std::shared_ptr<const Map>;

/// Whether the maps have layers of the same names, with the same cells and objects.
bool haveSameLayers(const Map& a, const Map& b);
bool haveSameContent(const Map& a, const Map& b);

/// The cells that a tile layer of a finite map has.
TileRect declaredArea(const Value& layer, const Value& map);

/// Refuses a map whose size, tile size or orientation is missing or out of range.
Status checkHeader(const Value& map);

} // namespace roam::tiled
