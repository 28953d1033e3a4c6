#pragma once

#include "core/modules/city/model/layout.h"
#include "core/sim/brush.h"

namespace roam::city {

/// A brush that pastes `layout` centred on the pointer, with the stroke's turns and flips.
Brush layoutBrush(Layout layout, std::optional<TileRect> movedFrom = {});

/// The same for a block in the palette, with the words by which a search finds it.
Brush blockBrush(const Layout& layout);

} // namespace roam::city
