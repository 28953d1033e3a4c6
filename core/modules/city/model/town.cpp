#include "core/modules/city/model/town.h"

#include "core/modules/city/zeus/doors.h"

#include <numeric>

namespace roam::city {
namespace {

std::vector<TileRect> gatesOf(const Design& design)
{
    std::vector<TileRect> gates;
    for (const Building& building : design.buildings) {
        if (const BuildingType& type = design.typeOf(building); type.gate) {
            gates.push_back(Footprint::of(type, building).road);
        }
    }
    return gates;
}

std::uint64_t fingerprintOf(const Design& design)
{
    Hasher hasher;
    hashInto(hasher, design.catalogue->ownTypes());
    hashInto(hasher, design.walkerTunings);
    hashInto(hasher, design.buildings);
    return hasher.digest();
}

/// Sorts sites by their nodes. Those of a node run from its start to the next node's.
void groupByNode(const std::vector<std::pair<Node, int>>& pairs, Node nodes,
                 std::vector<int>& starts, std::vector<int>& sites)
{
    starts.assign(nodes + 1, 0);
    for (const auto& [node, site] : pairs) {
        ++starts[node];
    }
    // Each count becomes the end of its list, and falls back to the start as the list is filled.
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sites.resize(pairs.size());
    for (const auto& [node, site] : pairs) {
        sites[--starts[node]] = site;
    }
}

} // namespace

std::string Site::name() const
{
    return type->noun() + " at " + at().text();
}

std::vector<Source> sourcesOf(const World& world, const RoadGraph& roads, const Design& design,
                              const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    if (!type.sendsWalkers()) {
        return {};
    }
    const Node exit = exitOf(world, roads, type, building);
    const auto sourceOf = [&](const std::string& name, bool trains) -> Source {
        const int service = *design.catalogue->walkerIndex(name);
        const WalkerType& walker = design.catalogue->walkers()[service];
        const Tuning tuning = building.tuning.over(design.tuningOf(service));
        const Node entry = walker.ownEntry && !trains && exit != noNode
                               ? entryOf(world, roads, Footprint::of(type, building).tiles)
                               : noNode;
        return {.service = service,
                .walker = &walker,
                .trains = trains,
                .exit = exit,
                .entry = entry != noNode ? entry : exit,
                .speedValue = *tuning.speedValue,
                .patrol = *tuning.patrol,
                .staffingPercent = *tuning.staffingPercent,
                .delayCycles = trains ? schoolDelayCycles : walker.delayAt(*tuning.staffingPercent),
                // At value 0 none would ever come home, and they would pile up without end.
                .waitsForWalker = trains || !type.steady || *tuning.speedValue == 0,
                .needsShowDays = !trains && type.venue};
    };
    std::vector<Source> sources;
    if (type.sends) {
        sources.push_back(sourceOf(*type.sends, false));
    }
    for (const std::string& trainee : type.trains) {
        sources.push_back(sourceOf(trainee, true));
    }
    return sources;
}

Town::Town(const World& world, const Design& design)
    : m_catalogue(design.catalogue),
      m_roads(world, gatesOf(design)),
      m_fingerprint(fingerprintOf(design))
{
    m_sites.reserve(design.buildings.size());
    for (const Building& building : design.buildings) {
        addSite(world, design, building);
    }
    for (int service = 0; service < serviceCount; ++service) {
        if (std::ranges::any_of(m_sources, [&](const Source& source) {
                return source.service == service && !source.trains;
            })) {
            m_services.push_back(service);
        }
    }
    indexByNode();
}

std::shared_ptr<const Town> Town::of(const Scene& scene)
{
    return std::make_shared<const Town>(scene.world, scene.design<Design>());
}

std::vector<int> Town::necessities() const
{
    std::vector<int> needed = m_services;
    std::erase_if(needed, [&](int service) { return m_catalogue->walkers()[service].luxury; });
    return needed;
}

std::vector<Node> Town::nodesServing(const Site& site) const
{
    const TileRect near = site.footprint.tiles.grown(serviceRangeTiles);
    std::vector<Node> nodes;
    for (int y = near.y; y < near.endY(); ++y) {
        for (auto [node, end] = m_roads.nodesIn({near.x, y, near.width, 1}); node < end; ++node) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

std::optional<int> Town::siteAt(Tile corner) const
{
    const auto found = std::ranges::lower_bound(m_sites, corner, {}, &Site::at);
    if (found == m_sites.end() || found->at() != corner) {
        return std::nullopt;
    }
    return found - m_sites.begin();
}

std::optional<int> Town::siteOf(EntityId entity) const
{
    const std::optional<int> site = siteAt(entity.tile());
    return site && (entity.is(walkerKind) || entity.kind == m_sites[*site].id().kind)
               ? site
               : std::nullopt;
}

std::optional<int> Town::sameSiteIn(const Town& other, int site) const
{
    const Site& here = m_sites[site];
    const std::optional<int> there = other.siteAt(here.at());
    return there && other.m_sites[*there].type->name == here.type->name ? there : std::nullopt;
}

std::optional<int> Town::sameSourceIn(const Town& other, int source) const
{
    const Source& here = m_sources[source];
    if (const std::optional<int> site = sameSiteIn(other, here.site)) {
        for (const int there : other.m_sites[*site].sources()) {
            if (other.m_sources[there].service == here.service &&
                other.m_sources[there].trains == here.trains) {
                return there;
            }
        }
    }
    return std::nullopt;
}

void Town::addSite(const World& world, const Design& design, const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    const int index = static_cast<int>(m_sites.size());
    std::vector<Source> sources = sourcesOf(world, m_roads, design, building);
    m_sites.push_back({.type = &type,
                       .footprint = Footprint::of(type, building),
                       .tint = m_catalogue->tintOf(type),
                       .exit = sources.empty() ? noNode : sources.front().exit,
                       .firstSource = static_cast<int>(m_sources.size()),
                       .sourceCount = static_cast<int>(sources.size())});
    if (type.dwelling) {
        m_houses.push_back(index);
    }
    for (Source& source : sources) {
        source.site = index;
        m_sources.push_back(source);
        if (source.needsShowDays && source.exit != noNode) {
            m_venues[source.service].push_back(index);
        }
    }
}

void Town::indexByNode()
{
    std::vector<std::pair<Node, int>> served;
    for (int site = 0; site < std::ssize(m_sites); ++site) {
        for (const Node node : nodesServing(m_sites[site])) {
            served.emplace_back(node, site);
        }
    }
    groupByNode(served, m_roads.size(), m_servedStart, m_served);

    std::vector<std::pair<Node, int>> exits;
    for (const std::vector<int>& venues : m_venues) {
        for (const int venue : venues) {
            exits.emplace_back(m_sites[venue].exit, venue);
        }
    }
    groupByNode(exits, m_roads.size(), m_venuesStart, m_venuesByExit);
}

} // namespace roam::city
