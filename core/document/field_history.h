#pragma once

#include "core/engine/scenario.h"

namespace roam {

/// With its heading, this many rows fill a spreadsheet.
inline constexpr std::size_t maxFieldHistoryRows = 1'000'000;

/// An entity's fields from the start up to `end`, as CSV. There is a row for each update at which
/// the entity exists and a field has changed, and a column for each coordinate of a position.
Result<std::string> fieldHistoryCsv(const Scenario& scenario, EntityId entity, Tick end);

} // namespace roam
