#include "core/document/file_parts.h"
#include "core/io/packed_blocks.h"
#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/formats/game_formats.h"
#include "tests/fuzz/targets.h"
#include "tests/support/built_in.h"
#include "tests/support/zeus_file.h"

namespace roam::fuzz {
namespace {

/// Whatever is imported must open again as a document.
bool importsWhole(const FileFormat& format, const std::string& path, std::size_t part = 0)
{
    return format.open({.registry = builtInRegistry(), .path = path, .part = part})
        .map([](const Scenario& imported) {
            const Result<Scenario> again =
                test::scenarioFromValue(scenarioToValue(imported, ""), "");
            require(again && again->scene.design<city::Design>().buildings ==
                                 imported.scene.design<city::Design>().buildings);
        })
        .has_value();
}

Seeds zeusFileSeeds()
{
    // The header is cut down to the offset of the first map, which is all that is read of it.
    constexpr std::size_t offsetOfFirst = 0x49535;
    const std::string map = sample("zeus/made_up.map");
    std::string header = test::adventureOf({}).substr(0, offsetOfFirst + 4);
    test::putNumber(header, offsetOfFirst, std::ssize(header));
    return {map, sample("zeus/made_up.sav"), header + map + map};
}

bool runZeusFile(std::string_view bytes)
{
    const std::string path = fileHolding(bytes);
    const std::size_t maps = partsOf(builtInRegistry(), path).size();
    return maps > 0 ? importsWhole(zeus::adventureFormat(), path, maps - 1)
                    : importsWhole(zeus::savedGameFormat(), path);
}

/// The records and terrain of a save, which a change to a packed block seldom reaches. Each seven
/// bytes are a record's type, its parent, the x, y, width and height of its tiles, and a number
/// that gives both its water side and the terrain bit that is under and round it.
bool runZeusRecords(std::string_view bytes)
{
    constexpr int side = 60;
    constexpr std::size_t stepBytes = 7;
    test::ZeusFile file(test::ZeusFile::Kind::Save, side);
    for (bytes = bytes.substr(0, 1000 * stepBytes); bytes.size() >= stepBytes;
         bytes.remove_prefix(stepBytes)) {
        const auto byte = [&](std::size_t index) -> int {
            return littleEndian<std::uint8_t>(bytes, index);
        };
        const TileRect tiles{byte(2) % side, byte(3) % side, byte(4) % side, byte(5) % side};
        file.setTerrain(tiles.grown(1), 1U << (byte(6) % 32));
        file.setField(file.addRecord(byte(0), tiles, byte(1)), 0xAC, byte(6) / 32);
    }
    const bool opens = importsWhole(zeus::savedGameFormat(), fileHolding(file.bytes()));
    require(opens);
    return opens;
}

Seeds zeusRecordSeeds()
{
    const std::vector<std::uint8_t> records{
        63, 0, 5,  5,  6, 1, 6,  68,  1, 5,  6,  2, 2, 3,  66,  1, 7,  6,  4, 2, 3,
        94, 0, 20, 20, 4, 8, 28, 118, 0, 5,  40, 8, 2, 6,  8,   0, 5,  12, 2, 2, 5,
        44, 0, 40, 5,  2, 2, 34, 169, 0, 40, 40, 2, 2, 12, 250, 0, 50, 50, 3, 1, 14};
    return {std::string(records.begin(), records.end())};
}

/// The first byte is the size that the stream must give.
bool runDcl(std::string_view bytes)
{
    return !bytes.empty() && unpackDcl(bytes.substr(1), littleEndian<std::uint8_t>(bytes, 0));
}

Seeds dclSeeds()
{
    return {std::string("\x0d\x00\x04\x82\x24\x25\x8f\x80\x7f", 9)};
}

} // namespace

std::vector<Target> zeusTargets()
{
    return {{"zeus_file", zeusFileSeeds, runZeusFile},
            {"zeus_records", zeusRecordSeeds, runZeusRecords},
            {"dcl", dclSeeds, runDcl}};
}

} // namespace roam::fuzz
