#pragma once

#include "core/sim/scene.h"

#include <QString>

namespace roam::editor {

/// A speed of playback.
struct PlaybackSpeed {
    QString label;  ///< "10 %" or "×60"
    QString detail; ///< "2 frames/s" or "1 min/s"
    double rate;    ///< Simulated seconds for each real one.
};

/// Returns the speeds, slowest first: the game's own if it has any, then up to a day a second.
std::vector<PlaybackSpeed> speedsFor(const Scene& scene);

/// Returns the rate at which a scene is pleasant to watch.
double defaultRate(const Scene& scene);

} // namespace roam::editor
