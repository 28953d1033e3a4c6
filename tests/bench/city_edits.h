#pragma once

/// \file
/// The median times of what the window does about an edit of a city. `analysis` is of `scene`.

#include "core/modules/city/city_module.h"
#include "core/sim/module.h"
#include "tests/bench/measure.h"

namespace roam::bench {

inline double secondsToPreview(const Scene& scene, const Analysis& analysis, const Command& edit,
                               int runs)
{
    return medianSecondsOf(runs, [&] {
        Scene after = scene;
        edit.applyTo(after);
        city::cityModule().previewEdit(scene, after, &analysis, {});
    });
}

inline double secondsToReanalyse(Scene scene, const Analysis& analysis, const Command& edit,
                                 int runs)
{
    edit.applyTo(scene);
    return medianSecondsOf(runs, [&] { city::cityModule().reanalyse(scene, analysis, {}); });
}

} // namespace roam::bench
