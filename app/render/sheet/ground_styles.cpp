#include "app/render/sheet/ground_styles.h"

#include <QPainterPathStroker>
#include <QPen>

namespace roam::render {
namespace {

void traceLine(QPainterPath& lines, const QPolygonF& points)
{
    lines.addPolygon(points);
}

void traceWave(QPainterPath& lines, double y)
{
    lines.moveTo(-0.3, y);
    lines.quadTo(-0.15, y - 0.18, 0, y);
    lines.quadTo(0.15, y + 0.18, 0.3, y);
}

/// The pavings, and then the lands in the order of namedLands.
enum SurfaceIndex {
    RoadStyle,
    RoadblockStyle,
    BridgeStyle,
    AvenueStyle,
    BoulevardStyle,
    PlazaStyle,
    FirstLand
};

constexpr std::array<GroundStyle, FirstLand + landNames.size()> surfaces{{
    {translatable("road"), 0x8e8b86,
     [](QPainterPath& lines) {
         traceLine(lines, {{-0.14, -0.07}, {0.14, -0.07}});
         traceLine(lines, {{-0.14, 0.07}, {0.14, 0.07}});
     },
     0.04},
    {translatable("roadblock"), 0xf5a623,
     [](QPainterPath& lines) {
         traceLine(lines, {{-0.26, -0.26}, {0.26, 0.26}});
         traceLine(lines, {{-0.26, 0.26}, {0.26, -0.26}});
     },
     0.14},
    {translatable("bridge"), 0xc4a57b,
     [](QPainterPath& lines) {
         for (const double across : {-0.12, 0.12}) {
             traceLine(lines, {{-0.3, across}, {0.3, across}});
             traceLine(lines, {{across, -0.3}, {across, 0.3}});
         }
     }},
    {translatable("avenue"), 0xb5d9a0,
     [](QPainterPath& lines) { lines.addEllipse(QPointF(), 0.2, 0.2); }, 0.06},
    {translatable("boulevard"), 0x93cba6,
     [](QPainterPath& lines) {
         traceLine(lines, {{0, -0.28}, {0.28, 0}, {0, 0.28}, {-0.28, 0}, {0, -0.28}});
     },
     0.06},
    {translatable("plaza"), 0xd9b8a0,
     [](QPainterPath& lines) { lines.addRect(-0.2, -0.2, 0.4, 0.4); }},
    {"grass", 0xf1f5e6},
    {"meadow", 0xe9eeb4,
     [](QPainterPath& lines) { traceLine(lines, {{-0.12, -0.1}, {0, 0.12}, {0.12, -0.1}}); }, 0.03},
    {"sand", 0xf8ecc6,
     [](QPainterPath& lines) {
         for (const QPointF grain :
              {QPointF(-0.18, 0.12), QPointF(0, -0.16), QPointF(0.18, 0.12)}) {
             lines.addEllipse(grain, 0.015, 0.015);
         }
     },
     0.04},
    {"forest", 0x9cc088,
     [](QPainterPath& lines) {
         traceLine(lines, {{0, 0.32}, {0, 0.16}, {-0.2, 0.16}, {0, -0.3}, {0.2, 0.16}, {0, 0.16}});
     }},
    {"rock", 0xbdbab2,
     [](QPainterPath& lines) {
         traceLine(lines, {{-0.3, 0.18}, {-0.1, -0.2}, {0.05, 0.05}, {0.15, -0.06}, {0.3, 0.18}});
     }},
    {"water", 0xb4e0f0, [](QPainterPath& lines) { traceWave(lines, 0); }, 0.04},
    {"deep_water", 0x86bde3,
     [](QPainterPath& lines) {
         traceWave(lines, -0.13);
         traceWave(lines, 0.13);
     },
     0.04},
    {"marsh", 0xb2d2c0,
     [](QPainterPath& lines) {
         traceLine(lines, {{-0.3, 0.18}, {0.3, 0.18}});
         for (const double lean : {-0.2, 0.0, 0.2}) {
             traceLine(lines, {{lean / 2, 0.18}, {lean, -0.18}});
         }
     },
     0.04},
    {"cliff", 0xb39c7d,
     [](QPainterPath& lines) {
         traceLine(lines, {{-0.3, -0.16}, {0.3, -0.16}});
         for (const double x : {-0.22, 0.0, 0.22}) {
             traceLine(lines, {{x, -0.16}, {x, 0.2}});
         }
     }},
    {"ramp", 0xe2d5b8,
     [](QPainterPath& lines) {
         traceLine(lines,
                   {{-0.3, 0.24}, {-0.1, 0.24}, {-0.1, 0}, {0.1, 0}, {0.1, -0.24}, {0.3, -0.24}});
     }},
    {"ore", 0xdcae82,
     [](QPainterPath& lines) {
         traceLine(lines, {{-0.26, -0.06},
                           {-0.12, -0.22},
                           {0.12, -0.22},
                           {0.26, -0.06},
                           {0, 0.26},
                           {-0.26, -0.06},
                           {0.26, -0.06}});
     },
     0.04},
    {"scrub", 0xcbd6a2,
     [](QPainterPath& lines) {
         lines.addEllipse(QPointF(-0.15, 0.1), 0.1, 0.1);
         lines.addEllipse(QPointF(0.15, -0.1), 0.1, 0.1);
     },
     0.04},
    {"off_the_map", 0xeceef1,
     [](QPainterPath& lines) { traceLine(lines, {{-0.3, 0.3}, {0.3, -0.3}}); }, 0.02},
}};

QColor patternColourOf(const GroundStyle& style)
{
    if (&style == &surfaces[RoadblockStyle]) {
        return sheetInk;
    }
    return &style == &surfaces[RoadStyle] ? Qt::white : QColor(style.colour).darker(175);
}

} // namespace

void GroundStyle::drawPattern(Canvas& canvas, const QRectF& tile) const
{
    if (trace == nullptr) {
        return;
    }
    const auto make = [this] {
        QPainterPath lines;
        trace(lines);
        // The stroker flattens curves that are less than a unit long.
        constexpr double enlarged = 100;
        const QPainterPath outline =
            QPainterPathStroker(
                QPen(Qt::black, lineWidth * enlarged, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                .createStroke(QTransform::fromScale(enlarged, enlarged).map(lines));
        return art::Drawing{
            .floor = {{QTransform::fromScale(1 / enlarged, 1 / enlarged).map(outline),
                       patternColourOf(*this)}}};
    };
    canvas.symbol(QString::fromUtf8(name), make, tile.center(), tile.width());
}

std::span<const GroundStyle> groundStyles()
{
    return surfaces;
}

const GroundStyle& landStyle(Land land)
{
    return surfaces[FirstLand + landIndex(land)];
}

const GroundStyle* pavingStyle(const World& world, Tile tile)
{
    switch (world.building.at(tile).id) {
    case structure::road: return &surfaces[isWater(world.land.at(tile)) ? BridgeStyle : RoadStyle];
    case structure::roadblock: return &surfaces[RoadblockStyle];
    case structure::avenueStrip: return &surfaces[AvenueStyle];
    case structure::boulevardStrip: return &surfaces[BoulevardStyle];
    case structure::plaza: return &surfaces[PlazaStyle];
    default: return nullptr;
    }
}

const GroundStyle* surfaceStyle(const World& world, Tile tile)
{
    return world.building.at(tile).id == structure::none ? &landStyle(world.land.at(tile))
                                                         : pavingStyle(world, tile);
}

void forEachStretch(const World& world, const std::function<const GroundStyle*(Tile)>& styleAt,
                    const std::function<void(const TileRect&, const GroundStyle&)>& draw)
{
    for (int y = 0; y < world.height; ++y) {
        for (TileRect stretch{0, y, 1, 1}; stretch.x < world.width;
             stretch = {stretch.endX(), y, 1, 1}) {
            const GroundStyle* style = styleAt(stretch.corner());
            while (stretch.endX() < world.width && styleAt({stretch.endX(), y}) == style) {
                ++stretch.width;
            }
            if (style != nullptr) {
                draw(stretch, *style);
            }
        }
    }
}

} // namespace roam::render
