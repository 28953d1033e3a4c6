#pragma once

/// \file
/// The city's names in the log, in breakpoints and in plots.

#include "core/sim/record.h"

namespace roam::city {

inline constexpr EntityKind walkerKind{"city", "walker",
                                       3}; ///< Its home's x and y, and its serial there.
inline constexpr EntityKind buildingKind{"city", "building", 2};
inline constexpr EntityKind houseKind{"city", "house", 2};

inline constexpr EventKind walkerSent{"walker_sent", "comes out", "", true};
inline constexpr EventKind turnAround{"turn_around", "turns round", "frame", true};
inline constexpr EventKind walkerHome{"walker_home", "is home", "frame", true};
inline constexpr EventKind traineeArrived{"trainee_arrived", "reaches its venue", "frame", true};
inline constexpr EventKind walkerLost{"walker_lost", "has no way to go, and vanishes", "frame"};
inline constexpr EventKind serviceLapsed{"service_lapsed", "loses a service", ""};

inline constexpr Metric walkersOut{"walkers_out", "Walkers out", "walkers"};

/// The share of houses that have each service, named after its walker. These are also the names of
/// a house's fields, so the catalogue of walkers must list the same names in the same order.
inline constexpr std::array<Metric, 16> housesServed{{
    {"water_carrier", "Water carrier", "% of houses"},
    {"healer", "Healer", "% of houses"},
    {"clerk", "Clerk", "% of houses"},
    {"competitor", "Competitor", "% of houses"},
    {"philosopher", "Philosopher", "% of houses"},
    {"athlete", "Athlete", "% of houses"},
    {"actor", "Actor", "% of houses"},
    {"scholar", "Scholar", "% of houses"},
    {"astronomer", "Astronomer", "% of houses"},
    {"inventor", "Inventor", "% of houses"},
    {"curator", "Curator", "% of houses"},
    {"superintendent", "Superintendent", "% of houses"},
    {"watchman", "Watchman", "% of houses"},
    {"peddler", "Peddler", "% of houses"},
    {"god", "God", "% of houses"},
    {"hero", "Hero", "% of houses"},
}};

/// Each sort of walker gives one service, and both go by the walker's index in the catalogue.
inline constexpr int serviceCount = housesServed.size();

/// What is logged for serviceLapsed, by service. They differ from it only in their labels.
inline constexpr std::array<EventKind, serviceCount> lapses{{
    {serviceLapsed.name, "loses its water"},
    {serviceLapsed.name, "loses its health care"},
    {serviceLapsed.name, "loses its tax collection"},
    {serviceLapsed.name, "loses its games"},
    {serviceLapsed.name, "loses its philosophy"},
    {serviceLapsed.name, "loses its athletics"},
    {serviceLapsed.name, "loses its drama"},
    {serviceLapsed.name, "loses its scholarship"},
    {serviceLapsed.name, "loses its astronomy"},
    {serviceLapsed.name, "loses its invention"},
    {serviceLapsed.name, "loses its exhibitions"},
    {serviceLapsed.name, "loses its maintenance"},
    {serviceLapsed.name, "loses its policing"},
    {serviceLapsed.name, "loses its goods"},
    {serviceLapsed.name, "loses its blessings"},
    {serviceLapsed.name, "loses its protection"},
}};

} // namespace roam::city
