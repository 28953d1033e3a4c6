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
           stored.cornerLevels.size() == bins &&
           stored.firstPoints.size() == stored.pieceHeaders.size() &&
           stored.shorelines.size() == stored.pieceHeaders.size();
}

std::uint8_t threeBits(int word, int shift)
{
    return static_cast<std::uint8_t>(word >> shift & 7);
}

/// False if the bin refers to what the file does not hold. Points are stored in the order of their
/// pieces, and `nextPoint` is the first that no piece has used yet.
bool addBin(const GshhgArrays& stored, std::size_t index, std::size_t pointCount,
            std::int64_t& nextPoint, BinnedShores::Directory& directory)
{
    constexpr int closedRing = 4;
    const int first = stored.firstPieces[index];
    if (!isWithin(first, stored.pieceCounts[index], stored.pieceHeaders.size())) {
        return false;
    }
    const int levels = stored.cornerLevels[index];
    BinnedShores::Bin bin{.firstPiece = static_cast<std::uint32_t>(directory.pieces.size()),
                          .firstVertex = static_cast<std::uint32_t>(nextPoint),
                          .cornerLevels = {threeBits(levels, 9), threeBits(levels, 6),
                                           threeBits(levels, 3), threeBits(levels, 0)}};
    for (int i = first; i < first + stored.pieceCounts[index]; ++i) {
        const int header = stored.pieceHeaders[i];
        const int firstPoint = stored.firstPoints[i];
        const int points = header >> 9;
        const std::uint8_t level = threeBits(header, 6);
        if (firstPoint < nextPoint || !isWithin(firstPoint, points, pointCount)) {
            return false;
        }
        nextPoint = std::int64_t{firstPoint} + points;
        // Level 6 is Antarctica again, without its ice shelves, which boats cannot cross.
        if (level >= 1 && level <= 4 && points >= 2) {
            directory.pieces.push_back({firstPoint - bin.firstVertex,
                                        static_cast<std::uint32_t>(points), stored.shorelines[i],
                                        level, threeBits(header, 0) == closedRing});
            ++bin.pieceCount;
            bin.vertexCount = static_cast<std::uint32_t>(nextPoint - bin.firstVertex);
        }
    }
    directory.bins.push_back(bin);
    return true;
}

} // namespace

Result<BinnedShores::Directory> directoryOf(const GshhgArrays& stored, std::size_t pointCount)
{
    BinnedShores::Directory directory{.binDeg = stored.binMinutes.front() / 60, .bins = {}};
    directory.bins.reserve(stored.firstPieces.size());
    directory.pieces.reserve(stored.pieceHeaders.size());
    bool isValid = hasMatchingSizes(stored);
    std::int64_t nextPoint = 0;
    for (std::size_t i = 0; isValid && i < stored.firstPieces.size(); ++i) {
        isValid = addBin(stored, i, pointCount, nextPoint, directory);
    }
    if (!isValid) {
        return fail(msg("damaged: its arrays do not fit together"));
    }
    return directory;
}

} // namespace roam
