#include "core/modules/city/city_system.h"

namespace roam::city {
namespace {

bool isOffered(const CityGraph& graph, int service)
{
    return std::ranges::binary_search(graph.services(), service);
}

} // namespace

CitySystem::CitySystem(const Scene& scene)
    : m_timing(scene.design<Design>().rules().timing()),
      m_design(scene.sharedDesign<Design>()),
      m_run(scene.design<Design>().rules().start(CityGraph::of(scene), scene.seed))
{
}

CitySystem::CitySystem(const CitySystem& other)
    : CityRunHolder(other),
      m_timing(other.m_timing),
      m_design(other.m_design),
      m_run(other.m_run->clone())
{
}

Vocabulary CitySystem::vocabulary(const Catalogue& catalogue)
{
    RunVocabulary own = catalogue.rules().vocabulary();
    own.events.push_back(&serviceLapsed);
    own.metrics.push_back(&walkersOut);
    std::vector<std::string> totals{"walkers_out", "frame", "walkers_sent", "houses"};
    for (const ServiceType& service : catalogue.services()) {
        totals.push_back("houses_served." + service.name);
        own.buildingFields.push_back(service.name);
        own.metrics.push_back(service.housesServed);
    }
    return {{{&walkerKind, own.walkerFields},
             {&buildingKind, own.buildingFields},
             {&houseKind, own.buildingFields},
             {&tileKind, {}}},
            std::move(own.events),
            std::move(own.metrics),
            std::move(totals)};
}

Tick CitySystem::nextDue(const Scene& /*scene*/, Tick now) const
{
    return nextMultiple(now, m_timing.ticksPerFrame);
}

void CitySystem::advance(const Scene& scene, Tick now, Recorder& recorder)
{
    if (!m_design && m_run->needsDeferredEdits()) {
        catchUp(scene);
    }
    m_run->advance(recorder, nullptr);
    if (recorder.isKeeping() && m_run->frame() % m_timing.framesPerCycle == 0) {
        sampleMetrics(now, recorder);
    }
}

void CitySystem::sampleMetrics(Tick now, Recorder& recorder) const
{
    const CityGraph& graph = m_run->graph();
    recorder.sample(now, walkersOut, m_run->walkersOutNow());
    if (const double houses = m_run->houseCount(); houses > 0) {
        for (const int service : graph.services()) {
            recorder.sample(now, *graph.catalogue().services()[service].housesServed,
                            100 * m_run->housesServedBy(service) / houses);
        }
    }
}

void CitySystem::onSceneEdited(const Scene& scene, Recorder& recorder)
{
    const World& world = m_run->graph().world();
    if (m_design && m_design->isSame(scene.sharedDesign<Design>()) &&
        world.building.isSame(scene.world.building) && world.land.isSame(scene.world.land)) {
        return;
    }
    m_design = scene.sharedDesign<Design>();
    m_run->moveTo(CityGraph::of(scene), scene.tick, recorder);
}

bool CitySystem::absorb(const Command& edit, const Scene& scene, Recorder& /*recorder*/)
{
    if (!m_run->defer(edit, scene.design<Design>())) {
        return false;
    }
    // Letting go of the design also spares the next edit from copying every building.
    m_design.reset();
    return true;
}

void CitySystem::catchUp(const Scene& scene)
{
    if (!m_design) {
        // An edit that could be deferred has no effect to report.
        Recorder nobody(Recorder::Mode::Discard);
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
    std::ranges::transform(m_run->listWalkers(std::nullopt), std::back_inserter(all),
                           &WalkerView::id);
    std::ranges::transform(m_run->graph().buildings(), std::back_inserter(all),
                           &PlacedBuilding::id);
    return all;
}

std::vector<Field> CitySystem::fields(const Scene& /*scene*/, Tick /*now*/, EntityId entity) const
{
    if (entity.is(walkerKind)) {
        return m_run->walkerFields(entity);
    }
    const CityGraph& graph = m_run->graph();
    const std::optional<int> building = graph.buildingOf(entity);
    if (!building) {
        return {};
    }
    std::vector<Field> fields = m_run->buildingFields(*building);
    const std::string_view unit =
        m_timing.daysPerCycle == 1 ? translatable("days") : translatable("cycles");
    // Any building shows the services that it has. A house also shows those that it lacks.
    for (int service = 0; service < graph.catalogue().serviceCount(); ++service) {
        const int cycles = m_run->cyclesLeft(service)[*building];
        if (cycles > 0 ||
            (graph.buildings()[*building].type->dwelling && isOffered(graph, service))) {
            fields.push_back({graph.catalogue().services()[service].name, unit, cycles});
        }
    }
    return fields;
}

bool CitySystem::visitField(const Scene& /*scene*/, Tick /*now*/, const EntityKind& kind,
                            std::string_view field, const FieldVisitor& visit) const
{
    if (&kind == &walkerKind) {
        return m_run->visitWalkerField(field, visit);
    }
    const CityGraph& graph = m_run->graph();
    const auto& services = graph.catalogue().services();
    const auto found = std::ranges::find(services, field, &ServiceType::name);
    if (found == services.end()) {
        return false;
    }
    const int service = static_cast<int>(found - services.begin());
    const bool offered = isOffered(graph, service);
    const std::span<const std::uint8_t> cycles = m_run->cyclesLeft(service);
    for (std::size_t i = 0; i < graph.buildings().size(); ++i) {
        const PlacedBuilding& building = graph.buildings()[i];
        if (const EntityId entity = building.id(); entity.is(kind)) {
            const bool isShown = cycles[i] > 0 || (building.type->dwelling && offered);
            visit(entity, isShown ? Value(cycles[i]) : Value());
        }
    }
    return true;
}

Value CitySystem::summary() const
{
    const CityGraph& graph = m_run->graph();
    Value served = Value::Record();
    for (const int service : graph.services()) {
        served.set(graph.catalogue().services()[service].name, m_run->housesServedBy(service));
    }
    return Value::Record{{std::string(translatable("frame")), m_run->frame()},
                         {std::string(translatable("walkers_out")), m_run->walkersOutNow()},
                         {std::string(translatable("walkers_sent")), m_run->walkersSent()},
                         {std::string(translatable("houses")), graph.houses().size()},
                         {std::string(translatable("houses_served")), std::move(served)}};
}

} // namespace roam::city
