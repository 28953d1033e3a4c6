#pragma once

#include "core/sim/drawing/draw_list.h"
#include "core/sim/view_context.h"

#include <functional>
#include <variant>

namespace roam {

struct Viewport {
    /// Holds all that is on the screen, with a margin for tall sprites. On a chart it may reach
    /// past 180 degrees: draw things at MapFrame::copyNear() its centre.
    Box visible;
    /// The zoom. An isometric tile is about twice this wide; the window opens at 10 to 30.
    double pixelsPerUnit = 1;
    std::optional<Point> pointer; ///< The place under the mouse, while that is over the map.
};

struct LegendEntry {
    Message label;
    std::variant<Style, Marker> swatch;
};

/// The Overlay seam: a const function from state and viewport to shapes. It runs for every frame,
/// so it draws only what is visible, with detail to suit the zoom.
struct Overlay {
    enum class Shown { Always, ByDefault, OnRequest };

    std::string id; ///< For `--overlay`, unique across modules: "reach".
    Message label;
    Message tip;
    Shown shown = Shown::OnRequest;
    std::vector<LegendEntry> legend;
    std::function<void(const ViewContext&, const Viewport&, DrawList&)> draw;
    bool coversGround = false;   ///< Buildings are drawn low while it is shown.
    bool followsPointer = false; ///< It is drawn again whenever the pointer moves.
};

/// Ground that never moves, such as a chart's land. It is painted piece by piece into cached
/// images.
struct Backdrop {
    std::string key; ///< The cache is dropped when this changes.
    Colour background;
    /// Owns what it reads. Draws shapes only.
    std::function<void(const Viewport&, DrawList&)> draw;
};

} // namespace roam
