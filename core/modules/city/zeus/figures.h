#pragma once

/// \file
/// The figures of the game that differ by difficulty, and that a Zeus_Model file can replace.

#include "core/base/fields.h"

#include <tuple>

namespace roam::zeus {

enum class Difficulty { Beginner, Mortal, Hero, Titan, Olympian };
inline constexpr std::size_t difficultyCount = 5;

constexpr std::array<std::string_view, difficultyCount> namesOf(Difficulty /*difficulty*/)
{
    return {translatable("beginner"), translatable("mortal"), translatable("hero"),
            translatable("titan"), translatable("olympian")};
}

/// The levels of common houses and then of elite ones, each from the lowest.
enum class Level {
    Hut,
    Shack,
    Hovel,
    Homestead,
    Tenement,
    Apartment,
    Townhouse,
    ElitePlot,
    Abandoned,
    Residence,
    Mansion,
    Manor,
    Estate
};
inline constexpr std::size_t levelCount = 13;

constexpr std::array<std::string_view, levelCount> namesOf(Level /*level*/)
{
    return {translatable("hut"),       translatable("shack"),      translatable("hovel"),
            translatable("homestead"), translatable("tenement"),   translatable("apartment"),
            translatable("townhouse"), translatable("elite_plot"), translatable("abandoned"),
            translatable("residence"), translatable("mansion"),    translatable("manor"),
            translatable("estate")};
}

constexpr std::size_t indexOf(Level level)
{
    return static_cast<std::size_t>(level);
}

constexpr bool isElite(Level level)
{
    return level >= Level::ElitePlot;
}

inline constexpr auto allLevels =
    std::views::iota(std::size_t{0}, levelCount) |
    std::views::transform([](std::size_t index) { return static_cast<Level>(index); });

/// What can keep a house from a level. The first three are not in a level's list of amounts.
enum class Need {
    Road,
    Appeal,
    Culture,
    Food,
    Water,
    Fleece,
    Oil,
    Wine,
    Armour,
    Horses,
    StadiumOrMuseum
};
inline constexpr std::size_t needCount = 11;

constexpr std::array<std::string_view, needCount> namesOf(Need /*need*/)
{
    return {translatable("road"),   translatable("appeal"), translatable("culture"),
            translatable("food"),   translatable("water"),  translatable("fleece"),
            translatable("oil"),    translatable("wine"),   translatable("armour"),
            translatable("horses"), "stadium_or_museum"};
}

/// A source of appeal gives `first` to the tiles that touch it, and `change` more after each `step`
/// rings, as far as `range`.
struct AppealFigures {
    int first = 0;
    int step = 0;
    int change = 0;
    int range = 0;

    bool givesAny() const { return range > 0 && (first != 0 || change != 0); }
    bool operator==(const AppealFigures& other) const
    {
        return (!givesAny() && !other.givesAny()) ||
               std::tie(first, step, change, range) ==
                   std::tie(other.first, other.step, other.change, other.range);
    }

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"first"}, self.first);
        visit({"step"}, self.step);
        visit({"change"}, self.change);
        visit({"range"}, self.range);
    }
};

struct BuildingFigures {
    int cost = 0;
    AppealFigures appeal;
    int employees = 0;
    int fire = 0;   ///< How fast its risk of fire grows.
    int damage = 0; ///< How fast its risk of collapse grows.
    int mends = 0;  ///< What its walker takes off both risks.

    bool operator==(const BuildingFigures&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"cost"}, self.cost);
        visit({"appeal"}, self.appeal);
        visit({"employees"}, self.employees);
        visit({"fire"}, self.fire);
        visit({"damage"}, self.damage);
        visit({"mends"}, self.mends);
    }
};

struct LevelFigures {
    int fallsAtOrBelow = 0; ///< Of appeal.
    int risesAtOrAbove = 0;
    int culture = 0;
    int capacity = 0;
    int taxMultiplier = 0;
    /// By need: how much of it the level asks for. For food this is a number of kinds.
    std::array<int, needCount> amounts{};

    int amountOf(Need need) const { return amounts[static_cast<std::size_t>(need)]; }
    int& amountOf(Need need) { return amounts[static_cast<std::size_t>(need)]; }
    bool operator==(const LevelFigures&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"falls_at_or_below"}, self.fallsAtOrBelow);
        visit({"rises_at_or_above"}, self.risesAtOrAbove);
        visit({"culture"}, self.culture);
        visit({"capacity"}, self.capacity);
        visit({"tax_multiplier"}, self.taxMultiplier);
        for (auto need = static_cast<std::size_t>(Need::Food); need < needCount; ++need) {
            visit({namesOf(Need())[need]}, self.amounts[need]);
        }
    }
};

/// All the figures of one difficulty, laid out as in a Zeus_Model file.
struct Model {
    static constexpr std::size_t rowCount = 221;
    /// No figure is further from 0, which keeps every sum within range.
    static constexpr int largestFigure = 100'000;
    static constexpr int bridgeRow = 120;

    std::array<BuildingFigures, rowCount> buildings; ///< By the type's id.
    std::array<LevelFigures, levelCount> levels;

    static constexpr std::size_t rowOf(Level level) { return indexOf(level) + 2; }
    const LevelFigures& of(Level level) const { return levels[indexOf(level)]; }
    /// The appeal that a house of this level gives, and its risks.
    const BuildingFigures& houseAt(Level level) const { return buildings[rowOf(level)]; }
};

} // namespace roam::zeus
