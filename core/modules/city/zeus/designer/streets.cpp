#include "core/modules/city/zeus/designer/streets.h"

#include "core/modules/city/zeus/designer/gates.h"
#include "core/modules/city/zeus/designer/road_grid.h"

#include <map>
#include <set>

namespace roam::zeus {
namespace {

/// A medium patrol goes all the way round a loop no longer than this, whichever way it sets out.
constexpr int longestLoop = 68;
constexpr int shortestStreet = 7;

template <class Items>
const auto& oneOf(const Items& items, RandomStream& random)
{
    return items[random.below(static_cast<int>(items.size()))];
}

bool chance(int percent, RandomStream& random)
{
    return random.below(100) < percent;
}

/// Draws a rectangle for a loop, leaving room round it for houses and their gardens.
TileRect loopIn(const TileRect& part, int houseSide, RandomStream& random)
{
    const auto gap = [&] {
        return chance(80, random) ? houseSide + random.below(houseSide + 1)
                                  : random.below(4 * houseSide);
    };
    const int left = gap();
    const int top = gap();
    TileRect loop{part.x + left, part.y + top, part.width - left - gap(),
                  part.height - top - gap()};
    for (const int most = random.between(longestLoop - 20, longestLoop);
         2 * (loop.width + loop.height - 2) > most;) {
        const bool narrows = random.below(loop.width + loop.height) < loop.width;
        (narrows ? loop.x : loop.y) += random.below(2);
        --(narrows ? loop.width : loop.height);
    }
    return loop;
}

/// Lays a loop round as much of `loop` as lies `clearance` tiles from anything in the way.
void layLoop(const Site& site, const TileRect& loop, int clearance, RoadGrid& roads)
{
    const auto isAll = [](const TileRect& tiles, const auto& holds) {
        for (const Tile tile : tiles) {
            if (!holds(tile)) {
                return false;
            }
        }
        return true;
    };
    const auto isClear = [&](Tile tile) {
        return !site.area().contains(tile) || takesOpenRoad(site, site.cellOf(tile));
    };
    // A union of squares has no neck so thin that its two sides would touch.
    constexpr int thinnest = 3;
    RoadGrid inside(site);
    for (const Tile corner :
         TileRect{loop.x, loop.y, loop.width - thinnest + 1, loop.height - thinnest + 1}) {
        const TileRect square{corner.x, corner.y, thinnest, thinnest};
        for (const Tile tile : isAll(square.grown(clearance), isClear) ? square : TileRect()) {
            inside.set(tile);
        }
    }
    RoadGrid edge(site);
    for (const Tile tile : inside.tiles()) {
        edge.set(tile,
                 !isAll(TileRect::of(tile).grown(1), [&](Tile near) { return inside.has(near); }));
    }
    edge.pruneDeadEnds();
    if (const auto networks = edge.networks(); !networks.empty()) {
        for (const Cell cell : std::ranges::max(networks, {}, &std::vector<Cell>::size)) {
            roads.set(site.tileOf(cell));
        }
    }
}

void layStreet(const Site& site, const TileRect& part, RandomStream& random, RoadGrid& roads)
{
    const Tile along = part.width > part.height ? Tile{1, 0} : Tile{0, 1};
    const Tile start{part.x + random.below(part.width), part.y + random.below(part.height)};
    for (const Tile step : {along, Tile() - along}) {
        const TileRect room = part.grown(-random.below(2));
        Tile tile = start;
        for (int left = random.between(longestLoop / 8, longestLoop / 4);
             left > 0 && room.contains(tile) && takesOpenRoad(site, site.cellOf(tile));
             --left, tile = tile + step) {
            roads.set(tile);
        }
    }
}

/// The straight stretch of road through a random tile, or a part of it.
TileRect stretchOf(const RoadGrid& roads, RandomStream& random)
{
    Tile first = oneOf(roads.tiles(), random);
    const bool isAlongX = roads.has(first + Tile{1, 0}) || roads.has(first - Tile{1, 0});
    const Tile step = isAlongX ? Tile{1, 0} : Tile{0, 1};
    while (roads.has(first - step)) {
        first = first - step;
    }
    std::vector<Tile> run;
    for (Tile tile = first; roads.has(tile); tile = tile + step) {
        run.push_back(tile);
    }
    return TileRect::spanning(chance(35, random) ? oneOf(run, random) : run.front(),
                              chance(35, random) ? oneOf(run, random) : run.back());
}

std::vector<Tile> deadEndsOf(const Site& site, const RoadGrid& roads)
{
    std::vector<Tile> ends = roads.tiles();
    std::erase_if(ends, [&](Tile tile) { return roads.waysAt(site.cellOf(tile)) > 1; });
    return ends;
}

/// Moves a stretch sideways, and keeps it joined at both ends.
void pushStretch(const Site& site, RoadGrid& roads, RandomStream& random)
{
    const std::vector<Tile> deadEnds = deadEndsOf(site, roads);
    const TileRect stretch = stretchOf(roads, random);
    const int tiles =
        (chance(60, random) ? 1 : random.between(2, 4)) * (chance(50, random) ? 1 : -1);
    const Tile push = stretch.width > stretch.height ? Tile{0, tiles} : Tile{tiles, 0};
    const Tile last{stretch.endX() - 1, stretch.endY() - 1};
    for (const Tile tile : stretch) {
        roads.set(tile, false);
    }
    for (const TileRect& part : {shifted(stretch, push), TileRect::spanning(last, last + push),
                                 TileRect::spanning(stretch.corner(), stretch.corner() + push)}) {
        for (const Tile tile : part) {
            roads.set(tile);
        }
    }
    roads.pruneDeadEnds(deadEnds);
}

/// Adds a dead end, lengthens one, or runs a road across to make another loop.
void addBranch(const Site& site, RoadGrid& roads, RandomStream& random)
{
    const std::vector<Tile> deadEnds = deadEndsOf(site, roads);
    Tile tile = !deadEnds.empty() && chance(70, random) ? oneOf(deadEnds, random)
                                                        : oneOf(roads.tiles(), random);
    const Tile step = oneOf(edgeSteps, random);
    for (int left = chance(25, random) ? longestLoop / 4 : random.between(1, 4);
         left > 0 && !roads.has(tile + step); --left) {
        tile = tile + step;
        roads.set(tile);
    }
}

/// Shortens a dead end, or breaks a loop. A building in the gap can send its walker the long way
/// home.
void cutRoad(const Site& site, RoadGrid& roads, RandomStream& random)
{
    for (int left = random.between(1, 3); left > 0 && roads.tiles().size() > 1; --left) {
        const std::vector<Tile> deadEnds = deadEndsOf(site, roads);
        roads.set(oneOf(deadEnds.empty() ? roads.tiles() : deadEnds, random), false);
    }
}

void addAvenue(const RoadGrid& roads, Streets& streets, RandomStream& random)
{
    const int sides = random.between(1, 3);
    const Streets::Avenue avenue{stretchOf(roads, random), (sides & 1) != 0, (sides & 2) != 0};
    // A strip on the inside of a bend would lie on the road.
    const int trim = random.below(3);
    const TileRect& road = avenue.road;
    streets.avenues.insert(streets.avenues.begin(), avenue)->road =
        road.width > road.height ? TileRect{road.x + trim, road.y, road.width - 2 * trim, 1}
                                 : TileRect{road.x, road.y + trim, 1, road.height - 2 * trim};
}

/// Keeps the first avenues that lie along the roads, on free land, clear of each other.
void dropUnsoundAvenues(const Site& site, Streets& streets)
{
    std::set<Tile> taken(streets.approaches.begin(), streets.approaches.end());
    const RoadGrid roads(site, streets.roads);
    std::erase_if(streets.avenues, [&](const Streets::Avenue& avenue) {
        std::vector<Tile> tiles;
        bool isSound = avenue.road.area() >= 2;
        for (const Tile tile : avenue.road) {
            isSound = isSound && roads.has(tile) && !taken.contains(tile);
            tiles.push_back(tile);
        }
        for (const TileRect& strip : isSound ? avenue.strips() : std::vector<TileRect>()) {
            for (const Tile tile : strip) {
                const Cell cell = site.cellOf(tile);
                isSound = isSound && site.at(cell).takesBuilding && takesOpenRoad(site, cell) &&
                          !roads.has(tile) && !taken.contains(tile);
                tiles.push_back(tile);
            }
        }
        if (isSound) {
            taken.insert(tiles.begin(), tiles.end());
        }
        return !isSound;
    });
}

std::optional<Streets> finished(const Site& site, const RoadGrid& roads, Streets streets,
                                RandomStream& random)
{
    const std::vector<std::vector<Cell>> networks = roads.networks();
    const auto isTooShort = [](const std::vector<Cell>& network) {
        return std::ssize(network) < shortestStreet;
    };
    streets.roads = roads.tiles();
    if (networks.empty() || !roads.isSound() || std::ranges::any_of(networks, isTooShort) ||
        !addGates(site, streets, random)) {
        return std::nullopt;
    }
    dropUnsoundAvenues(site, streets);
    return streets;
}

} // namespace

std::vector<TileRect> Streets::Avenue::strips() const
{
    const Tile across = road.width > road.height ? Tile{0, 1} : Tile{1, 0};
    std::vector<TileRect> sides;
    if (hasLowSide) {
        sides.push_back(shifted(road, Tile() - across));
    }
    if (hasHighSide) {
        sides.push_back(shifted(road, across));
    }
    return sides;
}

std::vector<std::pair<Tile, Paving>> Streets::paving() const
{
    std::map<Tile, Paving> tiles;
    for (const Avenue& avenue : avenues) {
        for (const TileRect& strip : avenue.strips()) {
            for (const Tile tile : strip) {
                tiles[tile] = avenue.hasLowSide && avenue.hasHighSide ? Paving::BoulevardStrip
                                                                      : Paving::AvenueStrip;
            }
        }
    }
    for (const auto& [list, kind] :
         {std::pair(&roads, Paving::Road), std::pair(&approaches, Paving::Road),
          std::pair(&roadblocks, Paving::Roadblock)}) {
        for (const Tile tile : *list) {
            tiles[tile] = kind;
        }
    }
    return {tiles.begin(), tiles.end()};
}

std::optional<Streets> drawStreets(const Site& site, RandomStream& random)
{
    if (!site.ownPaving().empty()) {
        return Streets();
    }
    const TileRect area = site.area();
    const int houseSide = site.programme().house->width;
    const auto partsAlong = [&](int tiles) {
        return std::max(1, (tiles + random.below(12)) / (random.between(17, 26) + 2 * houseSide));
    };
    const Tile parts{partsAlong(area.width), partsAlong(area.height)};
    RoadGrid roads(site);
    for (const Tile index : TileRect{0, 0, parts.x, parts.y}) {
        const TileRect part{area.x + area.width * index.x / parts.x,
                            area.y + area.height * index.y / parts.y, area.width / parts.x,
                            area.height / parts.y};
        if (const TileRect loop = loopIn(part, houseSide, random);
            std::min(loop.width, loop.height) < 3 || chance(4, random)) {
            layStreet(site, part, random, roads);
        } else {
            layLoop(site, loop, random.below(houseSide + 2), roads);
        }
    }
    Streets streets;
    for (int left = site.brief().withAvenues && !roads.tiles().empty() ? random.below(12) : 0;
         left > 0; --left) {
        addAvenue(roads, streets, random);
    }
    return finished(site, roads, std::move(streets), random);
}

std::optional<Streets> changeStreets(const Site& site, Streets streets, RandomStream& random)
{
    if (streets.roads.empty()) {
        return streets;
    }
    RoadGrid roads(site, streets.roads);
    const std::size_t networks = roads.networks().size();
    if (const int draw = random.below(site.brief().withAvenues ? 160 : 100); draw < 70) {
        pushStretch(site, roads, random);
    } else if (draw < 78) {
        addBranch(site, roads, random);
    } else if (draw < 85) {
        cutRoad(site, roads, random);
    } else if (draw < 100) {
        streets.roadblocks.clear();
    } else if (draw < 145 || streets.avenues.empty()) {
        addAvenue(roads, streets, random);
    } else {
        streets.avenues.erase(streets.avenues.begin() +
                              random.below(static_cast<int>(streets.avenues.size())));
    }
    return roads.networks().size() <= networks ? finished(site, roads, std::move(streets), random)
                                               : std::nullopt;
}

} // namespace roam::zeus
