#pragma once

#include "core/modules/city/caesar3/catalogue.h"

namespace roam::caesar3 {

/// One of the tables of the `caesar` command.
struct Table {
    std::string_view name;
    /// For a table of a run: how long that is, unless the user says.
    std::optional<int> usualTicks;
    /// CSV with a header. The graph has Caesar's rules.
    std::string (*write)(const std::shared_ptr<const CityGraph>& graph, int ticks);
};

std::span<const Table> tables();

} // namespace roam::caesar3
