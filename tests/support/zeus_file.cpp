#include "tests/support/zeus_file.h"

namespace roam::test {
namespace {

constexpr int gridSide = 228;
constexpr std::size_t gridCells = std::size_t{gridSide} * gridSide;
constexpr std::size_t recordBytes = 280;

} // namespace

void putNumber(std::string& bytes, std::size_t offset, std::int64_t number, int count)
{
    for (int i = 0; i < count; ++i) {
        bytes.at(offset + i) = static_cast<char>(number >> (8 * i));
    }
}

ZeusFile::ZeusFile(Kind kind, int side) : m_kind(kind), m_firstCell(229 * (gridSide - side) / 2)
{
    scenario().resize(2032);
    putNumber(scenario(), 0x2C, side);
    putNumber(scenario(), 0x30, side);
    putNumber(scenario(), 0x34, m_firstCell);
    scenario().replace(0x29C, 64, 64, '\xff');
    scenario().replace(0x38C, 8, 8, '\xff');
    scenario().replace(0x3B4, 8, 8, '\xff');
    block(kind == Kind::Save ? 17 : 6).resize(4 * gridCells);
    if (kind == Kind::Save) {
        block(12) = std::string("\2\0\0\0", 4);
        block(16).resize(2 * gridCells);
        block(23).resize(gridCells);
        block(28).resize(std::size_t{2000} * 388);
        block(35).resize(4000 * recordBytes);
    }
}

void ZeusFile::setTerrain(const TileRect& area, std::uint32_t bits)
{
    fill(m_kind == Kind::Save ? 17 : 6, area, bits, 4);
}

void ZeusFile::setAppeal(const TileRect& area, int appeal)
{
    fill(23, area, appeal, 1);
}

int ZeusFile::addRecord(int type, const TileRect& tiles, int parent)
{
    const int record = ++m_records;
    setField(record, 0, 1);
    setField(record, 0x10, type, 2);
    setField(record, 0x38, parent, 2);
    pointTo(record, tiles);
    return record;
}

void ZeusFile::pointTo(int record, const TileRect& tiles)
{
    fill(16, tiles, record, 2);
}

void ZeusFile::setField(int record, std::size_t offset, int number, int count)
{
    putNumber(block(35), record * recordBytes + offset, number, count);
}

std::string ZeusFile::bytes() const
{
    const bool isMap = m_kind == Kind::Map;
    const std::size_t table = isMap ? 12 : 8;
    std::string file = isMap ? "MAPS" : "";
    file.resize(table + 6000);
    putNumber(file, table - 8, 321);
    putNumber(file, table - 4, isMap ? 33 : 139);
    const auto describe = [&](std::size_t number, std::int64_t size, int count) {
        putNumber(file, table + 20 * number + 8, size);
        putNumber(file, table + 20 * number + 12, count);
    };
    for (std::size_t word = 0; word < table / 4; ++word) {
        describe(word, 4, 1);
    }
    describe(table / 4, 20, 300);
    for (const auto& [number, content] : m_blocks) {
        describe(number, std::ssize(content), 1);
        file += content;
    }
    return file;
}

void ZeusFile::fill(int grid, const TileRect& area, std::int64_t number, int count)
{
    for (const Tile tile : area) {
        const std::size_t cell = m_firstCell + gridSide * tile.y + tile.x;
        putNumber(block(grid), cell * count, number, count);
    }
}

std::string adventureOf(const std::vector<std::string>& maps, int version)
{
    std::string file(version == 5 ? 841'863 : 842'931, '\0');
    putNumber(file, 0, 0x22A7);
    putNumber(file, 4, version);
    putNumber(file, version == 5 ? 0x4910D : 0x49535, std::ssize(file));
    for (const std::string& map : maps) {
        file += map;
    }
    return file;
}

} // namespace roam::test
