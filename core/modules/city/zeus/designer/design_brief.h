#pragma once

#include "core/modules/city/zeus/plan/city_settings.h"

namespace roam::zeus {

enum class Aim { MostPeople, FewestWorkers, LeastCost };

constexpr std::array<std::string_view, 3> namesOf(Aim /*aim*/)
{
    return {"people", "workers", "cost"};
}

/// The sorts of thing that may already stand in an area.
enum class Standing { Roads, Houses, Services, Gardens, Others };

constexpr std::array<std::string_view, 5> namesOf(Standing /*standing*/)
{
    return {translatable("roads"), translatable("houses"), translatable("services"),
            translatable("gardens"), translatable("others")};
}

Standing sortOf(const BuildingType& type);

/// What the user asks of the block designer.
struct DesignBrief {
    static constexpr int maxTilesAcross = 48;
    static constexpr int usualTrials = 320;
    static constexpr int maxTrials = 1'000'000;

    TileRect area;
    bool isElite = false;
    Aim aim = Aim::MostPeople;
    /// The service buildings that every house is to have, besides those that its level needs.
    std::vector<std::string> extras{"infirmary", "tax_office"};
    std::vector<std::string> allowed; ///< The gardens and venues to choose from.
    bool withAvenues = false;
    /// The block must also work by itself on bare land, however it is turned and flipped.
    bool worksInAnyTurn = false;
    std::vector<Standing> kept; ///< What is locked. All else in the area is cleared.
    int trials = usualTrials;
    std::int64_t seed = 1;

    bool keeps(Standing sort) const { return std::ranges::count(kept, sort) > 0; }
};

/// Whether a type can be among a brief's extras.
bool canBeExtra(const Design& design, const BuildingType& type);
/// Whether a type can be among those that a brief allows.
bool canBeAllowed(const Design& design, const BuildingType& type);
/// Those that every player of this city's people has.
std::vector<std::string> usualAllowedTypes(const Design& design);

} // namespace roam::zeus
