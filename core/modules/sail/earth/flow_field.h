#pragma once

/// \file
/// Moving air or water on grids, which may come from several models, areas and runs.

#include "core/base/time.h"
#include "core/modules/sail/earth/grid_geometry.h"

#include <memory>

namespace roam::sail {

/// Whether the forecast has a value for a place and time and, if not, why.
enum class Cover {
    Covered,
    Held, ///< The race holds the last wind that the forecast gave there.
    TooEarly,
    TooLate,
    InGap,
    OffGrid,
    Masked,
};

/// The longest time between two grids that is interpolated.
inline constexpr UtcSeconds longestForecastStepS = 86'400;

/// The wind or the current at one time.
struct FlowGrid {
    struct Node {
        float eastMs = 0; ///< Not a number where the forecast has no value.
        float northMs = 0;
    };

    GridGeometry geometry;
    UtcSeconds run = 0; ///< When the model's run began.
    UtcSeconds time = 0;
    /// 0 for a single model or an ensemble's control, `meanRank` for its mean, and then its
    /// members.
    long memberRank = 0;
    std::vector<Node> nodes;

    static constexpr long meanRank = 1;
};

/// Grids are shared by the forecasts that are joined from the same files.
using FlowGrids = std::vector<std::shared_ptr<const FlowGrid>>;

/// Weighted sums over the nodes around a place and time that have a value.
struct FlowSample {
    Point flowMs;
    double speedMs = 0;
    double weight = 0;
    Cover cover = Cover::Covered;
};

class FlowField {
public:
    FlowField() = default;
    /// No two grids share their geometry, run and time.
    explicit FlowField(FlowGrids grids);

    bool isEmpty() const { return m_grids.empty(); }
    /// In order of time.
    const FlowGrids& grids() const { return m_grids; }
    /// These three need at least one grid. The area is that of the largest.
    UtcSeconds firstTime() const { return m_grids.front()->time; }
    UtcSeconds lastTime() const { return m_grids.back()->time; }
    Box area() const;

    /// The first and last times of each stretch that some grid covers without a gap, in order.
    std::vector<std::pair<UtcSeconds, UtcSeconds>> stretches() const;

    /// From the finest grid that has a value for that place and time. Among equally fine grids, the
    /// newest run is used.
    FlowSample at(LatLon place, UtcSeconds time) const;
    /// The latest time, up to `time`, of a grid that holds the place.
    std::optional<UtcSeconds> latestTime(LatLon place, UtcSeconds time) const;

private:
    /// The two grids to interpolate between, which may be one and the same.
    struct Bracket {
        const FlowGrid* earlier = nullptr;
        const FlowGrid* later = nullptr;
    };

    /// All the runs on one geometry.
    struct Series {
        GridGeometry geometry;
        long coarseness = 0;
        std::vector<UtcSeconds> times;
        std::vector<Bracket> atTime;
        std::vector<Bracket> afterTime; ///< Up to the next time. Empty in a gap.

        explicit Series(const std::vector<const FlowGrid*>& grids);
        tl::expected<Bracket, Cover> bracketOf(UtcSeconds time) const;
    };

    FlowGrids m_grids;
    std::vector<Series> m_series; ///< The finest first.
};

} // namespace roam::sail
