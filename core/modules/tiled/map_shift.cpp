#include "core/modules/tiled/map_shift.h"

#include "core/base/random.h"

#include <set>

namespace roam::tiled {
namespace {

/// A cell of the old map, with its layer and its gid in the new one.
struct Landmark {
    const Cells* layer;
    Tile at;
    Gid gid;
};

struct Evidence {
    std::vector<Landmark> landmarks;
    std::vector<Tile> objectMoves;
    /// How often each offset is suggested, for each axis.
    std::map<int, int> xVotes;
    std::map<int, int> yVotes;

    void suggest(Tile shift)
    {
        ++xVotes[shift.x];
        ++yVotes[shift.y];
    }
};

void addCells(const Cells& old, const Cells& now, const MapMatch& match, Evidence& evidence)
{
    constexpr std::int64_t samplesPerLayer = 512;
    const TileRect from = old.bounds();
    const TileRect to = now.bounds();
    evidence.suggest(to.corner() - from.corner());
    evidence.suggest({to.endX() - from.endX(), to.endY() - from.endY()});

    const std::int64_t stride = (old.filledCount() / samplesPerLayer) | 1;
    std::int64_t filled = 0;
    for (const auto& [corner, block] : old.blocks()) {
        for (std::size_t cell = 0; const Tile at : blockTiles(corner)) {
            if (const Gid gid = block.at(cell++); gid != 0 && filled++ % stride == 0) {
                evidence.landmarks.push_back({&now, at, match.gid(gid)});
            }
        }
    }
}

void addObjects(const MapLayer& old, const MapLayer& now, Point unit, Evidence& evidence)
{
    const auto idOf = [](const MapObject& object) {
        return integerOf((*object.description)["id"]);
    };
    std::map<int, Point> places;
    for (const MapObject& object : now.objects) {
        places.emplace(idOf(object), object.at);
    }
    for (const MapObject& object : old.objects) {
        if (const auto found = places.find(idOf(object));
            found != places.end() && found->first > 0) {
            const Point move = found->second - object.at;
            const auto cells = [](double count) {
                constexpr double most = CellBudget::maxAcross;
                return static_cast<int>(std::lround(std::clamp(count, -most, most)));
            };
            evidence.objectMoves.push_back({cells(move.x / unit.x), cells(move.y / unit.y)});
            evidence.suggest(evidence.objectMoves.back());
        }
    }
}

std::set<int> likeliest(const std::map<int, int>& votes, int growth)
{
    constexpr std::size_t mostTried = 6;
    std::vector<std::pair<int, int>> ranked(votes.begin(), votes.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, int>::second);
    std::set<int> offsets{0, growth / 2, growth};
    constexpr int mostSearched = 128;
    for (int step = 1; step < std::abs(growth) && std::abs(growth) <= mostSearched; ++step) {
        offsets.insert(growth > 0 ? step : -step);
    }
    for (const auto& [offset, count] : ranked | std::views::take(mostTried)) {
        offsets.insert(offset);
    }
    return offsets;
}

/// How many cells and objects agree with a shift, or 0 if too many of those on the map do not.
std::int64_t agreementWith(Tile shift, const Evidence& evidence, const TileRect& area)
{
    // A wrong shift soon shows, since the landmarks are shuffled.
    constexpr std::int64_t patience = 16;
    std::int64_t agreeing = 0;
    std::int64_t judged = 0;
    for (const auto& [layer, at, gid] : evidence.landmarks) {
        judged += area.contains(at + shift) ? 1 : 0;
        agreeing += gid != 0 && layer->at(at + shift) == gid ? 1 : 0;
        if (shift != Tile() && judged > patience + 2 * agreeing) {
            return 0;
        }
    }
    agreeing += std::ranges::count(evidence.objectMoves, shift);
    judged += std::ssize(evidence.objectMoves);
    return shift == Tile() || 4 * agreeing >= 3 * judged ? agreeing : 0;
}

} // namespace

Tile findShift(const Map& before, const Map& after, const MapMatch& match)
{
    const TileRect area = after.area();
    if (before.isInfinite() || after.isInfinite() || before.area() == area) {
        return {};
    }
    Evidence evidence;
    for (std::size_t old = 0; old < before.layers().size(); ++old) {
        if (const std::optional<std::size_t> now = match.layer(old)) {
            addCells(*before.layers()[old].cells, *after.layers()[*now].cells, match, evidence);
            addObjects(before.layers()[old], after.layers()[*now], after.objectUnit(), evidence);
        }
    }
    std::ranges::sort(evidence.landmarks, {},
                      [](const Landmark& each) { return noise(0, each.at.x, each.at.y); });
    constexpr std::size_t mostLandmarks = 1024;
    evidence.landmarks.resize(std::min(evidence.landmarks.size(), mostLandmarks));
    Tile best;
    std::int64_t most = agreementWith(best, evidence, area);
    for (const int y : likeliest(evidence.yVotes, area.height - before.area().height)) {
        for (const int x : likeliest(evidence.xVotes, area.width - before.area().width)) {
            if (const std::int64_t count = agreementWith({x, y}, evidence, area); count > most) {
                most = count;
                best = {x, y};
            }
        }
    }
    return best;
}

} // namespace roam::tiled
