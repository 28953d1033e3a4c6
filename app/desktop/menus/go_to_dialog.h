#pragma once

#include "core/engine/destination.h"

class QWidget;

namespace roam::desktop {

/// Asks for a place, a time or an entity until the user types one or cancels.
std::optional<Destination> askForDestination(QWidget* parent, const Scene& scene);

} // namespace roam::desktop
