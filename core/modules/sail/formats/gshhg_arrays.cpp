#include "core/modules/sail/formats/gshhg_arrays.h"

namespace roam {
namespace {

using sail::BinnedShores;

bool isWithin(std::int64_t first, std::int64_t count, std::size_t size)
{
    return first >= 0 && count >= 0 && first + count <= static_cast<std::int64_t>(size);
}

bool hasMatchingSizes(const GshhgArrays& stored)
{
    const int binDeg = stored.binMinutes.front() / 60;
    if (binDeg < 1 || 180 % binDeg != 0) {
        return false;
    }
    const auto bins = static_cast<std::size_t>(360 / binDeg) * (180 / binDeg);
    return stored.firstPieces.size() == bins && stored.pieceCounts.size() == bins &&
           stored.cornerLevels.size() == bins && stored.easts.size() == stored.norths.size() &&
           stored.firstPoints.size() == stored.pieceHeaders.size() &&
           stored.shorelines.size() == stored.pieceHeaders.size();
}

/// False if the bin refers to what the file does not hold.
bool addBin(const GshhgArrays& stored, std::size_t index, BinnedShores& shores)
{
    constexpr int closedRing = 4;
    const auto threeBits = [](int word, int shift) {
        return static_cast<std::uint8_t>(word >> shift & 7);
    };
    const int first = stored.firstPieces[index];
    if (!isWithin(first, stored.pieceCounts[index], stored.pieceHeaders.size())) {
        return false;
    }
    const int levels = stored.cornerLevels[index];
    BinnedShores::Bin bin{
        static_cast<std::uint32_t>(shores.pieces.size()),
        0,
        {threeBits(levels, 9), threeBits(levels, 6), threeBits(levels, 3), threeBits(levels, 0)}};
    for (int i = first; i < first + stored.pieceCounts[index]; ++i) {
        const int header = stored.pieceHeaders[i];
        const int points = header >> 9;
        const std::uint8_t level = threeBits(header, 6);
        if (!isWithin(stored.firstPoints[i], points, stored.easts.size())) {
            return false;
        }
        // Level 6 is Antarctica again, without its ice shelves, which boats cannot cross.
        if (level >= 1 && level <= 4 && points >= 2) {
            shores.pieces.push_back({static_cast<std::uint32_t>(stored.firstPoints[i]),
                                     static_cast<std::uint32_t>(points), stored.shorelines[i],
                                     level, threeBits(header, 0) == closedRing});
            ++bin.pieceCount;
        }
    }
    shores.bins.push_back(bin);
    return true;
}

} // namespace

Result<BinnedShores> shoresOf(const GshhgArrays& stored, sail::Resolution resolution)
{
    BinnedShores shores{
        .resolution = resolution, .binDeg = stored.binMinutes.front() / 60, .bins = {}};
    bool isValid = hasMatchingSizes(stored);
    for (std::size_t i = 0; isValid && i < stored.firstPieces.size(); ++i) {
        isValid = addBin(stored, i, shores);
    }
    if (!isValid) {
        return fail(msg("damaged: its arrays do not fit together"));
    }
    shores.vertices.resize(stored.easts.size());
    std::ranges::transform(stored.easts, stored.norths, shores.vertices.begin(),
                           [](short x, short y) {
                               return BinnedShores::Vertex{static_cast<std::uint16_t>(x),
                                                           static_cast<std::uint16_t>(y)};
                           });
    return shores;
}

} // namespace roam
