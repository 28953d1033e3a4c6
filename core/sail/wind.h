#pragma once

/// \file
/// Wind, from a forecast's grids or from the built-in weather.

#include "core/base/fields.h"
#include "core/base/geo.h"
#include "core/base/time.h"

#include <memory>

namespace roam::sail {

/// Whether the forecast really says what a look-up gives.
enum class Cover {
    Covered,
    TooEarly, ///< The first forecast stands in.
    TooLate,  ///< The last forecast stands in.
    OffGrid,  ///< Calm.
    Masked,   ///< Calm.
};

/// A sentence without its full stop; empty for Cover::Covered.
std::string_view coverText(Cover cover);

struct Wind {
    double speedKn = 0;
    double fromDeg = 0;
    Cover cover = Cover::Covered;

    /// The true wind angle of a heading: positive with the wind on the port side.
    double angleOf(double headingDeg) const { return wrap180(headingDeg - fromDeg); }
};

enum class Interpolation { Hybrid, Uv };

constexpr std::array<std::string_view, 2> namesOf(Interpolation /*interpolation*/)
{
    return {"hybrid", "uv"};
}

/// The 10 m wind at one time, on a regular grid of at least 2 x 2 nodes.
struct WindGrid {
    struct Node {
        float eastMs = 0; ///< Not a number where the forecast has no value.
        float northMs = 0;
    };

    UtcSeconds time = 0;
    LatLon southWest;
    double latStepDeg = 1;
    double lonStepDeg = 1;
    int rows = 0;
    int columns = 0;
    std::vector<Node> nodes; ///< Row by row from the south, each from the west.

    /// Whether the last column is followed by the first.
    bool circlesEarth() const { return (columns + 0.01) * lonStepDeg >= 360; }
    /// In plain longitude and latitude.
    Box area() const;
};

struct Forecast {
    std::vector<WindGrid> grids; ///< At least one, in order of time.

    UtcSeconds firstTime() const { return grids.front().time; }
    UtcSeconds lastTime() const { return grids.back().time; }
    Wind at(LatLon place, UtcSeconds time, Interpolation interpolation) const;
};

/// The weather as a document gives it.
struct Weather {
    enum class Kind { Steady, Shifting, Lows, Forecast };

    Kind kind = Kind::Steady;
    double speedKn = 14;
    double fromDeg = 270;
    double shiftDeg = 15; ///< Shifting: the most that it swings either way...
    int periodS = 1800;   ///< ...and about how long a swing there and back takes.
    std::optional<std::string> file;
    Interpolation interpolation = Interpolation::Hybrid;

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
    }
};

constexpr std::array<std::string_view, 4> namesOf(Weather::Kind /*kind*/)
{
    return {"steady", "shifting", "lows", "forecast"};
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
