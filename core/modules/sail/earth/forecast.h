#pragma once

/// \file
/// Wind on the grids of a forecast file, which may join several models, areas and runs.

#include "core/base/fields.h"
#include "core/base/geo.h"
#include "core/base/time.h"

#include <memory>

namespace roam::sail {

/// Whether the forecast has a wind for a place and time and, if not, why.
enum class Cover {
    Covered,
    Held, ///< The race holds the last wind that the forecast gave there.
    TooEarly,
    TooLate,
    InGap,
    OffGrid,
    Masked,
};

/// A sentence without its full stop; empty for Cover::Covered.
Message coverText(Cover cover);

struct Wind {
    double speedKn = 0;
    double fromDeg = 0;
    Cover cover = Cover::Covered;

    /// If this is false, the speed and direction mean nothing.
    bool isKnown() const { return cover <= Cover::Held; }
    /// The true wind angle of a heading: positive with the wind on the port side.
    double angleOf(double headingDeg) const { return wrap180(headingDeg - fromDeg); }
};

/// The direction that the wind comes from, given its velocity as (east, north).
double sourceDeg(Point flow);

enum class Interpolation { Hybrid, Uv };

constexpr std::array<std::string_view, 2> namesOf(Interpolation /*interpolation*/)
{
    return {translatable("hybrid"), translatable("uv")};
}

/// A regular grid of at least 2 x 2 nodes.
struct GridGeometry {
    double southLat = 0;
    double westLon = 0;
    double latStepDeg = 1;
    double lonStepDeg = 1;
    int rows = 0;
    int columns = 0;

    std::size_t nodeCount() const { return static_cast<std::size_t>(rows) * columns; }
    /// Whether the last column is followed by the first.
    bool circlesEarth() const { return (columns + 0.01) * lonStepDeg >= 360; }
    /// In unprojected longitude and latitude.
    Box area() const;

    auto operator<=>(const GridGeometry&) const = default;
};

/// The 10 m wind at one time.
struct WindGrid {
    struct Node {
        float eastMs = 0; ///< Not a number where the forecast has no value.
        float northMs = 0;
    };

    GridGeometry geometry;
    UtcSeconds run = 0; ///< When the model's run began.
    UtcSeconds time = 0;
    std::vector<Node> nodes; ///< Row by row from the south, each from the west.
};

class Forecast {
public:
    /// There is at least one grid, and no two share their geometry, run and time.
    explicit Forecast(std::vector<WindGrid> grids, bool hasCurrents = false);

    /// In order of time.
    const std::vector<WindGrid>& grids() const { return *m_grids; }
    UtcSeconds firstTime() const { return m_grids->front().time; }
    UtcSeconds lastTime() const { return m_grids->back().time; }
    /// The area of the largest grid.
    Box area() const;
    /// The file holds currents too, which are not sailed.
    bool hasCurrents() const { return m_hasCurrents; }
    /// A hash of every value.
    std::uint64_t digest() const { return m_digest; }

    /// The wind from the finest grid that has a value for that place and time. Among equally fine
    /// grids, the newest run is used.
    Wind at(LatLon place, UtcSeconds time, Interpolation interpolation) const;
    /// The latest wind at that place up to `time`, marked as held.
    Wind lastBefore(LatLon place, UtcSeconds time, Interpolation interpolation) const;

private:
    /// The two grids to interpolate between, which may be one and the same.
    struct Bracket {
        const WindGrid* earlier = nullptr;
        const WindGrid* later = nullptr;
    };

    /// All the runs on one geometry.
    struct Series {
        GridGeometry geometry;
        std::vector<UtcSeconds> times;
        std::vector<Bracket> atTime;
        std::vector<Bracket> afterTime; ///< Up to the next time. Empty in a gap.

        explicit Series(const std::vector<const WindGrid*>& grids);
        tl::expected<Bracket, Cover> bracketOf(UtcSeconds time) const;
    };

    /// The series point into the grids, so copies of a forecast share them.
    std::shared_ptr<const std::vector<WindGrid>> m_grids;
    std::vector<Series> m_series; ///< The finest first.
    bool m_hasCurrents = false;
    std::uint64_t m_digest = 0;
};

} // namespace roam::sail
