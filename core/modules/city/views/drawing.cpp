#include "core/modules/city/views/drawing.h"

#include "core/base/random.h"

namespace roam::city {

Sprite spriteOf(const BuildingType& type, const Footprint& footprint, Colour tint)
{
    const TileRect& tiles = footprint.tiles;
    // The sprite faces its own road, so that its art leaves room for the road on that side.
    const Point toRoad = type.road ? footprint.road.box().centre() - tiles.box().centre() : Point();
    const auto sign = [](double number) { return int{number > 0} - int{number < 0}; };
    return {.figure = Figure::Building,
            .spriteName = type.spriteName.value_or(type.name),
            .at = tiles.box().centre(),
            .width = tiles.width,
            .height = tiles.height,
            .headingDeg = bearingOf({sign(toRoad.x), sign(toRoad.y)}),
            .variant = static_cast<int>(noise(0, tiles.x, tiles.y) >> 48),
            .tint = tint,
            .hasRoad = type.road.has_value()};
}

void drawGhost(const Catalogue& catalogue, const Building& building, ShapeBatch& roads,
               DrawList& ghost)
{
    const BuildingType& type = *catalogue.find(building.type);
    const Footprint footprint = Footprint::of(type, building);
    if (type.road) {
        roads.box(footprint.road.box());
    }
    ghost.sprites.push_back(spriteOf(type, footprint, catalogue.tintOf(type)));
    ghost.sprites.back().opacity = 0.7;
}

void colourRoad(Tile tile, ShapeBatch& batch, const Viewport& viewport, DrawList& list)
{
    constexpr double zoomForDots = 6;
    batch.tile(tile);
    if (viewport.pixelsPerUnit >= zoomForDots && !batch.style.hatched) {
        list.markers.push_back({.at = tile.centre(),
                                .colour = batch.style.fill.withAlpha(1),
                                .sizePx = std::min(9.0, std::round(0.6 * viewport.pixelsPerUnit))});
    }
}

void drawWay(std::span<const Tile> way, ShapeBatch& batch)
{
    std::vector<Point> points(way.size());
    std::ranges::transform(way, points.begin(), &Tile::centre);
    if (points.size() > 1) {
        batch.line(points);
    }
}

double bearingOf(Tile step)
{
    constexpr std::array<std::array<double, 3>, 3> byRowAndColumn{
        {{0, 45, 90}, {315, 0, 135}, {270, 225, 180}}};
    return byRowAndColumn[step.y + 1][step.x + 1];
}

} // namespace roam::city
