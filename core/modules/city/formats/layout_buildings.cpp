#include "core/modules/city/formats/layout_buildings.h"

#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/model/vendors.h"

#include <tuple>

namespace roam {
namespace {

using city::Building;
using city::BuildingType;
using city::Footprint;

/// What the tiles of a footprint must hold.
enum class Filling { Signs, SignsOrBlanks };

bool isMarket(const BuildingType& type)
{
    return !type.usualVendors.empty();
}

/// The building in a turn, placed so that `first` is its first tile that is not road.
Building startingAt(const BuildingType& type, int turn, Tile first)
{
    const Footprint shape = Footprint::of(type, Building::of(type, {}, turn));
    auto tile = shape.tiles.begin();
    while (shownRoadOf(shape).contains(*tile)) {
        ++tile;
    }
    return Building::of(type, first - *tile, turn);
}

class BuildingFinder {
public:
    BuildingFinder(const LayoutCells& cells, GridStyle style, const city::Catalogue& catalogue)
        : m_cells(cells),
          m_style(style),
          m_catalogue(catalogue),
          m_area(cells.bounds().grown(BuildingType::maxTilesAcross)),
          m_taken(m_area.area())
    {
        for (const BuildingType& type : catalogue.types()) {
            if (isMarket(type)) {
                m_markets.push_back(&type);
            }
        }
    }

    void addDetailed(const Building& building)
    {
        const BuildingType* type = typeNear(building);
        if (type == nullptr || type->sells || !city::checkRange("turn", building.turn, 0, 3) ||
            !m_catalogue.rules().checkTuning(building.tuning) ||
            (building.vendors && (!isMarket(*type) || !hasSoundVendors(building))) ||
            flawIn(*type, Footprint::of(*type, building), Filling::Signs, building.at)) {
            ++m_found.unusedDetails;
            return;
        }
        take({type, building.movedTo(*type, building.at, building.turn.value_or(0)), building.at});
    }

    FoundBuildings find() &&
    {
        std::vector<Tile> waiting;
        for (const Tile tile : m_cells.bounds()) {
            if (m_cells.at(tile).ground != nullptr || isTaken(tile) ||
                takeBest(candidatesFrom(tile), Filling::Signs)) {
                continue;
            }
            if (m_style != GridStyle::Exact && mayBeShortForm(tile)) {
                waiting.push_back(tile);
                continue;
            }
            leaveOut(tile);
            if (m_style == GridStyle::Exact) {
                break;
            }
        }
        std::erase_if(waiting, [&](Tile tile) {
            return isTaken(tile) || takeBest(candidatesFrom(tile), Filling::SignsOrBlanks);
        });
        int searches = 0;
        for (const Tile tile : waiting) {
            if (!isTaken(tile) && (++searches > maxSearches ||
                                   !takeBest(candidatesRound(tile), Filling::SignsOrBlanks))) {
                leaveOut(tile);
            }
        }
        return std::move(m_found);
    }

private:
    /// Each tries every place round a name, so their number is limited.
    static constexpr int maxSearches = 200;

    std::size_t indexOf(Tile tile) const
    {
        return (tile.y - m_area.y) * m_area.width + tile.x - m_area.x;
    }
    bool isTaken(Tile tile) const { return m_taken[indexOf(tile)]; }

    bool hasSoundVendors(const Building& market) const
    {
        return m_catalogue.find(market.type)->isBuiltIn && city::checkVendors(m_catalogue, market);
    }

    /// The type of that name among the signs near a building's corner, which may itself be road.
    const BuildingType* typeNear(const Building& building) const
    {
        if (m_cells.bounds().contains(building.at)) {
            for (const Tile tile :
                 TileRect{building.at.x, building.at.y, BuildingType::maxTilesAcross,
                          BuildingType::maxTilesAcross}) {
                if (const BuildingType* type = m_cells.at(tile).type;
                    type != nullptr && type->name == building.type) {
                    return type;
                }
            }
        }
        return nullptr;
    }

    bool isRoad(Tile tile) const
    {
        const GroundSign* ground = m_cells.at(tile).ground;
        return ground != nullptr && (ground->sign == '=' || ground->isWholeAvenue());
    }

    bool isVendor(Tile tile) const
    {
        return m_cells.at(tile).type != nullptr && m_cells.at(tile).type->sells;
    }

    bool standsAlone(Tile tile) const
    {
        return std::ranges::none_of(
            edgeSteps, [&](Tile step) { return m_cells.at(tile + step) == m_cells.at(tile); });
    }

    bool mayBeShortForm(Tile tile) const
    {
        const BuildingType* type = m_cells.at(tile).type;
        return type != nullptr && (standsAlone(tile) || type->sells || isMarket(*type));
    }

    /// The first tile of a footprint that does not hold what it should.
    std::optional<Tile> flawIn(const BuildingType& type, const Footprint& footprint,
                               Filling filling, Tile sign) const
    {
        for (const Tile tile : footprint.tiles) {
            const SignMeaning& cell = m_cells.at(tile);
            const bool mayRepeat = filling == Filling::Signs || isMarket(type) || tile == sign;
            const bool belongs =
                (cell.type == &type && mayRepeat) ||
                (filling == Filling::SignsOrBlanks && cell.isBlank()) ||
                (shownRoadOf(footprint).contains(tile) ? isRoad(tile)
                                                       : isMarket(type) && isVendor(tile));
            if (!belongs || isTaken(tile)) {
                return tile;
            }
        }
        return std::nullopt;
    }

    /// Gives a market the vendors that are drawn on its plots. False if they cannot be.
    bool readVendors(FoundBuilding& market) const
    {
        std::vector<std::string> vendors;
        for (const TileRect& plot : city::plotsOf(*market.type, market.footprint())) {
            std::string& vendor = vendors.emplace_back();
            for (const Tile tile : plot) {
                if (isVendor(tile) && !vendor.empty() && vendor != m_cells.at(tile).type->name) {
                    return false;
                }
                vendor = isVendor(tile) ? m_cells.at(tile).type->name : vendor;
            }
        }
        if (std::ranges::all_of(vendors, &std::string::empty)) {
            return !market.isNamedOnce || standsAlone(market.sign);
        }
        if (vendors != market.type->usualVendors) {
            market.building.vendors = std::move(vendors);
        }
        return hasSoundVendors(market.building);
    }

    /// The buildings that could start at a cell. A vendor stands for any market.
    std::vector<FoundBuilding> candidatesFrom(Tile first) const
    {
        std::vector<FoundBuilding> candidates;
        const BuildingType* named = m_cells.at(first).type;
        if (named == nullptr) {
            return candidates;
        }
        for (const BuildingType* type :
             named->sells ? std::span(m_markets) : std::span(&named, 1)) {
            for (int turn = 0; turn < type->distinctTurns(); ++turn) {
                candidates.push_back({type, startingAt(*type, turn, first), first});
            }
        }
        return candidates;
    }

    /// The buildings that cover a cell in any way.
    std::vector<FoundBuilding> candidatesRound(Tile sign) const
    {
        std::vector<FoundBuilding> candidates;
        for (FoundBuilding each : candidatesFrom(sign)) {
            const TileRect size = each.footprint().tiles;
            each.isPlaceGuessed = true;
            for (const Tile offset : TileRect{0, 0, size.width, size.height}) {
                each.building.at = sign - offset;
                if (m_style == GridStyle::Words || tilesOutside(each.footprint()) == 0) {
                    candidates.push_back(each);
                }
            }
        }
        return candidates;
    }

    long long tilesOutside(const Footprint& footprint) const
    {
        return footprint.tiles.area() - footprint.tiles.intersected(m_cells.bounds()).area();
    }

    static int countIn(const TileRect& area, const auto& holds)
    {
        int count = 0;
        for (const Tile tile : area) {
            count += holds(tile) ? 1 : 0;
        }
        return count;
    }

    int waterBeside(const Footprint& footprint) const
    {
        return countIn(footprint.water.isEmpty() ? TileRect() : footprint.water.grown(1),
                       [&](Tile tile) {
                           const GroundSign* ground = m_cells.at(tile).ground;
                           return ground != nullptr && isWater(ground->land);
                       });
    }

    /// Higher is likelier. Among whole footprints without water or vendors, all are equal.
    auto likelihoodOf(const FoundBuilding& candidate) const
    {
        const Footprint footprint = candidate.footprint();
        const auto isBlank = [&](Tile tile) { return m_cells.at(tile).isBlank(); };
        const int vendors = countIn(isMarket(*candidate.type) ? footprint.tiles : TileRect(),
                                    [&](Tile tile) { return isVendor(tile); });
        return std::tuple(-countIn(shownRoadOf(footprint), isBlank), vendors,
                          waterBeside(footprint), -tilesOutside(footprint),
                          -footprint.tiles.area());
    }

    bool fits(FoundBuilding& candidate, Filling filling) const
    {
        const Footprint footprint = candidate.footprint();
        candidate.isNamedOnce = filling == Filling::SignsOrBlanks;
        // Vendors alone make a market only along a road.
        const bool lacksRoad = isVendor(candidate.sign) &&
                               countIn(shownRoadOf(footprint),
                                       [&](Tile tile) { return m_cells.at(tile).isBlank(); }) > 0;
        return !lacksRoad && !flawIn(*candidate.type, footprint, filling, candidate.sign) &&
               (!isMarket(*candidate.type) || readVendors(candidate));
    }

    bool takeBest(std::vector<FoundBuilding> candidates, Filling filling)
    {
        FoundBuilding* best = nullptr;
        bool isTied = false;
        for (FoundBuilding& candidate : candidates) {
            if (!fits(candidate, filling)) {
                continue;
            }
            const auto order = best != nullptr ? likelihoodOf(candidate) <=> likelihoodOf(*best)
                                               : std::strong_ordering::greater;
            isTied = std::is_eq(order) || (isTied && std::is_lt(order));
            best = std::is_gt(order) ? &candidate : best;
        }
        if (best == nullptr) {
            return false;
        }
        const Footprint footprint = best->footprint();
        best->isTurnGuessed =
            best->type->water ? isTied || waterBeside(footprint) == 0 : isTied && best->isNamedOnce;
        best->isPlaceGuessed =
            best->isPlaceGuessed || (m_style == GridStyle::Letters && tilesOutside(footprint) > 0);
        take(std::move(*best));
        return true;
    }

    void take(FoundBuilding found)
    {
        for (const Tile tile : found.footprint().tiles) {
            m_taken[indexOf(tile)] = true;
        }
        m_found.buildings.push_back(std::move(found));
    }

    /// Gives up a cell, and the others of its sign that the building would have covered.
    void leaveOut(Tile first)
    {
        Misfit misfit{first, first};
        TileRect tiles = TileRect::of(first);
        if (const BuildingType* type = m_cells.at(first).type) {
            const Footprint footprint = Footprint::of(*type, startingAt(*type, 0, first));
            misfit.flaw = flawIn(*type, footprint, Filling::Signs, first).value_or(first);
            tiles = standsAlone(first) ? tiles : footprint.tiles;
        }
        for (const Tile tile : tiles) {
            if (m_cells.at(tile) == m_cells.at(first) && !isTaken(tile)) {
                m_taken[indexOf(tile)] = true;
                misfit.tiles.push_back(tile);
            }
        }
        m_found.misfits.push_back(std::move(misfit));
    }

    const LayoutCells& m_cells;
    GridStyle m_style;
    const city::Catalogue& m_catalogue;
    std::vector<const BuildingType*> m_markets;
    TileRect m_area; ///< All that a building with a sign in the grid can cover.
    std::vector<bool> m_taken;
    FoundBuildings m_found;
};

} // namespace

FoundBuildings findBuildings(const LayoutCells& cells, GridStyle style,
                             const city::Catalogue& catalogue, const std::vector<Building>& details)
{
    BuildingFinder finder(cells, style, catalogue);
    for (const Building& building : details) {
        finder.addDetailed(building);
    }
    return std::move(finder).find();
}

} // namespace roam
