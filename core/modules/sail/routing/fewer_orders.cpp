#include "core/modules/sail/routing/fewer_orders.h"

#include "core/base/parallel.h"
#include "core/base/portable_math.h"
#include "core/modules/sail/routing/anchors.h"
#include "core/modules/sail/routing/fan.h"

#include <bit>

namespace roam::sail {
namespace {

constexpr std::size_t waysPerAnchor = 4;
constexpr Tick longLegUpdates = 48;

/// The end of a way from the departure to an anchor.
struct Way {
    int before = -1;
    std::optional<SailedLeg> firstTack; ///< A leg that comes before `leg`, on the other tack.
    SailedLeg leg;
    int orders = 0;
    std::size_t anchor = 0;
    double costS = 0;     ///< How far it is behind the given path, plus the worth of its orders.
    double copyCostS = 0; ///< The same, but any distance from the anchor counts against it.
};

enum class Steering { Heading, WindAngle, TwoTacks };
constexpr std::size_t steeringCount = 3;

/// A shortest path through the anchors, in which any leg may skip some. A new leg ends at an
/// update, and so only near its anchor; the engine sails each from where the one before really
/// ended.
class OrderFitter {
public:
    OrderFitter(const Passage& passage, const SailedPath& path, double orderWorthS)
        : m_passage(passage),
          m_orderWorthS(orderWorthS),
          m_anchors(anchorsAlong(passage, path)),
          m_best(m_anchors.size()),
          m_closest(m_anchors.size())
    {
        m_ways.push_back({.leg = m_anchors.front().leg});
        for (std::size_t i = 1; i < m_anchors.size(); ++i) {
            m_ways.push_back(
                priced({.before = static_cast<int>(i) - 1, .leg = m_anchors[i].leg, .anchor = i}));
        }
    }

    SailedPath run(const Search& search)
    {
        for (std::size_t i = 0; i < last() && !search.isStopped(); ++i) {
            const std::vector<int> starts = waysTo(i);
            std::vector<std::vector<Way>> found(steeringCount * starts.size());
            forEachInParallel(
                std::ssize(found), search.threads, [&](std::int64_t task, int /*thread*/) {
                    found[task] = legsFrom(starts[task / steeringCount],
                                           static_cast<Steering>(task % steeringCount),
                                           task / steeringCount == 0);
                });
            for (const Way& way : std::views::join(found)) {
                keep(way, &Way::costS, m_best[way.anchor]);
                // Just before a gate, a boat that seems to be ahead may be on the wrong side of it.
                if (m_anchors[way.anchor].isBeforeGate) {
                    keep(way, &Way::copyCostS, m_closest[way.anchor]);
                }
            }
        }
        SailedPath path;
        for (int way = waysTo(last()).front(); way > 0; way = m_ways[way].before) {
            path.push_back(m_ways[way].leg);
            if (m_ways[way].firstTack) {
                path.push_back(*m_ways[way].firstTack);
            }
        }
        std::ranges::reverse(path);
        return path;
    }

private:
    std::size_t last() const { return m_anchors.size() - 1; }

    /// The cheapest first. The given path is always among them, so some way reaches the end.
    std::vector<int> waysTo(std::size_t anchor) const
    {
        std::vector<int> ways = m_best[anchor];
        ways.insert(ways.end(), m_closest[anchor].begin(), m_closest[anchor].end());
        ways.push_back(static_cast<int>(anchor));
        sortBy(&Way::costS, ways);
        return ways;
    }

    void sortBy(double Way::* cost, std::vector<int>& ways) const
    {
        std::ranges::stable_sort(ways, {}, [&](int way) { return m_ways[way].*cost; });
    }

    Way priced(Way way) const
    {
        const Way& before = m_ways[way.before];
        const bool goesOn =
            way.before > 0 && way.firstTack.value_or(way.leg).helm == before.leg.helm;
        way.orders = before.orders + (goesOn ? 0 : 1) + (way.firstTack ? 1 : 0);
        const Anchor& anchor = m_anchors[way.anchor];
        const double offSteps =
            offsetNm(way.leg.end.at, anchor.boat().at).length() / std::max(anchor.stepNm, 1e-9);
        way.costS = way.orders * m_orderWorthS + latenessS(m_passage, way.leg.end, anchor);
        way.copyCostS = way.orders * m_orderWorthS * 4 + way.leg.end.seconds +
                        2 * offSteps * m_passage.race().rules().updateS;
        return way;
    }

    /// The legs from a way's end to later anchors, ever further apart. Only the best way to an
    /// anchor `looksFar`.
    std::vector<Way> legsFrom(int start, Steering steering, bool looksFar) const
    {
        const Way& from = m_ways[start];
        std::vector<Way> found;
        if (steering == Steering::Heading) {
            repeatGivenLeg(start, found);
        }
        int failures = 0;
        for (std::size_t to = from.anchor + 1; to <= last() && failures < (looksFar ? 6 : 3);
             ++to) {
            const std::size_t spacing =
                std::bit_floor(std::max<std::size_t>(1, (to - from.anchor) / 4));
            // A long leg is costly to sail, and hardly cares where in a step it starts.
            const bool isLong =
                to > from.anchor + 1 && m_anchors[to].boat().tick - from.leg.end.tick >
                                            longLegUpdates * m_passage.updateTicks();
            if (!looksFar && (spacing > 2 || isLong)) {
                break;
            }
            const auto mayEndLeg = [&](std::size_t anchor) {
                return anchor % spacing == 0 || m_anchors[anchor].isCorner;
            };
            const bool isSettled =
                !m_anchors[to].isBeforeGate &&
                m_best[to].size() >= (spacing > 1 || isLong ? 1 : waysPerAnchor) &&
                m_ways[m_best[to].front()].costS < from.costS + m_orderWorthS;
            const std::size_t count = found.size();
            if (mayEndLeg(to) && (!isLong || mayEndLeg(from.anchor)) && !isSettled &&
                steerFor(start, steering, to, found)) {
                const bool isPromising =
                    std::ranges::any_of(std::span(found).subspan(count), [&](const Way& way) {
                        return way.costS < from.costS + 5 * m_orderWorthS;
                    });
                failures = isPromising ? 0 : failures + 1;
            }
        }
        return found;
    }

    void repeatGivenLeg(int start, std::vector<Way>& found) const
    {
        const Way& from = m_ways[start];
        const auto& [helm, end] = m_anchors[from.anchor + 1].leg;
        const Tick lateTicks =
            helm.isWaiting() ? 0 : from.leg.end.tick - m_anchors[from.anchor].boat().tick;
        LegSailer sailer(m_passage, from.leg.end, helm);
        if (sailer.sailTo(end.tick + lateTicks, m_passage.updateTicks()) ==
                LegSailer::Hindrance::None &&
            sailer.state().tick > from.leg.end.tick) {
            offer({.before = start, .leg = {helm, sailer.state()}, .anchor = from.anchor + 1},
                  found);
        }
    }

    /// Returns false if that kind of steering does not suit the anchor's bearing.
    bool steerFor(int start, Steering steering, std::size_t to, std::vector<Way>& found) const
    {
        const BoatState& from = m_ways[start].leg.end;
        const Anchor& origin = m_anchors[m_ways[start].anchor];
        const Anchor& anchor = m_anchors[to];
        const Tick ticks = anchor.boat().tick - origin.boat().tick;
        const Tick latest = from.tick + ticks * 9 / 8 + 2 * m_passage.updateTicks();
        const double updates =
            static_cast<double>(ticks) / static_cast<double>(m_passage.updateTicks());
        const Point windKn = (anchor.windSumKn - origin.windSumKn) * (1 / updates);
        const Wind wind{windKn.length(), compassDeg(windKn)};
        const double bearingDeg = compassDeg(offsetNm(from.at, anchor.boat().at));
        const double twaDeg = wind.angleOf(bearingDeg);
        if (steering != Steering::TwoTacks) {
            aim({.before = start, .anchor = to},
                steering == Steering::Heading ? Helm::heading(bearingDeg) : Helm::windAngle(twaDeg),
                latest, found);
            return true;
        }
        const PolarTable::Column& column = m_passage.polar().in(wind).nearest();
        const int bestDeg = std::abs(twaDeg) < 90 ? column.bestUpwindDeg : column.bestDownwindDeg;
        const double portShare = 0.5 + 0.5 * portable::tan(portable::radians(twaDeg)) /
                                           portable::tan(portable::radians(bestDeg));
        if (!(portShare > 0 && portShare < 1)) {
            return false;
        }
        for (const int side : {1, -1}) {
            const Tick firstUpdates =
                std::llround(updates * (side > 0 ? portShare : 1 - portShare));
            const Helm helm = Helm::windAngle(side * bestDeg);
            LegSailer sailer(m_passage, from, helm);
            const Tick until = nextMultiple(from.tick, m_passage.updateTicks()) +
                               (firstUpdates - 1) * m_passage.updateTicks();
            if (firstUpdates > 0 &&
                sailer.sailTo(until, m_passage.updateTicks()) == LegSailer::Hindrance::None &&
                !sailer.state().isFinished) {
                aim({.before = start, .firstTack = SailedLeg{helm, sailer.state()}, .anchor = to},
                    Helm::windAngle(-side * bestDeg), latest, found);
            }
        }
        return true;
    }

    /// Completes `way` with a leg to its anchor. It aims a little aside where the leg would just
    /// hit the shore or miss a gate, and before a corner, where a part of a step can save an
    /// update.
    void aim(Way way, Helm first, Tick latest, std::vector<Way>& found) const
    {
        const Way& before = m_ways[way.before];
        const bool triesAll =
            way.anchor - before.anchor <= 2 &&
            latest - before.leg.end.tick < longLegUpdates * m_passage.updateTicks() &&
            (m_anchors[way.anchor].isCorner || m_anchors[way.anchor].isBeforeGate);
        const std::size_t count = found.size();
        for (const double asideSteps : {0.0, 0.1, -0.1, 0.35, -0.35}) {
            const Shots shots = shootAt(m_passage, way.firstTack.value_or(before.leg).end,
                                        m_anchors[way.anchor], first, asideSteps, latest);
            for (const SailedLeg& leg : shots.legs) {
                way.leg = leg;
                offer(way, found);
            }
            if (!shots.cameNear || (found.size() > count && !triesAll)) {
                return;
            }
        }
    }

    void offer(Way way, std::vector<Way>& found) const
    {
        const BoatState& boat = way.leg.end;
        way.anchor = boat.isFinished ? last() : way.anchor;
        const Anchor& anchor = m_anchors[way.anchor];
        if (layerOf(boat) == layerOf(anchor.boat()) &&
            (boat.isFinished ||
             offsetNm(boat.at, anchor.boat().at).length() <= 0.75 * anchor.stepNm)) {
            found.push_back(priced(way));
        }
    }

    /// An anchor keeps its few best ways, which end in different places.
    void keep(const Way& way, double Way::* cost, std::vector<int>& best)
    {
        const auto twin = std::ranges::find_if(best, [&](int other) {
            return offsetNm(m_ways[other].leg.end.at, way.leg.end.at).length() <=
                   m_anchors[way.anchor].stepNm / 16;
        });
        const auto rival =
            twin != best.end() || best.size() < waysPerAnchor ? twin : best.end() - 1;
        if (rival == best.end()) {
            best.push_back(static_cast<int>(m_ways.size()));
            m_ways.push_back(way);
        } else if (way.*cost < m_ways[*rival].*cost) {
            m_ways[*rival] = way;
        }
        sortBy(cost, best);
    }

    const Passage& m_passage;
    double m_orderWorthS;
    std::vector<Anchor> m_anchors;
    std::vector<Way> m_ways; ///< Those of the given path come first, one for each anchor.
    std::vector<std::vector<int>> m_best;    ///< For each anchor, the new ways that it keeps.
    std::vector<std::vector<int>> m_closest; ///< The same by their `copyCostS`.
};

} // namespace

SailedPath withFewerOrders(const Passage& passage, const SailedPath& path, double orderWorthS,
                           const Search& search)
{
    if (path.empty()) {
        return path;
    }
    // The first round gives up almost no time. Where the second finds that a small delay would cost
    // a whole update at a mark, it falls back on the first's few orders.
    const SailedPath nearlyAsFast = OrderFitter(passage, path, orderWorthS / 8).run(search);
    return OrderFitter(passage, nearlyAsFast, orderWorthS).run(search);
}

} // namespace roam::sail
