#include "core/modules/city/zeus/formats/game_terrain.h"

#include "core/io/packed_blocks.h"

#include <set>

namespace roam::zeus {
namespace {

namespace terrain_bits {
constexpr std::uint32_t tree = 0x1;
constexpr std::uint32_t rock = 0x2;
constexpr std::uint32_t water = 0x4;
constexpr std::uint32_t cliff = 0x200;
constexpr std::uint32_t ramp = 0x400;
constexpr std::uint32_t meadow = 0x800;
constexpr std::uint32_t beach = 0x1'0000;
constexpr std::uint32_t marble = 0x2'0000;
constexpr std::uint32_t marsh = 0x4'0000;
constexpr std::uint32_t offMap = 0x8'0000;
constexpr std::uint32_t copper = 0x10'0000;
constexpr std::uint32_t silver = 0x20'0000;
constexpr std::uint32_t deep = 0x400'0000;
} // namespace terrain_bits

struct TerrainRow {
    std::uint32_t bits; ///< A tile must have all of these.
    Land land;
    std::optional<Landmark::Kind> deposit;
};

/// The first row that fits a tile is its land. The game's scrub is only a look, so it is grass.
const TerrainRow& terrainRowFor(std::uint32_t bits)
{
    using namespace terrain_bits;
    using Kind = Landmark::Kind;
    static constexpr auto rows = std::to_array<TerrainRow>({
        {offMap, Land::OffMap},
        {water | deep, Land::DeepWater},
        {water, Land::Water},
        {cliff | ramp, Land::Ramp},
        {cliff, Land::Cliff},
        {rock | copper | silver, Land::Rock},
        {rock | copper, Land::Ore, Kind::Copper},
        {rock | silver, Land::Ore, Kind::Silver},
        {rock, Land::Rock},
        {marble | copper, Land::Ore, Kind::BlackMarble},
        {marble, Land::Ore, Kind::Marble},
        {copper | silver, Land::Ore, Kind::Orichalc},
        {marsh, Land::Marsh},
        {tree, Land::Forest},
        {beach, Land::Sand},
        {meadow, Land::Meadow},
        {0, Land::Grass},
    });
    return *std::ranges::find_if(
        rows, [&](const TerrainRow& row) { return (bits & row.bits) == row.bits; });
}

/// Where the scenario has its points of one kind: first every x, and then every y.
struct PointList {
    Landmark::Kind kind;
    std::size_t offset;
    std::size_t count;
};

constexpr auto pointLists = std::to_array<PointList>({{Landmark::Kind::LandEntry, 0x38C, 1},
                                                      {Landmark::Kind::LandExit, 0x390, 1},
                                                      {Landmark::Kind::SeaEntry, 0x3B4, 1},
                                                      {Landmark::Kind::SeaExit, 0x3B8, 1},
                                                      {Landmark::Kind::Fish, 0x29C, 8},
                                                      {Landmark::Kind::Urchins, 0x2BC, 8}});

} // namespace

Result<GameTerrain> GameTerrain::read(const BlockTable& blocks)
{
    constexpr std::size_t scenarioBytes = 2032;
    Result<std::string> scenario = blocks.unpack(blocks.isSave() ? 9 : 14, scenarioBytes);
    if (!scenario) {
        return fail(scenario.error());
    }
    const auto width = littleEndian<std::int32_t>(*scenario, 0x2C);
    const auto height = littleEndian<std::int32_t>(*scenario, 0x30);
    const auto first = littleEndian<std::int32_t>(*scenario, 0x34);
    if (width != height || width < 1 || first < 0 ||
        width > gameGridSide - std::max(first % gameGridSide, first / gameGridSide)) {
        return fail(
            msg("the file is damaged: its map of %1 × %2 tiles does not fit the game's grid", width,
                height));
    }
    return blocks.unpack(blocks.isSave() ? 17 : 6, gameGridCells * sizeof(std::uint32_t))
        .map([&](std::string&& grid) {
            GameTerrain terrain;
            terrain.m_scenario = std::move(*scenario);
            terrain.m_grid = std::move(grid);
            terrain.m_side = width;
            terrain.m_firstCell = first;
            return terrain;
        });
}

Land GameTerrain::landAt(Tile tile) const
{
    return terrainRowFor(bitsAt(tile)).land;
}

bool GameTerrain::has(Tile tile, Cover cover) const
{
    return (bitsAt(tile) & static_cast<std::uint32_t>(cover)) != 0 && isOnMap(tile);
}

bool GameTerrain::isMarkedAtlantean() const
{
    return littleEndian<std::uint32_t>(m_scenario, 0x288) == 1;
}

std::vector<Landmark> GameTerrain::landmarks() const
{
    std::vector<Landmark> all;
    for (const auto& [kind, offset, count] : pointLists) {
        for (std::size_t i = 0; i < count; ++i) {
            const Tile at{littleEndian<std::int16_t>(m_scenario, offset + 2 * i),
                          littleEndian<std::int16_t>(m_scenario, offset + 2 * (count + i))};
            // A point that is not in use is at -1, or in a corner that is far from the land.
            if (bounds().contains(at) &&
                std::ranges::any_of(edgeSteps, [&](Tile step) { return isOnMap(at + step); })) {
                all.push_back({at, kind});
            }
        }
    }
    addDeposits(all);
    return all;
}

std::uint32_t GameTerrain::bitsAt(Tile tile) const
{
    return bounds().contains(tile)
               ? littleEndian<std::uint32_t>(m_grid, cellOf(tile) * sizeof(std::uint32_t))
               : terrain_bits::offMap;
}

std::optional<Landmark::Kind> GameTerrain::depositAt(Tile tile) const
{
    return terrainRowFor(bitsAt(tile)).deposit;
}

/// Tiles of one kind are one deposit if no more than a tile lies between them.
void GameTerrain::addDeposits(std::vector<Landmark>& all) const
{
    std::set<Tile> seen;
    for (const Tile first : bounds()) {
        const std::optional<Landmark::Kind> kind = depositAt(first);
        if (!kind || !seen.insert(first).second) {
            continue;
        }
        std::vector tiles{first};
        TileRect extent;
        for (std::size_t next = 0; next < tiles.size(); ++next) {
            extent = extent.united(TileRect::of(tiles[next]));
            for (const Tile near : TileRect::of(tiles[next]).grown(2)) {
                if (depositAt(near) == kind && seen.insert(near).second) {
                    tiles.push_back(near);
                }
            }
        }
        const auto fromMiddle = [&](Tile tile) {
            return (tile.centre() - extent.box().centre()).length();
        };
        all.push_back({std::ranges::min(tiles, {}, fromMiddle), *kind});
    }
}

} // namespace roam::zeus
