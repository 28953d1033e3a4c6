#include "core/modules/city/zeus/plan/avenues.h"

#include "core/modules/city/model/structure_tiles.h"

#include <tuple>

namespace roam::zeus {
namespace {

class AvenueReader {
public:
    explicit AvenueReader(const World& world) : m_world(world) {}

    void addStrip(Tile tile)
    {
        const std::uint32_t strip = idAt(tile);
        m_tiles.push_back({tile, strip});
        const std::optional<Tile> toRoad = stepToRoad(tile);
        if (!toRoad) {
            return;
        }
        m_tiles.push_back({tile + *toRoad, strip, true});
        // Where another road crosses the strip, the avenue goes on through both tiles.
        const Tile next = tile + Tile{std::abs(toRoad->y), std::abs(toRoad->x)};
        if (const Tile beyond = next + next - tile; isRoad(next) && isRoad(next + *toRoad) &&
                                                    idAt(beyond) == strip &&
                                                    stepToRoad(beyond) == toRoad) {
            m_tiles.push_back({next, strip});
            m_tiles.push_back({next + *toRoad, strip, true});
        }
    }

    std::vector<AvenueTile> take() &&
    {
        // A tile that two avenues share counts once: as a middle and as a boulevard, if either is.
        std::ranges::sort(m_tiles, {}, [](const AvenueTile& tile) {
            return std::tuple(tile.at, !tile.isMiddle, tile.strip != structure::boulevardStrip);
        });
        m_tiles.erase(std::ranges::unique(m_tiles, {}, &AvenueTile::at).begin(), m_tiles.end());
        return std::move(m_tiles);
    }

private:
    std::uint32_t idAt(Tile tile) const
    {
        return m_world.contains(tile) ? m_world.building.at(tile).id : structure::none;
    }
    bool isRoad(Tile tile) const { return structure::isRoad(idAt(tile)); }

    /// Of the roads that a strip touches, its own is the one that the strip runs along.
    std::optional<Tile> stepToRoad(Tile tile) const
    {
        const std::uint32_t strip = idAt(tile);
        std::optional<Tile> best;
        int bestScore = -1;
        for (const Tile step : edgeSteps) {
            if (!isRoad(tile + step)) {
                continue;
            }
            int score =
                strip == structure::boulevardStrip && idAt(tile + step + step) == strip ? 1 : 0;
            for (const Tile along : {Tile{step.y, step.x}, Tile{-step.y, -step.x}}) {
                score += idAt(tile + along) == strip && isRoad(tile + along + step) ? 2 : 0;
            }
            if (score > bestScore) {
                bestScore = score;
                best = step;
            }
        }
        return best;
    }

    const World& m_world;
    std::vector<AvenueTile> m_tiles;
};

} // namespace

std::vector<AvenueTile> avenueTilesOf(const World& world, const std::optional<TileRect>& area)
{
    AvenueReader reader(world);
    if (area) {
        for (const Tile tile : area->grown(1).intersected(world.bounds())) {
            if (structure::isStrip(world.building.at(tile).id)) {
                reader.addStrip(tile);
            }
        }
        return std::move(reader).take();
    }
    city::forEachStructureTile(
        world, [](std::uint32_t id) { return structure::isStrip(id); },
        [&](Tile tile, std::uint32_t /*id*/) { reader.addStrip(tile); });
    return std::move(reader).take();
}

} // namespace roam::zeus
