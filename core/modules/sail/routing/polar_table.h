#pragma once

#include "core/modules/sail/race/race.h"

namespace roam::sail {

/// A polar laid out for the router, which asks it about every heading at once. Its figures only
/// guide the search: the engine sails each leg that is kept.
class PolarTable {
public:
    /// Whole degrees off the wind from 0 to 180, padded to a multiple of any vector's length.
    static constexpr int angleCount = 184;
    using ByAngle = std::array<float, angleCount>;

    /// The figures for one wind speed.
    struct Column {
        ByAngle speedKn{};
        /// The share of its time that a boat wastes on that angle, against the best mix of two.
        ByAngle waste{};
        double topKn = 0;
        int bestUpwindDeg = 0;
        int bestDownwindDeg = 0;
        /// The edges of the polar's convex hull, by direction. Each is a vector whose product with
        /// an offset is the hours that the offset takes.
        std::array<Point, 257> hullEdges;

        double hoursFor(Point upAndAcrossNm) const;
    };

    /// The polar in one wind. It refers to its table.
    struct InWind {
        const Column* lighter = nullptr;
        const Column* stronger = nullptr;
        double share = 0;
        Point upwind; ///< One mile towards the wind, as east and north.

        const Column& nearest() const { return share < 0.5 ? *lighter : *stronger; }
        double topKn() const { return std::lerp(lighter->topKn, stronger->topKn, share); }
        /// The least time for an offset east and north, with tacks or gybes if they pay.
        double secondsFor(Point offsetNm) const;
    };

    PolarTable(const Race& race, std::size_t boat);

    InWind in(const Wind& wind) const;

    static const ByAngle& sines();
    static const ByAngle& cosines();

private:
    std::vector<Column> m_columns;
};

} // namespace roam::sail
