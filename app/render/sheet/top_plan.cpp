/// \file
/// A sheet's plan from above: flat footprints with their signs.

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/render/sheet/plan.h"

#include <QFontMetricsF>

namespace roam::render {
namespace {

/// Where tiles lie on the canvas.
struct TopGrid {
    QPointF origin;
    double tilePx = 1;

    QRectF operator()(const TileRect& tiles) const
    {
        return {origin + QPointF(tiles.x, tiles.y) * tilePx,
                QSizeF(tiles.width, tiles.height) * tilePx};
    }
};

bool fitsAcross(const QString& text, const TextStyle& style, double widthPx)
{
    return QFontMetricsF(style.font()).horizontalAdvance(text) <= widthPx;
}

/// A name on one line or two, or nothing if it fits neither way.
QStringList linesOfName(const QString& name, const TextStyle& style, double widthPx)
{
    if (fitsAcross(name, style, widthPx)) {
        return {name};
    }
    for (qsizetype gap = name.indexOf(' '); gap > 0; gap = name.indexOf(' ', gap + 1)) {
        if (fitsAcross(name.left(gap), style, widthPx) &&
            fitsAcross(name.mid(gap + 1), style, widthPx)) {
            return {name.left(gap), name.mid(gap + 1)};
        }
    }
    return {};
}

/// Writes a kind's sign and, if there is room, its name below.
void drawSignAndName(Canvas& canvas, const Sheet::Kind& kind, const QRectF& area)
{
    const double side = std::min(area.width(), area.height());
    const TextStyle signStyle{std::clamp(qRound(side * 0.27) + 4, 9, 30), true, sheetInk, true};
    const TextStyle nameStyle{std::clamp(qRound(side * 0.11) + 2, 9, 16), false, sheetInk, true};
    QStringList lines = linesOfName(translated(kind.name), nameStyle, area.width() - 4);
    const double pitch = nameStyle.sizePx * 1.15;
    if (signStyle.sizePx + lines.size() * pitch > area.height() - 10) {
        lines.clear();
    }
    QPointF at = area.center() - QPointF(0, lines.size() * pitch / 2);
    canvas.text(at, toQString(kind.sign), signStyle);
    at.ry() += (signStyle.sizePx - pitch) / 2 + 1;
    for (const QString& line : lines) {
        at.ry() += pitch;
        canvas.text(at, line, nameStyle);
    }
}

/// It is even, so that the middle of a tile is a whole pixel. Only the signs fit on the smallest.
int tilePxFor(int tilesAcross)
{
    return tilesAcross <= 16 ? 44 : tilesAcross <= 64 ? 32 : 22;
}

class TopPlan final : public SheetPlan {
public:
    explicit TopPlan(const Sheet& sheet)
        : m_sheet(sheet),
          m_ground(sheet.ground),
          m_tilePx(tilePxFor(std::max(m_ground.width, m_ground.height)))
    {
    }

    QSize size() const override
    {
        return QSize(m_ground.width, m_ground.height) * m_tilePx + QSize(2, 2) * rulerPx;
    }

    void draw(Canvas& canvas, QPoint corner) const override
    {
        const TopGrid grid{corner + QPoint(rulerPx, rulerPx), 1.0 * m_tilePx};
        drawGround(canvas, grid);
        drawRulers(canvas, grid);
        drawFootprints(canvas, grid);
        drawSigns(canvas, grid);
    }

    void drawSample(Canvas& canvas, const GroundStyle& style, const QRectF& area) const override
    {
        QRectF tile(0, 0, area.height(), area.height());
        tile.moveCenter(area.center());
        canvas.box(area, style.colour, sheetDimInk);
        style.drawPattern(canvas, tile);
    }

private:
    static constexpr int rulerPx = 26;

    void drawGround(Canvas& canvas, const TopGrid& grid) const
    {
        canvas.beginPart("ground");
        const auto styleAt = [&](Tile tile) {
            const GroundStyle* paving = pavingStyle(m_ground, tile);
            return paving != nullptr ? paving : &landStyle(m_ground.land.at(tile));
        };
        forEachStretch(m_ground, styleAt, [&](const TileRect& tiles, const GroundStyle& style) {
            canvas.box(grid(tiles), style.colour);
        });
        for (const Tile tile : m_ground.bounds()) {
            if (const GroundStyle* style = surfaceStyle(m_ground, tile)) {
                style->drawPattern(canvas, grid(TileRect::of(tile)));
            }
        }
        canvas.beginPart("grid");
        // Lines go through the middle of pixels, to be sharp.
        const QRectF all = grid(m_ground.bounds()).translated(-0.5, -0.5);
        for (int x = 0; x <= m_ground.width; ++x) {
            const double across = all.left() + x * m_tilePx;
            canvas.line({across, all.top(), across, all.bottom()}, gridLineColour(x));
        }
        for (int y = 0; y <= m_ground.height; ++y) {
            const double down = all.top() + y * m_tilePx;
            canvas.line({all.left(), down, all.right(), down}, gridLineColour(y));
        }
        canvas.box(all, {}, sheetDimInk);
    }

    void drawRulers(Canvas& canvas, const TopGrid& grid) const
    {
        const QRectF all = grid(m_ground.bounds());
        const TextStyle style{m_tilePx < 28 ? 9 : 11, false, sheetDimInk, true};
        const auto write = [&](int number, QPointF first, QPointF second) {
            TextStyle own = style;
            own.isBold = number % 5 == 0;
            canvas.text(first, QString::number(number), own);
            canvas.text(second, QString::number(number), own);
        };
        canvas.beginPart("columns");
        for (int x = 0; x < m_ground.width; ++x) {
            const double across = all.left() + (x + 0.5) * m_tilePx;
            write(x + 1, {across, all.top() - 11}, {across, all.bottom() + 10});
        }
        canvas.beginPart("rows");
        for (int y = 0; y < m_ground.height; ++y) {
            const double down = all.top() + (y + 0.5) * m_tilePx;
            write(y + 1, {all.left() - 14, down}, {all.right() + 13, down});
        }
    }

    void drawFootprints(Canvas& canvas, const TopGrid& grid) const
    {
        canvas.beginPart("buildings");
        for (const Sheet::Kind& kind : m_sheet.kinds) {
            for (const auto& [tiles, road, water] : kind.footprints) {
                const QRectF outline = grid(tiles).translated(-0.5, -0.5);
                canvas.box(grid(tiles), paleColourOf(kind));
                for (const Tile tile : water) {
                    landStyle(Land::Water).drawPattern(canvas, grid(TileRect::of(tile)));
                }
                for (const Tile tile : road) {
                    if (const GroundStyle* style = pavingStyle(m_ground, tile)) {
                        canvas.box(grid(TileRect::of(tile)), style->colour);
                        style->drawPattern(canvas, grid(TileRect::of(tile)));
                    }
                }
                canvas.box(outline, {}, sheetInk);
            }
        }
    }

    void drawSigns(Canvas& canvas, const TopGrid& grid) const
    {
        canvas.beginPart("signs");
        for (const Sheet::Kind& kind : m_sheet.kinds) {
            for (const Sheet::Footprint& footprint : kind.footprints) {
                QRectF area = grid(footprint.tiles);
                // Vendors cover the rest of a market, so its sign is on a tag on its road.
                if (!footprint.road.isEmpty()) {
                    area.setSize(QSizeF(0.8, 0.8) * m_tilePx);
                    area.moveCenter(grid(footprint.road).center());
                    canvas.box(area, paleColourOf(kind), sheetInk);
                }
                drawSignAndName(canvas, kind, area);
            }
        }
    }

    const Sheet& m_sheet;
    const World& m_ground;
    int m_tilePx;
};

} // namespace

std::unique_ptr<SheetPlan> topPlan(const Sheet& sheet)
{
    return std::make_unique<TopPlan>(sheet);
}

void drawTopThumbnail(Canvas& canvas, const Sheet& sheet, const QRectF& area)
{
    const World& ground = sheet.ground;
    const double tilePx = std::min(area.width() / ground.width, area.height() / ground.height);
    const TopGrid grid{area.center() - QPointF(ground.width, ground.height) * tilePx / 2, tilePx};
    canvas.box(grid(ground.bounds()), QColor(0xa9c273));
    for (const Sheet::Kind& kind : sheet.kinds) {
        for (const Sheet::Footprint& footprint : kind.footprints) {
            const QColor colour = QColor::fromRgba(kind.colour.argb);
            const double gap = 0.12 * tilePx;
            canvas.box(grid(footprint.tiles), colour.darker(160));
            canvas.box(grid(footprint.tiles).adjusted(gap, gap, -gap, -gap), colour);
        }
    }
    forEachStretch(
        ground, [&](Tile tile) { return surfaceStyle(ground, tile); },
        [&](const TileRect& tiles, const GroundStyle& style) {
            // At this size a pale road stands out better among the buildings.
            if (ground.building.at(tiles.corner()).id == structure::road) {
                canvas.box(grid(tiles), QColor(0xfff6dc));
            } else if (&style != &landStyle(Land::Grass)) {
                canvas.box(grid(tiles), style.colour);
            }
        });
}

} // namespace roam::render
