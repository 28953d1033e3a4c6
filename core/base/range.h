#pragma once

#include "core/base/result.h"

#include <fmt/core.h>

#include <type_traits>

namespace roam {

/// Refuses a number that is not from `least` to `most`, both included.
template <class Number>
Status checkWithin(Number number, std::type_identity_t<Number> least,
                   std::type_identity_t<Number> most, std::string place = {})
{
    if (number >= least && number <= most) {
        return {};
    }
    return fail(fmt::format("{} is outside {} to {}", number, least, most), std::move(place));
}

} // namespace roam
