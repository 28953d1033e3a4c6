#pragma once

#include "core/engine/scenario.h"
#include "core/modules/tiled/design.h"

namespace roam::tiled {

/// Makes a scenario from a map, giving its tiles their preset roles. Anything that an earlier
/// export added is restored to the world and the city. Refuses a map whose cells are not squares or
/// diamonds in rows.
Result<Scenario> scenarioOn(const Registry& registry, const std::shared_ptr<const Map>& map,
                            const std::string& name, const Warn& warn = ignoreWarning);

Result<Scenario> importMap(const Registry& registry, const std::string& path,
                           const Warn& warn = ignoreWarning);

/// Whether `path` is a Tiled map with layers, cells or objects that are not in `scene`'s, and that
/// an export over it would lose.
bool hasOtherLayers(const std::string& path, const Scene& scene);

/// Where the player starts on a map that does not say: near the middle of what is drawn, if there
/// is room to stand.
std::optional<Player> startingPlayer(const Design& design, const World& world);

} // namespace roam::tiled
