#pragma once

/// \file
/// What a cell of layout text can stand for, and the signs for land and roads.

#include "core/modules/city/model/layout.h"

#include <algorithm>

namespace roam {

struct GroundSign {
    char sign; ///< 0 for an avenue or a boulevard as a whole, which only a word can name.
    std::string_view name;
    Land land = Land::Grass;
    std::optional<city::Paving> paving;

    /// Whether the cell may be the road of an avenue or a boulevard as well as its side strip.
    bool isWholeAvenue() const { return sign == 0; }
};

inline constexpr std::array<GroundSign, 14> groundSigns{
    {{'.', translatable("empty")},
     {'`', "meadow", Land::Meadow},
     {':', "sand", Land::Sand},
     {'&', "forest", Land::Forest},
     {'^', "rock", Land::Rock},
     {'~', "water", Land::Water},
     {'%', "deep_water", Land::DeepWater},
     {'=', "road", Land::Grass, city::Paving::Road},
     {'X', translatable("roadblock"), Land::Grass, city::Paving::Roadblock},
     {'-', translatable("avenue_strip"), Land::Grass, city::Paving::AvenueStrip},
     {'+', translatable("boulevard_strip"), Land::Grass, city::Paving::BoulevardStrip},
     {'/', translatable("bridge"), Land::Water, city::Paving::Road},
     {0, "avenue", Land::Grass, city::Paving::AvenueStrip},
     {0, "boulevard", Land::Grass, city::Paving::BoulevardStrip}}};

/// Null for a cell that holds anything else.
inline const GroundSign* groundFor(std::string_view cell)
{
    const char sign = cell.empty() ? '.' : cell.front();
    const auto* found = std::ranges::find(groundSigns, sign == 'x' ? 'X' : sign, &GroundSign::sign);
    return cell.size() <= 1 && sign != 0 && found != groundSigns.end() ? found : nullptr;
}

/// Ground or a building. It is neither for a sign that is unknown.
struct SignMeaning {
    const GroundSign* ground = nullptr;
    const city::BuildingType* type = nullptr;

    bool isKnown() const { return ground != nullptr || type != nullptr; }
    bool isBlank() const { return ground == groundSigns.data(); }
    bool operator==(const SignMeaning&) const = default;
};

/// The part of a building that text shows as road. One that is all road shows its letter instead.
inline TileRect shownRoadOf(const city::Footprint& footprint)
{
    return footprint.road != footprint.tiles ? footprint.road : TileRect();
}

/// In a grid with separators, these continue the cell to the left and the cell above.
inline constexpr std::string_view mergedLeft = "←";
inline constexpr std::string_view mergedUp = "↑";

} // namespace roam
