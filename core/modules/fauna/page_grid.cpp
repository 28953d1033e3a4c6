#include "core/modules/fauna/page_grid.h"

#include <bit>

namespace roam::fauna {

PageGrid::PageGrid(int width, int height, int leafSize, SubtilePosition corner)
    : m_leafSize(leafSize),
      m_corner(corner),
      m_leaves{0, 0, (width - 1 - corner.x) / leafSize + 1, (height - 1 - corner.y) / leafSize + 1},
      m_levels(std::bit_width(static_cast<unsigned>(std::max(m_leaves.width, m_leaves.height) - 1)))
{
}

bool PageGrid::isOnMap(PageKey key) const
{
    return key.level >= 0 && key.level <= m_levels && key.cell.x >= 0 && key.cell.y >= 0 &&
           key.cell.x <= (m_leaves.width - 1) >> key.level &&
           key.cell.y <= (m_leaves.height - 1) >> key.level;
}

Box PageGrid::boxOf(const TileRect& cells) const
{
    const double leafTiles = 1.0 * m_leafSize / SubtilePosition::perTile;
    return {m_corner.point() + cells.box().min * leafTiles,
            m_corner.point() + cells.box().max * leafTiles};
}

TileRect PageGrid::cellsOver(const Box& area) const
{
    const double perTile = 1.0 * SubtilePosition::perTile / m_leafSize;
    return TileRect::covering(
        {(area.min - m_corner.point()) * perTile, (area.max - m_corner.point()) * perTile});
}

} // namespace roam::fauna
