#pragma once

#include "app/desktop/widgets/workspace.h"

#include <QString>

#include <optional>

namespace roam::desktop {

/// Returns what an example shows and what to try in it, or nothing for any other file.
QString exampleNote(const QString& file);

/// Returns the workspace that an example is meant for, or nothing for any other file.
std::optional<Workspace> exampleWorkspace(const QString& file);

} // namespace roam::desktop
