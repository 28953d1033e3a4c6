/// \file
/// A sheet's plan in the map's own art, with a tag on each building.

#include "app/common/text.h"
#include "app/render/art/sprite_key.h"
#include "app/render/ground.h"
#include "app/render/sheet/plan.h"
#include "app/render/soil.h"

#include <QFontMetricsF>

#include <map>

namespace roam::render {
namespace {

TileRect tilesUnder(const Sprite& sprite)
{
    return {qRound(sprite.at.x - sprite.width / 2.0), qRound(sprite.at.y - sprite.height / 2.0),
            sprite.width, sprite.height};
}

/// Sorts a sheet's sprites so that each comes after all that it can hide. Sorting by their middles
/// would fail for oblong ones.
class DepthOrder {
public:
    explicit DepthOrder(const Sheet& sheet)
        : m_bounds(sheet.ground.bounds()), m_spriteAt(m_bounds.area()), m_isDone(m_bounds.area())
    {
        for (const Sprite& sprite : sheet.sprites) {
            if (art::isUnderlay(sprite)) {
                m_sorted.push_back(&sprite);
                continue;
            }
            for (const Tile tile : tilesUnder(sprite)) {
                m_spriteAt[indexOf(tile)] = &sprite;
            }
        }
        for (const Tile tile : m_bounds) {
            visit(tile);
        }
    }

    const std::vector<const Sprite*>& backToFront() const { return m_sorted; }

private:
    std::size_t indexOf(Tile tile) const { return tile.y * m_bounds.width + tile.x; }

    /// Adds what stands on a tile, after everything along its two far sides.
    void visit(Tile tile)
    {
        if (!m_bounds.contains(tile) || m_isDone[indexOf(tile)]) {
            return;
        }
        const Sprite* sprite = m_spriteAt[indexOf(tile)];
        const TileRect tiles = sprite != nullptr ? tilesUnder(*sprite) : TileRect::of(tile);
        for (const Tile own : tiles) {
            m_isDone[indexOf(own)] = true;
        }
        for (const TileRect& side : {TileRect{tiles.x, tiles.y - 1, tiles.width, 1},
                                     TileRect{tiles.x - 1, tiles.y, 1, tiles.height}}) {
            for (const Tile behind : side) {
                visit(behind);
            }
        }
        if (sprite != nullptr) {
            m_sorted.push_back(sprite);
        }
    }

    TileRect m_bounds;
    std::vector<const Sprite*> m_spriteAt;
    std::vector<bool> m_isDone;
    std::vector<const Sprite*> m_sorted;
};

QColor soilColour(Land land)
{
    constexpr float sharpness = 20;
    return {land == Land::OffMap ? landStyle(land).colour
                                 : colourOf(Soil::of(land), sharpness).packed()};
}

Land landOf(const GroundStyle& style)
{
    return namedLands[std::max<std::ptrdiff_t>(0, &style - &landStyle(Land::Grass))];
}

/// The land, the roads and the buildings of a sheet, at any scale.
class IsometricArt {
public:
    explicit IsometricArt(const Sheet& sheet) : m_ground(sheet.ground)
    {
        constexpr double treeHeight = 1;
        const PixelGrid plane;
        m_bounds =
            outlineOf(m_ground.bounds(), plane).boundingRect().adjusted(0, -treeHeight, 0, 0);
        const DepthOrder order(sheet);
        for (const Sprite* sprite : order.backToFront()) {
            const art::SpriteKey key = art::SpriteKey::of(*sprite, true);
            const QString id = "building-" + QString::number(qHash(key, 0), 16);
            const auto [found, isNew] = m_drawings.try_emplace(id);
            if (isNew) {
                art::Artwork artwork = art::artworkFor(key);
                found->second = std::move(artwork.still);
                for (const auto* marks : {&artwork.moving.floor, &artwork.moving.body}) {
                    std::ranges::copy(*marks, std::back_inserter(found->second.body));
                }
                m_reaches[id] = found->second.bodyBounds();
            }
            m_bounds |= m_reaches[id].translated(plane.onPlane(sprite->at));
            m_buildings.emplace_back(id, sprite->at);
        }
    }

    static QPolygonF outlineOf(const TileRect& tiles, const PixelGrid& grid)
    {
        QPolygonF corners;
        for (const Point corner : tiles.box().corners()) {
            corners << grid.toWindow(corner);
        }
        return corners;
    }

    /// In units of the scale, from the north corner.
    const QRectF& bounds() const { return m_bounds; }

    /// The grid that puts the top left of bounds() at `corner`.
    PixelGrid gridAt(QPointF corner, double scale) const
    {
        const QPointF end = corner + QPointF(m_bounds.width(), m_bounds.height()) * scale;
        return {.scale = scale,
                .corner = (m_bounds.topLeft() * scale - corner).toPoint(),
                .size = QSizeF(end.x(), end.y()).toSize()};
    }

    void drawLand(Canvas& canvas, const PixelGrid& grid) const
    {
        forEachStretch(
            m_ground, [&](Tile tile) { return &landStyle(m_ground.land.at(tile)); },
            [&](const TileRect& tiles, const GroundStyle& style) {
                canvas.polygon(outlineOf(tiles, grid), soilColour(landOf(style)));
            });
    }

    void drawScenery(Canvas& canvas, const PixelGrid& grid) const
    {
        for (const PlacedScenery& each : sceneryIn(m_ground, grid)) {
            if (each.scenery.kind != art::Scenery::Kind::Tuft) {
                draw(canvas, each.scenery, grid.toWindow(each.place), grid.scale);
            }
        }
    }

    void drawBuildings(Canvas& canvas, const PixelGrid& grid) const
    {
        for (const auto& building : m_buildings) {
            canvas.symbol(
                building.first, [&] { return m_drawings.at(building.first); },
                grid.toWindow(building.second), grid.scale);
        }
    }

    static void draw(Canvas& canvas, const art::Scenery& scenery, QPointF anchor, double scale)
    {
        const QString id = QString("scenery-%1-%2-%3")
                               .arg(static_cast<int>(scenery.kind))
                               .arg(scenery.variant)
                               .arg(scenery.joins);
        canvas.symbol(id, [&] { return art::drawingOf(scenery, true, scale); }, anchor, scale);
    }

private:
    const World& m_ground;
    std::map<QString, art::Drawing> m_drawings;
    std::map<QString, QRectF> m_reaches;
    std::vector<std::pair<QString, Point>> m_buildings; ///< From back to front.
    QRectF m_bounds;
};

/// Half the width of a tile. It is even, so that tiles lie on whole pixels. `tilesRound` is the
/// width of the plan plus its height.
int isometricScaleFor(int tilesRound)
{
    constexpr int usualWidthPx = 1500;
    return tilesRound > 260 ? 18 : std::clamp(usualWidthPx / tilesRound / 2 * 2, 24, 48);
}

class IsometricPlan final : public SheetPlan {
public:
    explicit IsometricPlan(const Sheet& sheet)
        : m_sheet(sheet),
          m_art(sheet),
          m_scale(isometricScaleFor(sheet.ground.width + sheet.ground.height))
    {
    }

    QSize size() const override
    {
        return (m_art.bounds().size() * m_scale).toSize() + QSize(2 * rulerPx, rulerPx);
    }

    void draw(Canvas& canvas, QPoint corner) const override
    {
        const PixelGrid grid = m_art.gridAt(corner + QPoint(rulerPx, 0), m_scale);
        canvas.beginPart("ground");
        m_art.drawLand(canvas, grid);
        m_art.drawScenery(canvas, grid);
        drawGrid(canvas, grid);
        canvas.beginPart("buildings");
        m_art.drawBuildings(canvas, grid);
        drawTags(canvas, grid);
    }

    void drawSample(Canvas& canvas, const GroundStyle& style, const QRectF& area) const override
    {
        using enum art::Scenery::Kind;
        constexpr unsigned alongX = 0b01000100;
        static const std::map<std::string_view, std::vector<art::Scenery>> samples{
            {"road", {{Road, 0, alongX}}},
            {"roadblock", {{Road, 0, alongX}, {Barrier, 0, alongX}}},
            {"bridge", {{Bridge, 0, alongX}}},
            {"avenue", {{Strip, 1}}},
            {"boulevard", {{Strip, 2}}},
            {"plaza", {{Plaza, 0, alongX}}},
            {"marsh", {{Reeds}}},
            {"cliff", {{Crag}}},
            {"ramp", {{Steps}}},
            {"ore", {{OreRocks}}},
            {"scrub", {{Bushes}}},
            {"meadow", {{Flowers}}},
            {"sand", {{Pebbles}}},
            {"forest", {{Tree}}},
            {"rock", {{Rocks}}}};
        const double scale = area.width() / 2;
        const PixelGrid grid{.scale = scale, .corner = QPointF(0, scale / 4) - area.center()};
        canvas.polygon(IsometricArt::outlineOf({0, 0, 1, 1}, grid), soilColour(landOf(style)));
        if (const auto found = samples.find(style.name); found != samples.end()) {
            for (const art::Scenery& scenery : found->second) {
                IsometricArt::draw(canvas, scenery, grid.toWindow({0.5, 0.5}),
                                   scenery.kind == Tree ? scale / 2 : scale);
            }
        }
    }

private:
    static constexpr int rulerPx = 20;

    /// The numbers go along the two near sides, where no building hides them.
    void drawGrid(Canvas& canvas, const PixelGrid& grid) const
    {
        const Point end = m_sheet.ground.bounds().box().max;
        canvas.beginPart("grid");
        for (int x = 0; x <= m_sheet.ground.width; ++x) {
            canvas.line({grid.toWindow({1.0 * x, 0}), grid.toWindow({1.0 * x, end.y})},
                        gridLineColour(x));
        }
        for (int y = 0; y <= m_sheet.ground.height; ++y) {
            canvas.line({grid.toWindow({0, 1.0 * y}), grid.toWindow({end.x, 1.0 * y})},
                        gridLineColour(y));
        }
        const auto write = [&](int number, int last, Point onSide, double outwards) {
            const bool hasRoomForAll = last < 100 || m_scale >= 22;
            if (hasRoomForAll || number == 1 || number % 5 == 0) {
                canvas.text(grid.toWindow(onSide) + QPointF(outwards * 11, 9),
                            QString::number(number),
                            {m_scale < 22 ? 9 : 11, number % 5 == 0, sheetDimInk, true});
            }
        };
        canvas.beginPart("columns");
        for (int x = 0; x < m_sheet.ground.width; ++x) {
            write(x + 1, m_sheet.ground.width, {x + 0.5, end.y}, -1);
        }
        canvas.beginPart("rows");
        for (int y = 0; y < m_sheet.ground.height; ++y) {
            write(y + 1, m_sheet.ground.height, {end.x, y + 0.5}, 1);
        }
    }

    void drawTags(Canvas& canvas, const PixelGrid& grid) const
    {
        canvas.beginPart("signs");
        const TextStyle style{std::clamp(m_scale / 3 + 2, 8, 13), true, sheetInk, true};
        for (const Sheet::Kind& kind : m_sheet.kinds) {
            const QString sign = toQString(kind.sign);
            const double widthPx = std::ceil(QFontMetricsF(style.font()).horizontalAdvance(sign));
            QRectF tag(QPointF(),
                       QSizeF(widthPx + 4, 0).expandedTo(QSizeF(1, 1) * (style.sizePx + 2)));
            for (const auto& [tiles, road, water] : kind.footprints) {
                // A large building's tag is lifted onto its walls, clear of the roofs in front.
                const double liftTiles = road.isEmpty() && tiles.area() > 1 ? 0.5 : 0;
                const Point middle = (road.isEmpty() ? tiles : road).box().centre();
                tag.moveCenter(grid.toWindow(middle, liftTiles));
                tag.moveTopLeft(tag.topLeft().toPoint() + QPointF(0.5, 0.5));
                canvas.box(tag, paleColourOf(kind), sheetInk);
                canvas.text(tag.center(), sign, style);
            }
        }
    }

    const Sheet& m_sheet;
    IsometricArt m_art;
    int m_scale;
};

} // namespace

std::unique_ptr<SheetPlan> isometricPlan(const Sheet& sheet)
{
    return std::make_unique<IsometricPlan>(sheet);
}

void drawIsometricThumbnail(Canvas& canvas, const Sheet& sheet, const QRectF& area)
{
    const IsometricArt art(sheet);
    const QSizeF fitted = art.bounds().size().scaled(area.size(), Qt::KeepAspectRatio);
    const PixelGrid grid = art.gridAt(area.center() - QPointF(fitted.width(), fitted.height()) / 2,
                                      fitted.width() / art.bounds().width());
    art.drawLand(canvas, grid);
    art.drawScenery(canvas, grid);
    art.drawBuildings(canvas, grid);
}

} // namespace roam::render
