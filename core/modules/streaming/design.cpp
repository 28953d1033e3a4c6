#include "core/modules/streaming/design.h"

#include "core/base/range.h"
#include "core/sim/check_result_of.h"

#include <fmt/core.h>

namespace roam::streaming {
namespace {

Status checkRadii(const Radii& radii)
{
    for (const LayerId layer : allLayers) {
        const std::string place = fmt::format("radius_tiles.{}", nameOf(layer));
        if (Status status = checkWithin(radii.of(layer), 0, Radii::max(layer), place); !status) {
            return status;
        }
        if (radii.of(layer) > radii.of(LayerId::Land)) {
            return fail(msg("%1 is beyond the land's %2, and land must reach farthest",
                            radii.of(layer), radii.of(LayerId::Land)),
                        place);
        }
    }
    return {};
}

/// Checks an edit by applying it to a copy of the scene and validating the resulting design.
CheckResult checkResultOn(const auto& edit, Scene scene)
{
    edit.apply(scene);
    return checkResultOf(scene.design<Design>().check());
}

} // namespace

Status Design::check() const
{
    return checkWithin(budgetKib, 1, maxBudgetKib, "budget_kib")
        .and_then([&] { return checkWithin(workPerTick, 1, maxWorkPerTick, "work_per_tick"); })
        .and_then([&] { return checkRadii(radii); });
}

CheckResult SetStreaming::check(const Scene& scene) const
{
    return checkResultOn(*this, scene);
}

void SetStreaming::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    design.budgetKib = budgetKib.value_or(design.budgetKib);
    design.workPerTick = workPerTick.value_or(design.workPerTick);
}

CheckResult SetLayerRadius::check(const Scene& scene) const
{
    return checkResultOn(*this, scene);
}

void SetLayerRadius::apply(Scene& scene) const
{
    scene.editDesign<Design>().radii.tiles[indexOf(layer)] = radiusTiles;
}

} // namespace roam::streaming
