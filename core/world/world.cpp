#include "core/world/world.h"

#include "core/base/fields.h"
#include "core/world/block_source.h"

namespace roam {

Status World::checkSize(int width, int height)
{
    if (std::min(width, height) < 1 || std::max(width, height) > maxTilesAcross) {
        return fail(
            msg("a map is 1 to %1 tiles across, not %2 x %3", maxTilesAcross, width, height));
    }
    return {};
}

Result<World> World::create(int width, int height, Land fill)
{
    if (const Status status = checkSize(width, height); !status) {
        return fail(status.error());
    }
    World world;
    world.width = width;
    world.height = height;
    world.land = decltype(land)(fill);
    return world;
}

void World::setBlockSource(std::shared_ptr<const BlockSource> blockSource)
{
    m_blockSource = std::move(blockSource);
    forEachLayer(*this, [&]<class Layer>(std::string_view, Layer& layer) {
        layer = Layer(layer.fill(), m_blockSource);
    });
}

const Generator* World::generator() const
{
    return m_blockSource ? m_blockSource->generator() : nullptr;
}

bool World::isWalkable(Tile tile) const
{
    if (!contains(tile)) {
        return false;
    }
    const BuildingCell built = building.at(tile);
    if (built.id != structure::none) {
        return built.collision() == 0;
    }
    return isPassable(land.at(tile));
}

void World::hash(Hasher& hasher) const
{
    hashInto(hasher, bounds());
    if (generator() != nullptr) {
        hashInto(hasher, generator()->recipe());
    }
    forEachLayer(*this, [&](std::string_view, const auto& layer) { layer.hash(hasher); });
}

} // namespace roam
