#pragma once

/// \file
/// The values of a factor, as users type them:
///
///     4, 6, 8
///     1..10, 20..100 step 20
///     2026-06-20T06:00..2026-06-21T06:00 step 3h
///     48.36,-4.46; 48.35,-4.47        with a semicolon anywhere, commas are part of the values
///     "a; b", "c..d"                  quotes make one value of anything

#include "core/sim/form.h"

namespace roam {

struct FactorValues {
    /// In the order given, each of the setting's type and within its limits, and none twice.
    Value::List all;
    /// The indices of the values that are tried when a sweep is checked: the lowest and highest
    /// number or, for other types, the first and last value of each item.
    std::vector<std::size_t> samples;
};

/// `written` is a list, text as above, or one value.
Result<FactorValues> readFactorValues(const Value& written, const Parameter& setting);

/// Text that readFactorValues() reads as it does `written`.
std::string factorValuesText(const Value& written);

} // namespace roam
