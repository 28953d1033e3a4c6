#pragma once

/// \file
/// What one field of a GRIB file is and what it holds, as ecCodes tells it.

#include "core/modules/sail/earth/flow_field.h"

#include <eccodes.h>

namespace roam::grib {

/// A current from further down says little about what moves a boat.
inline constexpr int deepestCurrentM = 30;

enum class Medium { Air, Water };
enum class Part { Direction, Speed, U, V };

struct Quantity {
    Medium medium = Medium::Air;
    Part part = Part::U;
};

class GribMessage {
public:
    explicit GribMessage(codes_handle* handle) : m_handle(handle, codes_handle_delete) {}

    /// Nothing unless the field is a part of a wind or a current.
    std::optional<Quantity> quantity() const;
    /// The lower, the nearer to where boats sail. Nothing aloft or in the deep.
    std::optional<double> levelRank(Medium medium) const;
    /// See FlowGrid::memberRank. Nothing for a spread or a probability, or for a maximum or an
    /// average over time.
    std::optional<long> memberRank() const;

    Result<UtcSeconds> runTime() const;
    Result<UtcSeconds> validTime() const;
    /// Of a field that has a quantity, in the file's order, with not-a-number for masked points.
    Result<std::vector<float>> values(std::size_t nodeCount) const;

    /// A key that the message lacks reads as -1, or as empty.
    long integer(const char* key) const;
    double real(const char* key) const;
    std::string text(const char* key) const;
    std::vector<long> integers(const char* key) const;

private:
    std::optional<Quantity> quantityInEdition1() const;
    std::optional<double> heightRank() const;
    std::optional<double> depthRank() const;

    std::unique_ptr<codes_handle, decltype(&codes_handle_delete)> m_handle;
};

} // namespace roam::grib
