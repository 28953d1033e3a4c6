#pragma once

#include "core/base/fields.h"

namespace roam::city {

enum class PatrolClass : std::uint8_t { Short, Medium, Long };

constexpr std::array<std::string_view, 3> namesOf(PatrolClass /*patrol*/)
{
    return {translatable("short"), translatable("medium"), translatable("long")};
}

/// The settings that a document can give to one building or to one type of walker. The rule set
/// decides which of them are allowed, in what range, and what they do.
struct Tuning {
    std::optional<int> speedValue;
    std::optional<PatrolClass> patrol;
    std::optional<int> staffingPercent;

    /// These settings, with those of `others` filling the gaps.
    constexpr Tuning over(const Tuning& others) const
    {
        return {speedValue ? speedValue : others.speedValue, patrol ? patrol : others.patrol,
                staffingPercent ? staffingPercent : others.staffingPercent};
    }

    bool operator==(const Tuning&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"speed"}, self.speedValue);
        visit({"patrol"}, self.patrol);
        visit({"staffing", "%"}, self.staffingPercent);
    }
};

} // namespace roam::city
