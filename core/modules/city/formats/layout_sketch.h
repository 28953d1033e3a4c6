#pragma once

#include "core/modules/city/formats/layout_reading.h"

namespace roam {

Sketch sketchOf(const LayoutReading& reading);

} // namespace roam
