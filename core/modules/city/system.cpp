#include "core/modules/city/system.h"

#include "core/modules/city/model/commands.h"

namespace roam::city {
namespace {

struct WalkerFields {
    std::string_view type;
    Tile home;
    Phase state = Phase::Patrolling;
    int frame = 0;
    int picture = 0;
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
        visit({"picture"}, self.picture);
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
    return fieldsOf(WalkerFields{.type = city.sourceOf(walker).walker->name,
                                 .home = city.homeOf(walker).at(),
                                 .state = walker.phase,
                                 .frame = walker.frame,
                                 .picture = pictureOf(city, walker) + 1,
                                 .subdivision = subdivisionNumber(walker.offset),
                                 .tile = city.town().roads().tileOf(city.nodeUnder(walker)),
                                 .heading = headingNames[walker.heading],
                                 .speedValue = walker.pace.speedValue,
                                 .budget = trainee ? 0 : std::max<int>(0, walker.pace.budget),
                                 .tiles = trainee ? 0 : walker.patrolTiles(),
                                 .clockwise = walker.habit.clockwise,
                                 .countdown = walker.habit.countdown});
}

std::vector<Field> siteFields(const CityState& city, int index)
{
    const Site& site = city.town().sites()[index];
    std::vector<Field> fields{{"type", "", site.type->name}};
    if (site.sourceCount > 0) {
        BuildingFields building{.type = site.type->name,
                                .walkersSent = city.premises(index).walkersSent,
                                .counter = city.sender(site.firstSource).counter,
                                .showDays = city.premises(index).showDays};
        for (const int source : site.sources()) {
            building.walkersOut += city.sender(source).walkersOut;
        }
        fields = fieldsOf(building);
    }
    // A house shows what it lacks too; other buildings need nothing.
    for (int service = 0; service < serviceCount; ++service) {
        const int cycles = city.cyclesLeft(service)[index];
        if (cycles > 0 ||
            (site.type->dwelling && std::ranges::binary_search(city.town().services(), service))) {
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

int pictureOf(const CityState& city, const Walker& walker)
{
    return (walker.frame - 1) % city.homeOf(walker).type->pictures;
}

CitySystem::CitySystem(const Scene& scene)
    : m_world(scene.world),
      m_design(scene.sharedDesign<Design>()),
      m_state(Town::of(scene), scene.seed)
{
}

Vocabulary CitySystem::vocabulary()
{
    std::vector<std::string> ofSites = namesIn(fieldsOf(BuildingFields()));
    std::vector<const Metric*> metrics{&walkersOut};
    for (const Metric& service : housesServed) {
        ofSites.emplace_back(service.name);
        metrics.push_back(&service);
    }
    return {{{&walkerKind, namesIn(fieldsOf(WalkerFields()))},
             {&buildingKind, ofSites},
             {&houseKind, ofSites}},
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
    const Town& town = m_state.town();
    recorder.sample(now, walkersOut, m_state.walkersOutNow());
    if (const double houses =
            static_cast<double>(town.houses().size()) + (m_pending ? m_pending->houses() : 0);
        houses > 0) {
        for (const int service : town.services()) {
            recorder.sample(now, housesServed[service],
                            100 * m_state.housesServedBy(service) / houses);
        }
    }
}

void CitySystem::follow(const Scene& scene, Recorder& recorder)
{
    if (m_design.isSame(scene.sharedDesign<Design>()) &&
        m_world.building.isSame(scene.world.building) && m_world.land.isSame(scene.world.land)) {
        return;
    }
    m_world = scene.world;
    m_design = scene.sharedDesign<Design>();
    m_pending.reset();
    m_state.moveTo(Town::of(scene), scene.tick, recorder);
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
    return m_pending->add(edit, scene.design<Design>(), m_state.town());
}

void CitySystem::catchUp(const Scene& scene)
{
    if (m_pending) {
        Recorder nobody(Recorder::Mode::Discard); // No walker is lost by an addition.
        follow(scene, nobody);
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
    std::ranges::transform(m_state.town().sites(), std::back_inserter(all), &Site::id);
    return all;
}

std::vector<Field> CitySystem::fields(const Scene& /*scene*/, Tick /*now*/, EntityId entity) const
{
    if (entity.is(walkerKind)) {
        const Walker* walker = m_state.findWalker(entity);
        return walker != nullptr ? walkerFields(m_state, *walker) : std::vector<Field>();
    }
    const std::optional<int> site = m_state.town().siteOf(entity);
    return site ? siteFields(m_state, *site) : std::vector<Field>();
}

Value CitySystem::summary() const
{
    const Town& town = m_state.town();
    std::int64_t sent = 0;
    for (int site = 0; site < std::ssize(town.sites()); ++site) {
        sent += m_state.premises(site).walkersSent;
    }
    Value served = Value::Record();
    for (const int service : town.services()) {
        served.set(housesServed[service].name, m_state.housesServedBy(service));
    }
    return Value::Record{{"frame", m_state.frame()},
                         {"walkers_out", m_state.walkersOutNow()},
                         {"walkers_sent", sent},
                         {"houses", town.houses().size()},
                         {"houses_served", std::move(served)}};
}

} // namespace roam::city
