#include "core/modules/sail/race/route.h"

#include "core/base/text.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/race.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

constexpr std::string_view afterWord = "after";

/// A gate that stands for a place is at most twice this wide. A wider one would let a route end far
/// from that place.
constexpr double widestHalfNm = 0.5;

/// The finish line is perpendicular to the last leg, and at most a fifth of its length.
Gate finishLine(const Scene& scene, std::span<const NamedRoute::Stop> stops)
{
    const LatLon at = stops.back().at;
    double throughDeg = 0;
    double halfNm = widestHalfNm;
    if (stops.size() > 1) {
        const LatLon before = stops[stops.size() - 2].at;
        throughDeg = bearingDeg(at, before) + 180;
        halfNm = std::min(halfNm, distanceNm(at, before) / 10);
    }
    Gate gate = gateAcross(scene, at, throughDeg, halfNm);
    gate.name = stops.back().name;
    return gate;
}

/// A buoy whose line runs to the outside of the turn, so that no boat can cut the corner.
Gate markToRound(const MapFrame& frame, std::span<const NamedRoute::Stop> stops, std::size_t index)
{
    // At a hairpin the line would lie along the boats' course, and be hard to cross.
    constexpr double minAngleDeg = 45;
    const LatLon at = stops[index].at;
    const double arrivalDeg = bearingDeg(at, stops[index - 1].at) + 180;
    const double turnDeg = wrap180(bearingDeg(at, stops[index + 1].at) - arrivalDeg);
    const double outwardDeg =
        arrivalDeg - std::copysign(std::max(minAngleDeg, 90 - std::abs(turnDeg) / 2), turnDeg);
    return {.name = stops[index].name,
            .kind = Gate::Kind::OneBuoy,
            .from = Place::of(frame, at),
            .leaveDeg = wrap360(std::round(outwardDeg + 180))};
}

Result<Waypoint> parseWaypoint(std::string_view text)
{
    if (const std::size_t word = lowered(text).find(afterWord); word != std::string::npos) {
        const Result<double> gate = parseNumber(text.substr(word + afterWord.size()));
        if (!gate || *gate != std::trunc(*gate) || *gate < 1 || *gate > RaceDesign::longestList) {
            return fail(msg("\"%1\" does not end in a gate's number", trimmed(text)));
        }
        return parseWaypoint(text.substr(0, word)).map([&](Waypoint waypoint) {
            waypoint.afterGate = static_cast<int>(*gate);
            return waypoint;
        });
    }
    const std::size_t mark = text.find('@');
    const Result<Place> place = parsePlace(text.substr(0, mark));
    if (!place || mark == std::string_view::npos) {
        return place.map([](Place at) { return Waypoint{at}; });
    }
    return parseNumber(text.substr(mark + 1)).map([&](double headingDeg) {
        // Race servers write -1 for no heading.
        return Waypoint{*place, headingDeg == -1 ? std::nullopt : std::optional(headingDeg)};
    });
}

} // namespace

Gate gateAcross(const Scene& scene, LatLon middle, double throughDeg, double halfNm)
{
    const std::shared_ptr<const Shore> shore = shoreOf(scene);
    const auto endTowards = [&](double bearingDeg) {
        const LatLon end = stepFrom(middle, bearingDeg, std::min(halfNm, widestHalfNm));
        const std::optional<ShoreHit> hit =
            shore->isWater(middle) ? shore->firstHit(middle, end) : std::nullopt;
        return Place::of(scene.frame, hit ? along(middle, end, hit->fraction) : end);
    };
    return {.from = endTowards(throughDeg + 90), .to = endTowards(throughDeg - 90)};
}

Command courseAlong(const Scene& scene, const NamedRoute& route)
{
    std::vector<NamedRoute::Stop> stops = route.stops;
    stops.erase(std::ranges::unique(stops, {}, &NamedRoute::Stop::at).begin(), stops.end());
    SetCourse course{.gates = std::vector<Gate>()};
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (i == 0 && stops.size() > 1) {
            course.start = Place::of(scene.frame, stops[i].at);
        } else {
            course.gates->push_back(i + 1 < stops.size() ? markToRound(scene.frame, stops, i)
                                                         : finishLine(scene, stops));
        }
    }
    return edit(std::move(course));
}

std::string placeText(const Place& place)
{
    return fmt::format("{},{}", place.first, place.second);
}

Result<Place> parsePlace(std::string_view text)
{
    const std::size_t comma = text.find(',');
    const Result<double> first = parseNumber(text.substr(0, comma));
    const Result<double> second =
        parseNumber(comma == std::string_view::npos ? "" : text.substr(comma + 1));
    if (!first || !second) {
        if (text.find_first_of("NSns'°") != std::string_view::npos) {
            return parseLatLon(text).map([](LatLon place) { return Place{place.lat, place.lon}; });
        }
        return fail(msg("\"%1\" is not two numbers with a comma between, such as 48.3,-4.5",
                        trimmed(text)));
    }
    return Place{*first, *second};
}

std::string routeText(const std::vector<Waypoint>& route)
{
    std::vector<std::string> parts;
    parts.reserve(route.size());
    for (const Waypoint& waypoint : route) {
        parts.push_back(
            placeText(waypoint.at) +
            (waypoint.headingDeg ? fmt::format("@{}", *waypoint.headingDeg) : "") +
            (waypoint.afterGate ? fmt::format(" {} {}", afterWord, *waypoint.afterGate) : ""));
    }
    return join(parts, "; ");
}

Result<std::vector<Waypoint>> parseRoute(std::string_view text)
{
    std::vector<Waypoint> route;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find_first_of(";\n"));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        if (trimmed(part).empty()) {
            continue;
        }
        const Result<Waypoint> waypoint = parseWaypoint(part);
        if (!waypoint) {
            return fail(waypoint.error());
        }
        route.push_back(*waypoint);
    }
    return route;
}

Result<Pilot> parsePilot(std::string_view text)
{
    const std::size_t colon = text.find(':');
    const Result<PilotMode> mode = fromValue<PilotMode>(lowered(trimmed(text.substr(0, colon))));
    if (!mode || *mode == PilotMode::Routed ||
        Pilot{*mode}.seeksTarget() != (colon == std::string_view::npos)) {
        return fail(msg("\"%1\" is not heading:DEG, twa:DEG, ortho, vmg or vbvmg", text));
    }
    if (colon == std::string_view::npos) {
        return Pilot{*mode};
    }
    return parseNumber(text.substr(colon + 1)).map([&](double angle) {
        return Pilot{*mode, angle};
    });
}

PilotMode seekingMode(const Pilot& pilot)
{
    return pilot.seeksTarget() ? pilot.mode : PilotMode::Vbvmg;
}

Message pilotText(const Pilot& pilot)
{
    const Message mode = modeLabel(pilot.mode);
    if (!pilot.seeksTarget()) {
        return pilot.isRouted() ? mode : msg("%1 %2°", mode, decimal(pilot.angleDeg, 1));
    }
    return pilot.route.empty() ? msg("%1 to the gate", mode)
                               : plural("%1 by %n waypoint(s)", pilot.route.size(), mode);
}

Message orderText(const Pilot& pilot)
{
    return pilot.seeksTarget() && pilot.route.empty() ? modeLabel(pilot.mode) : pilotText(pilot);
}

} // namespace roam::sail
