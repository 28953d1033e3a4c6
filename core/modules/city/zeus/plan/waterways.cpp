#include "core/modules/city/zeus/plan/waterways.h"

namespace roam::zeus {
namespace {

constexpr int longestBridge = 16;
constexpr int shortestBridgeForShips = 4;

bool isWaterAt(const World& world, Tile tile)
{
    return world.contains(tile) && isWater(world.land.at(tile));
}

bool isBridgeAt(const World& world, Tile tile)
{
    return isWaterAt(world, tile) && structure::isRoad(world.building.at(tile).id);
}

/// Adds to `seen` the tiles joined to `first` for which `joins` holds, and gives them. It stops
/// once it has found a tile for which `isGoal` holds.
std::vector<Tile> flood(Tile first, std::set<Tile>& seen, const auto& joins, const auto& isGoal)
{
    std::vector tiles{first};
    seen.insert(first);
    for (std::size_t next = 0; next < tiles.size(); ++next) {
        for (const Tile step : edgeSteps) {
            if (const Tile tile = tiles[next] + step; joins(tile) && seen.insert(tile).second) {
                tiles.push_back(tile);
                if (isGoal(tile, tiles.size())) {
                    return tiles;
                }
            }
        }
    }
    return tiles;
}

std::vector<Tile> bridgeAt(const World& world, Tile tile, std::set<Tile>& seen)
{
    return flood(
        tile, seen, [&](Tile each) { return isBridgeAt(world, each); },
        [](Tile, std::size_t) { return false; });
}

/// What is wrong with a straight bridge that runs this way; empty if nothing is.
Message faultOfBridge(const World& world, const TileRect& deck, Tile along)
{
    const Tile last{deck.endX() - 1, deck.endY() - 1};
    for (const Tile end : {deck.corner() - along, last + along}) {
        if (!world.isOnMap(end) || isWaterAt(world, end)) {
            return msg("A bridge goes from shore to shore");
        }
        if (world.land.at(end) == Land::Sand) {
            return msg("A bridge cannot end on a beach");
        }
    }
    const Tile across{along.y, along.x};
    for (const Tile tile : deck) {
        for (const Tile side : {tile + across, tile - across}) {
            if (world.isOnMap(side) && !isWaterAt(world, side)) {
                return msg("A bridge cannot run along a bank");
            }
        }
    }
    return {};
}

} // namespace

CheckResult checkBridge(const World& world, Tile tile, std::set<Tile>& seen)
{
    if (!isBridgeAt(world, tile) || seen.contains(tile)) {
        return {};
    }
    const std::vector<Tile> tiles = bridgeAt(world, tile, seen);
    TileRect deck;
    for (const Tile each : tiles) {
        deck = deck.united(TileRect::of(each));
    }
    Message fault;
    if (deck.width > 1 && deck.height > 1) {
        fault = msg("A bridge is straight, and cannot cross or touch another");
    } else if (deck.area() > longestBridge) {
        fault = msg("A bridge spans at most %1 tiles", longestBridge);
    } else {
        fault = faultOfBridge(world, deck, deck.height > 1 ? Tile{0, 1} : Tile{1, 0});
        if (deck.area() == 1 && faultOfBridge(world, deck, {0, 1}).empty()) {
            fault = {};
        }
    }
    return fault.empty() ? CheckResult() : CheckResult::refuse(fault, tiles);
}

CheckResult checkShore(const World& world, const Footprint& footprint)
{
    const TileRect& row = footprint.water;
    const bool isAlongX = row.width == footprint.tiles.width;
    const int length = std::max(row.width, row.height);
    // A pier's row already has the tile at each end of its quay.
    constexpr int pierWidth = 4;
    const int ends = length == pierWidth ? 0 : 1;
    TileRect wet = isAlongX ? TileRect{row.x - ends, row.y, row.width + 2 * ends, 1}
                            : TileRect{row.x, row.y - ends, 1, row.height + 2 * ends};
    if (length % 2 == 0) { // A quay of two tiles also needs the row in front.
        const int out = row.corner() == footprint.tiles.corner() ? -1 : 1;
        wet = wet.united(
            {wet.x + (isAlongX ? 0 : out), wet.y + (isAlongX ? out : 0), wet.width, wet.height});
    }
    CheckResult checkResult;
    for (const Tile tile : wet) {
        if (!isWaterAt(world, tile)) {
            checkResult.reason = msg("It needs a straight shore, with open water along one side");
            checkResult.tiles.push_back(tile);
        }
    }
    return checkResult;
}

bool reachesSea(const World& world, Tile tile)
{
    // So much water is a sea, wherever it ends.
    constexpr std::size_t tilesOfASea = 10'000;
    const auto isNavigable = [&](Tile each) {
        std::set<Tile> deck;
        return isWaterAt(world, each) &&
               (!isBridgeAt(world, each) ||
                bridgeAt(world, each, deck).size() >= shortestBridgeForShips);
    };
    const auto isSea = [&](Tile each, std::size_t found) {
        return found >= tilesOfASea || std::ranges::any_of(edgeSteps, [&](Tile step) {
                   return !world.isOnMap(each + step);
               });
    };
    std::set<Tile> seen;
    const std::vector<Tile> water = flood(tile, seen, isNavigable, isSea);
    return isSea(tile, 1) || isSea(water.back(), water.size());
}

} // namespace roam::zeus
