#pragma once

#include "tests/app/render/canvas.h"

namespace roam::test {

inline Sprite building(const char* spriteName, const TileRect& tiles, double headingDeg = 225)
{
    return {.spriteName = spriteName,
            .at = tiles.box().centre(),
            .width = tiles.width,
            .height = tiles.height,
            .headingDeg = headingDeg};
}

inline render::Projection topView(double pixelsPerUnit, int sidePx)
{
    return {.mode = render::Projection::Mode::TopDown,
            .pixelsPerUnit = pixelsPerUnit,
            .size = QSizeF(sidePx, sidePx)};
}

inline Sprite walkerAt(Point at)
{
    return {.figure = Figure::Walker,
            .spriteName = "clerk",
            .at = at,
            .headingDeg = 135,
            .tint = colours::blue};
}

inline constexpr render::Projection closeView{.pixelsPerUnit = 40, .size = {400, 400}};

} // namespace roam::test
