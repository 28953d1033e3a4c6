#include "core/modules/city/zeus/formats/building_records.h"

#include "core/io/packed_blocks.h"

namespace roam::zeus {
namespace {

constexpr int buildingRecordCount = 4000;
constexpr std::size_t buildingRecordBytes = 280;

BuildingRecord parseBuildingRecord(std::string_view bytes)
{
    const auto state = littleEndian<std::uint8_t>(bytes, 0);
    return {.isStanding = state == 1 || state == 3,
            .type = littleEndian<std::int16_t>(bytes, 0x10),
            .parent = littleEndian<std::int16_t>(bytes, 0x38),
            .waterSide = littleEndian<std::uint8_t>(bytes, 0xAC),
            .isUnfinished = littleEndian<std::uint8_t>(bytes, 0xDA) == 1};
}

} // namespace

Result<BuildingRecords> BuildingRecords::read(const BlockTable& blocks, const GameTerrain& terrain)
{
    return blocks.unpack(35, buildingRecordCount * buildingRecordBytes)
        .and_then([&](const std::string& records) {
            return blocks.unpack(16, gameGridCells * sizeof(std::uint16_t))
                .map([&](const std::string& grid) {
                    return BuildingRecords(records, grid, terrain);
                });
        });
}

BuildingRecords::BuildingRecords(std::string_view records, std::string_view grid,
                                 const GameTerrain& terrain)
    : m_records(1) // Record 0 is not used.
{
    for (int number = 1; number < buildingRecordCount; ++number) {
        m_records.push_back(parseBuildingRecord(records.substr(number * buildingRecordBytes)));
    }
    std::map<int, RecordGroup> groups;
    for (const Tile tile : terrain.bounds()) {
        const int number =
            littleEndian<std::uint16_t>(grid, terrain.cellOf(tile) * sizeof(std::uint16_t));
        if (number == 0) {
            continue;
        }
        const int root = rootOf(number);
        if (root == 0) {
            ++m_strayTiles;
            continue;
        }
        m_records[number].hasTiles = true;
        m_records[root].hasTiles = true;
        m_types[tile] = m_records[number].type;
        RecordGroup& group = groups[root];
        group.number = root;
        group.root = m_records[root];
        group.tiles = group.tiles.united(TileRect::of(tile));
        if (number == root) {
            group.rootTiles = group.rootTiles.united(TileRect::of(tile));
        }
    }
    std::ranges::copy(std::views::values(groups), std::back_inserter(m_groups));
}

std::optional<int> BuildingRecords::typeAt(Tile tile) const
{
    const auto found = m_types.find(tile);
    return found != m_types.end() ? std::optional(found->second) : std::nullopt;
}

int BuildingRecords::rootOf(int number) const
{
    constexpr int mostLinks = 500;
    for (int links = 0; links <= mostLinks; ++links) {
        if (number < 1 || number >= buildingRecordCount || !m_records[number].isStanding) {
            break;
        }
        if (m_records[number].parent == 0) {
            return number;
        }
        number = m_records[number].parent;
    }
    return 0;
}

} // namespace roam::zeus
