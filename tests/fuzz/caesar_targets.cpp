#include "core/io/packed_blocks.h"
#include "core/modules/city/caesar3/caesar_run.h"
#include "core/modules/city/caesar3/formats/city_import.h"
#include "core/modules/city/caesar3/formats/tables.h"
#include "tests/fuzz/targets.h"
#include "tests/support/built_in.h"
#include "tests/support/caesar_file.h"

namespace roam::fuzz {
namespace {

/// Whatever is imported must give every table, and open again as a document.
bool runCaesarFile(std::string_view bytes)
{
    return caesar3::importCity(builtInRegistry(), bytes, ignoreWarning)
        .map([](const Scenario& imported) {
            const auto graph = city::CityGraph::of(imported.scene);
            for (const caesar3::Table& table : caesar3::tables()) {
                require(!table.write(graph, 200).empty());
            }
            require(test::scenarioFromValue(scenarioToValue(imported, ""), "").has_value());
        })
        .has_value();
}

Seeds caesarFileSeeds()
{
    return {test::lakeStreet().saveBytes(), test::lakeStreet(2).mapBytes()};
}

/// The records of a save, which a change to the whole file seldom reaches. Each four bytes are what
/// to do and its three numbers.
bool runCaesarRecords(std::string_view bytes)
{
    constexpr int side = 24;
    test::CaesarFile file = test::lakeStreet();
    for (bytes = bytes.substr(0, 2000); bytes.size() >= 4; bytes.remove_prefix(4)) {
        const auto byte = [&](std::size_t index) -> int {
            return littleEndian<std::uint8_t>(bytes, index);
        };
        const Tile at{byte(2) % side, byte(3) % side};
        switch (byte(0) % 5) {
        case 0: file.addBuilding(byte(1) % 120, at, byte(0) / 5 % 6); break;
        case 1: file.addWalker(byte(1) % 65, byte(0) / 2, at, byte(1) / 16); break;
        case 2: file.addTerrain({at.x, at.y, byte(1) / 64 + 1, 1}, 1 << byte(1) % 16); break;
        case 3: file.setBuildingField(byte(1) % 16, byte(2) % 128, byte(3)); break;
        default: file.setWalkerField(byte(1) % 8, byte(2) % 80, byte(3)); break;
        }
    }
    return runCaesarFile(file.saveBytes());
}

Seeds caesarRecordSeeds()
{
    const std::vector<std::uint8_t> steps{10, 31,  8,  13, 15, 36, 11, 13, 5,  55,  16,
                                          11, 181, 15, 11, 12, 2,  6,  15, 13, 141, 10,
                                          16, 12,  3,  6,  42, 3,  4,  1,  54, 1};
    return {std::string(steps.begin(), steps.end())};
}

} // namespace

std::vector<Target> caesarTargets()
{
    return {{"caesar_file", caesarFileSeeds, runCaesarFile},
            {"caesar_records", caesarRecordSeeds, runCaesarRecords}};
}

} // namespace roam::fuzz
