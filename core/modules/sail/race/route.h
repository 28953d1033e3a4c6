#pragma once

/// \file
/// Routes as navigation programs exchange them, and pilots as people type them.

#include "core/modules/sail/race/design.h"
#include "core/sim/command.h"

namespace roam::sail {

/// What a GPX file is read as.
struct NamedRoute {
    struct Stop {
        LatLon at;
        std::string name;
    };

    std::vector<Stop> stops;
    std::vector<Message> warnings; ///< What the reader left out.
};

/// A gate that lies square across a bearing. It is at most a mile wide, and stops at the shore.
Gate gateAcross(const Scene& scene, LatLon middle, double throughDeg, double halfNm);

/// Makes the route the course: its first stop is the start, its last has the finish line, and the
/// others are marks to round.
Command courseAlong(const Scene& scene, const NamedRoute& route);

/// "48.34,-4.57", or "120,64" in tiles.
std::string placeText(const Place& place);
Result<Place> parsePlace(std::string_view text);

/// Places separated by semicolons, each with an optional "@HEADING" and "after GATE".
std::string routeText(const std::vector<Waypoint>& route);
Result<std::vector<Waypoint>> parseRoute(std::string_view text);

/// Reads "heading:DEG", "twa:DEG", "ortho", "vmg" or "vbvmg".
Result<Pilot> parsePilot(std::string_view text);

/// The mode in which a boat follows a route that it is given: its own, or else VBVMG.
PilotMode seekingMode(const Pilot& pilot);

/// The text to show, such as "Heading 270°" or "VMG by 3 waypoints".
Message pilotText(const Pilot& pilot);
/// The same for an order, which with no route leaves the target as it is.
Message orderText(const Pilot& pilot);

} // namespace roam::sail
