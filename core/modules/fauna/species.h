#pragma once

#include "core/base/fields.h"
#include "core/sim/drawing/colours.h"
#include "core/world/world.h"

namespace roam::fauna {

/// What an animal can move in.
enum class Medium : std::uint8_t { Land, Water, Both };

constexpr std::array<std::string_view, 3> namesOf(Medium /*medium*/)
{
    return {translatable("land"), translatable("water"), translatable("both")};
}

/// Whether an animal of this medium can be on a tile.
inline bool canLiveOn(const World& world, Tile tile, Medium medium)
{
    return (medium != Medium::Water && world.isWalkable(tile)) ||
           (medium != Medium::Land && world.isOnMap(tile) && isWater(world.land.at(tile)));
}

struct Species {
    std::string name;
    std::string coat = "#a08060";
    int herd = 4; ///< How many the brush places together.
    double walkTilesS = 0.6;
    double runTilesS = 3.5;
    double sightTiles = 7;  ///< How far it sees a charging hunter, or its own prey.
    double shyTiles = 3;    ///< How near it lets the player come.
    double rangeTiles = 10; ///< How far from home it strays before turning back.
    std::vector<std::string> prey;
    std::vector<std::string> habitat; ///< The lands on which it lives wild in a generated map.
    std::optional<Medium> livesIn;    ///< See medium().
    std::optional<std::string> tile;  ///< Its picture, as for Figure::Tile, in place of ours.

    Medium medium() const { return livesIn.value_or(Medium::Land); }
    bool isHunter() const { return !prey.empty(); }
    bool hunts(const Species& other) const;
    Colour coatColour() const;
    bool operator==(const Species&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit(defaulted("coat"), self.coat);
        visit(defaulted("herd"), self.herd);
        visit(defaulted("walk_tiles_s", "tiles/s"), self.walkTilesS);
        visit(defaulted("run_tiles_s", "tiles/s"), self.runTilesS);
        visit(defaulted("sight_tiles", "tiles"), self.sightTiles);
        visit(defaulted("shy_tiles", "tiles"), self.shyTiles);
        visit(defaulted("range_tiles", "tiles"), self.rangeTiles);
        visit(defaulted("prey"), self.prey);
        visit(defaulted("habitat"), self.habitat);
        visit({"lives_in"}, self.livesIn);
        visit({"tile"}, self.tile);
    }
};

/// Normalises a species' name: "Red deer " gives "red_deer".
std::string speciesName(std::string_view typed);

/// A species with default habits, and a coat that depends on its name.
Species newSpecies(std::string_view name);

/// The built-in species, then a map's own. A species keeps its index when it is defined again.
class Catalogue {
public:
    const std::vector<Species>& all() const { return m_species; }
    const Species& operator[](int index) const { return m_species[index]; }
    Result<int> indexOf(std::string_view name) const;
    /// `name` must be normalised already.
    bool contains(std::string_view name) const;

    /// A copy with the species in `more` added, each replacing any of the same name. An error's
    /// place is a path within `more`.
    Result<Catalogue> with(const std::vector<Species>& more) const;

private:
    void define(Species species);
    Status check(const Species& species) const;

    std::vector<Species> m_species;
};

} // namespace roam::fauna
