#pragma once

/// \file
/// The signs of layout text that stand for land and roads.

#include "core/modules/city/model/layout.h"

#include <algorithm>

namespace roam {

struct GroundSign {
    char sign;
    Land land = Land::Grass;
    std::optional<city::Paving> paving;
};

inline constexpr std::array<GroundSign, 12> groundSigns{
    {{'.'},
     {'`', Land::Meadow},
     {':', Land::Sand},
     {'&', Land::Forest},
     {'^', Land::Rock},
     {'~', Land::Water},
     {'%', Land::DeepWater},
     {'=', Land::Grass, city::Paving::Road},
     {'X', Land::Grass, city::Paving::Roadblock},
     {'-', Land::Grass, city::Paving::AvenueStrip},
     {'+', Land::Grass, city::Paving::BoulevardStrip},
     {'/', Land::Water, city::Paving::Road}}};

/// Null for a cell that holds anything else.
inline const GroundSign* groundFor(std::string_view cell)
{
    const char sign = cell.empty() ? '.' : cell.front();
    const auto* found = std::ranges::find(groundSigns, sign == 'x' ? 'X' : sign, &GroundSign::sign);
    return cell.size() <= 1 && found != groundSigns.end() ? found : nullptr;
}

} // namespace roam
