#pragma once

#include "core/modules/city/model/catalogue.h"
#include "core/modules/city/zeus/city_names.h"
#include "core/modules/city/zeus/figures.h"
#include "core/sim/assets.h"

#include <bitset>

namespace roam::zeus {

inline constexpr int memoryChannels = 16;
/// At each tile centre a walker serves the buildings that have a tile this near along both axes.
inline constexpr int serviceRange = 2;

enum class People { Greek, Atlantean };

constexpr std::array<std::string_view, 2> namesOf(People /*people*/)
{
    return {translatable("greek"), translatable("atlantean")};
}

/// What Zeus's rules know about a type of walker, beyond the shared WalkerType.
struct WalkerTraits {
    int figureId = 0;      ///< The number of its record in Figure_Model files.
    int memoryChannel = 0; ///< Walkers on the same channel avoid each other's marks.
    /// The cycles between walkers, at a staffing of at least 100, 75, 50, 25 and 1 %.
    std::array<int, 5> delays{};
    bool returnsEarly = false; ///< It turns home if it passes its start with half its budget spent.
    bool ownEntry = false;     ///< It goes home to the entry tile, not to the exit tile.
    /// Its building counts as half as well staffed if its north tile has less appeal than this.
    std::optional<int> slowBelowAppeal;
    std::optional<People> people; ///< Whose houses get culture from it.
    int culture = 0;
    int citywideCulture = 0; ///< What every house gets while its venue has shows.
};

/// The kinds of food come first.
enum class Good {
    Wheat,
    Onions,
    Carrots,
    Cheese,
    Meat,
    Fish,
    Urchins,
    Oranges,
    Fleece,
    Oil,
    Wine,
    Armour,
    Horses,
    Olives,
    Grapes,
    Wood,
    Marble,
    BlackMarble,
    Bronze,
    Orichalc,
    Drachmas,
    Sculpture,
    Chariots
};
inline constexpr std::size_t goodCount = 23;
inline constexpr int foodKinds = 8;

constexpr std::array<std::string_view, goodCount> namesOf(Good /*good*/)
{
    return {translatable("wheat"),     translatable("onions"),   translatable("carrots"),
            translatable("cheese"),    translatable("meat"),     translatable("fish"),
            translatable("urchins"),   translatable("oranges"),  translatable("fleece"),
            translatable("oil"),       translatable("wine"),     translatable("armour"),
            translatable("horses"),    translatable("olives"),   translatable("grapes"),
            translatable("wood"),      translatable("marble"),   translatable("black_marble"),
            translatable("bronze"),    translatable("orichalc"), translatable("drachmas"),
            translatable("sculpture"), translatable("chariots")};
}

constexpr bool isFood(Good good)
{
    return good < Good::Fleece;
}

/// What appeal spreads from: the footprint, its bounding box, or each of its tiles.
enum class AppealShape { Square, Box, Tile };

constexpr std::array<std::string_view, 3> namesOf(AppealShape /*shape*/)
{
    return {"square", "box", "tile"};
}

/// What a building's place must have, besides free land.
enum class Placement { Road, Appeal, SomeMeadow, Meadow, Sea, OnWall };

constexpr std::array<std::string_view, 6> namesOf(Placement /*placement*/)
{
    return {"road", "appeal", "some_meadow", "meadow", "sea", "on_wall"};
}

/// What vendors can buy from a building: any food, any goods, or only what it makes itself.
enum class Storage { Food, All, Own };

constexpr std::array<std::string_view, 3> namesOf(Storage /*storage*/)
{
    return {"food", "all", "own"};
}

/// What Zeus's rules know about a type of building at every difficulty.
struct BuildingTraits {
    std::optional<People> people; ///< Set if only one of them builds it.
    bool needsPoseidon = false;
    std::vector<Placement> placement;
    std::optional<int> limit; ///< In one city.
    int records = 1;          ///< How many of the game's building records it takes, at least.
    AppealShape shape = AppealShape::Square;
    std::optional<Good> makes;
    double loadsAYear = 0;
    std::vector<Good> uses;
    std::optional<std::string> keeper; ///< For a tree or an animal: the type that works it.
    std::optional<int> herd;           ///< For an animal: how many one keeper has.
    std::optional<Storage> stores;

    bool needs(Placement rule) const { return std::ranges::count(placement, rule) > 0; }
};

/// The words for a level, as text for lookUp().
struct LevelNouns {
    std::string one;  ///< "townhouse"
    std::string many; ///< "townhouses"
    std::string a;    ///< "a townhouse"

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"one"}, self.one);
        visit({"many"}, self.many);
        visit({"a"}, self.a);
    }
};

/// What Zeus's catalogue holds besides its services, walkers and types.
struct GameData {
    std::array<Model, difficultyCount> models;
    std::bitset<Model::rowCount> usedRows; ///< The rows of a model that something reads.
    std::array<LevelNouns, levelCount> nouns;
};

inline const GameData& gameDataOf(const Catalogue& catalogue)
{
    return *static_cast<const GameData*>(catalogue.traits());
}

/// A map's own types have the defaults.
const BuildingTraits& traitsOf(const BuildingType& type);

/// `walker` must be from a Zeus catalogue.
inline const WalkerTraits& traitsOf(const WalkerType& walker)
{
    return std::any_cast<const WalkerTraits&>(walker.traits);
}

/// Reads the files in resources/catalogues/zeus.
Result<Catalogue> readZeusCatalogue(const RuleSet& rules, const Assets& assets);

} // namespace roam::zeus
