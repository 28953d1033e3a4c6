#pragma once

/// \file
/// What a house has, and whether that makes it rise or fall.

#include "core/modules/city/caesar3/town.h"

namespace roam::caesar3 {

/// The services that a house has on one day, with a bit for each service::Index.
using ServiceMask = std::uint32_t;

constexpr ServiceMask maskOf(std::same_as<service::Index> auto... services)
{
    return ((ServiceMask{1} << services) | ...);
}

/// The services that count towards a need.
ServiceMask servicesFor(Need need);

enum class Trend : std::uint8_t { Falling, Held, Rising, Top };

constexpr std::array<std::string_view, 4> namesOf(Trend /*trend*/)
{
    return {translatable("falling"), translatable("held"), translatable("rising"),
            translatable("top")};
}

struct Verdict {
    Trend trend = Trend::Rising;
    std::optional<Need> reason; ///< Given for Falling and Held.

    auto operator<=>(const Verdict&) const = default;
};

/// The game's house panel overlooks one need that the houses themselves have, and adds another.
enum class Judge : std::uint8_t { Panel, Houses };

/// Judges one house that has a level.
class HouseJudge {
public:
    HouseJudge(const Town& town, const Site& house);

    int level() const { return m_level; }
    int desirability() const { return m_desirability; }
    /// What it has of each need. A saved house has its saved stock, and a new one has all goods
    /// for as long as a trader comes.
    NeedAmounts amountsWith(ServiceMask services) const;
    Verdict verdictWith(ServiceMask services, Judge judge) const;
    /// The highest level that it could climb to from a tent, given room and no change round it.
    int levelSupportedBy(ServiceMask services) const;

private:
    std::optional<Need> firstUnmet(int level, const NeedAmounts& has, Judge judge) const;
    bool hasRoomFor(int size) const;

    const Town& m_town;
    const Site& m_house;
    int m_level;
    int m_desirability;
    int m_water;
};

constexpr int amountOf(const NeedAmounts& amounts, Need need)
{
    return amounts[static_cast<std::size_t>(need)];
}

} // namespace roam::caesar3
