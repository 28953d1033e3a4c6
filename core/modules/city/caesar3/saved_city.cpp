#include "core/modules/city/caesar3/saved_city.h"

#include "core/modules/city/caesar3/calendar.h"

#include <fmt/core.h>

#include <charconv>

namespace roam::caesar3 {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdef";

Status checkRows(const HexRows& rows, const TileRect& map, std::string_view field)
{
    const auto isRow = [&](const std::string& row) {
        return std::ssize(row) == 2L * map.width &&
               row.find_first_not_of(hexDigits) == std::string::npos;
    };
    if (!rows.empty() && (std::ssize(rows) != map.height || !std::ranges::all_of(rows, isRow))) {
        return fail(msg("expected %1 rows of %2 hexadecimal digits", map.height, 2 * map.width),
                    field);
    }
    return {};
}

Status checkInside(Tile tile, const TileRect& area, std::string_view field)
{
    return area.contains(tile) ? Status() : fail(msg("%1 is off the map", tile.text()), field);
}

Status checkDate(const GameDate& date)
{
    return checkRange("month", date.month, 0, monthsPerYear - 1)
        .and_then([&] { return checkRange("day", date.day, 0, daysPerMonth - 1); })
        .and_then([&] { return checkRange("clock", date.clock, 0, ticksPerDay - 1); })
        .map_error([](const Error& error) { return error.under("date"); });
}

Status checkRecord(const BuildingRecord& record, const TileRect& map)
{
    if (std::ranges::count(sides, record.state.aim) == 0) {
        return fail(msg("expected 0, 2, 4 or 6"), "aim");
    }
    return checkRange("slot", record.slot, 1, buildingSlots - 1).and_then([&] {
        return checkInside(record.at, map, "at");
    });
}

Status checkRecord(const WalkerRecord& record, const TileRect& map)
{
    const Motion& motion = record.motion;
    const TileRect fineMap{0, 0, map.width * beatsPerTile, map.height * beatsPerTile};
    if (record.route && (record.route->size() > maxRouteSteps ||
                         record.route->find_first_not_of("01234567") != std::string::npos)) {
        return fail(msg("expected at most %1 digits from 0 to 7", maxRouteSteps), "route");
    }
    return checkRange("slot", record.slot, 1, walkerSlots - 1)
        .and_then([&] { return checkInside(motion.at, map, "at"); })
        .and_then([&] { return checkInside(motion.goal, map, "goal"); })
        .and_then([&] { return checkInside(motion.fine, fineMap, "fine"); })
        .and_then([&] { return checkInside(motion.glide.target, fineMap, "glide"); })
        .and_then([&] { return checkRange("progress", motion.progress, 0, beatsPerTile); })
        .and_then([&] { return checkRange("heading", motion.heading, 0, directionCount - 1); })
        .and_then(
            [&] { return checkRange("last_heading", motion.lastHeading, 0, directionCount - 1); });
}

/// The records must be in the order of their slots, which is the order in which they act.
template <class Record>
Status checkRecords(const std::vector<Record>& records, const TileRect& map, std::string_view field)
{
    for (std::size_t i = 0; i < records.size(); ++i) {
        const Status status = i > 0 && records[i].slot <= records[i - 1].slot
                                  ? fail(msg("must be greater than the one before"), "slot")
                                  : checkRecord(records[i], map);
        if (!status) {
            return fail(status.error().under(fmt::format("{}[{}]", field, i)));
        }
    }
    return {};
}

Status checkAll(const SavedRecords& records, const TileRect& map)
{
    for (const Tile tile : records.marked) {
        if (Status status = checkInside(tile, map, "marked"); !status) {
            return status;
        }
    }
    return checkDate(records.date.value_or(GameDate()))
        .and_then([&] { return checkRows(records.random, map, "random"); })
        .and_then([&] { return checkRows(records.heights, map, "heights"); })
        .and_then([&] { return checkRows(records.desirability, map, "desirability"); })
        .and_then([&] { return checkRecords(records.buildings, map, "buildings"); })
        .and_then([&] { return checkRecords(records.walkers, map, "walkers"); });
}

} // namespace

Result<std::shared_ptr<const SavedGame>> SavedCity::create(SavedRecords records,
                                                           const TileRect& map)
{
    return checkAll(records, map).map([&]() -> std::shared_ptr<const SavedGame> {
        return std::make_shared<SavedCity>(std::move(records), map);
    });
}

const SavedCity* SavedCity::of(const Design& design)
{
    return static_cast<const SavedCity*>(design.savedGame.get());
}

SavedCity::SavedCity(SavedRecords records, const TileRect& map)
    : m_records(std::move(records)),
      m_random(gridOf(m_records.random, map)),
      m_heights(gridOf(m_records.heights, map)),
      m_byTile(map),
      m_bySlot(buildingSlots)
{
    for (const BuildingRecord& record : m_records.buildings) {
        m_byTile[record.at] = &record;
        m_bySlot[record.slot] = &record;
    }
    Hasher hasher;
    hashInto(hasher, m_records);
    m_hash = hasher.digest();
}

const BuildingRecord* SavedCity::recordAt(Tile corner, std::string_view type) const
{
    const BuildingRecord* record = m_byTile[corner];
    return record != nullptr && record->type == type ? record : nullptr;
}

const BuildingRecord* SavedCity::recordIn(int slot) const
{
    return slot > 0 && slot < buildingSlots ? m_bySlot[slot] : nullptr;
}

const Calendar* SavedCity::calendar() const
{
    return &calendarFrom(m_records.date);
}

Grid<std::uint8_t> gridOf(const HexRows& rows, const TileRect& map)
{
    Grid<std::uint8_t> grid(map);
    for (const Tile tile : rows.empty() ? TileRect() : map) {
        const char* digits = &rows[tile.y][2L * tile.x];
        std::from_chars(digits, digits + 2, grid[tile], 16);
    }
    return grid;
}

HexRows hexRowsOf(const Grid<std::uint8_t>& grid, const TileRect& map)
{
    HexRows rows(map.height);
    bool isBlank = true;
    for (const Tile tile : map) {
        rows[tile.y] += fmt::format("{:02x}", grid[tile]);
        isBlank = isBlank && grid[tile] == 0;
    }
    return isBlank ? HexRows() : rows;
}

} // namespace roam::caesar3
