/// \file
/// Where an edit would send boats, shown before it is made.

#include "core/modules/sail/race/boat.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

/// Sails one boat from its start, and says how that ends.
void previewBoat(const Race& race, std::size_t index, const std::stop_token& stop,
                 EditPreview& editPreview)
{
    constexpr int updates = 600;
    Boat boat = launch(race, index, 0);
    if (!race.shore->isWater(boat.at)) {
        return;
    }
    Recorder nobody(Recorder::Mode::Discard);
    std::vector<LatLon> track{boat.at};
    for (int i = 1; i <= updates && boat.isRacing() && !boat.lastMishap && !stop.stop_requested();
         ++i) {
        update(race, index, boat, i * race.rules().updateTicks(), nobody);
        track.push_back(boat.at);
    }
    const Canvas canvas(race.frame, race.frame.toMap(track.front()), editPreview.drawing);
    canvas.line({.stroke = boatColour(boat.number).withAlpha(0.7), .dashed = true}, track);
    const std::string name = race.design->boats[index].title();
    if (boat.lastMishap) {
        canvas.mark(boat.at, Glyph::Cross, colours::vermilion, 12);
        editPreview.lines.push_back(fmt::format("{} meets {} at {}", name,
                                                boat.zonesEntered > 0 ? "a zone" : "the shore",
                                                elapsedText(boat.updatedAt)));
    } else if (boat.status == Boat::Status::Finished) {
        editPreview.lines.push_back(fmt::format(
            "{} finishes in {}", name, elapsedText(std::llround(boat.finishS) * ticksPerSecond)));
    }
}

} // namespace

EditPreview previewTracks(const Scene& before, const Scene& after, const std::stop_token& stop)
{
    constexpr int maxBoats = 5;
    EditPreview editPreview;
    // Once the race is under way, a track from the start would mislead.
    if (after.tick > 0 ||
        before.sharedDesign<RaceDesign>().isSame(after.sharedDesign<RaceDesign>())) {
        return editPreview;
    }
    const Race race = Race::of(after);
    int previewed = 0;
    for (std::size_t i = 0; i < race.design->boats.size() && previewed < maxBoats; ++i) {
        const Entrant& entrant = race.design->boats[i];
        const Entrant* old = before.design<RaceDesign>().boat(entrant.number);
        if (old == nullptr || *old != entrant) {
            previewBoat(race, i, stop, editPreview);
            ++previewed;
        }
    }
    return editPreview;
}

} // namespace roam::sail
