#pragma once

#include "core/modules/tiled/formats/map_reader.h"

namespace roam::tiled {

/// Joins the maps of a world into one infinite map. Tilesets that they share are listed once, and
/// so are layers that have the same name and look.
class MapMerger {
public:
    struct Member {
        std::string name;
        std::string file; ///< Absolute; empty if it has no file of its own.
        Point atPx;       ///< The top left of the box round the map.
        SharedMap map;    ///< Its tilesets and templates need not have been read.
    };

    /// The paths in the result are relative to `folder`.
    MapMerger(std::string folder, Warn warn) : m_folder(std::move(folder)), m_warn(std::move(warn))
    {
    }

    /// Fails as soon as the maps are over a limit. One that does not suit the grid of the first is
    /// left out, with a warning.
    Status add(Member member);
    /// Notes a map that cannot be read.
    void leaveOut(const std::string& file, const Error& why);

    Result<SharedMap> finish(const FileSource& files);

private:
    struct Placed {
        Member member;
        Tile shift;                        ///< Where its cell 0, 0 goes.
        int firstId = 0;                   ///< Is added to the ids of its objects.
        std::vector<std::size_t> tilesets; ///< The index in the result of each of its own.
    };
    struct Layer {
        std::string key;
        Value record;
        std::vector<std::pair<const Placed*, const MapLayer*>> sources;
    };

    Status spendOn(const Placed& placed);
    Tile shiftOf(const Member& member);
    void addTilesets(Placed& placed);
    void addLayers(const Placed& placed);
    Value headerOf(const Map& first) const;
    Status numberTiles(const FileSource& files);
    Gid gidOf(const Placed& placed, Gid own) const;
    Result<SharedCells> cellsOf(const Layer& layer, CellsBuilder& builder) const;
    Value::List objectsOf(const Layer& layer) const;
    Value outlineLayer();
    void warnOfOverlap() const;

    std::string m_folder;
    Warn m_warn;
    std::deque<Placed> m_placed;
    std::set<std::string> m_unread;
    std::vector<std::string> m_offGrid;
    std::map<std::string, std::size_t> m_tilesetIndices;
    Value::List m_tilesets;
    std::vector<Gid> m_tileCounts;
    std::vector<Gid> m_firstGids;
    std::vector<Layer> m_layers;
    CellBudget m_cellBudget;
    CellBudget m_areaBudget;
    std::size_t m_objectCount = 0;
    int m_nextId = 0;
};

} // namespace roam::tiled
