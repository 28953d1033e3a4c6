#include "core/modules/city/zeus/formats/block_table.h"

#include "core/io/packed_blocks.h"

namespace roam::zeus {
namespace {

constexpr std::size_t wordBytes = 4;
constexpr std::size_t tableEntryBytes = 20;
constexpr std::size_t tableEntries = 300;
constexpr std::size_t mapTableOffset = 12;
constexpr std::size_t saveTableOffset = 8;
constexpr std::uint32_t oldestZeusVersion = 202;

/// Whether there is an entry at `offset` that describes the table itself.
bool describesTable(std::string_view head, std::size_t offset)
{
    return head.size() >= offset + 4 * wordBytes &&
           littleEndian<std::uint32_t>(head, offset) == 0 &&
           littleEndian<std::uint32_t>(head, offset + 2 * wordBytes) == tableEntryBytes &&
           littleEndian<std::uint32_t>(head, offset + 3 * wordBytes) == tableEntries;
}

} // namespace

Container containerOf(std::string_view head)
{
    const auto isZeusAt = [&](std::size_t offset) {
        return littleEndian<std::uint32_t>(head, offset) >= oldestZeusVersion;
    };
    // Layout text may start with these letters too, but no text has the zeroes of a version.
    if (head.starts_with("MAPS") && head.size() >= 2 * wordBytes &&
        littleEndian<std::uint32_t>(head, wordBytes) <= UINT16_MAX) {
        return isZeusAt(wordBytes) ? Container::Map : Container::Pharaoh;
    }
    if (describesTable(head, saveTableOffset + 2 * tableEntryBytes)) {
        return isZeusAt(0) ? Container::Save : Container::Pharaoh;
    }
    // A save of Pharaoh has a mission's number before its version, which the table may list or not.
    const bool hasLaterTable = describesTable(head, mapTableOffset + 2 * tableEntryBytes) ||
                               describesTable(head, mapTableOffset + 3 * tableEntryBytes);
    return hasLaterTable && !isZeusAt(wordBytes) ? Container::Pharaoh : Container::None;
}

Result<BlockTable> BlockTable::read(std::string_view bytes)
{
    const Container container = containerOf(bytes);
    if (container != Container::Map && container != Container::Save) {
        return fail(msg("the file is damaged: it has no map of Zeus where one should start"));
    }
    BlockTable table;
    table.m_isSave = container == Container::Save;
    const std::size_t tableOffset = table.m_isSave ? saveTableOffset : mapTableOffset;
    BlockReader reader(bytes);
    if (const auto header = reader.readPlain(tableOffset + tableEntries * tableEntryBytes);
        !header) {
        return fail(header.error());
    }
    const auto count = littleEndian<std::uint32_t>(bytes, tableOffset - wordBytes);
    if (count > tableEntries) {
        return fail(msg("the file is damaged: its table of blocks makes no sense"));
    }
    table.m_entries.resize(count);
    // The first entries describe each word of the header, and then the table.
    for (std::size_t number = tableOffset / wordBytes + 1; number < count; ++number) {
        const auto word = [&](std::size_t index) -> std::uint64_t {
            return littleEndian<std::uint32_t>(bytes, tableOffset + number * tableEntryBytes +
                                                          index * wordBytes);
        };
        const Entry entry{word(0) == 1, word(2) * word(3), reader.rest()};
        if (word(0) > 1) {
            return fail(msg("the file is damaged: its table of blocks makes no sense"));
        }
        if (entry.size > maxBlockBytes) {
            return fail(msg("the file is damaged: block %1 is over the limit of %2 bytes", number,
                            maxBlockBytes));
        }
        const Status passed = entry.isPacked
                                  ? reader.skipPacked(entry.size)
                                  : reader.readPlain(entry.size).map([](std::string_view) {});
        if (!passed) {
            return fail(passed.error());
        }
        table.m_entries[number] = entry;
    }
    table.m_length = bytes.size() - reader.rest().size();
    return table;
}

Result<std::string> BlockTable::unpack(std::size_t number, std::size_t size) const
{
    const Entry entry = number < m_entries.size() ? m_entries[number] : Entry();
    if (entry.size != size) {
        return fail(
            msg("the file is damaged, or of an unknown version: block %1 has %2 bytes, not %3",
                number, entry.size, size));
    }
    return entry.isPacked ? BlockReader(entry.bytes).readPacked(size)
                          : Result<std::string>(std::string(entry.bytes.substr(0, size)));
}

} // namespace roam::zeus
