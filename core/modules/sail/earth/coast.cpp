#include "core/modules/sail/earth/coast.h"

#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/sim/assets.h"

namespace roam::sail {
namespace {

constexpr std::uint32_t edgesPerLeaf = 12;
constexpr std::size_t childrenPerNode = 6;

/// The vertex's Morton code. Sorting by it keeps neighbouring vertices together.
std::uint32_t zOrder(BinnedShores::Vertex vertex)
{
    const auto spread = [](std::uint32_t bits) {
        bits = (bits | bits << 8) & 0x00ff00ff;
        bits = (bits | bits << 4) & 0x0f0f0f0f;
        bits = (bits | bits << 2) & 0x33333333;
        return (bits | bits << 1) & 0x55555555;
    };
    return spread(vertex.x) | spread(vertex.y) << 1;
}

Box boxOf(Point a, Point b)
{
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

} // namespace

/// The shape that a search of one bin tests nodes against. It is a box or, if a direction is given,
/// only the line through that box.
struct Coast::Probe {
    Tile min;
    Tile max;
    Point start;
    Point direction;

    explicit Probe(const Box& units, Point from = {}, Point along = {})
        : min{whole(units.min.x), whole(units.min.y)},
          max{whole(units.max.x) + 1, whole(units.max.y) + 1},
          start(from),
          direction(along)
    {
    }

    static int whole(double units) { return static_cast<int>(std::clamp(units, -2.0, 65537.0)); }

    bool touches(const Node& node) const
    {
        if (node.min.x > max.x || node.max.x < min.x || node.min.y > max.y || node.max.y < min.y) {
            return false;
        }
        const Point half = (node.max.point() - node.min.point()) * 0.5;
        const double reach =
            std::abs(direction.x) * (half.y + 1) + std::abs(direction.y) * (half.x + 1);
        return std::abs(cross(direction, node.min.point() + half - start)) <= reach;
    }
};

void Coast::Node::include(Vertex vertex)
{
    min = {std::min(min.x, vertex.x), std::min(min.y, vertex.y)};
    max = {std::max(max.x, vertex.x), std::max(max.y, vertex.y)};
}

Coast::Coast(BinnedShores shores) : m_shores(std::move(shores)), m_trees(m_shores.binCount()) {}

Coast::Tree Coast::buildTree(Tile bin) const
{
    const std::span<const Vertex> vertices = m_shores.verticesIn(bin);
    std::vector<Node> leaves;
    std::vector<std::uint64_t> order;
    for (const BinnedShores::Piece& piece : m_shores.piecesIn(bin)) {
        for (std::uint32_t i = 0; i + 1 < piece.vertexCount; i += edgesPerLeaf) {
            const auto count = std::min(edgesPerLeaf + 1, piece.vertexCount - i);
            Node leaf{.first = piece.firstVertex + i,
                      .shoreline = piece.shoreline,
                      .count = static_cast<std::uint8_t>(count),
                      .isLeaf = true};
            for (const Vertex vertex : vertices.subspan(leaf.first, count)) {
                leaf.include(vertex);
            }
            order.push_back(std::uint64_t{zOrder(leaf.min)} << 32 | leaves.size());
            leaves.push_back(leaf);
        }
    }
    std::ranges::sort(order);
    std::vector<Node> nodes;
    nodes.reserve(leaves.size() * 5 / 4);
    for (const std::uint64_t key : order) {
        nodes.push_back(leaves[key & 0xffffffff]);
    }
    for (std::size_t first = 0; nodes.size() - first > 1;) {
        for (const std::size_t end = nodes.size(); first < end;) {
            Node parent{.first = static_cast<std::uint32_t>(first)};
            for (; first < end && parent.count < childrenPerNode; ++first, ++parent.count) {
                parent.include(nodes[first].min);
                parent.include(nodes[first].max);
            }
            nodes.push_back(parent);
        }
    }
    return {nodes.empty() ? Node() : nodes.back(), std::move(nodes), vertices};
}

const Coast::Tree& Coast::treeOf(Tile bin) const
{
    return m_trees.get(m_shores.indexOf(bin), [&] { return buildTree(bin); });
}

void Coast::visitLeaves(const Tree& tree, const Node& node, const Probe& probe, const auto& visit)
{
    if (node.isLeaf) {
        visit(node);
        return;
    }
    for (const Node& child : std::span(tree.nodes).subspan(node.first, node.count)) {
        if (probe.touches(child)) {
            visitLeaves(tree, child, probe, visit);
        }
    }
}

/// Calls visit(fraction, its first vertex, shoreline, isThrough) for each edge that from-to meets,
/// in the bin's units. Where the line passes exactly through a vertex, isThrough is true for only
/// one of its two edges, so the crossing counts once.
void Coast::visitCrossings(Tile bin, Point from, Point to, const auto& visit) const
{
    const Tree& tree = treeOf(bin);
    const Point direction = to - from;
    const auto visitLeaf = [&](const Node& leaf) {
        // Both edges at a vertex use one result for its side, so no line slips between them.
        Point a = tree.vertices[leaf.first].point() - from;
        double sideA = cross(direction, a);
        for (std::uint32_t i = leaf.first + 1; i < leaf.first + leaf.count; ++i) {
            const Point b = tree.vertices[i].point() - from;
            const double sideB = cross(direction, b);
            if (sideA * sideB <= 0 && sideA != sideB) {
                const double fraction = cross(a, b) / (sideB - sideA);
                if (fraction >= 0 && fraction <= 1) {
                    visit(fraction, &tree.vertices[i - 1], leaf.shoreline,
                          (sideA > 0) != (sideB > 0));
                }
            }
            a = b;
            sideA = sideB;
        }
    };
    visitLeaves(tree, tree.root, Probe(boxOf(from, to), from, direction), visitLeaf);
}

ShoreEdge Coast::edgeAt(Tile bin, const Vertex* start, int shoreline) const
{
    return {fromLonLat(m_shores.toLonLat(bin, start[0].point())),
            fromLonLat(m_shores.toLonLat(bin, start[1].point())), shoreline};
}

Message Coast::name() const
{
    return m_shores.resolution() == Resolution::None
               ? msg("no coast")
               : msg("GSHHG, %1 resolution", nounFor(nameOf(m_shores.resolution())));
}

bool Coast::isWater(LatLon place) const
{
    constexpr double side = BinnedShores::unitsPerBin;
    const Point lonLat{place.lon, place.lat};
    const Tile bin = m_shores.binsIn({lonLat, lonLat}).corner();
    // The point is moved off the bin's border, because pieces end there and a line along the border
    // would only touch them.
    const Point units = m_shores.toUnits(bin, lonLat);
    const Point inside{std::clamp(units.x, 1e-6, side - 1e-6),
                       std::clamp(units.y, 1e-6, side - 1e-6)};

    // Each shore between a corner and the place switches between water and land. A corner that lies
    // exactly on a shore is neither, so the next corner is used.
    bool wet = true;
    const std::array<Point, 4> corners = Box{{0, 0}, {side, side}}.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        bool onShore = false;
        wet = m_shores.bin(bin).cornerLevels[i] % 2 == 0;
        visitCrossings(bin, corners[i], inside, [&](double fraction, auto, auto, bool isThrough) {
            onShore = onShore || fraction == 0;
            wet = wet != isThrough;
        });
        if (!onShore) {
            break;
        }
    }
    return wet;
}

std::optional<ShoreHit> Coast::firstHit(LatLon from, LatLon to) const
{
    const Point start{from.lon, from.lat};
    const Point end = lonLatPoint(to, from.lon);
    std::optional<ShoreHit> first;
    for (const Tile bin : m_shores.binsIn(boxOf(start, end))) {
        if (m_shores.bin(bin).pieceCount == 0) {
            continue;
        }
        visitCrossings(bin, m_shores.toUnits(bin, start), m_shores.toUnits(bin, end),
                       [&](double fraction, const Vertex* vertex, int shoreline, bool) {
                           if (!first || fraction < first->fraction) {
                               first = {fraction, edgeAt(bin, vertex, shoreline)};
                           }
                       });
    }
    return first;
}

std::vector<ShoreEdge> Coast::edgesNear(LatLon place, double radiusNm) const
{
    const double radiusDeg = radiusNm / nmPerDegree;
    const Point centre{place.lon, place.lat};
    const Point half{std::min(radiusDeg / parallelScale(place.lat), 179.0), radiusDeg};
    std::vector<ShoreEdge> edges;
    for (const Tile bin : m_shores.binsIn({centre - half, centre + half})) {
        const Tree& tree = treeOf(bin);
        const Probe probe(
            {m_shores.toUnits(bin, centre - half), m_shores.toUnits(bin, centre + half)});
        visitLeaves(tree, tree.root, probe, [&](const Node& leaf) {
            for (std::uint32_t i = leaf.first; i + 1 < leaf.first + leaf.count; ++i) {
                edges.push_back(edgeAt(bin, &tree.vertices[i], leaf.shoreline));
            }
        });
    }
    return edges;
}

Result<std::shared_ptr<const Coast>> loadCoast(const Assets& assets, Resolution resolution)
{
    if (resolution == Resolution::None) {
        return std::make_shared<const Coast>();
    }
    return assets.load<Coast>(std::string(nameOf(resolution)));
}

Result<std::shared_ptr<const Coast>> loadBestCoast(const Assets& assets, Resolution finest)
{
    auto wanted = loadCoast(assets, finest);
    if (wanted || finest <= Resolution::Crude) {
        return wanted;
    }
    const auto coarser =
        loadBestCoast(assets, static_cast<Resolution>(static_cast<int>(finest) - 1));
    return coarser ? coarser : wanted;
}

} // namespace roam::sail
