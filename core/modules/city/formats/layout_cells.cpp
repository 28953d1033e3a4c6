#include "core/modules/city/formats/layout_cells.h"

#include <numeric>
#include <unordered_map>

namespace roam {

LayoutCells::LayoutCells(const LayoutGrid& grid,
                         const std::function<SignMeaning(std::string_view)>& find)
    : m_grid(grid), m_signs{{{}, {groundSigns.data()}}}, m_cells(bounds().area())
{
    std::unordered_map<std::string_view, std::uint32_t> indices{{{}, 0}};
    std::uint32_t lastUnknown = 0;
    const auto indexOf = [&](std::string_view text, Tile tile) {
        if (const auto found = indices.find(text); found != indices.end()) {
            return found->second;
        }
        const SignMeaning meaning = find(text);
        if (!meaning.isKnown() && ++m_unknown > maxUnknownSigns) {
            return lastUnknown;
        }
        const auto index = static_cast<std::uint32_t>(m_signs.size());
        lastUnknown = meaning.isKnown() ? lastUnknown : index;
        m_signs.push_back({text, meaning, tile});
        return indices[text] = index;
    };
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < std::ssize(grid.rows[y].cells); ++x) {
            const std::uint32_t index = indexOf(grid.rows[y].cells[x], {x, y});
            m_cells[y * grid.width + x] = index;
            ++m_signs[index].cells;
        }
    }
}

TileRect LayoutCells::unitOf(const Sign& sign) const
{
    const auto runFrom = [&](Tile start, Tile step) {
        int length = 0;
        if (&signAt(start - step) != &sign) {
            for (Tile tile = start; &signAt(tile) == &sign; tile = tile + step) {
                ++length;
            }
        }
        return length;
    };
    TileRect unit;
    for (const Tile tile : bounds()) {
        if (&signAt(tile) == &sign) {
            unit.width = std::gcd(unit.width, runFrom(tile, {1, 0}));
            unit.height = std::gcd(unit.height, runFrom(tile, {0, 1}));
        }
    }
    return unit;
}

} // namespace roam
