#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace roam {

/// Division that rounds down, for positions left of or above the origin.
template <class Integer>
constexpr Integer floorDiv(Integer number, Integer divisor)
{
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

/// A place in map units: tiles in a tile world, Mercator degrees on a chart (see MapFrame).
struct Point {
    double x = 0;
    double y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
    double length() const { return std::sqrt(x * x + y * y); }
    bool operator==(const Point&) const = default;

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"x"}, self.x);
        visit({"y"}, self.y);
    }
};

/// A rectangle in map units, edges included.
struct Box {
    Point min;
    Point max;

    /// The bounding box of `points`, which must not be empty.
    static Box around(std::span<const Point> points);

    constexpr double width() const { return max.x - min.x; }
    constexpr double height() const { return max.y - min.y; }
    constexpr Point centre() const { return (min + max) * 0.5; }
    constexpr bool contains(Point point) const { return intersects({point, point}); }
    constexpr bool intersects(const Box& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
    constexpr Box grown(double margin) const
    {
        return {min - Point{margin, margin}, max + Point{margin, margin}};
    }
    Box united(const Box& other) const;
    constexpr std::array<Point, 4> corners() const
    {
        return {{min, {max.x, min.y}, max, {min.x, max.y}}};
    }
    bool operator==(const Box&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"least"}, self.min);
        visit({"most"}, self.max);
    }
};

/// A cell of the tile world. x runs to the south-east of the screen and y to the south-west.
struct Tile {
    int x = 0;
    int y = 0;

    static Tile containing(Point point);

    constexpr Tile operator+(Tile other) const { return {x + other.x, y + other.y}; }
    constexpr Tile operator-(Tile other) const { return {x - other.x, y - other.y}; }
    constexpr Point centre() const { return {x + 0.5, y + 0.5}; }
    std::string text() const; ///< "12, 7"

    bool operator==(const Tile&) const = default;
    /// Tiles sort row by row, which is their order in files.
    constexpr std::strong_ordering operator<=>(const Tile& other) const
    {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"x"}, self.x);
        visit({"y"}, self.y);
    }
};

/// The steps to the tiles that share an edge: north-east, south-east, south-west, north-west.
inline constexpr std::array<Tile, 4> edgeSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// A rectangle of tiles. Iterating gives them row by row.
struct TileRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr TileRect of(Tile tile) { return {tile.x, tile.y, 1, 1}; }
    /// With `a` and `b` at opposite corners.
    static TileRect spanning(Tile a, Tile b);
    /// Every tile that `box` touches.
    static TileRect covering(const Box& box);

    constexpr Tile corner() const { return {x, y}; } ///< The north one.
    constexpr int endX() const { return x + width; }
    constexpr int endY() const { return y + height; }
    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    constexpr long long area() const { return isEmpty() ? 0 : 1LL * width * height; }
    constexpr bool contains(Tile tile) const
    {
        return tile.x >= x && tile.x < endX() && tile.y >= y && tile.y < endY();
    }
    constexpr TileRect grown(int margin) const
    {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    TileRect intersected(const TileRect& other) const;
    TileRect united(const TileRect& other) const;
    constexpr Box box() const { return {{1.0 * x, 1.0 * y}, {1.0 * endX(), 1.0 * endY()}}; }
    bool operator==(const TileRect&) const = default;

    struct Iterator {
        Tile tile;
        int firstX;
        int endX;

        constexpr Tile operator*() const { return tile; }
        constexpr Iterator& operator++()
        {
            if (++tile.x == endX) {
                tile = {firstX, tile.y + 1};
            }
            return *this;
        }
        constexpr bool operator==(const Iterator& other) const { return tile == other.tile; }
    };
    constexpr Iterator begin() const { return {{x, y}, x, endX()}; }
    constexpr Iterator end() const { return {{x, isEmpty() ? y : endY()}, x, endX()}; }

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"x"}, self.x);
        visit({"y"}, self.y);
        visit({"width"}, self.width);
        visit({"height"}, self.height);
    }
};

/// The straightest line of tiles from `from` to `to` in which each shares an edge with the next.
std::vector<Tile> tileLine(Tile from, Tile to);

/// How far along a-b, from 0 to 1, it meets c-d, ends included. Parallel segments do not meet.
std::optional<double> crossingFraction(Point a, Point b, Point c, Point d);

} // namespace roam
