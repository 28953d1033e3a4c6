#pragma once

#include "core/base/random.h"
#include "core/engine/scenario.h"

namespace roam::test {

/// An allowed edit such as a user might make: a short stroke of any brush or of the eraser, or a
/// new value for a module's setting.
Command randomEdit(const Scene& scene, RandomStream& random);

/// Long enough for some hundreds of the scenario's updates.
Tick usefulLength(const Scenario& scenario);

/// An example. A routed race is made coarse, since each edit makes its boat search again.
Scenario openForRandomEdits(const std::string& example);

} // namespace roam::test
