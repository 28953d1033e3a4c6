#include "core/modules/sail/formats/grib/grib_grid.h"

#include "core/base/portable_math.h"
#include "core/base/rounding.h"

namespace roam::grib {
namespace {

using sail::GridGeometry;
using sail::GridRow;
using sail::Projection;

struct EarthShape {
    double radiusM = 0;
    double eccentricity = 0;
};

Result<EarthShape> earthShapeOf(const GribMessage& message)
{
    const bool isOblate = message.integer("earthIsOblate") == 1;
    const double majorM = message.real(isOblate ? "earthMajorAxisInMetres" : "radius");
    const double minorM = isOblate ? message.real("earthMinorAxisInMetres") : majorM;
    if (!(minorM > 6e6 && minorM <= majorM && majorM < 7e6)) {
        return fail(msg("damaged: its grid is not on a globe of the Earth's size"));
    }
    return EarthShape{majorM, std::sqrt(1 - minorM * minorM / (majorM * majorM))};
}

Status checkGridSize(long columns, long rows)
{
    if (columns < 2 || rows < 2 || columns > maxNodes / rows) {
        return fail(msg("a grid of %1 by %2 nodes is outside 2 by 2 to %3 in all", columns, rows,
                        maxNodes));
    }
    return {};
}

LatLon firstNodeOf(const GribMessage& message)
{
    return {message.real("latitudeOfFirstGridPointInDegrees"),
            message.real("longitudeOfFirstGridPointInDegrees")};
}

/// The corners give the width only modulo 360 degrees. The stated spacing tells whether the grid
/// overlaps itself.
double widthDeg(const GribMessage& message, double westLon, double eastLon, long columns)
{
    const double width = 360 - wrap360(westLon - eastLon);
    const double stated =
        message.real("iDirectionIncrementInDegrees") * static_cast<double>(columns - 1);
    const bool overlaps =
        stated > 0 ? std::abs(stated - width - 360) < 0.01 * stated : eastLon - westLon > 360;
    return overlaps ? width + 360 : width;
}

/// The grid's size and scanning order, which all kinds of grid state alike.
Result<ScannedGrid> latticeOf(const GribMessage& message, const Projection& projection,
                              long columns)
{
    const long rows = message.integer("Nj");
    // The flag is read from its byte, as ecCodes does not name it for every kind of grid.
    constexpr long alongGridFlag = 8;
    const long flags = message.integer("resolutionAndComponentFlags");
    return checkGridSize(columns, rows).map([&] {
        return ScannedGrid{.geometry = {.rows = static_cast<int>(rows),
                                        .columns = static_cast<int>(columns),
                                        .projection = projection},
                           .southward = message.integer("jScansPositively") == 0,
                           .westward = message.integer("iScansNegatively") == 1,
                           .byColumns = message.integer("jPointsAreConsecutive") == 1,
                           .zigzag = message.integer("alternativeRowScanning") == 1,
                           .isGridRelative = flags > 0 && (flags & alongGridFlag) != 0 &&
                                             !projection.isNorthUp()};
    });
}

/// A grid that runs between two corners. The spacing comes from them, since real files state it
/// wrongly. `toY` takes the latitude of a corner to the plane.
Result<ScannedGrid> gridBetweenCorners(const GribMessage& message, const Projection& projection,
                                       long columns, const Projection& toY = {})
{
    return latticeOf(message, projection, columns)
        .and_then([&](ScannedGrid grid) -> Result<ScannedGrid> {
            const LatLon first = firstNodeOf(message);
            const LatLon last{message.real("latitudeOfLastGridPointInDegrees"),
                              message.real("longitudeOfLastGridPointInDegrees")};
            if (first.lat == last.lat ||
                std::max(std::abs(first.lat), std::abs(last.lat)) > 90.001) {
                return fail(
                    msg("damaged: its grid runs from latitude %1 to %2", first.lat, last.lat));
            }
            const double firstY = toY.toPlane(first).y;
            const double lastY = toY.toPlane(last).y;
            const double westLon = grid.westward ? last.lon : first.lon;
            const double eastLon = grid.westward ? first.lon : last.lon;
            GridGeometry& geometry = grid.geometry;
            geometry.southY = std::min(firstY, lastY);
            geometry.westX = wrap180(westLon);
            geometry.stepY = std::abs(lastY - firstY) / (geometry.rows - 1);
            geometry.stepX = widthDeg(message, westLon, eastLon, columns) / (geometry.columns - 1);
            grid.southward = firstY > lastY;
            return grid;
        });
}

/// A grid that starts at one corner and has steps in metres.
Result<ScannedGrid> gridFromCorner(const GribMessage& message, const Projection& projection,
                                   double radiusM)
{
    return latticeOf(message, projection, message.integer("Ni"))
        .and_then([&](ScannedGrid grid) -> Result<ScannedGrid> {
            const LatLon corner = firstNodeOf(message);
            const Point first = projection.toPlane(corner);
            GridGeometry& geometry = grid.geometry;
            geometry.stepX = portable::degrees(message.real("DxInMetres") / radiusM);
            geometry.stepY = portable::degrees(message.real("DyInMetres") / radiusM);
            if (!(geometry.stepX > 0 && geometry.stepY > 0 && std::abs(corner.lat) <= 90 &&
                  std::isfinite(first.x + first.y))) {
                return fail(msg("damaged: its grid has no spacing, or starts off the Earth"));
            }
            geometry.westX =
                first.x - (grid.westward ? (geometry.columns - 1) * geometry.stepX : 0);
            geometry.southY = first.y - (grid.southward ? (geometry.rows - 1) * geometry.stepY : 0);
            return grid;
        });
}

Result<ScannedGrid> lambertGrid(const GribMessage& message, const EarthShape& earth)
{
    constexpr long bipolarFlag = 64;
    const double first = message.real("Latin1InDegrees");
    const double second = message.real("Latin2InDegrees");
    if ((message.integer("projectionCentreFlag") & bipolarFlag) != 0) {
        return fail(msg("its Lambert grid is bipolar, which is not read"));
    }
    if (std::abs(first + second) < 1e-3 || std::max(std::abs(first), std::abs(second)) > 90) {
        return fail(msg("damaged: no cone cuts the Earth at latitudes %1 and %2", first, second));
    }
    return gridFromCorner(
        message,
        Projection::lambert(earth.eccentricity, message.real("LoVInDegrees"), first, second),
        earth.radiusM);
}

Result<ScannedGrid> stereographicGrid(const GribMessage& message, const EarthShape& earth)
{
    const bool isSouth = message.integer("southPoleOnProjectionPlane") == 1;
    const double trueLat = std::copysign(message.real("LaDInDegrees"), isSouth ? -1 : 1);
    return gridFromCorner(
        message,
        Projection::polarStereographic(earth.eccentricity,
                                       message.real("orientationOfTheGridInDegrees"), trueLat),
        earth.radiusM);
}

Result<ScannedGrid> mercatorGrid(const GribMessage& message, const EarthShape& earth)
{
    if (const double angle = message.real("orientationOfTheGridInDegrees"); angle != 0) {
        return fail(msg("its grid is turned by %1°, which is not read", angle));
    }
    const Projection mercator = Projection::mercator(earth.eccentricity);
    return gridBetweenCorners(message, mercator, message.integer("Ni"), mercator);
}

Result<Projection> rotationOf(const GribMessage& message)
{
    // Producers disagree on the sense of this angle, and all the common models leave it at 0.
    if (const double angle = message.real("angleOfRotationInDegrees"); angle != 0) {
        return fail(msg("its grid is turned by %1°, which is not read", angle));
    }
    return Projection::rotated({message.real("latitudeOfSouthernPoleInDegrees"),
                                message.real("longitudeOfSouthernPoleInDegrees")});
}

/// Edition 1 rounds the corners of a grid to this.
constexpr double cornerRoundingDeg = 1e-3;

/// The nodes between two longitudes, of `count` that are evenly spaced round the parallel from 0.
GridRow reducedRow(long count, double westLon, double eastLon)
{
    const double step = 360.0 / static_cast<double>(count);
    const double first = std::ceil((westLon - cornerRoundingDeg) / step);
    const double last = std::floor((eastLon + cornerRoundingDeg) / step);
    return {.westX = first * step,
            .stepX = step,
            .columns = static_cast<int>(std::min(last - first + 1, static_cast<double>(count)))};
}

/// Gives a grid that was laid out between its corners its true rows. `counts` is empty unless the
/// grid is reduced, and `latitudes` run from the south.
Result<ScannedGrid> withGaussianRows(ScannedGrid grid, const std::vector<double>& latitudes,
                                     std::vector<long> counts)
{
    GridGeometry& geometry = grid.geometry;
    const double slack = geometry.stepY / 4;
    const auto south = std::ranges::lower_bound(latitudes, geometry.southY - slack);
    if (latitudes.end() - south < geometry.rows || *south > geometry.southY + slack ||
        std::abs(south[geometry.rows - 1] - geometry.row(geometry.rows - 1).y) > slack) {
        return fail(msg("damaged: its rows are not on Gaussian latitudes"));
    }
    if (grid.southward) {
        std::ranges::reverse(counts);
    }
    const double width = (geometry.columns - 1) * geometry.stepX;
    const bool circles = std::abs(width + 360.0 / geometry.columns - 360) < 2 * cornerRoundingDeg;
    geometry.stepX = circles ? 360.0 / geometry.columns : geometry.stepX;
    const double eastLon = geometry.westX + (circles ? 360 : width);
    std::size_t nodes = 0;
    for (int i = 0; i < geometry.rows; ++i) {
        GridRow row = counts.empty() ? GridRow{0, geometry.westX, geometry.stepX, geometry.columns}
                                     : reducedRow(counts[i], geometry.westX, eastLon);
        row.y = south[i];
        row.firstNode = nodes;
        nodes += row.columns;
        geometry.unevenRows.push_back(row);
    }
    geometry.southY = *south;
    geometry.stepY = (south[geometry.rows - 1] - *south) / (geometry.rows - 1);
    if (!counts.empty()) {
        geometry.stepX = 360.0 / geometry.columns;
        geometry.columns = std::ranges::max(geometry.unevenRows, {}, &GridRow::columns).columns;
    }
    return grid;
}

} // namespace

std::vector<float> ScannedGrid::inNodeOrder(const std::vector<float>& values) const
{
    std::vector<float> nodes(values.size());
    const float* value = values.data();
    const int lines = byColumns ? geometry.columns : geometry.rows;
    const auto rowAt = [&](int index) {
        return geometry.row(southward ? geometry.rows - 1 - index : index);
    };
    for (int line = 0; line < lines; ++line) {
        const int length = byColumns ? geometry.rows : rowAt(line).columns;
        for (int i = 0; i < length; ++i) {
            const int step = zigzag && line % 2 == 1 ? length - 1 - i : i;
            const GridRow row = rowAt(byColumns ? step : line);
            const int column = byColumns ? line : step;
            nodes[row.firstNode + (westward ? row.columns - 1 - column : column)] = *value++;
        }
    }
    return nodes;
}

Result<ScannedGrid> GridReader::read(const GribMessage& message)
{
    const std::string type = message.text("gridType");
    const auto projected = [&](auto gridOf) {
        return earthShapeOf(message).and_then(
            [&](const EarthShape& earth) { return gridOf(message, earth); });
    };
    if (type == "lambert" || type == "lambert_lam") {
        return projected(lambertGrid);
    }
    if (type == "polar_stereographic") {
        return projected(stereographicGrid);
    }
    if (type == "mercator") {
        return projected(mercatorGrid);
    }
    const Result<Projection> projection =
        type.find("rotated") != std::string::npos ? rotationOf(message) : Projection();
    if (type == "regular_ll" || type == "rotated_ll") {
        return projection.and_then([&](const Projection& sphere) {
            return gridBetweenCorners(message, sphere, message.integer("Ni"));
        });
    }
    const bool isReduced = type == "reduced_gg" || type == "reduced_rotated_gg";
    if (isReduced || type == "regular_gg" || type == "rotated_gg") {
        return projection.and_then(
            [&](const Projection& sphere) { return gaussianGrid(message, sphere, isReduced); });
    }
    return fail(msg("its grid is of type \"%1\", and only latitude-longitude, rotated, Gaussian, "
                    "Lambert conformal, polar stereographic and Mercator grids are read",
                    type));
}

Result<ScannedGrid> GridReader::gaussianGrid(const GribMessage& message,
                                             const Projection& projection, bool isReduced)
{
    const std::vector<long> counts = isReduced ? message.integers("pl") : std::vector<long>();
    if (isReduced &&
        (counts.empty() || std::ssize(counts) != message.integer("Nj") ||
         std::ranges::min(counts) < 1 || message.integer("jPointsAreConsecutive") == 1)) {
        return fail(msg("damaged: its values do not fill its grid"));
    }
    return gridBetweenCorners(message, projection,
                              isReduced ? std::ranges::max(counts) : message.integer("Ni"))
        .and_then([&](ScannedGrid grid) {
            return withGaussianRows(std::move(grid), gaussianLatitudes(message.integer("N")),
                                    counts);
        });
}

const std::vector<double>& GridReader::gaussianLatitudes(long rowsToEquator)
{
    constexpr long finest = 8000;
    const auto [entry, isNew] = m_gaussianLatitudes.try_emplace(rowsToEquator);
    std::vector<double>& latitudes = entry->second;
    if (isNew && rowsToEquator > 0 && rowsToEquator <= finest) {
        latitudes.resize(2 * rowsToEquator);
        codes_get_gaussian_latitudes(rowsToEquator, latitudes.data());
        std::ranges::reverse(latitudes);
        // The last digits depend on the C library.
        for (double& latitude : latitudes) {
            latitude = roundToDecimals(latitude, 6);
        }
    }
    return latitudes;
}

} // namespace roam::grib
