#pragma once

#include "core/base/fields.h"
#include "core/sim/map_frame.h"

#include <algorithm>

namespace roam::city {

inline std::vector<std::string> namesIn(const std::vector<Field>& fields)
{
    std::vector<std::string> names;
    std::ranges::transform(fields, std::back_inserter(names), &Field::name);
    return names;
}

inline std::vector<std::string_view> directionNames(const MapFrame& frame,
                                                    std::span<const Tile> steps)
{
    std::vector<std::string_view> names(steps.size());
    std::ranges::transform(steps, names.begin(),
                           [&](Tile step) { return frame.directionName(step); });
    return names;
}

/// Has the inspector show `text` for the field called `name`, whose value scripts still get.
inline void showAs(std::vector<Field>& fields, std::string_view name, Message text)
{
    std::ranges::find(fields, name, &Field::name)->text = std::move(text);
}

} // namespace roam::city
