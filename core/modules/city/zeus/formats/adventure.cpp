#include "core/modules/city/zeus/formats/adventure.h"

#include "core/io/packed_blocks.h"

namespace roam::zeus {
namespace {

constexpr std::size_t mostAdventureMaps = 5;

std::uint32_t adventureVersionOf(std::string_view head)
{
    return littleEndian<std::uint32_t>(head, 4);
}

} // namespace

bool looksLikeAdventure(std::string_view head)
{
    constexpr std::uint32_t mark = 0x22A7;
    return head.size() >= 8 && littleEndian<std::uint32_t>(head, 0) == mark &&
           adventureVersionOf(head) <= UINT8_MAX;
}

Result<std::vector<BlockTable>> mapsOfAdventure(std::string_view bytes)
{
    if (!looksLikeAdventure(bytes)) {
        return fail(msg("this is not an adventure of Zeus or Poseidon, or its start is damaged"));
    }
    // Only the first offset is read, because that of an absent colony may point anywhere.
    const std::size_t offsets = adventureVersionOf(bytes) < 23 ? 0x4910D : 0x49535;
    const std::size_t first =
        bytes.size() >= offsets + 4 ? littleEndian<std::uint32_t>(bytes, offsets) : bytes.size();
    if (first >= bytes.size()) {
        return fail(msg("the file ends before its first map: it is cut short, or it is a .set, "
                        "whose maps are the .map files beside it"));
    }
    std::vector<BlockTable> maps;
    for (bytes.remove_prefix(first); !bytes.empty(); bytes.remove_prefix(maps.back().length())) {
        if (maps.size() == mostAdventureMaps) {
            return fail(msg("the file is damaged: it goes on after %1 maps", mostAdventureMaps));
        }
        Result<BlockTable> map = BlockTable::read(bytes);
        if (!map) {
            return fail(map.error().under(msg("map %1", maps.size() + 1)));
        }
        maps.push_back(std::move(*map));
    }
    return maps;
}

} // namespace roam::zeus
