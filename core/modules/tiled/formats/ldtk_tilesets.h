#pragma once

#include "core/modules/tiled/map.h"

namespace roam::tiled {

/// The Tiled tilesets that stand for an LDtk project's tilesets, for the values of its IntGrid
/// layers, and for pictures that are no single tile. A gid of 0 means that there is no such tile.
class LdtkTilesets {
public:
    /// `definitions` is the project's "defs".
    explicit LdtkTilesets(const Value& definitions);

    /// The side of a tileset's tiles, in pixels.
    int tileSize(const Value& uid) const;
    /// The tile whose top left is at that pixel of its tileset's image.
    Gid tileAt(const Value& uid, Tile cornerPx) const;
    Gid intGridTile(const Value& layerUid, int value) const;
    /// Any rectangle of a tileset's image, as LDtk gives it: "tilesetUid", "x", "y", "w" and "h".
    Gid tileFor(const Value& rectangle);
    Gid pictureFor(std::string_view image, const TileRect& part);

    Value::List records() const;

private:
    struct Sheet {
        Gid first = 0;
        std::string image;
        int size = 0;
        int spacing = 0;
        int padding = 0;
        int columns = 0;
        int rows = 0;
    };

    void addSheet(const Value& definition);
    void addIntGrid(const Value& definition);
    /// Gives the first of `count` new gids.
    Gid reserve(std::int64_t count);

    std::map<int, Sheet> m_sheets;
    std::map<int, std::pair<Gid, int>> m_intGrids; ///< The first gid and the highest value.
    std::map<std::tuple<std::string, int, int, int, int>, Gid> m_pictureIds;
    Value::List m_pictures;
    Value::List m_records;
    Gid m_next = 1;
};

} // namespace roam::tiled
