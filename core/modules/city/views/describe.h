#pragma once

#include "core/sim/module.h"

namespace roam::city {

std::optional<Description> describeEntity(const Moment& moment, EntityId entity);

} // namespace roam::city
