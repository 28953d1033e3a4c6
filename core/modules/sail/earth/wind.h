#pragma once

/// \file
/// The wind of a race, from a forecast or from the built-in weather.

#include "core/modules/sail/earth/forecast.h"

namespace roam::sail {

/// The weather as a document gives it.
struct Weather {
    enum class Kind { Steady, Shifting, Lows, Forecast };

    Kind kind = Kind::Steady;
    double speedKn = 14;
    double fromDeg = 270;
    double shiftDeg = 15; ///< The most that a shifting wind swings either way.
    int periodS = 1800;   ///< About how long a shifting wind takes to swing and return.
    std::optional<std::string> file;
    Interpolation interpolation = Interpolation::Hybrid;
    bool holdLastWind = false; ///< Keeps the last wind after the forecast and in its gaps.

    bool operator==(const Weather&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("kind"), self.kind);
        visit(defaulted("speed_kn", "kn"), self.speedKn);
        visit(defaulted("from_deg", "°"), self.fromDeg);
        visit(defaulted("shift_deg", "°"), self.shiftDeg);
        visit(defaulted("period_s", "s"), self.periodS);
        visit({"file"}, self.file);
        visit(defaulted("interpolation"), self.interpolation);
        visit(addedFlag("hold_last_wind"), self.holdLastWind);
    }
};

constexpr std::array<std::string_view, 4> namesOf(Weather::Kind /*kind*/)
{
    return {translatable("steady"), translatable("shifting"), translatable("lows"),
            translatable("forecast")};
}

/// The wind of one race, anywhere and at any second.
struct WindField {
    Weather weather;
    std::shared_ptr<const Forecast> forecast; ///< Set when the weather is a forecast.
    std::uint64_t seed = 0;
    UtcSeconds startUtc = 0;

    Wind at(LatLon place, Tick tick) const;
};

} // namespace roam::sail
