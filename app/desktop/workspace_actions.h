#pragma once

#include "app/desktop/widgets/action_set.h"

namespace roam::editor {
struct WindowActions;
}

namespace roam::desktop {

class SideDocks;
class Workspaces;

/// The Window menu: the workspaces, and the keys that reach the panels.
class WorkspaceActions : public ActionSet {
    Q_OBJECT

public:
    /// `panels` is the submenu that lists the docks.
    WorkspaceActions(QMenu& menu, QMenu& panels, Workspaces& workspaces, SideDocks& sideDocks,
                     editor::WindowActions& actions);
};

} // namespace roam::desktop
