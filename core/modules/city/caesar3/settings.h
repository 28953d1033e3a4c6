#pragma once

#include "core/modules/city/caesar3/catalogue.h"

namespace roam::caesar3 {

enum class Climate : std::uint8_t { Central, Northern, Desert };

constexpr std::array<std::string_view, 3> namesOf(Climate /*climate*/)
{
    return {translatable("central"), translatable("northern"), translatable("desert")};
}

struct CityChoices {
    static constexpr int maxEntertainment = 20;

    Climate climate = Climate::Central;
    /// The points that every house gets from the city's venues as a whole.
    int entertainment = 0;
    bool hasSecondWine = false;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("climate"), self.climate);
        visit(defaulted("city_entertainment"), self.entertainment);
        visit(defaulted("second_wine"), self.hasSecondWine);
    }
};

Result<std::shared_ptr<const GameSettings>> readCitySettings(const Value& saved);
const CityChoices& choicesOf(const Design& design);

void addCityChoices(const Design& design, Form& form);

} // namespace roam::caesar3
