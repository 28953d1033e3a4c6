#include "core/modules/city/formats/layout_ground.h"

#include "core/base/text.h"
#include "core/modules/city/model/placement_rules.h"
#include "core/modules/city/model/rule_set.h"

namespace roam {
namespace {

using city::Paving;

class GroundFinder {
public:
    GroundFinder(const LayoutCells& cells, const TileRect& bounds)
        : m_cells(cells), m_found{bounds}, m_area(bounds.grown(1)), m_tiles(m_area.area())
    {
        for (const Tile tile : cells.bounds()) {
            if (const GroundSign* ground = cells.at(tile).ground) {
                at(tile) = {ground->land, ground->paving};
            }
        }
    }

    void layUnder(const std::vector<FoundBuilding>& buildings, const city::Catalogue& catalogue)
    {
        std::map<Land, int> buildingsOn;
        for (const FoundBuilding& found : buildings) {
            const city::Footprint footprint = found.footprint();
            Land laid = Land::Grass;
            for (const Tile tile : footprint.tiles) {
                at(tile).isBuilt = true;
                at(tile).land = impliedLand(catalogue, *found.type, footprint, tile);
                laid = std::max(laid, at(tile).land);
            }
            ++buildingsOn[laid];
        }
        buildingsOn.erase(Land::Grass);
        for (const auto& [land, count] : buildingsOn) {
            m_found.notes.push_back(plural("%1 is laid under %n building(s), as the rules require",
                                           count, nounFor(landName(land))));
        }
    }

    /// An avenue is a road and a side strip, and a boulevard has a strip on each side. Players give
    /// one word to all of it, or draw only its road.
    void layAvenues()
    {
        int roads = 0;
        for (const Tile tile : m_cells.bounds()) {
            const GroundSign* ground = m_cells.at(tile).ground;
            if (ground == nullptr || !ground->isWholeAvenue()) {
                continue;
            }
            const Tile across =
                runOf(tile, {0, 1}).length <= runOf(tile, {1, 0}).length ? Tile{0, 1} : Tile{1, 0};
            if (at(tile).isBuilt || isRoadOfAvenue(tile, across)) {
                at(tile).paving = Paving::Road;
                ++roads;
                if (runOf(tile, across).length == 1) {
                    addStrips(tile, across, *ground->paving);
                }
            }
        }
        if (roads > 0) {
            m_found.notes.push_back(
                plural("%n tile(s) of avenue or boulevard (is|are) read as its road", roads));
        }
        if (!m_found.addedStrips.empty()) {
            m_found.notes.push_back(
                plural("%n tile(s) of side strip (is|are) added beside that road",
                       m_found.addedStrips.size()));
        }
    }

    FoundGround finish() &&
    {
        for (const Tile tile : m_found.bounds) {
            if (at(tile).land != Land::Grass) {
                extend(m_found.land, tile, at(tile).land);
            }
            if (at(tile).paving) {
                extend(m_found.roads, tile, *at(tile).paving);
            }
        }
        return std::move(m_found);
    }

private:
    static constexpr int widestAvenue = 3;

    struct Ground {
        Land land = Land::Grass;
        std::optional<Paving> paving;
        bool isBuilt = false;
    };

    struct Run {
        int before = 0;
        int length = 1;
    };

    Ground& at(Tile tile)
    {
        return m_tiles[(tile.y - m_area.y) * m_area.width + tile.x - m_area.x];
    }

    /// The cells like `tile` in a line through it, as far as is needed to tell length from width.
    Run runOf(Tile tile, Tile step) const
    {
        const auto count = [&](Tile towards) {
            int same = 0;
            for (Tile next = tile + towards;
                 same < widestAvenue && m_cells.at(next) == m_cells.at(tile);
                 next = next + towards) {
                ++same;
            }
            return same;
        };
        const int before = count(Tile() - step);
        return {before, before + 1 + count(step)};
    }

    bool isDrawnRoad(Tile tile) const
    {
        const GroundSign* ground = m_cells.at(tile).ground;
        return ground != nullptr &&
               (ground->paving == Paving::Road || ground->paving == Paving::Roadblock);
    }

    bool isRoadOfAvenue(Tile tile, Tile across) const
    {
        const Tile along{across.y, across.x};
        const auto runsBeside = [&](Tile side) {
            return isDrawnRoad(side) && (isDrawnRoad(side + along) || isDrawnRoad(side - along));
        };
        if (runsBeside(tile + across) || runsBeside(tile - across)) {
            return false;
        }
        const Run band = runOf(tile, across);
        const bool meetsRoad =
            std::ranges::any_of(edgeSteps, [&](Tile step) { return isDrawnRoad(tile + step); });
        return meetsRoad || band.length > widestAvenue || band.before == (band.length - 1) / 2;
    }

    void addStrips(Tile road, Tile across, Paving strip)
    {
        for (const Tile side : {road + across, road - across}) {
            if (m_cells.at(side).isBlank() && !at(side).isBuilt && !at(side).paving) {
                at(side).paving = strip;
                m_found.addedStrips.push_back(side);
                m_found.bounds = m_found.bounds.united(TileRect::of(side));
                if (strip == Paving::AvenueStrip) {
                    return;
                }
            }
        }
    }

    const LayoutCells& m_cells;
    FoundGround m_found;
    TileRect m_area;
    std::vector<Ground> m_tiles;
};

} // namespace

Land impliedLand(const city::Catalogue& catalogue, const city::BuildingType& type,
                 const city::Footprint& footprint, Tile tile)
{
    if (footprint.water.contains(tile)) {
        return Land::Water;
    }
    const city::PlacementRules* rules = catalogue.rules().placement();
    return rules != nullptr ? rules->landUnder(type).value_or(Land::Grass) : Land::Grass;
}

FoundGround findGround(const LayoutCells& cells, const std::vector<FoundBuilding>& buildings,
                       const city::Catalogue& catalogue)
{
    TileRect bounds = cells.bounds();
    for (const FoundBuilding& found : buildings) {
        bounds = bounds.united(found.footprint().tiles);
    }
    GroundFinder finder(cells, bounds);
    finder.layUnder(buildings, catalogue);
    finder.layAvenues();
    return std::move(finder).finish();
}

} // namespace roam
