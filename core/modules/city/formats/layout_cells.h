#pragma once

#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/formats/layout_signs.h"

#include <functional>

namespace roam {

/// A grid in which each different sign has been looked up once.
class LayoutCells {
public:
    static constexpr int maxUnknownSigns = 100;

    struct Sign {
        std::string_view text;
        SignMeaning meaning;
        Tile first;
        int cells = 0;
    };

    /// Unknown signs past the limit all count as the last one.
    LayoutCells(const LayoutGrid& grid, const std::function<SignMeaning(std::string_view)>& find);

    const LayoutGrid& grid() const { return m_grid; }
    TileRect bounds() const { return {0, 0, m_grid.width, m_grid.height()}; }
    /// In the order in which they appear, after the blank.
    std::vector<Sign>& signs() { return m_signs; }
    const std::vector<Sign>& signs() const { return m_signs; }
    bool hasTooManyUnknown() const { return m_unknown > maxUnknownSigns; }

    /// The blank, outside the grid.
    const Sign& signAt(Tile tile) const
    {
        return m_signs[bounds().contains(tile) ? m_cells[tile.y * m_grid.width + tile.x] : 0];
    }
    const SignMeaning& at(Tile tile) const { return signAt(tile).meaning; }
    /// The largest rectangle of which each run of a sign, across and down, is a whole number.
    TileRect unitOf(const Sign& sign) const;

private:
    const LayoutGrid& m_grid;
    std::vector<Sign> m_signs;
    std::vector<std::uint32_t> m_cells;
    int m_unknown = 0;
};

} // namespace roam
