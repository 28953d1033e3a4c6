#pragma once

/// \file
/// The level that a house reaches and the level that it can hold.

#include "core/modules/city/analysis/coverage.h"
#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/catalogue.h"

namespace roam::zeus {

/// The needs that peddlers meet.
inline constexpr std::array soldNeeds{Need::Food, Need::Fleece, Need::Oil,
                                      Need::Wine, Need::Armour, Need::Horses};

/// The bits of Goods that stand for having a sold need. Food has a bit for each number of kinds.
constexpr Goods goodsFor(Need need, int kinds = 1)
{
    return need == Need::Food ? (Goods{1} << std::clamp(kinds, 0, foodKinds + 1)) - 1
                              : Goods{1} << (foodKinds + static_cast<int>(need));
}

/// All that a house has, on which its level depends.
struct HouseState {
    bool isElite = false;
    bool hasRoad = true;
    int appeal = 0;
    int culture = 0;
    bool hasWater = false;
    bool hasStadiumOrMuseum = false; ///< A competitor's or a curator's visit.
    Goods goods = 0;
};

/// Something that a house lacks, and for appeal and culture, by how much.
struct Lack {
    Need need = Need::Road;
    int amount = 0;

    bool operator==(const Lack&) const = default;
};

/// The rules by which houses change level, at one difficulty.
class LevelRules {
public:
    /// `appealBonus` lowers every threshold, as Aphrodite's sanctuary does.
    explicit LevelRules(const Model& model, int appealBonus = 0)
        : m_model(model), m_appealBonus(appealBonus)
    {
    }

    /// Those of a city, which they must not outlive.
    static LevelRules of(const Design& design);

    /// Climbs from a hut or a residence for as long as the rules allow.
    Level reached(const HouseState& house) const;
    /// Comes down from the top until the house no longer fails.
    Level held(const HouseState& house) const;
    /// What keeps a house from rising into `level`.
    std::vector<Lack> lacksFor(Level level, const HouseState& house) const;
    /// The appeal with which a house climbs all the way to `level`.
    int appealToGrowInto(Level level) const;
    /// The people of a full house.
    int peopleAt(Level level) const;

    static constexpr Level topOf(bool isElite)
    {
        return isElite ? Level::Estate : Level::Townhouse;
    }
    /// Nothing above the top.
    static std::optional<Level> nextAfter(Level level);

private:
    int appealToKeep(Level level) const;
    int appealToReach(Level level) const;
    bool isMet(Need need, Level level, const HouseState& house) const;
    bool areNeedsMet(Level level, const HouseState& house) const;

    const Model& m_model;
    int m_appealBonus;
};

} // namespace roam::zeus
