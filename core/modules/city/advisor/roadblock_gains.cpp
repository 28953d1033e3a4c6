#include "core/modules/city/advisor/roadblock_gains.h"

#include "core/modules/city/advisor/places.h"
#include "core/modules/city/zeus/rehearsal.h"

namespace roam::city {
namespace {

/// A source whose walkers come to some tile, and how much service rides on that.
struct Meeting {
    Node node;
    int source;
    float walks;
    double stake;
};

/// The part of the time for which a source leaves a want unmet. It is never quite 0, so that a
/// product of several can be divided by one of them.
double missOf(const Share& share)
{
    return std::max(1e-4, 1.0 - share.time);
}

/// The town's patrols as they are, with each building's luck taken as independent of the others'.
class Patrols {
public:
    Patrols(const Scene& scene, const Town& town, bool cautious, const Search& search)
        : m_scene(scene),
          m_town(town),
          m_shares(town.sources().size()),
          m_passages(town.sources().size()),
          m_lack(Wants(town).count(), 1.0)
    {
        constexpr std::size_t usualMeetingsPerSource = 100;
        const int cycles =
            Rehearsal::affordableCycles(usualMeetingsPerSource * town.sources().size());
        m_desks.reserve(search.threads);
        for (int thread = 0; thread < search.threads; ++thread) {
            m_desks.push_back(
                {Rehearsal(town, {cycles, cautious}), std::vector(m_lack.size(), 1.0)});
        }
        search.forEach(static_cast<int>(m_shares.size()), [&](int index, int thread) {
            if (const Source& source = town.sources()[index]; isActive(source)) {
                m_shares[index] = m_desks[thread].rehearsal.patrols(source);
                m_passages[index] = m_desks[thread].rehearsal.passages();
            }
        });
        for (const std::vector<Share>& shares : m_shares) {
            for (const Share& share : shares) {
                m_lack[share.want] *= missOf(share);
            }
        }
    }

    /// By node and then by source. A crowded city has too many, and keeps those that matter most.
    std::vector<Meeting> meetings() const
    {
        std::vector<Meeting> all;
        for (int index = 0; index < std::ssize(m_shares); ++index) {
            const Source& source = m_town.sources()[index];
            if (m_passages[index].empty() || source.walker->passesRoadblocks) {
                continue;
            }
            double lackWithout = leastGain;
            for (const Share& share : m_shares[index]) {
                lackWithout += m_lack[share.want] / missOf(share);
            }
            all.push_back({source.entry, index, 1, lackWithout});
            for (const auto& [node, walks] : m_passages[index]) {
                if (node != source.entry) {
                    all.push_back({node, index, walks, walks * lackWithout});
                }
            }
        }
        const auto most = static_cast<std::size_t>(std::max(20'000, 6 * m_town.roads().size()));
        if (all.size() > most) {
            std::ranges::sort(all, {}, [](const Meeting& meeting) {
                return std::tuple(-meeting.stake, meeting.node, meeting.source);
            });
            all.resize(most);
        }
        std::ranges::sort(all, {}, [](const Meeting& meeting) {
            return std::pair(meeting.node, meeting.source);
        });
        return all;
    }

    /// Of a roadblock on the one tile of `meetings`.
    double gainOf(std::span<const Meeting> meetings, const std::vector<bool>& isAsked, int thread)
    {
        auto& [rehearsal, factors] = m_desks[thread];
        std::vector<Want> touched;
        for (const Meeting& meeting : meetings) {
            rehearsal.roads().setBarred(meeting.node, true);
            for (const Share& share : m_shares[meeting.source]) {
                factors[touched.emplace_back(share.want)] /= missOf(share);
            }
            for (const Share& share : rehearsal.patrols(sourceOn(rehearsal.roads(), meeting))) {
                factors[touched.emplace_back(share.want)] *= missOf(share);
            }
            rehearsal.roads().setBarred(meeting.node, false);
        }
        double gain = 0;
        for (const Want want : touched) {
            const double change = m_lack[want] * (1 - std::exchange(factors[want], 1.0));
            gain += isAsked.empty() || isAsked[want] ? change : std::min(change, 0.0);
        }
        return gain;
    }

private:
    /// One thread's memory.
    struct Desk {
        Rehearsal rehearsal;
        std::vector<double> factors; ///< By want: what a roadblock multiplies its lack by.
    };

    bool isActive(const Source& source) const
    {
        const auto keepsItGoing = [&](const Source& school) {
            return school.trains && school.service == source.service && school.canSend();
        };
        return !source.needsShowDays || std::ranges::any_of(m_town.sources(), keepsItGoing);
    }

    /// A roadblock on a building's exit or entry tile gives it another.
    Source sourceOn(const RoadGraph& roads, const Meeting& meeting) const
    {
        const Source& source = m_town.sources()[meeting.source];
        if (meeting.node != source.exit && meeting.node != source.entry) {
            return source;
        }
        const auto& design = m_scene.design<Design>();
        return sourcesOf(m_scene.world, roads, design, *design.at(m_town.sites()[source.site].at()))
            .front();
    }

    const Scene& m_scene;
    const Town& m_town;
    std::vector<std::vector<Share>> m_shares;                ///< By source.
    std::vector<std::vector<Rehearsal::Passage>> m_passages; ///< By source.
    std::vector<double> m_lack;                              ///< By want.
    std::vector<Desk> m_desks;
};

} // namespace

std::vector<RoadblockGain> roadblockGains(const Scene& scene, const Town& town,
                                          const std::vector<bool>& isAsked, const Search& search)
{
    constexpr float often = 0.25;
    Patrols patrols(scene, town, !isAsked.empty(), search.part(0, 0.1));
    const std::vector<Meeting> meetings = patrols.meetings();
    const std::vector<Node> places = roadblockPlaces(scene, town.roads());

    std::vector<RoadblockGain> gains(places.size());
    search.part(0.1, 1).forEach(static_cast<int>(places.size()), [&](int index, int thread) {
        const std::span<const Meeting> here =
            std::ranges::equal_range(meetings, places[index], {}, &Meeting::node);
        gains[index] = {town.roads().tileOf(places[index]), patrols.gainOf(here, isAsked, thread)};
        for (const Meeting& meeting : here) {
            if (meeting.walks >= often) {
                gains[index].sources.push_back(meeting.source);
            }
        }
    });
    return gains;
}

} // namespace roam::city
