#pragma once

#include "core/modules/city/zeus/designer/pieces.h"
#include "core/modules/city/zeus/designer/streets.h"
#include "core/modules/city/zeus/patrol_estimator.h"
#include "core/modules/city/zeus/plan/risks.h"

#include <map>

namespace roam::zeus {

/// A set of a site's cells, 64 to a word.
using CellSet = std::vector<std::uint64_t>;

inline bool contains(const CellSet& cells, Cell cell)
{
    return (cells[cell / 64] >> cell % 64 & 1) != 0;
}

/// What the walkers of one service building do, by the estimator.
struct Rounds {
    CellSet houses; ///< The corners at which a house would always have its service.
    /// For a fountain: the appeal that its north tile needs for that, if it needs any.
    std::optional<int> appealNeeded;
    std::vector<ZeusPatrolEstimator::Traffic> traffic;
};

/// What one set of streets offers: where each piece fits, and what a service there would serve.
class Frontage {
public:
    Frontage(const Site& site, const PieceSet& pieces, const Streets& streets);

    const std::vector<Cell>& placesOf(int piece) const { return m_places[piece]; }
    bool fits(Item item) const { return m_fits[item.piece][item.corner]; }
    /// Of the site and the avenues.
    const std::vector<std::int16_t>& appeal() const { return m_appeal; }
    /// What a house at each corner must have on its best tile.
    const std::vector<std::int16_t>& appealWanted() const { return m_appealWanted; }
    /// By service: the houses that the buildings which are kept serve.
    const std::vector<CellSet>& servedAlready() const { return m_servedAlready; }
    const std::vector<const Rounds*>& keptOffices() const { return m_keptOffices; }

    /// The item must be a service that fits. It is worked out when first asked for.
    const Rounds& roundsOf(Item item);
    /// Whether these superintendents keep an item from burning and collapsing.
    bool protects(const Rounds& office, Item item) const;

private:
    /// What the streets make of one cell.
    struct Use;

    std::vector<Use> usesOf(const Streets& streets) const;
    void findPlaces(const Streets& streets);
    void addKeptServices();
    const Rounds& roundsOf(const Building& building);
    Rounds walk(const WalkerSpawner& spawner);
    Upkeep upkeepAt(const Rounds& office, const TileRect& walls) const;

    const Site& m_site;
    const PieceSet& m_pieces;
    Design m_design; ///< With no buildings.
    World m_world;   ///< The streets alone, in the site's tiles.
    CityGraph m_graph;
    ZeusPatrolEstimator m_estimator;
    std::vector<std::vector<Cell>> m_places; ///< By piece.
    std::vector<std::vector<bool>> m_fits;   ///< By piece, then by cell.
    std::vector<std::int16_t> m_appeal;
    std::vector<std::int16_t> m_appealWanted;
    std::vector<CellSet> m_servedAlready;
    std::vector<const Rounds*> m_keptOffices;
    /// By type, exit, entry and staffing.
    std::map<std::tuple<const BuildingType*, Node, Node, int>, Rounds> m_rounds;
    std::vector<std::vector<const Rounds*>> m_roundsAt; ///< By piece, then by cell.
};

} // namespace roam::zeus
