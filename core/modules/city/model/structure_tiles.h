#pragma once

#include "core/world/world.h"

namespace roam::city {

/// Calls `visit(tile, id)`, row by row, for each tile that an edit has given a structure for which
/// `isWanted(id)` holds. It is much quicker than Layer::runs(), which lists and sorts them all.
void forEachStructureTile(const World& world, const auto& isWanted, const auto& visit)
{
    using View = decltype(world.building)::View;
    struct BlockViews {
        int x;
        View now;
        View untouched;
    };
    const std::vector<Tile> corners = world.building.touchedBlocks();
    std::vector<BlockViews> band;
    for (auto corner = corners.begin(); corner != corners.end();) {
        const int top = corner->y;
        for (band.clear(); corner != corners.end() && corner->y == top; ++corner) {
            band.push_back(
                {corner->x, world.building.view(*corner), world.building.untouchedView(*corner)});
        }
        for (int y = top; y < top + blockSize; ++y) {
            for (const BlockViews& block : band) {
                for (Tile tile{block.x, y}; tile.x < block.x + blockSize; ++tile.x) {
                    if (const BuildingCell cell = block.now.at(tile);
                        isWanted(cell.id) && cell != block.untouched.at(tile)) {
                        visit(tile, cell.id);
                    }
                }
            }
        }
    }
}

} // namespace roam::city
