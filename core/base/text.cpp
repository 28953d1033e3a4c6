#include "core/base/text.h"

#include "core/base/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace roam {

std::string_view trimmed(std::string_view text)
{
    // Web pages and French keyboards give no-break spaces.
    constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\r", "\n", "\u00a0", "\u202f"};
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        for (const std::string_view blank : blanks) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator)
{
    return fmt::to_string(fmt::join(parts, separator));
}

std::string decimal(double number, int places)
{
    std::string text = fmt::format("{:.{}f}", number, places);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string counted(std::int64_t count, std::string_view singular, std::string_view plural)
{
    if (count == 1) {
        return fmt::format("1 {}", singular);
    }
    return plural.empty() ? fmt::format("{} {}s", count, singular)
                          : fmt::format("{} {}", count, plural);
}

std::string labelFor(std::string_view name)
{
    std::string label(name);
    std::ranges::replace(label, '_', ' ');
    if (constexpr std::string_view kib = " kib"; label.ends_with(kib)) {
        label.replace(label.size() - kib.size(), kib.size(), " (KiB)");
    }
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
    }
    return label;
}

Result<double> parseNumber(std::string_view text)
{
    std::string_view digits = trimmed(text);
    if (digits.starts_with('+') && !digits.starts_with("+-")) {
        digits.remove_prefix(1);
    }
    double number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    if (error != std::errc{} || end != digits.end() || !std::isfinite(number)) {
        return fail(fmt::format("\"{}\" is not a number", trimmed(text)));
    }
    return number;
}

std::string unknownName(std::string_view what, std::string_view name,
                        const std::vector<std::string>& known)
{
    constexpr std::size_t longestQuote = 80;
    name = name.substr(0, longestQuote);
    const std::string cause = fmt::format("unknown {} \"{}\"", what, name);
    if (known.empty()) {
        return cause + " (there are none here)";
    }
    const auto distance = [wanted = lowered(name)](const std::string& candidate) {
        return editDistance(wanted, candidate);
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= std::max<std::size_t>(1, name.size() / 3)) {
        return fmt::format("{}; did you mean \"{}\"? (known: {})", cause, nearest, join(known));
    }
    return fmt::format("{} (known: {})", cause, join(known));
}

} // namespace roam
