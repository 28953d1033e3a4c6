/// \file
/// Where an edit would send boats, shown before it is made.

#include "core/modules/sail/race/boat.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"

namespace roam::sail {
namespace {

/// Sails one boat from its start, and says how that ends.
void previewBoat(const Race& race, std::size_t index, const std::stop_token& stop,
                 EditPreview& preview)
{
    constexpr int updates = 600;
    Boat boat = launch(race, index, 0);
    if (!race.shore->isWater(boat.at) || race.design->boats[index].routedPilots() > 0) {
        return;
    }
    Recorder noRecording(Recorder::Mode::Discard);
    std::vector<LatLon> track{boat.at};
    for (int i = 1;
         i <= updates && boat.isRacing() && !boat.lastCollision && !stop.stop_requested(); ++i) {
        update(race, index, boat, i * race.rules().updateTicks(), noRecording);
        track.push_back(boat.at);
    }
    const Canvas canvas(race.frame, race.frame.toMap(track.front()), preview.drawing);
    canvas.line({.stroke = boatColour(boat.number).withAlpha(0.7), .dashed = true}, track);
    const Message name = race.design->boats[index].title();
    if (boat.lastCollision) {
        canvas.mark(boat.at, Glyph::Cross, colours::vermilion, 12);
        const Message time = elapsedText(boat.updatedAt);
        preview.lines.push_back(boat.zonesEntered > 0
                                    ? msg("%1 meets a zone at %2", name, time)
                                    : msg("%1 meets the shore at %2", name, time));
    } else if (boat.status == Boat::Status::Finished) {
        preview.lines.push_back(msg("%1 finishes in %2", name,
                                    elapsedText(std::llround(boat.finishS) * ticksPerSecond)));
    }
}

} // namespace

EditPreview previewTracks(const Scene& before, const Scene& after, const std::stop_token& stop)
{
    constexpr int maxBoats = 5;
    EditPreview preview;
    // Once the race is under way, a track from the start would mislead.
    if (after.tick > 0 ||
        before.sharedDesign<RaceDesign>().isSame(after.sharedDesign<RaceDesign>())) {
        return preview;
    }
    const Race race = Race::of(after);
    int previewed = 0;
    for (std::size_t i = 0; i < race.design->boats.size() && previewed < maxBoats; ++i) {
        const Entrant& entrant = race.design->boats[i];
        const Entrant* old = before.design<RaceDesign>().boat(entrant.number);
        if (old == nullptr || *old != entrant) {
            previewBoat(race, i, stop, preview);
            ++previewed;
        }
    }
    return preview;
}

} // namespace roam::sail
