#include "core/modules/sail/fleet/fleet.h"

#include "core/modules/sail/race/vocabulary.h"

#include <mutex>
#include <numeric>

namespace roam::sail {
namespace {

Fix fixOf(const Boat& boat)
{
    const Step& step = boat.lastStep;
    return {boat.updatedAt,
            boat.at,
            boat.lochNm,
            static_cast<float>(step.headingDeg),
            static_cast<float>(step.speedKn),
            static_cast<float>(step.wind.speedKn),
            static_cast<float>(step.wind.fromDeg),
            step.isPenalised()};
}

/// How many of an edited list of orders count as taken by a boat that had the old list.
std::size_t ordersDoneIn(const std::vector<Order>& orders, const std::vector<Order>& oldOrders,
                         const Boat& boat)
{
    const auto isAtLastUpdate = [&](const Order& order) { return order.tick() == boat.updatedAt; };
    const auto earlier = std::ranges::count_if(
        orders, [&](const Order& order) { return order.tick() < boat.updatedAt; });
    // An order given on the very tick of an update came after it, and is still to be taken.
    const auto taken =
        std::ranges::count_if(std::span(oldOrders).first(boat.ordersDone), isAtLastUpdate);
    return static_cast<std::size_t>(earlier +
                                    std::min(taken, std::ranges::count_if(orders, isAtLastUpdate)));
}

/// The index of a boat's next gate in an edited course. If gates were added or removed, it is the
/// one after the last gate that the boat has passed and that still exists.
std::size_t nextGateIn(const std::vector<Gate>& gates, const std::vector<Gate>& oldGates,
                       std::size_t next)
{
    for (std::size_t passed = next; passed > 0 && gates.size() != oldGates.size(); --passed) {
        if (const auto found = std::ranges::find(gates, oldGates[passed - 1]);
            found != gates.end()) {
            return static_cast<std::size_t>(found - gates.begin()) + 1;
        }
    }
    return gates.size() == oldGates.size() ? next : 0;
}

bool differsOnlyInName(Gate gate, const Gate& other)
{
    gate.name = other.name;
    return gate == other;
}

} // namespace

class Fleet::NextStepCache {
public:
    struct PredictedStep {
        MidStepEdit from;
        MidStepEdit to;
        double keptFraction = 1; ///< Less than 1 if the step is cut short.
        double headingDeg = 0;
        bool isStill = true;
    };

    const PredictedStep& predictedStep(const Fleet& fleet, std::size_t index)
    {
        std::call_once(m_once, [&] {
            for (std::size_t i = 0; i < fleet.m_boats.size(); ++i) {
                m_steps.push_back(fleet.m_boats[i].isRacing() ? predict(fleet, i)
                                                              : PredictedStep());
            }
        });
        return m_steps[index];
    }

private:
    static PredictedStep predict(const Fleet& fleet, std::size_t index)
    {
        Boat boat = fleet.m_boats[index];
        const MidStepEdit from = fleet.m_midStepEdits.empty()
                                     ? MidStepEdit{boat.updatedAt, boat.at, boat.lochNm}
                                     : fleet.m_midStepEdits[index];
        const Tick due = nextMultiple(from.tick, fleet.m_race->rules().updateTicks());
        Recorder noRecording(Recorder::Mode::Discard);
        update(*fleet.m_race, index, boat, due, noRecording);
        const Step& step = boat.lastStep;
        return {from,
                {due, boat.at, boat.lochNm},
                step.keptFraction > 0 ? step.keptFraction : 1,
                step.headingDeg,
                step.isStill()};
    }

    std::once_flag m_once;
    std::vector<PredictedStep> m_steps;
};

struct Fleet::VoyageCache {
    std::vector<Boat> boats; ///< As they set out.
    std::mutex mutex;
    std::map<std::size_t, std::shared_ptr<const Voyage>> known;
};

Fleet::Fleet(const Scene& scene, Recorder& recorder)
{
    rebuild(scene, nullptr, recorder);
    sampleMetrics(scene.tick, recorder);
}

void Fleet::rebuild(const Scene& scene, const Fleet* before, Recorder& recorder)
{
    m_race = std::make_shared<const Race>(Race::of(scene));
    m_world = scene.world;
    m_digest = m_race->digest();
    m_boats.clear();
    m_tracks.clear();
    m_midStepEdits.clear();
    m_nextStep = std::make_shared<NextStepCache>();
    for (const Entrant& entrant : m_race->design->boats) {
        const auto known =
            before != nullptr ? before->indexOf(boatId(entrant.number)) : std::nullopt;
        if (known) {
            carryOver(*before, *known, scene);
        } else {
            const Boat& boat = m_boats.emplace_back(launch(*m_race, m_boats.size(), scene.tick));
            m_tracks.emplace_back().add(fixOf(boat));
            m_midStepEdits.push_back({scene.tick, boat.at});
        }
        // The sampled rule lets boats onto land, and an edit is no reason to catch them there.
        if (!known || m_race->rules().coastRule == CoastRule::Exact) {
            checkAfloat(m_boats.back(), scene.tick, recorder);
        }
    }
    m_voyages = std::make_shared<VoyageCache>();
    m_voyages->boats = m_boats;
    m_routes = RouteCache::of(scene);
    m_awaitsRoutes = std::ranges::any_of(
        m_boats, [](const Boat& boat) { return boat.pilot->isRouted() && !boat.route; });
    m_hasRoutedPilots =
        m_awaitsRoutes || std::ranges::any_of(m_race->design->boats, &Entrant::routedPilots);
}

void Fleet::carryOver(const Fleet& before, std::size_t index, const Scene& scene)
{
    const Tick now = scene.tick;
    const RaceDesign& design = *m_race->design;
    const RaceDesign& oldDesign = *before.m_race->design;
    const Entrant& entrant = design.boats[m_boats.size()];
    const Instruments shown = before.instruments(index, now);
    m_midStepEdits.push_back({now, shown.at, shown.lochNm});
    m_tracks.push_back(before.m_tracks[index]);

    Boat& boat = m_boats.emplace_back(before.m_boats[index]);
    boat.ordersDone = ordersDoneIn(entrant.orders, oldDesign.boats[index].orders, boat);
    if (entrant.pilot != oldDesign.boats[index].pilot) {
        boat.setPilot(entrant.pilot);
        boat.follow(nullptr);
        boat.idleSince = now;
    } else if (boat.route &&
               (!scene.world.land.isSame(before.m_world.land) ||
                m_race->digestFor(m_boats.size() - 1) != before.m_race->digestFor(index))) {
        boat.setPilot({.mode = PilotMode::Routed});
        boat.follow(nullptr);
    }
    const std::size_t oldGate = boat.nextGate;
    // With its last gates taken away, a boat has to cross the new finish again.
    boat.nextGate = std::min(nextGateIn(design.gates, oldDesign.gates, boat.nextGate),
                             std::max<std::size_t>(design.gates.size(), 1) - 1);
    if (boat.crossedWrongWay &&
        (design.gates.empty() ||
         !differsOnlyInName(design.gates[boat.nextGate], oldDesign.gates[oldGate]))) {
        boat.crossedWrongWay = false;
    }
    if (boat.status == Boat::Status::NoForecast && m_race->wind.at(boat.at, now).isKnown()) {
        boat.status = Boat::Status::Racing;
        boat.updatedAt = now;
    }
}

void Fleet::checkAfloat(Boat& boat, Tick now, Recorder& recorder) const
{
    if (boat.isRacing() && !m_race->shore->isWater(boat.at)) {
        boat.status = Boat::Status::OnLand;
        ++boat.groundings;
        recorder.event(now, events::grounding, boatId(boat.number), m_race->frame.toMap(boat.at));
    } else if (boat.status == Boat::Status::OnLand && m_race->shore->isWater(boat.at)) {
        boat.status = Boat::Status::Racing;
        boat.updatedAt = boat.idleSince = now;
    }
}

Tick Fleet::nextDue(const Scene& /*scene*/, Tick now) const
{
    if (std::ranges::none_of(m_boats, &Boat::isRacing)) {
        return never;
    }
    return m_awaitsRoutes ? now + 1 : nextMultiple(now, m_race->rules().updateTicks());
}

void Fleet::giveRoutes(Tick update)
{
    for (std::size_t i = 0; i < m_boats.size() && m_hasRoutedPilots; ++i) {
        if (m_boats[i].isRacing() && needsRoute(*m_race, i, m_boats[i], update)) {
            m_routes.give(*m_race, i, m_boats[i]);
        }
    }
    m_awaitsRoutes = false;
}

void Fleet::advance(const Scene& /*scene*/, Tick now, Recorder& recorder)
{
    const Tick due = nextMultiple(now - 1, m_race->rules().updateTicks());
    giveRoutes(due);
    m_nextStep = std::make_shared<NextStepCache>();
    if (now < due) {
        return;
    }
    m_midStepEdits.clear();
    for (std::size_t i = 0; i < m_boats.size(); ++i) {
        // Pilots and tracks are scattered over the heap, so they are prefetched a few boats ahead.
        if (const std::size_t ahead = i + 3; ahead < m_boats.size()) {
            __builtin_prefetch(&*m_boats[ahead].pilot);
            m_tracks[ahead].prefetch();
        }
        if (m_boats[i].isRacing()) {
            update(*m_race, i, m_boats[i], now, recorder);
            m_tracks[i].add(fixOf(m_boats[i]));
        }
    }
    sampleMetrics(now, recorder);
}

void Fleet::sampleMetrics(Tick now, Recorder& recorder) const
{
    if (!recorder.isKeeping() || m_boats.empty()) {
        return;
    }
    double underWay = 0;
    double finished = 0;
    for (const Boat& boat : m_boats) {
        underWay += boat.isRacing() && boat.lastStep.outcome == Step::Outcome::Sailed ? 1 : 0;
        finished += boat.status == Boat::Status::Finished ? 1 : 0;
    }
    recorder.sample(now, metrics::underWay, underWay);
    recorder.sample(now, metrics::stopped,
                    static_cast<double>(m_boats.size()) - underWay - finished);
    recorder.sample(now, metrics::finished, finished);
}

void Fleet::onSceneEdited(const Scene& scene, Recorder& recorder)
{
    if (scene.sharedDesign<RaceDesign>().isSame(m_race->design) &&
        scene.world.land.isSame(m_world.land) && scene.startUtc == m_race->wind.startUtc) {
        return;
    }
    const Fleet before = *this;
    rebuild(scene, &before, recorder);
}

std::unique_ptr<System> Fleet::snapshot() const
{
    return std::make_unique<Fleet>(*this);
}

void Fleet::hash(Hasher& hasher) const
{
    hasher.addWord(m_digest);
    for (const Boat& boat : m_boats) {
        boat.hash(hasher);
    }
}

std::size_t Fleet::bytes() const
{
    std::size_t total =
        sizeof *this + m_boats.size() * sizeof(Boat) + m_midStepEdits.size() * sizeof(MidStepEdit);
    for (const Track& track : m_tracks) {
        total += track.bytes();
    }
    return total;
}

std::optional<std::size_t> Fleet::indexOf(EntityId entity) const
{
    const Entrant* entrant = entity.is(boatKind) ? m_race->design->boat(entity.key[0]) : nullptr;
    if (entrant == nullptr) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(entrant - m_race->design->boats.data());
}

std::vector<std::size_t> Fleet::firstAndSelected(std::size_t few, EntityId selection) const
{
    std::vector<std::size_t> indices(std::min(few, m_boats.size()));
    std::iota(indices.begin(), indices.end(), 0);
    if (const std::optional<std::size_t> selected = indexOf(selection); selected >= few) {
        indices.push_back(*selected);
    }
    return indices;
}

Instruments Fleet::motion(std::size_t index, Tick now) const
{
    const Boat& boat = m_boats[index];
    Instruments shown{boat.at, boat.headingDeg, boat.lochNm};
    shown.isMoving = boat.isRacing() && boat.lastStep.outcome == Step::Outcome::Sailed;
    if (boat.isRacing() && (now > boat.updatedAt || boat.lastStep.tick == 0)) {
        const auto& [from, to, keptFraction, headingDeg, isStill] =
            m_nextStep->predictedStep(*this, index);
        // A step that is cut short is sailed at its full speed, and so ends early.
        const double part =
            std::min(1.0, static_cast<double>(now - from.tick) /
                              static_cast<double>(to.tick - from.tick) / keptFraction);
        shown = {along(from.at, to.at, part), headingDeg, std::lerp(from.lochNm, to.lochNm, part)};
        shown.isMoving = !isStill;
    }
    return shown;
}

Instruments Fleet::instruments(std::size_t index, Tick now) const
{
    Instruments shown = motion(index, now);
    shown.wind = m_race->wind.at(shown.at, now);
    shown.speedKn = shown.isMoving ? m_race->speedKn(index, shown.wind.speedKn, shown.twaDeg()) : 0;
    return shown;
}

std::shared_ptr<const Voyage> Fleet::voyage(std::size_t index, bool mayRoute) const
{
    {
        const std::scoped_lock lock(m_voyages->mutex);
        if (const auto known = m_voyages->known.find(index); known != m_voyages->known.end()) {
            return known->second;
        }
    }
    Voyage voyage = sailAhead(*m_race, index, m_voyages->boats[index], [&](Boat& boat) {
        return mayRoute ? m_routes.give(*m_race, index, boat)
                        : m_routes.giveIfKnown(*m_race, index, boat);
    });
    if (voyage.lacksRoute) {
        return voyage.legs.empty() ? nullptr : std::make_shared<const Voyage>(std::move(voyage));
    }
    const std::scoped_lock lock(m_voyages->mutex);
    return m_voyages->known[index] = std::make_shared<const Voyage>(std::move(voyage));
}

std::optional<double> Fleet::distanceToGateNm(const Boat& boat, LatLon from) const
{
    const std::optional<std::size_t> gate = m_race->gateToSteerFor(boat.nextGate);
    if (!gate || boat.status == Boat::Status::Finished) {
        return std::nullopt;
    }
    return distanceNm(from, m_race->gates[*gate].nearestPoint(from));
}

std::vector<Standing> Fleet::ranking() const
{
    std::vector<Standing> standings;
    standings.reserve(m_boats.size());
    for (std::size_t i = 0; i < m_boats.size(); ++i) {
        standings.push_back({i, distanceToGateNm(m_boats[i], m_boats[i].at)});
    }
    std::ranges::sort(standings, {}, [&](const Standing& standing) {
        const Boat& boat = m_boats[standing.index];
        return std::tuple(boat.status, boat.finishS, -boat.lapsDone,
                          -static_cast<int>(boat.nextGate), standing.toGateNm, boat.number);
    });
    return standings;
}

} // namespace roam::sail
