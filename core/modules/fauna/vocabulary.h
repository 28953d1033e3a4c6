#pragma once

#include "core/modules/fauna/page_tree.h"
#include "core/sim/record.h"

namespace roam::fauna {

inline constexpr EntityKind animalKind{"fauna", "animal",
                                       3}; ///< Its herd's home, and its serial there.
inline constexpr EntityKind herdKind{"fauna", "herd", 2}; ///< Its home.
inline constexpr EntityKind pageKind{"fauna", "page", 3}; ///< Its column, row and level.

constexpr EntityId herdId(Tile home)
{
    return {&herdKind, {home.x, home.y}};
}

constexpr EntityId pageId(PageKey key)
{
    return {&pageKind, {key.cell.x, key.cell.y, key.level}};
}

inline PageKey pageKeyOf(EntityId page)
{
    return {page.tile(), page.key[2]};
}

namespace events {
inline constexpr EventKind pageIn{"page_in", "wakes", "animals", true};
inline constexpr EventKind pageOut{"page_out", "falls asleep", "animals", true};
inline constexpr EventKind pageCross{"page_cross", "is entered through a link", "pages in", true};
inline constexpr EventKind descent{"descent", "is found by descent from the root", "levels"};
inline constexpr EventKind thrashing{"thrashing", "is thrashing", "returns"};
inline constexpr EventKind migrate{"migrate", "crosses into another page", "", true};
inline constexpr EventKind flee{"flee", "takes flight", "tiles away", true};
inline constexpr EventKind chase{"chase", "gives chase", "tiles away", true};
inline constexpr EventKind caught{"caught", "is caught", ""};
inline constexpr EventKind respawn{"respawn", "respawns at home", "", true};
} // namespace events

namespace metrics {
inline constexpr Metric pagesAwake{"pages_awake", "Pages awake", "count"};
inline constexpr Metric animalsAwake{"animals_awake", "Animals awake", "count"};
inline constexpr Metric pagesStored{"pages_stored", "Pages in the tree", "count"};
inline constexpr Metric pagesIn{"pages_in", "Pages in", "pages/s"};
inline constexpr Metric pagesOut{"pages_out", "Pages out", "pages/s"};
inline constexpr Metric lookupsSame{"lookups_same", "Same page", "look-ups/s"};
inline constexpr Metric lookupsNeighbour{"lookups_neighbour", "Neighbour", "look-ups/s"};
inline constexpr Metric lookupsDescent{"lookups_descent", "Descent", "look-ups/s"};
} // namespace metrics

} // namespace roam::fauna
