#include "app/render/land.h"

#include "app/render/soil.h"
#include "core/base/random.h"
#include "core/world/overview.h"

#include <bit>

namespace roam::render {
namespace {

/// Returns a repeatable pseudo-random number from 0 to 1 for a tile.
float hashOf(Tile tile)
{
    const std::uint64_t word = scramble(tile.x * 0x9e3779b1ULL + tile.y * 0x85ebca77c2b2ULL + 1);
    return static_cast<float>(static_cast<int>(word >> 48)) / 0x10000;
}

/// Rounds down without calling std::floor(), which is slow. The point must be near the map.
Tile tileAt(Point point)
{
    return {PixelGrid::wholePixel(point.x - 0.5), PixelGrid::wholePixel(point.y - 0.5)};
}

/// Smooth noise from 0 to 1, with features about a unit across.
float noiseAt(Point point)
{
    const Tile cell = tileAt(point);
    const auto ease = [](double t) { return static_cast<float>(t * t * (3 - 2 * t)); };
    const float across = ease(point.x - cell.x);
    const auto row = [&](int y) {
        return hashOf({cell.x, y}) * (1 - across) + hashOf({cell.x + 1, y}) * across;
    };
    const float along = ease(point.y - cell.y);
    return row(cell.y) * (1 - along) + row(cell.y + 1) * along;
}

Tile nearestOnMap(const World& world, Tile tile)
{
    return {std::clamp(tile.x, 0, world.width - 1), std::clamp(tile.y, 0, world.height - 1)};
}

/// The land beside Land::OffMap is continued into it, so that a sea has no beach at the map's edge.
Land landShownAt(const World& world, Tile tile)
{
    const Land own = world.land.at(nearestOnMap(world, tile));
    for (int tiles = 1; own == Land::OffMap && tiles <= 2; ++tiles) {
        for (const Tile step : edgeSteps) {
            const Tile near = nearestOnMap(world, tile + Tile{step.x * tiles, step.y * tiles});
            if (const Land land = world.land.at(near); land != Land::OffMap) {
                return land;
            }
        }
    }
    return own;
}

/// The soil of a box of the map, varying smoothly from the middle of one tile to the next.
class SoilField {
public:
    SoilField(const World& world, const Box& box) : m_tiles(TileRect::covering(box).grown(5))
    {
        m_cells.reserve(m_tiles.area());
        for (const Tile tile : m_tiles) {
            m_cells.push_back(Soil::of(landShownAt(world, tile)));
        }
        // A partial blur rounds corners but keeps a single tile visible. Depth is blurred more.
        const std::vector<Soil> soft = blurred(m_cells);
        const std::vector<Soil> softer = blurred(soft);
        for (std::size_t cell = 0; cell < m_cells.size(); ++cell) {
            m_cells[cell] = Soil::between(m_cells[cell], soft[cell], 0.38F);
            m_cells[cell].shares[Soil::Depth] = softer[cell][Soil::Depth];
        }
    }

    Soil at(Point point) const
    {
        const Point fromMiddles = point - Point{0.5, 0.5};
        const Tile tile = tileAt(fromMiddles);
        const std::array across = weightsAt(fromMiddles.x - tile.x);
        const std::array along = weightsAt(fromMiddles.y - tile.y);
        Soil soil;
        for (int row = 0; row < 4; ++row) {
            const int first =
                (tile.y - 1 + row - m_tiles.y) * m_tiles.width + tile.x - 1 - m_tiles.x;
            for (int column = 0; column < 4; ++column) {
                soil.add(m_cells[first + column], across[column] * along[row]);
            }
        }
        // The noise is turned, so that its lattice does not line up with the tiles.
        const Point turned{0.8 * point.x + 0.6 * point.y, 0.8 * point.y - 0.6 * point.x};
        soil.shares[Soil::Patches] = 0.6F * noiseAt(turned * 0.11) + 0.4F * noiseAt(point * 0.37);
        soil.shares[Soil::Grain] = noiseAt(turned * 1.4);
        return soil;
    }

private:
    /// Returns the weights of a Catmull-Rom spline, which passes through its control points.
    static std::array<float, 4> weightsAt(double fraction)
    {
        const auto t = static_cast<float>(fraction);
        return {((-0.5F * t + 1) * t - 0.5F) * t, (1.5F * t - 2.5F) * t * t + 1,
                ((-1.5F * t + 2) * t + 0.5F) * t, (0.5F * t - 0.5F) * t * t};
    }

    /// The blur gives wrong values in the outermost cells, but those are never read.
    std::vector<Soil> blurred(std::vector<Soil> cells) const
    {
        std::vector<Soil> result(cells.size());
        for (const std::size_t step : {std::size_t{1}, static_cast<std::size_t>(m_tiles.width)}) {
            for (std::size_t cell = step; cell + step < cells.size(); ++cell) {
                result[cell] = Soil::between(
                    cells[cell], Soil::between(cells[cell - step], cells[cell + step], 0.5F), 0.5F);
            }
            std::swap(cells, result);
        }
        return cells;
    }

    TileRect m_tiles;
    std::vector<Soil> m_cells;
};

/// The soil is worked out on a lattice of pixels, and interpolated in between.
constexpr int latticePx = 4;

struct Node {
    Soil soil;
    Rgb colour;
};

/// Whether a square of the lattice holds no edge, so that its colours can be interpolated.
bool isPlain(const std::array<const Node*, 4>& corners)
{
    return std::ranges::all_of(corners, [&](const Node* node) {
        const Rgb step = node->colour - corners[0]->colour;
        return std::abs(step.red) + std::abs(step.green) + std::abs(step.blue) < 16 &&
               std::abs(node->soil[Soil::Wet] - 0.65F) > 0.2F;
    });
}

/// `corners` are the top two, then the bottom two.
void shadeSquare(const std::array<const Node*, 4>& corners, float sharpness, QRgb* pixels,
                 qsizetype stride)
{
    const auto fractionAt = [](int pixel) {
        return (static_cast<float>(pixel) + 0.5F) / latticePx;
    };
    const bool plain = isPlain(corners);
    for (int y = 0; y < latticePx; ++y, pixels += stride) {
        if (plain) {
            const Rgb left = mix(corners[0]->colour, corners[2]->colour, fractionAt(y));
            const Rgb step = mix(corners[1]->colour, corners[3]->colour, fractionAt(y)) - left;
            for (int x = 0; x < latticePx; ++x) {
                pixels[x] = (left + step * fractionAt(x)).packed();
            }
            continue;
        }
        const Soil left = Soil::between(corners[0]->soil, corners[2]->soil, fractionAt(y));
        const Soil right = Soil::between(corners[1]->soil, corners[3]->soil, fractionAt(y));
        for (int x = 0; x < latticePx; ++x) {
            pixels[x] = colourOf(Soil::between(left, right, fractionAt(x)), sharpness).packed();
        }
    }
}

QImage shadedImage(const World& world, const PixelGrid& grid)
{
    const TileRect squares{0, 0, (grid.size.width() + latticePx - 1) / latticePx,
                           (grid.size.height() + latticePx - 1) / latticePx};
    const SoilField field(world, grid.visible().grown(2 * latticePx / grid.scale));
    const auto sharpness = static_cast<float>(0.8 * grid.scale);
    const int nodesAcross = squares.width + 1;
    std::vector<Node> nodes;
    nodes.reserve(squares.grown(1).area());
    for (const Tile node : TileRect{0, 0, nodesAcross, squares.height + 1}) {
        const Soil soil = field.at(grid.toMap(QPointF(node.x, node.y) * latticePx));
        nodes.push_back({soil, colourOf(soil, sharpness)});
    }

    QImage image(QSize(squares.width, squares.height) * latticePx,
                 QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype stride = image.width();
    for (const Tile square : squares) {
        const Node* top = &nodes[square.y * nodesAcross + square.x];
        shadeSquare({top, top + 1, top + nodesAcross, top + nodesAcross + 1}, sharpness,
                    pixels + (square.y * stride + square.x) * latticePx, stride);
    }
    return image.size() == grid.size ? image : image.copy(grid.rect());
}

QImage sampledImage(const World& world, const PixelGrid& grid)
{
    std::array<Rgb, landNames.size()> lands;
    for (std::size_t id = 0; id < lands.size(); ++id) {
        lands[id] = colourOf(Soil::of(namedLands[id]), 100);
    }
    // These suggest the scenery, which is not drawn at this scale.
    lands[landIndex(Land::Forest)] = Rgb(0x52884a);
    lands[landIndex(Land::Marsh)] = Rgb(0x5f9680);
    lands[landIndex(Land::Cliff)] = Rgb(0x94795a);
    lands[landIndex(Land::Ramp)] = Rgb(0xd8c9a4);
    lands[landIndex(Land::Ore)] = Rgb(0xb98d62);
    lands[landIndex(Land::Scrub)] = Rgb(0x86a055);
    const auto colourOfLook = [&](const Overview::Look& look) {
        return look.cover == Overview::Cover::Paving      ? Rgb(0xe6d8b8)
               : look.cover == Overview::Cover::Buildings ? Rgb(0xd0936a)
                                                          : lands[landIndex(look.land)];
    };

    const auto stride = std::bit_floor(static_cast<unsigned>(std::max(1.0, 1 / grid.scale)));
    const TileRect seen = TileRect::covering(grid.visible().grown(2 / grid.scale));
    Overview overview(world,
                      TileRect::spanning(nearestOnMap(world, seen.corner()),
                                         nearestOnMap(world, {seen.endX(), seen.endY()})),
                      static_cast<int>(stride));
    const auto tileUnder = [&](int x, int y) {
        return nearestOnMap(world, tileAt(grid.toMap({x + 0.5, y + 0.5})));
    };
    // Hills are lit from the left. The shading fades on zooming in, since tiles are drawn flat.
    const double relief = 0.11 * std::clamp(std::log2(0.2 / grid.scale) / 5, 0.0, 1.0);

    QImage image(grid.size, QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (int y = 0; y < image.height(); ++y) {
        double altitude = overview.at(tileUnder(-1, y)).altitude;
        for (int x = 0; x < image.width(); ++x) {
            const Tile tile = tileUnder(x, y);
            const Overview::Look look = overview.at(tile);
            const double rise = look.altitude - std::exchange(altitude, look.altitude);
            const double light =
                std::clamp(rise * relief * (isWater(look.land) ? 0.1 : 1), -0.25, 0.2);
            const Rgb colour = mix(colourOfLook(look), Rgb(light > 0 ? 0xfffbe8 : 0x1c3038),
                                   static_cast<float>(std::abs(light)));
            *pixel++ =
                look.land == Land::OffMap ? 0 : (colour * (0.97F + 0.03F * hashOf(tile))).packed();
        }
    }
    return image;
}

} // namespace

QImage landImage(const World& world, const PixelGrid& grid)
{
    if (!grid.visible().intersects(world.bounds().box().grown(1))) {
        return transparentImage(grid.size);
    }
    return grid.scale < minDetailedScale ? sampledImage(world, grid) : shadedImage(world, grid);
}

} // namespace roam::render
