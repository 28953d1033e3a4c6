#pragma once

/// \file
/// The comments of layout text that say what its grid cannot: "# difficulty = titan".

#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/model/design.h"

namespace roam {

struct LayoutDirectives {
    /// Where a cropped grid lies on its map.
    struct Place {
        Tile corner;
        int mapWidth = 0;
        int mapHeight = 0;
    };

    std::string rules; ///< Empty for the default rules.
    std::vector<city::BuildingType> types;
    /// Those whose turn, vendors or settings the grid does not show.
    std::vector<city::Building> buildings;
    Value settings = Value::Record(); ///< For ChangeSettings.
    std::optional<Place> place;

    /// A comment that cannot be used is reported and left out, since it may be only a remark.
    static LayoutDirectives read(const LayoutGrid& grid, const city::Catalogue& catalogue,
                                 const Warn& warn);
    /// The rules that a whole text names, which are needed to read its grid; or the default ones,
    /// also for a name that is unknown and so may be only a remark.
    static std::string rulesIn(const Registry& registry, std::string_view text);
    static bool isDirective(std::string_view comment);

    /// Whole lines, quoted if they hold `separator`.
    std::string text(std::string_view separator) const;
};

} // namespace roam
