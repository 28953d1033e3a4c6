#include "core/modules/city/caesar3/formats/game_file.h"

#include "core/io/packed_blocks.h"

namespace roam::caesar3 {
namespace {

constexpr int gridSide = 162;
constexpr std::size_t gridCells = std::size_t{gridSide} * gridSide;
constexpr std::size_t recordBytes = 128;
constexpr std::size_t routeBytes = 500;
constexpr int routeSlots = 600;
constexpr std::int32_t saveVersion = 102;

/// The blocks that are read. A map has only some.
struct Blocks {
    std::string slots, terrain, marks, random, desirability, heights;
    std::string walkers, routes, city, buildings, time, covers, scenario;
};

struct BlockLayout {
    std::size_t size;
    bool isPacked;
    std::string Blocks::* into = nullptr;
};

/// In the file's order, as far as the scenario.
constexpr std::array<BlockLayout, 29> saveLayout{
    {{8, false},
     {2 * gridCells, true},
     {gridCells, true},
     {2 * gridCells, true, &Blocks::slots},
     {2 * gridCells, true, &Blocks::terrain},
     {gridCells, true},
     {2 * gridCells, true},
     {gridCells, true, &Blocks::marks},
     {gridCells, true},
     {gridCells, false, &Blocks::random},
     {gridCells, true, &Blocks::desirability},
     {gridCells, true, &Blocks::heights},
     {gridCells, true},
     {gridCells, true},
     {gridCells, true},
     {walkerSlots * recordBytes, true, &Blocks::walkers},
     {1200, true},
     {routeSlots * routeBytes, true, &Blocks::routes},
     {6400, true},
     {12, false},
     {36'136, true, &Blocks::city},
     {70, false},
     {buildingSlots * recordBytes, true, &Blocks::buildings},
     {24, false, &Blocks::time},
     {184, false},
     {2706, true},
     {340, false},
     {60, false, &Blocks::covers},
     {1720, false, &Blocks::scenario}}};

Result<Blocks> blocksOfSave(std::string_view bytes)
{
    Blocks blocks;
    BlockReader reader(bytes);
    for (const BlockLayout& layout : saveLayout) {
        const auto keep = [&](std::string_view block) {
            if (layout.into != nullptr) {
                blocks.*layout.into = block;
            }
        };
        Status status;
        if (!layout.isPacked) {
            status = reader.readPlain(layout.size).map(keep);
        } else {
            status = layout.into != nullptr ? reader.readPacked(layout.size).map(keep)
                                            : reader.skipPacked(layout.size);
        }
        if (!status) {
            return fail(status.error());
        }
    }
    return blocks;
}

Blocks blocksOfMap(std::string_view bytes)
{
    const auto at = [&](std::size_t offset, std::size_t size) {
        return std::string(bytes.substr(offset, size));
    };
    return {.terrain = at(78'732, 2 * gridCells),
            .marks = at(131'220, gridCells),
            .random = at(157'464, gridCells),
            .heights = at(183'708, gridCells),
            .scenario = at(209'968, 1720)};
}

/// The fields of one block or record, by their offsets.
struct Fields {
    std::string_view bytes;

    std::uint8_t u8(std::size_t at) const { return littleEndian<std::uint8_t>(bytes, at); }
    std::int8_t i8(std::size_t at) const { return littleEndian<std::int8_t>(bytes, at); }
    std::int16_t i16(std::size_t at) const { return littleEndian<std::int16_t>(bytes, at); }
    std::int32_t i32(std::size_t at) const { return littleEndian<std::int32_t>(bytes, at); }
    Tile tile(std::size_t at) const { return {u8(at), u8(at + 1)}; }
    Tile fineTile(std::size_t at) const { return {i16(at), i16(at + 2)}; }
    Fields record(int slot) const { return {bytes.substr(slot * recordBytes, recordBytes)}; }
};

/// Where the map lies in the game's grids. Nothing if it does not fit them.
std::optional<TileRect> placeOfMap(const Fields& scenario)
{
    const int origin = scenario.i32(396);
    const TileRect place{origin % gridSide, origin / gridSide, scenario.i32(388),
                         scenario.i32(392)};
    const bool fits = origin >= 0 && !place.isEmpty() &&
                      std::max(place.width, place.height) <= maxMapTiles &&
                      std::max(place.endX(), place.endY()) <= gridSide;
    return fits ? std::optional(place) : std::nullopt;
}

/// All zeroes for a block that the file lacks.
template <class Cell>
Grid<Cell> gridIn(std::string_view block, const TileRect& place, Cell mask = Cell(~0U))
{
    const TileRect map{0, 0, place.width, place.height};
    Grid<Cell> grid(map);
    for (const Tile tile : block.empty() ? TileRect() : map) {
        const std::size_t cell = place.x + tile.x + gridSide * (place.y + tile.y);
        grid[tile] = littleEndian<Cell>(block, cell * sizeof(Cell)) & mask;
    }
    return grid;
}

HouseRecord houseIn(const Fields& fields)
{
    HouseRecord house{.residents = fields.i16(22), .isWaterside = fields.u8(124) != 0};
    for (std::size_t i = 0; i < house.stock.size(); ++i) {
        house.stock[i] = fields.i16(74 + 2 * i);
    }
    for (std::size_t i = 0; i < service::Tax; ++i) {
        house.days[i] = fields.u8(90 + i);
    }
    house.days[service::Tax] = fields.u8(70);
    return house;
}

GameFile::Record buildingIn(const Fields& fields, int slot)
{
    BuildingRecord record{.at = fields.tile(6),
                          .slot = slot,
                          .number = fields.i16(10),
                          .isIdle = fields.u8(0) != 1,
                          .isLaterPart = fields.i16(48) != 0,
                          .workers = fields.i16(56),
                          .network = fields.i16(26) != 0 ? fields.u8(14) : std::uint8_t{0},
                          .state = {.contacts = fields.i16(18),
                                    .waitDays = fields.u8(42),
                                    .aim = static_cast<std::uint8_t>(fields.u8(44) & 6),
                                    .links = {fields.i16(34), fields.i16(36)}}};
    if (fields.u8(5) != 0) {
        record.house = houseIn(fields);
    } else if (record.number >= number::amphitheatre && record.number <= number::colosseum) {
        record.state.showDays = {fields.u8(101), fields.u8(102)};
    }
    record.hasRowPassage = record.number == number::arch && fields.u8(12) == 3;
    record.isEmptyMarket = record.number == number::market &&
                           std::ranges::none_of(std::views::iota(0, 8),
                                                [&](int i) { return fields.i16(76 + 2 * i) > 0; });
    return {std::move(record), fields.u8(3)};
}

Motion motionIn(const Fields& fields, Phase phase, const TileRect& map)
{
    Motion motion{.phase = phase,
                  .progress = std::min<std::uint8_t>(fields.u8(41), beatsPerTile),
                  .age = fields.i16(52),
                  .at = fields.tile(20),
                  .goal = fields.tile(28),
                  .lastHeading = turned(fields.u8(18), 0),
                  .cursor = static_cast<std::uint16_t>(fields.i16(44)),
                  .isFree = fields.u8(54) != 0,
                  .count = fields.u8(55),
                  .hand = fields.i8(56),
                  .patience = fields.i8(57),
                  .fine = fields.fineTile(58)};
    // At a tile's centre the game may keep the outcome of a route in place of the heading.
    motion.heading = fields.u8(17) < directionCount ? fields.u8(17) : motion.lastHeading;
    if (phase == Phase::Gliding) {
        motion.glide = {fields.fineTile(62), fields.i16(66), fields.i16(68), fields.i16(70),
                        fields.u8(72) == 2};
    } else if (phase != Phase::New) {
        const int beatsLeft = std::max(0, beatsPerTile - 1 - motion.progress);
        const Tile step = steps[motion.heading];
        motion.fine = {
            std::clamp(motion.fine.x + beatsLeft * step.x, 0, map.width * beatsPerTile - 1),
            std::clamp(motion.fine.y + beatsLeft * step.y, 0, map.height * beatsPerTile - 1)};
    }
    return motion;
}

/// Nothing for a walker of a type, or in a phase, that a frozen city lacks.
std::optional<WalkerRecord> walkerIn(const Blocks& blocks, int slot, const TileRect& map,
                                     const GameData& data)
{
    const Fields fields = Fields{blocks.walkers}.record(slot);
    const WalkerTraits* type = fields.u8(14) == 1 ? data.walkerNumbered(fields.u8(10)) : nullptr;
    if (type == nullptr || fields.u8(40) == 0) {
        return std::nullopt;
    }
    const auto* phase = std::ranges::find(type->phases, fields.u8(40));
    if (phase == type->phases.end()) {
        return std::nullopt;
    }
    WalkerRecord walker{slot, type->number, fields.i16(74), fields.i16(78),
                        motionIn(fields, static_cast<Phase>(phase - type->phases.begin()), map)};
    if (const int route = fields.i16(42); route > 0 && route < routeSlots) {
        walker.route = blocks.routes.substr(route * routeBytes,
                                            std::clamp<int>(fields.i16(46), 0, maxRouteSteps));
        for (char& heading : *walker.route) {
            heading = static_cast<char>('0' + turned(heading, 0));
        }
    }
    return walker;
}

void readGameState(const Blocks& blocks, const TileRect& place, const GameData& data,
                   GameFile& file)
{
    const Fields time{blocks.time};
    const Fields covers{blocks.covers};
    const Fields city{blocks.city};
    file.saved.date = {static_cast<std::int16_t>(time.i32(16)), time.i32(12), time.i32(8),
                       time.i32(4)};
    file.saved.population = city.i32(18'104);
    file.choices.hasSecondWine = city.i32(35'768) >= 2;
    int allCovers = 0;
    for (const std::size_t at : {0, 4, 8, 16}) {
        allCovers += std::clamp(covers.i32(at), 0, 100);
    }
    file.choices.entertainment = allCovers / 4 / 5;

    const Grid<std::uint16_t> slots = gridIn<std::uint16_t>(blocks.slots, place);
    for (int slot = 1; slot < buildingSlots; ++slot) {
        const Fields fields = Fields{blocks.buildings}.record(slot);
        // A record that is not in use may be of something that has since been cleared away.
        if (fields.u8(0) == 1 || (fields.u8(0) != 0 && file.map.contains(fields.tile(6)) &&
                                  slots[fields.tile(6)] == slot)) {
            file.buildings.push_back(buildingIn(fields, slot));
        }
    }
    for (int slot = 1; slot < walkerSlots; ++slot) {
        if (std::optional<WalkerRecord> walker = walkerIn(blocks, slot, file.map, data)) {
            file.saved.walkers.push_back(std::move(*walker));
        }
    }
}

Result<GameFile> fileOf(const Blocks& blocks, const GameData& data)
{
    const Fields scenario{blocks.scenario};
    const std::optional<TileRect> place = placeOfMap(scenario);
    if (!place || scenario.u8(1704) >= namesOf(Climate()).size()) {
        return fail(msg("the file is damaged: its map has no possible size or climate"));
    }
    const TileRect map{0, 0, place->width, place->height};
    const auto rowsIn = [&](std::string_view block) {
        return hexRowsOf(gridIn<std::uint8_t>(block, *place), map);
    };
    GameFile file{.map = map,
                  .choices = {static_cast<Climate>(scenario.u8(1704))},
                  .terrain = gridIn<std::uint16_t>(blocks.terrain, *place),
                  .marks = gridIn<std::uint8_t>(blocks.marks, *place, 0x80),
                  .saved = {.random = rowsIn(blocks.random),
                            .heights = rowsIn(blocks.heights),
                            .desirability = rowsIn(blocks.desirability)}};
    if (!blocks.buildings.empty()) {
        readGameState(blocks, *place, data, file);
    }
    return file;
}

/// Its saves have a later version in the same place, and its maps start with a word.
bool looksLikeAugustus(std::string_view bytes)
{
    constexpr std::uint32_t maxNumber = 255;
    if (bytes.size() < 8) {
        return false;
    }
    const auto version = littleEndian<std::uint32_t>(bytes, 4);
    return bytes.starts_with("VERSION") || (littleEndian<std::uint32_t>(bytes, 0) <= maxNumber &&
                                            version > saveVersion && version <= maxNumber);
}

} // namespace

bool looksLikeSave(std::string_view head)
{
    constexpr std::string_view streamStart("\0\6", 2);
    return head.size() >= 14 && littleEndian<std::int32_t>(head, 4) == saveVersion &&
           (head.substr(12, 2) == streamStart ||
            littleEndian<std::uint32_t>(head, 8) == 0x8000'0000);
}

bool looksLikeMap(std::string_view bytes)
{
    return bytes.size() == mapFileBytes && placeOfMap({blocksOfMap(bytes).scenario});
}

Result<GameFile> readGameFile(std::string_view bytes, const GameData& data)
{
    if (looksLikeSave(bytes)) {
        return blocksOfSave(bytes).and_then(
            [&](const Blocks& blocks) { return fileOf(blocks, data); });
    }
    if (bytes.size() == mapFileBytes) {
        return fileOf(blocksOfMap(bytes), data);
    }
    if (looksLikeAugustus(bytes)) {
        return fail(msg("this is in the format of Augustus, whose rules differ; only files of "
                        "Caesar 3 itself, or of Julius, can be opened"));
    }
    return fail(msg("this is not a saved game or a map of Caesar 3, Zeus or Poseidon, or else it "
                    "is cut or damaged"));
}

} // namespace roam::caesar3
