#pragma once

/// \file
/// When a building sends whom.

#include "core/modules/city/caesar3/town.h"

namespace roam::caesar3 {

/// A venue's two shows, as indices into SendingState::showDays.
enum Show : std::uint8_t { ShowA, ShowB };

/// The show that a performer gives at a venue; nothing if it has none there.
std::optional<Show> showOf(const WalkerTraits& performer, const Site& venue);

/// The days that it waits between walkers; nothing if it has too few staff to send any.
std::optional<int> delayOf(const Town& town, const Site& site);

bool wantsLabourSeeker(const Town& town, const Site& site, const SendingState& state);

/// The walker that a site which has one sends next.
const WalkerTraits& nextWalkerOf(const Town& town, const Site& site, const SendingState& state);

} // namespace roam::caesar3
