#pragma once

/// \file
/// A map's objects as entities, for the map view, the inspector and conditions.

#include "core/modules/tiled/design.h"
#include "core/sim/module.h"

namespace roam::tiled {

inline constexpr EntityKind objectKind{Design::module, translatable("object")};

Colour colourOf(ObjectRole role);
/// A sentence that explains the role.
Message meaningOf(ObjectRole role);

Vocabulary objectVocabulary(const ObjectPlan& plan);
std::vector<EntityId> objectEntities(const ObjectPlan& plan);
/// Its place and role, and then its properties.
std::vector<Field> objectFields(const Design& design, EntityId entity);
std::optional<Description> describeObject(const Design& design, EntityId entity);
Overlay objectOverlay();

} // namespace roam::tiled
