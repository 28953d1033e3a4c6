#include "core/modules/sail/formats/grib/grib_message.h"

#include <fmt/core.h>

namespace roam::grib {
namespace {

/// Both editions number direction, speed, U and V in a row, for wind and for currents.
Quantity quantityAt(long offset, bool isCurrent)
{
    if (offset < 0 || offset > 3) {
        return Quantity::Other;
    }
    return isCurrent ? Quantity::Current : static_cast<Quantity>(offset);
}

} // namespace

std::size_t ScannedGrid::nodeOf(std::size_t value) const
{
    const std::size_t length = byColumns ? geometry.rows : geometry.columns;
    const std::size_t line = value / length;
    const std::size_t step = zigzag && line % 2 == 1 ? length - 1 - value % length : value % length;
    const std::size_t row = byColumns ? step : line;
    const std::size_t column = byColumns ? line : step;
    return (southward ? geometry.rows - 1 - row : row) * geometry.columns +
           (westward ? geometry.columns - 1 - column : column);
}

long GribMessage::integer(const char* key) const
{
    long value = 0;
    return codes_get_long(m_handle.get(), key, &value) == CODES_SUCCESS ? value : -1;
}

double GribMessage::real(const char* key) const
{
    double value = 0;
    return codes_get_double(m_handle.get(), key, &value) == CODES_SUCCESS ? value : -1;
}

std::string GribMessage::text(const char* key) const
{
    std::array<char, 128> value{};
    std::size_t length = value.size();
    codes_get_string(m_handle.get(), key, value.data(), &length);
    return value.data();
}

Quantity GribMessage::quantity() const
{
    if (integer("edition") == 1) {
        return quantityInEdition1();
    }
    const std::pair kind(integer("discipline"), integer("parameterCategory"));
    const bool isCurrent = kind == std::pair(10L, 1L);
    return isCurrent || kind == std::pair(0L, 2L)
               ? quantityAt(integer("parameterNumber"), isCurrent)
               : Quantity::Other;
}

Quantity GribMessage::quantityInEdition1() const
{
    // Tables from 128 on are a centre's own, and only ecCodes knows what their numbers mean.
    constexpr long firstLocalTable = 128;
    if (integer("table2Version") >= firstLocalTable) {
        switch (integer("paramId")) {
        case 131:
        case 165: return Quantity::WindU;
        case 132:
        case 166: return Quantity::WindV;
        case 10:
        case 207: return Quantity::WindSpeed;
        case 3031:
        case 260'260: return Quantity::WindDirection;
        case 3049:
        case 3050: return Quantity::Current;
        default: break;
        }
        // If ecCodes does not know the table, the standard numbers are assumed for fields at 10 m.
        if (text("shortName") != "unknown" || levelRank() != 0) {
            return Quantity::Other;
        }
    }
    constexpr long windDirection = 31;
    constexpr long currentDirection = 47;
    const long number = integer("indicatorOfParameter");
    const bool isCurrent = number >= currentDirection;
    return quantityAt(number - (isCurrent ? currentDirection : windDirection), isCurrent);
}

std::optional<int> GribMessage::levelRank() const
{
    const std::string level = text("typeOfLevel");
    const bool isHeight = level == "heightAboveGround" || level == "heightAboveSea";
    if (isHeight && integer("level") == 10) {
        return 0;
    }
    const bool isSurface =
        isHeight ? integer("level") == 0 : level == "surface" || level == "meanSea";
    return isSurface ? std::optional(1) : std::nullopt;
}

std::optional<long> GribMessage::memberRank() const
{
    const std::string archivedAs = text("marsType");
    const long derived = integer("derivedForecast");
    const bool isMean = derived == 0 || derived == 1 || derived == 6 || archivedAs == "em";
    if (text("stepType") != "instant" || (derived >= 0 && !isMean) || archivedAs == "es" ||
        integer("probabilityType") >= 0 || integer("percentileValue") >= 0) {
        return std::nullopt;
    }
    if (isMean) {
        return 1;
    }
    const long member = integer("perturbationNumber");
    const long type = integer("typeOfEnsembleForecast");
    const bool isPerturbed = member > 0 || type == 2 || type == 3;
    return isPerturbed && archivedAs != "cf" ? 2 + member : 0;
}

Result<UtcSeconds> GribMessage::runTime() const
{
    const long date = integer("dataDate");
    const long clock = integer("dataTime");
    return parseUtc(fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}", date / 10'000, date / 100 % 100,
                                date % 100, clock / 100, clock % 100));
}

Result<UtcSeconds> GribMessage::validTime() const
{
    // ecCodes' own validityTime counts in whole minutes, and fails on a step of 90 s.
    constexpr long inSeconds = 13;
    codes_set_long(m_handle.get(), "stepUnits", inSeconds);
    long stepS = 0;
    if (codes_get_long(m_handle.get(), "endStep", &stepS) != CODES_SUCCESS ||
        std::abs(stepS) > longestRun / ticksPerSecond) {
        return fail(msg("its time since the start of the run cannot be read"));
    }
    return runTime().map([&](UtcSeconds run) { return run + stepS; });
}

/// The corners give the width only modulo 360 degrees. The stated spacing tells whether the grid
/// overlaps itself.
double GribMessage::widthDeg(double westLon, double eastLon, long columns) const
{
    const double width = 360 - wrap360(westLon - eastLon);
    const double stated = real("iDirectionIncrementInDegrees") * static_cast<double>(columns - 1);
    const bool overlaps =
        stated > 0 ? std::abs(stated - width - 360) < 0.01 * stated : eastLon - westLon > 360;
    return overlaps ? width + 360 : width;
}

Result<ScannedGrid> GribMessage::grid() const
{
    if (const std::string type = text("gridType"); type != "regular_ll") {
        return fail(msg("the wind is on a grid of type \"%1\", and only grids that are "
                        "regular in latitude and longitude are read",
                        type));
    }
    const long columns = integer("Ni");
    const long rows = integer("Nj");
    if (columns < 2 || rows < 2 || columns > maxNodes / rows) {
        return fail(msg("a grid of %1 by %2 nodes is outside 2 by 2 to %3 in all", columns, rows,
                        maxNodes));
    }
    // The spacing comes from the corners, since real files state it wrongly.
    const LatLon first{real("latitudeOfFirstGridPointInDegrees"),
                       real("longitudeOfFirstGridPointInDegrees")};
    const LatLon last{real("latitudeOfLastGridPointInDegrees"),
                      real("longitudeOfLastGridPointInDegrees")};
    if (first.lat == last.lat || std::max(std::abs(first.lat), std::abs(last.lat)) > 90.001) {
        return fail(msg("damaged: its grid runs from latitude %1 to %2", first.lat, last.lat));
    }
    const bool westward = integer("iScansNegatively") == 1;
    const double westLon = westward ? last.lon : first.lon;
    const double width = widthDeg(westLon, westward ? first.lon : last.lon, columns);
    return ScannedGrid{
        {.southLat = std::min(first.lat, last.lat),
         .westLon = wrap180(westLon),
         .latStepDeg = std::abs(last.lat - first.lat) / static_cast<double>(rows - 1),
         .lonStepDeg = width / static_cast<double>(columns - 1),
         .rows = static_cast<int>(rows),
         .columns = static_cast<int>(columns)},
        first.lat > last.lat,
        westward,
        integer("jPointsAreConsecutive") == 1,
        integer("alternativeRowScanning") == 1};
}

Result<std::vector<float>> GribMessage::values(const ScannedGrid& grid) const
{
    constexpr double masked = 1e30;
    codes_set_double(m_handle.get(), "missingValue", masked);
    std::size_t count = 0;
    if (codes_get_size(m_handle.get(), "values", &count) != CODES_SUCCESS ||
        count != grid.geometry.nodeCount()) {
        return fail(msg("damaged: its values do not fill its grid"));
    }
    if (integer("ccsdsBlockSize") == 0 || integer("ccsdsRsi") == 0) {
        return fail(msg("damaged: it is packed in blocks of no size")); // The unpacker would crash.
    }
    std::vector<double> scanned(count);
    if (const int error =
            codes_get_double_array(m_handle.get(), "values", scanned.data(), &count)) {
        return fail(msg("its values cannot be unpacked: %1",
                        std::string_view(codes_get_error_message(error))));
    }
    // Some files mask with 9999 and no bitmap.
    const double largest = quantity() == Quantity::WindDirection ? 361 : 200;
    std::vector<float> result(count);
    for (std::size_t i = 0; i < count; ++i) {
        result[grid.nodeOf(i)] = std::abs(scanned[i]) <= largest
                                     ? static_cast<float>(scanned[i])
                                     : std::numeric_limits<float>::quiet_NaN();
    }
    return result;
}

} // namespace roam::grib
