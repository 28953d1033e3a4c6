#pragma once

/// \file
/// One line of a trace, whichever syntax it came from. Places are in the game's own units.

#include "core/base/geometry.h"

#include <cstdint>
#include <limits>
#include <string_view>

namespace roam::trace {

/// A trace that passes one of these is refused.
namespace limits {
inline constexpr std::size_t lineBytes = 1 << 20;
inline constexpr std::size_t entities = 1'000'000;
/// For each of fields, kinds, events and metrics.
inline constexpr std::size_t names = 256;
} // namespace limits

/// Stands for a coordinate that the trace has not given.
inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

inline bool isKnown(Point place)
{
    return !std::isnan(place.x) && !std::isnan(place.y);
}

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    /// Unlike a Box, it leaves out its far edges.
    bool contains(Point point) const
    {
        return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    }
    Box box() const { return {{x, y}, {x + width, y + height}}; }
};

enum class CellType : std::uint8_t { None, Number, Flag, Text };

struct RowField {
    std::string_view name;
    CellType type = CellType::None;
    double number = 0; ///< 0 or 1 for a flag.
    std::string_view text;
};

/// Its texts belong to the parser, and last until that reads the next line. Empty ones are absent.
struct Row {
    double t = 0;
    std::string_view id;
    std::string_view kind;
    std::optional<double> x;
    std::optional<double> y;
    std::optional<bool> awake;
    bool gone = false;
    std::vector<RowField> fields;
    std::optional<Rect> camera;
    std::string_view event;
    std::string_view metric;
    std::optional<Rect> rect;
    std::optional<double> value;
    std::string_view text;

    bool changesEntity() const { return !id.empty() && event.empty(); }

    /// Keeps the memory of `fields` for the next line.
    void clear()
    {
        fields.clear();
        *this = Row{.fields = std::move(fields)};
    }
};

} // namespace roam::trace
