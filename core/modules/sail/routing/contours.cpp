#include "core/modules/sail/routing/contours.h"

#include <map>
#include <ranges>
#include <set>

namespace roam::sail {
namespace {

constexpr std::array<Tile, 4> squareCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

/// A piece of a contour through one square, with the lower values on its left.
struct Piece {
    Point from;
    Point to;
    Tile nextSide; ///< A side is named by the sum of its two corners.
};

using PiecesBySide = std::map<Tile, Piece>;

void addPieces(Tile square, const std::array<float, 4>& values, double level, PiecesBySide& pieces)
{
    const auto isLow = [&](std::size_t corner) { return values[corner % 4] < level; };
    const auto sideOf = [&](std::size_t i) {
        return square + square + squareCorners[i % 4] + squareCorners[(i + 1) % 4];
    };
    const auto pointOn = [&](std::size_t i) {
        const Point a = (square + squareCorners[i % 4]).centre();
        const Point b = (square + squareCorners[(i + 1) % 4]).centre();
        return a + (b - a) * ((level - values[i % 4]) / (values[(i + 1) % 4] - values[i % 4]));
    };
    for (std::size_t entry = 0; entry < 4; ++entry) {
        if (isLow(entry) && !isLow(entry + 1)) {
            std::size_t exit = entry + 1;
            while (!isLow(exit + 1)) {
                ++exit;
            }
            pieces[sideOf(entry)] = {pointOn(entry), pointOn(exit), sideOf(exit)};
        }
    }
}

/// Moves each point but the ends towards its neighbours, which hides the cells.
std::vector<Point> smoothed(std::vector<Point> line)
{
    for (int round = 0; round < 4; ++round) {
        Point before = line.front();
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            line[i] = (std::exchange(before, line[i]) + line[i] * 2 + line[i + 1]) * 0.25;
        }
    }
    return line;
}

std::vector<std::vector<Point>> joined(PiecesBySide pieces)
{
    // Lines that have ends are followed from those. What is left then is rings.
    std::set<Tile> entered;
    for (const auto& [side, piece] : pieces) {
        entered.insert(piece.nextSide);
    }
    std::vector<Tile> starts;
    std::ranges::copy(std::views::keys(pieces), std::back_inserter(starts));
    std::ranges::stable_partition(starts, [&](Tile side) { return !entered.contains(side); });
    std::vector<std::vector<Point>> lines;
    for (const Tile start : starts) {
        std::vector<Point> line;
        for (auto next = pieces.extract(start); next;
             next = pieces.extract(next.mapped().nextSide)) {
            if (line.empty()) {
                line.push_back(next.mapped().from);
            }
            line.push_back(next.mapped().to);
        }
        constexpr std::size_t shortestLine = 8; // Shorter ones are the search's noise.
        if (line.size() >= shortestLine) {
            lines.push_back(smoothed(std::move(line)));
        }
    }
    return lines;
}

} // namespace

void Raster::lower(Tile cell, double value)
{
    float& kept = m_values[{.place = cell}];
    if (kept == unknown) {
        m_cells.push_back(cell);
    }
    kept = std::min(kept, static_cast<float>(std::min(value, 1e30)));
}

std::vector<std::vector<std::vector<Point>>> Raster::contours(std::span<const double> levels,
                                                              double steepest) const
{
    std::vector<PiecesBySide> pieces(levels.size());
    for (const Tile square : m_cells) {
        std::array<float, 4> values{};
        std::ranges::transform(squareCorners, values.begin(), [&](Tile corner) {
            return m_values.at({.place = square + corner});
        });
        const auto [least, most] = std::ranges::minmax(values);
        if (most - least > steepest) {
            continue;
        }
        for (auto level = std::ranges::upper_bound(levels, least);
             level != levels.end() && *level <= most; ++level) {
            addPieces(square, values, *level, pieces[level - levels.begin()]);
        }
    }
    std::vector<std::vector<std::vector<Point>>> lines(levels.size());
    std::ranges::transform(pieces, lines.begin(), joined);
    return lines;
}

} // namespace roam::sail
