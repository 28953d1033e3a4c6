#pragma once

#include "core/base/value.h"
#include "core/modules/sail/formats/polar/rows.h"

namespace roam::polar_text {

/// An ORC certificate as JSON: ORC's own form, with allowances in seconds a mile under "rms", or
/// the form with speeds in knots under "vpp".
Result<Columns> readOrc(const Value& certificate);

} // namespace roam::polar_text
