#pragma once

/// \file
/// What a document says of its city, and the marks that this leaves on the map. Roads are not
/// here: they live in the building layer alone.

#include "core/modules/city/model/catalogue.h"
#include "core/sim/command.h"

namespace roam {
struct Calendar;
}

namespace roam::city {

struct WalkerTuning {
    std::string walker;
    Tuning tuning;

    static void fields(auto& self, auto& visit)
    {
        visit({"walker"}, self.walker);
        Tuning::fields(self.tuning, visit);
    }
};

struct Building {
    Tile at; ///< Its north corner.
    std::string type;
    std::optional<int> turn; ///< Quarter turns clockwise.
    Tuning tuning;
    /// A market's vendor on each plot, row by row, with "" for none. If not given, the usual ones.
    std::optional<std::vector<std::string>> vendors;

    /// Leaves out a turn that would change nothing, so that equal buildings are saved alike.
    static Building of(const BuildingType& type, Tile at, int quarterTurns = 0);

    /// The same building, with its settings, in another place.
    Building movedTo(const BuildingType& itsType, Tile corner, int quarterTurns) const;

    bool operator==(const Building&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"type"}, self.type);
        visit({"turn"}, self.turn);
        Tuning::fields(self.tuning, visit);
        visit({"vendors"}, self.vendors);
    }
};

/// The ground that a building takes.
struct Footprint {
    TileRect tiles;
    TileRect road;  ///< The part that is road; empty for most.
    TileRect water; ///< The part that stands in the water; empty for most.

    static Footprint of(const BuildingType& type, const Building& building);
    bool operator==(const Footprint&) const = default;
};

/// A document's choices under its rule set, such as the difficulty.
class GameSettings {
public:
    virtual ~GameSettings() = default;

    /// A record of those that are not at their defaults.
    virtual Value save() const = 0;
    /// Whether the map shows only part of a city, the rest of which keeps its venues in shows.
    virtual bool isSupplied() const = 0;
};

/// What a city keeps of the game's file that it was opened from, besides its land and buildings. No
/// edit changes it. Only the rule set reads the rest.
class SavedGame {
public:
    virtual ~SavedGame() = default;

    virtual Value save() const = 0;
    /// Adds all of it that a run depends on.
    virtual void hash(Hasher& /*hasher*/) const {}
    /// A calendar that starts on the game's date, and lasts as long as the process; or null.
    virtual const Calendar* calendar() const { return nullptr; }
};

struct Design {
    static constexpr std::string_view module = translatable("city");

    std::shared_ptr<const Catalogue> catalogue;
    std::shared_ptr<const GameSettings> settings; ///< Null if the rule set has none.
    std::vector<Tuning> walkerTunings;            ///< One for each walker of the catalogue.
    std::vector<Building> buildings;              ///< Sorted by position.
    /// Buildings of a merged or hand-written document whose place is taken by a road or another
    /// building. They are saved, and are built when the place is cleared.
    std::vector<Building> displaced;
    std::shared_ptr<const SavedGame> savedGame; ///< Null unless it came from a game's file.

    const RuleSet& rules() const { return catalogue->rules(); }
    bool isSupplied() const { return settings && settings->isSupplied(); }
    const BuildingType& typeOf(const Building& building) const
    {
        return *catalogue->find(building.type);
    }
    Footprint footprintOf(const Building& building) const
    {
        return Footprint::of(typeOf(building), building);
    }

    /// The building whose north corner this is, or null.
    const Building* at(Tile corner) const;
    /// The buildings that have a tile in `area`, in order.
    std::vector<const Building*> touching(const TileRect& area) const;
    const Building* covering(Tile tile) const;

    /// The settings in force for a type of walker, unless a building has its own.
    Tuning tuningOf(int walker) const;
};

/// `part` of a rectangle of this width and height, once that has had a quarter turn clockwise.
constexpr TileRect turnedOnce(const TileRect& part, int height)
{
    return {height - part.endY(), part.x, part.height, part.width};
}

/// Why a road cannot be on this tile; empty if it can. Over water it is a bridge.
/// This function and the next give text for lookUp(), since searches ask about many tiles.
std::string_view obstacleToRoad(const World& world, Tile tile);
/// Why a building or a strip cannot be on this tile; empty if it can.
std::string_view obstacleToBuilding(const World& world, Tile tile);

/// Whether `building` is sound in itself and fits on `world`, beside those of `design`.
CheckResult checkBuilding(const Design& design, const World& world, const Building& building);

/// Builds each in turn, leaving out any that is refused. The result has the reason for the first
/// refusal and the tiles of all of them.
CheckResult addBuildings(Scene& scene, std::span<const Building> buildings);

/// Builds the displaced buildings that have room now.
void buildDisplaced(Scene& scene);

/// Takes away buildings by their north corners, which are sorted. Their roads stay.
void removeBuildings(Scene& scene, std::span<const Tile> corners);

/// Builds those of a document, on any land. One whose place is taken becomes Design::displaced.
Status restoreBuildings(std::span<const Building> saved, Design& design, World& world);
/// Takes the marks of every building off the map, with their roads.
void liftBuildings(const Design& design, World& world);

/// Whether two scenes have the same seed, ground and design, which is quick to tell.
bool isSameCity(const Scene& one, const Scene& other);

} // namespace roam::city
