#include "core/modules/city/caesar3/ground.h"

#include "core/base/random.h"

#include <numeric>

namespace roam::caesar3 {
namespace {

using namespace terrain;

constexpr unsigned ofRoads = Roamable | Routable | Joining;

unsigned flagsOf(Land land, std::uint32_t built)
{
    const unsigned ofLand = (isWater(land) ? unsigned{Water} : 0) |
                            (land == Land::Rock ? unsigned{Rock} : 0) |
                            (land == Land::Ramp ? Ramp | ofRoads : 0);
    if (structure::isRoad(built)) {
        return ofLand | Road | ofRoads | (built == structure::plaza ? unsigned{Marked} : 0);
    }
    if (land == Land::Ramp) {
        return ofLand;
    }
    return ofLand | (isBuildable(land) && built == structure::none ? Clear : Obstacle);
}

} // namespace

Ground::Ground(const World& world, const Design& design, std::span<const Site> sites)
    : m_bounds(world.bounds()),
      m_saved(std::static_pointer_cast<const SavedCity>(design.savedGame)),
      m_flags(m_bounds, Obstacle),
      m_networks(m_bounds)
{
    for (const Tile tile : m_bounds) {
        m_flags[tile] = flagsOf(world.land.at(tile), world.building.at(tile).id);
    }
    for (const Building& building : design.buildings) {
        const BuildingType& type = design.typeOf(building);
        addTerrain(type, Footprint::of(type, building));
    }
    for (const Site& site : sites) {
        addPassages(site);
    }
    for (const Tile tile : m_saved ? std::span(m_saved->records().marked) : std::span<Tile>()) {
        m_flags[tile] |= Marked;
    }
    findNetworks();
}

bool Ground::hasAny(const TileRect& area, unsigned flags) const
{
    for (const Tile tile : area.intersected(m_bounds)) {
        if (has(tile, flags)) {
            return true;
        }
    }
    return false;
}

int Ground::randomAt(Tile tile) const
{
    return m_saved ? m_saved->random()[tile] : static_cast<int>(noise(0, tile.x, tile.y) >> 56);
}

std::string Ground::networksHash() const
{
    Hasher hasher;
    for (int index = 0; index < m_networks.size(); ++index) {
        if (m_networks[index] != 0) {
            hasher.addWord(index);
        }
    }
    return hashText(hasher.digest());
}

std::optional<Tile> Ground::nearestRoad(const TileRect& tiles, int maxDistance) const
{
    for (int distance = 1; distance <= maxDistance; ++distance) {
        for (const Tile tile : tiles.grown(distance).intersected(m_bounds)) {
            if (has(tile, Road)) {
                return tile;
            }
        }
    }
    return std::nullopt;
}

std::optional<Tile> Ground::doorOf(const Site& site) const
{
    const auto [x, y, width, height] = site.tiles;
    std::optional<Tile> door;
    if (site.number == number::granary && site.tiles.area() == 9) {
        for (const Tile offset : midSideOffsets) {
            door = !door && has(site.at() + offset, Road) ? site.at() + offset : door;
        }
        return door;
    }
    seekDoor(site.tiles, door);
    if (site.number == number::warehouse && !door) {
        seekDoor({x, y, 3, 3}, door);
    } else if (site.number == number::hippodrome) {
        seekDoor({x + width, y, width, height}, door);
        seekDoor({x + 2 * width, y, width, height}, door);
    }
    return door;
}

void Ground::seekDoor(const TileRect& tiles, std::optional<Tile>& best) const
{
    Tile tile{tiles.x - 1, tiles.y - 1};
    for (const Direction along : {2, 4, 6, 0}) {
        for (int left = steps[along].x != 0 ? tiles.width : tiles.height; left > 0; --left) {
            tile = tile + steps[along];
            if (m_bounds.contains(tile) && has(tile, Road) && !has(tile, Gate) &&
                (!best || m_ranks[networkAt(tile)] < m_ranks[networkAt(*best)])) {
                best = tile;
            }
        }
        tile = tile + steps[along]; // Past the corner.
    }
}

void Ground::addTerrain(const BuildingType& type, const Footprint& footprint)
{
    const int typeNumber = traitsOf(type).number;
    for (const Tile tile : footprint.tiles) {
        std::uint16_t& flags = m_flags[tile];
        if (typeNumber == number::garden || typeNumber == number::rubble) {
            flags =
                (flags & ~Obstacle) | Routable | (typeNumber == number::garden ? Garden : Rubble);
        } else if (typeNumber == number::aqueduct) {
            flags |= Aqueduct;
        } else if (type.gate && footprint.road.contains(tile)) {
            flags = (flags & ~Roamable) | Gate;
        }
    }
}

void Ground::addPassages(const Site& site)
{
    const bool hasRowPassage = site.record != nullptr && site.record->hasRowPassage;
    for (const Tile tile : site.tiles) {
        const Tile part = tile - site.at();
        std::uint16_t& flags = m_flags[tile];
        switch (site.number) {
        case number::paradeGround: flags |= Routable; break;
        case number::warehouse: flags |= Routable | Joining; break;
        case number::granary: flags |= part.x == 1 || part.y == 1 ? ofRoads : 0; break;
        case number::arch:
            if (site.record != nullptr) {
                flags &= site.record->hasNoRoad ? ~(Road | ofRoads) : ~0U;
                flags |= (hasRowPassage ? part.y : part.x) == 1 ? Routable | Joining : 0;
            }
            break;
        default: return;
        }
        flags &= ~Obstacle;
    }
}

void Ground::findNetworks()
{
    std::vector<int> sizes{0};
    std::vector<int> members;
    for (int start = 0; start < m_flags.size(); ++start) {
        if (!has(start, Road) || m_networks[start] != 0) {
            continue;
        }
        const auto network = static_cast<std::uint16_t>(sizes.size());
        m_networks[start] = network;
        members = {start};
        for (std::size_t done = 0; done < members.size(); ++done) {
            for (const Direction side : sides) {
                const int next = members[done] + m_flags.offsetOf(side);
                if (has(next, Joining) && std::exchange(m_networks[next], network) == 0) {
                    members.push_back(next);
                }
            }
        }
        sizes.push_back(static_cast<int>(members.size()));
    }

    constexpr int lastRank = 10;
    std::vector<int> bySize(sizes.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, std::greater(), [&](int network) { return sizes[network]; });
    m_ranks.resize(sizes.size());
    for (int rank = 0; const int network : bySize) {
        m_ranks[network] = std::min(rank++, lastRank);
    }
}

} // namespace roam::caesar3
