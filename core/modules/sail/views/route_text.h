#pragma once

/// \file
/// Routes and voyages in words and tables.

#include "core/modules/sail/fleet/fleet.h"
#include "core/sim/drawing/plot.h"

namespace roam::sail {

/// Whether the router or orders to hold an angle steer the boat, so that it has a line to show.
bool hasPlan(const Fleet& fleet, std::size_t index);

/// "Boat 1 arrives at 2013-03-12 10:46 UTC, 1 d 04:46:35 after the start", or why it does not.
Message outlookText(const Race& race, const Voyage& voyage, const Message& name);

/// What a sailor should know of a route besides its time: its length, waits and caveats.
std::vector<Message> routeLines(const Race& race, const Route& route);

Table legsTable(const Race& race, const Voyage& voyage);

/// On a chart, the polar and the wind that a voyage's time rests on.
std::vector<Message> sourceLines(const Race& race, std::size_t index, const Voyage& voyage);

/// To the minute, however long it is.
Message passageText(Tick ticks);

} // namespace roam::sail
