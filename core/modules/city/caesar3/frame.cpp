/// \file
/// One tick of a run: the job of the clock's value, and then each walker in the order of their
/// slots.

#include "core/modules/city/caesar3/caesar_run.h"
#include "core/modules/city/caesar3/sending.h"

namespace roam::caesar3 {
namespace {

constexpr int maxContacts = 300;
constexpr std::uint8_t newShowDays = 32;
constexpr int childrenPerSchool = 4;

void lower(auto& counter)
{
    counter -= counter > 0 ? 1 : 0;
}

int serviceAt(const Site& venue)
{
    switch (venue.number) {
    case number::theatre: return service::Theatre;
    case number::amphitheatre: return service::Amphitheatre;
    case number::colosseum: return service::Colosseum;
    default: return service::Hippodrome;
    }
}

} // namespace

class CaesarRun::Frame final : public Surroundings {
public:
    Frame(CaesarRun& city, Recorder& recorder, VisitObserver* observer)
        : m_city(city), m_town(city.town()), m_recorder(recorder), m_observer(observer)
    {
    }

    void run()
    {
        const int clock = m_city.clock();
        ++m_city.m_frame;
        switch (clock) {
        case job::lowerContacts: lowerContacts(); break;
        case job::sendWalkers: sendWalkers(); break;
        case job::lowerShowDays: lowerShowDays(); break;
        case job::lowerServiceDays: lowerServiceDays(); break;
        case job::lowerTaxDays: lowerDays(service::Tax); break;
        default: break;
        }
        m_city.m_walkers.forEachDue(m_city.m_frame, [this](Walker& walker) { move(walker); });
    }

private:
    SiteState& stateOf(const Site& site) { return m_city.m_sites[m_town.indexOf(site)]; }

    void lowerContacts()
    {
        for (const Site* site : m_city.m_senders) {
            if (site->number != number::tower) {
                lower(stateOf(*site).contacts);
            }
        }
    }

    void lowerShowDays()
    {
        for (const Site* venue : m_town.venues()) {
            lower(stateOf(*venue).showDays[ShowA]);
            lower(stateOf(*venue).showDays[ShowB]);
        }
    }

    void lowerServiceDays()
    {
        for (int index = 0; index < service::Labour; ++index) {
            if (index != service::Tax && m_city.m_wanted[index]) {
                lowerDays(index);
            }
        }
    }

    void lowerDays(int index)
    {
        const CityGraph& graph = *m_city.m_graph;
        const ServiceType& type = graph.catalogue().services()[index];
        const std::span days(m_city.m_days[index]);
        for (const int house :
             m_recorder.isKeeping() ? std::span(graph.houses()) : std::span<int>()) {
            if (const PlacedBuilding& building = graph.buildings()[house]; days[house] == 1) {
                m_recorder.event(m_city.m_frame, *type.lapsed, building.id(),
                                 building.footprint.tiles.box().centre());
            }
        }
        if (type.upkeep) {
            std::ranges::for_each(days, lower<std::uint8_t>);
        } else {
            std::ranges::for_each(graph.houses(), [&](int house) { lower(days[house]); });
        }
    }

    void sendWalkers()
    {
        for (const Site* site : m_city.m_senders) {
            if (!m_town.isAbleToSend(*site) ||
                (site->traits->oneAtATime && checkLink(*site, Link::First))) {
                continue;
            }
            SiteState& state = stateOf(*site);
            if (wantsLabourSeeker(m_town, *site, state)) {
                sendLabourSeeker(*site, state.link(Link::Second));
            }
            if (site->walker != nullptr) {
                sendOwnWalker(*site, state);
            }
        }
    }

    /// A link that is stale is cleared, and the seeker then goes on the next day.
    void sendLabourSeeker(const Site& site, std::int16_t& link)
    {
        if (link == 0) {
            link = send(site, *m_town.data().walkerNumbered(WalkerTraits::LabourSeeker));
        } else {
            checkLink(site, Link::Second);
        }
    }

    /// Whether a link names a living walker of this site. One that does not is cleared.
    bool checkLink(const Site& site, Link link)
    {
        std::int16_t& slot = stateOf(site).link(link);
        const Walker* walker = m_city.m_walkers.find(slot);
        if (walker == nullptr || walker->home != &site ||
            (walker->type->link == Link::Second) != (link == Link::Second)) {
            slot = 0;
        }
        return slot != 0;
    }

    /// The walker that the link named finds out when its turn next comes. The walkers up to the
    /// slot `moved` have had theirs in this tick.
    void relink(std::int16_t& link, std::int16_t slot, int moved)
    {
        const int old = std::exchange(link, slot);
        m_city.m_walkers.wake(old, m_city.m_frame + (old > moved ? 0 : 1));
    }

    void sendOwnWalker(const Site& site, SiteState& state)
    {
        const std::optional<int> delay = delayOf(m_town, site);
        if (!delay || (site.number == number::market && checkLink(site, Link::First))) {
            return;
        }
        const WalkerTraits& type = nextWalkerOf(m_town, site, state);
        const bool isPatrician = type.number == WalkerTraits::Patrician;
        if (++state.waitDays <= *delay ||
            (isPatrician && std::exchange(m_hasSentPatrician, true))) {
            return;
        }
        state.waitDays = 0;
        const std::int16_t slot = send(site, type);
        if (!isPatrician) {
            relink(state.link(Link::First), slot, 0);
        }
        for (int child = 1; type.family == Family::Child && child < childrenPerSchool; ++child) {
            send(site, type);
        }
    }

    /// Gives the new walker's slot, or 0 if all are taken.
    std::int16_t send(const Site& site, const WalkerTraits& type)
    {
        const auto slot = static_cast<std::int16_t>(m_city.m_walkers.lowestFree());
        if (slot == 0) {
            return 0;
        }
        Walker walker = Walker::sentFrom(site, type);
        walker.slot = slot;
        walker.id = {&walkerKind, {site.tiles.x, site.tiles.y, ++stateOf(site).walkersSent}};
        walker.hasEmptyMarket = hasEmptyMarket(walker);
        if (type.family != Family::Glider && !(site.trains() && type.family == Family::Performer)) {
            setOut(m_town, *this, walker);
        }
        report(walkerSent, walker);
        m_city.m_walkers.add(std::move(walker), m_city.m_frame - 1);
        return slot;
    }

    void move(Walker& walker)
    {
        if (isDisowned(walker)) {
            walker.isGone = true;
            report(walkerLost, walker);
        } else {
            advanceWalker(m_town, *this, walker);
        }
        // As in the game, any child frees its school.
        if (walker.isGone && walker.home != nullptr &&
            walker.type->number != WalkerTraits::Patrician) {
            relink(stateOf(*walker.home).link(walker.type->link.value_or(Link::First)), 0,
                   walker.slot);
        }
    }

    bool isDisowned(const Walker& walker)
    {
        if (walker.home == nullptr || !walker.home->isInUse) {
            return walker.type->family != Family::Performer;
        }
        return walker.type->link && stateOf(*walker.home).link(*walker.type->link) != walker.slot;
    }

    Direction takeAim(const Site& home) override
    {
        std::uint8_t& aim = stateOf(home).aim;
        return std::exchange(aim, turned(aim, 2));
    }

    const Site* chooseVenue(const Walker& performer) override
    {
        const int network = m_town.ground().networkAt(performer.at);
        const Site* best = nullptr;
        int leastSum = std::numeric_limits<int>::max();
        for (const Site* venue : m_town.venues()) {
            const std::optional<Show> show = showOf(*performer.type, *venue);
            if (!show || network == 0 || m_town.networkOf(*venue) != network) {
                continue;
            }
            const Tile gap = venue->at() - performer.at;
            const int sum =
                stateOf(*venue).showDays[*show] + std::max(std::abs(gap.x), std::abs(gap.y));
            if (sum < leastSum) {
                leastSum = sum;
                best = venue;
            }
        }
        return best;
    }

    void serve(const Walker& walker) override
    {
        const WalkerTraits& type = *walker.type;
        if (walker.home != nullptr && type.number != WalkerTraits::Patrician) {
            // A performer on its way to a venue makes contacts for its school.
            std::int16_t& contacts = stateOf(*walker.home).contacts;
            const int met =
                type.number == WalkerTraits::Missionary ? 1 : m_town.contactsFrom(walker.at);
            contacts = static_cast<std::int16_t>(std::min(maxContacts, contacts + met));
        }
        const Site* employer = walker.phase == Phase::Travelling ? walker.venue : walker.home;
        if (employer == nullptr || type.service == service::Labour) {
            return;
        }
        if (type.family == Family::Performer && employer->isVenue()) {
            perform(walker, *employer, stateOf(*employer));
        } else {
            give(type.service, walker.at);
        }
        if (m_observer != nullptr) {
            tellObserver(walker, *employer);
        }
    }

    void perform(const Walker& walker, const Site& venue, const SiteState& state)
    {
        const std::optional<Show> own = showOf(*walker.type, venue);
        const int index = serviceAt(venue);
        if (!own) {
            return;
        }
        give(index, walker.at);
        if ((index == service::Amphitheatre || index == service::Colosseum) &&
            state.showDays[own == ShowA ? ShowB : ShowA] > 0) {
            give(index + 1, walker.at);
        }
    }

    void give(int index, Tile from)
    {
        const ServiceType& type = m_town.catalogue().services()[index];
        const auto days = static_cast<std::uint8_t>(type.durationCycles);
        const std::span counters(m_city.m_days[index]);
        for (const int building :
             type.upkeep ? m_town.buildingsServedFrom(from) : m_town.housesServedFrom(from)) {
            counters[building] = days;
        }
    }

    void tellObserver(const Walker& walker, const Site& employer)
    {
        const PlacedBuilding& building = m_city.m_graph->buildings()[employer.building];
        const Node node = m_city.m_graph->roads().nodeAt(walker.at);
        if (building.spawnerCount > 0 && node != noNode) {
            const bool roams = walker.phase == Phase::Roaming;
            m_observer->onVisit({building.firstSpawner, walker.id.key[2], node,
                                 roams ? walker.age * walker.type->speed / beatsPerTile + 1 : 0});
        }
    }

    void reach(const Walker& walker, Milestone milestone) override
    {
        static const std::array kinds{&firstLegOver, &turnAround, &walkerHome, &traineeArrived,
                                      &walkerLost};
        if (milestone == Milestone::AtVenue && walker.venue != nullptr) {
            if (const std::optional<Show> show = showOf(*walker.type, *walker.venue)) {
                stateOf(*walker.venue).showDays[*show] = newShowDays;
            }
        }
        report(*kinds[static_cast<std::size_t>(milestone)], walker);
    }

    void report(const EventKind& kind, const Walker& walker)
    {
        m_recorder.event(m_city.m_frame, kind, walker.id, walker.at.centre(),
                         kind.value.empty() ? 0 : walker.age);
    }

    CaesarRun& m_city;
    const Town& m_town;
    Recorder& m_recorder;
    VisitObserver* m_observer;
    bool m_hasSentPatrician = false;
};

void CaesarRun::advance(Recorder& recorder, VisitObserver* observer)
{
    Frame(*this, recorder, observer).run();
}

} // namespace roam::caesar3
