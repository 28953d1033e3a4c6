#pragma once

/// \file
/// A rectangle of city lifted off the map: what the clipboard, stamps and layout text hold.

#include "core/modules/city/model/design.h"

namespace roam::city {

enum class Paving { Road, Roadblock, AvenueStrip, BoulevardStrip, Plaza };

constexpr std::array<std::string_view, 5> namesOf(Paving /*paving*/)
{
    return {"road", "roadblock", "avenue_strip", "boulevard_strip", "plaza"};
}

/// Its id in the building layer.
std::uint32_t structureOf(Paving paving);

constexpr TileRect shifted(const TileRect& tiles, Tile by)
{
    return {tiles.x + by.x, tiles.y + by.y, tiles.width, tiles.height};
}

template <class Cell>
struct Patch {
    TileRect tiles;
    Cell cell{};

    bool operator==(const Patch&) const = default;

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"tiles"}, self.tiles);
        visit({"cell"}, self.cell);
    }
};

/// Adds a tile to patches that are being listed row by row.
template <class Cell>
void extend(std::vector<Patch<Cell>>& patches, Tile tile, Cell cell)
{
    if (!patches.empty() && patches.back().cell == cell && patches.back().tiles.y == tile.y &&
        patches.back().tiles.endX() == tile.x) {
        ++patches.back().tiles.width;
    } else {
        patches.push_back({TileRect::of(tile), cell});
    }
}

/// Positions are from its own north corner.
struct Layout {
    int width = 0;
    int height = 0;
    std::vector<Patch<Land>> land; ///< Grass is left out, so pasting keeps the land under it.
    std::vector<Patch<Paving>> roads;
    std::vector<Building> buildings;
    /// Knows the types of `buildings`. It is not saved.
    std::shared_ptr<const Catalogue> catalogue;
    /// Those of the types that are not built in, if there are any. Pasting adds them to the map.
    std::optional<std::vector<BuildingType>> types;

    bool isEmpty() const { return land.empty() && roads.empty() && buildings.empty(); }
    Footprint footprintOf(const Building& building) const
    {
        return Footprint::of(*catalogue->find(building.type), building);
    }

    static void fields(auto& self, auto& visit)
    {
        visit({"width"}, self.width);
        visit({"height"}, self.height);
        visit(defaulted("land"), self.land);
        visit(defaulted("roads"), self.roads);
        visit(defaulted("buildings"), self.buildings);
        visit({"types"}, self.types);
    }
};

/// The value for Layout::types, from its buildings and its catalogue.
std::optional<std::vector<BuildingType>> ownTypesIn(const Layout& layout);

/// The smallest rectangle that holds all but its bare grass. Empty if there is nothing else.
TileRect usedAreaOf(const Layout& layout);

/// The part of a layout in `area`, which must hold usedAreaOf().
Layout cropped(Layout layout, const TileRect& area);

/// What a layout's own types become on a map.
struct TypeMerge {
    std::vector<BuildingType> added;
    /// The new name of each type whose name means another type on the map.
    std::map<std::string, std::string> renamed;

    static TypeMerge of(const Layout& layout, const Catalogue& map);
};

/// The land and roads of `area`, and the buildings that lie wholly in it. An area that is off the
/// map or over the limit of one edit gives an empty layout.
Layout copyLayout(const Scene& scene, TileRect area);

/// Flipped, then turned clockwise.
Layout transformed(const Layout& layout, int quarterTurns, bool flipX, bool flipY);

/// Lays a layout with its north corner `at`. Roads merge with roads; any other clash is refused.
/// With an empty layout and `movedFrom`, it is a cut.
struct PasteLayout {
    static constexpr std::string_view name = "paste_layout";

    Tile at;
    Layout layout;
    /// All that copyLayout() takes from this area is cleared first.
    std::optional<TileRect> movedFrom;

    Message label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    /// The buildings with the places and the type names that pasting into `scene` gives them.
    std::vector<Building> buildingsOn(const Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"layout"}, self.layout);
        visit({"moved_from"}, self.movedFrom);
    }
};

struct Stamp {
    std::string name; ///< "small_block"
    std::string tip;
    Layout layout;
};

/// An asset: the layout text files of a folder.
struct StampLibrary {
    static constexpr std::string_view builtIn = ":/stamps";

    std::vector<Stamp> stamps;
};

} // namespace roam::city
