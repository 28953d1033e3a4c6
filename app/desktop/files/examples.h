#pragma once

#include <QString>

namespace roam::desktop {

/// What one of the examples shows, and what to try in it. Empty for anything but "example:NAME".
QString exampleNote(const QString& file);

} // namespace roam::desktop
