#pragma once

#include "app/desktop/keys/keymap.h"
#include "app/desktop/widgets/action_set.h"

class QMainWindow;

namespace roam::editor {
class OverlayModel;
class Toolbox;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

/// The Help menu: the command palette, the keys, and the credits.
class HelpActions : public ActionSet {
    Q_OBJECT

public:
    /// Comes after the other menus are full, and gives all of them the user's keys.
    HelpActions(QMenu& menu, editor::Toolbox& toolbox, editor::OverlayModel& overlays,
                editor::WindowActions& actions, QMainWindow& window);

private:
    std::optional<Keymap> m_keymap;
};

} // namespace roam::desktop
