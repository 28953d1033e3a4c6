#pragma once

/// \file
/// The picture in the middle of a sheet, with its numbered rows and columns.

#include "app/render/sheet/canvas.h"
#include "app/render/sheet/ground_styles.h"
#include "core/sim/drawing/sheet.h"

#include <memory>

namespace roam::render {

/// It refers to the sheet that it was made for.
class SheetPlan {
public:
    virtual ~SheetPlan() = default;

    virtual QSize size() const = 0;
    virtual void draw(Canvas& canvas, QPoint corner) const = 0;
    /// Draws a sample of land or paving as this view shows it, for the legend.
    virtual void drawSample(Canvas& canvas, const GroundStyle& style, const QRectF& area) const = 0;
};

std::unique_ptr<SheetPlan> topPlan(const Sheet& sheet);
std::unique_ptr<SheetPlan> isometricPlan(const Sheet& sheet);

/// These draw the city alone, as large as fits in `area`.
void drawTopThumbnail(Canvas& canvas, const Sheet& sheet, const QRectF& area);
void drawIsometricThumbnail(Canvas& canvas, const Sheet& sheet, const QRectF& area);

/// The colour of a kind, pale enough for dark text.
inline QColor paleColourOf(const Sheet::Kind& kind)
{
    return QColor::fromRgba(colours::mix(kind.colour, colours::white, 0.5).argb);
}

/// Every fifth line of the grid is darker, to count by.
inline QColor gridLineColour(int line)
{
    return {29, 35, 43, line % 5 == 0 ? 84 : 32};
}

} // namespace roam::render
