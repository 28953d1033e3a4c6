#pragma once

#include "core/engine/scenario.h"
#include "core/modules/tiled/design.h"

namespace roam::tiled {

/// Makes a scenario from a map, giving its tiles their preset roles. Anything that an earlier
/// export added is restored to the world and the city. Refuses a map whose cells are not squares or
/// diamonds in rows.
Result<Scenario> scenarioOn(const Registry& registry, const std::shared_ptr<const Map>& map,
                            const std::string& name, const Warn& warn = ignoreWarning);

/// The same for a map that has been read from `path`, to which the scenario is then linked. An
/// export that has Roamscope's own layers gets no link, since those are not followed.
Result<Scenario> linkedScenario(const Registry& registry, const SharedMap& map,
                                const std::string& path, const Warn& warn = ignoreWarning);

Status checkSimulable(const Map& map);
/// Warns of art that is missing, and of objects that are left out.
void warnOfProblems(const Design& design, const Warn& warn);

/// Whether `path` is a Tiled map with layers, cells or objects that are not in `scene`'s, and that
/// an export over it would lose.
bool hasOtherLayers(const std::string& path, const Scene& scene);

} // namespace roam::tiled
