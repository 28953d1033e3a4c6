#pragma once

#include "core/sim/scene.h"

namespace roam {

/// A fresh store that can read every type of asset. Each opened document gets its own, so that
/// opening it again reads its files again.
std::shared_ptr<const Assets> makeAssets();

} // namespace roam
