#pragma once

#include "core/sim/registry.h"

namespace roam {

/// The modules and file formats of this program, which core/registry/CMakeLists.txt lists.
const Registry& builtInRegistry();

} // namespace roam
