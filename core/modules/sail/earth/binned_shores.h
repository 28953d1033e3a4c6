#pragma once

#include "core/modules/sail/earth/earth.h"
#include "core/modules/sail/earth/lazy_array.h"

#include <cstdint>
#include <functional>

namespace roam::sail {

enum class Resolution { None, Crude, Low, Intermediate, High, Full };

constexpr std::array<std::string_view, 6> namesOf(Resolution /*resolution*/)
{
    return {translatable("none"),         translatable("crude"), translatable("low"),
            translatable("intermediate"), translatable("high"),  translatable("full")};
}

/// The Earth's shores as GSHHG bins them: square bins, row by row from the north pole and each row
/// east from Greenwich, which hold the pieces of shoreline that lie in them. A bin's vertices are
/// read when they are first used. All functions are thread-safe.
class BinnedShores {
public:
    static constexpr int unitsPerBin = 65535;

    /// East and north of its bin's south-west corner.
    struct Vertex {
        std::uint16_t x = 0;
        std::uint16_t y = 0;

        Point point() const { return {1.0 * x, 1.0 * y}; }
    };

    /// A polyline with land on its left.
    struct Piece {
        std::uint32_t firstVertex = 0; ///< Among those of its bin.
        std::uint32_t vertexCount = 0;
        int shoreline = 0;
        /// What it encloses: 1 land, 2 lake, 3 island in a lake, 4 pond on such an island.
        std::uint8_t level = 1;
        bool closed = false; ///< Otherwise both its ends are on the bin's border.
    };

    struct Bin {
        std::uint32_t firstPiece = 0;
        std::uint32_t pieceCount = 0;
        std::uint32_t firstVertex = 0;
        std::uint32_t vertexCount = 0;
        /// The level at each corner, anticlockwise from the south-west. 0 is the ocean, and odd
        /// levels are land.
        std::array<std::uint8_t, 4> cornerLevels{};
    };

    /// Everything but the vertices.
    struct Directory {
        int binDeg = 180;
        std::vector<Bin> bins = std::vector<Bin>(2);
        std::vector<Piece> pieces;
    };

    /// Gives the vertices of a bin that has some. It is called from any thread.
    using VertexReader = std::function<std::vector<Vertex>(const Bin&)>;

    /// An Earth that is all sea.
    BinnedShores();
    BinnedShores(Resolution resolution, Directory directory, VertexReader readVertices);

    Resolution resolution() const { return m_resolution; }
    int binDeg() const { return m_directory.binDeg; }
    std::size_t binCount() const { return m_directory.bins.size(); }

    /// A bin's coordinates are its south-west corner divided by `binDeg`, with y counted from the
    /// south pole. The longitude may be in any range.
    const Bin& bin(Tile place) const { return m_directory.bins[indexOf(place)]; }
    std::size_t indexOf(Tile place) const;
    /// The bins that a box in unprojected longitude and latitude touches.
    TileRect binsIn(const Box& area) const;

    /// These convert between (longitude, latitude) and a bin's units.
    Point toUnits(Tile place, Point lonLat) const;
    Point toLonLat(Tile place, Point units) const;

    std::span<const Piece> piecesIn(Tile place) const;
    std::span<const Vertex> verticesIn(Tile place) const;
    std::span<const Vertex> verticesOf(Tile place, const Piece& piece) const
    {
        return verticesIn(place).subspan(piece.firstVertex, piece.vertexCount);
    }

private:
    Resolution m_resolution;
    Directory m_directory;
    int m_columns;
    VertexReader m_readVertices;
    LazyArray<std::vector<Vertex>> m_vertices; ///< For each bin.
};

} // namespace roam::sail
