#include "core/modules/city/zeus/state.h"

#include "core/modules/city/zeus/frame.h"

namespace roam::city {
namespace {

template <class T>
std::string_view bytesOf(const std::vector<T>& items)
{
    static_assert(std::has_unique_object_representations_v<T>);
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

void hashWalker(Hasher& hasher, const Walker& walker)
{
    const std::array<std::uint8_t, 12> small{static_cast<std::uint8_t>(walker.phase),
                                             static_cast<std::uint8_t>(walker.pace.patrol),
                                             walker.pace.speedValue,
                                             walker.pace.beat,
                                             walker.offset,
                                             walker.heading,
                                             walker.steps,
                                             walker.habit.countdown,
                                             static_cast<std::uint8_t>(walker.habit.clockwise)};
    hasher.addText({reinterpret_cast<const char*>(small.data()), small.size()});
    for (const int number : {walker.source, walker.serial, walker.frame, int{walker.pace.budget},
                             walker.node, walker.start, walker.venue, walker.patrolFrames}) {
        hashInto(hasher, number);
    }
    hashInto(hasher, walker.habit.luck);
}

} // namespace

CityState::CityState(std::shared_ptr<const Town> town, std::int64_t seed)
    : m_town(std::move(town)),
      m_seed(seed),
      m_senders(m_town->sources().size()),
      m_premises(m_town->sites().size()),
      m_cyclesLeft(serviceCount * m_premises.size()),
      m_marks(m_town->roads().size())
{
}

void CityState::advance(Recorder& recorder, Witness* witness)
{
    ++m_frame;
    Frame(*this, m_frame * ticksPerFrame, recorder, witness).run();
}

void CityState::moveTo(std::shared_ptr<const Town> town, Tick now, Recorder& recorder)
{
    const CityState old = std::exchange(*this, CityState(std::move(town), m_seed));
    m_frame = old.m_frame;
    keepSites(old);
    const std::vector<Node> nodes = old.m_town->roads().nodesIn(m_town->roads());
    for (Node node = 0; node < std::ssize(nodes); ++node) {
        if (nodes[node] != noNode) {
            m_marks[nodes[node]] = old.m_marks[node];
        }
    }

    Frame frame(*this, now, recorder, nullptr);
    for (const Walker& before : old.walkers()) {
        Walker walker = before;
        if (!keepWalker(old, nodes, walker)) {
            recorder.event(now, walkerLost, old.idOf(before), old.positionOf(before), before.frame);
            continue;
        }
        // A walker that has set foot on a tile gets there, even if a roadblock now stands on it.
        const Ways ways = m_town->roads().openWays(
            walker.node, walker.offset > 0 || sourceOf(walker).walker->passesRoadblocks);
        if (!ways.has(walker.heading) || (walker.followsRoute() && walker.offset == 0)) {
            walker.offset = 0;
            frame.findWay(walker);
        }
        m_walkers.push_back(walker);
    }
    std::ranges::sort(m_walkers, {},
                      [](const Walker& each) { return std::pair(each.source, each.serial); });
}

void CityState::keepSites(const CityState& old)
{
    for (int before = 0; before < std::ssize(old.m_premises); ++before) {
        if (const std::optional<int> site = old.m_town->sameSiteIn(*m_town, before)) {
            m_premises[*site] = old.m_premises[before];
            for (int service = 0; service < serviceCount; ++service) {
                m_cyclesLeft[service * m_premises.size() + *site] = old.cyclesLeft(service)[before];
            }
        }
    }
    for (int before = 0; before < std::ssize(old.m_senders); ++before) {
        if (const std::optional<int> source = old.m_town->sameSourceIn(*m_town, before)) {
            m_senders[*source].counter = old.m_senders[before].counter;
        }
    }
}

/// Renumbers what `walker` refers to. False if its home, its venue or the road under it is gone.
bool CityState::keepWalker(const CityState& old, std::span<const Node> nodes, Walker& walker)
{
    const std::optional<int> source = old.m_town->sameSourceIn(*m_town, walker.source);
    const std::optional<int> venue =
        walker.phase == Phase::Travelling ? old.m_town->sameSiteIn(*m_town, walker.venue) : 0;
    if (!source || !venue || nodes[walker.node] == noNode) {
        return false;
    }
    for (Node* node : {&walker.node, &walker.start, &walker.lastChoice.node}) {
        *node = *node == noNode ? noNode : nodes[*node];
    }
    walker.source = *source;
    walker.venue = *venue;
    walker.routeNext = walker.routeEnd = 0;
    if (const int speedValue = sourceOf(walker).speedValue; speedValue != walker.pace.speedValue) {
        walker.pace.speedValue = speedValue;
        walker.pace.beat = 0;
    }
    ++m_senders[*source].walkersOut;
    return true;
}

int CityState::walkersOutNow() const
{
    return static_cast<int>(std::ranges::count_if(m_walkers, &Walker::isOut));
}

const Walker* CityState::findWalker(EntityId entity) const
{
    const std::optional<int> site = entity.is(walkerKind) ? m_town->siteOf(entity) : std::nullopt;
    if (!site) {
        return nullptr;
    }
    for (const int source : m_town->sites()[*site].sources()) {
        for (const Walker& walker :
             std::ranges::equal_range(m_walkers, source, {}, &Walker::source)) {
            if (walker.serial == entity.key[2] && walker.isOut()) {
                return &walker;
            }
        }
    }
    return nullptr;
}

EntityId CityState::idOf(const Walker& walker) const
{
    const Tile home = homeOf(walker).at();
    return {&walkerKind, {home.x, home.y, walker.serial}};
}

Point CityState::positionOf(const Walker& walker) const
{
    const Tile step = edgeSteps[walker.heading];
    return m_town->roads().tileOf(walker.node).centre() +
           Point{1.0 * step.x, 1.0 * step.y} * (1.0 * walker.offset / subdivisionsPerTile);
}

Node CityState::nodeUnder(const Walker& walker) const
{
    return walker.countsAsOnNextTile() ? m_town->roads().next(walker.node, walker.heading)
                                       : walker.node;
}

Node CityState::goalOf(const Walker& walker) const
{
    return walker.phase == Phase::Travelling ? m_town->sites()[walker.venue].exit
                                             : sourceOf(walker).entry;
}

int CityState::housesServedBy(int service) const
{
    const std::span<const std::uint8_t> left = cyclesLeft(service);
    return static_cast<int>(
        std::ranges::count_if(m_town->houses(), [&](int house) { return left[house] > 0; }));
}

void CityState::hash(Hasher& hasher) const
{
    hasher.addWord(m_town->fingerprint());
    hashInto(hasher, m_seed);
    hashInto(hasher, m_frame);
    for (const Walker& walker : walkers()) {
        hashWalker(hasher, walker);
    }
    hasher.addText(bytesOf(m_senders));
    hasher.addText(bytesOf(m_premises));
    hasher.addText(bytesOf(m_cyclesLeft));
    hasher.addText(bytesOf(m_marks));
}

std::size_t CityState::bytes() const
{
    return sizeof *this + m_walkers.size() * sizeof(Walker) + bytesOf(m_senders).size() +
           bytesOf(m_premises).size() + m_cyclesLeft.size() + bytesOf(m_marks).size();
}

} // namespace roam::city
