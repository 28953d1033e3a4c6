#include "core/modules/sail/earth/binned_shores.h"

namespace roam::sail {

BinnedShores::BinnedShores() : BinnedShores(Resolution::None, {}, {}) {}

BinnedShores::BinnedShores(Resolution resolution, Directory directory, VertexReader readVertices)
    : m_resolution(resolution),
      m_directory(std::move(directory)),
      m_columns(360 / m_directory.binDeg),
      m_readVertices(std::move(readVertices)),
      m_vertices(m_directory.bins.size())
{
}

std::size_t BinnedShores::indexOf(Tile place) const
{
    const int column = place.x % m_columns;
    return static_cast<std::size_t>(m_columns / 2 - 1 - place.y) * m_columns + column +
           (column < 0 ? m_columns : 0);
}

TileRect BinnedShores::binsIn(const Box& area) const
{
    const auto binAt = [&](Point lonLat) {
        return Tile{static_cast<int>(std::floor(lonLat.x / binDeg())),
                    static_cast<int>((std::clamp(lonLat.y, -90.0, 89.999999) + 90) / binDeg())};
    };
    const Tile min = binAt(area.min);
    const Tile max = binAt(area.max);
    return {min.x, min.y, max.x - min.x + 1, max.y - min.y + 1};
}

Point BinnedShores::toUnits(Tile place, Point lonLat) const
{
    return (lonLat - Point{1.0 * place.x * binDeg(), 1.0 * place.y * binDeg() - 90}) *
           (1.0 * unitsPerBin / binDeg());
}

Point BinnedShores::toLonLat(Tile place, Point units) const
{
    return {(place.x + units.x / unitsPerBin) * binDeg(),
            (place.y + units.y / unitsPerBin) * binDeg() - 90};
}

std::span<const BinnedShores::Piece> BinnedShores::piecesIn(Tile place) const
{
    const Bin& stored = bin(place);
    return std::span(m_directory.pieces).subspan(stored.firstPiece, stored.pieceCount);
}

std::span<const BinnedShores::Vertex> BinnedShores::verticesIn(Tile place) const
{
    const std::size_t index = indexOf(place);
    const Bin& stored = m_directory.bins[index];
    if (stored.vertexCount == 0) {
        return {};
    }
    return m_vertices.get(index, [&] { return m_readVertices(stored); });
}

} // namespace roam::sail
