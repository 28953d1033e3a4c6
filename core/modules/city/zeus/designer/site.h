#pragma once

#include "core/modules/city/zeus/designer/programme.h"

namespace roam::zeus {

/// An index into the arrays that cover a site, row by row.
using Cell = int;

/// The area that a block is designed for, with a margin round it, and all that the search may not
/// change. Its own tiles count from the margin's corner.
class Site {
public:
    /// Wider than any appeal reaches, so that nothing in the area needs a check of bounds.
    static constexpr int margin = 8;
    static constexpr int noWayOut = 1 << 20;

    struct Ground {
        bool takesBuilding = false;
        bool takesRoad = false;
        bool isForeign = false;     ///< It is a road or a strip that is no part of the block.
        bool isForeignDoor = false; ///< It is one that counts as a house's road.
        bool isWater = false;
        /// For a tile of the area: how many tiles of road beyond it would join it to the city.
        int tilesToCity = noWayOut;
    };

    /// Refuses an area that is too large, or too small for any block.
    static Result<Site> survey(const Scene& scene, const DesignBrief& brief);

    const DesignBrief& brief() const { return m_brief; }
    const Programme& programme() const { return m_programme; }
    /// The edit that clears the area of all that is not kept, if there is any.
    const std::optional<Command>& clearing() const { return m_clearing; }
    /// The city once that is done, and supplied with goods and trainees.
    const Scene& scene() const { return m_scene; }
    const Design& design() const { return m_scene.design<Design>(); }

    TileRect area() const { return {margin, margin, m_brief.area.width, m_brief.area.height}; }
    TileRect frame() const { return area().grown(margin); }
    /// Rows are longer than the frame, so that a vector instruction may run past its end.
    int stride() const { return frame().width + margin; }
    int cellCount() const { return stride() * frame().height; }
    Cell cellOf(Tile tile) const { return tile.y * stride() + tile.x; }
    Tile tileOf(Cell cell) const { return {cell % stride(), cell / stride()}; }
    std::array<Cell, 4> steps() const { return {-stride(), 1, stride(), -1}; }
    /// The map's tile for the site's 0, 0.
    Tile origin() const { return m_brief.area.corner() - area().corner(); }

    const Ground& at(Cell cell) const { return m_ground[cell]; }
    const std::vector<std::int16_t>& appeal() const { return m_appeal; }
    /// The road from a tile that has a way out, without that tile. It may leave the frame.
    std::vector<Tile> wayOutFrom(Tile tile) const;

    /// The roads and strips of a block that is kept: those of the area that no open road leaves.
    const std::vector<Tile>& ownPaving() const { return m_ownPaving; }
    /// The houses and the service buildings that are kept, in the site's tiles.
    const std::vector<Building>& keptBuildings() const { return m_keptBuildings; }

private:
    Site(Scene scene, DesignBrief brief, Programme programme);

    void findOwnPaving();
    void readGround();
    void measureDistancesToRoads();
    void findWaysOut();
    int distanceAt(Tile onMap) const;

    Scene m_scene;
    DesignBrief m_brief;
    Programme m_programme;
    std::optional<Command> m_clearing;
    std::vector<Ground> m_ground;
    std::vector<std::int16_t> m_appeal;
    std::vector<Tile> m_ownPaving;
    std::vector<Building> m_keptBuildings;
    TileRect m_surroundings;      ///< On the map.
    std::vector<int> m_distances; ///< By tile of the surroundings: how far the nearest road is.
};

} // namespace roam::zeus
