#pragma once

/// \file
/// Where the values of a GRIB field lie on the Earth.

#include "core/modules/sail/formats/grib/grib_message.h"

#include <map>

namespace roam::grib {

inline constexpr std::int64_t maxNodes = 100'000'000;

/// A grid, and the order in which a message lists its nodes.
struct ScannedGrid {
    sail::GridGeometry geometry;
    bool southward = false;
    bool westward = false;
    bool byColumns = false;
    bool zigzag = false;
    bool isGridRelative = false; ///< U and V are along the grid's axes, and not east and north.

    /// There is one value for each node.
    std::vector<float> inNodeOrder(const std::vector<float>& values) const;
};

class GridReader {
public:
    Result<ScannedGrid> read(const GribMessage& message);

private:
    Result<ScannedGrid> gaussianGrid(const GribMessage& message, const sail::Projection& projection,
                                     bool isReduced);
    /// From the south. Empty if no grid has that many rows between a pole and the equator.
    const std::vector<double>& gaussianLatitudes(long rowsToEquator);

    std::map<long, std::vector<double>> m_gaussianLatitudes; ///< They are slow to compute.
};

} // namespace roam::grib
