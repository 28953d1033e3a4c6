#pragma once

#include "core/modules/fauna/page_tree.h"
#include "core/sim/record.h"

namespace roam::fauna {

/// An animal's key is its herd's home tile and its serial in that herd.
inline constexpr EntityKind animalKind{"fauna", translatable("animal"), 3, true};
/// A herd's key is its home tile.
inline constexpr EntityKind herdKind{"fauna", translatable("herd"), 2, true};
/// A page's key is its column, row and level.
inline constexpr EntityKind pageKind{"fauna", translatable("page"), 3};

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
inline const EventKind pageIn{translatable("page_in"), msg("wakes"), msg("animals"), true};
inline const EventKind pageOut{translatable("page_out"), msg("falls asleep"), msg("animals"), true};
inline const EventKind pageCross{translatable("page_cross"), msg("is entered through a link"),
                                 msg("pages in"), true};
inline const EventKind descent{translatable("descent"), msg("is found by descent from the root"),
                               msg("levels")};
inline const EventKind thrashing{translatable("thrashing"), msg("is thrashing"), msg("returns")};
inline const EventKind popIn{translatable("pop_in"), msg("pops in on screen"), {}};
inline const EventKind popOut{translatable("pop_out"), msg("pops out on screen"), {}};
/// These two take their place for recorded animals, which have real pop-ins of their own.
inline const EventKind wouldPopIn{
    translatable("would_pop_in"), msg("would pop in with our paging"), {}};
inline const EventKind wouldPopOut{
    translatable("would_pop_out"), msg("would pop out with our paging"), {}};
inline const EventKind slowFrame{translatable("slow_frame"), msg("The frame is over its budget"),
                                 msg("ms")};
inline const EventKind migrate{translatable("migrate"), msg("crosses into another page"), {}, true};
inline const EventKind flee{translatable("flee"), msg("takes flight"), msg("tiles away"), true};
inline const EventKind chase{translatable("chase"), msg("gives chase"), msg("tiles away"), true};
inline const EventKind caught{translatable("caught"), msg("is caught"), {}};
inline const EventKind respawn{translatable("respawn"), msg("respawns at home"), {}, true};
} // namespace events

namespace metrics {
inline const Metric pagesAwake{"pages_awake", msg("Pages awake"), msg("count")};
inline const Metric animalsAwake{"animals_awake", msg("Animals awake"), msg("count")};
inline const Metric pagesStored{"pages_stored", msg("Pages in the tree"), msg("count")};
inline const Metric frameMs{"frame_ms", msg("Frame time"), msg("ms")};
inline const Metric frameBudgetMs{"frame_budget_ms", msg("Budget"), msg("ms"), colours::vermilion};
inline const Metric gameFrameMs{"game_frame_ms", msg("As the game paged"), msg("ms")};
inline const Metric pagesIn{"pages_in", msg("Pages in"), msg("pages/s")};
inline const Metric pagesOut{"pages_out", msg("Pages out"), msg("pages/s")};
inline const Metric lookupsSame{"lookups_same", msg("Same page"), msg("look-ups/s")};
inline const Metric lookupsNeighbour{"lookups_neighbour", msg("Neighbour"), msg("look-ups/s")};
inline const Metric lookupsDescent{"lookups_descent", msg("Descent"), msg("look-ups/s")};
} // namespace metrics

} // namespace roam::fauna
