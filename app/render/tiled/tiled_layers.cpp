#include "app/render/tiled/tiled_layers.h"

#include "app/render/tiled/tiled_plane.h"

#include <QPainter>
#include <QtMath>

namespace roam::render {
namespace {

using tiled::Gid;
using tiled::MapLayer;

/// Below this many device pixels to a cell, each pixel is the average colour of one tile.
constexpr double minScaleForTiles = 4;

/// The device pixels that one of the map's pixels spans, across and down.
QSizeF stretchOf(const QTransform& transform)
{
    return {std::hypot(transform.m11(), transform.m12()),
            std::hypot(transform.m21(), transform.m22())};
}

/// Returns the scale at which to cache art that is shown at `stretch` times its size. It is a power
/// of two, and at most 1.
double detailFor(double stretch)
{
    return std::min(1.0, std::exp2(std::ceil(std::log2(stretch))));
}

QSize wholeSize(QSizeF size)
{
    return size.toSize().expandedTo({1, 1});
}

/// Paints one layer at a time onto an image, given where the map's pixels fall on it.
class LayerPainter {
public:
    LayerPainter(QImage& canvas, const QTransform& toCanvas, TiledImages& images)
        : m_painter(&canvas),
          m_area(canvas.rect()),
          m_toCanvas(toCanvas),
          m_images(images),
          m_map(images.map())
    {
    }

    /// With `exact`, the canvas is the map's pixels, scaled so that cells have a whole size.
    void paint(const MapLayer& layer, const tiled::LayerCells& cells, bool exact)
    {
        m_painter.resetTransform();
        m_painter.setOpacity(layer.opacity);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform,
                                layer.kind != tiled::Part::TileLayer);
        if (layer.kind == tiled::Part::ImageLayer) {
            paintImage(layer);
        } else if (layer.kind == tiled::Part::ObjectLayer) {
            paintObjects(layer);
        } else if (exact) {
            paintTiles(layer, cells);
        } else {
            paintAverages(layer, cells);
        }
    }

private:
    /// An image, and its place from the bottom left of its cell's box, in the canvas's pixels.
    struct TileImage {
        QImage image;
        QPoint corner;
    };

    QTransform layerToCanvas(const MapLayer& layer) const
    {
        return QTransform::fromTranslate(layer.offset.x, layer.offset.y) * m_toCanvas;
    }

    TileImage tileImageOf(Gid gid, Colour tint)
    {
        const tiled::TileRef tile = m_map.tileOf(gid);
        const QSizeF cell(m_map.tileWidth(), m_map.tileHeight());
        QSizeF size = m_images.tile(tile, tint).size();
        QPointF corner = tile.tileset != nullptr ? toQPointF(tile.tileset->offset) : QPointF();
        if (tile.tileset != nullptr && tile.tileset->fitsGrid) {
            size.scale(cell,
                       tile.tileset->keepsShape ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio);
            corner += QPointF(cell.width() - size.width(), size.height() - cell.height()) / 2;
        }
        const QSizeF zoom = stretchOf(m_toCanvas);
        const QSize shown = wholeSize({size.width() * zoom.width(), size.height() * zoom.height()});
        return {m_images.tile(tile, tint, shown),
                {PixelGrid::wholePixel(corner.x() * zoom.width()),
                 PixelGrid::wholePixel(corner.y() * zoom.height()) - shown.height()}};
    }

    /// The cells whose tiles may reach the canvas, in the order of drawing.
    std::vector<Tile> cellsToPaint(const MapLayer& layer, const TileRect& filled)
    {
        double reach = 0;
        for (const tiled::Tileset& tileset : m_map.tilesets()) {
            reach = std::max(reach, m_images.largestSide(tileset) + tileset.offset.length());
        }
        const double across = std::min(reach, 1.0 * farthestOverhang * m_map.tileWidth());
        const double down = std::min(reach, 1.0 * farthestOverhang * m_map.tileHeight());
        const QRectF pixels = layerToCanvas(layer).inverted().mapRect(QRectF(m_area)) +
                              QMarginsF(across, down, across, down);
        const QTransform toPixels = cellsToPixels(m_map);
        const QRect span = (toPixels.inverted().mapRect(pixels) &
                            QRectF(filled.x, filled.y, filled.width, filled.height))
                               .toAlignedRect();
        std::vector<Tile> cells;
        for (const Tile cell : TileRect{span.x(), span.y(), span.width(), span.height()}) {
            if (pixels.contains(toPixels.map(toQPointF(cell.centre())))) {
                cells.push_back(cell);
            }
        }
        const std::string_view order = tiled::textOf(m_map.description()["renderorder"]);
        if (m_map.orientation() == tiled::Orientation::Isometric) {
            std::ranges::sort(cells, {}, [](Tile cell) { return Tile{cell.x, cell.x + cell.y}; });
        } else if (order.starts_with("left") || order.ends_with("up")) {
            const Tile way{order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
            std::ranges::sort(cells, {},
                              [&](Tile cell) { return Tile{cell.x * way.x, cell.y * way.y}; });
        }
        return cells;
    }

    void paintTiles(const MapLayer& layer, const tiled::LayerCells& cells)
    {
        const QTransform toCanvas = cellsToPixels(m_map) * layerToCanvas(layer);
        const bool isometric = m_map.orientation() == tiled::Orientation::Isometric;
        const Point bottomLeft = isometric ? Point{0.5, 1.5} : Point{0, 1};
        std::unordered_map<Gid, TileImage> tileImages;
        for (const Tile cell : cellsToPaint(layer, cells.bounds())) {
            const Gid gid = cells.at(cell);
            if (gid == 0) {
                continue;
            }
            const auto [entry, isNew] = tileImages.try_emplace(gid);
            if (isNew) {
                entry->second = tileImageOf(gid, layer.tint);
            }
            const QPointF foot =
                toCanvas.map(QPointF(cell.x + bottomLeft.x, cell.y + bottomLeft.y));
            m_painter.drawImage(
                QPoint(PixelGrid::wholePixel(foot.x()), PixelGrid::wholePixel(foot.y())) +
                    entry->second.corner,
                entry->second.image);
        }
    }

    void paintAverages(const MapLayer& layer, const tiled::LayerCells& cells)
    {
        const QTransform toCells = (cellsToPixels(m_map) * layerToCanvas(layer)).inverted();
        const Box filled = cells.bounds().box();
        if (!toCells.mapRect(QRectF(m_area))
                 .intersects({toQPointF(filled.min), toQPointF(filled.max)})) {
            return;
        }
        QImage image = transparentImage(m_area.size());
        auto* pixel = reinterpret_cast<QRgb*>(image.bits());
        QHash<Gid, QRgb> colours{{0, 0}};
        std::optional<Tile> corner;
        const tiled::CellBlock* block = nullptr;
        const tiled::CellBlock* paint = nullptr;
        for (const Tile place : TileRect{0, 0, image.width(), image.height()}) {
            const QPointF at = toCells.map(toQPointF(place.centre()));
            if (filled.contains({at.x(), at.y()})) {
                const Tile cell{qFloor(at.x()), qFloor(at.y())};
                if (std::exchange(corner, blockCorner(cell)) != blockCorner(cell)) {
                    block = cells.own.blockAt(cell);
                    paint = cells.paint.blockAt(cell);
                }
                const Gid gid =
                    tiled::LayerCells::covered(block != nullptr ? block->at(cellIndex(cell)) : 0,
                                               paint != nullptr ? paint->at(cellIndex(cell)) : 0);
                const auto known = colours.constFind(gid);
                *pixel = known != colours.constEnd()
                             ? *known
                             : colours[gid] = m_images.average(m_map.tileOf(gid), layer.tint);
            }
            ++pixel;
        }
        m_painter.drawImage(0, 0, image);
    }

    void paintObjects(const MapLayer& layer)
    {
        for (const tiled::MapObject& object : layer.objects) {
            if (object.visible && object.shape == tiled::MapObject::Shape::Tile) {
                paintObject(object, layer);
            }
        }
    }

    void paintObject(const tiled::MapObject& object, const MapLayer& layer)
    {
        const tiled::Tileset* tileset = object.tile.tileset;
        const QSizeF own = m_images.tile(object.tile, layer.tint).size();
        const QSizeF size(object.size.x > 0 ? object.size.x : own.width(),
                          object.size.y > 0 ? object.size.y : own.height());
        const Point anchor = tileset != nullptr ? tileset->anchor : Point{0, 1};
        const Point offset = tileset != nullptr ? tileset->offset : Point();
        const QPointF centre((0.5 - anchor.x + offset.x / own.width()) * size.width(),
                             (0.5 - anchor.y + offset.y / own.height()) * size.height());
        QRectF box({}, tileset != nullptr && tileset->keepsShape
                           ? own.scaled(size, Qt::KeepAspectRatio)
                           : size);
        box.moveCenter(centre);

        const QTransform toCanvas = placingOf(object, layer, m_map) * m_toCanvas;
        if (!toCanvas.mapRect(box).intersects(m_area)) {
            return;
        }
        const double detail = detailFor(stretchOf(toCanvas).width() * box.width() / own.width());
        const bool fitsPixels = std::fmod(object.rotationDeg, 90) == 0 && box.size() == own &&
                                stretchOf(m_toCanvas) == QSizeF(1, 1);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, !fitsPixels);
        m_painter.setTransform(toCanvas);
        m_painter.setOpacity(layer.opacity * object.opacity);
        m_painter.drawImage(box, m_images.tile(object.tile, layer.tint, wholeSize(own * detail)));
    }

    void paintImage(const MapLayer& layer)
    {
        const QImage image = tinted(m_images.file(layer.image), layer.tint);
        if (image.isNull()) {
            return;
        }
        // On an isometric map it is placed from the top left of the box round the whole diamond.
        const double left =
            m_map.orientation() == tiled::Orientation::Isometric
                ? -0.5 * m_map.tileWidth() * tiled::realOf(m_map.description()["height"])
                : 0;
        const QTransform toCanvas = QTransform::fromTranslate(left, 0) * layerToCanvas(layer);
        const QRectF seen = toCanvas.inverted().mapRect(QRectF(m_area));
        const TileRect area = m_map.area();
        const QRectF all = cellsToPixels(m_map)
                               .mapRect(QRectF(area.x, area.y, area.width, area.height))
                               .translated(-left - layer.offset.x, -layer.offset.y);
        // Tiled repeats an image without end; here it stops at the map's edge.
        QRectF covered = image.rect();
        if (tiled::flagOf((*layer.description)["repeatx"])) {
            covered = {all.x(), covered.y(), all.width(), covered.height()};
        }
        if (tiled::flagOf((*layer.description)["repeaty"])) {
            covered = {covered.x(), all.y(), covered.width(), all.height()};
        }
        m_painter.setTransform(toCanvas);
        m_painter.fillRect(covered & seen, QBrush(image));
    }

    QPainter m_painter;
    QRect m_area;
    QTransform m_toCanvas;
    TiledImages& m_images;
    const tiled::Map& m_map;
};

QImage layersImage(QSize size, const QTransform& toCanvas, bool exact, const tiled::Design& design,
                   TiledImages& images)
{
    QImage canvas = transparentImage(size);
    {
        LayerPainter painter(canvas, toCanvas, images);
        for (std::size_t i = 0; i < design.choices.layers.size(); ++i) {
            if (design.choices.layers[i].shown && design.map->layers()[i].opacity > 0) {
                painter.paint(design.map->layers()[i], design.cellsOf(i), exact);
            }
        }
    }
    return canvas;
}

/// The scale at which a cell that is `pixels` long has an even length, with enough detail.
double zoomFor(int pixels, double stretch)
{
    const double detail = detailFor(stretch);
    return detail == 1 ? 1 : 2 * std::ceil(pixels * detail / 2) / pixels;
}

} // namespace

QTransform pixelsToWindow(const tiled::Design& design, const PixelGrid& grid)
{
    const QPointF alongX = grid.onPlane({1, 0});
    const QPointF alongY = grid.onPlane({0, 1});
    const QPointF start = grid.toWindow({-1.0 * design.origin.x, -1.0 * design.origin.y});
    return cellsToPixels(*design.map).inverted() *
           QTransform(alongX.x(), alongX.y(), alongY.x(), alongY.y(), start.x(), start.y());
}

void paintTiledLayers(QPainter& painter, const PixelGrid& grid, const tiled::Design& design,
                      TiledImages& images)
{
    const QTransform toWindow = pixelsToWindow(design, grid);
    if (grid.scale < minScaleForTiles) {
        painter.drawImage(0, 0, layersImage(grid.size, toWindow, false, design, images));
        return;
    }
    // Tiles are joined at whole pixels, and only then scaled, so that no seam opens between them.
    const QSizeF stretch = stretchOf(toWindow);
    const QTransform zoom =
        QTransform::fromScale(zoomFor(design.map->tileWidth(), stretch.width()),
                              zoomFor(design.map->tileHeight(), stretch.height()));
    constexpr double marginPx = 2;
    const QRectF seen = (toWindow.inverted() * zoom).mapRect(QRectF(grid.rect()));
    const QTransform toCanvas = zoom * QTransform::fromTranslate(marginPx - std::floor(seen.x()),
                                                                 marginPx - std::floor(seen.y()));
    const QSize size(qCeil(seen.width() + 2 * marginPx + 1),
                     qCeil(seen.height() + 2 * marginPx + 1));

    constexpr double minStretchOfCrispPixels = 2;
    painter.save();
    painter.setTransform(toCanvas.inverted() * toWindow, true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          stretch.width() < minStretchOfCrispPixels);
    painter.drawImage(0, 0, layersImage(size, toCanvas, true, design, images));
    painter.restore();
}

} // namespace roam::render
