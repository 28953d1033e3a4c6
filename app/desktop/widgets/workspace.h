#pragma once

namespace roam::desktop {

/// The two arrangements of the window: for drawing a map, and for following its run.
enum class Workspace { Design, Debug };

} // namespace roam::desktop
