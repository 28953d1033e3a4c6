#include "core/base/geometry.h"

#include <fmt/core.h>

namespace roam {

Box Box::around(std::span<const Point> points)
{
    Box box{points.front(), points.front()};
    for (const Point point : points) {
        box = box.united({point, point});
    }
    return box;
}

Box Box::united(const Box& other) const
{
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
}

Tile Tile::containing(Point point)
{
    // Far beyond any map, and small enough that sums of tiles cannot overflow.
    constexpr double farthest = 1 << 28;
    const auto cell = [](double at) {
        return static_cast<int>(std::floor(std::clamp(at, -double{farthest}, +farthest)));
    };
    return {cell(point.x), cell(point.y)};
}

std::string Tile::text() const
{
    return fmt::format("{}, {}", x, y);
}

TileRect TileRect::spanning(Tile a, Tile b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1,
            std::abs(a.y - b.y) + 1};
}

TileRect TileRect::covering(const Box& box)
{
    return spanning(Tile::containing(box.min), Tile::containing(box.max));
}

TileRect TileRect::intersected(const TileRect& other) const
{
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::max(0, std::min(endX(), other.endX()) - left),
            std::max(0, std::min(endY(), other.endY()) - top)};
}

TileRect TileRect::united(const TileRect& other) const
{
    if (isEmpty() || other.isEmpty()) {
        return isEmpty() ? other : *this;
    }
    const int left = std::min(x, other.x);
    const int top = std::min(y, other.y);
    return {left, top, std::max(endX(), other.endX()) - left, std::max(endY(), other.endY()) - top};
}

std::vector<Tile> tileLine(Tile from, Tile to)
{
    const long long across = std::abs(to.x - from.x);
    const long long down = std::abs(to.y - from.y);
    std::vector<Tile> line{from};
    for (long long i = 0, j = 0; i < across || j < down;) {
        Tile next = line.back();
        if ((2 * i + 1) * down <= (2 * j + 1) * across) {
            next.x += to.x > from.x ? 1 : -1;
            ++i;
        } else {
            next.y += to.y > from.y ? 1 : -1;
            ++j;
        }
        line.push_back(next);
    }
    return line;
}

std::optional<double> crossingFraction(Point a, Point b, Point c, Point d)
{
    const auto cross = [](Point u, Point v) { return u.x * v.y - u.y * v.x; };
    const double denominator = cross(b - a, d - c);
    if (denominator == 0) {
        return std::nullopt;
    }
    const double alongFirst = cross(c - a, d - c) / denominator;
    const double alongSecond = cross(c - a, b - a) / denominator;
    if (alongFirst < 0 || alongFirst > 1 || alongSecond < 0 || alongSecond > 1) {
        return std::nullopt;
    }
    return alongFirst;
}

} // namespace roam
