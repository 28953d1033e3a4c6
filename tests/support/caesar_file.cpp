#include "tests/support/caesar_file.h"

#include "tests/support/zeus_file.h"

namespace roam::test {
namespace {

constexpr std::size_t caesarCells = 162L * 162;
constexpr std::size_t caesarRecordBytes = 128;

std::string unpacked(const std::string& block)
{
    return std::string("\0\0\0\x80", 4) + block;
}

std::string zeroes(std::size_t count)
{
    std::string bytes(count, '\0');
    return bytes;
}

/// Packed blocks that are all zeroes.
std::string blanks(std::size_t count)
{
    return zeroes(4 * count);
}

} // namespace

CaesarFile::CaesarFile(int side, int climate)
    : m_origin((162 - side) / 2 * 163),
      m_terrain(zeroes(2 * caesarCells)),
      m_marks(zeroes(caesarCells)),
      m_random(zeroes(caesarCells)),
      m_walkers(zeroes(1000 * caesarRecordBytes)),
      m_city(zeroes(36'136)),
      m_buildings(zeroes(2000 * caesarRecordBytes)),
      m_time(zeroes(20)),
      m_scenario(zeroes(1720))
{
    putNumber(m_scenario, 388, side);
    putNumber(m_scenario, 392, side);
    putNumber(m_scenario, 396, m_origin);
    putNumber(m_scenario, 1704, climate, 1);
    putNumber(m_city, 18'104, 5);
    // 15 March, 44 BC.
    putNumber(m_time, 4, 14);
    putNumber(m_time, 8, 2);
    putNumber(m_time, 12, -44);
    for (std::size_t cell = 0; cell < caesarCells; ++cell) {
        m_random[cell] = static_cast<char>(cell * 37 % 251);
    }
}

void CaesarFile::addTerrain(const TileRect& area, int bits)
{
    for (const Tile tile : area) {
        char* cell = &m_terrain[2 * cellOf(tile)];
        cell[0] = static_cast<char>(cell[0] | bits);
        cell[1] = static_cast<char>(cell[1] | bits >> 8);
    }
}

void CaesarFile::mark(Tile tile)
{
    m_marks[cellOf(tile)] = '\x80';
}

int CaesarFile::addBuilding(int type, Tile at, int size)
{
    const int slot = ++m_buildingCount;
    setBuildingField(slot, 0, 1);
    setBuildingField(slot, 3, size);
    setBuildingField(slot, 5, type >= 10 && type < 30 ? size : 0);
    setBuildingField(slot, 6, at.x);
    setBuildingField(slot, 7, at.y);
    setBuildingField(slot, 10, type, 2);
    setBuildingField(slot, 22, 5, 2);
    setBuildingField(slot, 56, 150, 2);
    addTerrain({at.x, at.y, size, size}, 0x8);
    return slot;
}

void CaesarFile::setBuildingField(int slot, std::size_t offset, int number, int count)
{
    putNumber(m_buildings, slot * caesarRecordBytes + offset, number, count);
}

int CaesarFile::addWalker(int type, int phase, Tile at, int home)
{
    const int slot = ++m_walkerCount;
    setWalkerField(slot, 10, type);
    setWalkerField(slot, 14, 1);
    setWalkerField(slot, 20, at.x);
    setWalkerField(slot, 21, at.y);
    setWalkerField(slot, 40, phase);
    setWalkerField(slot, 41, 15);
    setWalkerField(slot, 56, 2);
    setWalkerField(slot, 58, 15 * at.x, 2);
    setWalkerField(slot, 60, 15 * at.y, 2);
    setWalkerField(slot, 74, home, 2);
    setBuildingField(home, 34, slot, 2);
    return slot;
}

void CaesarFile::setWalkerField(int slot, std::size_t offset, int number, int count)
{
    putNumber(m_walkers, slot * caesarRecordBytes + offset, number, count);
}

std::string CaesarFile::saveBytes() const
{
    return std::string("\0\0\0\0\x66\0\0\0", 8) + unpacked(zeroes(2 * caesarCells)) + blanks(2) +
           unpacked(m_terrain) + blanks(2) + unpacked(m_marks) + blanks(1) + m_random + blanks(5) +
           unpacked(m_walkers) + blanks(3) + zeroes(12) + unpacked(m_city) + zeroes(70) +
           unpacked(m_buildings) + zeroes(4) + m_time + zeroes(184) + blanks(1) + zeroes(400) +
           m_scenario;
}

std::string CaesarFile::mapBytes() const
{
    return zeroes(211'692)
        .replace(78'732, m_terrain.size(), m_terrain)
        .replace(131'220, m_marks.size(), m_marks)
        .replace(157'464, m_random.size(), m_random)
        .replace(209'968, m_scenario.size(), m_scenario);
}

std::size_t CaesarFile::cellOf(Tile tile) const
{
    return m_origin + tile.x + 162 * tile.y;
}

CaesarFile lakeStreet(int climate)
{
    CaesarFile file(24, climate);
    file.addTerrain({0, 0, 2, 6}, 0x4);
    file.addTerrain({0, 12, 20, 1}, 0x40);
    file.addBuilding(90, {2, 2}, 3);
    file.addBuilding(91, {10, 10}, 1);
    file.addBuilding(10, {14, 11}, 1);
    file.addBuilding(56, {20, 11}, 3);
    file.addTerrain({20, 12, 3, 1}, 0x40);
    file.addBuilding(70, {2, 13}, 2);
    file.addWalker(33, 125, {8, 12}, file.addBuilding(46, {6, 11}, 1));
    return file;
}

} // namespace roam::test
