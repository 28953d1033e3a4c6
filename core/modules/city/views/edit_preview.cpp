#include "core/modules/city/views/edit_preview.h"

#include "core/base/text.h"
#include "core/modules/city/views/patrol_overlay.h"
#include "core/modules/city/views/service_changes.h"

namespace roam::city {
namespace {

class AccessDiff {
public:
    AccessDiff(const CityAnalysis& before, const CityGraph& graph, const AccessMap& access)
        : m_before(before),
          m_graph(graph),
          m_access(access),
          m_oldBuildings(graph.buildingsIn(*before.graph))
    {
    }

    EditPreview tell(bool buildsSomething) &&
    {
        std::vector<int> newSenders;
        for (int building = 0; building < std::ssize(m_graph.buildings()); ++building) {
            if (m_graph.buildings()[building].spawnerCount > 0 && !m_oldBuildings[building]) {
                newSenders.push_back(building);
            }
        }
        if (newSenders.size() == 1) {
            tellReach(m_graph.buildings()[newSenders.front()]);
        } else {
            drawRoadChanges();
        }
        const std::size_t linesBefore = m_result.lines.size();
        tellServiceChanges({*m_before.graph, m_before.access.buildings},
                           {m_graph, m_access.buildings}, m_result);
        if (m_graph.rules().plan() != nullptr) {
            return std::move(m_result); // The plan tells what new houses become.
        }
        tellNewHouses();
        if (buildsSomething && m_result.lines.size() == linesBefore && !m_graph.houses().empty() &&
            !m_graph.services().empty()) {
            m_result.lines.push_back(msg("No house gains or loses a service"));
        }
        return std::move(m_result);
    }

private:
    void tellReach(const PlacedBuilding& building)
    {
        std::vector<Message>& lines = m_result.lines;
        if (building.exit == noNode) {
            lines.push_back(msg("No exit tile: no road shares an edge with it"));
            return;
        }
        const RoadGraph& roads = m_graph.roads();
        const WalkerSpawner& spawner = m_graph.spawners()[building.firstSpawner];
        const Reach reach = reachOf(m_graph, spawner);
        drawReach(m_graph.frame(), roads, spawner, reach, {}, m_result.drawing);
        if (spawner.trains) {
            lines.push_back(reach.venues.empty() ? msg("No venue that its trainees can walk to")
                                                 : plural("Trainees can walk to %n venue(s)",
                                                          std::ssize(reach.venues)));
            return;
        }
        lines.push_back(plural("Reach %n tile(s)", reach.tiles));
        lines.push_back(msg("Exit %1; entry %2", roads.tileOf(spawner.exit).text(),
                            roads.tileOf(spawner.entry).text()));
        lines.push_back(msg("Road tiles: %1 certain, %2 possible", reach.certain.size(),
                            reach.possible.size()));
        if (reach.lostAt) {
            lines.push_back(msg("No way home from %1", roads.tileOf(*reach.lostAt).text()));
        }
        if (spawner.needsTrainees && !m_access.active[building.firstSpawner]) {
            lines.push_back(msg("It will send nobody until a school's trainee can walk to it"));
        }
    }

    void drawRoadChanges()
    {
        ShapeBatch& gained = m_result.drawing.shapes({.fill = colours::green.withAlpha(0.55)});
        ShapeBatch& lost =
            m_result.drawing.shapes({.fill = lackColour.withAlpha(0.8), .hatched = true});
        const RoadGraph& roads = m_graph.roads();
        const std::vector<Node> oldNodes = roads.nodesIn(m_before.graph->roads());
        for (Node node = 0; node < roads.size(); ++node) {
            const Services old = oldNodes[node] != noNode
                                     ? m_before.access.nodes[oldNodes[node]].possible
                                     : Services();
            const Services now = m_access.nodes[node].possible;
            if (old != now) {
                ((old & ~now).any() ? lost : gained).tile(roads.tileOf(node));
            }
        }
    }

    void mark(int house, Glyph glyph, Colour colour)
    {
        m_result.drawing.markers.push_back(houseMarker(m_graph.buildings()[house], glyph, colour));
    }

    void tellNewHouses()
    {
        Services needed;
        for (const int service : m_graph.necessities()) {
            needed.set(service);
        }
        Tally outOfReach;
        int withinReach = 0;
        for (const int house : m_graph.houses()) {
            if (needed.none() || m_oldBuildings[house]) {
                continue;
            }
            const Services lacks = needed & ~m_access.buildings[house].possible;
            outOfReach.add(lacks);
            withinReach += lacks.none() ? 1 : 0;
            mark(house, lacks.none() ? Glyph::Check : Glyph::Cross,
                 lacks.none() ? colours::green : lackColour);
        }
        if (withinReach > 0) {
            m_result.lines.push_back(plural(
                "%n (new house is|new houses are) within reach of every service", withinReach));
        }
        const auto sentence = [](int houses, const Message& services) {
            return plural("%n (new house is|new houses are) out of reach of %1", houses, services);
        };
        outOfReach.tell(m_graph.catalogue(), sentence, m_result.lines);
    }

    const CityAnalysis& m_before;
    const CityGraph& m_graph;
    const AccessMap& m_access;
    std::vector<std::optional<int>> m_oldBuildings;
    EditPreview m_result;
};

/// Whether two cities have the same roads, houses and walkers, and so the same coverage.
bool walksTheSame(const CityAnalysis& before, const CityAnalysis& after)
{
    const CityGraph& old = *before.graph;
    const CityGraph& now = *after.graph;
    const auto roadsOf = [](const RoadGraph& roads) {
        return std::views::iota(0, roads.size()) | std::views::transform([&](Node node) {
                   return std::pair(roads.tileOf(node), roads.isBarred(node));
               });
    };
    const auto placesIn = [](const CityGraph& graph) {
        return std::views::transform(graph.houses(),
                                     [&](int house) { return graph.buildings()[house].at(); });
    };
    const auto habitsOf = [](const WalkerSpawner& spawner) {
        return std::tie(spawner.walkerIndex, spawner.exit, spawner.entry, spawner.tuning,
                        spawner.needsTrainees);
    };
    return before.loads == after.loads &&
           std::ranges::equal(roadsOf(old.roads()), roadsOf(now.roads())) &&
           std::ranges::equal(placesIn(old), placesIn(now)) &&
           std::ranges::equal(old.spawners(), now.spawners(), {}, habitsOf, habitsOf);
}

/// Gives `next` its provision, which is measured if that is quick enough for a hover. False once
/// `stop` is requested.
bool provideFor(const CityAnalysis& before, const Scene& after, CityAnalysis& next,
                const std::stop_token& stop)
{
    constexpr std::size_t maxSpawnersMeasured = 24;
    if (next.graph->spawners().size() <= maxSpawnersMeasured && !walksTheSame(before, next)) {
        return next.measure(after, stop);
    }
    next.provision = Provision::carriedOver(before, next);
    return true;
}

EditPreview previewByPlan(const Scene& after, const CityAnalysis* before,
                          const std::stop_token& stop)
{
    if (before == nullptr || !before->plan) {
        return {};
    }
    const std::shared_ptr<const CityPlan> plan =
        before->graph->rules().plan()->planAfterEdit(after, stop);
    return plan ? plan->changesFrom(*before->plan) : EditPreview();
}

} // namespace

EditPreview previewCityEdit(const Scene& before, const Scene& after, const CityAnalysis* analysis,
                            const std::stop_token& stop)
{
    if (!before.hasModule(Design::module) || !after.hasModule(Design::module)) {
        return {};
    }
    const bool builds = !before.world.building.isSame(after.world.building);
    if (!builds && before.world.land.isSame(after.world.land) &&
        before.sharedDesign<Design>().isSame(after.sharedDesign<Design>())) {
        return {};
    }
    if (after.design<Design>().rules().reach() == nullptr) {
        return previewByPlan(after, analysis, stop);
    }
    const std::shared_ptr<const CityAnalysis> stopgap =
        analysis == nullptr ? analyseReach(before, stop) : nullptr;
    analysis = analysis != nullptr ? analysis : stopgap.get();
    if (analysis == nullptr) {
        return {};
    }
    CityAnalysis next = CityAnalysis::started(after);
    const CityDiff diff(*analysis->graph, analysis->reaches, *next.graph);
    const std::vector<SharedReach> reaches = diff.mixedReaches(stop);
    if (stop.stop_requested()) {
        return {};
    }
    next.access = analysis->access.afterEdit(diff, reaches);
    EditPreview ofWalkers = AccessDiff(*analysis, *next.graph, next.access).tell(builds);
    if (!analysis->plan || !provideFor(*analysis, after, next, stop)) {
        return ofWalkers;
    }
    next.makePlan(after);
    EditPreview preview = next.plan->changesFrom(*analysis->plan);
    // Where a house changes level, that mark takes the place of one for a service.
    std::erase_if(ofWalkers.drawing.markers, [&](const Marker& marker) {
        return marker.entity.is(houseKind) &&
               std::ranges::count(preview.drawing.markers, marker.entity, &Marker::entity) > 0;
    });
    preview.drawing.append(ofWalkers.drawing);
    std::ranges::move(ofWalkers.lines, std::back_inserter(preview.lines));
    return preview;
}

} // namespace roam::city
