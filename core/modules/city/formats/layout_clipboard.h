#pragma once

#include "core/sim/clipboard.h"

namespace roam::city {

/// Copies land, roads and buildings, and exchanges them with other programs as layout text.
const Clipboard& layoutClipboard();

} // namespace roam::city
