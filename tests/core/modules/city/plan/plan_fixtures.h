#pragma once

#include "core/modules/city/zeus/plan/zeus_plan.h"
#include "tests/core/modules/city/fixtures.h"

#include <QStringList>

namespace roam::test {

void choose(Scene& scene, const std::string& setting, const Value& value);

/// The plan that the window would show.
zeus::ZeusPlan measuredPlan(const Scene& scene);

/// The plan of a city whose houses are all given the walkers that `has` names, and those goods.
zeus::ZeusPlan givenPlan(const Scene& scene, const QStringList& has, bool stadiumHasShows = false);

/// A city with the buildings and tiles of a reference map.
Scene referenceMap(const Value& map);

/// A document or layout text under tests/data.
Scene sceneIn(const std::string& relativePath);

/// Each problem as "kind: text".
QStringList problemLines(const Scene& scene);

} // namespace roam::test
