#include "core/modules/city/zeus/doors.h"

namespace roam::zeus {
namespace {

/// Is shown tiles in order of priority, and keeps the first road on the largest network.
class DoorChoice {
public:
    enum class Bridges { Count, DoNotCount };

    DoorChoice(const World& world, const RoadGraph& roads, Bridges bridges)
        : m_world(world), m_roads(roads), m_bridges(bridges)
    {
    }

    /// `outward` points away from the building.
    void consider(Tile tile, Heading outward)
    {
        const Node node = roadFor(tile, outward);
        if (node == noNode || m_roads.isBarred(node) ||
            (m_bridges == Bridges::DoNotCount && isWater(m_world.land.at(m_roads.tileOf(node))))) {
            return;
        }
        if (m_best == noNode || m_roads.networkSize(node) > m_roads.networkSize(m_best)) {
            m_best = node;
        }
    }

    Node best() const { return m_best; }

private:
    /// A side strip stands for its road tile: the one beyond it, if there is one.
    Node roadFor(Tile tile, Heading outward) const
    {
        const std::uint32_t id = m_world.building.at(tile).id;
        if (!structure::isStrip(id)) {
            return structure::isRoad(id) ? m_roads.nodeAt(tile) : noNode;
        }
        for (const Heading turn : headings) {
            if (const Node node = m_roads.nodeAt(tile + edgeSteps[(outward + turn) % 4]);
                node != noNode) {
                return node;
            }
        }
        return noNode;
    }

    const World& m_world;
    const RoadGraph& m_roads;
    Bridges m_bridges;
    Node m_best = noNode;
};

Node exitRound(const World& world, const RoadGraph& roads, const TileRect& walls)
{
    DoorChoice choice(world, roads, DoorChoice::Bridges::DoNotCount);
    Tile tile{walls.x - 1, walls.y - 1};
    for (const Heading side : headings) {
        const Tile along = edgeSteps[(side + 1) % 4];
        for (int i = 0; i < (along.x != 0 ? walls.width : walls.height); ++i) {
            tile = tile + along;
            choice.consider(tile, side);
        }
        tile = tile + along; // The corner, which does not count.
    }
    return choice.best();
}

Heading sideOf(const TileRect& walls, Tile tile)
{
    if (tile.y < walls.y || tile.y >= walls.endY()) {
        return tile.y < walls.y ? 0 : 2;
    }
    return tile.x < walls.x ? 3 : 1;
}

} // namespace

Node exitOf(const World& world, const RoadGraph& roads, const BuildingType& type,
            const Building& building)
{
    const Footprint footprint = Footprint::of(type, building);
    if (type.road && !type.gate) {
        return roads.nodeAt(footprint.road.corner());
    }
    if (type.halves) {
        TileRect firstHalf = footprint.tiles;
        (building.turn.value_or(0) % 2 == 0 ? firstHalf.width : firstHalf.height) /= 2;
        if (const Node exit = exitRound(world, roads, firstHalf); exit != noNode) {
            return exit;
        }
    }
    return exitRound(world, roads, footprint.tiles);
}

Node entryOf(const World& world, const RoadGraph& roads, const TileRect& footprint)
{
    DoorChoice choice(world, roads, DoorChoice::Bridges::Count);
    for (int ring = 1; ring <= 2 && choice.best() == noNode; ++ring) {
        for (const Tile tile : footprint.grown(ring)) {
            if (!footprint.grown(ring - 1).contains(tile)) {
                choice.consider(tile, sideOf(footprint, tile));
            }
        }
    }
    return choice.best();
}

} // namespace roam::zeus
