#include "core/modules/sail/routing/isochrone_search.h"

#include "core/base/parallel.h"
#include "core/modules/sail/race/clock.h"

#include <bit>

namespace roam::sail {
namespace {

/// This bounds a search's memory, at about 300 MiB.
constexpr std::size_t maxNodes = 1'500'000;
constexpr double unreached = std::numeric_limits<double>::infinity();

/// Calls `work` for each piece of a range, with a list to append to, and joins the lists in order.
/// The pieces do not depend on the number of threads.
template <class Item>
std::vector<Item> gatherInPieces(std::size_t count, std::size_t perPiece, int threads,
                                 const auto& work)
{
    std::vector<std::vector<Item>> pieces((count + perPiece - 1) / perPiece);
    forEachInParallel(std::ssize(pieces), pieces.size() < 4 ? 1 : threads,
                      [&](std::int64_t piece, int /*thread*/) {
                          work(piece * perPiece, std::min(count, (piece + 1) * perPiece),
                               pieces[piece]);
                      });
    std::vector<Item> all;
    for (const std::vector<Item>& piece : pieces) {
        all.insert(all.end(), piece.begin(), piece.end());
    }
    return all;
}

/// Whether the weather at the boat's place offers the same at `later` as it does now.
bool staysAlike(const Passage& passage, const BoatState& boat, Tick later)
{
    constexpr double breezeKn = 6;
    const WindField& weather = passage.race().wind;
    const Wind now = weather.at(boat.at, boat.tick);
    const Wind then = weather.at(boat.at, later);
    const auto isAllowedAlike = [&](double twaDeg) {
        return passage.settings().allows(now.speedKn, twaDeg) ==
               passage.settings().allows(then.speedKn, twaDeg);
    };
    return now.cover == then.cover &&
           std::abs(std::min(now.speedKn, breezeKn) - std::min(then.speedKn, breezeKn)) < 0.5 &&
           isAllowedAlike(0) && isAllowedAlike(180) &&
           (weather.currentAt(boat.at, boat.tick) - weather.currentAt(boat.at, later)).length() <
               0.1;
}

} // namespace

IsochroneSearch::IsochroneSearch(const Passage& passage, SearchGrid grid, std::optional<Tube> tube,
                                 double tackHandicapS)
    : m_passage(passage),
      m_grid(std::move(grid)),
      m_tube(std::move(tube)),
      m_tackHandicapS(tackHandicapS),
      m_otherTackS(tackHandicapS +
                   std::max(passage.race().rules().tackCostS, passage.race().rules().gybeCostS)),
      m_doubtSPerNm(0.25 * secondsPerHour / m_grid.usualKn()),
      m_records({unreached, unreached}),
      m_front(passage.departure().tick)
{
    add({.leg = {.end = passage.departure()},
         .isInshore = true,
         .scoreS = passage.departure().seconds});
}

void IsochroneSearch::run(const Search& search, const std::function<void()>& onFront)
{
    const Tick latest = m_passage.departure().tick + maxUpdatesAhead * m_passage.updateTicks();
    // Without this, a boat that is shut out of a bay would try every shore on Earth.
    constexpr double longestWaitS = 12 * 86'400;
    const double giveUpS = m_passage.departure().seconds + longestWaitS + 10 * m_grid.expectedS();
    while (!m_queue.empty() && !search.isStopped()) {
        const auto due = m_queue.extract(m_queue.begin());
        m_front = due.key();
        if ((isFinished() && secondsOf(m_front) >= m_nodes[m_best].boat().seconds) ||
            secondsOf(m_front) > giveUpS) {
            return;
        }
        if (m_nodes.size() > maxNodes || m_front >= latest) {
            m_isCutShort = true;
            return;
        }
        m_batch.clear();
        for (const int node : due.mapped()) {
            if (isWorthExpanding(m_nodes[node])) {
                m_batch.push_back({node});
                m_expanded.push_back(node);
            }
        }
        for (const Arrival& arrival : sail(propose(search), search)) {
            admit(arrival);
        }
        for (const Source& source : m_batch) {
            wait(source);
        }
        if (search.onProgress) {
            search.onProgress(progress());
        }
        if (onFront) {
            onFront();
        }
    }
}

bool IsochroneSearch::isWorthExpanding(const Node& node) const
{
    const BoatState& boat = node.boat();
    // Boats that lag a little may yet pass a long gate at a better place, but not those that are
    // two gates behind.
    if (const auto ahead = static_cast<std::size_t>(boat.stage) + 2;
        ahead < m_stageStarts.size() &&
        boat.tick > m_stageStarts[ahead] + (m_stageStarts[ahead] - m_stageStarts[boat.stage]) / 4) {
        return false;
    }
    const Cell cell = m_grid.cellAt(layerOf(boat), node.level, m_grid.toPlane(boat.at));
    return !boat.hasSailed || node.scoreS <= m_records.at(cell)[tackOf(boat.twaDeg)];
}

double IsochroneSearch::recordToBeat(const Cell& cell, int tack) const
{
    const Records& records = m_records.at(cell);
    // Scores are only good to a part of the time that it takes to cross a cell.
    const double doubtS = m_grid.cellNm(cell.level) * m_doubtSPerNm;
    return std::min(records[tack], records[1 - tack] + m_otherTackS + doubtS);
}

double IsochroneSearch::handicapS(const Node& parent, double twaDeg) const
{
    return parent.handicapS + (parent.boat().twaDeg * twaDeg < 0 ? m_tackHandicapS : 0);
}

std::optional<double> IsochroneSearch::scoreIfWanted(const Node& node, const Fan& fan,
                                                     const Landing& landing) const
{
    const double addedS = handicapS(node, landing.twaDeg);
    if (landing.finishes) {
        return landing.seconds + addedS;
    }
    // Most landings lie so far behind the front that their exact score is not needed.
    const double recordS = recordToBeat(landing.cell, tackOf(landing.twaDeg));
    const double slackS = (landing.seconds - node.boat().seconds) / m_grid.fineness().cellsPerLeg;
    if (landing.seconds + addedS - 2 * slackS >= recordS ||
        (m_tube && recordS == unreached &&
         !m_tube->contains(landing.cell.layer / 2, m_grid.centreOf(landing.cell)))) {
        return std::nullopt;
    }
    const double scoreS = fan.secondsAt(landing) + addedS;
    return scoreS < recordS ? std::optional(scoreS) : std::nullopt;
}

std::vector<IsochroneSearch::Proposal> IsochroneSearch::propose(const Search& search)
{
    const auto proposeFor = [&](std::size_t begin, std::size_t end,
                                std::vector<Proposal>& proposals) {
        std::vector<Landing> landings;
        for (std::size_t i = begin; i < end; ++i) {
            const Node& node = m_nodes[m_batch[i].node];
            const Fan& fan = m_batch[i].fan.emplace(m_passage, m_grid, node);
            m_batch[i].mayWait = fan.isHindered();
            landings.clear();
            fan.land(landings);
            for (const Landing& landing : landings) {
                if (const std::optional<double> scoreS = scoreIfWanted(node, fan, landing)) {
                    proposals.push_back({landing.cell.key(), *scoreS, landing.cell,
                                         static_cast<int>(i),
                                         static_cast<std::int16_t>(landing.twaDeg)});
                }
            }
        }
    };
    std::vector<Proposal> proposals =
        gatherInPieces<Proposal>(m_batch.size(), 16, search.threads, proposeFor);
    std::ranges::sort(proposals, [](const Proposal& a, const Proposal& b) {
        return std::tie(a.key, a.scoreS, a.source, a.twaDeg) <
               std::tie(b.key, b.scoreS, b.source, b.twaDeg);
    });
    return proposals;
}

std::vector<IsochroneSearch::Arrival> IsochroneSearch::sail(std::span<const Proposal> proposals,
                                                            const Search& search) const
{
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i <= proposals.size(); ++i) {
        if (i == 0 || i == proposals.size() || proposals[i].key != proposals[i - 1].key) {
            starts.push_back(i);
        }
    }
    return gatherInPieces<Arrival>(
        starts.size() - 1, 16, search.threads,
        [&](std::size_t begin, std::size_t end, std::vector<Arrival>& arrivals) {
            for (std::size_t cell = begin; cell < end; ++cell) {
                sailBest(proposals.subspan(starts[cell], starts[cell + 1] - starts[cell]),
                         arrivals);
            }
        });
}

void IsochroneSearch::sailBest(std::span<const Proposal> forOneCell,
                               std::vector<Arrival>& arrivals) const
{
    std::array<double, 2> toBeatS{unreached, unreached};
    int obstacles = 0;
    for (const Proposal& proposal : forOneCell) {
        const int tack = tackOf(proposal.twaDeg);
        if (proposal.scoreS >= toBeatS[tack]) {
            continue;
        }
        const Source& source = m_batch[proposal.source];
        const BoatState& from = m_nodes[source.node].boat();
        // A cell that stops several legs is probably land, and a line to it is quicker to test.
        if (obstacles >= 3 &&
            m_passage.race().isBlocked(from.at, m_grid.fromPlane(m_grid.centreOf(proposal.cell)))) {
            continue;
        }
        const Tick until = source.fan->until(tack);
        const auto updates =
            static_cast<std::uint64_t>((until - from.tick) / m_passage.updateTicks());
        const Tick updatesPerStep =
            m_grid.fineness().isExact
                ? 1
                : std::max<Tick>(1, static_cast<Tick>(std::bit_floor(updates / 4)));
        const Helm helm = source.fan->helmFor(proposal.twaDeg);
        LegSailer sailer(m_passage, from, helm);
        const LegSailer::Hindrance hindrance =
            sailer.sailTo(until, updatesPerStep * m_passage.updateTicks());
        if (hindrance == LegSailer::Hindrance::None) {
            toBeatS[tack] = -unreached;
            toBeatS[1 - tack] = std::min(
                toBeatS[1 - tack], proposal.scoreS + m_otherTackS +
                                       m_grid.cellNm(m_nodes[source.node].level) * m_doubtSPerNm);
            arrivals.push_back({proposal.source, SailedLeg{helm, sailer.state()},
                                m_passage.polar().in(sailer.lastWind()).topKn()});
        } else if (hindrance == LegSailer::Hindrance::WindLimit) {
            arrivals.push_back({proposal.source});
        } else {
            ++obstacles;
        }
    }
}

void IsochroneSearch::admit(const Arrival& arrival)
{
    Source& source = m_batch[arrival.source];
    if (!arrival.leg) {
        source.mayWait = true;
        return;
    }
    const Node parent = m_nodes[source.node];
    const BoatState& boat = arrival.leg->end;
    Node node{.leg = *arrival.leg,
              .parent = source.node,
              .level = parent.level,
              .handicapS = handicapS(parent, boat.twaDeg)};
    if (boat.isFinished) {
        add(node);
        return;
    }
    // It must win its cell among its parent's peers, and again among its own if their cells differ.
    const Point point = m_grid.toPlane(boat.at);
    const auto claim = [&] {
        const Cell cell = m_grid.cellAt(layerOf(boat), node.level, point);
        node.scoreS = source.fan->secondsAt(m_grid.centreOf(cell), boat) + node.handicapS;
        const bool wins = node.scoreS < recordToBeat(cell, tackOf(boat.twaDeg));
        if (wins) {
            m_records[cell][tackOf(boat.twaDeg)] = node.scoreS;
        }
        return wins;
    };
    if (!claim()) {
        return;
    }
    claimWake(node, parent);
    const auto [level, isInshore] = m_grid.levelAt(boat, arrival.topKn);
    node.level = level;
    node.isInshore = isInshore;
    if (level == parent.level || claim()) {
        add(node);
    }
}

/// Marks the cells that a leg passes through, so that no slower boat is kept there. Inshore the
/// first search keeps those, because a boat may have to slow down to make a turn.
void IsochroneSearch::claimWake(const Node& node, const Node& parent)
{
    const BoatState& from = parent.boat();
    const BoatState& to = node.boat();
    const Point start = m_grid.toPlane(from.at);
    const Point way = m_grid.toPlane(to.at) - start;
    const double cells = way.length() / m_grid.cellNm(parent.level);
    constexpr double longestLegCells = 256;
    if (layerOf(from) != layerOf(to) || cells > longestLegCells ||
        (parent.isInshore && m_grid.fineness().keepsSlowBoats)) {
        return;
    }
    for (int i = 1; i < cells - 1; ++i) {
        double& recordS = m_records[m_grid.cellAt(layerOf(to), parent.level,
                                                  start + way * (i / cells))][tackOf(to.twaDeg)];
        recordS = std::min(recordS,
                           std::lerp(from.seconds, to.seconds, (i + 1) / cells) + node.handicapS);
    }
}

void IsochroneSearch::wait(const Source& source)
{
    Node node = m_nodes[source.node];
    if (!source.mayWait || m_grid.isFarFromCourse(node.boat()) || !bordersOpenWater(node)) {
        return;
    }
    // The longer it has waited, the less often it tries again, for as long as nothing changes.
    const bool wasWaiting = node.parent >= 0 && node.leg.helm.isWaiting();
    const Tick waited = wasWaiting ? node.boat().tick - m_nodes[node.parent].boat().tick : 0;
    Tick ticks = source.fan->usualTicks();
    while (4 * ticks < waited &&
           staysAlike(m_passage, node.boat(), nextMultiple(node.boat().tick, 2 * ticks))) {
        ticks *= 2;
    }
    LegSailer sailer(m_passage, node.boat(), Helm());
    const Tick stepTicks = m_grid.fineness().isExact && m_passage.settings().limitsWind()
                               ? m_passage.updateTicks()
                               : ticks;
    if (sailer.sailTo(nextMultiple(node.boat().tick, ticks), stepTicks) ==
        LegSailer::Hindrance::None) {
        node.parent = wasWaiting ? node.parent : source.node;
        node.leg = {Helm(), sailer.state()};
        add(node);
    }
}

bool IsochroneSearch::bordersOpenWater(const Node& node) const
{
    const BoatState& boat = node.boat();
    const Cell home = m_grid.cellAt(layerOf(boat), node.level, m_grid.toPlane(boat.at));
    return !boat.hasSailed || std::ranges::any_of(edgeSteps, [&](Tile step) {
        const Cell cell{home.layer, home.level, home.place + step + step};
        const Point centre = m_grid.centreOf(cell);
        return std::ranges::min(m_records.at(cell)) == unreached &&
               (!m_tube || m_tube->contains(boat.stage, centre)) &&
               !m_passage.race().isBlocked(boat.at, m_grid.fromPlane(centre));
    });
}

void IsochroneSearch::add(const Node& node)
{
    const BoatState& boat = node.boat();
    const int index = static_cast<int>(m_nodes.size());
    m_nodes.push_back(node);
    m_stageStarts.resize(std::max<std::size_t>(m_stageStarts.size(), boat.stage + 1), boat.tick);
    const Node& best = m_nodes[m_best];
    if (boat.isFinished) {
        if (!best.boat().isFinished ||
            boat.seconds + node.handicapS < best.boat().seconds + best.handicapS) {
            m_best = index;
        }
        return;
    }
    m_queue[boat.tick].push_back(index);
    if (boat.stage >= best.boat().stage) {
        const auto [a, b] = m_passage.gate(boat.stage).seenFrom(boat.at);
        const double toGoNm = distanceToSegment({}, a, b) / parallelScale(boat.at.lat);
        if (index == 0 || boat.stage > best.boat().stage || toGoNm < m_bestToGoNm) {
            m_best = index;
            m_bestToGoNm = toGoNm;
        }
    }
}

double IsochroneSearch::progress() const
{
    const BoatState& boat = m_nodes[m_best].boat();
    if (boat.isFinished) {
        return 1;
    }
    const LatLon mark = m_passage.marks()[boat.stage + 1];
    const double share =
        distanceNm(boat.at, mark) / std::max(distanceNm(m_passage.marks()[boat.stage], mark), 1e-9);
    return (boat.stage + 1 - std::min(share, 1.0)) / m_passage.stageCount();
}

SailedPath IsochroneSearch::pathTo(int node) const
{
    SailedPath path;
    for (; node > 0; node = m_nodes[node].parent) {
        path.push_back(m_nodes[node].leg);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace roam::sail
