#pragma once

class QMainWindow;

namespace roam::editor {
class Session;
}

namespace roam::desktop {

/// Lets the user find any command, brush or overlay that applies now by typing, and runs it.
void runCommandPalette(QMainWindow& window, editor::Session& session);

} // namespace roam::desktop
