#include "core/modules/city/advisor/offers.h"

#include "core/modules/city/zeus/rehearsal.h"

namespace roam::city {
namespace {

/// The town's venues for a new school's trainees, or its schools for a new venue.
class Partners {
public:
    Partners(const Town& town, const Source& newcomer) : m_roads(town.roads())
    {
        std::vector<Node> exits;
        for (const Source& source : town.sources()) {
            if (source.service == newcomer.service && source.canSend() &&
                (newcomer.trains ? source.needsShowDays : source.trains) &&
                m_byExit.try_emplace(source.exit, &source).second) {
                exits.push_back(source.exit);
            }
        }
        m_search.spread(m_roads, exits, {});
    }

    std::vector<Share> sharesWith(const Source& newcomer, Rehearsal& rehearsal) const
    {
        if (!newcomer.canSend() || !m_search.found(newcomer.exit)) {
            return {};
        }
        const std::vector<Node> way = m_search.wayBack(m_roads, newcomer.exit);
        std::vector<Share> shares =
            rehearsal.patrols(newcomer.trains ? *m_byExit.at(way.back()) : newcomer);
        rehearsal.addWay(way, newcomer.service, shares);
        return shares;
    }

private:
    const RoadGraph& m_roads;
    std::map<Node, const Source*> m_byExit;
    RoadSearch m_search;
};

} // namespace

std::vector<Offer> offersOf(const Scene& scene, const Town& town, const BuildingType& type,
                            bool cautious, const Search& search)
{
    std::vector<Doorstep> doorsteps = doorstepsFor(scene, town.roads(), type);
    if (doorsteps.empty()) {
        return {};
    }
    std::vector<std::optional<Partners>> partners;
    for (const Source& source : doorsteps.front().sources) {
        partners.push_back(source.trains || source.needsShowDays
                               ? std::optional(Partners(town, source))
                               : std::nullopt);
    }
    std::vector<Rehearsal> rehearsals(
        search.threads, Rehearsal(town, {Rehearsal::affordableCycles(doorsteps.size()), cautious}));

    std::vector<Offer> offers(doorsteps.size());
    search.forEach(static_cast<int>(offers.size()), [&](int index, int thread) {
        Doorstep& doorstep = doorsteps[index];
        for (std::size_t i = 0; i < partners.size(); ++i) {
            const Source& source = doorstep.sources[i];
            std::ranges::copy(partners[i] ? partners[i]->sharesWith(source, rehearsals[thread])
                                          : rehearsals[thread].patrols(source),
                              std::back_inserter(offers[index].shares));
        }
        offers[index].places = std::move(doorstep.places);
    });
    std::erase_if(offers, [](const Offer& offer) { return offer.places.empty(); }); // If stopped.
    return offers;
}

} // namespace roam::city
