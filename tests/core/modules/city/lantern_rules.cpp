#include "tests/core/modules/city/lantern_rules.h"

namespace roam::test {

namespace lantern {
namespace {

constexpr city::Timing lanternTiming{
    .ticksPerFrame = 10, .framesPerCycle = 4, .daysPerCycle = 1, .cyclesPerYear = 20};
const EventKind lapDone{"lap_done", verbatim("starts its round again")};

class LanternRun final : public city::CityRun {
public:
    explicit LanternRun(std::shared_ptr<const city::CityGraph> graph)
        : m_graph(std::move(graph)),
          m_steps(m_graph->spawners().size()),
          m_cyclesLeft(m_graph->catalogue().serviceCount(),
                       std::vector<std::uint8_t>(m_graph->buildings().size()))
    {
    }

    std::unique_ptr<CityRun> clone() const override { return std::make_unique<LanternRun>(*this); }
    std::size_t bytes() const override { return sizeof *this; }

    void hash(Hasher& hasher) const override
    {
        hasher.addWord(m_graph->fingerprint());
        hashInto(hasher, m_frame);
        hashInto(hasher, m_steps);
        hashInto(hasher, m_cyclesLeft);
    }

    const city::CityGraph& graph() const override { return *m_graph; }
    std::int64_t frame() const override { return m_frame; }
    bool isAtEndOfCycle() const override
    {
        return (m_frame + 1) % lanternTiming.framesPerCycle == 0;
    }

    void advance(Recorder& recorder, city::VisitObserver* observer) override
    {
        const Tick now = (m_frame + 1) * lanternTiming.ticksPerFrame;
        if (isAtEndOfCycle()) {
            decay(now, recorder);
        }
        ++m_frame;
        for (const city::WalkerView& walker : listWalkers(std::nullopt)) {
            int& steps = m_steps[*walker.spawner];
            ++steps;
            if (m_graph->roads().nodeAt(tileOf(*walker.spawner)) == city::noNode) {
                steps = 0;
                recorder.event(now, lapDone, walker.id, walker.at);
            }
            serve(*walker.spawner, observer);
        }
    }

    /// An edit sends every walker back to its exit, and ends every service.
    void moveTo(std::shared_ptr<const city::CityGraph> graph, Tick /*now*/,
                Recorder& /*recorder*/) override
    {
        m_frame = std::exchange(*this, LanternRun(std::move(graph))).m_frame;
    }

    std::vector<city::WalkerView> listWalkers(const std::optional<Box>& area) const override
    {
        std::vector<city::WalkerView> walkers;
        for (int index = 0; index < std::ssize(m_steps); ++index) {
            const city::WalkerSpawner& spawner = m_graph->spawners()[index];
            if (spawner.canSend() && (!area || area->contains(tileOf(index).centre()))) {
                const Tile home = m_graph->buildings()[spawner.building].at();
                walkers.push_back({{&city::walkerKind, {home.x, home.y, 1}},
                                   spawner.walker,
                                   index,
                                   tileOf(index).centre(),
                                   {1, 0}});
            }
        }
        return walkers;
    }

    std::optional<city::WalkerView> walkerView(EntityId entity) const override
    {
        const std::vector<city::WalkerView> walkers = listWalkers(std::nullopt);
        const auto found = std::ranges::find(walkers, entity, &city::WalkerView::id);
        return found != walkers.end() ? std::optional(*found) : std::nullopt;
    }

    int walkersOutNow() const override
    {
        return static_cast<int>(listWalkers(std::nullopt).size());
    }
    std::int64_t walkersSent() const override { return walkersOutNow(); }
    std::span<const std::uint8_t> cyclesLeft(int service) const override
    {
        return m_cyclesLeft[service];
    }

    std::vector<Field> walkerFields(EntityId entity) const override
    {
        const std::optional<city::WalkerView> walker = walkerView(entity);
        return walker ? std::vector{Field{"paces", "tiles", m_steps[*walker->spawner]}}
                      : std::vector<Field>();
    }

    std::vector<Field> buildingFields(int building) const override
    {
        return {{"type", "", m_graph->buildings()[building].type->name}};
    }

private:
    Tile tileOf(int spawner) const
    {
        return m_graph->roads().tileOf(m_graph->spawners()[spawner].exit) +
               Tile{m_steps[spawner], 0};
    }

    void serve(int spawner, city::VisitObserver* observer)
    {
        const int service = m_graph->spawners()[spawner].service;
        const city::Node node = m_graph->roads().nodeAt(tileOf(spawner));
        for (const int building : m_graph->servedFrom(node)) {
            m_cyclesLeft[service][building] =
                m_graph->catalogue().services()[service].durationCycles;
        }
        if (observer != nullptr) {
            observer->onVisit({spawner, 1, node, m_steps[spawner] + 1});
        }
    }

    void decay(Tick now, Recorder& recorder)
    {
        for (const int service : m_graph->services()) {
            for (const int house : m_graph->houses()) {
                const city::PlacedBuilding& building = m_graph->buildings()[house];
                std::uint8_t& left = m_cyclesLeft[service][house];
                if (left == 0) {
                    continue;
                }
                if (--left == 0) {
                    recorder.event(now, *m_graph->catalogue().services()[service].lapsed,
                                   building.id(), building.at().centre());
                }
            }
        }
    }

    std::shared_ptr<const city::CityGraph> m_graph;
    std::int64_t m_frame = 0;
    std::vector<int> m_steps; ///< By spawner: how far its walker is from the exit.
    std::vector<std::vector<std::uint8_t>> m_cyclesLeft;
};

class LanternRules final : public city::RuleSet {
public:
    std::string_view name() const override { return "lantern"; }
    city::Timing timing() const override { return lanternTiming; }
    std::vector<TimeStep> timeSteps() const override { return {{verbatim("Pace"), 10, 10}}; }

    const Calendar& calendar() const override
    {
        const auto nightText = [](Tick tick) {
            return verbatim("Night " + std::to_string(tick / 40 + 1));
        };
        static const Calendar instance{.units = {{"night", 40}},
                                       .scales = {{{40}, nightText, nightText}},
                                       .usualRunLength = "20night"};
        return instance;
    }

    /// Two walkers give light, and the walkers are not in the order of their services.
    Result<city::Catalogue> readCatalogue(const Assets& /*assets*/) const override
    {
        return city::Catalogue::create(
            *this, {{"light", "lamplight", "#f5d547", 12}, {"bread", "fresh bread", "#c2703a", 2}},
            {{"baker", 1}, {"torchbearer", 0}, {"lamplighter", 0}},
            {{.name = "hut", .width = 1, .height = 1, .dwelling = true},
             {.name = "bakery", .width = 1, .height = 1, .sends = "baker"},
             {.name = "brazier", .width = 1, .height = 1, .sends = "torchbearer"},
             {.name = "lamp_post", .width = 1, .height = 1, .sends = "lamplighter"}});
    }

    int serviceRangeTiles() const override { return 1; }

    city::Node exitOf(const city::StreetMap& streets, const city::BuildingType& /*type*/,
                      const city::Building& building) const override
    {
        return streets.roads.nodeAt(building.at - Tile{0, 1});
    }

    city::Node entryOf(const World& /*world*/, const city::RoadGraph& /*roads*/,
                       const city::WalkerType& /*walker*/, const TileRect& /*home*/) const override
    {
        return city::noNode;
    }

    int patrolTiles(const city::WalkerType& /*walker*/,
                    const city::Tuning& /*tuning*/) const override
    {
        return city::longestWayTiles;
    }

    std::unique_ptr<city::CityRun> start(std::shared_ptr<const city::CityGraph> graph,
                                         std::int64_t /*seed*/) const override
    {
        return std::make_unique<LanternRun>(std::move(graph));
    }

    city::RunVocabulary vocabulary() const override
    {
        return {.walkerFields = {"paces"}, .buildingFields = {"type"}, .events = {&lapDone}};
    }

    city::Hints hints() const override
    {
        return {verbatim("Place huts and a bakery by a road"),
                verbatim("Place a bakery by a road."), verbatim("Walkers ignore it.")};
    }

    std::vector<Overlay> overlays(const city::Design& /*design*/) const override
    {
        const auto drawGlow = [](const ViewContext& context, const Viewport& viewport,
                                 DrawList& list) {
            for (const city::WalkerView& walker :
                 city::runAt(context).listWalkers(viewport.visible)) {
                list.markers.push_back({.at = walker.at});
            }
        };
        return {{.id = "glow", .label = verbatim("Glow"), .draw = drawGlow}};
    }

    void explainWalker(const city::CityRun& /*run*/, EntityId /*walker*/,
                       Description& about) const override
    {
        about.answer.push_back(verbatim("It always walks straight on."));
    }
};

} // namespace
} // namespace lantern

const city::RuleSet& lanternRules()
{
    static const lantern::LanternRules instance;
    return instance;
}

} // namespace roam::test
