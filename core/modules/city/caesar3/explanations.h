#pragma once

#include "core/modules/city/caesar3/caesar_run.h"

namespace roam::caesar3 {

void explainWalker(const CaesarRun& city, const Walker& walker, Description& about);

/// A house's verdict at this moment, or a building's walks and when it sends the next walker.
void explainSite(const CaesarRun& city, const Site& site, Description& about);

} // namespace roam::caesar3
