#include "core/base/text.h"

#include "core/base/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace roam {

namespace {

/// "tax_office" gives "tax office", and "budget_kib" gives "budget (KiB)".
std::string wordsOfName(std::string_view name)
{
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    if (constexpr std::string_view kib = " kib"; words.ends_with(kib)) {
        words.replace(words.size() - kib.size(), kib.size(), " (KiB)");
    }
    return words;
}

} // namespace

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
    std::string text = fixed(number, places);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string fixed(double number, int places)
{
    return fmt::format("{:.{}f}", number, places);
}

Message grouped(std::int64_t number)
{
    constexpr int thousand = 1000;
    if (number > -thousand && number < thousand) {
        return verbatim(std::to_string(number));
    }
    return msg("%1,%2", grouped(number / thousand),
               fmt::format("{:03}", std::abs(number % thousand)));
}

std::string spelledOut(std::string_view name)
{
    return verbatim(wordsOfName(name)).capitalized().english();
}

Message labelFor(std::string_view name)
{
    return nounFor(name).capitalized();
}

Message nounFor(std::string_view name)
{
    return lookUp(name, wordsOfName(name));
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
        return fail(msg("\"%1\" is not a number", trimmed(text)));
    }
    return number;
}

Message unknownName(const Message& what, std::string_view name,
                    const std::vector<std::string>& known)
{
    constexpr std::size_t maxQuoteLength = 80;
    name = name.substr(0, maxQuoteLength);
    const Message cause = msg("unknown %1 \"%2\"", what, name);
    if (known.empty()) {
        return msg("%1 (there are none here)", cause);
    }
    const auto distance = [wanted = lowered(name)](const std::string& candidate) {
        return editDistance(wanted, candidate);
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= std::max<std::size_t>(1, name.size() / 3)) {
        return msg("%1; did you mean \"%2\"? (known: %3)", cause, nearest, join(known));
    }
    return msg("%1 (known: %2)", cause, join(known));
}

} // namespace roam
