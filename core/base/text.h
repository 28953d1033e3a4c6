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

/// Exactly `places` decimals, in any locale.
std::string fixed(double number, int places);

/// A whole number with its thousands set apart in the user's language: "1,740".
Message grouped(std::int64_t number);

/// A name as an English label: "tax_office" gives "Tax office". Use it for users' own names.
std::string spelledOut(std::string_view name);

/// The same for a name that is marked by translatable() or is in a catalogue, and so is translated.
Message labelFor(std::string_view name);
/// The same in lower case, for the middle of a sentence: "tax office".
Message nounFor(std::string_view name);

/// A finite number with a decimal point, in any locale.
Result<double> parseNumber(std::string_view text);

/// The error text for a name that is not among `known`. It quotes the name, suggests a similar one
/// and lists the known ones.
Message unknownName(const Message& what, std::string_view name,
                    const std::vector<std::string>& known);

} // namespace roam
