#include "core/modules/sail/routing/corridor.h"

namespace roam::sail {
namespace {

constexpr double lost = -std::numeric_limits<double>::infinity();

/// Works back from the finish, and finds how much time a boat has to spare at each node if it may
/// finish by a deadline.
class SpareTime {
public:
    SpareTime(const IsochroneSearch& search, double allowedS)
        : m_search(search),
          m_grid(search.grid()),
          m_deadlineS(search.nodes()[search.best()].boat().seconds + allowedS),
          m_spareS(search.nodes().size(), lost),
          m_latestS(lost)
    {
        m_spareS[search.nodes()[search.best()].parent] = allowedS;
    }

    std::vector<double> run(const std::stop_token& stop) &&
    {
        const std::vector<int>& order = m_search.expanded();
        for (auto index = order.rbegin(); index != order.rend() && !stop.stop_requested();
             ++index) {
            const Node& node = m_search.nodes()[*index];
            const double spareS = m_spareS[*index] =
                std::max(m_spareS[*index], spareAfterNextLeg(node));
            if (spareS < 0 || node.parent < 0) {
                continue;
            }
            const Node& parent = m_search.nodes()[node.parent];
            m_spareS[node.parent] =
                std::max(m_spareS[node.parent], node.leg.helm.isWaiting() ? spareS : lost);
            const Fan fan(m_search.passage(), m_grid, parent);
            for (const int level : {node.level, parent.level}) {
                const Cell cell =
                    m_grid.cellAt(layerOf(node.boat()), level, m_grid.toPlane(node.boat().at));
                m_latestS[cell] = std::max(
                    m_latestS.at(cell), fan.secondsAt(m_grid.centreOf(cell), node.boat()) + spareS);
            }
            m_spareS[node.parent] =
                std::max(m_spareS[node.parent], spareBefore(parent.boat(), node.boat().at, spareS));
        }
        return std::move(m_spareS);
    }

private:
    double spareAfterNextLeg(const Node& node)
    {
        m_landings.clear();
        const Fan fan(m_search.passage(), m_grid, node);
        fan.land(m_landings);
        double bestS = 0;
        std::optional<LatLon> target;
        for (const Landing& landing : m_landings) {
            const double latestS = landing.finishes ? m_deadlineS : m_latestS.at(landing.cell);
            const double spareS = latestS == lost ? lost : latestS - fan.secondsAt(landing);
            if (spareS > bestS) {
                const LatLon place = m_grid.fromPlane(m_grid.centreOf(landing.cell));
                if (!m_search.passage().race().isBlocked(node.boat().at, place)) {
                    bestS = spareS;
                    target = place;
                }
            }
        }
        return target ? spareBefore(node.boat(), *target, bestS) : lost;
    }

    /// A boat that sets out later meets another wind, and so gains or loses on the leg itself.
    double spareBefore(const BoatState& from, LatLon to, double spareAfterS) const
    {
        const Passage& passage = m_search.passage();
        const Wind now = passage.race().wind.at(from.at, from.tick);
        const Wind later =
            passage.race().wind.at(from.at, from.tick + std::llround(spareAfterS * ticksPerSecond));
        if (!now.isKnown() || !later.isKnown()) {
            return spareAfterS;
        }
        const Point way = offsetNm(from.at, to);
        const double slowerS =
            passage.polar().in(later).secondsFor(way) - passage.polar().in(now).secondsFor(way);
        return spareAfterS / std::clamp(1 + slowerS / std::max(spareAfterS, 1e-9), 0.5, 2.0);
    }

    const IsochroneSearch& m_search;
    const SearchGrid& m_grid;
    double m_deadlineS;
    std::vector<double> m_spareS;
    CellMap<double> m_latestS; ///< When a boat must be at the middle of a cell.
    std::vector<Landing> m_landings;
};

} // namespace

std::vector<double> spareTimes(const IsochroneSearch& search, double share,
                               const std::stop_token& stop)
{
    const std::vector<Node>& nodes = search.nodes();
    return SpareTime(search,
                     share * (nodes[search.best()].boat().seconds - nodes.front().boat().seconds))
        .run(stop);
}

} // namespace roam::sail
