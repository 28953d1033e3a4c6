#pragma once

#include "core/sim/module.h"

namespace roam::city {

std::optional<Description> describeEntity(const ViewContext& context, EntityId entity);
Summary summariseCity(const ViewContext& context);

} // namespace roam::city
