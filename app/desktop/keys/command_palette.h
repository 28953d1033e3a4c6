#pragma once

class QMainWindow;

namespace roam::editor {
class OverlayModel;
class Toolbox;
} // namespace roam::editor

namespace roam::desktop {

/// Lets the user find any command, brush or overlay that applies now by typing, and runs it.
void runCommandPalette(QMainWindow& window, editor::Toolbox& toolbox,
                       editor::OverlayModel& overlays);

} // namespace roam::desktop
