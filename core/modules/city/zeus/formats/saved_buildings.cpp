#include "core/modules/city/zeus/formats/saved_buildings.h"

#include "core/modules/city/model/vendors.h"

#include <fmt/core.h>

namespace roam::zeus {
namespace {

using Cover = GameTerrain::Cover;

/// The types of record that are not in the catalogue, or that are not there by their own number.
namespace record_type {
constexpr int hut = 2;
constexpr int elitePlot = 9;
constexpr int estate = 14;
constexpr int emptyPlot = 66;
constexpr int firstSanctuary = 84;
constexpr int lastPyramid = 114;
constexpr int avenue = 118;
constexpr int bridge = 120;
constexpr int roadblock = 123;
constexpr int boulevard = 126;
constexpr int ruin = 169;
} // namespace record_type

bool isHouseRecord(int type)
{
    return type >= record_type::hut && type <= record_type::estate;
}

bool isMonumentRecord(int type)
{
    return type >= record_type::firstSanctuary && type <= record_type::lastPyramid;
}

/// Whether a record stands for something that lies on single tiles, and so has no footprint.
bool isGroundRecord(int type)
{
    using namespace record_type;
    return type == avenue || type == boulevard || type == roadblock || type == bridge ||
           type == ruin;
}

int catalogueIdOf(int type)
{
    if (!isHouseRecord(type)) {
        return type;
    }
    return type < record_type::elitePlot ? record_type::hut : record_type::elitePlot;
}

class SavedBuildingFinder {
public:
    SavedBuildingFinder(const BuildingRecords& records, const GameTerrain& terrain,
                        const Catalogue& catalogue, World& world)
        : m_records(records), m_terrain(terrain), m_catalogue(catalogue), m_world(world)
    {
        for (const Tile tile : terrain.bounds()) {
            if (const std::uint32_t paving = pavingAt(tile); paving != structure::none) {
                world.building.set(tile, {paving});
            }
        }
        // Of two buildings that overlap, the larger is kept.
        std::vector<RecordGroup> groups = records.groups();
        std::ranges::stable_sort(groups, std::greater(),
                                 [](const RecordGroup& group) { return group.tiles.area(); });
        for (const RecordGroup& group : groups) {
            if (!isGroundRecord(group.root.type)) {
                addGroup(group);
            }
        }
        for (const Tile tile : terrain.bounds()) {
            addTile(tile);
        }
    }

    SavedBuildings finish(const Warn& warn) &&
    {
        std::ranges::copy(std::views::values(m_corners), std::back_inserter(m_found.recordOrder));
        for (const auto& [name, plain] : m_plainTypes) {
            m_found.ownTypes.push_back(plain.type);
            warn(plainTypeWarning(plain));
        }
        if (!m_found.state.rubble.empty()) {
            m_found.ownTypes.push_back(
                {.name = "rubble", .width = 1, .height = 1, .colour = "#8c8378"});
        }
        if (!m_overlapping.empty()) {
            warn(plural("%n building(s) (overlaps|overlap) another, and (is|are) left out; see %1",
                        m_overlapping.size(), m_overlapping.front().text()));
        }
        const auto warnIfAny = [&](auto count, const Message& warning) {
            if (count > 0) {
                warn(warning);
            }
        };
        const std::size_t rubble = m_found.state.rubble.size();
        warnIfAny(rubble, plural("%n tile(s) of rubble (is|are) kept as (a plain building|plain "
                                 "buildings); the plan leaves out the harm to appeal",
                                 rubble));
        const std::size_t unfinished = m_found.state.unfinished.size();
        warnIfAny(unfinished, plural("%n unfinished (sanctuary or pyramid is|sanctuaries or "
                                     "pyramids are) planned as finished",
                                     unfinished));
        warnIfAny(m_lostBuildings,
                  plural("%n building(s) of no possible size (is|are) left out", m_lostBuildings));
        warnIfAny(m_lostVendors, plural("%n plot(s) of an agora (is|are) left empty: the vendor is "
                                        "unknown, or the second of its sort",
                                        m_lostVendors));
        warnIfAny(
            m_coveredTiles,
            plural(
                "%n tile(s) of road, park, wall or rubble (is|are) inside a building, and left out",
                m_coveredTiles));
        warnIfAny(
            m_records.strayTiles(),
            plural(
                "%n tile(s) (points|point) to no standing building, and (is|are) left without one",
                m_records.strayTiles()));
        const auto tileless = std::ranges::count_if(
            m_records.all(), [&](const BuildingRecord& record) { return isLostRecord(record); });
        warnIfAny(tileless,
                  plural("%n building record(s) (is|are) on no tile, and left out", tileless));
        return std::move(m_found);
    }

private:
    /// A type of the map's own, for the buildings of one record type and size.
    struct PlainType {
        BuildingType type;
        int recordType = 0;
        Tile first;
        int count = 0;
    };

    /// The first built-in type for a record, or null.
    const BuildingType* knownType(int recordType) const
    {
        const auto found =
            std::ranges::find(m_catalogue.types(), catalogueIdOf(recordType), &BuildingType::id);
        return found != m_catalogue.types().end() ? &*found : nullptr;
    }

    /// A vendor's second record has no tiles, and nor has that of the avenues while there are none.
    bool isLostRecord(const BuildingRecord& record) const
    {
        if (!record.isStanding || record.hasTiles || record.parent != 0 ||
            record.type == record_type::avenue || record.type == record_type::boulevard) {
            return false;
        }
        const BuildingType* type = knownType(record.type);
        return type == nullptr || !type->sells;
    }

    std::uint32_t pavingAt(Tile tile) const
    {
        const int type = m_records.typeAt(tile).value_or(0);
        if (!m_terrain.isOnMap(tile)) {
            return structure::none;
        }
        if (type == record_type::roadblock) {
            return structure::roadblock;
        }
        if (m_terrain.has(tile, Cover::Road) || type == record_type::bridge) {
            return structure::road;
        }
        return type == record_type::avenue      ? structure::avenueStrip
               : type == record_type::boulevard ? structure::boulevardStrip
                                                : structure::none;
    }

    /// The catalogue's building that covers just these tiles, turned as the records show.
    std::optional<Building> fit(const RecordGroup& group, const TileRect& tiles) const
    {
        std::optional<Building> best;
        for (const BuildingType& type : m_catalogue.types()) {
            if (type.id != catalogueIdOf(group.root.type) || type.sells) {
                continue;
            }
            for (int turn = 0; turn < type.distinctTurns(); ++turn) {
                const Building building = Building::of(type, tiles.corner(), turn);
                const Footprint footprint = Footprint::of(type, building);
                // An agora's root record is its road.
                const bool isShown =
                    type.water ? turn == group.root.waterSide : footprint.road == group.rootTiles;
                if (footprint.tiles == tiles && (!best || isShown)) {
                    best = building;
                }
            }
        }
        return best;
    }

    /// The steps round a sanctuary have no records. It grows by one ring at a time, so that it
    /// stops before the steps of a neighbour.
    std::optional<Building> fitWithSteps(const RecordGroup& group) const
    {
        TileRect tiles = group.tiles;
        while (std::max(tiles.width, tiles.height) <= BuildingType::maxTilesAcross) {
            if (std::optional<Building> building = fit(group, tiles)) {
                return building;
            }
            const TileRect before = tiles;
            for (const Tile tile : before.grown(1)) {
                if (!before.contains(tile) && m_terrain.has(tile, Cover::SanctuaryGround) &&
                    !m_records.typeAt(tile)) {
                    tiles = tiles.united(TileRect::of(tile));
                }
            }
            if (tiles == before) {
                break;
            }
        }
        return std::nullopt;
    }

    void addGroup(const RecordGroup& group)
    {
        const int recordType = group.root.type;
        std::optional<Building> building =
            isMonumentRecord(recordType) ? fitWithSteps(group) : fit(group, group.tiles);
        if (!building) {
            addPlain(group);
            return;
        }
        const BuildingType& type = *m_catalogue.find(building->type);
        if (!claim(Footprint::of(type, *building), group.number)) {
            return;
        }
        if (!type.usualVendors.empty()) {
            addVendors(type, *building);
        }
        if (isHouseRecord(recordType)) {
            m_found.state.levels.emplace(building->at,
                                         static_cast<Level>(recordType - record_type::hut));
        }
        if (isMonumentRecord(recordType) && group.root.isUnfinished) {
            m_found.state.unfinished.insert(building->at);
        }
        m_found.buildings.push_back(*building);
    }

    void addVendors(const BuildingType& type, Building& market)
    {
        const std::vector<TileRect> plots = plotsOf(type, Footprint::of(type, market));
        std::vector<std::string>& vendors = market.vendors.emplace(plots.size());
        for (std::size_t plot = 0; plot < plots.size(); ++plot) {
            const int recordType =
                m_records.typeAt(plots[plot].corner()).value_or(record_type::emptyPlot);
            const BuildingType* vendor = knownType(recordType);
            vendors[plot] = vendor != nullptr ? vendor->name : "";
            if (recordType != record_type::emptyPlot &&
                (vendor == nullptr || !checkVendors(m_catalogue, market))) {
                vendors[plot].clear();
                ++m_lostVendors;
            }
        }
        if (vendors == type.usualVendors) {
            market.vendors.reset();
        }
    }

    void addPlain(const RecordGroup& group)
    {
        const TileRect& tiles = group.tiles;
        const BuildingType* known = knownType(group.root.type);
        const auto number = static_cast<std::uint16_t>(group.root.type);
        const std::string name =
            fmt::format("{}_{}x{}", known != nullptr ? known->name : fmt::format("type_{}", number),
                        tiles.width, tiles.height);
        // One own type is kept free for rubble.
        if (std::max(tiles.width, tiles.height) > BuildingType::maxTilesAcross ||
            (!m_plainTypes.contains(name) && m_plainTypes.size() + 1 == Catalogue::maxOwnTypes)) {
            ++m_lostBuildings;
            return;
        }
        if (!claim({tiles}, group.number)) {
            return;
        }
        const BuildingType type{.name = name, .width = tiles.width, .height = tiles.height};
        ++m_plainTypes.try_emplace(name, PlainType{type, group.root.type, tiles.corner()})
              .first->second.count;
        m_found.buildings.push_back({tiles.corner(), name});
    }

    Message plainTypeWarning(const PlainType& plain) const
    {
        if (const BuildingType* known = knownType(plain.recordType)) {
            return plural("%1: %n (has|have) the unknown size %2 × %3, and (is|are) kept as (a "
                          "plain building|plain buildings), with no appeal or walkers; see %4",
                          plain.count, known->title(), plain.type.width, plain.type.height,
                          plain.first.text());
        }
        return plural("%n building(s) of the unknown type %1 (is|are) kept as (a plain "
                      "building|plain buildings); see %2",
                      plain.count, plain.recordType, plain.first.text());
    }

    /// Clears the ground for the building of a record, unless another building has any of it.
    bool claim(const Footprint& footprint, int record)
    {
        for (const Tile tile : footprint.tiles) {
            if (m_builtOn.contains(tile)) {
                m_overlapping.push_back(footprint.tiles.corner());
                return false;
            }
        }
        for (const Tile tile : footprint.tiles) {
            m_builtOn.insert(tile);
            const std::uint32_t paving = m_world.building.at(tile).id;
            if (paving != structure::none &&
                (paving != structure::road || !footprint.road.contains(tile))) {
                m_world.building.set(tile, {});
                ++m_coveredTiles;
            }
        }
        m_corners[record] = footprint.tiles.corner();
        return true;
    }

    /// Adds a park, a wall or rubble. Under a record, such as a tower's, the bits are part of that.
    void addTile(Tile tile)
    {
        const std::optional<int> type = m_records.typeAt(tile);
        const bool isRubble = type ? type == record_type::ruin : m_terrain.has(tile, Cover::Rubble);
        const bool isWall = m_terrain.has(tile, Cover::Wall);
        if (!isRubble && (type || (!isWall && !m_terrain.has(tile, Cover::Park)))) {
            return;
        }
        if (m_builtOn.contains(tile) || m_world.building.at(tile).id != structure::none) {
            ++m_coveredTiles;
        } else if (isRubble) {
            m_found.state.rubble.push_back(tile);
            m_found.buildings.push_back({tile, "rubble"});
        } else {
            m_found.buildings.push_back({tile, isWall ? "wall" : "park"});
        }
    }

    const BuildingRecords& m_records;
    const GameTerrain& m_terrain;
    const Catalogue& m_catalogue;
    World& m_world;
    SavedBuildings m_found;
    std::map<std::string, PlainType> m_plainTypes;
    std::set<Tile> m_builtOn;
    std::map<int, Tile> m_corners; ///< Of the buildings that are kept, by their records.
    std::vector<Tile> m_overlapping;
    int m_lostBuildings = 0;
    int m_lostVendors = 0;
    int m_coveredTiles = 0;
};

} // namespace

SavedBuildings findSavedBuildings(const BuildingRecords& records, const GameTerrain& terrain,
                                  const Catalogue& catalogue, World& world, const Warn& warn)
{
    return SavedBuildingFinder(records, terrain, catalogue, world).finish(warn);
}

} // namespace roam::zeus
