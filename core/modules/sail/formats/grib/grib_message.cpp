#include "core/modules/sail/formats/grib/grib_message.h"

#include <fmt/core.h>

namespace roam::grib {
namespace {

/// Both editions number direction, speed, U and V in a row, for wind and for currents.
std::optional<Quantity> quantityAt(Medium medium, long offset)
{
    return offset >= 0 && offset <= 3 ? std::optional(Quantity{medium, static_cast<Part>(offset)})
                                      : std::nullopt;
}

/// Edition 2 has several pairs of numbers for the water's eastward and northward velocity.
std::optional<Quantity> oceanQuantity(long category, long number)
{
    constexpr std::array<std::pair<long, long>, 5> eastwards{
        {{1, 5}, {3, 14}, {3, 16}, {4, 23}, {4, 25}}};
    for (const auto& [itsCategory, east] : eastwards) {
        if (category == itsCategory && (number == east || number == east + 1)) {
            return Quantity{Medium::Water, number == east ? Part::U : Part::V};
        }
    }
    return category == 1 ? quantityAt(Medium::Water, number) : std::nullopt;
}

} // namespace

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

std::vector<long> GribMessage::integers(const char* key) const
{
    std::size_t count = 0;
    codes_get_size(m_handle.get(), key, &count);
    std::vector<long> values(count);
    const bool isRead = count > 0 && codes_get_long_array(m_handle.get(), key, values.data(),
                                                          &count) == CODES_SUCCESS;
    return isRead ? values : std::vector<long>();
}

std::optional<Quantity> GribMessage::quantity() const
{
    if (integer("edition") == 1) {
        return quantityInEdition1();
    }
    constexpr long oceans = 10;
    const long discipline = integer("discipline");
    const long category = integer("parameterCategory");
    const long number = integer("parameterNumber");
    if (discipline == oceans) {
        return oceanQuantity(category, number);
    }
    return discipline == 0 && category == 2 ? quantityAt(Medium::Air, number) : std::nullopt;
}

std::optional<Quantity> GribMessage::quantityInEdition1() const
{
    // Tables from 128 on are a centre's own, and only ecCodes knows what their numbers mean.
    constexpr long firstLocalTable = 128;
    if (integer("table2Version") >= firstLocalTable) {
        switch (integer("paramId")) {
        case 131:
        case 165: return Quantity{Medium::Air, Part::U};
        case 132:
        case 166: return Quantity{Medium::Air, Part::V};
        case 10:
        case 207: return Quantity{Medium::Air, Part::Speed};
        case 3031:
        case 260'260: return Quantity{Medium::Air, Part::Direction};
        case 3047: return Quantity{Medium::Water, Part::Direction};
        case 3048: return Quantity{Medium::Water, Part::Speed};
        case 3049:
        case 151'131: return Quantity{Medium::Water, Part::U};
        case 3050:
        case 151'132: return Quantity{Medium::Water, Part::V};
        default: break;
        }
        // If ecCodes does not know the table, the standard numbers are assumed for wind at 10 m.
        if (text("shortName") != "unknown" || heightRank() != 0) {
            return std::nullopt;
        }
    }
    constexpr long windDirection = 31;
    constexpr long currentDirection = 47;
    const long number = integer("indicatorOfParameter");
    return number >= currentDirection ? quantityAt(Medium::Water, number - currentDirection)
                                      : quantityAt(Medium::Air, number - windDirection);
}

std::optional<double> GribMessage::levelRank(Medium medium) const
{
    return medium == Medium::Air ? heightRank() : depthRank();
}

/// The depth in metres. A mean over a layer of water ranks after every single depth.
std::optional<double> GribMessage::depthRank() const
{
    constexpr long belowSea = 160;
    constexpr long belowSurface = 161;
    constexpr long modelLevel = 168;
    constexpr long wholeOcean = 201;
    constexpr long none = 255;
    const bool isOld = integer("edition") == 1;
    const long type = integer(isOld ? "indicatorOfTypeOfLevel" : "typeOfFirstFixedSurface");
    const bool isDepth = type == belowSea || type == belowSurface || type == modelLevel;
    const double depthM = isDepth ? std::max(real("level"), 0.0) : 0;
    if (depthM > deepestCurrentM) {
        return std::nullopt;
    }
    const bool isLayer =
        type == wholeOcean || (!isOld && integer("typeOfSecondFixedSurface") != none);
    return isLayer ? deepestCurrentM + 1 + depthM : depthM;
}

/// 0 at 10 m, and 1 at the surface, where some providers file the wind.
std::optional<double> GribMessage::heightRank() const
{
    const std::string level = text("typeOfLevel");
    const bool isHeight = level == "heightAboveGround" || level == "heightAboveSea";
    if (isHeight && integer("level") == 10) {
        return 0;
    }
    const bool isSurface =
        isHeight ? integer("level") == 0 : level == "surface" || level == "meanSea";
    return isSurface ? std::optional(1.0) : std::nullopt;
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
        return sail::FlowGrid::meanRank;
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

Result<std::vector<float>> GribMessage::values(std::size_t nodeCount) const
{
    constexpr double masked = 1e30;
    codes_set_double(m_handle.get(), "missingValue", masked);
    std::size_t count = 0;
    if (codes_get_size(m_handle.get(), "values", &count) != CODES_SUCCESS || count != nodeCount) {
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
    const Quantity held = *quantity();
    const double fastestMs = held.medium == Medium::Air ? 200 : 20;
    const double largest = held.part == Part::Direction ? 361 : fastestMs;
    std::vector<float> result(count);
    for (std::size_t i = 0; i < count; ++i) {
        result[i] = std::abs(scanned[i]) <= largest ? static_cast<float>(scanned[i])
                                                    : std::numeric_limits<float>::quiet_NaN();
    }
    return result;
}

} // namespace roam::grib
