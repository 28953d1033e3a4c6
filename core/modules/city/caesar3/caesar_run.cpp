#include "core/modules/city/caesar3/caesar_run.h"

namespace roam::caesar3 {

CaesarRun::CaesarRun(std::shared_ptr<const CityGraph> graph, Services wanted)
    : m_graph(std::move(graph)), m_wanted(wanted & m_graph->wantedServices())
{
    resetSites();
    if (const SavedCity* saved = town().saved()) {
        m_firstClock = saved->records().date.value_or(GameDate()).clock;
        int homeless = 0;
        for (const WalkerRecord& record : saved->records().walkers) {
            addSavedWalker(record, homeless);
        }
    }
}

std::optional<Walker> CaesarRun::findWalker(EntityId entity) const
{
    return entity.is(walkerKind) ? m_walkers.findAt(entity, m_frame) : std::nullopt;
}

ServiceMask CaesarRun::servicesOf(int building) const
{
    ServiceMask services = 0;
    for (std::size_t index = 0; index < m_days.size(); ++index) {
        services |= ServiceMask{m_days[index][building] > 0} << index;
    }
    return services;
}

void CaesarRun::hash(Hasher& hasher) const
{
    hashInto(hasher, m_graph->fingerprint());
    hashInto(hasher, m_frame);
    for (const Walker& walker : walkers()) {
        hashInto(hasher, static_cast<const Motion&>(walker));
        hashInto(hasher, std::array{int{walker.slot}, walker.type->index,
                                    walker.venue != nullptr ? walker.venue->slot : 0});
        hashInto(hasher, walker.id.key);
        hasher.addText(walker.route ? *walker.route : std::string_view());
    }
    for (const SiteState& state : m_sites) {
        hashInto(hasher, static_cast<const SendingState&>(state));
    }
    for (const std::vector<std::uint8_t>& days : m_days) {
        hasher.addText({reinterpret_cast<const char*>(days.data()), days.size()});
    }
}

std::size_t CaesarRun::bytes() const
{
    return sizeof(*this) + m_walkers.bytes() +
           m_sites.size() * (sizeof(SiteState) + sizeof(void*)) +
           m_days.size() * m_days.front().size();
}

void CaesarRun::moveTo(std::shared_ptr<const CityGraph> graph, Tick /*now*/, Recorder& /*recorder*/)
{
    const CaesarRun old = *this;
    m_graph = std::move(graph);
    resetSites();
    // A building that is put back has its saved record again, but not the walkers that it names.
    for (SiteState& state : m_sites) {
        state.links = {};
    }
    for (const Site& was : old.town().sites()) {
        if (const Site* site = town().sameSiteAs(&was)) {
            m_sites[town().indexOf(*site)] = old.stateOf(was);
            for (std::size_t index = 0; index < m_days.size(); ++index) {
                m_days[index][site->building] = old.m_days[index][was.building];
            }
        }
    }
    m_walkers = {};
    for (Walker& walker : old.walkers()) {
        // A performer may outlive its building, and must keep its id if that is built again.
        if (const Site* site = town().siteAt(walker.id.tile())) {
            int& sent = m_sites[town().indexOf(*site)].walkersSent;
            sent = std::max(sent, walker.id.key[2]);
        }
        walker.home = town().sameSiteAs(walker.home);
        walker.venue = town().sameSiteAs(walker.venue);
        m_walkers.add(std::move(walker), m_frame);
    }
}

std::int64_t CaesarRun::walkersSent() const
{
    std::int64_t sent = 0;
    for (const SiteState& state : m_sites) {
        sent += state.walkersSent;
    }
    return sent;
}

bool CaesarRun::isWanted(const Site* site) const
{
    return m_wanted[site != nullptr && site->walker != nullptr ? site->walker->service
                                                               : service::Labour];
}

void CaesarRun::resetSites()
{
    m_sites.clear();
    m_senders.clear();
    m_days.fill(std::vector<std::uint8_t>(m_graph->buildings().size()));
    for (const Site& site : town().sites()) {
        if (site.sends() && isWanted(&site)) {
            m_senders.push_back(&site);
        }
        SiteState& state = m_sites.emplace_back();
        if (site.record == nullptr) {
            state.aim = town().ground().randomAt(site.at()) & 6;
            continue;
        }
        state = {site.record->state};
        for (std::size_t index = 0; site.record->house && index <= service::Tax; ++index) {
            m_days[index][site.building] = site.record->house->days[index];
        }
    }
}

void CaesarRun::addSavedWalker(const WalkerRecord& record, int& homeless)
{
    Walker walker{record.motion};
    walker.home = town().savedSiteIn(record.home);
    walker.type = town().data().walkerNumbered(record.number);
    if (walker.type == nullptr || !isWanted(walker.home)) {
        return;
    }
    if (walker.home == nullptr) {
        walker.id = {&walkerKind, {-1, -1, ++homeless}};
    } else {
        // The game has one number for the priests of all five gods.
        if (const WalkerTraits* own = walker.home->walker;
            own != nullptr && own->number == record.number) {
            walker.type = own;
        }
        const Tile at = walker.home->at();
        walker.id = {&walkerKind,
                     {at.x, at.y, ++m_sites[town().indexOf(*walker.home)].walkersSent}};
    }
    walker.venue = town().savedSiteIn(record.venue);
    walker.slot = static_cast<std::int16_t>(record.slot);
    walker.hasEmptyMarket = hasEmptyMarket(walker);
    walker.route = record.route ? std::make_shared<const std::string>(*record.route) : nullptr;
    m_walkers.add(std::move(walker), m_frame);
}

} // namespace roam::caesar3
