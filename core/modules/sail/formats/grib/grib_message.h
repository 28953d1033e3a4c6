#pragma once

/// \file
/// What one field of a GRIB file is, where it lies and what it holds, as ecCodes tells it.

#include "core/modules/sail/earth/forecast.h"

#include <eccodes.h>

namespace roam::grib {

inline constexpr std::int64_t maxNodes = 100'000'000;

enum class Quantity { WindDirection, WindSpeed, WindU, WindV, Current, Other };

/// A grid, and the order in which a message lists its nodes.
struct ScannedGrid {
    sail::GridGeometry geometry;
    bool southward = false;
    bool westward = false;
    bool byColumns = false;
    bool zigzag = false;

    std::size_t nodeOf(std::size_t value) const;
};

class GribMessage {
public:
    explicit GribMessage(codes_handle* handle) : m_handle(handle, codes_handle_delete) {}

    Quantity quantity() const;
    /// 0 at 10 m, 1 at the surface, where some providers file it, and nothing aloft.
    std::optional<int> levelRank() const;
    /// 0 for a single model or an ensemble's control, 1 for its mean, then its members by number.
    /// Nothing for a spread or a probability, or for a maximum or an average over time.
    std::optional<long> memberRank() const;

    Result<UtcSeconds> runTime() const;
    Result<UtcSeconds> validTime() const;
    Result<ScannedGrid> grid() const;
    /// In the order of the grid's nodes, with not-a-number for masked points.
    Result<std::vector<float>> values(const ScannedGrid& grid) const;

private:
    /// A key that the message lacks reads as -1, or as empty.
    long integer(const char* key) const;
    double real(const char* key) const;
    std::string text(const char* key) const;

    Quantity quantityInEdition1() const;
    double widthDeg(double westLon, double eastLon, long columns) const;

    std::unique_ptr<codes_handle, decltype(&codes_handle_delete)> m_handle;
};

} // namespace roam::grib
