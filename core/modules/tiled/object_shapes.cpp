#include "core/modules/tiled/object_shapes.h"

#include "core/base/portable_math.h"

namespace roam::tiled {
namespace {

using Shape = MapObject::Shape;

Point scaledBy(Point point, Point factors)
{
    return {point.x * factors.x, point.y * factors.y};
}

/// Clockwise on the screen. Quarter turns are exact.
Point turnedBy(Point point, double angleDeg)
{
    portable::SinCos turn = portable::sinCos(portable::radians(std::fmod(angleDeg, 360)));
    if (std::fmod(angleDeg, 90) == 0) {
        turn = {std::round(turn.sin), std::round(turn.cos)};
    }
    return {point.x * turn.cos - point.y * turn.sin, point.x * turn.sin + point.y * turn.cos};
}

/// A box from 0, 0 whose corners are quarters of an ellipse with these radii.
std::vector<Point> roundedBox(Point size, Point radii)
{
    constexpr int stepsPerCorner = 8;
    const std::array<Point, 4> centres{
        {size - radii, {radii.x, size.y - radii.y}, radii, {size.x - radii.x, radii.y}}};
    std::vector<Point> points;
    for (int corner = 0; corner < 4; ++corner) {
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const double angleDeg = 90 * (corner + 1.0 * step / stepsPerCorner);
            points.push_back(centres[corner] + scaledBy(turnedBy({1, 0}, angleDeg), radii));
        }
    }
    return points;
}

Outline boxOutline(Point size)
{
    const std::array corners = Box{{}, size}.corners();
    return {{corners.begin(), corners.end()}};
}

/// From the object's own position, before it is turned.
Outline localOutline(const MapObject& object)
{
    if (!object.points.empty()) {
        Outline outline{.closed = object.shape == Shape::Polygon};
        for (const Value& point : object.points) {
            outline.points.push_back({realOf(point["x"]), realOf(point["y"])});
        }
        return outline;
    }
    if (object.shape == Shape::Point || object.size == Point()) {
        return {{Point()}, false};
    }
    const double radius = std::min(object.size.x, object.size.y) / 2;
    switch (object.shape) {
    case Shape::Ellipse: return {roundedBox(object.size, object.size * 0.5)};
    case Shape::Capsule: return {roundedBox(object.size, {radius, radius})};
    default: return boxOutline(object.size);
    }
}

Point tileSizeOf(const TileRef& tile, const Map& map)
{
    const auto side = [&](const char* part, const char* image, int ofTileset, int ofMap) {
        const int own = integerOf(tile.record()[part], integerOf(tile.record()[image], ofTileset));
        return 1.0 * (own > 0 ? own : ofMap);
    };
    const bool isKnown = tile.tileset != nullptr;
    return {
        side("width", "imagewidth", isKnown ? tile.tileset->tileWidth : 0, map.tileWidth()),
        side("height", "imageheight", isKnown ? tile.tileset->tileHeight : 0, map.tileHeight())};
}

/// Takes an outline to the map's cells: from the pixels of the tile for a tile object, and
/// otherwise from the object's own units.
Outline placed(Outline outline, const MapObject& object, const MapLayer& layer, const Map& map)
{
    const Point perUnit{1 / map.objectUnit().x, 1 / map.objectUnit().y};
    const auto unitsToPixels = [&](Point units) {
        return map.orientation() == Orientation::Isometric ? map.toPixels(scaledBy(units, perUnit))
                                                           : units;
    };
    const auto tileToPixels = [&](Point point) {
        const Tileset* tileset = object.tile.tileset;
        const Point own = tileSizeOf(object.tile, map);
        const Point size{object.size.x > 0 ? object.size.x : own.x,
                         object.size.y > 0 ? object.size.y : own.y};
        point = {(object.tile.flips & flippedAcross) != 0 ? own.x - point.x : point.x,
                 (object.tile.flips & flippedDown) != 0 ? own.y - point.y : point.y};
        return scaledBy(point + (tileset != nullptr ? tileset->offset : Point()),
                        {size.x / own.x, size.y / own.y}) -
               scaledBy(size, tileset != nullptr ? tileset->anchor : Point{0, 1});
    };
    const Point position = unitsToPixels(object.at) + layer.offset;
    for (Point& point : outline.points) {
        const Point arm = object.shape == Shape::Tile ? tileToPixels(point) : unitsToPixels(point);
        const Point cell = map.toCells(position + turnedBy(arm, object.rotationDeg));
        point = {realOf(cell.x), realOf(cell.y)};
    }
    return outline;
}

/// The first cell whose centre is at or past a coordinate.
int firstCentreFrom(double coordinate)
{
    return static_cast<int>(std::ceil(coordinate - 0.5));
}

} // namespace

Outline outlineOf(const MapObject& object, const MapLayer& layer, const Map& map)
{
    return placed(object.shape == Shape::Tile ? boxOutline(tileSizeOf(object.tile, map))
                                              : localOutline(object),
                  object, layer, map);
}

std::vector<Outline> solidPartsOf(const MapObject& object, const MapLayer& layer, const Map& map)
{
    std::vector<Outline> parts;
    for (const Value& record : itemsOf(object.tile.record()["objectgroup"]["objects"])) {
        const MapObject shape = map.objectFrom(record);
        Outline outline = localOutline(shape);
        for (Point& point : outline.points) {
            point = shape.at + turnedBy(point, shape.rotationDeg);
        }
        parts.push_back(placed(std::move(outline), object, layer, map));
    }
    if (parts.empty()) {
        parts.push_back(outlineOf(object, layer, map));
    }
    return parts;
}

bool WallRaster::add(const Outline& wall)
{
    const bool meetsRow = scan(wall, false);
    if (const bool meetsColumn = scan(wall, true); !meetsRow && !meetsColumn) {
        block(TileRect::of(Tile::containing(Box::around(wall.points).centre())));
    }
    return m_cellsLeft >= 0;
}

bool WallRaster::scan(const Outline& wall, bool transposed)
{
    const auto pointAt = [&](std::size_t index) {
        const Point point = wall.points[index % wall.points.size()];
        return transposed ? Point{point.y, point.x} : point;
    };
    std::vector<std::pair<int, double>> crossings;
    for (std::size_t edge = 0; edge + (wall.closed ? 0 : 1) < wall.points.size(); ++edge) {
        const Point from = pointAt(edge);
        const Point to = pointAt(edge + 1);
        const int first =
            std::max(firstCentreFrom(std::min(from.y, to.y)), transposed ? m_area.x : m_area.y);
        const int end = std::min(firstCentreFrom(std::max(from.y, to.y)),
                                 transposed ? m_area.endX() : m_area.endY());
        m_cellsLeft -= 1 + std::int64_t{cellsPerCrossing} * std::max(0, end - first);
        for (int line = first; line < end && m_cellsLeft >= 0; ++line) {
            crossings.emplace_back(line, from.x + (to.x - from.x) * (line + 0.5 - from.y) /
                                                      (to.y - from.y));
        }
    }
    std::ranges::sort(crossings);
    // A line enters a closed shape at one crossing, and leaves it at the next.
    const std::size_t step = wall.closed ? 2 : 1;
    for (std::size_t i = 0; i + step <= crossings.size() && m_cellsLeft >= 0; i += step) {
        const auto [line, enters] = crossings[i];
        const double leaves = crossings[i + step - 1].second;
        if (const int first = firstCentreFrom(enters); first == firstCentreFrom(leaves)) {
            const int nearest = static_cast<int>(std::floor((enters + leaves) / 2));
            block(TileRect::of(transposed ? Tile{line, nearest} : Tile{nearest, line}));
        } else if (!transposed) {
            block({first, line, firstCentreFrom(leaves) - first, 1});
        }
    }
    return !crossings.empty();
}

void WallRaster::block(const TileRect& row)
{
    const TileRect part = row.intersected(m_area);
    m_cellsLeft -= part.area();
    if (!part.isEmpty() && m_cellsLeft >= 0 &&
        !m_cells.putRow(part.corner(), std::vector<Gid>(part.width, 1))) {
        m_cellsLeft = -1;
    }
}

} // namespace roam::tiled
