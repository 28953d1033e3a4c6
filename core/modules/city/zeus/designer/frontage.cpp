#include "core/modules/city/zeus/designer/frontage.h"

#include "core/modules/city/model/vendors.h"
#include "core/modules/city/zeus/plan/appeal.h"

namespace roam::zeus {
namespace {

/// Long enough for walkers to show any bad luck that is not rare.
constexpr int cyclesWalked = 1600;
/// A wait must stay within this share of what a visit lasts, to leave room for rarer bad luck.
constexpr double safeShare = 0.8;

Design withoutBuildings(const Design& design)
{
    return {design.catalogue, design.settings, design.walkerTunings};
}

World streetsAlone(const Site& site, const Streets& streets)
{
    World world = *World::create(site.frame().width, site.frame().height);
    for (const auto& [tile, paving] : streets.paving()) {
        if (world.contains(tile)) {
            world.building.set(tile, {structureOf(paving)});
        }
    }
    for (const Tile tile : site.ownPaving()) {
        world.building.set(tile, site.scene().world.building.at(tile + site.origin()));
    }
    return world;
}

/// Where the user will lay roads outside the area: up to each gate and, for a block that is to be
/// stamped, all along the gate's side.
std::vector<Tile> roadsToCome(const Site& site, const Streets& streets)
{
    std::vector<Tile> gates = streets.roadblocks;
    std::ranges::copy(streets.approaches, std::back_inserter(gates));
    std::vector<Tile> roads;
    const TileRect area = site.area();
    for (const Tile gate : gates) {
        for (const Tile step : edgeSteps) {
            if (const Tile out = gate + step; area.contains(gate) && !area.contains(out)) {
                const TileRect side = step.x == 0 ? TileRect{area.x, out.y, area.width, 1}
                                                  : TileRect{out.x, area.y, 1, area.height};
                for (const Tile tile : site.brief().worksInAnyTurn ? side : TileRect::of(out)) {
                    roads.push_back(tile);
                }
            }
        }
    }
    return roads;
}

/// The cells that share an edge with a footprint at 0, 0.
std::vector<Cell> cellsAlong(const Site& site, const TileRect& walls)
{
    std::vector<Cell> cells;
    for (const Tile tile : walls.grown(1)) {
        if ((tile.x < 0 || tile.x >= walls.width) != (tile.y < 0 || tile.y >= walls.height)) {
            cells.push_back(site.cellOf(tile));
        }
    }
    return cells;
}

std::vector<Cell> cellsIn(const Site& site, const TileRect& tiles)
{
    std::vector<Cell> cells;
    for (const Tile tile : tiles) {
        cells.push_back(site.cellOf(tile));
    }
    return cells;
}

} // namespace

Frontage::Frontage(const Site& site, const PieceSet& pieces, const Streets& streets)
    : m_site(site),
      m_pieces(pieces),
      m_design(withoutBuildings(site.design())),
      m_world(streetsAlone(site, streets)),
      m_graph(m_world, m_design),
      m_estimator(m_graph, {cyclesWalked}),
      m_appeal(site.appeal()),
      m_appealWanted(site.cellCount()),
      m_roundsAt(pieces.all.size())
{
    findPlaces(streets);
    addKeptServices();
    const AppealMap ofAvenues = streets.avenues.empty()
                                    ? AppealMap()
                                    : AppealMap(site.area(), appealSourcesOf(m_world, m_design));
    const std::vector<Cell> sides = cellsAlong(site, pieces[PieceSet::house].footprint.tiles);
    for (const Tile tile : site.area()) {
        const Cell cell = site.cellOf(tile);
        const bool isByWater =
            std::ranges::any_of(sides, [&](Cell side) { return site.at(cell + side).isWater; });
        m_appeal[cell] = static_cast<std::int16_t>(m_appeal[cell] + ofAvenues.at(tile));
        m_appealWanted[cell] =
            static_cast<std::int16_t>(std::clamp(site.programme().appeal, -1000, 1000) -
                                      (isByWater ? AppealMap::waterBonus : 0));
    }
}

struct Frontage::Use {
    bool isFree = false;
    bool isOpenRoad = false;
    bool isDoor = false;      ///< The block's own walkers can come out on it.
    bool isOtherRoad = false; ///< A walker that came out on it would leave the block.
    bool isHouseRoad = false;
};

std::vector<Frontage::Use> Frontage::usesOf(const Streets& streets) const
{
    std::vector<Use> uses(m_site.cellCount());
    for (const Tile tile : m_site.frame()) {
        const Site::Ground& ground = m_site.at(m_site.cellOf(tile));
        const std::uint32_t id = m_world.building.at(tile).id;
        const bool isApproach =
            id == structure::road && std::ranges::count(streets.approaches, tile) > 0;
        const bool isDoor = id != structure::none && id != structure::roadblock && !isApproach;
        uses[m_site.cellOf(tile)] = {
            ground.takesBuilding && id == structure::none, isDoor && id == structure::road, isDoor,
            ground.isForeign || isApproach, isDoor || isApproach || ground.isForeignDoor};
    }
    for (const Tile tile : roadsToCome(m_site, streets)) {
        uses[m_site.cellOf(tile)].isOtherRoad = true;
    }
    for (const Building& kept : m_site.keptBuildings()) {
        for (const Tile tile : m_design.footprintOf(kept).road) {
            uses[m_site.cellOf(tile)].isOpenRoad = false;
        }
    }
    return uses;
}

void Frontage::findPlaces(const Streets& streets)
{
    const std::vector<Use> uses = usesOf(streets);
    for (const Piece& piece : m_pieces.all) {
        std::vector<Cell>& places = m_places.emplace_back();
        std::vector<bool>& fits = m_fits.emplace_back(m_site.cellCount());
        const TileRect& walls = piece.footprint.tiles;
        const std::vector<Cell> sides = cellsAlong(m_site, walls);
        const std::vector<Cell> near = cellsIn(m_site, walls.grown(1));
        const std::vector<Cell> road = cellsIn(m_site, piece.footprint.road);
        const TileRect area = m_site.area();
        for (const Tile tile : TileRect{area.x, area.y, area.width - walls.width + 1,
                                        area.height - walls.height + 1}) {
            const Cell corner = m_site.cellOf(tile);
            const auto is = [&](bool Use::* use) {
                return [&, use](Cell cell) { return uses[corner + cell].*use; };
            };
            bool suits = std::ranges::all_of(piece.cells, is(&Use::isFree));
            if (suits && piece.service >= 0) {
                suits = road.empty() ? std::ranges::any_of(sides, is(&Use::isDoor)) &&
                                           std::ranges::none_of(near, is(&Use::isOtherRoad))
                                     : std::ranges::all_of(road, is(&Use::isOpenRoad));
            } else if (suits && &piece == &m_pieces[PieceSet::house]) {
                suits = std::ranges::any_of(sides, is(&Use::isHouseRoad));
            }
            if (suits) {
                fits[corner] = true;
                places.push_back(corner);
            }
        }
    }
}

void Frontage::addKeptServices()
{
    const Programme& programme = m_site.programme();
    m_servedAlready.assign(programme.services.size(), CellSet((m_site.cellCount() + 63) / 64));
    for (const Building& building : m_site.keptBuildings()) {
        const BuildingType& type = m_design.typeOf(building);
        const auto service =
            std::ranges::find(programme.services, type.sends, &BuildingType::sends);
        if (service == programme.services.end()) {
            continue;
        }
        const std::vector<std::string>& has = vendorsOf(type, building);
        const auto isThere = [&](const std::string& vendor) {
            return vendor.empty() || std::ranges::count(has, vendor) > 0;
        };
        if (!std::ranges::all_of(programme.vendors.value_or((*service)->usualVendors), isThere) &&
            type.road) {
            continue;
        }
        const Rounds& rounds = roundsOf(building);
        CellSet& served = m_servedAlready[service - programme.services.begin()];
        std::ranges::transform(served, rounds.houses, served.begin(), std::bit_or());
        if (service == programme.services.begin()) {
            m_keptOffices.push_back(&rounds);
        }
    }
}

const Rounds& Frontage::roundsOf(Item item)
{
    std::vector<const Rounds*>& known = m_roundsAt[item.piece];
    known.resize(m_site.cellCount());
    if (known[item.corner] == nullptr) {
        known[item.corner] = &roundsOf(m_pieces[item.piece].at(m_site, item.corner));
    }
    return *known[item.corner];
}

const Rounds& Frontage::roundsOf(const Building& building)
{
    WalkerSpawner spawner =
        city::spawnersOf({m_world, m_graph.roads()}, m_design, building).front();
    int& staffing = *spawner.tuning.staffingPercent;
    const auto [known, isNew] =
        m_rounds.try_emplace({spawner.home, spawner.exit, spawner.entry, staffing});
    if (isNew) {
        known->second = walk(spawner);
        if (const std::optional<int> appeal = traitsOf(*spawner.walker).slowBelowAppeal) {
            staffing /= 2;
            known->second.appealNeeded =
                walk(spawner).houses != known->second.houses ? appeal : std::nullopt;
        }
    }
    return known->second;
}

Rounds Frontage::walk(const WalkerSpawner& spawner)
{
    m_estimator.patrols(spawner);
    Rounds rounds{.houses = CellSet((m_site.cellCount() + 63) / 64),
                  .traffic = m_estimator.traffic()};
    const ServiceType& service = m_graph.catalogue().services()[spawner.service];
    const BuildingType& house = *m_site.programme().house;
    const BuildingFigures& risks = settingsOf(m_design).model().houseAt(m_site.programme().level);
    const auto add = [&](Cell corner) {
        rounds.houses[corner / 64] |= std::uint64_t{1} << corner % 64;
    };
    for (const auto& [node, waitCycles, visitsAYear] : rounds.traffic) {
        if (waitCycles > safeShare * service.cyclesAt(house.elite)) {
            continue;
        }
        const TileRect near = TileRect::of(m_graph.roads().tileOf(node)).grown(serviceRange);
        const TileRect corners{near.x - house.width + 1, near.y - house.height + 1,
                               near.width + house.width - 1, near.height + house.height - 1};
        for (const Tile corner : corners.intersected(m_site.area())) {
            add(m_site.cellOf(corner));
        }
    }
    for (const Cell corner : service.upkeep ? m_places[PieceSet::house] : std::vector<Cell>()) {
        const TileRect walls =
            shifted(m_pieces[PieceSet::house].footprint.tiles, m_site.tileOf(corner));
        if (riskOf(risks.fire, risks.damage, upkeepAt(rounds, walls))) {
            rounds.houses[corner / 64] &= ~(std::uint64_t{1} << corner % 64);
        }
    }
    return rounds;
}

Upkeep Frontage::upkeepAt(const Rounds& office, const TileRect& walls) const
{
    const int mends = settingsOf(m_design).figuresOf(*m_site.programme().services.front()).mends;
    const TileRect near = walls.grown(serviceRange);
    Upkeep upkeep{cyclesWalked};
    for (const auto& [node, waitCycles, visitsAYear] : office.traffic) {
        if (const Tile tile = m_graph.roads().tileOf(node); near.contains(tile)) {
            const auto tiles = static_cast<double>(
                TileRect::of(tile).grown(serviceRange).intersected(walls).area());
            upkeep.longestWaitCycles = std::min(upkeep.longestWaitCycles, waitCycles + 1);
            upkeep.mendedAYear += safeShare * mends * tiles * visitsAYear;
        }
    }
    return upkeep;
}

bool Frontage::protects(const Rounds& office, Item item) const
{
    const Piece& piece = m_pieces[item.piece];
    const BuildingFigures& figures = settingsOf(m_design).figuresOf(*piece.type);
    return !riskOf(figures.fire, figures.damage,
                   upkeepAt(office, shifted(piece.footprint.tiles, m_site.tileOf(item.corner))));
}

} // namespace roam::zeus
