#pragma once

#include <QString>

namespace roam::desktop {

/// Returns what an example shows and what to try in it, or nothing for any other file.
QString exampleNote(const QString& file);

} // namespace roam::desktop
