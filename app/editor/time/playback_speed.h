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

/// Slowest first: the game's own speeds if its calendar has any, then fast-forward to a day a
/// second.
std::vector<PlaybackSpeed> speedsFor(const Scene& scene);

/// The rate at which a scene is pleasant to watch.
double watchableRate(const Scene& scene);

} // namespace roam::editor
