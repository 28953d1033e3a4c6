#include "core/modules/sail/fleet/route_job.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"

namespace roam::sail {
namespace {

/// Adds the water that a route takes, which may lead far round the land.
Box withRoute(const Scene& scene, Box course)
{
    const auto& design = scene.design<RaceDesign>();
    if (design.boats.empty() || design.gates.empty()) {
        return course;
    }
    const std::size_t index = boatToRoute(design, {});
    if (design.boats[index].routedPilots() == 0 && !design.boats[index].isSteeredByOrders()) {
        return course;
    }
    const Race race = Race::of(scene);
    const RouteCache routes = RouteCache::of(scene);
    const Voyage voyage = sailAhead(race, index, launch(race, index, 0), [&](Boat& boat) {
        return routes.giveIfKnown(race, index, boat);
    });
    if (voyage.isFinished()) {
        DrawList unused;
        return course.united(
            Box::around(Canvas(scene.frame, course.centre(), unused).path(voyage.track)));
    }
    // A search would hold up the window, so the room for a route that is not known yet is a guess.
    const bool goesRound =
        voyage.lacksRoute && race.isBlocked(voyage.track.front(), race.gates.front().middle());
    return goesRound && scene.isChart()
               ? course.grown(0.75 * std::max(course.width(), course.height()))
               : course;
}

} // namespace

std::optional<Box> courseExtent(const Scene& scene)
{
    const auto& design = scene.design<RaceDesign>();
    std::vector<Point> points;
    // Each place is taken the short way from the one before, so a course may cross 180 degrees.
    const auto add = [&](const Place& place) {
        const Point point = place.point(scene.frame);
        points.push_back(scene.frame.copyNear(point, points.empty() ? point : points.back()));
    };
    if (design.start) {
        add(*design.start);
    }
    for (const Entrant& boat : design.boats) {
        add(design.startOf(boat));
        for (const Waypoint& waypoint : boat.pilot.route) {
            add(waypoint.at);
        }
        points.push_back(points.front()); // The next boat and the gates start from here again.
    }
    for (const Gate& gate : design.gates) {
        add(gate.from);
        add(gate.to.value_or(gate.from));
    }
    return points.empty() ? std::nullopt : std::optional(withRoute(scene, Box::around(points)));
}

} // namespace roam::sail
