#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace roam {

std::string_view trimmed(std::string_view text);

/// Lowers ASCII letters, for names and units.
std::string lowered(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// At most `places` decimals, without trailing zeros, in any locale.
std::string decimal(double number, int places);

/// "1 tile", "3 tiles". Give `plural` where adding an s is wrong.
std::string counted(std::int64_t count, std::string_view singular, std::string_view plural = {});

/// A name as a label: "tax_office" gives "Tax office".
std::string labelFor(std::string_view name);

/// A finite number with a decimal point, in any locale.
Result<double> parseNumber(std::string_view text);

/// The cause for a name that is not among `known`: quotes it, suggests a near one and lists them.
std::string unknownName(std::string_view what, std::string_view name,
                        const std::vector<std::string>& known);

} // namespace roam
