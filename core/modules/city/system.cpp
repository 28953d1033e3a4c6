#include "core/modules/city/system.h"

#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/calendar.h"

namespace roam::city {
namespace {

struct WalkerFields {
    std::string_view type;
    Tile home;
    Phase state = Phase::Patrolling;
    int frame = 0;
    int animationFrame = 0;
    int subdivision = 0;
    Tile tile;
    std::string_view heading;
    int speedValue = 0;
    int budget = 0;
    int tiles = 0;
    bool clockwise = false;
    int countdown = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({"type"}, self.type);
        visit({"home"}, self.home);
        visit({"state"}, self.state);
        visit({"frame"}, self.frame);
        visit({"picture"}, self.animationFrame);
        visit({"subdivision"}, self.subdivision);
        visit({"x"}, self.tile.x);
        visit({"y"}, self.tile.y);
        visit({"heading"}, self.heading);
        visit({"speed_value"}, self.speedValue);
        visit({"budget"}, self.budget);
        visit({"tiles"}, self.tiles);
        visit({"turns_clockwise"}, self.clockwise);
        visit({"countdown"}, self.countdown);
    }
};

struct BuildingFields {
    std::string_view type;
    int walkersOut = 0;
    int walkersSent = 0;
    int counter = 0;
    int showDays = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({"type"}, self.type);
        visit({"walkers_out"}, self.walkersOut);
        visit({"walkers_sent"}, self.walkersSent);
        visit({"counter", "cycles"}, self.counter);
        visit({"show_days"}, self.showDays);
    }
};

std::vector<Field> walkerFields(const CityState& city, const Walker& walker)
{
    const bool trainee = walker.phase == Phase::Travelling;
    return fieldsOf(WalkerFields{.type = city.spawnerOf(walker).walker->name,
                                 .home = city.homeOf(walker).at(),
                                 .state = walker.phase,
                                 .frame = walker.frame,
                                 .animationFrame = animationFrameOf(city, walker) + 1,
                                 .subdivision = subdivisionNumber(walker.offset),
                                 .tile = city.graph().roads().tileOf(city.nodeUnder(walker)),
                                 .heading = headingNames[walker.heading],
                                 .speedValue = walker.progress.speedValue,
                                 .budget = trainee ? 0 : std::max<int>(0, walker.progress.budget),
                                 .tiles = trainee ? 0 : walker.patrolTiles(),
                                 .clockwise = walker.turnState.clockwise,
                                 .countdown = walker.turnState.countdown});
}

std::vector<Field> buildingFields(const CityState& city, int index)
{
    const PlacedBuilding& building = city.graph().buildings()[index];
    std::vector<Field> fields{{"type", "", building.type->name}};
    if (building.spawnerCount > 0) {
        BuildingFields shown{.type = building.type->name,
                             .walkersSent = city.buildingState(index).walkersSent,
                             .counter = city.spawnerState(building.firstSpawner).counter,
                             .showDays = city.buildingState(index).showDays};
        for (const int spawner : building.spawners()) {
            shown.walkersOut += city.spawnerState(spawner).walkersOut;
        }
        fields = fieldsOf(shown);
    }
    // A house shows what it lacks too; other buildings need nothing.
    for (int service = 0; service < serviceCount; ++service) {
        const int cycles = city.cyclesLeft(service)[index];
        if (cycles > 0 || (building.type->dwelling &&
                           std::ranges::binary_search(city.graph().services(), service))) {
            fields.push_back({std::string(housesServed[service].name), "cycles", cycles});
        }
    }
    return fields;
}

std::vector<std::string> namesIn(const std::vector<Field>& fields)
{
    std::vector<std::string> names;
    std::ranges::transform(fields, std::back_inserter(names), &Field::name);
    return names;
}

} // namespace

int animationFrameOf(const CityState& city, const Walker& walker)
{
    return (walker.frame - 1) % city.homeOf(walker).type->animationFrames;
}

CitySystem::CitySystem(const Scene& scene)
    : m_world(scene.world),
      m_design(scene.sharedDesign<Design>()),
      m_state(CityGraph::of(scene), scene.seed)
{
}

Vocabulary CitySystem::vocabulary()
{
    std::vector<std::string> ofBuildings = namesIn(fieldsOf(BuildingFields()));
    std::vector<const Metric*> metrics{&walkersOut};
    for (const Metric& service : housesServed) {
        ofBuildings.emplace_back(service.name);
        metrics.push_back(&service);
    }
    return {{{&walkerKind, namesIn(fieldsOf(WalkerFields()))},
             {&buildingKind, ofBuildings},
             {&houseKind, ofBuildings}},
            {&walkerSent, &turnAround, &walkerHome, &traineeArrived, &walkerLost, &serviceLapsed},
            std::move(metrics)};
}

Tick CitySystem::nextDue(const Scene& /*scene*/, Tick now) const
{
    return nextMultiple(now, ticksPerFrame);
}

void CitySystem::advance(const Scene& scene, Tick now, Recorder& recorder)
{
    if (m_pending && m_pending->isAboutToBeServed(m_state)) {
        catchUp(scene);
    }
    m_state.advance(recorder);
    if (!recorder.isKeeping() || m_state.frame() % framesPerCycle != 0) {
        return;
    }
    const CityGraph& graph = m_state.graph();
    recorder.sample(now, walkersOut, m_state.walkersOutNow());
    if (const double houses =
            static_cast<double>(graph.houses().size()) + (m_pending ? m_pending->houses() : 0);
        houses > 0) {
        for (const int service : graph.services()) {
            recorder.sample(now, housesServed[service],
                            100 * m_state.housesServedBy(service) / houses);
        }
    }
}

void CitySystem::onSceneEdited(const Scene& scene, Recorder& recorder)
{
    if (m_design.isSame(scene.sharedDesign<Design>()) &&
        m_world.building.isSame(scene.world.building) && m_world.land.isSame(scene.world.land)) {
        return;
    }
    m_world = scene.world;
    m_design = scene.sharedDesign<Design>();
    m_pending.reset();
    m_state.moveTo(CityGraph::of(scene), scene.tick, recorder);
}

bool CitySystem::absorb(const Command& edit, const Scene& scene, Recorder& /*recorder*/)
{
    if (edit.as<BuildRoad>() == nullptr && edit.as<PlaceBuildings>() == nullptr) {
        return false;
    }
    if (!m_pending) {
        m_pending.emplace(m_state);
        m_design = {}; // While it is shared, each edit copies every building.
    }
    return m_pending->add(edit, scene.design<Design>(), m_state.graph());
}

void CitySystem::catchUp(const Scene& scene)
{
    if (m_pending) {
        Recorder nobody(Recorder::Mode::Discard); // No walker is lost by an addition.
        onSceneEdited(scene, nobody);
    }
}

std::unique_ptr<System> CitySystem::snapshot() const
{
    return std::make_unique<CitySystem>(*this);
}

std::vector<EntityId> CitySystem::entities() const
{
    std::vector<EntityId> all;
    for (const Walker& walker : m_state.walkers()) {
        all.push_back(m_state.idOf(walker));
    }
    std::ranges::transform(m_state.graph().buildings(), std::back_inserter(all),
                           &PlacedBuilding::id);
    return all;
}

std::vector<Field> CitySystem::fields(const Scene& /*scene*/, Tick /*now*/, EntityId entity) const
{
    if (entity.is(walkerKind)) {
        const Walker* walker = m_state.findWalker(entity);
        return walker != nullptr ? walkerFields(m_state, *walker) : std::vector<Field>();
    }
    const std::optional<int> building = m_state.graph().buildingOf(entity);
    return building ? buildingFields(m_state, *building) : std::vector<Field>();
}

Value CitySystem::summary() const
{
    const CityGraph& graph = m_state.graph();
    std::int64_t sent = 0;
    for (int building = 0; building < std::ssize(graph.buildings()); ++building) {
        sent += m_state.buildingState(building).walkersSent;
    }
    Value served = Value::Record();
    for (const int service : graph.services()) {
        served.set(housesServed[service].name, m_state.housesServedBy(service));
    }
    return Value::Record{{"frame", m_state.frame()},
                         {"walkers_out", m_state.walkersOutNow()},
                         {"walkers_sent", sent},
                         {"houses", graph.houses().size()},
                         {"houses_served", std::move(served)}};
}

} // namespace roam::city
