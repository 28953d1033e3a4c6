#pragma once

/// \file
/// The game's figures, which are data in resources/catalogues/caesar3.

#include "core/modules/city/model/rule_set.h"

namespace roam::caesar3 {

// Caesar's rules are written in terms of the shared city classes, so they name those unqualified.
using namespace city;

/// The game's own numbers for the types of building that have rules of their own.
namespace number {
inline constexpr int rubble = 1; ///< The game has no number for it.
inline constexpr int wall = 6;
inline constexpr int aqueduct = 8;
inline constexpr int firstHouse = 10;
inline constexpr int amphitheatre = 30;
inline constexpr int theatre = 31;
inline constexpr int hippodrome = 32;
inline constexpr int colosseum = 33;
inline constexpr int garden = 39;
inline constexpr int baths = 48;
inline constexpr int paradeGround = 54;
inline constexpr int arch = 56;
inline constexpr int gatehouse = 58;
inline constexpr int tower = 59;
inline constexpr int market = 70;
inline constexpr int granary = 71;
inline constexpr int warehouse = 72;
inline constexpr int warehouseBay = 73;
inline constexpr int missionPost = 80;
inline constexpr int reservoir = 90;
inline constexpr int fountain = 91;
inline constexpr int well = 92;
} // namespace number

/// The indices of the catalogue's services. Those before Tax are the game's 18 counters of a house.
/// The game keeps no days for the last four, so ours say only that the walker has passed of late.
namespace service {
enum Index : std::uint8_t {
    Theatre,
    Amphitheatre,
    AmphitheatreSecondShow,
    Colosseum,
    ColosseumSecondShow,
    Hippodrome,
    School,
    Library,
    Academy,
    Barber,
    Clinic,
    Baths,
    Hospital,
    Ceres,
    Neptune,
    Mercury,
    Mars,
    Venus,
    Tax,
    Market,
    Prefect,
    Engineer,
    Labour, ///< It only gives a colour to the walkers that serve nobody.
    Count
};
} // namespace service

inline constexpr int ticksPerDay = 50;
inline constexpr int daysPerMonth = 16;
inline constexpr int monthsPerYear = 12;
inline constexpr int daysPerYear = daysPerMonth * monthsPerYear;
inline constexpr int serviceRange = 2;
inline constexpr int fullStaffing = 100;
/// The game's own limit.
inline constexpr int maxMapTiles = 160;

enum class Family : std::uint8_t { Plain, Glider, Performer, Child };

constexpr std::array<std::string_view, 4> namesOf(Family /*family*/)
{
    return {"plain", "glider", "performer", "child"};
}

/// A building has a link to its own walker, and one to its labour seeker.
enum class Link : std::uint8_t { First, Second };

constexpr std::array<std::string_view, 2> namesOf(Link /*link*/)
{
    return {"first", "second"};
}

enum class Phase : std::uint8_t { New, Gliding, Roaming, Returning, Travelling };

constexpr std::array<std::string_view, 5> namesOf(Phase /*phase*/)
{
    return {translatable("new"), translatable("gliding"), translatable("roaming"),
            translatable("returning"), translatable("travelling")};
}

struct WalkerTraits {
    /// The game's numbers for the walkers that have rules of their own.
    enum Number : std::uint8_t {
        LabourSeeker = 5,
        Actor = 15,
        Gladiator = 16,
        LionTamer = 17,
        Charioteer = 18,
        Trader = 26,
        Patrician = 40,
        Missionary = 64
    };

    int index = 0; ///< Among the catalogue's walkers.
    int service = 0;
    int number = 0;
    Family family = Family::Plain;
    int speed = 1;    ///< In beats a tick.
    int ageLimit = 0; ///< The ticks for which it roams.
    bool dropsRoute = false;
    std::optional<Link> link;    ///< It vanishes unless this link of its building names it.
    std::array<int, 5> phases{}; ///< The game's number for each Phase, or 0.
};

/// What a source adds to each ring of tiles round it.
struct DesirabilityFigures {
    int value = 0;
    int step = 1;
    int change = 0;
    int range = 0;

    static constexpr int maxRange = 6;

    int rings() const { return std::min(range, maxRange); }
    int atRing(int ring) const { return value + change * ((ring - 1) / step); }

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"value"}, self.value);
        visit({"step"}, self.step);
        visit({"change"}, self.change);
        visit({"range"}, self.range);
    }
};

/// The defaults are those of a map's own types.
struct BuildingTraits {
    int number = 0;
    /// What it sends, if that is no service walker and so is not in BuildingType::sends.
    std::optional<std::string> walker;
    /// The days between walkers at 100, 75, 50, 25 and 1 % of its staff or more.
    std::array<int, 5> delays{3, 7, 15, 29, 44};
    bool oneAtATime = true;
    std::optional<int> seekerAt; ///< It sends a labour seeker at this many contacts or fewer.
    DesirabilityFigures desirability;
    int cost = 0;
    int labourers = 0;
    bool isOffered = true; ///< In the palette.
    std::optional<int> limit;
    std::optional<Land> on;     ///< One of its tiles must have this land.
    std::optional<Land> beside; ///< A tile that touches it must have this land.
};

/// In the order in which the game checks them. The last three are never among a level's figures.
enum class Need : std::uint8_t {
    Water,
    Entertainment,
    Food,
    Education,
    Baths,
    Pottery,
    Gods,
    Barber,
    Health,
    Oil,
    Furniture,
    Wine,
    SecondWine,
    Desirability,
    Room
};

constexpr std::array<std::string_view, 15> namesOf(Need /*need*/)
{
    return {translatable("water"),       translatable("entertainment"), translatable("food"),
            translatable("education"),   translatable("baths"),         translatable("pottery"),
            translatable("gods"),        translatable("barber"),        translatable("health"),
            translatable("oil"),         translatable("furniture"),     translatable("wine"),
            translatable("second_wine"), translatable("desirability"),  translatable("room")};
}

/// An amount for each Need up to Wine.
using NeedAmounts = std::array<int, static_cast<std::size_t>(Need::SecondWine)>;

inline constexpr int levelCount = 20;

struct LevelFigures {
    std::string name;
    int size = 1;
    int devolveAt = 0;
    std::optional<int> evolveAt;
    int residents = 0; ///< Four times as many live in a merged house.
    NeedAmounts needs{};

    Message noun() const { return nounOfType(name); }

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit({"size"}, self.size);
        visit({"devolve_at"}, self.devolveAt);
        visit({"evolve_at"}, self.evolveAt);
        visit({"residents"}, self.residents);
        visit({"needs"}, self.needs);
    }
};

struct GameData {
    std::vector<WalkerTraits> walkers; ///< In the catalogue's order.
    std::array<LevelFigures, levelCount> levels;

    /// The first walker that has this number, or null.
    const WalkerTraits* walkerNumbered(int number) const;
};

/// The level of a house of the game's type `number`; nothing for any other type.
constexpr std::optional<int> levelOfNumber(int number)
{
    const int level = number - number::firstHouse;
    return level >= 0 && level < levelCount ? std::optional(level) : std::nullopt;
}

const GameData& gameDataOf(const Catalogue& catalogue);
const BuildingTraits& traitsOf(const BuildingType& type);
/// The first built-in type that has the game's number, and this width if one is given; or null.
const BuildingType* typeNumbered(const Catalogue& catalogue, int number,
                                 std::optional<int> width = {});

Result<Catalogue> readCaesarCatalogue(const RuleSet& rules, const Assets& assets);

} // namespace roam::caesar3
