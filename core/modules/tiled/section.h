#pragma once

/// \file
/// The "tiled" section of a document, which docs/tiled.md specifies.

#include "core/modules/tiled/design.h"

namespace roam::tiled {

Result<Design> readDesign(const Value& section);
Value sectionOf(const Design& design);

/// The saved form refers to tilesets and layers by name, so it stays valid if they are renumbered.
Value choicesToValue(const Choices& choices, const Map& map);
/// Tilesets and layers that `saved` does not name have their presets.
Result<Choices> choicesFromValue(const Value& saved, const Map& map);

} // namespace roam::tiled
