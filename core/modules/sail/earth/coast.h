#pragma once

#include "core/modules/sail/earth/shore.h"

#include <cstdint>
#include <memory>

namespace roam {
class Assets;
}

namespace roam::sail {

enum class Resolution { None, Crude, Low, Intermediate, High, Full };

constexpr std::array<std::string_view, 6> namesOf(Resolution /*resolution*/)
{
    return {translatable("none"),         translatable("crude"), translatable("low"),
            translatable("intermediate"), translatable("high"),  translatable("full")};
}

/// The Earth's shores as GSHHG bins them: square bins, row by row from the north pole and each row
/// east from Greenwich, which hold the pieces of shoreline that lie in them.
struct BinnedShores {
    static constexpr int unitsPerBin = 65535;

    /// East and north of its bin's south-west corner.
    struct Vertex {
        std::uint16_t x = 0;
        std::uint16_t y = 0;

        Point point() const { return {1.0 * x, 1.0 * y}; }
    };

    /// A polyline with land on its left.
    struct Piece {
        std::uint32_t firstVertex = 0;
        std::uint32_t vertexCount = 0;
        int shoreline = 0;
        /// What it encloses: 1 land, 2 lake, 3 island in a lake, 4 pond on such an island.
        std::uint8_t level = 1;
        bool closed = false; ///< Otherwise both its ends are on the bin's border.
    };

    struct Bin {
        std::uint32_t firstPiece = 0;
        std::uint32_t pieceCount = 0;
        /// The level at each corner, anticlockwise from the south-west. 0 is the ocean, and odd
        /// levels are land.
        std::array<std::uint8_t, 4> cornerLevels{};
    };

    Resolution resolution = Resolution::None;
    int binDeg = 180;
    std::vector<Bin> bins = std::vector<Bin>(2);
    std::vector<Piece> pieces;
    std::vector<Vertex> vertices;

    /// A bin's coordinates are its south-west corner divided by `binDeg`, with y counted from the
    /// south pole. The longitude may be in any range.
    const Bin& bin(Tile place) const { return bins[indexOf(place)]; }
    std::size_t indexOf(Tile place) const;
    /// The bins that a box in unprojected longitude and latitude touches.
    TileRect binsIn(const Box& area) const;

    /// These convert between (longitude, latitude) and a bin's units.
    Point toUnits(Tile place, Point lonLat) const;
    Point toLonLat(Tile place, Point units) const;

    std::span<const Piece> piecesOf(const Bin& bin) const
    {
        return std::span(pieces).subspan(bin.firstPiece, bin.pieceCount);
    }
    std::span<const Vertex> verticesOf(const Piece& piece) const
    {
        return std::span(vertices).subspan(piece.firstVertex, piece.vertexCount);
    }
};

/// The Earth's real shores. Each bin has a tree of bounding boxes, because one bin can hold 46,000
/// points.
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
    struct Probe;

    Node buildTree(const BinnedShores::Bin& bin);
    void visitLeaves(const Node& node, const Probe& probe, const auto& visit) const;
    void visitCrossings(Tile bin, Point from, Point to, const auto& visit) const;
    ShoreEdge edgeAt(Tile bin, std::uint32_t vertex, int shoreline) const;

    BinnedShores m_shores;
    std::vector<Node> m_roots; ///< One for each bin.
    std::vector<Node> m_nodes;
};

Result<std::shared_ptr<const Coast>> loadCoast(const Assets& assets, Resolution resolution);

/// The finest coast that is installed, up to `finest`. If none is, the error is about `finest`.
Result<std::shared_ptr<const Coast>> loadBestCoast(const Assets& assets,
                                                   Resolution finest = Resolution::Full);

} // namespace roam::sail
