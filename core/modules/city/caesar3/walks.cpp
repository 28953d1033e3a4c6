#include "core/modules/city/caesar3/walks.h"

#include "core/base/sorted.h"

namespace roam::caesar3 {
namespace {

class WalkTracer final : public Surroundings {
public:
    WalkTracer(const Town& town, Direction aim) : m_town(town), m_walk{.aim = aim} {}

    Walk trace(const Site& site, const WalkerTraits& type) &&
    {
        Walker walker = Walker::sentFrom(site, type);
        if (type.family != Family::Glider) {
            setOut(m_town, *this, walker);
        }
        return std::move(*this).traceOn(std::move(walker));
    }

    Walk traceOn(Walker walker) &&
    {
        // A glider whose way home ends in the wrong place sets out again, perhaps for ever.
        constexpr int maxTicks = 20'000;
        constexpr std::size_t usualTiles = 100;
        m_walk.trail.stops.reserve(usualTiles);
        m_walk.visits.reserve(usualTiles);
        m_walk.trail.stops.push_back({walker.at});
        while (!walker.isGone && m_walk.endTick < maxTicks) {
            const int ticks = walker.coastingTicks();
            walker.coast(ticks);
            m_walk.endTick += ticks + 1;
            advanceWalker(m_town, *this, walker);
            if (!walker.isGone) {
                m_walk.trail.follow(walker, m_walk.endTick);
            }
        }
        return std::move(m_walk);
    }

private:
    Direction takeAim(const Site& /*home*/) override
    {
        return turned(m_walk.aim, 2 * m_aimsTaken++);
    }

    const Site* chooseVenue(const Walker& /*performer*/) override { return nullptr; }

    void serve(const Walker& walker) override
    {
        m_walk.visits.push_back({walker.at, m_walk.endTick});
    }

    void reach(const Walker& /*walker*/, Milestone milestone) override
    {
        if (milestone == Milestone::TurnedBack && !m_walk.turnStop) {
            m_walk.turnStop = m_walk.trail.stops.size() - 1;
        }
        m_walk.isLost = milestone == Milestone::Lost;
    }

    const Town& m_town;
    Walk m_walk;
    int m_aimsTaken = 0;
};

} // namespace

const WalkerTraits* roamerOf(const Town& town, const Site& site)
{
    if (!town.isAbleToSend(site)) {
        return nullptr;
    }
    if (site.walker != nullptr && !site.trains()) {
        return site.number != number::missionPost || town.hasPeople() ? site.walker : nullptr;
    }
    return site.traits->seekerAt ? town.data().walkerNumbered(WalkerTraits::LabourSeeker) : nullptr;
}

FourWalks walksOf(const Town& town, const Site& site, const WalkerTraits& type)
{
    FourWalks walks;
    std::ranges::transform(sides, walks.begin(),
                           [&](Direction aim) { return WalkTracer(town, aim).trace(site, type); });
    return walks;
}

Walk restOfWalk(const Town& town, const Walker& walker)
{
    return WalkTracer(town, walker.aim.value_or(0)).traceOn(walker);
}

std::vector<int> housesPassedBy(const Town& town, std::span<const Walk> walks)
{
    std::vector<int> houses;
    for (const Walk& walk : walks) {
        for (const Trail::Stop& visit : walk.visits) {
            std::ranges::copy(town.housesServedFrom(visit.tile), std::back_inserter(houses));
        }
    }
    sortUnique(houses);
    return houses;
}

} // namespace roam::caesar3
