#include "core/modules/sail/earth/land.h"

#include <map>

namespace roam::sail {
namespace {

using Path = LandShapes::Path;

constexpr double binSide = BinnedShores::unitsPerBin;
constexpr std::array<Point, 4> binCorners = Box{{0, 0}, {binSide, binSide}}.corners();

/// How far anticlockwise round the bin's border a point on it is, in sides from the south-west.
double borderPosition(Point point)
{
    if (point.y == 0) {
        return point.x / binSide;
    }
    if (point.x == binSide) {
        return 1 + point.y / binSide;
    }
    return point.y == binSide ? 3 - point.x / binSide : 4 - point.y / binSide;
}

/// Draws one bin, working in its units.
class BinPainter {
public:
    BinPainter(const BinnedShores& shores, Tile place, const Box& area, double pixelDeg)
        : m_shores(shores),
          m_place(place),
          m_view{shores.toUnits(place, area.min), shores.toUnits(place, area.max)}
    {
        const double width = pixelDeg * binSide / shores.binDeg();
        const double latDeg = std::clamp(shores.toLonLat(place, {0, binSide / 2}).y, -80.0, 80.0);
        m_pixel = {width, width * parallelScale(latDeg)};
    }

    void paint(LandShapes& shapes) const
    {
        const BinnedShores::Bin& bin = m_shores.bin(m_place);
        std::array<std::vector<Path>, 4> open;
        for (const BinnedShores::Piece& piece : m_shores.piecesIn(m_place)) {
            Path path = simplified(m_shores.verticesOf(m_place, piece));
            const bool isSeen = Box::around(path).intersects(m_view);
            if (piece.closed && (path.size() < 4 || !isSeen)) {
                continue;
            }
            if (isSeen) {
                shapes.shorelines.push_back(toLonLat(path));
            }
            if (piece.closed) {
                shapes.fills[piece.level - 1].push_back(toLonLat(std::move(path)));
                continue;
            }
            if (piece.level % 2 == 0) {
                std::ranges::reverse(path); // This puts what it encloses on its left.
            }
            open[piece.level - 1].push_back(std::move(path));
        }
        for (std::size_t i = 0; i < open.size(); ++i) {
            if (open[i].empty() && bin.cornerLevels[0] > i) {
                shapes.fills[i].push_back(toFill({binCorners.begin(), binCorners.end()}));
            }
            closeAlongBorder(open[i], shapes.fills[i]);
        }
    }

private:
    /// One bit for each side of the view that the point is beyond.
    unsigned outside(Point point) const
    {
        return (point.x < m_view.min.x ? 1U : 0U) | (point.x > m_view.max.x ? 2U : 0U) |
               (point.y < m_view.min.y ? 4U : 0U) | (point.y > m_view.max.y ? 8U : 0U);
    }

    /// Drops the vertices that make no visible difference. The ends are kept.
    Path simplified(std::span<const BinnedShores::Vertex> vertices) const
    {
        Path path{vertices.front().point()};
        for (std::size_t i = 1; i + 1 < vertices.size(); ++i) {
            const Point point = vertices[i].point();
            const Point moved = point - path.back();
            const bool isClose = std::abs(moved.x) < m_pixel.x && std::abs(moved.y) < m_pixel.y;
            if (!isClose &&
                (outside(path.back()) & outside(point) & outside(vertices[i + 1].point())) == 0) {
                path.push_back(point);
            }
        }
        path.push_back(vertices.back().point());
        return path;
    }

    /// From the end of each path, the polygon follows the border to the next path's start.
    void closeAlongBorder(const std::vector<Path>& paths, std::vector<Path>& fills) const
    {
        std::multimap<double, const Path*> starts;
        for (const Path& path : paths) {
            starts.emplace(borderPosition(path.front()), &path);
        }
        while (!starts.empty()) {
            const auto first = starts.begin();
            Path polygon;
            for (const Path* path = first->second; path != nullptr;) {
                polygon.insert(polygon.end(), path->begin(), path->end());
                const double end = borderPosition(path->back());
                auto next = starts.lower_bound(end);
                const double lap = next == starts.end() ? 4 : 0;
                next = next == starts.end() ? starts.begin() : next;
                for (int corner = static_cast<int>(end) + 1; corner <= next->first + lap;
                     ++corner) {
                    polygon.push_back(binCorners[corner % 4]);
                }
                path = next == first ? nullptr : next->second;
                starts.erase(next);
            }
            fills.push_back(toFill(std::move(polygon)));
        }
    }

    /// Overlaps the next bin by a pixel: smoothed edges that only met would leave a seam.
    Path toFill(Path polygon) const
    {
        const auto pushed = [](double at, double by) {
            return at + (at == binSide ? by : 0) - (at == 0 ? by : 0);
        };
        for (Point& point : polygon) {
            point = {pushed(point.x, m_pixel.x * 0.7), pushed(point.y, m_pixel.y * 0.7)};
        }
        return toLonLat(std::move(polygon));
    }

    Path toLonLat(Path path) const
    {
        for (Point& point : path) {
            point = m_shores.toLonLat(m_place, point);
        }
        return path;
    }

    const BinnedShores& m_shores;
    Tile m_place;
    Box m_view;
    Point m_pixel;
};

} // namespace

LandShapes landShapes(const BinnedShores& shores, const Box& area, double pixelDeg)
{
    const Box withMargin = area.grown(2 * pixelDeg);
    LandShapes shapes;
    for (const Tile place : shores.binsIn(withMargin)) {
        BinPainter(shores, place, withMargin, pixelDeg).paint(shapes);
    }
    return shapes;
}

Resolution resolutionFor(double pixelDeg, Resolution finest)
{
    // The resolutions from crude to high are accurate to about 25, 5, 1 and 0.2 km.
    constexpr std::array smallestPixelDeg{0.3, 0.06, 0.012, 0.0025};
    const auto tooCoarse =
        std::ranges::count_if(smallestPixelDeg, [&](double min) { return pixelDeg < min; });
    return std::min(static_cast<Resolution>(1 + tooCoarse), finest);
}

} // namespace roam::sail
