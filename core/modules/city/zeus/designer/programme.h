#pragma once

#include "core/modules/city/zeus/designer/design_brief.h"

namespace roam::zeus {

/// What a block is to be made of.
struct Programme {
    Level level = Level::Hut; ///< The highest that the allowed buildings can bring houses to.
    int appeal = 0;           ///< What a house must read to reach it.
    const BuildingType* house = nullptr;
    /// Every house is always to have the service of each. The maintenance office is the first.
    std::vector<const BuildingType*> services;
    std::vector<const BuildingType*> gardens;
    std::optional<std::vector<std::string>> vendors; ///< Of its agora, unless they are the usual.

    /// `scene` is the city once the area has been cleared.
    static Result<Programme> of(const Scene& scene, const DesignBrief& brief);

    /// The tiles that the smallest block covers, without its roads.
    int leastTiles() const;
};

} // namespace roam::zeus
