#pragma once

#include "core/modules/fauna/page_tree.h"
#include "core/modules/fauna/species.h"
#include "core/sim/scene.h"

namespace roam::fauna {

/// Animals of one species that start round a tile and keep near it. A tile is home to one herd.
struct Herd {
    Tile at;
    std::string species;
    int count = 1;

    bool operator==(const Herd&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"species"}, self.species);
        visit(defaulted("count"), self.count);
    }
};

struct Design {
    static constexpr std::string_view module = "fauna";

    double leafM = 10;
    int radius = 3;
    int wildHerds = 8; ///< How many are tried in each cell of generated land.
    Catalogue builtIn;
    Catalogue catalogue;                  ///< With the map's own species.
    CopyOnWrite<std::vector<Herd>> herds; ///< Sorted by home.
    std::int64_t animalCount = 0;         ///< In those herds.
    std::int64_t herdEdits = 0; ///< How often they have been edited, by which a change is told.

    /// Null when the tile is no herd's home.
    const Herd* herdAt(Tile home) const;
    /// The herd that an entity is, or belongs to; else null.
    const Herd* herdOf(EntityId entity) const;
    /// The herds whose homes are in `area`.
    std::vector<const Herd*> herdsIn(const TileRect& area) const;
    const Species& speciesOf(const Herd& herd) const;
};

std::int64_t animalsIn(std::span<const Herd> herds);

/// A leaf is never smaller than a tile.
PageGrid pageGridOf(const Scene& scene);

/// Checks herds as a file or a command gives them, then sorts them and tidies their species' names.
Result<std::vector<Herd>> checkedHerds(std::vector<Herd> herds, const Catalogue& catalogue,
                                       const World& world);

Result<Design> readDesign(const Value& section, const Scene& scene);
Value sectionOf(const Scene& scene);

} // namespace roam::fauna
