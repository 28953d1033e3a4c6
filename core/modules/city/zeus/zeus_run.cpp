#include "core/modules/city/zeus/zeus_run.h"

#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/frame.h"

namespace roam::zeus {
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
                                             static_cast<std::uint8_t>(walker.progress.patrol),
                                             walker.progress.speedValue,
                                             walker.progress.beat,
                                             walker.offset,
                                             walker.heading,
                                             walker.steps,
                                             walker.turnState.countdown,
                                             static_cast<std::uint8_t>(walker.turnState.clockwise)};
    hasher.addText({reinterpret_cast<const char*>(small.data()), small.size()});
    for (const int number :
         {walker.spawner, walker.serial, walker.frame, int{walker.progress.budget}, walker.node,
          walker.start, walker.venue, walker.patrolFrames}) {
        hashInto(hasher, number);
    }
    hashInto(hasher, walker.turnState.random);
}

} // namespace

ZeusRun::ZeusRun(std::shared_ptr<const CityGraph> graph, std::int64_t seed,
                 std::optional<Services> team)
    : m_graph(std::move(graph)),
      m_seed(seed),
      m_senders(sendersOf(*m_graph, team.value_or(Services().set()))),
      m_spawnerStates(m_graph->spawners().size()),
      m_buildingStates(m_graph->buildings().size()),
      m_cyclesLeft(team ? 0 : m_graph->catalogue().serviceCount() * m_buildingStates.size()),
      m_marks(m_graph->roads().size())
{
}

void ZeusRun::advance(Recorder& recorder, VisitObserver* observer)
{
    ++m_frame;
    Frame(*this, m_frame * ticksPerFrame, recorder, observer).run();
}

bool ZeusRun::isAtEndOfCycle() const
{
    return (m_frame + 1) % framesPerCycle == 0;
}

void ZeusRun::finishCycle(VisitObserver* observer)
{
    Recorder nobody(Recorder::Mode::Discard);
    Frame frame(*this, 0, nobody, observer); // With no events, the time is not read.
    do {
        ++m_frame;
        frame.run();
    } while (!isAtEndOfCycle());
}

void ZeusRun::moveTo(std::shared_ptr<const CityGraph> graph, Tick now, Recorder& recorder)
{
    const ZeusRun old = std::exchange(*this, ZeusRun(std::move(graph), m_seed));
    m_frame = old.m_frame;
    keepBuildings(old);
    const std::vector<Node> nodes = old.m_graph->roads().nodesIn(m_graph->roads());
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
        const Ways ways = m_graph->roads().openWays(
            walker.node, walker.offset > 0 || spawnerOf(walker).walker->passesRoadblocks);
        if (!ways.has(walker.heading) || (walker.followsRoute() && walker.offset == 0)) {
            walker.offset = 0;
            frame.findWay(walker);
        }
        walker.dueAt = walker.updatedAt + 1;
        m_walkers.push_back(walker);
    }
    std::ranges::sort(m_walkers, {},
                      [](const Walker& each) { return std::pair(each.spawner, each.serial); });
    m_schedule.reset(m_walkers);
}

bool ZeusRun::defer(const Command& edit, const Design& edited)
{
    if (edit.as<BuildRoad>() == nullptr && edit.as<PlaceBuildings>() == nullptr) {
        return false;
    }
    if (!m_pending) {
        m_pending.emplace(*this);
    }
    return m_pending->add(edit, edited, *m_graph);
}

bool ZeusRun::needsDeferredEdits() const
{
    return m_pending && m_pending->isAboutToBeServed(*this);
}

int ZeusRun::houseCount() const
{
    return CityRun::houseCount() + (m_pending ? m_pending->houses() : 0);
}

void ZeusRun::setShowDays(int venue, int days)
{
    if (std::exchange(m_buildingStates[venue].showDays, days) == 0 && days > 0) {
        m_venuesWithShows.push_back(venue);
    }
}

void ZeusRun::keepBuildings(const ZeusRun& old)
{
    for (int before = 0; before < std::ssize(old.m_buildingStates); ++before) {
        if (const std::optional<int> building = old.m_graph->sameBuildingIn(*m_graph, before)) {
            m_buildingStates[*building].walkersSent = old.m_buildingStates[before].walkersSent;
            setShowDays(*building, old.m_buildingStates[before].showDays);
            for (int service = 0; service < m_graph->catalogue().serviceCount(); ++service) {
                m_cyclesLeft[service * m_buildingStates.size() + *building] =
                    old.cyclesLeft(service)[before];
            }
        }
    }
    for (int before = 0; before < std::ssize(old.m_spawnerStates); ++before) {
        if (const std::optional<int> spawner = old.m_graph->sameSpawnerIn(*m_graph, before)) {
            m_spawnerStates[*spawner].counter = old.m_spawnerStates[before].counter;
        }
    }
}

/// Renumbers what `walker` refers to. False if its home, its venue or the road under it is gone.
bool ZeusRun::keepWalker(const ZeusRun& old, std::span<const Node> nodes, Walker& walker)
{
    const std::optional<int> spawner = old.m_graph->sameSpawnerIn(*m_graph, walker.spawner);
    const std::optional<int> venue =
        walker.phase == Phase::Travelling ? old.m_graph->sameBuildingIn(*m_graph, walker.venue) : 0;
    if (!spawner || !venue || nodes[walker.node] == noNode) {
        return false;
    }
    for (Node* node : {&walker.node, &walker.start, &walker.lastChoice.node}) {
        *node = *node == noNode ? noNode : nodes[*node];
    }
    walker.spawner = *spawner;
    walker.venue = *venue;
    walker.routeNext = walker.routeEnd = 0;
    if (const int speedValue = *spawnerOf(walker).tuning.speedValue;
        speedValue != walker.progress.speedValue) {
        walker.progress.speedValue = speedValue;
        walker.progress.beat = 0;
    }
    ++m_spawnerStates[*spawner].walkersOut;
    return true;
}

bool ZeusRun::hasShows(int building) const
{
    return m_buildingStates[building].showDays > 0 ||
           !m_graph->spawners()[m_graph->buildings()[building].firstSpawner].needsTrainees;
}

int ZeusRun::walkersOutNow() const
{
    return static_cast<int>(std::ranges::count_if(m_walkers, &Walker::isOut));
}

std::int64_t ZeusRun::walkersSent() const
{
    std::int64_t sent = 0;
    for (const BuildingState& building : m_buildingStates) {
        sent += building.walkersSent;
    }
    return sent;
}

std::optional<Walker> ZeusRun::findWalker(EntityId entity) const
{
    const std::optional<int> building =
        entity.is(walkerKind) ? m_graph->buildingOf(entity) : std::nullopt;
    if (!building) {
        return std::nullopt;
    }
    for (const int spawner : m_graph->buildings()[*building].spawners()) {
        for (const Walker& walker :
             std::ranges::equal_range(m_walkers, spawner, {}, &Walker::spawner)) {
            if (walker.serial == entity.key[2] && walker.isOut()) {
                return upToDate(walker);
            }
        }
    }
    return std::nullopt;
}

EntityId ZeusRun::idOf(const Walker& walker) const
{
    const Tile home = spawnerOf(walker).site.corner();
    return {&walkerKind, {home.x, home.y, walker.serial}};
}

Point ZeusRun::positionOf(const Walker& walker) const
{
    const Tile step = edgeSteps[walker.heading];
    return m_graph->roads().tileOf(walker.node).centre() +
           Point{1.0 * step.x, 1.0 * step.y} * (1.0 * walker.offset / subdivisionsPerTile);
}

Node ZeusRun::nodeUnder(const Walker& walker) const
{
    return walker.countsAsOnNextTile() ? m_graph->roads().next(walker.node, walker.heading)
                                       : walker.node;
}

Node ZeusRun::goalOf(const Walker& walker) const
{
    return walker.phase == Phase::Travelling ? m_graph->buildings()[walker.venue].exit
                                             : spawnerOf(walker).entry;
}

void ZeusRun::hash(Hasher& hasher) const
{
    hasher.addWord(m_graph->fingerprint());
    hashInto(hasher, m_seed);
    hashInto(hasher, m_frame);
    for (const Walker& walker : walkers()) {
        hashWalker(hasher, walker);
    }
    hasher.addText(bytesOf(m_spawnerStates));
    hasher.addText(bytesOf(m_buildingStates));
    hasher.addText(bytesOf(m_cyclesLeft));
    hasher.addText(bytesOf(m_marks));
}

std::size_t ZeusRun::bytes() const
{
    return sizeof *this + m_walkers.size() * sizeof(Walker) + m_schedule.bytes() +
           bytesOf(m_spawnerStates).size() + bytesOf(m_buildingStates).size() +
           m_cyclesLeft.size() + bytesOf(m_marks).size();
}

} // namespace roam::zeus
