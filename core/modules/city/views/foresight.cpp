#include "core/modules/city/views/foresight.h"

#include "core/base/text.h"
#include "core/modules/city/views/patrol_overlay.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

/// A way in which a house's access to a service can change.
struct Change {
    std::string_view one;
    std::string_view many;
    Services (*services)(const Access& before, const Access& after);
    Glyph glyph;
    Colour colour;
};

/// Where several apply to a house, it is marked with the first.
constexpr std::array<Change, 4> changes{{
    {"house loses", "houses lose",
     [](const Access& old, const Access& now) { return old.possible & ~now.possible; },
     Glyph::Cross, lackColour},
    {"house gains", "houses gain",
     [](const Access& old, const Access& now) { return now.possible & ~old.possible; },
     Glyph::Check, colours::green},
    {"house is no longer sure of", "houses are no longer sure of",
     [](const Access& old, const Access& now) { return old.certain & ~now.certain & now.possible; },
     Glyph::Triangle, colours::yellow},
    {"house becomes sure of", "houses become sure of",
     [](const Access& old, const Access& now) { return now.certain & ~old.certain & old.possible; },
     Glyph::Diamond, colours::skyBlue},
}};

/// Counts houses by service, and words the counts with one line for services that have the same.
class Tally {
public:
    void add(Services services)
    {
        for (int service = 0; service < serviceCount; ++service) {
            m_houses[service] += services[service] ? 1 : 0;
        }
    }

    void tell(const Catalogue& catalogue, std::string_view one, std::string_view many,
              std::vector<std::string>& lines) const
    {
        constexpr std::size_t mostLines = 3;
        std::map<int, std::vector<std::string>, std::greater<>> byCount;
        for (int service = 0; service < serviceCount; ++service) {
            if (m_houses[service] > 0) {
                byCount[m_houses[service]].push_back(catalogue.walkers()[service].service);
            }
        }
        std::size_t told = 0;
        for (const auto& [houses, services] : byCount) {
            if (++told == mostLines && byCount.size() > mostLines) {
                lines.push_back(fmt::format("Up to {} other services", counted(houses, one, many)));
                break;
            }
            lines.push_back(fmt::format("{} {}", counted(houses, one, many), join(services)));
        }
    }

private:
    std::array<int, serviceCount> m_houses{};
};

class Forecast {
public:
    Forecast(const CityAnalysis& before, const Town& town, const AccessMap& access)
        : m_before(before), m_town(town), m_access(access)
    {
    }

    Consequence tell(bool buildsSomething) &&
    {
        std::vector<int> newSenders;
        for (int site = 0; site < std::ssize(m_town.sites()); ++site) {
            if (m_town.sites()[site].sourceCount > 0 && !m_town.sameSiteIn(*m_before.town, site)) {
                newSenders.push_back(site);
            }
        }
        if (newSenders.size() == 1) {
            tellReach(m_town.sites()[newSenders.front()]);
        } else {
            drawRoadChanges();
        }
        const std::size_t linesBefore = m_result.lines.size();
        tellOldHouses();
        tellNewHouses();
        if (buildsSomething && m_result.lines.size() == linesBefore && !m_town.houses().empty() &&
            !m_town.services().empty()) {
            m_result.lines.emplace_back("No house gains or loses a service");
        }
        return std::move(m_result);
    }

private:
    void tellReach(const Site& site)
    {
        std::vector<std::string>& lines = m_result.lines;
        if (site.exit == noNode) {
            lines.emplace_back("No exit tile: no road shares an edge with it");
            return;
        }
        const RoadGraph& roads = m_town.roads();
        const Source& source = m_town.sources()[site.firstSource];
        const Reach reach = ReachFinder(m_town).reachOf(source);
        drawReach(roads, source, reach, {}, m_result.drawing);
        if (source.trains) {
            lines.push_back(reach.venues.empty() ? "No venue that its trainees can walk to"
                                                 : "Trainees can walk to " +
                                                       counted(std::ssize(reach.venues), "venue"));
            return;
        }
        lines.push_back("Reach " + counted(reach.tiles, "tile"));
        lines.push_back(fmt::format("Exit {}; entry {}", roads.tileOf(source.exit).text(),
                                    roads.tileOf(source.entry).text()));
        lines.push_back(fmt::format("Road tiles: {} certain, {} possible", reach.certain.size(),
                                    reach.possible.size()));
        if (reach.lostAt) {
            lines.push_back("No way home from " + roads.tileOf(*reach.lostAt).text());
        }
        if (source.needsShowDays && !m_access.active[site.firstSource]) {
            lines.emplace_back("It will send nobody until a school's trainee can walk to it");
        }
    }

    void drawRoadChanges()
    {
        ShapeBatch& gained = m_result.drawing.shapes({.fill = colours::green.withAlpha(0.55)});
        ShapeBatch& lost =
            m_result.drawing.shapes({.fill = lackColour.withAlpha(0.8), .hatched = true});
        const RoadGraph& roads = m_town.roads();
        const std::vector<Node> oldNodes = roads.nodesIn(m_before.town->roads());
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
        m_result.drawing.markers.push_back(houseMarker(m_town.sites()[house], glyph, colour));
    }

    void tellOldHouses()
    {
        std::array<Tally, changes.size()> tallies;
        for (const int house : m_town.houses()) {
            const std::optional<int> old = m_town.sameSiteIn(*m_before.town, house);
            if (!old) {
                continue;
            }
            bool marked = false;
            for (std::size_t i = 0; i < changes.size(); ++i) {
                const Services services =
                    changes[i].services(m_before.access.sites[*old], m_access.sites[house]);
                tallies[i].add(services);
                if (services.any() && !std::exchange(marked, true)) {
                    mark(house, changes[i].glyph, changes[i].colour);
                }
            }
        }
        for (std::size_t i = 0; i < changes.size(); ++i) {
            tallies[i].tell(m_town.catalogue(), changes[i].one, changes[i].many, m_result.lines);
        }
    }

    void tellNewHouses()
    {
        Services needed;
        for (const int service : m_town.necessities()) {
            needed.set(service);
        }
        Tally outOfReach;
        int withinReach = 0;
        for (const int house : m_town.houses()) {
            if (needed.none() || m_town.sameSiteIn(*m_before.town, house)) {
                continue;
            }
            const Services lacks = needed & ~m_access.sites[house].possible;
            outOfReach.add(lacks);
            withinReach += lacks.none() ? 1 : 0;
            mark(house, lacks.none() ? Glyph::Check : Glyph::Cross,
                 lacks.none() ? colours::green : lackColour);
        }
        if (withinReach > 0) {
            m_result.lines.push_back(counted(withinReach, "new house is", "new houses are") +
                                     " within reach of every service");
        }
        outOfReach.tell(m_town.catalogue(), "new house is out of reach of",
                        "new houses are out of reach of", m_result.lines);
    }

    const CityAnalysis& m_before;
    const Town& m_town;
    const AccessMap& m_access;
    Consequence m_result;
};

} // namespace

Consequence foreseeEdit(const Scene& before, const Scene& after, const CityAnalysis* analysis,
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
    const std::shared_ptr<const CityAnalysis> stopgap =
        analysis == nullptr ? analyseReach(before, stop) : nullptr;
    analysis = analysis != nullptr ? analysis : stopgap.get();
    if (analysis == nullptr) {
        return {};
    }
    const Town town(after.world, after.design<Design>());
    const std::optional<AccessMap> access =
        analysis->access.afterEdit(*analysis->town, analysis->reaches, town, stop);
    return access ? Forecast(*analysis, town, *access).tell(builds) : Consequence();
}

} // namespace roam::city
