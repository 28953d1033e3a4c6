#include "core/base/geo.h"

#include "core/base/portable_math.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <span>

namespace roam {

using namespace portable;

namespace {

/// The numbers and hemispheres of a position, such as 48, 20.4, N, 4, 34.2, W. A comma or the like
/// between its halves is a token too. Gives nothing if the text holds anything else.
std::vector<std::string> positionTokens(std::string_view text)
{
    const bool hasPoints = text.find('.') != std::string_view::npos;
    const bool hasLetters = text.find_first_of("NSns") != std::string_view::npos;
    const auto isDigit = [&](std::size_t i) {
        return i < text.size() && text[i] >= '0' && text[i] <= '9';
    };
    std::vector<std::string> tokens;
    bool inNumber = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = lowered(text.substr(i, 1))[0];
        const bool isDecimalComma =
            letter == ',' && inNumber && isDigit(i + 1) && hasLetters && !hasPoints;
        const bool isSign = (letter == '-' || letter == '+') && !inNumber;
        if (isDigit(i) || letter == '.' || isDecimalComma || isSign) {
            (inNumber ? tokens.back() : tokens.emplace_back()) += isDecimalComma ? '.' : letter;
            inNumber = true;
            continue;
        }
        inNumber = false;
        if (std::string_view("nsew,/").find(letter) != std::string_view::npos) {
            tokens.emplace_back(1, letter);
        } else if (letter >= 'a' && letter <= 'z') {
            return {};
        }
    }
    return tokens;
}

/// Degrees, perhaps minutes and seconds, and a sign or a hemisphere at either end.
std::optional<double> angleOfTokens(std::span<const std::string> tokens,
                                    const std::string& positive, const std::string& negative)
{
    std::vector<double> parts;
    int hemispheres = 0;
    bool isNegative = false;
    for (const std::string& token : tokens) {
        if (token == positive || token == negative) {
            ++hemispheres;
            isNegative = isNegative || token == negative;
        } else if (const Result<double> number = parseNumber(token)) {
            parts.push_back(*number);
        } else if (token != "," && token != "/") {
            return std::nullopt;
        }
    }
    if (parts.empty() || parts.size() > 3 || hemispheres > (std::signbit(parts[0]) ? 0 : 1)) {
        return std::nullopt;
    }
    double angle = 0;
    for (std::size_t i = parts.size(); i-- > 0;) {
        if ((i > 0 && (parts[i] < 0 || parts[i] >= 60)) ||
            (i + 1 < parts.size() && parts[i] != std::trunc(parts[i]))) {
            return std::nullopt;
        }
        angle = std::abs(parts[i]) + angle / 60;
    }
    return isNegative || std::signbit(parts[0]) ? -angle : angle;
}

/// "48°20.4'N 4°34.2'W", "N48 20.4 W004 34.2" or "48°20'24\", -4°34'12\"".
std::optional<LatLon> parseSexagesimal(std::string_view text)
{
    const std::vector<std::string> tokens = positionTokens(text);
    const auto isOneOf = [](std::string_view letters) {
        return [letters](const std::string& token) {
            return letters.find(token) != std::string_view::npos;
        };
    };
    const auto isHemisphere = isOneOf("nsew");
    auto middle = std::ranges::find_if(tokens, isHemisphere);
    if (middle == tokens.end()) {
        middle = std::ranges::find_if(tokens, isOneOf(",/"));
    } else {
        middle = middle == tokens.begin() ? std::find_if(middle + 1, tokens.end(), isHemisphere)
                                          : middle + 1;
    }
    std::span<const std::string> first(tokens.begin(), middle);
    std::span<const std::string> second(middle, tokens.end());
    if (std::ranges::any_of(first, isOneOf("ew"))) {
        std::swap(first, second);
    }
    const std::optional<double> lat = angleOfTokens(first, "n", "s");
    const std::optional<double> lon = angleOfTokens(second, "e", "w");
    const auto commas = std::ranges::count_if(tokens, isOneOf(",/"));
    return lat && lon && commas <= 1 ? std::optional(LatLon{*lat, *lon}) : std::nullopt;
}

} // namespace

double mercatorNorthing(double latDeg)
{
    constexpr double nearPole = 89.9; // The poles are infinitely far.
    const double lat = std::clamp(latDeg, -nearPole, +nearPole);
    return degrees(portable::log(portable::tan(radians(45 + lat / 2))));
}

double latitudeAtNorthing(double northingDeg)
{
    return 2 * degrees(portable::atan2(portable::exp(radians(northingDeg)), 1)) - 90;
}

Result<LatLon> parseLatLon(std::string_view text)
{
    const std::size_t comma = text.find(',');
    const Result<double> lat = parseNumber(text.substr(0, comma));
    const Result<double> lon =
        parseNumber(comma == std::string_view::npos ? "" : text.substr(comma + 1));
    const std::optional<LatLon> place = lat && lon ? LatLon{*lat, *lon} : parseSexagesimal(text);
    if (!place) {
        return fail(msg(
            "\"%1\" is not LAT,LON in degrees, such as 48.34,-4.57 or 48°20.4'N 4°34.2'W", text));
    }
    if (std::abs(place->lat) > 90) {
        return fail(msg("latitude %1 is outside -90 to 90", place->lat));
    }
    if (std::abs(place->lon) > 360) {
        return fail(msg("longitude %1 is outside -360 to 360", place->lon));
    }
    return LatLon{place->lat, wrap180(place->lon)};
}

std::string latLonText(LatLon place)
{
    const double lon = wrap180(place.lon);
    return fmt::format("{:.4f}°{} {:.4f}°{}", std::abs(place.lat), place.lat < 0 ? 'S' : 'N',
                       std::abs(lon), lon < 0 ? 'W' : 'E');
}

} // namespace roam
