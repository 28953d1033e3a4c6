#include "core/modules/city/zeus/rehearsal.h"

#include "core/base/time.h"

namespace roam::city {
namespace {

/// A run keeps each tile's random byte, and with it a bias. Several runs' worth even that out.
constexpr int walksPerSetOfTileBytes = 8;

} // namespace

int Rehearsal::affordableCycles(std::size_t rehearsals)
{
    constexpr std::size_t cyclesInAll = 6'000'000;
    return static_cast<int>(std::clamp<std::size_t>(cyclesInAll / (rehearsals + 1), 400, 3200));
}

Rehearsal::Rehearsal(const Town& town, const Options& options)
    : m_town(town),
      m_options(options),
      m_roads(town.roads()),
      m_houseOfSite(town.sites().size(), -1),
      m_visits(town.sites().size()),
      m_footfalls(town.roads().size())
{
    for (int house = 0; house < std::ssize(town.houses()); ++house) {
        m_houseOfSite[town.houses()[house]] = house;
    }
}

std::vector<Share> Rehearsal::patrols(const Source& source)
{
    forget();
    if (!source.canSend() || source.trains || source.speedValue == 0) {
        return {};
    }
    const PatrolPlan& plan = PatrolPlan::of(source.speedValue, source.patrol);
    m_home.spreadBeyond(m_roads, source.entry, source.exit, plan.tiles());

    // Where the next walker does not wait for this one, a walk is taken as done in an instant.
    const double framesPerTile =
        subdivisionsPerTile / speedPatterns[source.speedValue].subdivisionsPerFrame();
    m_framesPerTile = source.waitsForWalker ? static_cast<int>(std::lround(framesPerTile)) : 0;
    m_serviceFrames = source.walker->serviceCycles * framesPerCycle;
    for (; m_frame < m_options.cycles * framesPerCycle; ++m_walks) {
        walk(source, plan);
        m_frame = (m_frame / framesPerCycle + 1 + source.delayCycles) * framesPerCycle;
    }

    std::vector<Share> shares;
    for (const int site : m_visited) {
        if (m_houseOfSite[site] < 0) {
            continue;
        }
        // The end is joined to the start, which spares a warm-up.
        Visits& visits = m_visits[site];
        addWait(visits, m_frame - visits.lastFrame + visits.firstFrame);
        const int frames = m_options.cautious && visits.walks < m_walks ? visits.framesSurelyServed
                                                                        : visits.framesServed;
        shares.push_back({Wants(m_town).of(m_houseOfSite[site], source.service),
                          static_cast<float>(frames) / static_cast<float>(m_frame)});
    }
    return shares;
}

std::vector<Rehearsal::Passage> Rehearsal::passages() const
{
    std::vector<Passage> passed;
    passed.reserve(m_trodden.size());
    for (const Node node : m_trodden) {
        passed.push_back(
            {node, static_cast<float>(m_footfalls[node].walks) / static_cast<float>(m_walks)});
    }
    return passed;
}

void Rehearsal::addWay(std::span<const Node> way, int service, std::vector<Share>& shares) const
{
    for (const Node node : way) {
        for (const int site : m_town.servedFrom(node)) {
            if (m_houseOfSite[site] >= 0) {
                shares.push_back({Wants(m_town).of(m_houseOfSite[site], service), 1});
            }
        }
    }
    std::ranges::sort(shares, {},
                      [](const Share& share) { return std::pair(share.want, -share.time); });
    shares.erase(std::ranges::unique(shares, {}, &Share::want).begin(), shares.end());
}

void Rehearsal::forget()
{
    for (const int site : m_visited) {
        m_visits[site] = {};
    }
    for (const Node node : m_trodden) {
        m_footfalls[node] = {};
    }
    m_visited.clear();
    m_trodden.clear();
    m_walks = m_frame = 0;
}

void Rehearsal::walk(const Source& source, const PatrolPlan& plan)
{
    Habit habit{.luck = {noise(0, m_walks)}};
    Node node = source.exit;
    Heading heading = 0;
    const int steps = plan.tiles() - 1;
    for (int step = 0;; ++step) {
        serve(node);
        mark(node);
        const Ways open = m_roads.openWays(node, source.walker->passesRoadblocks);
        if (step == steps || open.count() == 0 ||
            (node == source.exit && source.walker->returnsEarly && step >= plan.halfSpentCentre)) {
            break;
        }
        heading = choose(node, open, heading, step, habit);
        node = m_roads.next(node, heading);
        m_frame += m_framesPerTile;
    }
    while (m_home.found(node) && node != source.entry) {
        node = m_roads.next(node, m_home.stepBack(m_roads, node));
        m_frame += m_framesPerTile;
        serve(node);
    }
}

inline Heading Rehearsal::choose(Node node, Ways open, Heading heading, int step,
                                 Habit& habit) const
{
    if (step > 0 && !isJunction(open, false)) {
        return forcedWay(open, heading);
    }
    const auto tileByte = static_cast<std::uint8_t>(noise(m_walks / walksPerSetOfTileBytes, node));
    Crossing crossing{.open = open,
                      .leaving = step == 0,
                      .heading = heading,
                      .tried = triedHeading(tileByte, step)};
    for (const Heading side : headings) {
        if (open.has(side)) {
            const int fallen = markFalls() - m_footfalls[m_roads.next(node, side)].markFall;
            crossing.marks[side] = std::max(0, freshMark - fallen);
        }
    }
    return chooseWay(crossing, habit).heading;
}

inline int Rehearsal::markFalls() const
{
    return m_frame / (cyclesPerMarkFall * framesPerCycle);
}

inline void Rehearsal::mark(Node node)
{
    Footfall& footfall = m_footfalls[node];
    if (footfall.walks == 0) {
        m_trodden.push_back(node);
    }
    footfall.walks += std::exchange(footfall.lastWalk, m_walks) != m_walks ? 1 : 0;
    footfall.markFall = markFalls();
}

inline void Rehearsal::serve(Node node)
{
    for (const int site : m_town.servedFrom(node)) {
        Visits& visits = m_visits[site];
        if (visits.walks == 0) {
            m_visited.push_back(site);
            visits.firstFrame = visits.lastFrame = m_frame;
        }
        visits.walks += std::exchange(visits.lastWalk, m_walks) != m_walks ? 1 : 0;
        addWait(visits, m_frame - std::exchange(visits.lastFrame, m_frame));
    }
}

inline void Rehearsal::addWait(Visits& visits, int frames) const
{
    visits.framesServed += std::min(frames, m_serviceFrames);
    visits.framesSurelyServed += std::min(frames, m_serviceFrames * 2 / 3);
}

} // namespace roam::city
