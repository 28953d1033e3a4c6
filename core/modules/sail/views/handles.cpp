/// \file
/// The parts of a race that can be dragged.

#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/race.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"

namespace roam::sail {
namespace {

/// A drag in progress, and the proposal that is being made of it.
struct Drag {
    Drag(const Scene& scene, const Stroke& stroke)
        : frame(scene.frame),
          offset(stroke.points.back() - stroke.points.front()),
          ghost(scene.frame, stroke.points.back(), proposal.ghost)
    {
    }

    void move(Place& place)
    {
        place = Place::at(frame, place.point(frame) + offset);
        proposal.hint = verbatim(frame.placeText(place.point(frame)));
    }

    const MapFrame& frame;
    Point offset;
    Proposal proposal;
    Canvas ghost;
};

/// `change` moves what the handle holds, draws its ghost, and gives the edit.
Handle handleAt(const MapFrame& frame, std::optional<Place> grip,
                std::function<Command(Drag&)> change)
{
    return {.grip = grip ? std::optional(grip->point(frame)) : std::nullopt,
            .propose = [change = std::move(change)](const Scene& scene, const Stroke& stroke) {
                Drag drag(scene, stroke);
                drag.proposal.command = change(drag);
                return std::move(drag.proposal);
            }};
}

std::vector<Handle> gateHandles(const MapFrame& frame, const RaceDesign& design, std::size_t index)
{
    const Gate& gate = design.gates[index];
    const auto moving = [gate, index, isFinish = index + 1 == design.gates.size()](bool first,
                                                                                   bool second) {
        return [=](Drag& drag) {
            Gate moved = gate;
            if (second && moved.to) {
                drag.move(*moved.to);
            }
            if (first) {
                drag.move(moved.from);
            }
            if (moved.isIce() && moved.to) { // Both ends lie on one parallel.
                moved.to->first = moved.from.first = first ? moved.from.first : moved.to->first;
            }
            drag.ghost.gate(moved, isFinish);
            return edit(PutGate{moved, static_cast<int>(index) + 1});
        };
    };
    std::vector handles{handleAt(frame, {}, moving(true, true)),
                        handleAt(frame, gate.from, moving(true, false))};
    if (gate.to && gate.kind != Gate::Kind::OneBuoy) {
        handles.push_back(handleAt(frame, gate.to, moving(false, true)));
    }
    return handles;
}

std::vector<Handle> zoneHandles(const MapFrame& frame, const RaceDesign& design, std::size_t index)
{
    const auto zone = std::make_shared<const Zone>(design.zones[index]);
    const auto moving = [zone, index](std::size_t first, std::size_t count) {
        return [=](Drag& drag) {
            Zone moved = *zone;
            for (Place& corner : std::span(moved.corners).subspan(first, count)) {
                drag.move(corner);
            }
            drag.ghost.zone(ZoneArea(moved, drag.frame));
            return edit(PutZone{moved, static_cast<int>(index) + 1});
        };
    };
    std::vector handles{handleAt(frame, {}, moving(0, zone->corners.size()))};
    for (std::size_t corner = 0; corner < zone->corners.size(); ++corner) {
        handles.push_back(handleAt(frame, zone->corners[corner], moving(corner, 1)));
    }
    return handles;
}

/// `put` gives the edit that puts the changed pilot back.
void addWaypoints(const MapFrame& frame, int number, const Pilot& pilot,
                  const std::function<Command(const Pilot&)>& put, std::vector<Handle>& handles)
{
    const auto shared = std::make_shared<const Pilot>(pilot);
    for (std::size_t index = 0; index < pilot.route.size(); ++index) {
        handles.push_back(handleAt(frame, pilot.route[index].at, [=](Drag& drag) {
            Pilot moved = *shared;
            drag.move(moved.route[index].at);
            drag.ghost.mark(moved.route[index].at.latLon(drag.frame), Glyph::Diamond,
                            boatColour(number), 11);
            return put(moved);
        }));
    }
}

std::vector<Handle> boatHandles(const Scene& scene, const Entrant& boat)
{
    const int number = boat.number;
    std::vector<Handle> handles;
    // A boat that is under way has left its start and its first route behind.
    if (scene.tick == 0) {
        const Place start = scene.design<RaceDesign>().startOf(boat);
        handles.push_back(handleAt(scene.frame, start, [=](Drag& drag) {
            Place moved = start;
            drag.move(moved);
            drag.ghost.boat(moved.latLon(drag.frame), 0, 90, number, 0.7);
            return edit(ChangeBoat{.boat = number, .at = moved});
        }));
        addWaypoints(
            scene.frame, number, boat.pilot,
            [=](const Pilot& pilot) { return edit(ChangeBoat{.boat = number, .pilot = pilot}); },
            handles);
    }
    for (int serial = 1; const Order& order : boat.orders) {
        if (order.tick() >= scene.tick) {
            addWaypoints(
                scene.frame, number, order.pilot,
                [=, timeS = order.timeS](const Pilot& pilot) {
                    return edit(GiveOrder{number, pilot, timeS, serial});
                },
                handles);
        }
        ++serial;
    }
    return handles;
}

} // namespace

std::vector<Handle> raceHandles(const Scene& scene, EntityId entity)
{
    const auto& design = scene.design<RaceDesign>();
    if (const auto gate = indexOf(entity, gateKind, design.gates.size())) {
        return gateHandles(scene.frame, design, *gate);
    }
    if (const auto zone = indexOf(entity, zoneKind, design.zones.size())) {
        return zoneHandles(scene.frame, design, *zone);
    }
    if (const Entrant* boat = entity.is(boatKind) ? design.boat(entity.key[0]) : nullptr) {
        return boatHandles(scene, *boat);
    }
    if (entity != startId || !design.start) {
        return {};
    }
    return {handleAt(scene.frame, design.start, [start = *design.start](Drag& drag) {
        Place moved = start;
        drag.move(moved);
        drag.ghost.start(moved.latLon(drag.frame));
        return edit(SetCourse{.start = moved});
    })};
}

} // namespace roam::sail
