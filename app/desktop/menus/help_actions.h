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
    /// Construct this after the other menus are filled, because it applies the user's keys to them.
    HelpActions(QMenu& menu, editor::Toolbox& toolbox, editor::OverlayModel& overlays,
                editor::WindowActions& actions, QMainWindow& window);

private:
    std::optional<Keymap> m_keymap;
};

} // namespace roam::desktop
