#pragma once

#include "core/modules/city/model/catalogue.h"
#include "core/modules/city/zeus/city_names.h"
#include "core/sim/assets.h"

namespace roam::zeus {

inline constexpr int memoryChannels = 16;
/// At each tile centre a walker serves the buildings that have a tile this near along both axes.
inline constexpr int serviceRange = 2;

/// What Zeus's rules know about a type of walker, beyond the shared WalkerType.
struct WalkerTraits {
    int figureId = 0;      ///< The number of its record in Figure_Model files.
    int memoryChannel = 0; ///< Walkers on the same channel avoid each other's marks.
    /// The cycles between walkers, at a staffing of at least 100, 75, 50, 25 and 1 %.
    std::array<int, 5> delays{};
    bool returnsEarly = false; ///< It turns home if it passes its start with half its budget spent.
    bool ownEntry = false;     ///< It goes home to the entry tile, not to the exit tile.
};

/// `walker` must be from a Zeus catalogue.
inline const WalkerTraits& traitsOf(const WalkerType& walker)
{
    return std::any_cast<const WalkerTraits&>(walker.traits);
}

/// Reads the files in resources/catalogues/zeus.
Result<Catalogue> readZeusCatalogue(const RuleSet& rules, const Assets& assets);

} // namespace roam::zeus
