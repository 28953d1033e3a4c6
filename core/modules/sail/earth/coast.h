#pragma once

#include "core/modules/sail/earth/binned_shores.h"
#include "core/modules/sail/earth/shore.h"

#include <cstdint>
#include <memory>

namespace roam {
class Assets;
}

namespace roam::sail {

/// The Earth's real shores. One bin can hold 46,000 points, so each gets a tree of bounding boxes
/// when it is first searched. All functions are thread-safe.
class Coast final : public Shore {
public:
    /// By default, an Earth that is all sea.
    explicit Coast(BinnedShores shores = {});

    const BinnedShores& shores() const { return m_shores; }

    Message name() const override;
    bool isWater(LatLon place) const override;
    std::optional<ShoreHit> firstHit(LatLon from, LatLon to) const override;
    std::vector<ShoreEdge> edgesNear(LatLon place, double radiusNm) const override;
    double horizonNm() const override { return 64; }

private:
    using Vertex = BinnedShores::Vertex;

    /// Bounds some other nodes or, as a leaf, a short run of one piece's vertices.
    struct Node {
        Vertex min{BinnedShores::unitsPerBin, BinnedShores::unitsPerBin};
        Vertex max;
        std::uint32_t first = 0;
        int shoreline = 0;
        std::uint8_t count = 0;
        bool isLeaf = false;

        void include(Vertex vertex);
    };

    struct Tree {
        Node root;
        std::vector<Node> nodes;
        std::span<const Vertex> vertices;
    };
    struct Probe;

    Tree buildTree(Tile bin) const;
    const Tree& treeOf(Tile bin) const;
    static void visitLeaves(const Tree& tree, const Node& node, const Probe& probe,
                            const auto& visit);
    void visitCrossings(Tile bin, Point from, Point to, const auto& visit) const;
    ShoreEdge edgeAt(Tile bin, const Vertex* start, int shoreline) const;

    BinnedShores m_shores;
    LazyArray<Tree> m_trees; ///< For each bin.
};

Result<std::shared_ptr<const Coast>> loadCoast(const Assets& assets, Resolution resolution);

/// The finest coast that is installed, up to `finest`. If none is, the error is about `finest`.
Result<std::shared_ptr<const Coast>> loadBestCoast(const Assets& assets,
                                                   Resolution finest = Resolution::Full);

} // namespace roam::sail
