#pragma once

/// \file
/// A city's accounts: its workers, its money, and the goods that its houses use.

#include "core/modules/city/zeus/plan/city_settings.h"

namespace roam::zeus {

/// Who lives in a city, and how many jobs it has.
struct Census {
    std::array<std::int64_t, levelCount> houses{}; ///< By level: those that are lived in.
    std::array<std::int64_t, levelCount> taxed{};  ///< Those of them that pay tax.
    std::int64_t jobs = 0;
};

/// What a year brings, with every house full.
struct Balance {
    std::int64_t commoners = 0;
    std::int64_t nobles = 0;
    std::int64_t workers = 0;
    std::int64_t jobs = 0;
    std::int64_t tax = 0;
    std::int64_t wages = 0;
    /// By need: the units that houses use. Of armour and horses, which are kept, the houses that
    /// keep any.
    std::array<std::int64_t, needCount> used{};

    static Balance of(const Census& census, const CitySettings& settings);

    std::int64_t people() const { return commoners + nobles; }
    std::int64_t usedOf(Need need) const { return used[static_cast<std::size_t>(need)]; }
};

/// The percentage of common people who work.
int workingPercent(const CityChoices& choices);
int taxPercent(TaxRate rate);

/// How many of one kind of producer or store a city needs, and how many it has.
struct Requirement {
    std::string_view name; ///< For scripts and for labelFor(): "carding_sheds".
    Message label;         ///< A short one: "Sheds".
    std::int64_t needed = 0;
    std::int64_t built = 0;
    /// What would be needed if every house were served, and rose as far as its appeal allows.
    std::int64_t neededToGrow = 0;
};

/// The buildings that keep up `balance`, against those of `built`. The list always has the same
/// names. A source of food that is no farm counts as the farms that would grow as much.
std::vector<Requirement> requirementsOf(const Balance& balance, const Design& design,
                                        std::span<const Building* const> built);

} // namespace roam::zeus
