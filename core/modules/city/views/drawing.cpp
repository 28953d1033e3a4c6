#include "core/modules/city/views/drawing.h"

#include "core/base/random.h"
#include "core/modules/city/model/vendors.h"

namespace roam::city {

namespace {

/// The variant of a wall that is joined on both sides along x.
constexpr int straightWall = 0b1010;

/// The bearing from the middle of `tiles` to the side on which `part` lies.
double bearingTo(const TileRect& part, const TileRect& tiles)
{
    const Point gap = part.isEmpty() ? Point() : part.box().centre() - tiles.box().centre();
    if (gap == Point() && !part.isEmpty() && tiles.width == tiles.height && part != tiles) {
        return bearingOf(part.width > part.height ? Tile{1, 0} : Tile{0, 1}); // Along a passage.
    }
    const auto sign = [](double number) { return int{number > 0} - int{number < 0}; };
    // A plot lies to one side of a long road, wherever it is along it.
    return bearingOf(
        {part.width > tiles.width ? 0 : sign(gap.x), part.height > tiles.height ? 0 : sign(gap.y)});
}

} // namespace

Sprite spriteOf(const BuildingType& type, const Footprint& footprint, Colour tint)
{
    const TileRect& tiles = footprint.tiles;
    return {.figure = Figure::Building,
            .spriteName = type.spriteName.value_or(type.name),
            .at = tiles.box().centre(),
            .width = tiles.width,
            .height = tiles.height,
            // The sprite faces its own road or water, so that its art leaves room on that side.
            .headingDeg = bearingTo(type.water ? footprint.water : footprint.road, tiles),
            .variant =
                type.joins ? straightWall : static_cast<int>(noise(0, tiles.x, tiles.y) >> 48),
            .tint = tint,
            .hasRoad = !footprint.road.isEmpty()};
}

Sprite plotSprite(const BuildingType* vendor, const TileRect& plot, const TileRect& road,
                  Colour tint)
{
    return {.figure = Figure::Building,
            .spriteName = vendor != nullptr ? vendor->name : "vendor_plot",
            .at = plot.box().centre(),
            .width = plot.width,
            .height = plot.height,
            .headingDeg = bearingTo(road, plot),
            .tint = tint};
}

void drawGhost(const Catalogue& catalogue, const Building& building, ShapeBatch& roads,
               DrawList& ghost)
{
    const BuildingType& type = *catalogue.find(building.type);
    const Footprint footprint = Footprint::of(type, building);
    if (type.road) {
        roads.box(footprint.road.box());
    }
    const std::size_t first = ghost.sprites.size();
    const std::vector<TileRect> plots = plotsOf(type, footprint);
    for (std::size_t i = 0; i < plots.size(); ++i) {
        ghost.sprites.push_back(plotSprite(catalogue.findBuiltIn(vendorsOf(type, building)[i]),
                                           plots[i], footprint.road, catalogue.tintOf(type)));
    }
    if (plots.empty()) {
        ghost.sprites.push_back(spriteOf(type, footprint, catalogue.tintOf(type)));
    }
    for (Sprite& sprite : std::span(ghost.sprites).subspan(first)) {
        sprite.opacity = 0.7;
    }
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
