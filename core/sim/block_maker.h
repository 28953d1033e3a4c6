#pragma once

/// \file
/// The BlockMaker seam: how a part of a city becomes a block to stamp, or a sheet to share.

#include "core/sim/drawing/sheet.h"

#include <memory>

namespace roam {

/// A part of a city that can be stamped elsewhere.
struct CityBlock {
    /// The block alone on a small map, with the rest of a city taken to supply it.
    Scene scene;
    Brush brush;
};

/// It is stateless, and is used from any thread. Apart from rulesOf(), its functions take only a
/// scene that it applies to.
class BlockMaker {
public:
    virtual ~BlockMaker() = default;

    /// The first in the scene's registry that applies to it, or null.
    static const BlockMaker* of(const Scene& scene);

    /// The name of the city's rules; empty if the scene has no city. A block can be stamped in any
    /// city that has the same rules.
    virtual std::string_view rulesOf(const Scene& scene) const = 0;
    /// The blocks that come with the program. Their brushes are among those of the module.
    virtual std::vector<CityBlock> builtInBlocks(const Scene& scene) const = 0;
    /// What `area` holds, or the whole map, without the bare grass round it.
    virtual Result<CityBlock> blockOf(const Scene& scene,
                                      const std::optional<TileRect>& area) const = 0;
    /// Of `area`, or of all that is built. It judges the whole city, which can take seconds, but
    /// refuses a sheet that is too large at once.
    virtual Result<Sheet> sheetOf(const Scene& scene,
                                  const std::optional<TileRect>& area) const = 0;
};

} // namespace roam
